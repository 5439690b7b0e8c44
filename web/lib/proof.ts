// Proofs of wins in row games: making one, and following it.
import type { Core, Hooks } from "./core.js";
import type { Point, Position } from "./position.js";

/** A proof that the verifier has accepted. */
export interface MadeProof {
  /** The bytes of a .qsp file. */
  proof: Uint8Array;
  /** For the side to move. */
  wins: boolean;
  plies: number;
  positions: number;
}

/** Null if it is stopped or out of time first, or the position is a draw. */
export function prove(
  core: Core,
  { position, timeMs }: { position: Position; timeMs?: number },
  hooks: Hooks<{ done: number }>,
): MadeProof | null {
  const reply = core.call(
    "prove",
    { snapshot: position.snapshot, timeMs },
    hooks,
  ) as Partial<MadeProof>;
  return reply.proof ? (reply as MadeProof) : null;
}

/** It takes an instance for itself. */
export class Strategy {
  constructor(
    private readonly core: Core,
    proof: Uint8Array,
  ) {
    core.call("proof_keep", { proof });
  }

  /**
   * The winner's move; or the defences that have an answer of their own, the longest first, and
   * then a pass for all others. There are none in a position that the proof does not reach.
   */
  movesAt({ snapshot }: Position): Point[] {
    return (this.core.call("proof_moves", { snapshot }) as { moves: Point[] }).moves;
  }
}
