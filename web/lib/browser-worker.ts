import { help, type Helper, type StartHelper } from "./threads.js";
import { serve, type JobMessage } from "./worker-jobs.js";

/** A browser that limits its workers puts off a new one, with no error. */
const START_MS = 10_000;

/** They are used again, as Firefox may hang on starting a worker just after it has ended one that waits. */
const helpers: Worker[] = [];

/** A helper runs this very script. */
const startHelper: StartHelper = (helper) =>
  new Promise((resolve, reject) => {
    const worker = (helpers[helper.index] ??= new Worker(location.href, { type: "module" }));
    worker.onmessage = () => resolve();
    worker.onerror = reject;
    setTimeout(reject, START_MS);
    worker.postMessage(helper);
  });

const handle = serve((reply) => postMessage(reply), startHelper);
addEventListener("message", ({ data }: MessageEvent<JobMessage | Helper>) => {
  if ("job" in data) handle(data);
  else help(data, () => postMessage(null));
});
