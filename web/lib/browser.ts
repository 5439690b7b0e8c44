import { makeApi } from "./api.js";
import { fetchBytes, fetchModule, startWebWorker } from "./browser-platform.js";

export type * from "./types.js";
export { QuinstoneError } from "./error.js";

export const { inspect, analyze, score, review } = makeApi(
  () => fetchModule(new URL("./quinstone.wasm", import.meta.url)),
  // Bundlers look for whole names.
  (network) =>
    fetchBytes(
      network === "go"
        ? new URL("./go.qsn", import.meta.url)
        : new URL("./gomoku.qsn", import.meta.url),
    ),
  startWebWorker,
);
