// What a tab shows. It comes back to that after a reload, and a new tab starts where the last was.
import { batch, computed, effect } from "@preact/signals";
import * as v from "valibot";

import type { NodeId } from "../../lib/record";
import { t } from "../i18n";
import { saveCursor } from "../storage/database";
import { byPart, copyId, Cursor } from "../storage/document";
import { parseChecked } from "../storage/schemas";
import * as store from "../storage/store";
import { openDocument, parts, saveAnew, showParts, notifyConflict, writer } from "./documents";
import { analysed, browsed, edits, record, view, VIEWS, watch } from "./game";
import { dismiss, notify } from "./notices";
import { cursorAt, nodeAt } from "./content";

const KEY = "quinstone-tab";
const STORAGES = ["sessionStorage", "localStorage"] as const;

const Tab = v.object({
  view: v.picklist(VIEWS),
  analysed: v.nullable(Cursor),
  browsed: Cursor,
  /** The document and this tab's writer of it, or else the empty board itself. */
  open: v.optional(v.object({ id: v.string(), writer: v.string() })),
  blank: v.optional(v.object(byPart(() => v.string()))),
});
type Tab = v.InferOutput<typeof Tab>;

export function readTab(): Tab | null {
  for (const storage of STORAGES) {
    try {
      return parseChecked(window[storage].getItem(KEY) ?? "", Tab);
    } catch {
      // None is there, or it is refused. The games are under Open all the same.
    }
  }
  return null;
}

export function writeTab(tab: Tab): void {
  for (const storage of STORAGES) {
    try {
      window[storage].setItem(KEY, JSON.stringify(tab));
    } catch {
      // The same.
    }
  }
}

async function showGameOf({ open, blank, analysed }: Tab): Promise<boolean> {
  if (open && (await openDocument(copyId(open), analysed))) {
    notifyConflict("copied");
    return true;
  }
  if (open) {
    if (await openDocument(open.id, analysed)) return true;
    const text = t("The game that was open here has been erased.");
    if (await store.lacks(open.id)) notify({ subject: "opened", text });
    return false;
  }
  try {
    if (blank) showParts(blank);
    return true;
  } catch {
    return false;
  }
}

export async function restoreTab(): Promise<void> {
  const tab = readTab();
  await store.recover();
  if (!tab || !(await showGameOf(tab))) return;
  batch(() => {
    view.value = tab.view;
    browsed.value = nodeAt(record.value, tab.browsed);
  });
}

function cursorNow(id: NodeId): Cursor {
  watch(edits);
  return cursorAt(record.value, id);
}

/** Says so while the game that is shown is deleted or erased, as any tab can do that. */
export function watchDeletion(): void {
  const announce = (text: string, label: string, run: () => void) =>
    notify({ subject: "deleted", isUrgent: true, text, actions: [{ label, run }] });
  const standing = computed(() => {
    const summary = store.summaries.value.find(({ id }) => id === writer.value.id.value);
    return summary ? (summary.deletedAt ? "deleted" : "listed") : "unlisted";
  });
  const announceIfErased = async (id: string) => {
    if ((await store.lacks(id)) && id === writer.value.id.value && standing.value === "unlisted")
      announce(
        t("This game has been erased, and is left in this tab alone."),
        t("Keep it"),
        saveAnew,
      );
  };
  effect(() => {
    const id = writer.value.id.value;
    dismiss("deleted");
    if (id && standing.value === "unlisted") void announceIfErased(id);
    if (id && standing.value === "deleted")
      announce(
        t("This game has been deleted."),
        t("Keep it"),
        () => void store.setDeleted(id, false),
      );
  });
}

export function watchTab(): void {
  const cursor = computed(() => (analysed.value === null ? null : cursorNow(analysed.value)));
  effect(() => {
    const { id, name } = writer.value;
    const blank = parts.value; // read in any case, so that the tab that was last used writes last
    const game = id.value ? { open: { id: id.value, writer: name } } : { blank };
    writeTab({
      view: view.value,
      analysed: cursor.value,
      browsed: cursorNow(browsed.value),
      ...game,
    });
  });
  effect(() => {
    const id = writer.value.id.value;
    if (id) saveCursor(id, cursor.value).catch(() => undefined); // a failed write says why
  });
}
