// Who plays, and how far a swap2 opening has come.
import type { Colour, Player } from "../../lib/codes";

export interface Seat {
  player: Player | "human";
  level: number;
}

/** Until the colours are chosen, whoever opens sits in Black's seat. */
export interface Swap2 {
  addsTwo: boolean;
  choice: { stones: number; swaps: boolean } | null;
}

export interface Sitting {
  seats: Record<Colour, Seat>;
  timeMs: number;
  swap2: Swap2 | null;
  /** The machines wait to be told to go on. */
  isPaused: boolean;
}

const HUMAN: Seat = { player: "human", level: 5 };
export const TWO_PEOPLE: Sitting = {
  seats: { black: HUMAN, white: HUMAN },
  timeMs: 1000,
  swap2: null,
  isPaused: false,
};
export const AGAINST_ENGINE: Sitting = {
  ...TWO_PEOPLE,
  seats: { black: HUMAN, white: { player: "engine", level: 5 } },
};

export interface Swap2Task {
  seat: Colour;
  kind: "place" | "choose";
}

/** What the opening asks for with so many stones down, or null if it is over. */
export function swap2Task({ swap2 }: Sitting, stones: number): Swap2Task | null {
  if (!swap2 || swap2.choice) return null;
  if (stones < 3) return { seat: "black", kind: "place" };
  if (!swap2.addsTwo) return stones === 3 ? { seat: "white", kind: "choose" } : null;
  if (stones < 5) return { seat: "white", kind: "place" };
  return stones === 5 ? { seat: "black", kind: "choose" } : null;
}

function swapped({ seats }: Sitting, swaps: boolean): Sitting["seats"] {
  return swaps ? { black: seats.white, white: seats.black } : seats;
}

export function withSwap2Choice(sitting: Sitting, stones: number, pick: Colour | "two"): Sitting {
  if (pick === "two") return { ...sitting, swap2: { addsTwo: true, choice: null } };
  const swaps = pick !== swap2Task(sitting, stones)?.seat;
  const swap2 = { addsTwo: stones > 3, choice: { stones, swaps } };
  return { ...sitting, seats: swapped(sitting, swaps), swap2 };
}

/** Takes back a choice that was made with so many stones down, or gives null. */
export function withoutSwap2Choice(sitting: Sitting, stones: number): Sitting | null {
  const { swap2 } = sitting;
  if (swap2?.choice && stones <= swap2.choice.stones) {
    const seats = swapped(sitting, swap2.choice.swaps);
    return { ...sitting, seats, swap2: { ...swap2, choice: null } };
  }
  const undoesTwo = swap2?.addsTwo && stones <= 3;
  return undoesTwo ? { ...sitting, swap2: { addsTwo: false, choice: null } } : null;
}
