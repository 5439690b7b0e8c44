import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";

import exampleSgf from "../../../examples/finished.sgf?raw";
import { isGo, METHODS, type Method } from "../../lib/enums";
import { setDead, type Point } from "../../lib/position";
import { GameRecord, ROOT } from "../../lib/record";
import { deleteCorrections, offerBack } from "../state/deletions";
import { core } from "../state/engine";
import { dialog, lineage, node, position } from "../state/game";
import { Button, optionsFrom, Select, Slider } from "../ui/controls";
import { useStateFor } from "../ui/hooks";
import { Card, GameHeading, Layout } from "../ui/layout";
import { MoveStepper } from "../ui/stepper";
import { RecordWarnings } from "../ui/warnings";
import { gameTitle } from "../labels";
import { countMarks, countText, doubtText, influenceMarks, useCount } from "./counting";
import { Legend, TallyTable } from "./tally";

const BOUZY_DILATIONS = 5;
const ABOUT: Record<Method, [title: string, text: string]> = {
  auto: [
    "Automatic",
    "A network predicts who owns each point. Near the end, playouts, eye shapes and reading help.",
  ],
  playouts: ["Playouts", "Random games are played to the end, to see who keeps each point."],
  zobrist: [
    "Zobrist",
    "A stone starts at ±50. In each pass, a point gains 1 for each positive neighbour and loses 1 for each negative one.",
  ],
  bouzy: [
    "Bouzy",
    "A stone starts at ±128. Dilations spread its value where the other side is not near, and erosions wear away what is not enclosed.",
  ],
  "bouzy-edges": [
    "Bouzy, with edges",
    "As Bouzy, but the four lines nearest the edge stop eroding sooner.",
  ],
};

const method = signal<Method>("auto");
const exampleDead = signal<Point[] | null>(null);

function examplePosition() {
  const example = GameRecord.read(core, exampleSgf);
  return setDead(core, example.replay(example.lineEnd(ROOT)).position, exampleDead.value);
}

function passText(pass: number, last: number): string {
  if (pass === 0) return "The stones alone";
  if (method.value === "zobrist") return `Pass ${pass} of ${last}`;
  return pass <= BOUZY_DILATIONS
    ? `Dilation ${pass} of ${BOUZY_DILATIONS}`
    : `Erosion ${pass - BOUZY_DILATIONS} of ${last - BOUZY_DILATIONS}`;
}

function NotGo() {
  return (
    <Card>
      <p>
        Only Go is scored, so this is an example. Your game of {gameTitle(position.value)} is kept.
      </p>
      <div class="buttons">
        <Button icon="folder" label="Open a Go record" onClick={() => (dialog.value = "open")} />
      </div>
    </Card>
  );
}

export function ScoreView() {
  const isExample = !isGo(position.value.rules);
  const example = useMemo(() => isExample && examplePosition(), [isExample, exampleDead.value]);
  const here = example || position.value;
  const correct = isExample ? (dead: Point[] | null) => (exampleDead.value = dead) : undefined;
  const { count, doubts, toggle } = useCount(here, method.value, correct);
  const reset = () => {
    if (correct) correct(null);
    else offerBack("The groups are as the scorer finds them.", deleteCorrections(node.value));
  };

  const lastPass = (count?.passes.length ?? 0) - 1;
  const [pass, setPass] = useStateFor(lastPass, lastPass);
  const hasPasses = lastPass >= 0;
  const marks = !count
    ? []
    : hasPasses
      ? influenceMarks(here, count, pass)
      : countMarks(here, count, doubts);

  return (
    <Layout board={{ position: here, marks, onPick: toggle }} showsNetwork>
      {isExample && <NotGo />}
      <Card>
        <GameHeading position={here} />
        {/* Above all that changes with the position, so that it stays under the pointer. */}
        {!isExample && (
          <MoveStepper>
            <span>Move {lineage.value.moves}</span>
          </MoveStepper>
        )}
        <div class="status" role="status">
          <p class="headline">{count ? countText(count) : "Counting…"}</p>
          <p class="muted">
            {count?.finished === false && "The game is not finished. "}
            {here.dead && "The dead stones are as marked. "}
            Pick a group to change its status.
          </p>
          {doubts.length > 0 && <p>{doubtText(here, doubts)}</p>}
        </div>
        {!isExample && <RecordWarnings />}
        {count && (count.finished || hasPasses) && <TallyTable tallies={count.tallies} />}
      </Card>
      <Card>
        <div class="fields">
          <Select
            label="Method"
            options={optionsFrom(METHODS, (name) => ABOUT[name][0])}
            value={method.value}
            onChange={(name) => (method.value = name)}
          />
          <Button label="Reset groups" isOff={!here.dead} onClick={reset} />
        </div>
        {hasPasses && (
          <div class="passes">
            <strong>{passText(pass, lastPass)}</strong>
            <Slider
              label="Pass"
              text={passText(pass, lastPass)}
              value={pass}
              max={lastPass}
              onChange={setPass}
            />
          </div>
        )}
        <p class="muted">
          {ABOUT[method.value][1]} {hasPasses && "Black is positive."}
        </p>
        {count && !hasPasses && <Legend position={here} count={count} doubts={doubts} />}
      </Card>
    </Layout>
  );
}
