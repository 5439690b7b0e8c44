// Keys that a position shares with its mirror images, whatever moves led to it.
import type { Core } from "./core.js";
import type { Point, Position } from "./position.js";
import type { GameRecord } from "./record.js";

/** Of each position of the main line, since its last set-up. */
export function mainLineKeys({ core }: GameRecord): Float64Array {
  return Float64Array.from((core.call("record_keys") as { keys: number[] }).keys).reverse();
}

export function keysAround(core: Core, { snapshot }: Position) {
  return core.call("board_keys", { snapshot }) as {
    key: number;
    after: { move: Point; key: number }[];
  };
}
