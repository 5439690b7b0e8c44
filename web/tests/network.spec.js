// The network for Go: the built-in one, which comes late, and a user's own.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";

import { BUILD, katagoNetwork, native, SOURCE, startOwnServer } from "./servers.js";
import { expect, test } from "./user.js";

test.beforeEach(({ user }) => user.withBriefAnalysis());

const GO_WEIGHTS = /\/go-.*\.qsn$/;
const LINK = "rules=chinese&size=7&moves=D4 C3";

function estimate(...flags) {
  const position = ["--rules", "chinese", "--size", "7", "--moves", "D4 C3"];
  return `Estimate: ${native(["score", ...position, ...flags])[0].result}`;
}

function saved(name, bytes) {
  const path = test.info().outputPath(name);
  writeFileSync(path, bytes);
  return path;
}

test("the built-in network comes when Go first needs it, or else is asked for again", async ({
  user,
  page,
}) => {
  const routes = [];
  await page.route(GO_WEIGHTS, (route) => routes.push(route));
  await user.visit(`view=play&${LINK}`);
  await user.play("E3");
  await user.sees("Move 3");
  expect(routes).toHaveLength(0);
  await user.choose("White player", "Engine");
  await user.sees("Loading the network…");
  await expect.poll(() => routes.length).toBe(1);
  await routes[0].fulfill({ status: 503 });
  await user.sees("its network did not load (status 503)");
  await user.sees("Move 4");
  await user.press("Undo");
  await user.press("Score");
  await user.sees(estimate("--weights", "none"));
  await page.unroute(GO_WEIGHTS);
  await user.press("Load it again");
  await user.sees(estimate());
  expect(routes).toHaveLength(1);
});

test.describe("by keyboard, on a narrow screen", () => {
  test.use({ input: "keyboard", viewport: { width: 360, height: 740 } });

  test("a KataGo network scores, and a bad file changes nothing", async ({ user, page }) => {
    const zipped = gzipSync(katagoNetwork());
    const good = saved(`${"long".repeat(12)}<b>.bin.gz`, zipped);
    const card = page.getByRole("region", { name: "Network for Go" });
    const picker = page.getByLabel("Choose a network");
    expect(estimate("--weights", good)).not.toBe(estimate());

    await user.visit(`view=score&${LINK}`);
    await user.sees(estimate());
    // The browser starts to report choosers a moment after it is asked to, and a key does not wait.
    const chooser = page.waitForEvent("filechooser");
    await user.press(picker);
    await (await chooser).setFiles(good);
    await expect(card).toContainText(/Network for Go: long.*<b>.bin.gz.*visits? a second/);
    await user.sees(estimate("--weights", good));

    for (const [path, cause] of [
      [saved("cut.bin.gz", zipped.subarray(0, -100)), "the weights are cut off"],
      [join(BUILD, "web/dist/gomoku.qsn"), "these weights are for five in a row"],
    ]) {
      await picker.setInputFiles(path);
      await expect(card.getByRole("alert")).toContainText(
        `${basename(path)} cannot be used: ${cause}`,
      );
    }
    await user.sees(estimate("--weights", good));
    await user.checkAccess();
    await user.reload();
    await expect(card).toContainText(/long.*<b>.bin.gz.*This browser remembers it/);
    await user.sees(estimate("--weights", good));
    await user.press("Use built-in");
    await expect(user.button("Use built-in")).toBeFocused();
    await user.sees(estimate());
    await user.reload();
    await user.sees(estimate());
  });
});

test("a review of Go gives each move's cost, and marks the stones that it decides", async ({
  user,
  page,
}) => {
  await user.changeRequests("sgf", { nodes: 300, timeMs: undefined });
  await user.visit("rules=chinese&size=5");
  await user.openText(readFileSync(join(SOURCE, "examples", "corner.sgf"), "utf8"));
  await user.press("Find mistakes");
  await user.press(page.locator(".mistake", { hasText: "can now" }).first());
  await user.sees(/This move seems to lose about [\d.]+ points. Better: /);
  await expect(page.getByTitle(/stones at \w+ can now/).first()).toBeVisible();
});

test("quinstone web --weights starts the page with a network", async ({ user, page }) => {
  const path = saved("a network #1.bin", katagoNetwork());
  const server = await startOwnServer("--weights", path);
  page.on("request", (request) => expect(request.url()).not.toMatch(GO_WEIGHTS));
  user.url = server.url;
  try {
    await user.visit(`view=score&${LINK}`);
    await user.sees("Network for Go: a network #1.bin");
    await user.sees(estimate("--weights", path));
    await user.press("Analyse");
    await page
      .locator(".lines button", { hasText: /%.*([BW]\+\d|0)/ })
      .first()
      .focus();
    await expect(page.getByTitle(/move 1 of the line/)).toHaveCount(1);
  } finally {
    server.stop();
  }
});
