// Opening the file that Export all games wrote. Other programs may have changed its games, or added
// some.
import { GameRecord, ROOT } from "../../lib/record";
import { canonicalSgf, takeExtras, type Extras } from "../storage/backup";
import { checksum, importOf, newId } from "../storage/document";
import type { Parts, StoredFile, Write } from "../storage/document";
import * as store from "../storage/store";
import { cursorAt, parseContent, type Filled } from "./content";
import { summaryFieldsOf } from "./documents";
import { core, freshCore } from "./engine";
import { documentFrom, MAX_LISTED } from "./from-file";

/** A record without what the page has filled in, and on one line. */
export function asItCame(record: string, filled: Filled = {}): string {
  let sgf = record.replaceAll("\n", "");
  for (const key of ["PB", "PW", "RE"] as const)
    if (filled[key]) sgf = sgf.replace(`${key}[${filled[key]}]`, "");
  return sgf;
}

/** Tells duplicates. It ignores what the page fills in, who plays, and the current move. */
function fingerprintOf(parts: Parts): string {
  try {
    const { filled, draft, resigned } = parseContent(parts).state;
    const sgf = asItCame(canonicalSgf(core, parts.record) ?? parts.record, filled);
    return JSON.stringify([sgf, draft, resigned, parts.reviews, parts.deleted]);
  } catch {
    return parts.record;
  }
}

/** Null if the game was changed, and the rest of its document cannot be read. */
function restored(game: GameRecord, extras: Extras): Write | null {
  const summary = { ...extras.summary, id: newId() };
  const parts = { ...extras.parts, record: extras.parts.record ?? game.toSgf() };
  if (extras.parts.record !== undefined || checksum(parts.record.trim()) === extras.checksum)
    return importOf(summary, parts);
  try {
    const played = cursorAt(game, game.lineEnd(ROOT));
    const state = { ...parseContent(parts).state, played, addedMoves: 0, isEdited: true };
    const changed = { ...summary, ...summaryFieldsOf(game, state), deletedAt: undefined };
    return importOf(changed, { ...parts, state: JSON.stringify(state) });
  } catch {
    return null;
  }
}

interface OtherGame {
  sgf: string;
  repairs: string[];
}

/** The games that are not the page's own make up a new file, as if that had been opened. */
function documentsOfOthers({ id, name }: StoredFile, games: OtherGame[]): Write[] {
  const file = { id, name, content: games.map(({ sgf }) => sgf).join("") };
  const how = { reading: {}, chosenAt: Date.now(), isChosenHere: false };
  return games.map(({ sgf, repairs }, index) => {
    const place = { index, isCollection: games.length > 1 };
    return documentFrom(GameRecord.read(core, sgf), file, { ...how, ...place, repairs });
  });
}

function readBackup(backup: StoredFile) {
  const files = new Map<string, StoredFile>();
  const own: Write[] = [];
  const others: OtherGame[] = [];
  let damaged = 0;
  for (const game of GameRecord.each(freshCore(), backup.content)) {
    if (!(game instanceof GameRecord)) {
      damaged++;
      continue;
    }
    const extras = takeExtras(game);
    if (extras?.file) files.set(extras.file.id, extras.file);
    const write = extras && restored(game, extras);
    if (write) own.push(write);
    else others.push({ sgf: game.toSgf(), repairs: game.repairs });
  }
  for (const write of own) write.file = files.get(write.summary.origin?.[0] ?? "");
  const unread = others.splice(MAX_LISTED).length;
  return { found: [...own, ...documentsOfOthers(backup, others)], damaged, unread };
}

/** Leaves out the games whose content is here already. */
export async function importAll(backup: StoredFile) {
  const { found, damaged, unread } = readBackup(backup);
  const [kept, deleted] = [new Set<string>(), new Set<string>()];
  for (const { id, deletedAt } of await store.refresh()) {
    const stored = await store.load(id);
    if (stored) (deletedAt ? deleted : kept).add(fingerprintOf(stored.parts));
  }
  const writes = found.filter(({ summary, parts }) => {
    const fingerprint = fingerprintOf(parts);
    return !kept.has(fingerprint) && !(summary.deletedAt && deleted.has(fingerprint));
  });
  await store.addMany(writes);
  const added = writes.map(({ summary }) => summary);
  return { added, present: found.length - writes.length, damaged, unread };
}
