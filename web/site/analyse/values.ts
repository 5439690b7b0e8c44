// What a line is worth, in words. A proof and an estimate never look alike.
import { opponent, type Colour } from "../../lib/codes";
import type { Line } from "../../lib/search";
import { capital, percent } from "../words";

export interface Value {
  kind: "proof" | "estimate";
  /** Short enough for a point of the board. */
  sign: string;
  label: string;
  says: string;
}

/** An estimate is never shown as certain. */
const hedged = (chance: number) => Math.min(Math.max(chance, 0.01), 0.99);

export function lineValue({ proven, plies, isShortest, chance }: Line, turn: Colour): Value {
  if (!proven) {
    const label = percent(hedged(chance));
    const says = `An estimate: ${label} for ${capital(turn)}`;
    return { kind: "estimate", sign: label, label, says };
  }
  if (proven === "draw") return { kind: "proof", sign: "=", label: "Draw", says: "A proven draw" };
  const winner = capital(proven === "win" ? turn : opponent(turn));
  const length = `${isShortest ? "in" : "within"} ${plies}`;
  return {
    kind: "proof",
    sign: `${proven === "win" ? "W" : "L"}${plies}`,
    label: `${capital(proven)} ${length}`,
    says: `Proven: ${winner} wins ${length}`,
  };
}
