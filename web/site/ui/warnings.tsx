import { record, replayed } from "../state/game";
import { offerRereading, opened } from "../state/opening";

/** What was guessed in reading the record, and what is wrong with its moves so far. */
export function RecordWarnings() {
  const { repairs } = record.value;
  const texts = [...repairs, ...replayed.value.notes];
  const source = opened.value?.shown === record.value && repairs.length > 0 && opened.value.source;
  return texts.length ? (
    <div class="warnings">
      <ul aria-label="Warnings">
        {texts.map((text) => (
          <li>{text}</li>
        ))}
      </ul>
      {source && <button onClick={() => offerRereading(source)}>Read it another way</button>}
    </div>
  ) : null;
}
