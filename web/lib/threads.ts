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

/** Resolves once the helper runs. */
export type StartHelper = (helper: Helper) => Promise<void>;

/** The helpers must run before the first search, as a busy worker can start no other. */
export async function threadedCore({ module, count }: Threads, start: StartHelper): Promise<Core> {
  const memory = new WebAssembly.Memory(MEMORY);
  const core = new Core(module, memory);
  const add = () => core.call("helper_add") as Pick<Helper, "index" | "stackTop">;
  try {
    await Promise.all(Array.from({ length: count - 1 }, () => start({ module, memory, ...add() })));
    return core;
  } catch (error) {
    dismissHelpers(core);
    throw error;
  }
}

/** Their workers are then free to help another instance. */
export function dismissHelpers(core?: Core): void {
  core?.call("helpers_dismiss");
}

/** Returns once the helper is dismissed. */
export function help({ module, memory, index, stackTop }: Helper, onReady: () => void): void {
  const core = new Core(module, memory);
  core.moveStack(stackTop);
  onReady();
  for (let served = 0; ; served++) {
    try {
      if ((core.call("helper_serve", { index, served }) as { isDismissed: boolean }).isDismissed)
        return;
    } catch (error) {
      // After a trap it must go on, or every later search would wait for it.
      reportError(error);
      core.moveStack(stackTop);
    }
    core.call("helper_finish");
  }
}
