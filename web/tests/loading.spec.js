import { gzipSync } from "node:zlib";

import { expect, test } from "./user.js";

test("the first move needs at most 500 KB, compressed", async ({ user, context }) => {
  const urls = new Set();
  context.on("request", (request) => urls.add(request.url()));
  await user.visit();
  await user.play("h8");
  await user.sees("Move 2");
  let size = 0;
  for (const url of urls) size += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  expect([...urls].filter((url) => /\.wasm$|\.qsn$|worker/.test(url))).toHaveLength(3);
  expect(size).toBeLessThanOrEqual(500_000);
  console.log(`${size} bytes in ${urls.size} files, by gzip`);
});

test("the engine plays before its network comes, and says if it comes damaged", async ({
  user,
  page,
}) => {
  const asked = new Promise((resolve) => page.route(/\.qsn$/, resolve));
  await user.visit();
  await user.play("h8");
  await user.sees("Move 2");
  const route = await asked;
  const whole = await (await route.fetch()).body();
  await route.fulfill({ body: whole.subarray(0, 1000) });
  await user.sees("the weights are cut off");
  await user.play("a1");
  await user.sees("Move 4");
});
