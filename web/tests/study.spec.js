// Proofs, puzzles, and life and death.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { native, SOURCE } from "./servers.js";
import { expect, test } from "./user.js";

test.beforeEach(({ user }) => user.withBriefAnalysis());

const example = (name) => readFileSync(join(SOURCE, "examples", name), "utf8");

/** Plays the defender's side until the game ends: the first listed defence, or else any empty point. */
async function defend(user, page) {
  const status = page.locator(".status");
  for (;;) {
    await expect(status).toContainText(/Try any move|Black wins\s*$/);
    if (!(await status.textContent()).includes("Try any move")) return;
    const count = await user.stones("black").count();
    await page.locator(".chips button").or(user.stones("empty").first()).last().click();
    await expect(user.stones("black")).toHaveCount(count + 1);
  }
}

test("a proof answers any defence, leaves the game alone, and passes the verifier", async ({
  user,
  page,
}) => {
  await user.visit("moves=h8 a1 i8 a15 h9 o1");
  await user.press("Prove who wins");
  await user.sees("A separate checker has been through");
  await user.checkAccess();
  const path = test.info().outputPath("proof.qsp");
  writeFileSync(path, await user.download("Download the proof"));
  expect(native(["verify", path])[0].valid).toBe(true);
  await defend(user, page);
  await user.press("Back to the game");
  await user.hasStones("h8 a1 i8 a15 h9 o1");
});

test("the proof of the empty board can be walked, and a line of it kept", async ({ user }) => {
  await user.visit("view=analyse");
  await user.press("Walk the proof that Black wins");
  await user.hasStones("h8");
  await user.sees("Try any move for White");
  await user.play("o15");
  await expect(user.stones("black")).toHaveCount(2);
  await user.press("Keep this line");
  expect(await user.savedSgf()).toMatch(/;B\[hh\];W\[oa\];B\[\w\w\]\)/);
});

test("a draw has no proof", async ({ user }) => {
  await user.visit("size=3&k=3");
  await user.press("Prove who wins");
  await user.sees("No proof was found");
});

test("a saved game gives the command's puzzle, which only its solution solves", async ({
  user,
}) => {
  const [{ moves, solution }] = native([
    "puzzles",
    join(SOURCE, "examples/season.rif"),
    "--count",
    "1",
  ]);
  await user.visit(`rules=renju&moves=${moves.join(" ")}`);
  await user.visit("size=15");
  await user.press("Puzzles from my games");
  await user.sees(`at move ${moves.length + 1}.`);
  await user.hasStones(moves.join(" "));
  await user.play("a1");
  await user.sees("No: that move does not win by threats.");
  await user.press("Take back");
  await user.play(solution[0]);
  await user.hasStones([...moves, ...solution.slice(0, 2)].join(" "));
  await user.sees("Right so far");
  await user.checkAccess();
  await user.press("Next puzzle");
  await user.sees("No further puzzle was found");
});

test("a group's fate is read on a pick, and its problem resists", async ({ user, page }) => {
  await user.visit();
  await user.openFile("problem.sgf", example("problem.sgf"));
  await user.press("Fate");
  await user.pick("A3");
  await user.sees(/Proof White's group at \w+ is unsettled/);
  await expect(user.point("C1")).toHaveAttribute("title", "move 1 of the line, black");
  await user.press(page.getByRole("button", { name: /With White first: The group lives in seki/ }));
  await expect(user.point("C1")).toHaveAttribute("title", "move 1 of the line, white");
  await user.checkAccess();

  await user.press("Try it yourself");
  await user.sees("Black to kill");
  await user.play("A1");
  await user.sees("That fails. The group lives.");
  await expect(user.point("C1")).toHaveAccessibleName("C1, white");
  await user.press("Take back");
  await user.play("C1");
  await user.sees("Right so far");
  await user.play("A1");
  await user.hasStones("A4 B4 C4 D4 D3 E3 F3 F2 F1 B1 A3 B3 C3 C2 D2 E2 E1 C1 B2 A1 A2");
  await user.press("Show the answer");
  await user.sees("The answer is D1");
  await user.press("Hide the answer");
  await user.play("D1");
  await user.sees("Solved. The group dies.");
  await user.press("Start again");
  await user.press("Let White start");
  await user.sees("White to make a seki");
});

test("an open group's fate is only an estimate", async ({ user }) => {
  await user.changeRequests("tried", { nodes: 2000 });
  await user.visit("rules=chinese&size=9&moves=E5 C3");
  await user.press("Fate");
  await user.pick("C3");
  await user.sees(/Estimate White's group at C3 seems/);
  await expect(user.point("C3")).toHaveAttribute("title", /fate is an estimate/);
});

test("the page's English for a review is the core's", async ({ user, page }) => {
  await page.addInitScript(`Worker = class extends Worker { constructor(...all) { super(...all);
    this.addEventListener("message", ({ data }) => data.result?.mistakes && (window.review = data.result)); } }`);
  await user.changeRequests("sgf", { nodes: 60_000, timeMs: undefined });
  for (const name of ["blunder.sgf", "corner.sgf"]) {
    await user.visit();
    await user.openFile(name, example(name));
    await user.press("Find mistakes");
    await expect(
      page.getByRole("list", { name: "Mistakes" }).getByRole("listitem").first(),
    ).toBeVisible();
    const { summary, mistakes, moves, players = {} } = await page.evaluate("review");
    const ofMistakes = mistakes.flatMap((number) => [
      moves[number].text.slice(1),
      ...(moves[number].fateChanges ?? []).map(({ text }) => text),
    ]);
    for (const text of [summary, ...ofMistakes, ...Object.values(players).map((each) => each.text)])
      await user.sees(text);
  }
});
