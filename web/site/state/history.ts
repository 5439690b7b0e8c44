// Undo and redo of the edits to the game that is open, by whole versions of it. A move in Play is no
// edit: it ends the history, so that undoing a comment can never cut into the game in progress.
import { batch, effect, signal, untracked } from "@preact/signals";

import type { Cursor, Parts } from "../storage/document";
import { cursorAt, nodeAt } from "./content";
import { parts, showVersion, writer } from "./documents";
import { goTo, lastEdit, node, record, view } from "./game";

/** The oldest versions are dropped beyond so many characters in all. */
const MAX_CHARACTERS = 50_000_000;

interface Version {
  parts: Parts;
  cursor: Cursor;
}

/** The nearest is last, in both. */
export const earlier = signal<Version[]>([]);
export const later = signal<Version[]>([]);
let present: Version;
let run: string | undefined;

function travel(from: typeof earlier, to: typeof earlier): void {
  const version = from.value.at(-1);
  if (!version) return;
  run = undefined;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, present];
    showVersion(version.parts);
    goTo(nodeAt(record.value, version.cursor));
  });
}

export const undoEdit = () => travel(earlier, later);
export const redoEdit = () => travel(later, earlier);

function remember(version: Version): void {
  const kept = Math.max(Math.floor(MAX_CHARACTERS / version.parts.record.length), 1);
  earlier.value = [...earlier.value, version].slice(-kept);
}

export function watchEdits(): void {
  let [document, edit] = [writer.peek(), lastEdit.peek()];
  effect(() => {
    const now = { parts: parts.value, cursor: cursorAt(record.value, node.value) };
    const [isOther, isEdited] = [document !== writer.value, edit !== lastEdit.value];
    [document, edit] = [writer.value, lastEdit.value];
    untracked(() => {
      if (isOther || (isEdited && view.value === "play"))
        [earlier.value, later.value, run] = [[], [], undefined];
      else if (isEdited && now.parts.record !== present.parts.record) {
        if (!edit.run || edit.run !== run) remember(present);
        [later.value, run] = [[], edit.run];
      }
    });
    present = now;
  });
}
