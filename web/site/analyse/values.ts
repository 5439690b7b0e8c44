// A line's value, in words. A proof and an estimate never look alike.
import { opponent, type Colour } from "../../lib/enums";
import type { Line } from "../../lib/search";
import { t } from "../i18n";
import { percent, SIDES } from "../labels";

export interface Value {
  kind: "proof" | "estimate";
  /** Short enough for a point of the board. */
  sign: string;
  label: string;
  description: string;
}

/** An estimate is never shown as certain. */
export const estimateText = (chance: number) => percent(Math.min(Math.max(chance, 0.01), 0.99));

/** Such as "in 7", which counts the moves of both sides. */
export function lengthText({ plies, isShortest }: Pick<Line, "plies" | "isShortest">): string {
  return isShortest ? t("in {plies}", { plies }) : t("within {plies}", { plies });
}

export function lineValue(line: Line, turn: Colour): Value {
  const { proven, plies, chance } = line;
  if (!proven) {
    const label = estimateText(chance);
    const description = t("An estimate: {chance} for {side}", { chance: label, side: SIDES[turn] });
    return { kind: "estimate", sign: label, label, description };
  }
  if (proven === "draw")
    return { kind: "proof", sign: "=", label: t("Draw"), description: t("A proven draw") };
  const [wins, length] = [proven === "win", lengthText(line)];
  return {
    kind: "proof",
    sign: wins
      ? t("W{plies}|a win, on the board", { plies })
      : t("L{plies}|a loss, on the board", { plies }),
    label: wins ? t("Win {length}", { length }) : t("Loss {length}", { length }),
    description: t("Proven: {side} wins {length}", {
      side: SIDES[wins ? turn : opponent(turn)],
      length,
    }),
  };
}
