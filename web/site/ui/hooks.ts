import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import type { Job, ProgressOf, RequestOf, ResultOf } from "../../lib/worker-client";
import { goNetwork, runJob, usesGoNetwork } from "../state/network";
import { notifyError } from "../state/notices";

/** State that belongs to one subject, such as a position, and starts afresh with the next. */
export function useStateFor<T>(initial: T, subject: unknown): [T, (value: T) => void] {
  const [kept, keep] = useState({ value: initial, subject });
  return [kept.subject === subject ? kept.value : initial, (value) => keep({ value, subject })];
}

export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  // An ordinary effect waits for the next paint, and would miss a key that came before it.
  useLayoutEffect(() => {
    const call = (event: WindowEventMap[Type]) => latest.current(event);
    addEventListener(type, call);
    return () => removeEventListener(type, call);
  }, [type]);
}

export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.closest("input, select, textarea, dialog") !== null;
}

/** Numbers that change faster than this cannot be read, and drawing them would slow a phone. */
const PROGRESS_MS = 200;

/** Passes on the latest of the values that came in each stretch of time. */
function throttled<T>(use: (value: T) => void) {
  let latest: T;
  let timer: number | undefined;
  const call = (value: T) => {
    latest = value;
    timer ??= window.setTimeout(() => {
      timer = undefined;
      use(latest);
    }, PROGRESS_MS);
  };
  return { call, cancel: () => clearTimeout(timer) };
}

export interface Running<J extends Job> {
  /** The latest progress, or the result. */
  found: ProgressOf<J> | ResultOf<J> | null;
  isRunning: boolean;
  /** Ends the job, which still gives its result. */
  stop: () => void;
}

/**
 * Runs a job on the worker for as long as the request is the same object. Null runs nothing.
 * A job that uses the network for Go starts again when another is chosen.
 * A job whose request has been replaced is stopped, and never heard from again.
 */
export function useJob<J extends Job>(
  job: J,
  request: RequestOf<J> | null,
  onResult?: (result: ResultOf<J>) => void,
): Running<J> {
  const network = request && usesGoNetwork(job, request) ? goNetwork.value : null;
  const run = useMemo(() => ({}), [job, request, network]);
  const [state, setState] = useStateFor<Omit<Running<J>, "stop">>(
    { found: null, isRunning: request !== null },
    run,
  );
  const latest = useRef({ run, onResult, stop: new AbortController() });
  latest.current = { ...latest.current, run, onResult };

  useEffect(() => {
    if (!request) return undefined;
    const stop = (latest.current.stop = new AbortController());
    let isMounted = true;
    const isWanted = () => isMounted && latest.current.run === run;
    const { call: onProgress, cancel } = throttled((found: ProgressOf<J>) => {
      if (isWanted()) setState({ found, isRunning: true });
    });
    runJob(job, request, { signal: stop.signal, onProgress, isWanted })
      .finally(cancel)
      .then(
        (found) => {
          if (!isWanted()) return;
          setState({ found, isRunning: false });
          latest.current.onResult?.(found);
        },
        (error: unknown) => {
          if (!isWanted()) return;
          setState({ found: null, isRunning: false });
          notifyError(error);
        },
      );
    return () => {
      isMounted = false;
      stop.abort();
    };
  }, [run]);

  return { ...state, stop: () => latest.current.stop.abort() };
}
