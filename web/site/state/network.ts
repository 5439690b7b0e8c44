// The network for Go: the built-in one, which is fetched when a job first needs it, or a file that
// the user has chosen. Every job of the page starts here, so that it gets the right one.
import { computed, effect, signal } from "@preact/signals";
import converterUrl from "converter.wasm?url";
import goUrl from "go.qsn?url";

import { fetchModule } from "../../lib/browser-platform";
import { isGo } from "../../lib/enums";
import { setUp } from "../../lib/position";
import type { Request } from "../../lib/search";
import { checkGame, type Weights } from "../../lib/weights";
import type { Job, JobOptions, ProgressOf, RequestOf, ResultOf } from "../../lib/worker-client";
import { t } from "../i18n";
import { causeOf } from "../labels";
import { forgetNetwork, recallNetwork, rememberNetwork } from "../storage/networks";
import { core, freshWorker, worker } from "./engine";
import { position } from "./game";
import { dismiss, notify } from "./notices";
import { keepOffline } from "./offline";

const STALL_MS = 20_000;
/** A network is timed on a small board, which is quick. Its time grows with the area. */
const [TIMED_SIZE, TIMED_MS] = [9, 200];

export interface GoNetwork {
  /** Of the user's file. The built-in network has none. */
  name?: string;
  isRemembered?: boolean;
  /** How long a visit takes here, for each point of the board. */
  msPerPoint: number;
  /** Never fails: without its network, the engine goes on by playouts. */
  weights: () => Promise<Weights>;
}

/** The share of a file that has come, or null if that is not known. */
type Progress = (done: number | null) => void;

async function download(url: string, onProgress: Progress, signal?: AbortSignal): Promise<Blob> {
  const control = new AbortController();
  signal?.addEventListener("abort", () => control.abort());
  const watch = () => setTimeout(() => control.abort(new Error(t("it stopped coming"))), STALL_MS);
  let timer = watch();
  try {
    const response = await fetch(url, { signal: control.signal });
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const size = Number(response.headers.get("Content-Length"));
    const [reader, chunks] = [response.body.getReader(), [] as BlobPart[]];
    for (let next, count = 0; !(next = await reader.read()).done;) {
      clearTimeout(timer);
      timer = watch();
      chunks.push(next.value);
      onProgress(size ? Math.min((count += next.value.length) / size, 1) : null);
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(timer);
  }
}

export type BuiltInState = { loaded: number | null } | "failed" | null;
export const builtInState = signal<BuiltInState>(null);

async function loadBuiltIn(): Promise<Weights> {
  const show = (loaded: number | null) => (builtInState.value = { loaded });
  show(null);
  try {
    const bytes = new Uint8Array(await (await download(goUrl, show)).arrayBuffer());
    const weights: Weights = { network: "go", bytes };
    await worker.run("nothing", null, { weights });
    builtInState.value = null;
    keepOffline(goUrl);
    return weights;
  } catch (error) {
    builtInState.value = "failed";
    const text = t(
      "The engine plays and scores Go less well, as its network did not load ({cause}).",
      { cause: causeOf(error) },
    );
    notify({
      subject: "weights",
      text,
      actions: [{ label: t("Try again|to load"), run: retryBuiltIn }],
    });
    return { network: "go" };
  }
}

function builtInNetwork(): GoNetwork {
  let loading: Promise<Weights> | undefined;
  return { msPerPoint: 0, weights: () => (loading ??= loadBuiltIn()) };
}

let builtIn = builtInNetwork();

/** The jobs that use it start again when it changes. */
export const goNetwork = signal(builtIn);

export function retryBuiltIn(): void {
  dismiss("weights");
  const wasInUse = goNetwork.value === builtIn;
  builtIn = builtInNetwork();
  if (wasInUse) goNetwork.value = builtIn;
  void builtIn.weights();
}

/** A file on its way to being the network. Until it is ready, the one before it stays in use. */
export interface Opening {
  name: string;
  stage: "fetching" | "reading" | "converting";
  done: number | null;
  cancel: () => void;
}
export const opening = signal<Opening | null>(null);
export const refusal = signal("");

/** On a worker of its own, so that a search can go on, and so that its memory is given back. */
async function prepare(file: Blob, onProgress: Progress, signal: AbortSignal) {
  const converter = await fetchModule(converterUrl);
  signal.throwIfAborted();
  const helper = freshWorker();
  signal.addEventListener("abort", () => helper.end());
  try {
    const weights = await helper.run("convert", { converter, file }, { onProgress });
    checkGame(weights, "go");
    const trial = {
      position: setUp(core, { rules: "chinese", size: TIMED_SIZE }),
      forMs: TIMED_MS,
    };
    const { leastMs } = await helper.run("timeEvaluation", trial, { weights });
    return { msPerPoint: leastMs / TIMED_SIZE ** 2, weights: () => Promise.resolve(weights) };
  } finally {
    helper.end();
  }
}

/** A file is remembered in place of the last, unless it is that very one. An address is not. */
export async function chooseNetwork(
  name: string,
  source: Blob | string,
  isRecalled = false,
): Promise<void> {
  opening.value?.cancel();
  refusal.value = "";
  const control = new AbortController();
  const { signal } = control;
  const cancel = () => {
    control.abort();
    opening.value = null;
  };
  const show = (stage: Opening["stage"], done: number | null) => {
    if (!signal.aborted) opening.value = { name, stage, done, cancel };
  };
  try {
    show(source instanceof Blob ? "reading" : "fetching", null);
    const onRead: Progress = (done) =>
      done === 1 ? show("converting", null) : show("reading", done);
    const file =
      source instanceof Blob
        ? source
        : await download(source, (done) => show("fetching", done), signal);
    const prepared = await prepare(file, onRead, signal);
    signal.throwIfAborted();
    const isRemembered =
      isRecalled ||
      (source instanceof Blob && (await rememberNetwork(name, await prepared.weights())));
    if (!signal.aborted) goNetwork.value = { name, isRemembered, ...prepared };
  } catch (error) {
    if (!signal.aborted)
      refusal.value = t("{name} cannot be used: {cause}.", { name, cause: causeOf(error) });
  }
  if (!signal.aborted) opening.value = null;
}

export function chooseBuiltIn(): void {
  opening.value?.cancel();
  refusal.value = "";
  goNetwork.value = builtIn;
  void forgetNetwork();
}

export const isNetworkName = (name: string) => /\.(qsn|bin|(qsn|bin|txt)\.gz)$/i.test(name);

let first: Promise<void> | undefined;

/** The page's address may name a network on its own server, as `quinstone web --weights` has it. */
async function loadFirst(): Promise<void> {
  const path = new URLSearchParams(location.search).get("weights")?.split("/");
  const recalled = path ? undefined : await recallNetwork();
  if (goNetwork.peek().name || opening.peek()) return;
  if (recalled) await chooseNetwork(recalled.name, recalled.file, true);
  if (path)
    await chooseNetwork(
      path.at(-1) ?? "",
      `./${path.filter(Boolean).map(encodeURIComponent).join("/")}`,
    );
}

export function loadChosenNetworkWhenNeeded(): void {
  effect(() => {
    if (isGo(position.value.rules)) first ??= loadFirst();
  });
}

/** A review has no position in its request, and is of the game that is shown. */
export function usesGoNetwork(job: Job, request: unknown): boolean {
  const { position: searched = position.peek(), player = "engine" } = request as Partial<Request>;
  return isGo(searched.rules) && player === "engine" && !job.startsWith("trace");
}

/** A job waits for its network, so that its answer does not depend on how fast that came. */
export async function runJob<J extends Job>(
  job: J,
  request: RequestOf<J>,
  options: JobOptions<ProgressOf<J>>,
): Promise<ResultOf<J>> {
  if (!usesGoNetwork(job, request)) return worker.run(job, request, options);
  await (first ??= loadFirst());
  return worker.run(job, request, { ...options, weights: await goNetwork.peek().weights() });
}

export const isWaitingForNetwork = computed(() => {
  const isLoading = builtInState.value !== null && builtInState.value !== "failed";
  return isLoading && !goNetwork.value.name && isGo(position.value.rules);
});

/** How long a visit takes on the present board. It is 0 unless the network is the user's. */
export const visitMs = computed(() => {
  const { rules, width, height } = position.value;
  return isGo(rules) ? goNetwork.value.msPerPoint * width * height : 0;
});

/** A time, or a longer one if the network is too slow to make so many visits in it. */
export const timeFor = (ms: number, visits: number) =>
  Math.max(ms, Math.ceil(visits * visitMs.value));
