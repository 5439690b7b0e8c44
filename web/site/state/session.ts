// Who plays, and what has been done under the opening rule.
import * as v from "valibot";

import { PLAYERS } from "../../lib/enums";
import { ACTIONS, isStone, OPENING_RULES, type Action, type Opening } from "../../lib/opening";
import type { Point } from "../../lib/position";
import { Index, integer } from "../storage/schemas";

const Seat = v.object({
  player: v.picklist(["human", "perfect", ...PLAYERS]),
  level: integer(1, 10),
});
export type Seat = v.InferOutput<typeof Seat>;

export const Session = v.object({
  /** The first player starts in Black's seat, and each swap exchanges the two. */
  seats: v.object({ black: Seat, white: Seat }),
  timeMs: integer(1, 3_600_000),
  opening: v.optional(
    v.object({
      rule: v.picklist(OPENING_RULES),
      actions: v.array(v.object({ kind: v.picklist(ACTIONS), value: Index })),
    }),
  ),
  /** The computer players wait until the user presses Continue. */
  isPaused: v.boolean(),
});
export type Session = v.InferOutput<typeof Session>;

const HUMAN: Seat = { player: "human", level: 5 };
export const TWO_PEOPLE: Session = {
  seats: { black: HUMAN, white: HUMAN },
  timeMs: 1000,
  isPaused: false,
};
export const AGAINST_ENGINE: Session = {
  ...TWO_PEOPLE,
  seats: { black: HUMAN, white: { player: "engine", level: 5 } },
};

/** 0 for the first player, and 1 for the second. */
export const blackPlayerAfter = (actions: readonly Action[] = []) =>
  actions.filter(({ kind }) => kind === "swap").length % 2;

export function withOpening(session: Session, opening: Opening): Session {
  const { seats } = session;
  const isSame = blackPlayerAfter(session.opening?.actions) === blackPlayerAfter(opening.actions);
  return {
    ...session,
    opening,
    seats: isSame ? seats : { black: seats.white, white: seats.black },
  };
}

/** The opening as far as it goes with just these stones down. Null if play has gone on, or elsewhere. */
export function openingAt({ opening }: Session, moves: readonly Point[]): Opening | null {
  if (!opening) return null;
  const stones = opening.actions.filter(isStone);
  if (moves.some((move, place) => stones[place]?.value !== move)) return null;
  const next = stones[moves.length];
  return next
    ? { ...opening, actions: opening.actions.slice(0, opening.actions.indexOf(next)) }
    : opening;
}
