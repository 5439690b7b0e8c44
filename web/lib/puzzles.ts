// Positions of a game that are won by threats, and by only one first move.
import { moveNodes } from "./branches.js";
import type { Core, Hooks } from "./core.js";
import { hasLegalMove, type Point, type Position } from "./position.js";
import { GameRecord, ROOT } from "./record.js";

export interface Puzzle {
  position: Position;
  solution: Point[];
  plies: number;
  /** From 0, easy, to 3. */
  grade: number;
  hasOnlyFours: boolean;
  /** The number of the move to find, and what the game had there, if anything. */
  number: number;
  played?: Point;
}

export function findPuzzles(core: Core, { sgf }: { sgf: string }, hooks: Hooks): Puzzle[] {
  const game = GameRecord.read(core, sgf);
  const nodes = moveNodes(game, game.lineEnd(ROOT));
  const puzzles: Puzzle[] = [];
  // The later moves of a win that is being played would give the same puzzle again, only shorter.
  const isInWin = { black: false, white: false };
  for (const [moves, node] of nodes.entries()) {
    const { position, isBroken } = game.replay(node);
    if (isBroken || !hasLegalMove(position) || hooks.isStopped?.()) break;
    type Reply = Omit<Puzzle, "position" | "number" | "played"> & { isWon: boolean };
    const { isWon, ...found } = core.call("puzzle", { snapshot: position.snapshot }) as Reply;
    const [next, [answer], { turn }] = [nodes[moves + 1], found.solution, position];
    const played = next === undefined ? undefined : game.node(next).move;
    if (answer !== undefined && !isInWin[turn])
      puzzles.push({ ...found, position, number: moves + 1, played });
    isInWin[turn] = answer === undefined ? isInWin[turn] && isWon : played === answer;
  }
  return puzzles;
}
