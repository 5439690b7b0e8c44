// Saving every game of some files.
import type { Core } from "../../lib/core";
import { GameRecord, type Reading } from "../../lib/record";
import { isBackup } from "../storage/backup";
import type { StoredFile, Summary, Write } from "../storage/document";
import * as store from "../storage/store";
import { parseContent } from "./content";
import { freshCore } from "./engine";
import { documentFrom } from "./from-file";
import { asItCame, importAll } from "./import-backup";
import { timeSlices } from "./slices";

const MAX_GAMES_A_FILE = 20_000;

export interface Imported {
  added: Summary[];
  present: number;
  damaged: number;
  unread: number;
}

/** Of each game that is here: its record, and its place in its file, which outlasts any edit. */
async function knownGames(): Promise<Set<string>> {
  const known = new Set<string>();
  for await (const { summary, parts } of store.eachKept()) {
    known.add(String(summary.origin));
    try {
      known.add(asItCame(parts.record, parseContent(parts).state.filled));
    } catch {
      // A document that cannot be read stands for no game.
    }
  }
  return known;
}

function holdsSeveral(core: Core, { content }: StoredFile, reading: Reading): boolean {
  const games = GameRecord.each(core, content, reading);
  return !games.next().done && !games.next().done;
}

/** Leaves out the games that are here already. A file that has none that can be read is a failure. */
export async function importGames(
  files: StoredFile[],
  reading: Reading,
  onProgress: (count: number) => void,
  onFailure?: (name: string, error: unknown) => void,
): Promise<Imported> {
  const [core, writes] = [freshCore(), [] as Write[]];
  const total: Imported = { added: [], present: 0, damaged: 0, unread: 0 };
  const pause = timeSlices(() => onProgress(writes.length));
  const how = { reading, chosenAt: Date.now(), isChosenHere: false };

  for (const file of files.filter(({ content }) => isBackup(content))) {
    const restored = await importAll(file);
    total.added.push(...restored.added);
    for (const key of ["present", "damaged", "unread"] as const) total[key] += restored[key];
  }

  const known = await knownGames();
  const take = (game: GameRecord, file: StoredFile, index: number, isCollection: boolean) => {
    const write = documentFrom(game, file, { ...how, index, isCollection });
    const sgf = asItCame(write.parts.record);
    if (known.has(sgf) || known.has(String(write.summary.origin))) total.present++;
    else writes.push(write);
    known.add(sgf);
  };
  for (const file of files.filter(({ content }) => !isBackup(content))) {
    try {
      const isCollection = holdsSeveral(core, file, reading);
      let index = 0;
      for (const game of GameRecord.each(core, file.content, reading)) {
        if (index >= MAX_GAMES_A_FILE) total.unread++;
        else if (game instanceof GameRecord) take(game, file, index, isCollection);
        else if (isCollection) total.damaged++;
        else throw game;
        index++;
        await pause();
      }
      if (!index) throw new Error("there is no game record here");
    } catch (error) {
      onFailure?.(file.name, error);
    }
  }
  await store.addMany(writes);
  return { ...total, added: [...writes.map(({ summary }) => summary), ...total.added] };
}
