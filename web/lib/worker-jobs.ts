// The jobs that the worker can run, and its side of worker-client.ts.
import { Core, type Hooks } from "./core.js";
import { count } from "./count.js";
import { messageOf, QuinstoneError } from "./error.js";
import { evaluate } from "./evaluation.js";
import { life } from "./life.js";
import { advise } from "./opening.js";
import { prove } from "./proof.js";
import { findPuzzles } from "./puzzles.js";
import { review, reviewMove } from "./review.js";
import { bench, search } from "./search.js";
import { watchFlag, type StopFlag } from "./stop-flag.js";
import { dismissHelpers, threadedCore, type StartHelper, type Threads } from "./threads.js";
import { tracePlayouts, traceTree } from "./trace.js";
import { convert, setWeights, timeEvaluation, type Weights } from "./weights.js";

const jobs = {
  search,
  advise,
  evaluate,
  findPuzzles,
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
  /** For a new instance. */
  threads?: Threads;
  job: keyof Jobs;
  request: unknown;
  reports: boolean;
  flag: StopFlag;
}

/** After an error that `needsRestart`, the next message must have weights. */
export type ReplyMessage =
  { progress: unknown } | { result: unknown } | { error: string; needsRestart: boolean };

export function serve(reply: (reply: ReplyMessage) => void, startHelper?: StartHelper) {
  let core: Core;
  let threaded: Core | undefined;

  const newCore = async ({ module, threads }: JobMessage) => {
    dismissHelpers(threaded);
    // A phone may refuse so much shared memory, and one thread needs none.
    threaded =
      threads && startHelper && (await threadedCore(threads, startHelper).catch(() => undefined));
    return threaded ?? new Core(module);
  };

  const run = async (message: JobMessage) => {
    const { weights, job, request, reports, flag } = message;
    try {
      if (weights) {
        core = await newCore(message);
        core.call("engine_start");
        for (const each of weights) setWeights(core, each);
      }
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
  return (message: JobMessage) => void run(message);
}
