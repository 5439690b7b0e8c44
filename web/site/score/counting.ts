// A count of the position that follows the user's corrections, and how it shows on the board.
import { useMemo, useRef } from "preact/hooks";

import { at, COLOURS, type Method } from "../../lib/enums";
import { hasMark, MARK, OWNERSHIP_SCALE, type Count } from "../../lib/count";
import { nameOf, pointsOf, type Point, type Position } from "../../lib/position";
import type { Mark } from "../board/marks";
import { edit, node, record } from "../state/game";
import { useJob } from "../ui/hooks";
import { semicolonList, t } from "../i18n";
import { marginText, percent, STONES } from "../labels";

const MAX_NAMED_DOUBTS = 3;

/** A group whose status is the scorer's, and may well be wrong. */
export interface Doubt {
  stones: Point[];
  description: string;
}

/** All that a count depends on, but for the rules and the dead stones. */
export function boardKey({ stones, turn, captures, moves }: Position): string {
  const board = stones.map((stone) => stone?.[0] ?? ".").join("");
  return [board, turn, captures.black, captures.white, moves.length].join();
}

const deadIn = (count: Count) => (point: Point) => hasMark(count, point, MARK.dead);
const isSameSet = (a: Point[], b: Point[]) =>
  a.length === b.length && a.every((point) => b.includes(point));

/** The gravest first. */
function doubtsOf(found: Count, shown: Count): Doubt[] {
  const groups = [...found.groups].sort((a, b) => a.confidence - b.confidence);
  return groups.flatMap(({ stones, confidence, isDoubtful }) => {
    const isOverruled = stones.some((stone) => deadIn(found)(stone) !== deadIn(shown)(stone));
    const chance = percent(confidence);
    const description = stones.some(deadIn(found))
      ? t("{chance} likely dead", { chance })
      : t("{chance} likely alive", { chance });
    return isDoubtful && !isOverruled ? [{ stones, description }] : [];
  });
}

function correctRecord(dead: Point[] | null): void {
  edit((game) => game.setDead(node.value, dead));
}

/** Null counts nothing. */
export function useCount(position: Position | null, method: Method, correct = correctRecord) {
  // The position as it was first shown, before any pick.
  const first = useMemo(() => position, [record.value, position && boardKey(position)]);
  const plainRequest = useMemo(
    () => first && { position: first, method, dead: null, steps: true },
    [first, method],
  );
  const correctedRequest = useMemo(
    () => (position?.dead ? { position, method, steps: true } : null),
    [position, method],
  );
  const corrected = useJob("count", correctedRequest).found;
  const plain = useJob("count", plainRequest).found;

  // The last count of this position stays up until the next comes, so that nothing flickers.
  const last = useRef<{ first: Position | null; count: Count | null }>();
  const kept = last.current?.first === first ? last.current.count : null;
  const count = plain ? ((correctedRequest ? corrected : plain) ?? kept) : kept;
  last.current = { first, count };

  // Groups are as they were first shown, so that a second pick undoes the first.
  const toggle = (point: Point) => {
    const stones = plain?.groups.find((group) => group.stones.includes(point))?.stones;
    if (!position || !first || !plain || !stones) return;
    const found = pointsOf(position).filter(deadIn(plain));
    const [atFirst, before] = [first.dead ?? found, position.dead ?? found];
    const group = stones.filter((stone) => atFirst.includes(stone) === atFirst.includes(point));
    const others = before.filter((stone) => !group.includes(stone));
    const after = before.includes(point) ? others : [...others, ...group];
    correct(isSameSet(after, atFirst) ? first.dead : after);
  };
  return { count, doubts: plain && count ? doubtsOf(plain, count) : [], toggle };
}

export function doubtText(position: Position, doubts: Doubt[]): string {
  const named = doubts.map(({ stones, description }) =>
    t("{point} is {description}", { point: nameOf(position, at(stones, 0)), description }),
  );
  const rest = named.splice(MAX_NAMED_DOUBTS).length;
  if (rest)
    named.push(t("and {count, plural, one {# group} other {# groups}} more", { count: rest }));
  return t("In doubt: {groups}.", { groups: semicolonList(...named) });
}

/** A model of influence only ever estimates. */
export function countText({ finished, passes, lead }: Count): string {
  const margin = marginText(lead);
  return finished && !passes.length
    ? t("Result: {margin}", { margin })
    : t("Estimate: {margin}", { margin });
}

const SIGNS = [
  [MARK.dead, "dead", t("dead")],
  [MARK.seki, "seki", t("in seki")],
  [MARK.unsealed, "unsealed", t("unsealed")],
  [MARK.noPoint, "no point", t("surrounded, but no point")],
] as const;

/** The stones of each group whose status is no estimate. */
export const provenGroups = ({ groups }: Count) =>
  groups.flatMap(({ exact, stones }) => (exact ? [stones] : []));

export const provenMarks = (count: Count): Mark[] =>
  provenGroups(count).map((stones) => ({
    kind: "square",
    point: at(stones, 0),
    description: t("proven"),
  }));

export function countMarks(position: Position, count: Count, doubts: Doubt[] = []): Mark[] {
  const verdicts = pointsOf(position).flatMap((point) => {
    const marks: Mark[] = [];
    for (const [mark, kind, description] of SIGNS)
      if (hasMark(count, point, mark)) marks.push({ kind, point, description });
    const strength = Math.abs(at(count.ownership, point)) / OWNERSHIP_SCALE;
    for (const colour of COLOURS)
      if (hasMark(count, point, MARK[colour]))
        marks.push({
          kind: "territory",
          point,
          colour,
          strength,
          description: t("{colour} territory", { colour: STONES[colour] }),
        });
    return marks;
  });
  const doubted = doubts.flatMap(({ stones, description }) =>
    stones.map((point): Mark => ({
      kind: "doubtful",
      point,
      description: t("doubtful: {description}", { description }),
    })),
  );
  return [...verdicts, ...doubted];
}

export function influenceMarks(position: Position, count: Count, pass: number): Mark[] {
  const dead = countMarks(position, count).filter(({ kind }) => kind === "dead");
  const numbers = pointsOf(position).flatMap((point): Mark[] => {
    const value = count.passes[pass]?.[point];
    return value
      ? [{ kind: "influence", point, value, description: t("influence {value}", { value }) }]
      : [];
  });
  return [...dead, ...numbers];
}
