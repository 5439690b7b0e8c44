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
import { sentences, t } from "../i18n";
import { gameTitle } from "../labels";
import {
  countMarks,
  countText,
  doubtText,
  influenceMarks,
  provenMarks,
  useCount,
} from "./counting";
import { ABOUT, passText } from "./methods";
import { Legend, TallyTable } from "./tally";

const method = signal<Method>("auto");
const exampleDead = signal<Point[] | null>(null);

function examplePosition() {
  const example = GameRecord.read(core, exampleSgf);
  return setDead(core, example.replay(example.lineEnd(ROOT)).position, exampleDead.value);
}

function NotGo() {
  return (
    <Card>
      <p>
        {t("Only Go is scored, so this is an example. Your game of {game} is kept.", {
          game: gameTitle(position.value),
        })}
      </p>
      <div class="buttons">
        <Button
          icon="folder"
          label={t("Open a Go record")}
          onClick={() => (dialog.value = "open")}
        />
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
    else offerBack(t("The groups are as the scorer finds them."), deleteCorrections(node.value));
  };

  const lastPass = (count?.passes.length ?? 0) - 1;
  const [pass, setPass] = useStateFor(lastPass, lastPass);
  const hasPasses = lastPass >= 0;
  const marks = !count
    ? []
    : hasPasses
      ? influenceMarks(here, count, pass)
      : [...countMarks(here, count, doubts), ...provenMarks(count)];

  return (
    <Layout board={{ position: here, marks, onPick: toggle }} showsNetwork>
      {isExample && <NotGo />}
      <Card>
        <GameHeading position={here} />
        {/* Above all that changes with the position, so that it stays under the pointer. */}
        {!isExample && (
          <MoveStepper>
            <span>{t("Move {number}", { number: lineage.value.moves })}</span>
          </MoveStepper>
        )}
        <div class="status" role="status">
          <p class="headline">{count ? countText(count) : t("Counting…")}</p>
          <p class="muted">
            {sentences(
              count?.finished === false && t("The game is not finished."),
              here.dead && t("The dead stones are as marked."),
              t("Pick a group to change its status."),
            )}
          </p>
          {doubts.length > 0 && <p>{doubtText(here, doubts)}</p>}
        </div>
        {!isExample && <RecordWarnings />}
        {count && (count.finished || hasPasses) && <TallyTable tallies={count.tallies} />}
      </Card>
      <Card>
        <div class="fields">
          <Select
            label={t("Method")}
            options={optionsFrom(METHODS, (name) => ABOUT[name][0])}
            value={method.value}
            onChange={(name) => (method.value = name)}
          />
          <Button label={t("Reset groups")} isOff={!here.dead} onClick={reset} />
        </div>
        {hasPasses && (
          <div class="passes">
            <strong>{passText(method.value, pass, lastPass)}</strong>
            <Slider
              label={t("Pass|of a calculation")}
              text={passText(method.value, pass, lastPass)}
              value={pass}
              max={lastPass}
              onChange={setPass}
            />
          </div>
        )}
        <p class="muted">
          {sentences(ABOUT[method.value][1], hasPasses && t("Black is positive."))}
        </p>
        {count && !hasPasses && <Legend position={here} count={count} doubts={doubts} />}
      </Card>
    </Layout>
  );
}
