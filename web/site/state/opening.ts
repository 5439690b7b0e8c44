// Opening a record. The current game is replaced only once the new one has been read.
import { batch, signal } from "@preact/signals";

import { isGo } from "../../lib/codes";
import { messageOf } from "../../lib/error";
import { GameRecord, ROOT, type Reading } from "../../lib/record";
import { counted } from "../words";
import { freshCore } from "./engine";
import { dialog, edits, position, record, view } from "./game";
import { isLink, openLink } from "./link";
import { notify } from "./notices";
import { playersOf, replaceGame } from "./documents";
import { TWO_PEOPLE } from "./session";

const MOST_BYTES = 256 << 20;
export const MOST_LISTED = 1000;

export interface Source {
  name: string;
  content: Uint8Array | string;
}

/** The last thing offered, so that it can be read again in another way. */
export const source = signal<Source | null>(null);

/** Where the last record came from, and the games that its file has. */
export const opened = signal<{
  source: Source;
  reading: Reading;
  titles: string[];
  index: number;
  shown: GameRecord;
  edits: number;
} | null>(null);

export const isFromFile = () => opened.value?.shown === record.value;

/** Why the last attempt failed, for the dialog to show. */
export const fault = signal("");

/** Whether the dialog was called for in order to overrule the reader. */
export const isRereading = signal(false);

export function offerRereading(from: Source | null): void {
  source.value = from;
  isRereading.value = true;
  dialog.value = "open";
}

function fail(name: string, cause: string): void {
  const text = `${name} cannot be opened: ${cause}. Your game is as it was.`;
  const actions = [{ label: "Read it another way", run: () => offerRereading(source.value) }];
  fault.value = text;
  if (dialog.value === "open") return;
  dialog.value = null;
  notify({ subject: "file", isFault: true, text, actions: source.value ? actions : [] });
}

/** A game that cannot be read has no title. */
function listGames({ content }: Source, reading: Reading): (string | null)[] {
  const titles = [];
  for (const game of GameRecord.each(freshCore(), content, reading)) {
    const moves = game instanceof GameRecord && counted(game.afterMoves(0).moves, "move");
    titles.push(moves ? [playersOf(game), moves].filter(Boolean).join(", ") : null);
    if (titles.length === MOST_LISTED) break;
  }
  return titles;
}

/** With no index, opens the first game that can be read. */
export function openSource(from: Source, reading: Reading, chosen?: number): void {
  source.value = from;
  try {
    const listed = listGames(from, reading);
    const index = chosen ?? Math.max(listed.findIndex(Boolean), 0);
    const shown = GameRecord.read(freshCore(), from.content, reading, index);
    const titles = listed.map((title) => title ?? "cannot be read");
    // Leafing through a collection must not push the user's own games off the shelf.
    const isLeafing =
      isFromFile() && opened.value?.source === from && opened.value.edits === edits.value;
    batch(() => {
      replaceGame(shown, shown.lineEnd(ROOT), TWO_PEOPLE, isLeafing ? false : undefined);
      opened.value = { source: from, reading, titles, index, shown, edits: edits.value };
      fault.value = "";
      dialog.value = null;
      if (view.value !== "score" || !isGo(position.value.rules)) view.value = "analyse";
    });
  } catch (error) {
    fail(from.name, messageOf(error));
  }
}

export function openText(text: string, reading: Reading = {}): void {
  if (!isLink(text)) {
    openSource({ name: "The pasted text", content: text }, reading);
    return;
  }
  dialog.value = null;
  openLink(text.trim());
}

export async function openFile(file: File, reading: Reading = {}): Promise<void> {
  source.value = null;
  try {
    if (file.size > MOST_BYTES) throw new Error("a record may be at most 256 MiB");
    openSource({ name: file.name, content: new Uint8Array(await file.arrayBuffer()) }, reading);
  } catch (error) {
    fail(file.name, messageOf(error));
  }
}
