// The documents as a tab sees them: what the database holds, and what is still on its way there.
// A write that fails stays in the queue, where it can be listed, opened and exported.
import { computed, signal } from "@preact/signals";

import * as database from "./database";
import type { GameDocument, StoredFile, Summary, Write } from "./document";
import * as journal from "./journal";

const BATCH_SIZE = 40;

/** A write has been stored under `id`, which is not its summary's if it became a copy. */
export interface Commit {
  summary: Summary;
  id: string;
}

/** Why the store could not be read or written, until it can. */
export const failure = signal<{ error: unknown } | null>(null);

/** The latest write of each writer, in the order in which they began. */
const queue = new Map<string, Write>();
/** Writers whose latest write is in the memory alone. */
const atRisk = new Set<string>();
const channel = new BroadcastChannel("quinstone");
const listeners: ((commit: Commit) => void)[] = [];
let flushed = Promise.resolve();

/** The database's summaries, kept up to date by the commits of all tabs. */
let stored = new Map<string, Summary>();
const changes = signal(0);
const markChanged = () => (changes.value = changes.peek() + 1);

/** Of all the documents, the latest first. */
export const summaries = computed(() => {
  changes.valueOf();
  const all = new Map(stored);
  for (const { summary, base } of queue.values())
    if (base || !all.has(summary.id)) all.set(summary.id, summary);
  return [...all.values()].sort((a, b) => b.changedAt - a.changedAt);
});

export function listen(listener: (commit: Commit) => void): void {
  listeners.push(listener);
}

/** Null is any other change. */
function onCommit(commit: Commit | null): void {
  if (!commit) {
    void refresh();
    return;
  }
  stored.set(commit.id, { ...commit.summary, id: commit.id });
  markChanged();
  for (const listener of listeners) listener(commit);
}

function announce(commit: Commit | null): void {
  channel.postMessage(commit);
  onCommit(commit);
}

channel.onmessage = (event: MessageEvent<Commit | null>) => onCommit(event.data);

addEventListener("beforeunload", (event) => {
  if (atRisk.size || (failure.value && queue.size)) event.preventDefault();
});

async function drain(): Promise<void> {
  if (!queue.size) return;
  const failed = new Map<string, unknown>();
  for (const [writer, write] of [...queue]) {
    const { summary } = write;
    if (failed.has(summary.id)) continue;
    try {
      const { id, isNew } = await database.commit(write);
      if (queue.get(writer) === write) {
        queue.delete(writer);
        atRisk.delete(writer);
      }
      journal.clear(summary);
      if (isNew) announce({ summary, id });
    } catch (error) {
      failed.set(summary.id, error);
    }
  }
  failure.value = failed.size ? { error: [...failed.values()][0] } : null;
  markChanged();
}

/** Resolves once every write so far has been stored, or has failed. */
export const flush = () => (flushed = flushed.then(drain));

export function save(write: Write, isAtRisk: boolean): void {
  const { writer } = write.summary;
  queue.set(writer, write);
  if (isAtRisk) atRisk.add(writer);
  else atRisk.delete(writer);
  void flush();
}

/** Gives whether all of them are stored. */
export async function add(writes: Write[]): Promise<boolean> {
  for (const write of writes) queue.set(write.summary.writer, write);
  await flush();
  return !writes.some(({ summary }) => queue.has(summary.writer));
}

/** The same for thousands with new ids, which are stored a batch at a time. */
export async function addMany(writes: Write[]): Promise<void> {
  for (let start = 0; start < writes.length; start += BATCH_SIZE) {
    const batch = writes.slice(start, start + BATCH_SIZE);
    await database.addAll(batch).catch(() => add(batch));
  }
  channel.postMessage(null);
  await refresh();
}

/** The documents that are not deleted, the latest first. */
export async function* eachKept(isWanted: (summary: Summary) => boolean = () => true) {
  const wanted = (await refresh()).filter((summary) => !summary.deletedAt && isWanted(summary));
  for (let start = 0; start < wanted.length; start += BATCH_SIZE)
    for (const document of await Promise.all(
      wanted.slice(start, start + BATCH_SIZE).map(({ id }) => load(id)),
    ))
      if (document) yield document;
}

async function attempt<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    failure.value = { error };
    return undefined;
  }
}

/** Finishes the writes that any tab has begun. */
export async function recover(): Promise<void> {
  for (const entry of journal.entries()) {
    const { writer, revision } = entry.summary;
    const write = await attempt(journal.replay(entry, database.load));
    if (write === null) journal.clear(entry.summary);
    if (write && (queue.get(writer)?.summary.revision ?? 0) < revision) queue.set(writer, write);
  }
  await flush();
}

const queued = (isWanted: (write: Write) => boolean) => [...queue.values()].findLast(isWanted);

export async function load(id: string): Promise<GameDocument | undefined> {
  return queued(({ summary }) => summary.id === id) ?? attempt(database.load(id));
}

/** False also if the store cannot tell. */
export async function lacks(id: string): Promise<boolean> {
  await flush();
  return !(await load(id)) && !failure.peek();
}

export async function loadFile(id: string): Promise<StoredFile | undefined> {
  return queued(({ file }) => file?.id === id)?.file ?? attempt(database.loadFile(id));
}

/** Reads the summaries anew, as a tab that has slept has missed some commits. */
export async function refresh(): Promise<Summary[]> {
  const all = await attempt(database.list());
  const known = stored;
  if (all) stored = new Map(all.map((summary) => [summary.id, summary]));
  for (const [id, summary] of known)
    if (summary.revision > (stored.get(id)?.revision ?? Infinity)) stored.set(id, summary);
  markChanged();
  return summaries.peek();
}

export async function retry(): Promise<void> {
  failure.value = null;
  await recover();
  await refresh();
}

export async function setDeleted(id: string, isDeleted: boolean): Promise<void> {
  const deletedAt = isDeleted ? Date.now() : undefined;
  await flush();
  for (const write of queue.values())
    if (write.summary.id === id) write.summary = { ...write.summary, deletedAt };
  await attempt(database.setDeleted(id, deletedAt));
  announce(null);
}

/** The room that this frees may be what a write was waiting for. */
export async function erase(ids: string[]): Promise<void> {
  for (const [writer, { summary }] of queue) {
    if (!ids.includes(summary.id) || !summary.deletedAt) continue;
    queue.delete(writer);
    atRisk.delete(writer);
    journal.clear(summary);
  }
  await attempt(database.erase(ids));
  announce(null);
  await flush();
}
