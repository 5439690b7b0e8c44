import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";

import { makeApi } from "./api.js";

export type * from "./types.js";
export { QuinstoneError } from "./error.js";

const read = async (name: string) => new Uint8Array(await readFile(new URL(name, import.meta.url)));

export const { inspect, analyze, score, life, review } = makeApi(
  (name) => read(`./${name}`),
  (onReply, onError) => {
    // The program's own flags, such as --eval, are not for the worker.
    const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
    worker.on("message", onReply).on("error", (error) => onError(error.message));
    return {
      send(message) {
        worker.ref();
        worker.postMessage(message);
      },
      idle: () => worker.unref(),
      end: () => void worker.terminate(),
    };
  },
);
