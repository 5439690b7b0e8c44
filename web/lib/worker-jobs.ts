// The jobs that the worker can run, and its side of worker-client.ts.
import { Core, type Hooks } from "./core.js";
import { count } from "./count.js";
import { messageOf, QuinstoneError } from "./error.js";
import { life } from "./life.js";
import { prove } from "./proof.js";
import { review, reviewMove } from "./review.js";
import { bench, search, swap2 } from "./search.js";
import { watchFlag, type StopFlag } from "./stop-flag.js";
import { tracePlayouts, traceTree } from "./trace.js";
import { convert, setWeights, timeEvaluation, type Weights } from "./weights.js";

const jobs = {
  search,
  swap2,
  count,
  life,
  prove,
  review,
  reviewMove,
  traceTree,
  tracePlayouts,
  bench,
  convert,
  timeEvaluation,
  /** For the sake of the weights that come with it. */
  nothing: (_core: Core, request: null) => request,
};

export type Jobs = typeof jobs;

export interface JobMessage {
  module: WebAssembly.Module;
  /** Start a new instance, with these. Nothing else gives the memory of a network back. */
  weights?: Weights[];
  job: keyof Jobs;
  request: unknown;
  reports: boolean;
  flag: StopFlag;
}

/** After an error that `needsRestart`, the next message must have weights. */
export type ReplyMessage =
  { progress: unknown } | { result: unknown } | { error: string; needsRestart: boolean };

function startEngine(module: WebAssembly.Module, weights: Weights[]): Core {
  const core = new Core(module);
  core.call("engine_start");
  for (const each of weights) setWeights(core, each);
  return core;
}

export function serve(reply: (reply: ReplyMessage) => void): (message: JobMessage) => void {
  let core: Core;
  const run = async ({ module, weights, job, request, reports, flag }: JobMessage) => {
    try {
      if (weights) core = startEngine(module, weights);
      const hooks: Hooks<unknown> = {
        isStopped: watchFlag(flag),
        onProgress: reports ? (progress) => reply({ progress }) : undefined,
      };
      reply({ result: await jobs[job](core, request as never, hooks) });
    } catch (error) {
      // After a trap, nothing in the instance can be trusted.
      const isTrap = !(error instanceof QuinstoneError);
      reply({ error: messageOf(error), needsRestart: isTrap || !!weights });
    }
  };
  return (message) => void run(message);
}
