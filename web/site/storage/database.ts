// The documents in IndexedDB. Each function is one transaction.
import { openDB, type DBSchema, type IDBPDatabase } from "idb";

import { byPart, copyId, isSameVersion, PARTS } from "./document";
import type { Cursor, GameDocument, Part, StoredFile, Summary, Write } from "./document";

const NAME = "quinstone";
const VERSION = 1;
const TIMEOUT_MS = 8000;

interface Schema extends DBSchema {
  summaries: {
    key: string;
    value: Summary;
    indexes: { origin: [string, number] };
  };
  parts: { key: [string, Part]; value: string };
  files: { key: string; value: StoredFile };
  /** Where each document was last analysed. Nothing is lost with it, so the last writer wins. */
  cursors: { key: string; value: Cursor | null };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;
let hasTimedOut = false;

function open(): Promise<IDBPDatabase<Schema>> {
  const forget = () => (opening = undefined);
  const opened = openDB<Schema>(NAME, VERSION, {
    upgrade(database) {
      database.createObjectStore("summaries", { keyPath: "id" }).createIndex("origin", "origin");
      database.createObjectStore("parts");
      database.createObjectStore("files", { keyPath: "id" });
      database.createObjectStore("cursors");
    },
    blocking() {
      forget();
      void opened.then((database) => database.close());
    },
    terminated: forget,
  });
  opened.catch(forget);
  return opened;
}

/** A request that is blocked neither fails nor ends. It is waited for only once. */
async function connect(): Promise<IDBPDatabase<Schema>> {
  const timeout = new Promise<null>((end) => setTimeout(end, hasTimedOut ? 0 : TIMEOUT_MS, null));
  const database = await Promise.race([(opening ??= open()), timeout]);
  hasTimedOut = !database;
  if (!database) throw new DOMException("the store does not answer", "TimeoutError");
  return database;
}

async function finish<T>(
  transaction: Pick<IDBTransaction, "error" | "abort"> & { done: Promise<void> },
  writing: Promise<T>,
): Promise<T> {
  const written = writing.catch((error: unknown) => {
    // A request that throws, unlike one that fails, would let the earlier ones be committed.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([written, transaction.done]))[0];
}

/**
 * Gives the id that it is stored under: that of a copy, if another writer has come between. Any tab
 * may commit a write, and all but the first change nothing.
 */
export async function commit({ summary, parts, base, file }: Write) {
  const transaction = (await connect()).transaction(["summaries", "parts", "files"], "readwrite");
  const summaries = transaction.objectStore("summaries");
  const write = async () => {
    let stored = (await summaries.get(copyId(summary))) ?? (await summaries.get(summary.id));
    let id = stored?.id ?? summary.id;
    const isOwn = stored?.writer === summary.writer;
    if (stored && (!base || (isOwn && stored.revision >= summary.revision)))
      return { id, isNew: false };
    if (stored && base && !isOwn && !isSameVersion(stored, base)) {
      id = copyId({ ...summary, id });
      stored = undefined;
    }
    for (const part of PARTS)
      if (stored?.revisions[part] !== summary.revisions[part])
        await transaction.objectStore("parts").put(parts[part], [id, part]);
    const files = transaction.objectStore("files");
    if (file && !(await files.getKey(file.id))) await files.put(file);
    await summaries.put({ ...summary, id });
    return { id, isNew: true };
  };
  return finish(transaction, write());
}

/** New documents, all or none. */
export async function addAll(writes: Write[]): Promise<void> {
  const transaction = (await connect()).transaction(["summaries", "parts", "files"], "readwrite");
  const files = transaction.objectStore("files");
  const write = async () => {
    for (const file of new Set(writes.flatMap(({ file }) => file ?? [])))
      if (!(await files.getKey(file.id))) await files.put(file);
    await Promise.all(
      writes.flatMap(({ summary, parts }) => [
        transaction.objectStore("summaries").put(summary),
        ...PARTS.map((part) =>
          transaction.objectStore("parts").put(parts[part], [summary.id, part]),
        ),
      ]),
    );
  };
  await finish(transaction, write());
}

export async function load(id: string): Promise<GameDocument | undefined> {
  const transaction = (await connect()).transaction(["summaries", "parts"]);
  const [summary, ...texts] = await Promise.all([
    transaction.objectStore("summaries").get(id),
    ...PARTS.map((part) => transaction.objectStore("parts").get([id, part])),
  ]);
  return summary && { summary, parts: byPart((part) => texts[PARTS.indexOf(part)] ?? "") };
}

export const loadFile = async (id: string) => (await connect()).get("files", id);
export const loadCursor = async (id: string) => (await connect()).get("cursors", id);

export async function saveCursor(id: string, cursor: Cursor | null): Promise<void> {
  await (await connect()).put("cursors", cursor, id);
}

export const list = async () => (await connect()).getAll("summaries");

/** The revision stays, so a tab that has the game open can go on, which brings it back. */
export async function setDeleted(id: string, deletedAt: number | undefined): Promise<void> {
  const { store, done } = (await connect()).transaction("summaries", "readwrite");
  const change = async () => {
    const summary = await store.get(id);
    if (summary) await store.put({ ...summary, deletedAt });
  };
  await Promise.all([change(), done]);
}

/** Frees the room of those that are still deleted, and of files that no game is left of. */
export async function erase(ids: string[]): Promise<void> {
  const stores = ["summaries", "parts", "files", "cursors"] as const;
  const transaction = (await connect()).transaction(stores, "readwrite");
  const summaries = transaction.objectStore("summaries");
  const eraseOne = async (id: string) => {
    const { deletedAt, origin } = (await summaries.get(id)) ?? {};
    if (!deletedAt) return;
    await Promise.all([
      summaries.delete(id),
      transaction.objectStore("cursors").delete(id),
      ...PARTS.map((part) => transaction.objectStore("parts").delete([id, part])),
    ]);
    if (!origin) return;
    const sameFile = IDBKeyRange.bound([origin[0], 0], [origin[0], Infinity]);
    if (!(await summaries.index("origin").count(sameFile)))
      await transaction.objectStore("files").delete(origin[0]);
  };
  await Promise.all([...ids.map(eraseOne), transaction.done]);
}
