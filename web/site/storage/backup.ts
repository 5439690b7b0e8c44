// All the documents as one file. It is an SGF collection, which any program can read. A private
// property of each game holds the rest of its document, so that this page opens it whole.
import { importOf, isSameVersion } from "./document";
import type { GameDocument, StoredFile, Summary, Write } from "./document";
import { isIndex, isText, listOf, orAbsent, parseChecked, shaped } from "./shapes";
import * as store from "./store";

/** As the core starts every game. A bracket closes a value, so no value can hold this. */
const HEADER = /^\(;GM\[\d+\]FF\[4\]CA\[UTF-8\]/;
const MARKED = /(\(;GM\[\d+\]FF\[4\]CA\[UTF-8\])QS\[([^\]]*)\]/;
/** Stands in for a record that is no SGF. */
const NO_GAME = "(;GM[1]FF[4]CA[UTF-8])\n";

interface Rest {
  summary: Summary;
  parts: Omit<GameDocument["parts"], "record"> & { record?: string };
  file?: Pick<StoredFile, "id" | "name"> & { text?: string; base64?: string };
}

const isRest = shaped({
  summary: shaped({
    id: isText,
    title: isText,
    changedAt: isIndex,
    deletedAt: orAbsent(isIndex),
    origin: orAbsent(listOf((each) => isText(each) || isIndex(each))),
  }),
  parts: shaped({ record: orAbsent(isText), state: isText, reviews: isText, deleted: isText }),
  file: orAbsent(
    shaped({ id: isText, name: isText, text: orAbsent(isText), base64: orAbsent(isText) }),
  ),
});

function base64Of(bytes: Uint8Array): string {
  const pieces = [];
  for (let start = 0; start < bytes.length; start += 3 << 12)
    pieces.push(btoa(String.fromCharCode(...bytes.subarray(start, start + (3 << 12)))));
  return pieces.join("");
}

function packed({ content, ...file }: StoredFile): Rest["file"] {
  return typeof content === "string"
    ? { ...file, text: content }
    : { ...file, base64: base64Of(content) };
}

function unpacked({ id, name, text, base64 = "" }: NonNullable<Rest["file"]>): StoredFile {
  return { id, name, content: text ?? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) };
}

export async function exportAll(): Promise<Blob> {
  const games = [];
  const files = new Set<string>();
  for (const { id } of await store.refresh()) {
    const { summary, parts } = (await store.load(id)) ?? {};
    if (!summary || !parts) continue;
    const [fileId] = summary.origin ?? [];
    const file = fileId && !files.has(fileId) ? await store.loadFile(fileId) : undefined;
    if (file) files.add(file.id);
    const isGame = HEADER.test(parts.record);
    const rest: Rest = {
      summary,
      parts: { ...parts, record: isGame ? undefined : parts.record },
      file: file && packed(file),
    };
    const property = `QS[${encodeURIComponent(JSON.stringify(rest))}]`;
    games.push((isGame ? parts.record : NO_GAME).replace(HEADER, (header) => header + property));
  }
  return new Blob(games, { type: "application/x-go-sgf" });
}

const textOf = (content: StoredFile["content"]) =>
  typeof content === "string" ? content : new TextDecoder().decode(content);

export function isBackup(content: StoredFile["content"]): boolean {
  return /^\s*\(;GM\[\d+\]FF\[4\]CA\[UTF-8\]QS\[/.test(textOf(content.slice(0, 50)));
}

/** A game that is here already is left out; one that has changed since is added beside it. */
export async function importAll(content: StoredFile["content"]) {
  const known = new Map((await store.refresh()).map((summary) => [summary.id, summary]));
  const pieces = textOf(content).split(MARKED);
  const writes: Write[] = [];
  const counts = { present: 0, damaged: 0 };
  for (let place = 1; place < pieces.length; place += 3) {
    const [header = "", property = "", game = ""] = pieces.slice(place, place + 3);
    try {
      const { summary, parts, file } = parseChecked(decodeURIComponent(property), isRest) as Rest;
      const twin = known.get(summary.id);
      const id = `${summary.id}.${summary.writer}.${summary.revision}`;
      if (known.has(id) || (twin && isSameVersion(twin, summary))) {
        counts.present++;
        continue;
      }
      const write = importOf({ ...summary, id }, { record: header + game, ...parts });
      writes.push({ ...write, file: file && unpacked(file) });
    } catch {
      counts.damaged++;
    }
  }
  await store.add(writes);
  return { ...counts, added: writes.map(({ summary }) => summary) };
}
