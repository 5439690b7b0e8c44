// The network for Go that the user has chosen, converted. It has a database of its own, so that
// trouble with so large a file never touches the games. Each function fails quietly.
import { openDB, type IDBPDatabase } from "idb";

import type { Weights } from "../../lib/weights";

const [STORE, KEY] = ["networks", "go"];
const TIMEOUT_MS = 8000;

async function attempt<T>(request: (database: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
  try {
    const database = await openDB("quinstone-networks", 1, {
      upgrade: (made) => made.createObjectStore(STORE),
    });
    return await request(database).finally(() => database.close());
  } catch {
    return undefined;
  }
}

export const forgetNetwork = () => attempt((database) => database.delete(STORE, KEY));

/** Every job in Go waits for this, and a database that is blocked neither fails nor answers. */
export const recallNetwork = () =>
  Promise.race([
    attempt(
      (database) => database.get(STORE, KEY) as Promise<{ name: string; file: Blob } | undefined>,
    ),
    new Promise<undefined>((giveUp) => setTimeout(giveUp, TIMEOUT_MS)),
  ]);

/** Gives whether it is stored. */
export async function rememberNetwork(name: string, { bytes }: Weights): Promise<boolean> {
  await forgetNetwork();
  const file = new Blob(bytes && [bytes.slice()]); // a blob takes no shared memory
  return !!(await attempt((database) => database.put(STORE, { name, file }, KEY)));
}
