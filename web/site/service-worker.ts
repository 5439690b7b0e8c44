// Keeps one version of the site for use offline. A new version fills a cache of its own, and takes
// over only when the user asks or every tab has closed. The games are no part of any cache.

/** The build fills this in. Each file under assets/ has a hash in its name. */
declare const SITE: { version: string; sizes: Record<string, number> };

export type Request = { keep: string[] | "all" } | { takeOver: true };

/** The answer to each request to keep files. */
export interface Stock {
  missingBytes: number;
}

interface Events {
  install: { waitUntil(done: Promise<unknown>): void };
  activate: Events["install"];
  message: Events["install"] & { data: Request; source: { postMessage(stock: Stock): void } };
  fetch: { request: globalThis.Request; respondWith(response: Promise<Response>): void };
}

// TypeScript's own types for a service worker cannot stand beside those for a page.
const scope = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => void,
  ): void;
};

/** One server may hold several copies of the site. */
const PREFIX = `quinstone ${scope.registration.scope} `;
const CACHE = PREFIX + SITE.version;
const SIZES = new Map(
  Object.entries(SITE.sizes).map(([path, size]) => [new URL(path, location.href).href, size]),
);
const FILES = [...SIZES.keys()];

/** The network for Go and the proof of Gomoku wait until they are first used, or asked for. */
const lazyKindOf = (url: string) => /\.(qsn|qsp)$/.exec(url)?.[0];

async function keep(urls: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const url of urls) {
    if (await cache.match(url)) continue;
    const isHashed = url.startsWith(`${scope.registration.scope}assets/`);
    const response =
      (isHashed && (await caches.match(url))) ||
      (await fetch(url, { cache: isHashed ? "default" : "reload" }));
    if (!response.ok) throw new Error(`${url}: status ${response.status}`);
    await cache.put(url, response);
  }
}

const otherVersions = async () =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
const urlsIn = async (name: string) =>
  (await (await caches.open(name)).keys()).map(({ url }) => url);

/** Whatever could be used offline before an update can be used after it. */
async function fill(): Promise<void> {
  const hadKinds = (await Promise.all((await otherVersions()).map(urlsIn))).flat().map(lazyKindOf);
  await keep(FILES.filter((url) => !lazyKindOf(url) || hadKinds.includes(lazyKindOf(url))));
}

async function stockAfterKeeping(urls: string[]): Promise<Stock> {
  await keep(urls).catch(() => undefined); // the answer tells what is still missing
  const kept = await urlsIn(CACHE);
  return {
    missingBytes: [...SIZES].reduce((sum, [url, size]) => sum + (kept.includes(url) ? 0 : size), 0),
  };
}

/** With these two headers the engine may have threads, whatever the server sends. */
async function answer(url: string): Promise<Response> {
  const response = (await caches.match(url, { cacheName: CACHE })) ?? (await fetch(url));
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, headers });
}

scope.addEventListener("install", (event) => event.waitUntil(fill()));

scope.addEventListener("activate", (event) => {
  const dropped = otherVersions().then((names) =>
    Promise.all(names.map((name) => caches.delete(name))),
  );
  event.waitUntil(dropped.then(() => scope.clients.claim()));
});

scope.addEventListener("message", (event) => {
  const { data, source } = event;
  if ("takeOver" in data) event.waitUntil(scope.skipWaiting());
  else {
    const urls = FILES.filter((url) => data.keep === "all" || data.keep.includes(url));
    event.waitUntil(stockAfterKeeping(urls).then((stock) => source.postMessage(stock)));
  }
});

scope.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (SIZES.has(url)) event.respondWith(answer(url));
});
