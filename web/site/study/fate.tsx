// The fate of the group that the user has picked, with the best line for each side.
import { useEffect, useMemo, useRef } from "preact/hooks";

import { PASS, type Point, type Position } from "../../lib/position";
import type { LifeLine } from "../../lib/types";
import { lineMarks, type Mark } from "../board/marks";
import { sentences, t } from "../i18n";
import { lineText, SIDES } from "../labels";
import { timeFor } from "../state/network";
import { Button, Certainty, StoneChip } from "../ui/controls";
import { useJob, useStateFor } from "../ui/hooks";
import { Card } from "../ui/layout";
import { groupMarks, pointsNamed, presumptionText, resultText, statusText } from "./life-words";

export const readingMs = () => timeFor(4000, 40);

export function useFate(position: Position, isOn: boolean) {
  const [target, setTarget] = useStateFor<Point | null>(null, position);
  const request = useMemo(
    () => (isOn && target !== null ? { position, target, tried: [], timeMs: readingMs() } : null),
    [isOn, position, target],
  );
  const { found: life, isRunning, stop } = useJob("life", request);
  const [picked, pickLine] = useStateFor<LifeLine | null>(null, life);
  const lines = life ? [life.attack, life.defence] : [];
  // At first, the line of the side that has something to prove.
  const shown =
    picked ??
    lines.find(({ colour }) =>
      life?.status === "dead"
        ? colour === life.colour
        : life?.status === "alive"
          ? colour !== life.colour
          : colour === position.turn,
    );
  const marks: Mark[] =
    life && shown
      ? [
          ...groupMarks(position, life),
          ...lineMarks({ ...position, turn: shown.colour }, pointsNamed(position, shown.pv)),
        ]
      : [];
  const pick = (point: Point) => setTarget(position.stones[point] ? point : null);
  return { life, lines, shown, marks, target, isRunning, stop, pick, pickLine };
}

interface FateProps {
  position: Position;
  fate: ReturnType<typeof useFate>;
  onSolve: (target: Point) => void;
}

export function FateCard({ position, fate, onSolve }: FateProps) {
  const { life, lines, shown, target, isRunning, stop, pickLine } = fate;
  // On a phone the card lies below the screen.
  const verdict = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (life) verdict.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [life]);
  const lineButton = (line: LifeLine) => {
    const moves = pointsNamed(position, line.pv);
    return (
      <li>
        <button class="mistake" aria-pressed={line === shown} onClick={() => pickLine(line)}>
          <span>
            <StoneChip colour={line.colour} />{" "}
            {sentences(t("With {side} first:", { side: SIDES[line.colour] }), resultText(line))}
          </span>
          <span class="muted small">
            <Certainty isProven={line.exact} />{" "}
            {moves[0] === PASS ? t("No move here changes that.") : lineText(position, moves)}
          </span>
        </button>
      </li>
    );
  };
  return (
    <Card
      title={t("Life and death")}
      tools={isRunning && <Button icon="stop" label={t("Stop")} kind="quiet" onClick={stop} />}
    >
      <p ref={verdict} role="status">
        {life && <Certainty isProven={life.exact} />}{" "}
        {life
          ? sentences(statusText(life), presumptionText(life))
          : isRunning
            ? t("Reading…")
            : t("Pick a group on the board.")}
      </p>
      {life && target !== null && (
        <>
          <ul class="mistakes">{lines.map(lineButton)}</ul>
          <Button label={t("Try it yourself")} onClick={() => onSolve(target)} />
        </>
      )}
    </Card>
  );
}
