import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { BUILD } from "./servers.js";

// The headless shell is Chromium without its windows, and a quarter cheaper to run.
function findChromium() {
  const preferred = process.env.CHROMIUM ?? "chromium-headless-shell";
  const names = [preferred, "chromium", "chromium-browser", "google-chrome"];
  const folders = ["", ...process.env.PATH.split(delimiter)];
  const path = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!path) throw new Error("The browser tests need Chromium on PATH, or its path in CHROMIUM.");
  return path;
}

// Each window would load two pages for its address bar, which costs as much as a short test. The
// flag replaces Playwright's own, so the others are those of its list that a test could notice.
const UNWANTED = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "BoundaryEventDispatchTracksNodeRemoval",
  "DestroyProfileOnBrowserClose",
  "MediaRouter",
  "OptimizationHints",
  "PaintHolding",
  "RenderDocument",
  "Translate",
];

export const launchOptions = {
  executablePath: findChromium(),
  args: [`--disable-features=${UNWANTED.join()}`],
};

const desktop = { viewport: { width: 1280, height: 800 } };
const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
const [TOUR, TOUCH] = ["tour.spec.js", "touch.spec.js"];

export default {
  outputDir: join(BUILD, "web", "test-results"),
  reporter: "list",
  workers: 2,
  fullyParallel: true,
  // These only end a test that hangs.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  // A service worker would hide requests from the tests, so only those of it allow one.
  use: { launchOptions, actionTimeout: 45_000, serviceWorkers: "block" },
  projects: [
    {
      name: "desktop, mouse",
      use: { ...desktop, input: "mouse" },
      testMatch: "*.spec.js",
      testIgnore: [TOUR, TOUCH],
    },
    { name: "desktop, keyboard", use: { ...desktop, input: "keyboard" }, testMatch: TOUR },
    {
      name: "phone, touch",
      use: { ...phone, input: "touch", colorScheme: "dark" },
      testMatch: [TOUR, TOUCH],
    },
  ],
};
