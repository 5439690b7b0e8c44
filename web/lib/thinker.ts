// Runs the long jobs on a worker, one at a time, so that the caller's thread stays free.
import type { Hooks } from "./core.js";
import { QuinstoneError } from "./error.js";
import type { Answer, Jobs, Order } from "./jobs.js";
import type { Weights } from "./search.js";
import { makeFlag, raiseFlag } from "./stop-flag.js";

export type Job = keyof Jobs;
export type RequestOf<J extends Job> = Parameters<Jobs[J]>[1];
export type ResultOf<J extends Job> = ReturnType<Jobs[J]>;
export type ProgressOf<J extends Job> = Parameters<Jobs[J]>[2] extends Hooks<infer P> ? P : never;

export interface Control<Progress> {
  /** Ends the job at once. It still gives what it has found. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** If this says no when the job's turn comes, it fails without starting. */
  isWanted?: () => boolean;
}

/** A worker, as a platform provides it. */
export interface Helper {
  send(order: Order): void;
  /** An idle worker must not keep a program alive. */
  rest?(): void;
}
export type StartHelper = (hear: (answer: Answer) => void, die: (why: string) => void) => Helper;

export class Thinker {
  #helper?: Helper;
  readonly #weights: Weights[] = [];
  #hear?: (answer: Answer) => void;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly startHelper: StartHelper,
  ) {}

  run<J extends Job>(job: J, request: RequestOf<J>, control: Control<ProgressOf<J>> = {}) {
    return this.#inTurn(() => this.#runNow(job, request, control)) as Promise<ResultOf<J>>;
  }

  /** Later jobs wait for the network, and use it. If it fails to come, nothing changes. */
  setWeights(load: () => Promise<Weights> | Weights): Promise<void> {
    return this.#inTurn(async () => {
      const weights = await load();
      await this.#runNow("setWeights", weights, {});
      this.#weights.push(weights);
    });
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** Starts the worker ahead of its first job. */
  wake(): Helper {
    return (this.#helper ??= this.startHelper(
      (answer) => this.#hear?.(answer),
      (why) => {
        this.#helper = undefined;
        this.#hear?.({ fault: `the engine's worker failed: ${why}` });
      },
    ));
  }

  async #runNow(job: Job, request: unknown, { signal, onProgress, isWanted }: Control<never>) {
    if (isWanted?.() === false) throw new QuinstoneError("the job is no longer wanted");
    const flag = makeFlag();
    const stop = () => raiseFlag(flag);
    signal?.addEventListener("abort", stop);
    if (signal?.aborted) stop();
    try {
      return await new Promise((resolve, reject) => {
        this.#hear = (answer) => {
          if ("progress" in answer) onProgress?.(answer.progress as never);
          else if ("result" in answer) resolve(answer.result);
          else reject(new QuinstoneError(answer.fault));
        };
        this.wake().send({
          module: this.module,
          weights: this.#weights,
          job,
          request,
          reports: !!onProgress,
          flag,
        });
      });
    } finally {
      signal?.removeEventListener("abort", stop);
      stop();
      this.#helper?.rest?.();
    }
  }
}
