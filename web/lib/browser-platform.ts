import { QuinstoneError } from "./error.js";
import type { ReplyMessage } from "./worker-jobs.js";
import type { StartWorker } from "./worker-client.js";

export async function fetchBytes(url: URL | string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok) throw new QuinstoneError(`${response.url}: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Streaming would need the server to know WebAssembly's media type, and not all do. */
export async function fetchModule(url: URL | string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await fetchBytes(url));
}

export const startWebWorker: StartWorker = (onReply, onError) => {
  // Bundlers look for exactly this form.
  const worker = new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = (event: MessageEvent<ReplyMessage>) => onReply(event.data);
  worker.onerror = (event) => onError(event.message || "its script did not load");
  return { send: (message) => worker.postMessage(message), end: () => worker.terminate() };
};
