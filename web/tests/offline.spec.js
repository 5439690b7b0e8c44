// The site on a plain server, under a folder: offline, updated, and with threads.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { BUILD, startPlainServer } from "./servers.js";
import { expect, test } from "./user.js";

test.use({ serviceWorkers: "allow" });

async function host(user) {
  const folder = test.info().outputPath("site");
  cpSync(join(BUILD, "web/site"), folder, { recursive: true });
  const server = await startPlainServer(folder);
  user.url = server.url;
  const change = (name, from, to) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(from, to));
  return { stop: server.stop, change };
}

test("everything works with the server gone, also after an update, which loses nothing", async ({
  user,
  page,
}) => {
  await user.withBriefAnalysis();
  const site = await host(user);
  await user.visit("moves=h8 i9");
  await user.type("Comment", "before the update");
  await user.press("Language and settings");
  await user.sees("MB are still missing");
  await user.checkAccess();
  await user.press("Keep everything offline");
  await user.sees("Everything works offline.");
  const tools = await page.context().newCDPSession(page);
  expect((await tools.send("Page.getAppManifest")).errors).toEqual([]);

  site.change("index.html", "<body>", '<body class="newer">');
  site.change("service-worker.js", /version: "\w+"/, 'version: "newer"');
  await user.reload();
  await user.sees("A new version of Quinstone is ready");
  await expect(page.locator(".newer")).toHaveCount(0);
  site.stop();
  await user.press("Update");
  await expect(page.locator(".newer")).toHaveCount(1);
  await expect(user.comment).toHaveValue("before the update");
  expect(await page.evaluate("caches.keys()")).toHaveLength(1);

  await user.press("First move");
  await user.press("Walk the proof that Black wins");
  await user.sees("Try any move for White");
  await user.visit("view=score&rules=chinese&size=7&moves=D4 C3");
  await user.sees("Estimate: ");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goto(`${user.url}?lang=ko`);
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
});

test.describe("on four processors", () => {
  test.use({ processors: 4 });

  test("the engine has one thread at first, and three once the page is kept", async ({
    user,
    page,
  }) => {
    const site = await host(user);
    await user.visit("moves=h8 i9");
    await user.sees(/depth \d+ · [\d,]+ nodes/);
    await expect(page.locator("div.lines")).not.toContainText("threads");
    await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
    await user.reload();
    await user.sees("3 threads");
    await user.visit("moves=h8 a1 i8 a15 h9 o1");
    await user.sees(/Win (in|within) \d+.*3 threads/);
    await user.visit("rules=chinese&size=9");
    await user.sees("visits · 3 threads");

    await user.press("Language and settings");
    await user.choose("Threads", "1");
    await user.press("Close");
    await user.sees(/visits(?! ·)/);
    await user.press("Learn");
    await user.sees("Step 0 of");
    site.stop();
  });
});
