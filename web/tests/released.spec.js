// What the first release stored and shared.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { SOURCE } from "./servers.js";
import { expect, test } from "./user.js";

test.beforeEach(({ user }) => user.withBriefAnalysis());

const fixture = (name) => readFileSync(join(SOURCE, "tests/released/browser", name), "utf8");
const ENTRY = fixture("entry.json");
const GAMES = JSON.parse(fixture("shown.json")).reverse();
const TITLES = GAMES.map(({ title }) => title);

const entryIn = (page) => page.evaluate("localStorage.getItem('quinstone')");

async function leave(user, entry) {
  await user.page.goto(`${user.url}icon.svg`);
  await user.page.evaluate((text) => globalThis.localStorage.setItem("quinstone", text), entry);
}

async function shows(user, { details, stones }) {
  await user.hasStones(stones.replace(/, \w+;?/g, ""));
  for (const stone of stones.split("; ")) await expect(user.button(stone)).toHaveCount(1);
  await user.sees(details);
}

test("an entry opens whole, and once, in two tabs that start together", async ({ user, page }) => {
  await leave(user, ENTRY);
  const [other] = await Promise.all([user.newTab(), user.visit()]);
  await shows(other, GAMES[0]);
  await other.page.close();
  expect(await entryIn(page)).toBe(null);
  await user.reload();
  await shows(user, GAMES[0]);
  await user.sees("Your move, as Black");
  await expect(page.getByRole("combobox", { name: "White level" })).toHaveValue("Level 7");
  await user.press("Open");
  await expect(user.earlierGames).toHaveText(TITLES.slice(1));
  await user.press("Close");

  const { game, earlier } = JSON.parse(ENTRY);
  expect(await user.savedSgf()).toBe(game.sgf.replaceAll("\n", ""));
  const said = ["to move", "White to move", "Result: B+6.5", "Black resigned", "second player"];
  for (const [place, saved] of earlier.entries()) {
    await user.press("Open");
    await user.press(saved.title);
    await shows(user, GAMES[place + 1]);
    await user.sees(said[place]);
    if (!saved.dead && !saved.hasResigned)
      expect(await user.savedSgf()).toBe(saved.sgf.replaceAll("\n", ""));
  }
});

test("an entry keeps its corrections, and gains no handicap", async ({ user, page }) => {
  await leave(user, fixture("corrected.json"));
  await user.visit();
  await user.sees("Result: B+17.5");
  await user.press("Open");
  await user.press("Go, 1 move");
  await expect(page.locator(".game-heading")).toContainText(
    "Go9×9 · Chinese rules · komi 7.5 · prisoners",
  );
});

test("its links open, and are made again", async ({ user }) => {
  await user.withoutEngine();
  for (const game of GAMES) {
    const link = game.link.replace("#v=1&", "");
    await user.visit(link);
    await shows(user, game);
    expect(await user.sharedLink()).toBe(link);
  }
});

test("an entry stays, and opens, while it cannot be stored", async ({ user, page }) => {
  await leave(user, ENTRY);
  await page.addInitScript(`IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "QuotaExceededError") }`);
  await user.visit();
  await shows(user, GAMES[0]);
  await expect(page.getByRole("alert")).toContainText("no room");
  await user.press("Open");
  await expect(user.earlierGames).toHaveText(TITLES.slice(1));
  expect(await entryIn(page)).toBe(ENTRY);
});

test("a damaged entry gives the games that it can, and is left to download", async ({
  user,
  page,
}) => {
  const damaged = {
    "not valid JSON": ENTRY.slice(0, 90),
    "a newer Quinstone": ENTRY.replace('"version":1', '"version":2'),
    "missing or damaged": ENTRY.replace('"level":7', '"level":"x"'),
    "25x25": ENTRY.replace("SZ[15]", "SZ[40]"),
  };
  for (const [cause, entry] of Object.entries(damaged)) {
    await leave(user, entry);
    await user.visit();
    await expect(page.getByRole("alert")).toContainText(cause);
    expect(`${await user.download("Download it")}`).toBe(entry);
    expect(await entryIn(page)).toBe(entry);
  }
  await user.press("Delete it");
  await expect.poll(() => entryIn(page)).toBe(null);
  await user.press("Open");
  await expect(user.earlierGames).toHaveText(TITLES.slice(1));
  await user.press(page.getByText("Deleted games"));
  await user.press("Saved work that cannot be read");
  expect(`${await user.download("Download it")}`).toBe(damaged["25x25"]);

  // The released page's records, and the one that cannot be read, are exported as they are.
  await user.press("Open");
  const all = await user.download("Export all games");
  await user.press("Close");
  await user.openFile("all.sgf", all);
  await user.sees(`0 games added, under Open; ${TITLES.length} here already.`);
});
