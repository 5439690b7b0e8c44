import wasmUrl from "quinstone.wasm?url";

import { fetchModule, startWebWorker } from "../../lib/browser-platform";
import { Core } from "../../lib/core";
import { messageOf } from "../../lib/error";
import { WorkerClient } from "../../lib/worker-client";
import { t } from "../i18n";

const module = await fetchModule(wasmUrl).catch((error: unknown) => {
  const text = t(
    "Quinstone could not load its engine ({cause}). It needs a browser that has WebAssembly with SIMD.",
    { cause: messageOf(error) },
  );
  document.getElementById("loading")?.replaceChildren(text);
  throw error;
});

/** For the rules, and for records that are not kept. */
export const core = new Core(module);
export const freshWorker = () => new WorkerClient(module, startWebWorker);
export const worker = freshWorker();

/** Each game has an instance to itself, so that a file which fails to open cannot harm it. */
export const freshCore = () => new Core(module);
