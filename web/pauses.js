// How long the page's own thread pauses while a user works, with the engine thinking.
// Usage: make develop && node web/pauses.js
import { chromium } from "@playwright/test";

import { launchOptions } from "./tests/playwright.config.js";
import { startOwnServer } from "./tests/servers.js";

const [STEPS, MAIN_LINE, MANY_GAMES] = [40, 200, 5000];

let seed = 1;
const random = (count) => (seed = (seed * 48_271) % 2_147_483_647) % count;

/** Black keeps to the left of the board and White to the right, so that every move is legal. */
function moveAt(number) {
  const place = number >> 1;
  const column = number % 2 ? 18 - (place % 8) : place % 8;
  return `;${"BW"[number % 2]}[${String.fromCharCode(97 + column, 97 + (place >> 3))}]`;
}

/** A main line, with commented variations of ten nodes at each move until it has so many. */
function recordOf(nodes) {
  const variationsAMove = Math.round((nodes - MAIN_LINE) / 10 / MAIN_LINE);
  let rest = "";
  for (let number = MAIN_LINE - 1; number >= 0; number--) {
    const variations = Array.from({ length: variationsAMove }, (_, which) => {
      const line = Array.from({ length: 10 }, (_, step) => moveAt(number + step + 2 + 2 * which));
      return `(${line.join("")}C[A variation.])`;
    });
    rest = `(${moveAt(number)}${rest})${variations.join("")}`;
  }
  return `(;GM[1]SZ[19]${rest})`;
}

function randomGame() {
  const points = new Set();
  while (points.size < 30) points.add(String.fromCharCode(97 + random(15), 97 + random(15)));
  return `(;GM[4]SZ[15]RU[Renju]${[...points].map((point, number) => `;${"BW"[number % 2]}[${point}]`).join("")})`;
}

const server = await startOwnServer();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
const press = (name) =>
  page.locator("header, .panel, dialog").getByRole("button", { name, exact: true }).last().click();

/** The longest time from one frame to the next. */
async function measure(title, work) {
  await page.evaluate(`window.longest = 0; window.last = performance.now();
    (function frame() {
      longest = Math.max(longest, -last + (last = performance.now()));
      window.next = requestAnimationFrame(frame);
    })()`);
  const startMs = performance.now();
  await work();
  const seconds = ((performance.now() - startMs) / 1000).toFixed(1);
  console.log(
    `${title}: longest pause ${Math.round(await page.evaluate("cancelAnimationFrame(next), longest"))} ms, in ${seconds} s`,
  );
}

async function open(...texts) {
  await press("Open");
  await page.locator("dialog [type=file]").setInputFiles(
    texts.map((text, place) => ({
      name: `${place}.sgf`,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    })),
  );
  await page.locator("dialog").waitFor({ state: "detached" });
}

async function repeat(key) {
  for (let step = 0; step < STEPS; step++) await page.keyboard.press(key, { delay: 50 });
}

await page.goto(`${server.url}#v=1&moves=h8+i9`);
await page.waitForTimeout(2000);
await measure("Analysing Gomoku", () => page.waitForTimeout(5000));
for (const nodes of [MAIN_LINE, 10_000]) {
  await open(recordOf(nodes));
  await page.waitForTimeout(1000);
  await measure(`Stepping through ${nodes} nodes of Go`, () => repeat("ArrowLeft"));
  await page.locator("textarea").focus();
  await measure(`Typing a comment in them`, () => repeat("a"));
}
await measure(`Adding ${MANY_GAMES} games`, async () => {
  await open(...[1, 2].map(() => Array.from({ length: MANY_GAMES / 2 }, randomGame).join("")));
  await page.locator(".notice", { hasText: "games added" }).waitFor({ timeout: 120_000 });
});
await page.keyboard.press("Home");
await measure("Indexing their positions", async () => {
  await press("Look it up");
  await page.locator(".explorer").waitFor({ timeout: 120_000 });
});
await browser.close();
server.stop();
