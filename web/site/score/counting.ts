// A count of the position that follows the user's corrections, and how it shows on the board.
import { useMemo, useRef } from "preact/hooks";

import { at, COLOURS, type Method } from "../../lib/codes";
import { hasMark, MARK, resultText, SURE, type Count } from "../../lib/count";
import { pointsOf, type Point, type Position } from "../../lib/position";
import type { Mark } from "../board/marks";
import { markedDead } from "../state/game";
import { useJob } from "../ui/hooks";

/** Null counts nothing. */
export function useCount(position: Position | null, method: Method, corrections = markedDead) {
  const dead = corrections.value;
  const plainRequest = useMemo(
    () => position && { position, method, steps: true },
    [position, method],
  );
  const correctedRequest = useMemo(
    () => plainRequest && dead && { ...plainRequest, dead },
    [plainRequest, dead],
  );
  const plain = useJob("count", plainRequest).found;
  const corrected = useJob("count", correctedRequest).found;

  // The last count of this position stays up until the next comes, so that nothing flickers.
  const last = useRef<{ position: Position | null; count: Count | null }>();
  const kept = last.current?.position === position ? last.current.count : null;
  const count = (dead ? corrected : plain) ?? kept;
  last.current = { position, count };

  // Groups are as the scorer first saw them, so that a second pick undoes the first.
  const toggle = (point: Point) => {
    const group = plain?.groups.find(({ stones }) => stones.includes(point))?.stones;
    if (!position || !plain || !group) return;
    const before = dead ?? pointsOf(position).filter((stone) => hasMark(plain, stone, MARK.dead));
    const others = before.filter((stone) => !group.includes(stone));
    corrections.value = before.includes(point) ? others : [...others, ...group];
  };
  return { count, toggle };
}

/** A model of influence only ever estimates. */
export function countText({ finished, passes, lead }: Count): string {
  return `${finished && !passes.length ? "Result" : "Estimate"}: ${resultText(lead)}`;
}

const SIGNS = [
  [MARK.dead, "dead", "dead"],
  [MARK.seki, "seki", "in seki"],
  [MARK.unsealed, "unsealed", "unsealed"],
  [MARK.noPoint, "no point", "surrounded, but no point"],
] as const;

export function countMarks(position: Position, count: Count): Mark[] {
  return pointsOf(position).flatMap((point) => {
    const marks: Mark[] = [];
    for (const [mark, kind, says] of SIGNS)
      if (hasMark(count, point, mark)) marks.push({ kind, point, says });
    const strength = Math.abs(at(count.ownership, point)) / SURE;
    for (const colour of COLOURS)
      if (hasMark(count, point, MARK[colour]))
        marks.push({ kind: "territory", point, colour, strength, says: `${colour} territory` });
    return marks;
  });
}

export function influenceMarks(position: Position, count: Count, pass: number): Mark[] {
  const dead = countMarks(position, count).filter(({ kind }) => kind === "dead");
  const numbers = pointsOf(position).flatMap((point): Mark[] => {
    const value = count.passes[pass]?.[point];
    return value ? [{ kind: "influence", point, value, says: `influence ${value}` }] : [];
  });
  return [...dead, ...numbers];
}
