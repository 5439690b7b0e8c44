// Scoring Go.
import { codeOf, isGo, METHODS, type Colour, type Method } from "./enums.js";
import type { Core } from "./core.js";
import { QuinstoneError } from "./error.js";
import { setDead, type Point, type Position } from "./position.js";
import type { Tally } from "./types.js";

export const MARK = {
  dead: 1,
  seki: 2,
  unsealed: 4,
  black: 8,
  white: 16,
  /** Surrounded, but a false eye or in seki. */
  noPoint: 32,
  unsettled: 64,
} as const;
export const OWNERSHIP_SCALE = 1000;

export interface CountRequest {
  position: Position;
  method?: Method;
  /** In place of the position's own: the dead chains, or null to have them found. */
  dead?: readonly Point[] | null;
  /** Keep the influence after each pass. */
  steps?: boolean;
  /** In place of the method's own. Every stone then counts as alive. */
  passes?: { dilations: number; erosions: number };
}

/** As qs_score in include/quinstone/score.h, but in points, not hundredths. */
export interface Count {
  finished: boolean;
  lead: number;
  marks: Uint8Array;
  ownership: number[];
  tallies: Record<Colour, Tally>;
  /** Each with the chance, from 0 to 1, that it is rightly called dead or alive. */
  groups: { stones: Point[]; confidence: number; isDoubtful: boolean; exact: boolean }[];
  passes: number[][];
}

interface CountReply extends Omit<Count, "tallies"> {
  tallies: [Tally, Tally];
}

export function count(core: Core, { position, method, dead, steps, passes }: CountRequest): Count {
  if (!isGo(position.rules)) throw new QuinstoneError("only Go is scored: give the rules of Go");
  const reply = core.call("score", {
    snapshot: (dead === undefined ? position : setDead(core, position, dead)).snapshot,
    method: codeOf(METHODS, method ?? "auto", "method"),
    steps,
    hasPasses: !!passes,
    ...passes,
  }) as CountReply;
  return {
    ...reply,
    tallies: { black: reply.tallies[0], white: reply.tallies[1] },
  };
}

export function hasMark({ marks }: Count, point: Point, mark: number): boolean {
  return ((marks[point] ?? 0) & mark) !== 0;
}

/** Such as "B+3.5", or "0" for a draw. */
export function resultText(lead: number): string {
  return lead ? `${lead > 0 ? "B" : "W"}+${Math.abs(lead)}` : "0";
}
