// A position of Go as a problem of life and death, which the engine resists as well as it can.
import { useEffect, useMemo, useState } from "preact/hooks";

import { at, opponent } from "../../lib/enums";
import {
  nameOf,
  PASS,
  play,
  pointNamed,
  setTurn,
  type Point,
  type Position,
} from "../../lib/position";
import type { Life, LifeLine } from "../../lib/types";
import { lineMarks } from "../board/marks";
import { sentences, t } from "../i18n";
import { lineText, SIDES } from "../labels";
import { core } from "../state/engine";
import { Button, Certainty } from "../ui/controls";
import { useJob, useStateFor } from "../ui/hooks";
import { Exercise, useTriedMoves, type TriedMoves } from "./exercise";
import { readingMs } from "./fate";
import { groupMarks, pointsNamed, presumptionText, resultText, statusText } from "./life-words";

const WORST_FOR_GROUP_FIRST = ["dead", "ko", "seki", "alive"];

/** How good a result is for the side that starts. */
const worth = ({ colour }: Life, { result, colour: mover }: LifeLine) =>
  WORST_FOR_GROUP_FIRST.indexOf(result) * (mover === colour ? 1 : -1);

function goalText(life: Life, { colour, result }: LifeLine): string {
  const side = SIDES[colour];
  if (life.move === "pass") return t("{side} to move", { side });
  if (result === "ko") return t("{side} to make a ko", { side });
  if (result === "seki") return t("{side} to make a seki", { side });
  return result === "alive" ? t("{side} to live", { side }) : t("{side} to kill", { side });
}

/** Reads the user's last move, and answers it. */
function useResistance({ start, moves, setMoves }: TriedMoves, life: Life | null) {
  const asked = moves.slice(0, moves.length - ((moves.length + 1) % 2));
  const request = useMemo(() => {
    if (!life || !asked.length) return null;
    const position = play(core, start, asked.slice(0, -1));
    const target = pointsNamed(start, [life.target, ...life.stones]).find(
      (point) => position.stones[point] === life.colour,
    );
    return target === undefined
      ? null
      : { position, target, tried: asked.slice(-1), timeMs: readingMs() };
  }, [life, asked.join()]);
  const { found, isRunning } = useJob("life", request);
  const line = found?.lines.find(({ move }) => move === nameOf(start, asked.at(-1) ?? PASS));
  const reply = pointNamed(start, line?.pv[1] ?? "pass");
  useEffect(() => {
    if (moves.length % 2 && reply !== PASS) setMoves([...moves, reply]);
  }, [line, moves]);
  return { line, isRunning, isResisted: reply !== PASS };
}

export function Problem({
  position,
  target,
  onClose,
}: {
  position: Position;
  target?: Point;
  onClose: () => void;
}) {
  const [start, setStart] = useState(position);
  const request = useMemo(
    () => ({ position: start, target, tried: [], timeMs: readingMs() }),
    [start],
  );
  const { found: life, isRunning: isStarting } = useJob("life", request);
  const tried = useTriedMoves(start);
  const { here, moves } = tried;
  const { line, isRunning, isResisted } = useResistance(tried, life);
  const [showsAnswer, setShowsAnswer] = useStateFor(false, start);

  const best = life && at(life.lines, 0);
  const isCaptured = !!life && !groupMarks(here, life).length;
  const isRight = life && best && line && worth(life, line) >= worth(life, best);
  const verdict = () => {
    if (!life) return isStarting ? t("Reading…") : t("Set up some stones first.");
    if (!moves.length)
      return sentences(
        life.move === "pass" ? statusText(life) : t("The group at stake is marked."),
        presumptionText(life),
        target === undefined && t("For another group, go back and choose it with Fate."),
      );
    if (!line) return isRunning ? t("Reading…") : "";
    if (life.move === "pass") return resultText(line);
    if (!isRight)
      return sentences(line.exact ? t("That fails.") : t("That seems to fail."), resultText(line));
    return isResisted && line.pv.length > 2 && !isCaptured
      ? t("Right so far. Go on.")
      : sentences(t("Solved."), resultText(line));
  };
  // From here on if the moves so far are right, and otherwise from the start.
  const rest = moves.length
    ? isRight && moves.length % 2 === 0
      ? line.pv.slice(2)
      : []
    : (best?.pv ?? []);
  const answer = showsAnswer && rest.length ? pointsNamed(start, rest) : null;
  const showAnswer = () => {
    if (!rest.length) tried.setMoves([]);
    setShowsAnswer(!answer);
  };
  return (
    <Exercise
      title={t("Life and death")}
      headline={
        life && best ? goalText(life, best) : t("{side} to move", { side: SIDES[start.turn] })
      }
      tried={tried}
      marks={life ? [...groupMarks(here, life), ...lineMarks(here, answer ?? [])] : []}
      onPick={
        life && !isCaptured && moves.length % 2 === 0 && here.result === "playing"
          ? tried.add
          : null
      }
      status={
        <p>
          {life && (line ?? !moves.length) && <Certainty isProven={(line ?? life).exact} />}{" "}
          {answer ? t("The answer is {line}", { line: lineText(start, answer) }) : verdict()}
        </p>
      }
      onClose={onClose}
    >
      <div class="buttons">
        <Button
          icon="bulb"
          label={answer ? t("Hide the answer") : t("Show the answer")}
          isOff={!life}
          onClick={showAnswer}
        />
        <Button
          label={t("Let {side} start", { side: SIDES[opponent(start.turn)] })}
          onClick={() => setStart(setTurn(core, start, opponent(start.turn)))}
        />
      </div>
    </Exercise>
  );
}
