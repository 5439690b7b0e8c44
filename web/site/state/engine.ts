import goUrl from "go.qsn?url";
import gomokuUrl from "gomoku.qsn?url";
import wasmUrl from "quinstone.wasm?url";

import { fetchBytes, fetchModule, startWebWorker } from "../../lib/browser-platform";
import { Core } from "../../lib/core";
import { messageOf } from "../../lib/error";
import { Thinker } from "../../lib/thinker";
import { notify } from "./notices";

const module = await fetchModule(wasmUrl).catch((error: unknown) => {
  const need = "It needs a browser that has WebAssembly with SIMD.";
  const text = `Quinstone could not load its engine (${messageOf(error)}). ${need}`;
  document.getElementById("loading")?.replaceChildren(text);
  throw error;
});

/** For rules and passing work. */
export const core = new Core(module);
export const thinker = new Thinker(module, startWebWorker);

/** Each game has an instance to itself, so that a file which fails to open cannot harm it. */
export const freshCore = () => new Core(module);

const warnOfLoss = (what: string) => (error: unknown) =>
  notify({
    subject: "weights",
    text: `The engine ${what} less well, as its network did not load (${messageOf(error)}).`,
  });

/** Nothing waits for this: until it is done, the engine plays by its tables. */
export function loadGomokuWeights(): void {
  fetchBytes(gomokuUrl)
    .then((bytes) => thinker.setWeights(() => ({ network: "gomoku", bytes })))
    .catch(warnOfLoss("plays five in a row"));
}

const GO_PATIENCE_MS = 20_000;
let hasAskedForGo = false;

/** Jobs wait for these, so that a count does not depend on how fast they came. */
export function loadGoWeights(): void {
  if (hasAskedForGo) return;
  hasAskedForGo = true;
  const fetched = () => fetchBytes(goUrl, AbortSignal.timeout(GO_PATIENCE_MS));
  thinker
    .setWeights(async () => ({ network: "go", bytes: await fetched() }))
    .catch((error: unknown) => {
      hasAskedForGo = false;
      warnOfLoss("judges Go")(error);
    });
}
