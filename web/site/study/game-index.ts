// The positions of the saved games, by their keys. It is made in memory when it is first wanted.
import { signal } from "@preact/signals";

import { isGo, type Colour } from "../../lib/enums";
import { keysAround, mainLineKeys } from "../../lib/keys";
import type { Point, Position } from "../../lib/position";
import { GameRecord, ROOT } from "../../lib/record";
import { core, freshCore } from "../state/engine";
import { timeSlices } from "../state/slices";
import type { Summary } from "../storage/document";
import * as store from "../storage/store";

interface Entry {
  revision: number;
  /** Keys tell apart only the positions of one kind of board. */
  board: string;
  keys: Float64Array;
  winner?: Colour;
}

const entries = new Map<string, Entry>();
/** Counts the changes to the index, which is whole once `isIndexing` is false. */
export const indexed = signal(0);
export const isIndexing = signal(false);
let latest = Promise.resolve();

const boardOf = ({ rules, width, height, k }: Position) => [isGo(rules), width, height, k].join();
const isStale = ({ id, revisions }: Summary) => entries.get(id)?.revision !== revisions.record;

function entryOf(game: GameRecord) {
  const winner = ({ B: "black", W: "white" } as const)[game.text(ROOT, "RE").charAt(0)];
  return { board: boardOf(game.replay(ROOT).position), keys: mainLineKeys(game), winner };
}

async function indexStale(skippedId: string | null): Promise<void> {
  const isWanted = (summary: Summary) =>
    !summary.deletedAt && summary.id !== skippedId && isStale(summary);
  if (!store.summaries.peek().some(isWanted)) return;
  const [reader, pause] = [freshCore(), timeSlices()];
  isIndexing.value = true;
  for await (const { summary, parts } of store.eachKept(isWanted)) {
    const revision = summary.revisions.record;
    try {
      entries.set(summary.id, { revision, ...entryOf(GameRecord.read(reader, parts.record)) });
    } catch {
      entries.set(summary.id, { revision, board: "", keys: new Float64Array() });
    }
    await pause();
  }
  isIndexing.value = false;
  indexed.value++;
}

export function updateIndex(skippedId: string | null): void {
  latest = latest.then(() => indexStale(skippedId));
}

export interface Continuation {
  move: Point;
  games: number;
  wins: Record<Colour, number>;
}

/** The games that reached a position in any orientation, and their next moves as they lie on this board. */
export function lookUp(position: Position, skippedId: string | null) {
  const [{ key, after }, board] = [keysAround(core, position), boardOf(position)];
  // Of moves that are mirror images, the last stands for all, as it lies towards the upper right.
  const moves = new Map(
    after.map(({ move, key: next }) => [next, { move, games: 0, wins: { black: 0, white: 0 } }]),
  );
  const games: { summary: Summary; movesLeft: number }[] = [];
  for (const summary of store.summaries.peek()) {
    const entry =
      summary.deletedAt || summary.id === skippedId ? undefined : entries.get(summary.id);
    const place = entry?.board === board ? entry.keys.indexOf(key) : -1;
    if (!entry || place < 0) continue;
    games.push({ summary, movesLeft: entry.keys.length - 1 - place });
    const next = moves.get(entry.keys[place + 1] ?? NaN);
    if (next) next.games++;
    if (next && entry.winner) next.wins[entry.winner]++;
  }
  const played: Continuation[] = [...moves.values()].filter((each) => each.games);
  return { games, moves: played.sort((a, b) => b.games - a.games) };
}
