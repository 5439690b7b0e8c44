// The core's speed in Chromium against the native command's, by processor time, taking turns.
// Usage: make develop && node web/bench.js [--network [FILE]]
// With --network it times only an evaluation of the Go network: the built-in one, or a file's.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";

import { chromium } from "@playwright/test";

import { launchOptions } from "./tests/playwright.config.js";
import { BUILD, native, PROGRAM, startPlainServer } from "./tests/servers.js";

const ROUNDS = 7;
const GO_LEAVES = 5000;
const EVALUATING_MS = 1000;

const { values, positionals } = parseArgs({
  options: { network: { type: "boolean" } },
  allowPositionals: true,
});

// Both builds get the file as .qsn, so that it is converted only once.
const folder = mkdtempSync(join(tmpdir(), "quinstone-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
const goWeights = join(folder, "go.qsn");
execFileSync(PROGRAM, ["convert", positionals[0] ?? join(BUILD, "web/dist/go.qsn"), goWeights]);

const WORK = {
  bench: { command: "bench", script: "bench(core, {})" },
  "Go 9x9": {
    command: `analyze --game go --size 9 --lines 1 --nodes ${GO_LEAVES}`,
    script: `search(core, { position, nodes: ${GO_LEAVES}, clearsEngine: true }, {})`,
  },
};

/** The command gives its time by the clock, so that is scaled by its share of the processor. */
function runNative(command) {
  const script = `TIMEFORMAT='%R %U %S'; time "$0" ${command} --json`;
  const { stdout, stderr } = spawnSync("bash", ["-c", script, PROGRAM], { encoding: "utf8" });
  const [real, user, system] = stderr.split(" ").map(Number);
  const found = JSON.parse(stdout);
  return { ...found, ms: (found.time_ms * (user + system)) / real };
}

const server = await startPlainServer(join(BUILD, "web", "dist"));
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.route(server.url, (route) =>
  route.fulfill({ contentType: "text/html", body: "<input type=file>" }),
);
await page.goto(server.url);
await page.locator("input").setInputFiles(goWeights);
await page.evaluate(`(async () => {
  for (const name of ["core", "search", "position", "weights", "browser-platform"])
    Object.assign(window, await import("./" + name + ".js"));
  window.core = new Core(await fetchModule("quinstone.wasm"));
  core.call("engine_start");
  setWeights(core, { network: "gomoku", bytes: await fetchBytes("gomoku.qsn") });
  const [file] = document.querySelector("input").files;
  setWeights(core, { network: "go", bytes: new Uint8Array(await file.arrayBuffer()) });
  window.position = setUp(core, { rules: "chinese", size: 9 });
})()`);
const tools = await page.context().newCDPSession(page);
await tools.send("Performance.enable");

async function threadMs() {
  const { metrics } = await tools.send("Performance.getMetrics");
  return 1000 * metrics.find(({ name }) => name === "ThreadTime").value;
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

function printRatios(name, ratios) {
  const [middle, least, most] = [median(ratios), Math.min(...ratios), Math.max(...ratios)];
  console.log(
    `${name}: ${middle.toFixed(2)}x native speed (${least.toFixed(2)} to ${most.toFixed(2)})`,
  );
}

async function compareSearches() {
  for (const [name, { command, script }] of Object.entries(WORK)) {
    const ratios = [];
    for (let round = 0; round < ROUNDS; round++) {
      const expected = runNative(command);
      const startMs = await threadMs();
      const found = await page.evaluate(script);
      ratios.push(expected.ms / ((await threadMs()) - startMs));
      if (found.nodes !== expected.nodes || found.signature !== expected.signature)
        throw new Error(`${name}: the two builds did not do the same work`);
      if (round === 0 && found.signature) console.log(`signature ${found.signature} in both`);
    }
    printRatios(name, ratios);
  }
}

/** Of the empty 19x19 board. The first run only lets the browser optimise the code. */
async function compareEvaluations() {
  const script = `timeEvaluation(core, { position: setUp(core, { rules: "chinese" }), forMs: ${EVALUATING_MS} })`;
  await page.evaluate(script);
  const [nativeMs, wasmMs] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    nativeMs.push(native(["bench", "--network", "--weights", goWeights])[0].evaluation_ms);
    const startMs = await threadMs();
    const { count } = await page.evaluate(script);
    wasmMs.push(((await threadMs()) - startMs) / count);
  }
  const [here, there] = [wasmMs, nativeMs].map((times) => median(times).toPrecision(3));
  console.log(`An evaluation on 19x19 takes ${here} ms in WebAssembly, and ${there} ms natively.`);
  printRatios(
    "Go network",
    nativeMs.map((ms, round) => ms / wasmMs[round]),
  );
}

if (!values.network && !positionals.length) await compareSearches();
await compareEvaluations();
await browser.close();
server.stop();
