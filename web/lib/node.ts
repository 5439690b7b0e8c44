import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";

import { makeApi } from "./api.js";

export type * from "./types.js";
export { QuinstoneError } from "./error.js";

export const { inspect, analyze, score, review } = makeApi(
  async () => {
    const bytes = await readFile(new URL("./quinstone.wasm", import.meta.url));
    return WebAssembly.compile(new Uint8Array(bytes));
  },
  (hear, die) => {
    // The program's own flags, such as --eval, are not for the worker.
    const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
    worker.on("message", hear).on("error", (error) => die(error.message));
    return {
      send(order) {
        worker.ref();
        worker.postMessage(order);
      },
      rest: () => worker.unref(),
    };
  },
);
