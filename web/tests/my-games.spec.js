// Many saved games: adding, naming and finding them, and what they played from a position.
import { expect, test } from "./user.js";

test.beforeEach(({ user }) => user.withoutEngine());

const game = (about, moves) =>
  `(;GM[4]SZ[15]RU[Renju]${about}${moves
    .split(" ")
    .map((move, place) => `;${"BW"[place % 2]}[${move}]`)
    .join("")})`;

// The second is the first turned, and the third reaches its position in another order.
const FILES = {
  "two.sgf":
    game("PB[Élan]RE[B+]", "hh hg ig gi jf") +
    game("PB[Kite]EV[Spring Cup]RE[W+]", "hh ih ii gg jj"),
  "one.sgf": game("PB[Wren]RE[B+]", "ig gi hh hg aa"),
  "broken.sgf": "not a record",
};

test("many files are saved once, and found by name, player or event", async ({ user, page }) => {
  await user.visit();
  await user.openFiles(FILES);
  await user.sees(/3 games added, under Open\. broken\.sgf cannot be opened/);
  await user.openFiles(FILES);
  await user.sees("0 games added, under Open; 3 here already.");

  await user.press("Open");
  await user.press("Name games…");
  await user.type("New name for Wren – ?, Renju, 5 moves", "The upset");
  await page.keyboard.press("Enter");
  await user.sees("The upset, Wren");
  await user.checkAccess();
  await user.press("Stop naming");
  for (const [query, player] of [
    ["elan", "Élan"],
    ["cup SPRING", "Kite"],
    ["upset", "Wren"],
  ]) {
    await user.type("Search by name, player, event or date", query);
    await expect(user.earlierGames).toContainText([player]);
    await expect(user.earlierGames).toHaveCount(1);
  }
  await user.press(user.earlierGames);
  expect(await user.savedSgf()).toContain("GN[The upset]");
});

test("a collection can be saved whole", async ({ user }) => {
  await user.visit();
  await user.openFile("two.sgf", FILES["two.sgf"]);
  await user.press("Save all");
  await user.sees("1 game added, under Open; 1 here already.");
});

test("a position shows what the saved games played there, in any orientation and order", async ({
  user,
  page,
}) => {
  await user.visit();
  await user.openFiles(FILES);
  await user.sees("3 games added");
  await user.visit("rules=renju&moves=h8 h9 i9 g7");
  await user.sees("D4 Kagetsu");
  await user.press("Look it up");
  await user.sees("3 of your other games have this position");
  await expect(page.locator(".explorer tbody tr")).toHaveText(["j10211", "a15110"]);
  await user.checkAccess();
  await user.press("Kite – ?, Renju, 5 moves");
  await user.hasStones("h8 i8 i7 g9");
});
