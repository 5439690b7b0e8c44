import { t } from "../i18n";
import { record, replayed, source } from "../state/game";
import { offerRereading } from "../state/open-file";
import { withControl } from "../labels";

/** What was guessed in reading the record, and what is wrong with its moves so far. */
export function RecordWarnings() {
  const { repairs } = source.value ?? record.value;
  const texts = [...repairs.map(withControl), ...replayed.value.notes];
  const mayReread = source.value !== null && repairs.length > 0;
  return texts.length ? (
    <div class="warnings">
      <ul aria-label={t("Warnings")}>
        {texts.map((text) => (
          <li>{text}</li>
        ))}
      </ul>
      {mayReread && (
        <button onClick={() => offerRereading(null)}>{t("Read it another way")}</button>
      )}
    </div>
  ) : null;
}
