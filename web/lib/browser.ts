import { makeApi } from "./api.js";
import { fetchBytes, startWebWorker } from "./browser-platform.js";

export type * from "./types.js";
export { QuinstoneError } from "./error.js";

// Bundlers look for whole names.
const URLS = {
  "quinstone.wasm": new URL("./quinstone.wasm", import.meta.url),
  "converter.wasm": new URL("./converter.wasm", import.meta.url),
  "go.qsn": new URL("./go.qsn", import.meta.url),
  "gomoku.qsn": new URL("./gomoku.qsn", import.meta.url),
};

export const { inspect, analyze, score, life, review } = makeApi(
  (name) => fetchBytes(URLS[name]),
  startWebWorker,
);
