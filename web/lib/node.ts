import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";

import { makeApi } from "./api.js";

export type * from "./types.js";
export { QuinstoneError } from "./error.js";

const read = async (name: string) => new Uint8Array(await readFile(new URL(name, import.meta.url)));

export const { inspect, analyze, score, review } = makeApi(
  async () => WebAssembly.compile(await read("./quinstone.wasm")),
  (network) => read(`./${network}.qsn`),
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
