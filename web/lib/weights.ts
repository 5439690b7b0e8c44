// The networks: giving one to an instance, and converting a user's file.
import { Core, type Hooks } from "./core.js";
import { messageOf, QuinstoneError } from "./error.js";
import type { Position } from "./position.js";

export type Network = "gomoku" | "go";

export interface Weights {
  network: Network;
  /** Of a .qsn file. Without them the core evaluates by tables and playouts. */
  bytes?: Uint8Array;
}

/** An instance keeps the bytes for as long as it lives, so each network is set only once. */
export function setWeights(core: Core, { network, bytes }: Weights): void {
  if (bytes) core.call("set_weights", { weights: bytes, areForGo: network === "go" });
}

/** The least time of some evaluations of a position, which take `forMs` in all. The first is slow,
 * as it touches the memory, so there are at least two. */
export function timeEvaluation(
  core: Core,
  { position, forMs }: { position: Position; forMs: number },
) {
  const endMs = performance.now() + forMs;
  let [leastMs, count] = [Infinity, 0];
  do {
    const startMs = performance.now();
    core.call("evaluate", { snapshot: position.snapshot });
    leastMs = Math.min(leastMs, performance.now() - startMs);
    count++;
  } while (count < 2 || performance.now() < endMs);
  return { leastMs, count };
}

/** A browser unzips a whole chunk at once, and a gzip bomb's grows a thousandfold. */
const CHUNK_BYTES = 128 << 10;

export interface Conversion {
  /** converter.wasm */
  converter: WebAssembly.Module;
  file: Blob | Uint8Array;
}

function streamOf(file: Blob, onProgress?: (done: number) => void) {
  let [offset, percent] = [0, 0];
  return new ReadableStream<Uint8Array<ArrayBuffer>>({
    async pull(stream) {
      if (offset >= file.size) {
        stream.close();
        return;
      }
      const chunk = await file.slice(offset, (offset += CHUNK_BYTES)).arrayBuffer();
      stream.enqueue(new Uint8Array(chunk));
      const reached = Math.min(Math.floor((100 * offset) / file.size), 100);
      if (reached > percent) onProgress?.((percent = reached) / 100);
    },
  });
}

/** Each platform words a gzip error in its own way, and none has a code for a file that is cut. */
function explain(error: unknown): never {
  const isUnreadable = error instanceof DOMException;
  const what = isUnreadable ? "the file cannot be read" : "the weights are cut off or damaged";
  throw new QuinstoneError(`${what} (${messageOf(error).replace(/\.$/, "")})`);
}

/** Where a page may have shared memory, a large network then passes between threads uncopied. */
function shared(bytes: Uint8Array): Uint8Array {
  if (typeof SharedArrayBuffer !== "function") return bytes;
  const copy = new Uint8Array(new SharedArrayBuffer(bytes.length));
  copy.set(bytes);
  return copy;
}

/** Takes a .qsn file or a KataGo network, gzipped or not. Progress is the share that is read. */
export async function convert(_: Core, { converter, file }: Conversion, hooks: Hooks<number>) {
  const blob = file instanceof Blob ? file : new Blob([file as Uint8Array<ArrayBuffer>]);
  const start = new Uint8Array(await blob.slice(0, 2).arrayBuffer().catch(explain));
  const stored = streamOf(blob, hooks.onProgress);
  const isGzip = start[0] === 0x1f && start[1] === 0x8b;
  const chunks = (
    isGzip ? stored.pipeThrough(new DecompressionStream("gzip")) : stored
  ).getReader();
  const core = new Core(converter);
  for (let next; !(next = await chunks.read().catch(explain)).done;)
    core.call("append", { chunk: next.value, storedSize: blob.size });
  const { isForGo, bytes } = core.call("convert") as { isForGo: boolean; bytes: Uint8Array };
  return { network: isForGo ? "go" : "gomoku", bytes: shared(bytes) } satisfies Weights;
}

export function checkGame({ network }: Weights, wanted: Network): void {
  const games = wanted === "go" ? "five in a row, not Go" : "Go, not five in a row";
  if (network !== wanted) throw new QuinstoneError(`these weights are for ${games}`);
}
