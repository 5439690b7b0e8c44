import { join } from "node:path";

import { BUILD, startPlainServer } from "./servers.js";
import { expect, test } from "./user.js";

const PEOPLE = { "White player": "Person" };

test("Renju's forbidden points and Caro's blocked fives decide a game", async ({ user, page }) => {
  await user.visit("view=play&rules=renju&moves=h8 a1 i8 a3 j9 a5 j10 a7");
  await expect(user.point("j8")).toHaveAttribute("title", "forbidden: double three");
  await user.sees("Forbidden to Black: j8 (double three)");
  await user.pick("j8");
  await expect(page.getByRole("alert")).toContainText("j8: forbidden to Black (double three)");
  await expect(user.point("j8")).toHaveAccessibleName("j8, empty");

  const stones = "black=a1 b1 c1 e1 f1&to-move=black";
  await user.visit(`view=play&rules=renju&size=6x1&${stones}`);
  await user.sees("White wins: Black has only forbidden points");
  await user.press("Learn");
  await user.sees("there is nothing to search");

  const moves = "moves=b8 a8 c8 g8 d8 a1 e8 a3 f8";
  await user.visit(`view=play&${moves}`);
  await user.sees("Black wins");
  await user.visit(`view=play&rules=caro&${moves}`);
  await user.sees("White to move");
});

test("m,n,k takes its board and k, and refuses a k that cannot fit", async ({ user, page }) => {
  await user.visit();
  await user.startGame("m,n,k", { Width: "4", Height: "3", "In a row": "6", ...PEOPLE });
  await expect(page.getByRole("alert")).toContainText("large enough for its game");
  await user.choose("In a row", "2");
  await user.press("Start");
  await expect(user.stones("empty")).toHaveCount(12);
  await user.play("a1 d3 b2");
  await user.sees("Black wins");
  await page.reload();
  await user.sees("2 in a row");
  await user.sees("Black wins");
});

test("every player answers, in a row game and in Go", async ({ user }) => {
  await user.visit();
  await user.choose("Time", "0.2 s a move");
  for (const [game, first] of [
    ["Renju", "e5"],
    ["Go", "E5"],
  ]) {
    await user.startGame(game, { Width: "9" });
    for (const player of ["Random", "Greedy", "Minimax", "Alpha-beta", "MCTS", "Engine"]) {
      await user.choose("White player", player);
      await user.play(first);
      await user.sees("Move 2: White");
      await user.press("Undo");
    }
  }
});

test("the perfect player wins by its proof, with no search", async ({ user }) => {
  await user.withoutEngine();
  await user.visit();
  await user.startGame("Gomoku", { "Black player": "Perfect", ...PEOPLE });
  await user.sees("Move 1: Black played h8");
  const hasWon = () => user.page.getByText("Black wins").isVisible();
  for (let row = 1; row < 16 && !(await hasWon()); row += 2) {
    await user.play(`a${row}`);
    await user.sees(`Move ${row + 2}: Black`);
  }
  expect(await hasWon()).toBe(true);
});

test("Go has handicap, captures, ko, passes, a count and resignation", async ({ user, page }) => {
  await user.visit();
  await user.startGame("Go", { Width: "9", Handicap: "2", ...PEOPLE });
  await expect(user.point("C3")).toHaveAccessibleName("C3, black");
  await expect(user.point("G7")).toHaveAccessibleName("G7, black");
  await user.sees("komi 0.5");
  await user.play("B2 B1 C1 A2 A1");
  await expect(user.point("B1")).toHaveAccessibleName("B1, empty");
  await user.sees("prisoners: Black has 0, White has 1");
  await user.pick("B1");
  await expect(page.getByRole("alert")).toContainText("B1: the move retakes a ko at once");
  await user.press("Pass");
  await user.press("Pass");
  await user.sees("Result: W+1.5"); // komi and a prisoner, as open ground is nobody's
  await user.press("Undo");
  await user.press("Resign");
  await page.reload();
  await user.sees("Black wins: White resigned");
  await user.press("Share");
  expect(`${await user.download("Download SGF")}`).toContain("RE[B+R]");
});

test("swap2 hands out the colours, and undo takes a choice back", async ({ user, page }) => {
  const black = page.getByRole("combobox", { name: "Black player" });
  await user.visit();
  await user.startGame("Gomoku", { "Opening rule": "Swap2" });
  await user.play("h8 a1 h9"); // far better for Black, which the engine must therefore take
  await user.sees("Your move, as White");
  await user.sees("The second player took Black");
  await expect(black).toHaveValue("Engine");
  await user.press("Undo");
  await user.sees("The first player places a black stone");

  await user.startGame("Gomoku", {
    "Opening rule": "Swap2",
    "First player": "Engine",
    "Second player": "Person",
  });
  await user.sees("The second player chooses");
  await expect(user.stones("empty")).toHaveCount(222);
  await user.press("Place two more");
  await user.play("o1");
  await page.reload();
  await user.play("o15");
  await user.sees(/Your move, as (White|Black)/);
  const isBlack = (await black.inputValue()) === "Person";
  await user.sees(`The first player took ${isBlack ? "White" : "Black"}`);
  await expect(user.stones("white")).toHaveCount(isBlack ? 3 : 2);
});

test("the arrow keys move about the board, and stop at its edge", async ({ user, page }) => {
  await user.visit();
  await user.tabTo(user.point("h8"));
  for (const key of ["ArrowUp", "End", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(user.point("n9")).toBeFocused();
  await page.keyboard.press("Space");
  await expect(user.point("n9")).toHaveAccessibleName("n9, black");
});

// The search would take a minute, which is longer than any step of a test may wait.
async function stopsAndHurries(user) {
  await user.visit("view=play&rules=chinese");
  await user.choose("White player", "MCTS");
  await user.choose("Time", "60 s a move");
  await user.play("D4");
  await user.sees("MCTS is thinking");
  await user.page.waitForTimeout(500); // for the search to be under way
  await user.press("Stop");
  await user.sees("Stopped: White to move");
  await user.press("Continue");
  await user.press("Move now");
  await user.sees("Your move, as Black");
}

test("Stop and Move now end a long search, by shared memory", async ({ user, page }) => {
  await stopsAndHurries(user);
  expect(await page.evaluate("crossOriginIsolated")).toBe(true);
});

test("Stop and Move now also work from a folder of a plain server", async ({ user, page }) => {
  const server = await startPlainServer(join(BUILD, "web", "site"));
  user.url = server.url;
  await stopsAndHurries(user).finally(server.stop);
  expect(await page.evaluate("crossOriginIsolated")).toBe(false);
});
