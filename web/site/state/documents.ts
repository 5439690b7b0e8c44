// The document that this tab has open: showing one, and saving each change to it.
import { batch, computed, effect, signal } from "@preact/signals";

import { reserve } from "../../lib/branches";
import { markupOf } from "../../lib/markup";
import { setUp, type Position } from "../../lib/position";
import { GameRecord, ROOT, type Reading } from "../../lib/record";
import { download } from "../download";
import { loadCursor } from "../storage/database";
import type { Cursor, GameDocument, Parts, Summary } from "../storage/document";
import * as store from "../storage/store";
import { Writer, type Conflict } from "../storage/writer";
import { commaList, t } from "../i18n";
import { causeOf, gameTitle, INFORMATION, movesCount, resultTitle } from "../labels";
import { core, freshCore } from "./engine";
import * as game from "./game";
import { dismiss, notify } from "./notices";
import { withOpening, type Session } from "./session";
import { cursorAt, draftOf, newState, nodeAt, parseContent } from "./content";
import type { Draft, Filled, State, Content } from "./content";

export const writer = signal(new Writer());
/** The parts as they were shown. Until one changes, a stored document is not written. */
let shown: Parts | null = null;
/** Counts what is shown or asked for, so that a slow answer does not replace a later one. */
let requests = 0;

/** The names that the record came with, or that the user has given. */
export function playersOf(record: GameRecord, filled: Filled = {}): string {
  const names = (["PB", "PW"] as const).map((key) => {
    const name = record.text(ROOT, key);
    return name === filled[key] ? "" : name;
  });
  return names.some(Boolean) ? names.map((name) => name || "?").join(" – ") : "";
}

function titleOf(
  record: GameRecord,
  filled?: Filled,
  start = record.replay(ROOT).position,
): string {
  const moves = movesCount(record.afterMoves(0).moves);
  const kind = gameTitle(start);
  return commaList(record.text(ROOT, "GN"), playersOf(record, filled), kind, moves);
}

/** The fields of a document's summary that come from its game. */
export function summaryFieldsOf(
  record: GameRecord,
  { filled, source }: Pick<State, "filled" | "source">,
) {
  const start = record.replay(ROOT).position;
  const number = source?.isCollection && t("game {number}", { number: source.index + 1 });
  const facts = ["EV", "DT", "RE"].map((key) => resultTitle(record.text(ROOT, key)));
  const details = [`${start.width}×${start.height}`, ...facts, source?.name, number]
    .filter(Boolean)
    .join(" · ");
  const origin: Summary["origin"] = source ? [source.file, source.index] : undefined;
  return { title: titleOf(record, filled, start), details, origin };
}

const stateText = computed(() => {
  const [record, resignedAt] = [game.record.value, game.resignedAt.value];
  game.watch(game.edits);
  return JSON.stringify({
    session: game.session.value,
    played: cursorAt(record, game.played.value),
    resigned: resignedAt.map((node) => cursorAt(record, node)),
    addedMoves: game.addedMoves.value,
    isEdited: game.isEdited.value,
    draft: game.draft.value,
    source: game.source.value,
    filled: game.filled.value,
  } satisfies State);
});
const reviewsText = computed(() => JSON.stringify(game.reviews.value));
const deletedText = computed(() => JSON.stringify(game.deletions.value));

export const parts = computed((): Parts => ({
  record: game.sgf.value,
  state: stateText.value,
  reviews: reviewsText.value,
  deleted: deletedText.value,
}));

function takeUp(
  record: GameRecord,
  { state, deletions }: Omit<Content, "sgf">,
  analysed?: Cursor | null,
): void {
  game.record.value = record;
  game.played.value = nodeAt(record, state.played);
  game.analysed.value = analysed ? nodeAt(record, analysed) : null;
  game.browsed.value = game.analysed.value ?? game.played.value;
  game.resignedAt.value = state.resigned.map((cursor) => nodeAt(record, cursor));
  game.addedMoves.value = state.addedMoves;
  game.filled.value = state.filled;
  game.deletions.value = deletions;
}

function show(
  record: GameRecord,
  content: Omit<Content, "sgf">,
  stored?: GameDocument,
  analysed?: Cursor | null,
): void {
  const { state, reviews } = content;
  requests++;
  batch(() => {
    takeUp(record, content, analysed);
    game.session.value = state.session;
    game.isEdited.value = state.isEdited;
    game.draft.value = state.draft;
    game.source.value = state.source;
    game.reviews.value = reviews;
    writer.value = new Writer(stored);
    shown = stored ? parts.value : null;
    dismiss("move", "file", "document", "deleted", "opened");
  });
}

/** Another version of the game that is open, perhaps read in another way. The reviews and the players stay. */
export function showVersion(version: Parts, reading?: Reading): void {
  const content = parseContent(version);
  const record = GameRecord.read(freshCore(), content.sgf, reading);
  const { opening } = content.state.session;
  batch(() => {
    takeUp(record, content);
    if (opening) game.session.value = withOpening(game.session.value, opening);
    dismiss("move");
  });
}

/** Gives any stored game a name, which its record keeps as GN. */
export async function rename(id: string, name: string): Promise<void> {
  if (id === writer.value.id.value && !writer.value.isStale.value) {
    game.edit((record) => record.setText(ROOT, "GN", name));
    return;
  }
  const stored = await store.load(id);
  if (!stored) return;
  const { sgf, state } = parseContent(stored.parts);
  const record = GameRecord.read(freshCore(), sgf);
  reserve(record);
  record.setText(ROOT, "GN", name);
  const changed = { record: record.toSgf(), state: JSON.stringify({ ...state, isEdited: true }) };
  new Writer(stored).write({ ...stored.parts, ...changed }, summaryFieldsOf(record, state));
}

/** Throws, and changes nothing, if the parts cannot be read. */
export function showParts(given: Parts, stored?: GameDocument, analysed?: Cursor | null): void {
  const content = parseContent(given);
  show(GameRecord.read(freshCore(), content.sgf), content, stored, analysed);
}

/** Shows a document that has just been added, with the record that it was made from. */
export function showAdded(record: GameRecord, added: GameDocument, analysed?: Cursor): void {
  show(record, parseContent(added.parts), added, analysed);
}

/** Shows a record, and saves it over a stored document. */
export function showOver(stored: GameDocument, record: GameRecord, given: Parts): void {
  batch(() => {
    show(record, parseContent(given), stored);
    shown = null;
  });
}

/** Saves what is shown as a new document. */
export function saveAnew(): void {
  shown = null;
  writer.value = new Writer();
}

export function startFrom(start: Position, session: Session): void {
  const record = GameRecord.of(freshCore(), start);
  const end = record.lineEnd(ROOT);
  show(record, { state: newState(session, cursorAt(record, end)), reviews: [], deletions: [] });
}

/** The draft becomes a game. If the document holds nothing else, it becomes that game's. */
export function startFromDraft(start: Position): void {
  const own = writer.value;
  const session = { ...game.session.value, opening: undefined, isPaused: true };
  game.draft.value = null;
  const isUnused = isBlank() && !game.source.value && !game.deletions.value.length;
  batch(() => {
    startFrom(start, session);
    if (isUnused) writer.value = own;
  });
}

/** Returns a function that tells whether this is still the latest load. */
export function beginLoad(): () => boolean {
  const own = ++requests;
  return () => requests === own;
}

/** Gives whether it is shown. One that cannot be read says why, and can still be downloaded. */
export async function openDocument(id: string, analysed?: Cursor | null): Promise<boolean> {
  const isWanted = beginLoad();
  await store.recover();
  const stored = await store.load(id);
  const cursor = analysed === undefined ? await loadCursor(id).catch(() => null) : analysed;
  if (!stored || !isWanted()) return false;
  try {
    showParts(stored.parts, stored, cursor);
    return true;
  } catch (error) {
    const run = () => download("quinstone-saved.txt", new Blob([stored.parts.record]));
    const text = t("{name} cannot be opened: {cause}.", {
      name: stored.summary.title,
      cause: causeOf(error),
    });
    notify({ subject: "file", isError: true, text, actions: [{ label: t("Download it"), run }] });
    return false;
  }
}

/** Replaces the game that is shown, and tells the user where to find the old one. */
export function replacing(what: string, replace: () => void): void {
  const [id, title] = [writer.value.id.value, titleOf(game.record.value, game.filled.value)];
  const view = game.view.value;
  replace();
  if (!id) return;
  const run = () => void openDocument(id).then(() => game.showView(view));
  const text = t("{what} is open as a new game. Your last ({title}) is kept under Open.", {
    what,
    title,
  });
  notify({ subject: "opened", text, actions: [{ label: t("Back to it"), run }] });
}

const CONFLICTS: Record<Conflict, string> = {
  copied: t(
    "Another tab has changed this game too, so this tab now has a copy of its own. Both are kept under Open.",
  ),
  forked: t(
    "Another tab has changed this game too, and now has a copy of its own. Both are kept under Open.",
  ),
  stale: t("This game has changed in another tab. If you go on here, both versions are kept."),
};

export function notifyConflict(conflict: Conflict): void {
  const id = writer.value.id.value ?? "";
  const update = { label: t("Show the changes"), run: () => void openDocument(id) };
  const actions = conflict === "stale" ? [update] : [];
  notify({ subject: "document", isUrgent: true, text: CONFLICTS[conflict], actions });
}

/** Whether the stones are none, or those that New game would give. */
function isInitialPosition({ black, white, turn }: Draft, like: Position): boolean {
  const { rules, width, height, handicap } = like;
  if (!black.length && !white.length) return true;
  try {
    const usual = draftOf(setUp(core, { rules, size: [width, height], handicap }));
    return JSON.stringify({ black, white, turn }) === JSON.stringify(usual);
  } catch {
    return false; // this handicap has no fixed points
  }
}

/** A board on which the user has put nothing is no document yet. */
function isBlank(): boolean {
  const [record, draft] = [game.record.value, game.draft.value];
  const start = record.replay(ROOT).position;
  const isWrittenOn =
    ["C", "GC", ...INFORMATION.keys()].some((key) => record.text(ROOT, key)) ||
    markupOf(record, ROOT).length > 0;
  if (isWrittenOn || record.node(ROOT).firstChild || !isInitialPosition(draftOf(start), start))
    return false;
  return !draft || isInitialPosition(draft, start);
}

export function startAutosave(): void {
  effect(() => {
    const [own, now, source] = [writer.value, parts.value, game.source.value];
    if (now === shown || (!own.id.peek() && isBlank())) return;
    own.write(now, summaryFieldsOf(game.record.value, { filled: game.filled.value, source }));
  });
  store.listen((commit) => {
    const conflict = writer.value.onCommit(commit);
    if (conflict) notifyConflict(conflict);
  });
}
