import { ROOT } from "../../lib/record";
import { node, position, record } from "../state/game";
import { isFromFile, MOST_LISTED, opened, openSource } from "../state/opening";
import { playersOf } from "../state/documents";
import { Select } from "../ui/controls";
import { Card, GameHeading } from "../ui/layout";
import { MoveStepper } from "../ui/stepper";
import { RecordWarnings } from "../ui/warnings";
import { grouped, movesText, turnText } from "../words";
import { MoveTree } from "./moves";
import { mistakeSigns } from "./reviewing";

function GameChooser() {
  if (!opened.value || !isFromFile()) return null;
  const { source, reading, titles, index } = opened.value;
  if (titles.length < 2) return null;
  const count =
    titles.length < MOST_LISTED
      ? `${titles.length} games`
      : `these ${grouped(MOST_LISTED)} games, and perhaps more`;
  return (
    <Select
      label={`The file has ${count}`}
      options={titles.map((title, place) => [place, `Game ${place + 1}: ${title}`])}
      value={index}
      onChange={(place) => openSource(source, reading, place)}
    />
  );
}

export function RecordCard() {
  const [game, here] = [record.value, position.value];
  const comment = game.text(node.value, "C");
  const about = [playersOf(game), game.text(ROOT, "RE"), game.text(ROOT, "DT")].filter(Boolean);
  const last = here.moves.slice(-1);
  return (
    <Card>
      <div>
        <GameHeading position={here} />
        {about.length > 0 && <p class="about">{about.join(" · ")}</p>}
      </div>
      <GameChooser />
      <MoveStepper>
        <span role="status">
          <span class="unseen">{last.length > 0 && `After ${movesText(here, last)}: `}</span>
          {turnText(here)}
        </span>
      </MoveStepper>
      <MoveTree signs={mistakeSigns.value} />
      {comment && (
        <div class="comment" role="note" aria-label="Comment" tabIndex={0}>
          {comment}
        </div>
      )}
      <RecordWarnings />
    </Card>
  );
}
