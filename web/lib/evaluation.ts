// Static evaluations, taken apart, and binary morphology.
import { COLOURS, PLAYERS, type Colour, type Player } from "./enums.js";
import type { Core } from "./core.js";
import type { Point, Position } from "./position.js";

/** As qs_term in include/quinstone/evaluation.h. */
export interface Term {
  name: string;
  colour: Colour | null;
  first: Point;
  last: Point;
  value: number;
}

/** For the side to move. */
export function evaluate(core: Core, { position, player }: { position: Position; player: Player }) {
  type Reply = { score: number; terms: (Omit<Term, "colour"> & { colour: number })[] };
  const given = { snapshot: position.snapshot, player: PLAYERS.indexOf(player) };
  const { score, terms } = core.call("evaluate", given) as Reply;
  return {
    score,
    terms: terms.map((term): Term => ({ ...term, colour: COLOURS[term.colour] ?? null })),
  };
}

/** By point: what the side to move would gain there, and what the other side would. */
export function greedyScores(core: Core, { snapshot }: Position) {
  return core.call("greedy_scores", { snapshot }) as Record<"attack" | "defence", number[]>;
}

export function morph(
  core: Core,
  { snapshot }: Position,
  points: readonly Point[],
  how: "dilate" | "erode",
) {
  const operation = Number(how === "erode");
  return (core.call("morph", { snapshot, points, operation }) as { points: Point[] }).points;
}

/** The empty points whose neighbours are all stones of the colour. */
export function eyesOf(core: Core, { snapshot }: Position, colour: Colour): Point[] {
  return (
    core.call("board_eyes", { snapshot, colour: COLOURS.indexOf(colour) }) as { points: Point[] }
  ).points;
}
