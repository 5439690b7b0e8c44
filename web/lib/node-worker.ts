import { parentPort } from "node:worker_threads";

import { serve } from "./jobs.js";

parentPort?.on(
  "message",
  serve((answer) => parentPort?.postMessage(answer)),
);
