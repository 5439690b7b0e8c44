// Opening a file. Each of its games becomes a document when it is first shown.
import { batch, signal } from "@preact/signals";

import { adoptEdits } from "../../lib/branches";
import { loadDetectorFor } from "../../lib/decode";
import { isGo } from "../../lib/enums";
import { GameRecord, type Reading } from "../../lib/record";
import { isBackup } from "../storage/backup";
import { newId, type Cursor, type GameDocument, type StoredFile } from "../storage/document";
import * as store from "../storage/store";
import { commaList, semicolonList, sentences, t } from "../i18n";
import { causeOf, movesCount, withControl } from "../labels";
import { beginLoad, openDocument, parts, playersOf, replacing } from "./documents";
import { showAdded, showOver, writer } from "./documents";
import { freshCore } from "./engine";
import { dialog, node, played, position, record as shown, showView, source, view } from "./game";
import { importAll } from "./import-backup";
import { importGames, type Imported } from "./import-games";
import { isLink, openLink } from "./link";
import { notify } from "./notices";
import { timeSlices } from "./slices";
import { documentFrom, MAX_LISTED } from "./from-file";
import { cursorAt, parseContent, type Source, type State, type Content } from "./content";

const MAX_BYTES = 256 << 20;
const MAX_NAMED_FAILURES = 5;

/** A game of a file, and how to read it. With no index, it is the first that can be read. */
interface Request extends Pick<Source, "reading" | "chosenAt" | "isChosenHere"> {
  file: StoredFile;
  index?: number;
  /** The same game as it was read before, with the user's changes. */
  edited?: { record: GameRecord; state: State; analysed?: Cursor };
}

/** The last attempt, if it failed. Reading again is then about it, and not about the game. */
export const refused = signal<{ text: string; request?: Request } | null>(null);

/** Whether the dialog was called for in order to overrule the reader. */
export const isRereading = signal(false);

export function offerRereading(failure: typeof refused.value): void {
  batch(() => {
    refused.value = failure;
    isRereading.value = true;
    dialog.value = "open";
  });
}

function fail(name: string, error: unknown, request?: Request): void {
  const text = t("{name} cannot be opened: {cause}. Your game is as it was.", {
    name,
    cause: withControl(causeOf(error)),
  });
  if (dialog.value === "open") {
    refused.value = { text, request };
    return;
  }
  dialog.value = null;
  const actions = [
    { label: t("Read it another way"), run: () => offerRereading({ text, request }) },
  ];
  notify({ subject: "file", isError: true, text, actions: request ? actions : [] });
}

let listed: { key: string; titles: (string | null)[] } | undefined;

/** A game that cannot be read has no title. */
async function listGames(
  { id, content }: StoredFile,
  reading: Reading,
): Promise<(string | null)[]> {
  const key = JSON.stringify([id, reading]);
  if (listed?.key === key) return listed.titles;
  const [titles, pause] = [[] as (string | null)[], timeSlices()];
  for (const game of GameRecord.each(freshCore(), content, reading)) {
    const moves = game instanceof GameRecord && movesCount(game.afterMoves(0).moves);
    titles.push(moves ? commaList(playersOf(game), moves) : null);
    if (titles.length === MAX_LISTED) break;
    await pause();
  }
  listed = { key, titles };
  return titles;
}

async function read({ file, index: chosen, edited, ...how }: Request) {
  const titles = await listGames(file, how.reading);
  const index = chosen ?? Math.max(titles.findIndex(Boolean), 0);
  const record = GameRecord.read(freshCore(), file.content, how.reading, index);
  const place = { index, isCollection: titles.length > 1 };
  let carried: Partial<State> = {};
  if (edited && adoptEdits(record, edited.record)) {
    const { state } = edited;
    carried = {
      played: state.played,
      resigned: state.resigned,
      addedMoves: state.addedMoves,
      isEdited: true,
    };
  }
  return { record, write: documentFrom(record, file, { ...how, ...place }, carried) };
}

function leaveDialog(): void {
  dialog.value = null;
  if (view.value !== "score" || !isGo(position.value.rules)) showView("analyse");
}

/**
 * A file is too large for the journal, so its game is shown only once it is stored. `outdated` is
 * the same game as it was read before, if nothing has been done with it. The new reading takes its place.
 */
async function openGame(request: Request, what: string | null, outdated?: GameDocument) {
  const isWanted = beginLoad();
  try {
    await loadDetectorFor(request.file.content);
    const { record, write } = await read(request);
    if (!outdated) await store.add([write]);
    if (!isWanted()) return;
    const show = () =>
      batch(() => {
        if (outdated) showOver(outdated, record, write.parts);
        else showAdded(record, write, request.edited?.analysed);
        leaveDialog();
      });
    if (what) replacing(what, show);
    else show();
  } catch (error) {
    fail(request.file.name, error, request);
  }
}

const hasUserChanges = ({ state, reviews, deletions }: Content) =>
  state.isEdited || state.draft !== null || reviews.length + deletions.length > 0;

/** How it was read from its file. Undefined if it has none, or cannot be read itself. */
function originOf(stored: GameDocument | undefined) {
  try {
    const content = stored && parseContent(stored.parts);
    return content?.state.source
      ? { ...content.state.source, hasUserChanges: hasUserChanges(content) }
      : undefined;
  } catch {
    return undefined;
  }
}

async function fileOf({ file }: Source): Promise<StoredFile | undefined> {
  const stored = await store.loadFile(file);
  if (!stored) fail(t("The file"), t("it is no longer stored"));
  return stored;
}

export async function titlesOf(from: Source): Promise<(string | null)[]> {
  if (listed?.key === JSON.stringify([from.file, from.reading])) return listed.titles;
  const file = await store.loadFile(from.file);
  await loadDetectorFor(file?.content);
  return file ? listGames(file, from.reading) : [];
}

/** A game that has been worked on stays as it is, and its new reading takes over its edits. */
export async function readAgain(reading: Reading): Promise<void> {
  const how = { reading, chosenAt: Date.now(), isChosenHere: true };
  const [request, from] = [refused.value?.request, source.value];
  if (request) return openGame({ ...request, ...how }, null);
  const content = parseContent(parts.value);
  const [record, { state }] = [shown.value, content];
  const analysed = node.value === played.value ? undefined : cursorAt(record, node.value);
  const edited = state.isEdited ? { record, state, analysed } : undefined;
  const stored = await store.load(writer.value.id.value ?? "");
  const outdated = hasUserChanges(content) || originOf(stored)?.hasUserChanges ? undefined : stored;
  const file = from && (await fileOf(from));
  if (!file) return;
  const what = outdated ? null : t("The new reading");
  await openGame({ file, index: from.index, edited, ...how }, what, outdated);
}

const gamesOfFile = async (file: string) =>
  (await store.refresh()).filter(({ origin, deletedAt }) => origin?.[0] === file && !deletedAt);

/** The reading that was last chosen for any game of the file. */
async function latestReading(from: Source) {
  let latest = from;
  for (const { id } of await gamesOfFile(from.file)) {
    const other = originOf(await store.load(id));
    if (other && other.chosenAt > latest.chosenAt) latest = other;
  }
  return { reading: latest.reading, chosenAt: latest.chosenAt, isChosenHere: false };
}

/** The latest reading holds for the whole file, except where a game has changes or a reading of its own. */
export async function openEarlier(id: string): Promise<void> {
  const stored = await store.load(id);
  const own = originOf(stored);
  if (own && !own.hasUserChanges && !own.isChosenHere && !stored?.summary.deletedAt) {
    const how = await latestReading(own);
    const file = how.chosenAt > own.chosenAt && (await store.loadFile(own.file));
    if (file) return openGame({ file, index: own.index, ...how }, null, stored);
  }
  await openDocument(id);
}

export async function chooseGame(from: Source, index: number): Promise<void> {
  const known = (await gamesOfFile(from.file)).find(({ origin }) => origin?.[1] === index);
  if (known) return openEarlier(known.id);
  const file = await fileOf(from);
  if (file) await openGame({ file, index, ...(await latestReading(from)) }, null);
}

function importedText({ added, present, damaged, unread }: Imported): string {
  const told = [
    t("{count, plural, one {# game} other {# games}} added, under Open", { count: added.length }),
    present && t("{count} here already", { count: present }),
    damaged && t("{count} damaged", { count: damaged }),
    unread && t("{count} left out, as a file may add only so many", { count: unread }),
  ];
  return t("{cause}.", { cause: semicolonList(...told) });
}

/** `failures` tell of whole files that could not be read. */
async function showImported(imported: Imported, failures: string[] = []): Promise<void> {
  const latest = imported.added.find(({ deletedAt }) => !deletedAt);
  if (latest && (await openDocument(latest.id))) leaveDialog();
  dialog.value = null;
  const isError = imported.damaged + imported.unread + failures.length > 0;
  notify({ subject: "opened", isError, text: sentences(importedText(imported), ...failures) });
}

const openBackup = async (file: StoredFile) => showImported(await importAll(file));

function showProgress(count: number): void {
  notify({ subject: "opened", text: t("Adding games: {count, number} so far…", { count }) });
}

/** Saves each game of the open game's file, and not only those that have been looked at. */
export async function addWholeFile(from: Source): Promise<void> {
  const file = await fileOf(from);
  if (!file) return;
  const imported = await importGames([file], from.reading, showProgress);
  notify({
    subject: "opened",
    isError: imported.damaged + imported.unread > 0,
    text: importedText(imported),
  });
}

async function openContent(name: string, content: StoredFile["content"], reading: Reading) {
  const file = { id: newId(), name, content };
  if (isBackup(content)) return openBackup(file).catch((error: unknown) => fail(name, error));
  const what = dialog.value === "open" ? null : name;
  return openGame({ file, reading, chosenAt: Date.now(), isChosenHere: false }, what);
}

export function openText(text: string, reading: Reading = {}): void {
  if (!isLink(text)) {
    void openContent(t("The pasted text"), text, reading);
    return;
  }
  dialog.value = null;
  openLink(text.trim());
}

async function contentOf(file: File): Promise<Uint8Array> {
  if (file.size > MAX_BYTES) throw new Error("a record may be at most 256 MiB");
  const content = new Uint8Array(await file.arrayBuffer());
  await loadDetectorFor(content);
  return content;
}

async function importFiles(files: File[], reading: Reading): Promise<void> {
  dialog.value = null;
  const [stored, failures] = [[] as StoredFile[], [] as string[]];
  const onFailure = (name: string, error: unknown) =>
    failures.push(t("{name} cannot be opened: {cause}.", { name, cause: causeOf(error) }));
  for (const file of files) {
    try {
      stored.push({ id: newId(), name: file.name, content: await contentOf(file) });
    } catch (error) {
      onFailure(file.name, error);
    }
  }
  const imported = await importGames(stored, reading, showProgress, onFailure);
  const more = failures.splice(MAX_NAMED_FAILURES).length;
  await showImported(
    imported,
    more ? [...failures, t("Nor can {count, number} more.", { count: more })] : failures,
  );
}

/** One file opens at its first game. Of several, every game is saved. */
export async function openFiles(files: File[], reading: Reading = {}): Promise<void> {
  const [file] = files;
  if (!file) return;
  try {
    if (files.length > 1) await importFiles(files, reading);
    else await openContent(file.name, await contentOf(file), reading);
  } catch (error) {
    fail(file.name, error);
  }
}
