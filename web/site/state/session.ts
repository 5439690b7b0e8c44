// Who plays, and how far a swap2 opening has come.
import * as v from "valibot";

import { PLAYERS, type Colour } from "../../lib/enums";
import { integer } from "../storage/schemas";

const Seat = v.object({
  player: v.picklist(["human", "perfect", ...PLAYERS]),
  level: integer(1, 10),
});
export type Seat = v.InferOutput<typeof Seat>;

/** Until the colours are chosen, whoever opens sits in Black's seat. */
const Swap2 = v.object({
  addsTwo: v.boolean(),
  choice: v.nullable(v.object({ stones: integer(3, 5), swaps: v.boolean() })),
});

export const Session = v.object({
  seats: v.object({ black: Seat, white: Seat }),
  timeMs: integer(1, 3_600_000),
  swap2: v.nullable(Swap2),
  /** The computer players wait until the user presses Continue. */
  isPaused: v.boolean(),
});
export type Session = v.InferOutput<typeof Session>;

const HUMAN: Seat = { player: "human", level: 5 };
export const TWO_PEOPLE: Session = {
  seats: { black: HUMAN, white: HUMAN },
  timeMs: 1000,
  swap2: null,
  isPaused: false,
};
export const AGAINST_ENGINE: Session = {
  ...TWO_PEOPLE,
  seats: { black: HUMAN, white: { player: "engine", level: 5 } },
};

export interface Swap2Task {
  seat: Colour;
  kind: "place" | "choose";
}

/** What the opening asks for with so many stones down, or null if it is over. */
export function swap2Task({ swap2 }: Session, stones: number): Swap2Task | null {
  if (!swap2 || swap2.choice) return null;
  if (stones < 3) return { seat: "black", kind: "place" };
  if (!swap2.addsTwo) return stones === 3 ? { seat: "white", kind: "choose" } : null;
  if (stones < 5) return { seat: "white", kind: "place" };
  return stones === 5 ? { seat: "black", kind: "choose" } : null;
}

function swapped({ seats }: Session, swaps: boolean): Session["seats"] {
  return swaps ? { black: seats.white, white: seats.black } : seats;
}

export function withSwap2Choice(session: Session, stones: number, pick: Colour | "two"): Session {
  if (pick === "two") return { ...session, swap2: { addsTwo: true, choice: null } };
  const swaps = pick !== swap2Task(session, stones)?.seat;
  const swap2 = { addsTwo: stones > 3, choice: { stones, swaps } };
  return { ...session, seats: swapped(session, swaps), swap2 };
}

/** Takes back a choice that was made with so many stones down, or gives null. */
export function withoutSwap2Choice(session: Session, stones: number): Session | null {
  const { swap2 } = session;
  if (swap2?.choice && stones <= swap2.choice.stones) {
    const seats = swapped(session, swap2.choice.swaps);
    return { ...session, seats, swap2: { ...swap2, choice: null } };
  }
  const undoesTwo = swap2?.addsTwo && stones <= 3;
  return undoesTwo ? { ...session, swap2: { addsTwo: false, choice: null } } : null;
}
