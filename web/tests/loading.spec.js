import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { shuffle, unshuffle } from "../site/state/shuffle.ts";
import { expect, test } from "./user.js";

test("shuffling the Gomoku network loses nothing", () => {
  const bytes = readFileSync(new URL("../../train/weights/gomoku.qsn", import.meta.url));
  expect(bytes.equals(unshuffle(shuffle(bytes)))).toBe(true);
});

test("the first move needs at most 500 KB, compressed", async ({ user, context, page }) => {
  const urls = new Set();
  await page.route(/\.bin$/, () => {}); // the network never comes
  context.on("requestfinished", (request) => urls.add(request.url()));
  await user.visit();
  await user.play("h8");
  await user.sees("Move 2");
  let size = 0;
  for (const url of urls) size += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  expect([...urls].filter((url) => /\.wasm$|\.bin$|\.qsn$|worker/.test(url))).toHaveLength(2);
  expect(size).toBeLessThanOrEqual(500_000);
  console.log(`${size} bytes in ${urls.size} files, by gzip`);
});

test("other games do without the Gomoku network", async ({ user, context }) => {
  const urls = [];
  context.on("request", (request) => urls.push(request.url()));
  await user.withBriefAnalysis();
  await user.visit("view=score&rules=chinese&size=7&moves=D4 C3");
  await user.sees("Estimate: ");
  expect(urls.filter((url) => url.endsWith(".bin"))).toEqual([]);
});

test("the engine plays before its network comes, and says if it comes damaged", async ({
  user,
  page,
}) => {
  const asked = new Promise((resolve) => page.route(/\.bin$/, resolve));
  await user.visit();
  await user.play("h8");
  await user.sees("Move 2");
  const route = await asked;
  const whole = await (await route.fetch()).body();
  await route.fulfill({ body: whole.subarray(0, 1000) });
  await user.sees("its network did not load");
  await user.play("a1");
  await user.sees("Move 4");
});
