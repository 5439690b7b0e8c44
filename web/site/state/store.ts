// Keeps the work in the browser's local storage.
import { effect } from "@preact/signals";

import { messageOf } from "../../lib/error";
import { download } from "../download";
import { parseEntry, VERSION, type Entry } from "./entry";
import { edits, markedDead, node, record, resignedAt, session, view, watch } from "./game";
import { dismiss, notify } from "./notices";
import { currentGame, shelf, shelve, takeUp } from "./documents";

const KEY = "quinstone";
const DELAY_MS = 200;
/** So that a large library, once opened, does not use up the room for all later games. */
const LARGEST_EARLIER_GAME = 200_000;

/** What this page last read or wrote. Anything else there is another tab's. */
let known: string | null = null;
/** As SGF: the game that this tab last wrote, and the one that it last took from another. */
let lastWritten = "";
let lastTaken = "";
let isHeld = false;
let hasWarned = false;

function holdOff(damaged: string, error: unknown): void {
  isHeld = true;
  const overwrite = () => {
    isHeld = false;
    known = damaged;
    dismiss("store");
    save();
  };
  notify({
    subject: "store",
    isFault: true,
    text: `Your saved work cannot be read: ${messageOf(error)}. It is left as it is, so this game is not being saved.`,
    actions: [
      { label: "Download it", run: () => download("quinstone-saved.txt", new Blob([damaged])) },
      { label: "Replace it", run: overwrite },
    ],
  });
}

function warnOfRefusal(error: unknown): void {
  if (hasWarned) return;
  hasWarned = true;
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  const cause = isFull ? "has no room to save this game" : "does not let the page save anything";
  const text = `This browser ${cause}. To keep your game, download it from Share.`;
  notify({ subject: "store", isFault: true, text });
}

/** Hands on an entry that this page has not seen. */
function readNews(use: (entry: Entry) => void): void {
  const text = localStorage.getItem(KEY);
  if (text === null || text === known) return;
  try {
    use(parseEntry(text));
    known = text;
  } catch (error) {
    holdOff(text, error);
  }
}

/** Each tab's game replaces its own last copy, or two tabs would fill the shelf move by move. */
function shelveNews({ game, earlier }: Entry): void {
  shelf.value = shelf.value.filter(({ sgf }) => sgf !== lastTaken);
  shelve(game, ...earlier.filter(({ sgf }) => sgf !== lastWritten));
  lastTaken = game.sgf;
}

function save(): void {
  try {
    if (!isHeld) readNews(shelveNews);
    if (isHeld) return;
    const earlier = shelf.value.filter((game) => game.sgf.length <= LARGEST_EARLIER_GAME);
    const entry: Entry = { version: VERSION, view: view.value, game: currentGame(), earlier };
    const text = JSON.stringify(entry);
    localStorage.setItem(KEY, text);
    known = text;
    lastWritten = entry.game.sgf;
    hasWarned = false;
    dismiss("store");
  } catch (error) {
    warnOfRefusal(error);
  }
}

export function restoreWork(): void {
  try {
    readNews((entry) => {
      shelf.value = entry.earlier;
      takeUp(entry.game);
      view.value = entry.view;
    });
  } catch (error) {
    warnOfRefusal(error);
  }
}

export function keepWorkSaved(): void {
  let timer: number | undefined;
  const saveIfDue = () => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    save();
  };
  let isFirst = true;
  effect(() => {
    watch(record, edits, node, session, resignedAt, markedDead, view);
    if (!isFirst) timer ??= window.setTimeout(saveIfDue, DELAY_MS);
    isFirst = false;
  });
  addEventListener("pagehide", saveIfDue);
  document.addEventListener("visibilitychange", saveIfDue);
}
