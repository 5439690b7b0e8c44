// An engine with several threads. bridge/threads.c is the other half.
import { Core } from "./core.js";

/** As threaded.wasm is linked, in pages of 64 KiB. */
const MEMORY = { initial: 256, maximum: 32_768, shared: true };

export interface Threads {
  /** threaded.wasm */
  module: WebAssembly.Module;
  count: number;
}

export interface Helper {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  index: number;
  stackTop: number;
}

/** Resolves once the helper runs. The signal ends it. */
export type StartHelper = (helper: Helper, signal: AbortSignal) => Promise<void>;

/** The helpers must run before the first search, as a busy worker can start no other. */
export async function threadedCore(
  { module, count }: Threads,
  start: StartHelper,
  signal: AbortSignal,
) {
  const memory = new WebAssembly.Memory(MEMORY);
  const core = new Core(module, memory);
  const add = () => core.call("helper_add") as Pick<Helper, "index" | "stackTop">;
  await Promise.all(
    Array.from({ length: count - 1 }, () => start({ module, memory, ...add() }, signal)),
  );
  return core;
}

export function help({ module, memory, index, stackTop }: Helper, onReady: () => void): never {
  const core = new Core(module, memory);
  core.moveStack(stackTop);
  onReady();
  for (let served = 0; ; served++) {
    try {
      core.call("helper_serve", { index, served });
    } finally {
      core.call("helper_finish"); // even after a trap, or the search would wait for ever
    }
  }
}
