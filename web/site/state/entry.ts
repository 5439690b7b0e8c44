// The saved entry. Later versions must go on reading this one: docs/browser.md describes it.
import { PLAYERS } from "../../lib/codes";
import { VIEWS, type View } from "./game";
import type { SavedGame } from "./documents";

export const VERSION = 1;

export interface Entry {
  version: typeof VERSION;
  view: View;
  game: SavedGame;
  earlier: SavedGame[];
}

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === "string";
const isFlag: Check = (value) => typeof value === "boolean";
const between = (least: number, most: number) => (value: unknown) =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
const oneOf = (choices: readonly unknown[]) => (value: unknown) => choices.includes(value);
const orNull = (check: Check) => (value: unknown) => value === null || check(value);
const listOf = (check: Check) => (value: unknown) => Array.isArray(value) && value.every(check);
const shaped = (fields: Record<string, Check>) => (value: unknown) =>
  value instanceof Object &&
  Object.entries(fields).every(([key, check]) => check((value as Record<string, unknown>)[key]));

const isIndex = between(0, 2 ** 31 - 1);
const isSeat = shaped({ player: oneOf(["human", ...PLAYERS]), level: between(1, 10) });
const isChoice = shaped({ stones: oneOf([3, 5]), swaps: isFlag });
const isGame = shaped({
  title: isText,
  sgf: isText,
  path: listOf(isIndex),
  sitting: shaped({
    seats: shaped({ black: isSeat, white: isSeat }),
    timeMs: between(1, 3_600_000),
    swap2: orNull(shaped({ addsTwo: isFlag, choice: orNull(isChoice) })),
    isPaused: isFlag,
  }),
  hasResigned: isFlag,
  dead: orNull(listOf(isIndex)),
});
const isEntry = shaped({
  version: oneOf([VERSION]),
  view: oneOf(VIEWS),
  game: isGame,
  earlier: listOf(isGame),
});

export function parseEntry(text: string): Entry {
  let entry: unknown;
  try {
    entry = JSON.parse(text);
  } catch {
    throw new Error("it is not valid JSON");
  }
  if (isEntry(entry)) return entry as Entry;
  const isNewer = shaped({ version: between(VERSION + 1, Infinity) });
  throw new Error(isNewer(entry) ? "a newer Quinstone wrote it" : "a part is missing or damaged");
}
