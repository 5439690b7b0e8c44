// The page's side of service-worker.ts: keeping files for use offline, installing, and updates.
import { signal } from "@preact/signals";

import { t } from "../i18n";
import type { Request, Stock } from "../service-worker";
import * as store from "../storage/store";
import { notify } from "./notices";

/** Only a secure origin has one, and not in every private window. */
const container = "serviceWorker" in navigator ? navigator.serviceWorker : undefined;

/** Null until a service worker has the page's own files. */
export const stock = signal<Stock | null>(null);
export const isFetching = signal(false);
/** What shows the browser's offer to install the page, where it has made one. */
export const install = signal<(() => void) | null>(null);

function ask(request: Request): void {
  void container?.ready.then(({ active }) => active?.postMessage(request));
}

export const keepOffline = (url: string) => ask({ keep: [new URL(url, location.href).href] });

export function keepAllOffline(): void {
  isFetching.value = true;
  ask({ keep: "all" });
}

function offerUpdate(run: () => void): void {
  const text = t("A new version of Quinstone is ready. Your games stay as they are.");
  notify({ subject: "update", text, actions: [{ label: t("Update"), run }] });
}

const reload = () => void store.flush().then(() => location.reload());

function watchForUpdate(
  workers: ServiceWorkerContainer,
  registration: ServiceWorkerRegistration,
): void {
  let [isAsked, hadOne] = [false, !!workers.controller];
  const check = () => {
    if (!registration.waiting || !workers.controller) return;
    offerUpdate(() => {
      isAsked = true;
      registration.waiting?.postMessage({ takeOver: true } satisfies Request);
    });
  };
  const watch = () => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", watch);
  watch();
  check();
  workers.addEventListener("controllerchange", () => {
    if (isAsked) reload();
    else if (hadOne) offerUpdate(reload); // another tab has asked for it
    hadOne = true;
  });
}

export function startOffline(): void {
  if (!container) return;
  container.onmessage = ({ data }: MessageEvent<Stock>) => {
    stock.value = data;
    isFetching.value = false;
  };
  container
    .register("./service-worker.js")
    .then((registration) => watchForUpdate(container, registration))
    .catch(() => undefined);
  addEventListener("beforeinstallprompt", (event) => {
    install.value = () => {
      install.value = null;
      void (event as Event & { prompt: () => Promise<unknown> }).prompt();
    };
  });
  addEventListener("appinstalled", keepAllOffline);
  ask({ keep: matchMedia("(display-mode: standalone)").matches ? "all" : [] });
}
