// Runs the long jobs on a worker, one at a time, so that the caller's thread stays free.
import type { Hooks } from "./core.js";
import { QuinstoneError } from "./error.js";
import type { ReplyMessage, Jobs, JobMessage } from "./worker-jobs.js";
import { makeFlag, raiseFlag } from "./stop-flag.js";
import type { Threads } from "./threads.js";
import type { Weights } from "./weights.js";

export type Job = keyof Jobs;
export type RequestOf<J extends Job> = Parameters<Jobs[J]>[1];
export type ResultOf<J extends Job> = Awaited<ReturnType<Jobs[J]>>;
export type ProgressOf<J extends Job> = Parameters<Jobs[J]>[2] extends Hooks<infer P> ? P : never;

export interface JobOptions<Progress> {
  /** Ends the job at once. It still gives what it has found. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** If this says no when the job's turn comes, it fails without starting. */
  isWanted?: () => boolean;
  /** For this job, and for the later ones unless it fails. */
  weights?: Weights;
}

/** A worker, as a platform provides it. */
export interface WorkerHandle {
  send(message: JobMessage): void;
  /** An idle worker must not keep a program alive. */
  idle?(): void;
  end(): void;
}
export type StartWorker = (
  onReply: (reply: ReplyMessage) => void,
  onError: (cause: string) => void,
) => WorkerHandle;

export class WorkerClient {
  #handle?: WorkerHandle;
  #weights: Weights[] = [];
  #threads?: Threads;
  #needsRestart = true;
  #onReply?: (reply: ReplyMessage) => void;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly startWorker: StartWorker,
  ) {}

  run<J extends Job>(job: J, request: RequestOf<J>, options: JobOptions<ProgressOf<J>> = {}) {
    const result = this.#queue.then(() => this.#runNow(job, request, options));
    this.#queue = result.catch(() => undefined);
    return result as Promise<ResultOf<J>>;
  }

  /** Holds from the next job on. With none, the engine has one thread. */
  setThreads(threads?: Threads): void {
    this.#queue = this.#queue.then(() => {
      this.#threads = threads;
      this.#needsRestart = true;
    });
  }

  /** Starts the worker ahead of its first job. */
  start(): WorkerHandle {
    return (this.#handle ??= this.startWorker(
      (reply) => this.#onReply?.(reply),
      (cause) => this.end(`the engine's worker failed: ${cause}`),
    ));
  }

  /** Gives the worker's memory back. A job that is running fails. */
  end(error = "the job is no longer wanted"): void {
    this.#handle?.end();
    this.#handle = undefined;
    this.#needsRestart = true;
    this.#onReply?.({ error, needsRestart: true });
  }

  /** The weights that the worker must have for a job, if they are not those that it has. */
  #weightsWith(wanted?: Weights): Weights[] | undefined {
    const present = this.#weights.find(({ network }) => network === wanted?.network);
    if (!wanted || wanted.bytes === present?.bytes)
      return this.#needsRestart ? this.#weights : undefined;
    return [...this.#weights.filter((each) => each !== present), wanted];
  }

  async #runNow(job: Job, request: unknown, options: JobOptions<never>) {
    const { signal, onProgress, isWanted } = options;
    if (isWanted?.() === false) throw new QuinstoneError("the job is no longer wanted");
    const weights = this.#weightsWith(options.weights);
    const flag = makeFlag();
    const stop = () => raiseFlag(flag);
    signal?.addEventListener("abort", stop);
    if (signal?.aborted) stop();
    try {
      const reply = await new Promise<Exclude<ReplyMessage, { progress: unknown }>>((resolve) => {
        this.#onReply = (reply) =>
          "progress" in reply ? onProgress?.(reply.progress as never) : resolve(reply);
        this.start().send({
          module: this.module,
          weights,
          threads: this.#threads,
          job,
          request,
          reports: !!onProgress,
          flag,
        });
      });
      this.#needsRestart = "error" in reply && reply.needsRestart;
      if ("error" in reply) throw new QuinstoneError(reply.error);
      this.#weights = weights ?? this.#weights;
      return reply.result;
    } finally {
      signal?.removeEventListener("abort", stop);
      stop();
      this.#handle?.idle?.();
    }
  }
}
