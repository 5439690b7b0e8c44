// What can be drawn on a point besides its stone. Every kind has a shape or a text of its own.
import { isGo, opponent, type Colour } from "../../lib/enums";
import { columnOf, pointAt, rowOf, type Point, type Position } from "../../lib/position";
import { t } from "../i18n";
import { FOUL_TITLES, MAX_SHOWN_MOVES, STONES } from "../labels";

export type MarkStyle =
  | { kind: "last" | "forbidden" | "hint" | "aim" }
  | { kind: "dead" | "seki" | "unsealed" | "no point" | "doubtful" }
  | { kind: "triangle" | "square" | "circle" | "cross" | "selected" }
  | { kind: "row" | "arrow" | "line" | "zone"; to: Point }
  | { kind: "term"; to: Point; colour: Colour }
  | { kind: "member"; change: "kept" | "added" | "removed" }
  | { kind: "ghost"; colour: Colour; text?: string }
  | { kind: "territory"; colour: Colour; strength: number }
  | { kind: "influence"; value: number }
  | { kind: "label"; text: string }
  | { kind: "variation"; colour: Colour; text: string }
  | { kind: "estimate" | "proof"; text: string; isBest: boolean };

/** `description` is the point's tooltip, and what a screen reader says of it. */
export type Mark = MarkStyle & { point: Point; description?: string };

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

/** The core has said who won. This only finds the stones to draw the line through. */
function winningRow({ stones, k, result }: Position, last: Point): Mark[] {
  const rows = DIRECTIONS.map(([dx, dy]) => {
    const step = (steps: number) => pointAt(columnOf(last) + dx * steps, rowOf(last) + dy * steps);
    let [back, on] = [0, 0];
    while (stones[step(back - 1)] === result) back--;
    while (stones[step(on + 1)] === result) on++;
    return { length: on - back + 1, point: step(back), to: step(on) };
  });
  const row = rows.find(({ length }) => length === k) ?? rows.find(({ length }) => length > k);
  return row ? [{ kind: "row", point: row.point, to: row.to }] : [];
}

export function defaultMarks(position: Position): Mark[] {
  const { moves, stones, fouls, result, rules, turn } = position;
  const marks: Mark[] = [];
  const last = moves.at(-1) ?? -1;
  if (!isGo(rules) && stones[last] === result) marks.push(...winningRow(position, last));
  if (stones[last]) marks.push({ kind: "last", point: last, description: t("last move") });
  fouls.forEach((foul, point) => {
    if (foul && turn === "black" && result === "playing")
      marks.push({
        kind: "forbidden",
        point,
        description: t("forbidden: {foul}", { foul: FOUL_TITLES[foul] }),
      });
  });
  return marks;
}

/** Moves still to come, as numbered stones. A point that is played twice shows the first. */
export function lineMarks({ turn, stones }: Position, moves: readonly Point[]): Mark[] {
  return moves.slice(0, MAX_SHOWN_MOVES).flatMap((point, index): Mark[] => {
    if (point < 0 || stones[point] || moves.indexOf(point) < index) return [];
    const colour = index % 2 ? opponent(turn) : turn;
    const text = `${index + 1}`;
    const description = t("move {number} of the line, {colour}", {
      number: text,
      colour: STONES[colour],
    });
    return [{ kind: "ghost", point, colour, text, description }];
  });
}

/** The stones of some moves that have been played, numbered. A point shows its latest stone. */
export function numberMarks({ stones }: Position, moves: readonly Point[], first = 1): Mark[] {
  return moves.flatMap((point, index): Mark[] => {
    const number = first + index;
    const isShown = stones[point] && moves.lastIndexOf(point) === index;
    return isShown
      ? [{ kind: "label", point, text: `${number}`, description: t("move {number}", { number }) }]
      : [];
  });
}
