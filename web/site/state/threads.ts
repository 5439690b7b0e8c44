// How many threads the engine has. More than one needs shared memory, and a module of its own.
import { effect, signal } from "@preact/signals";
import threadedUrl from "threaded.wasm?url";

import { fetchModule } from "../../lib/browser-platform";
import { worker } from "./engine";
import { readPreference, writePreference } from "./preferences";

/** One processor is left to draw the page, and more than four would drain a phone. */
const USUAL_THREADS = Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), 4);

export const maxThreads = crossOriginIsolated ? Math.min(navigator.hardwareConcurrency, 16) : 1;
export const threads = signal(
  Math.min(Number(readPreference("threads")) || USUAL_THREADS, maxThreads),
);

/** What the next job gets. */
export const threadsInUse = signal(1);

export function chooseThreads(count: number): void {
  writePreference("threads", `${(threads.value = count)}`);
}

/** Nothing waits for the module: until it comes, or if it fails to, there is one thread. */
export function startThreads(): void {
  let loading: Promise<WebAssembly.Module | null> | undefined;
  effect(() => {
    const count = threads.value;
    if (count > 1) loading ??= fetchModule(threadedUrl).catch(() => null);
    void loading?.then((module) => {
      worker.setThreads(module && count > 1 ? { module, count } : undefined);
      threadsInUse.value = module ? count : 1;
    });
  });
}
