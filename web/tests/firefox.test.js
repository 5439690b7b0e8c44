// One pass through the page in Firefox, which Playwright cannot drive, by WebDriver BiDi.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { BUILD, SOURCE, startPlainServer } from "./servers.js";

const TIMEOUT_MS = 60_000;

const executablePath = [process.env.FIREFOX ?? "firefox-esr", "firefox"]
  .flatMap((name) => ["", ...process.env.PATH.split(delimiter)].map((folder) => join(folder, name)))
  .find(existsSync);
assert(executablePath, "This test needs Firefox on PATH, or its path in FIREFOX.");

const server = await startPlainServer(join(BUILD, "web", "site"));
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
});
after(() => browser.close().finally(server.stop));
const page = await browser.newPage();
page.setDefaultTimeout(TIMEOUT_MS);
await page.setViewport({ width: 1280, height: 1000 });
await page.evaluateOnNewDocument(
  `Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 })`,
);
const faults = [];
page.on("pageerror", (error) => faults.push(error.message));

/** Puppeteer's own ways of waiting hold handles to objects, which go stale in Firefox at a reload. */
async function until(condition) {
  for (const endMs = Date.now() + TIMEOUT_MS; Date.now() < endMs; await setTimeout(50))
    if (await page.evaluate(`!!(${condition})`).catch(() => false)) return;
  assert.fail(
    `never ${condition}, in: ${await page.evaluate("document.querySelector('.panel')?.textContent")}`,
  );
}

const element = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
const sees = (text) => until(`document.body.textContent.includes(${JSON.stringify(text)})`);
const press = (name) =>
  until(`[...document.querySelectorAll("button:not([aria-disabled=true])")]
    .filter(({ textContent }) => textContent === "${name}").slice(-1).map((button) => button.click()).length`);

async function pick(name) {
  const point = element(`[role=grid] [aria-label^="${name}, "]`);
  await until(point);
  const { x, y } = await page.evaluate(`${point}.getBoundingClientRect().toJSON()`);
  await page.mouse.click(x + 10, y + 10);
}

const drop = (name) =>
  page.evaluate(`{
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([${JSON.stringify(readFileSync(join(SOURCE, name), "utf8"))}], "${name}"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }`);
/** Puppeteer's may return too soon, when the new page moves to another process. */
async function reload() {
  await page.evaluate("window.isOld = true; void setTimeout(() => location.reload())");
  await until(`!window.isOld && ${element("[role=grid]")}`);
}

const follow = (link) => page.evaluate(`location.hash = ${JSON.stringify(`v=1&${link}`)}`);

test("the engine plays, and a game with its edits outlasts a reload", async () => {
  await page.goto(server.url);
  await pick("h8");
  await sees("Move 2: White played");
  await press("Analyse");
  await sees(" nodes");
  await press("Stop"); // without shared memory, on a first visit
  await sees("Start");
  await press("Triangle");
  await pick("a1");
  await page.evaluate(`${element("textarea")}.focus()`);
  await page.keyboard.type("kept");
  await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  await reload();
  await until(element('[aria-label^="a1, "][title=Triangle]'));
  assert.equal(await page.evaluate(`${element("textarea")}.value`), "kept");
});

test("offline, it has threads, reads life and death, scores, proves and teaches", async () => {
  await press("Language and settings");
  await press("Keep everything offline");
  await sees("Everything works offline.");
  server.stop();
  await reload();
  await press("Start");
  await sees("2 threads");
  await press("Language and settings");
  for (const count of [3, 2, 3, 2, 3, 2]) {
    await page.evaluate(`{ const select = document.querySelectorAll("dialog select")[1];
      select.selectedIndex = ${count - 1}; select.dispatchEvent(new Event("change")); }`);
    await sees(`${count} threads`);
  }
  await press("Close");

  await drop("examples/problem.sgf");
  await press("Solve as a problem");
  await sees("Black to kill");
  await pick("A1");
  await sees("That fails.");
  await follow("view=score&rules=chinese&size=5&black=C1+C2+C3+C4+C5&moves=A3+pass+pass&dead=A3");
  await sees("Result: B+17.5");
  await follow("moves=h8+a1+i8+a15+h9+o1");
  await press("Prove who wins");
  await sees("Try any move for White");
  await follow("lesson=typed&step=99");
  await sees("Done, after 11 nodes.");
  await page.evaluate(`void setTimeout(() => (location.search = "lang=zh"))`);
  await until(element("html[lang=zh-Hans] header"));
  assert.deepEqual(faults, []);
});
