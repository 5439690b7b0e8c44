const SLICE_MS = 15;

/** For long work on the page's own thread: gives a function to await after each small part. */
export function timeSlices(onPause?: () => void): () => Promise<void> {
  let startMs = performance.now();
  return async () => {
    if (performance.now() - startMs < SLICE_MS) return;
    onPause?.();
    // A timer would wait a second in a tab that is hidden.
    await new Promise((resume) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resume;
      port2.postMessage(null);
    });
    startMs = performance.now();
  };
}
