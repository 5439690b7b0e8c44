// All four views, by keyboard alone and by touch, each with a check of its accessibility.
import { BLUNDER } from "./games.js";
import { expect, test } from "./user.js";

test("play: the first screen is ready for Black's move", async ({ user }) => {
  await user.visit();
  await expect(user.stones("empty")).toHaveCount(225);
  await user.sees("Your move, as Black");
  await user.play("h8");
  await expect(user.point("h8")).toHaveAccessibleName("h8, black");
  await expect(user.stones("white")).toHaveCount(1);
  await user.press("Hint");
  await expect(user.page.getByTitle("hint", { exact: true })).toHaveCount(1);
  await user.checkAccess();
  await user.press("Undo");
  await expect(user.stones("empty")).toHaveCount(225);

  await user.startGame("Tic-tac-toe", { "White player": "Person" });
  await user.play("a1 a2 b1 b2 c1");
  await user.sees("Black wins");
  for (const dialog of ["New game", "Open", "Share"]) {
    await user.press(dialog);
    await user.checkAccess();
    await user.press("Close");
  }
});

test("analyse: a blunder is found, refuted and tried again", async ({ user, page }) => {
  await user.visit();
  await user.openText(BLUNDER);
  await user.sees("Black wins");
  await user.press("Previous move");
  await expect(user.point("g8")).toHaveAttribute("title", "Proven: Black wins in 1");

  await user.choose("Review time", "3 s");
  await user.press("Find mistakes");
  const mistake = page.getByRole("listitem").filter({ hasText: "loses by force" }).first();
  await expect(mistake).toContainText(/Proof Refutation: \w/);
  await expect(page.getByRole("img", { name: "Evaluation graph" })).toBeVisible();
  await user.press(mistake.getByRole("button").first());
  await expect(page.getByTitle("move 1 of the line, black")).toHaveCount(1);
  await user.checkAccess();

  await user.press(user.button("Try again", mistake));
  await user.sees("Find a better move for White");
  await user.play("o1");
  await user.sees(/No: .* loses/); // by proof or by estimate, as time allows
  await user.checkAccess();
  await user.press("Show the answer");
  const answer = /better line is (\w+)/.exec(await page.locator("main").textContent())[1];
  await user.press("Another try");
  await user.play(answer);
  await user.sees("The review found no better move."); // after a verdict of its own
  await user.press("Back to the review");
  await expect(mistake).toBeVisible();
});

test("score: groups change status, and the passes show their numbers", async ({ user }) => {
  await user.visit();
  await user.press("Score");
  await user.sees("Result: B+3.5");
  await expect(user.point("B3")).toHaveAttribute("title", "dead; white territory");
  await expect(user.point("A8")).toHaveAttribute("title", "in seki; proven");
  await user.checkAccess();
  await user.pick("B3");
  await expect(user.point("B3")).not.toHaveAttribute("title", /dead/);
  await user.press("Reset groups");
  await user.sees("Result: B+3.5");

  await user.choose("Method", "Zobrist");
  await user.sees("Pass 4 of 4");
  await user.slideTo("Pass", 0);
  await expect(user.point("J7")).toHaveAttribute("title", "influence 50");
  await user.slideTo("Pass", 1);
  await expect(user.point("H7")).toHaveAttribute("title", "influence 2"); // between G7 and J7
  await user.choose("Method", "Bouzy");
  await user.sees("Erosion 21 of 21");
  await user.slideTo("Pass", 5);
  await user.sees("Dilation 5 of 5");
  await user.checkAccess();
});

test("learn: the searches step, and their trees open on demand", async ({ user, page }) => {
  await user.visit();
  await user.press("Learn");
  await user.press("Try tic-tac-toe");
  await user.sees("Step 0 of");
  await user.press("Next step");
  await expect(user.point("b2")).toHaveAccessibleName("b2, black");
  await user.press("Last step");
  await user.sees("Black's best move is b2");

  const tree = page.getByRole("list", { name: "Search tree" });
  const cut = tree.getByRole("button", { name: /^b1 .* cut-off/ });
  await expect(tree).not.toContainText("is already sure of");
  await user.press(user.button("Moves after b1"));
  await expect(tree).toContainText(
    /Cut-off, as α ≥ β: White holds it to at most .* Black is already sure of/,
  );
  await user.press(cut);
  await expect(user.point("b1")).toHaveAccessibleName("b1, black");
  await user.checkAccess();

  await user.press("MCTS");
  for (const phase of ["Selection", "Expansion", "Simulation", "Backpropagation"]) {
    await expect(page.locator("[aria-current=step]")).toHaveText(phase);
    await user.press("Next step");
  }
  await expect(tree).toContainText(/\d\.\d\d \+ 0\.00 = /); // ln 1 is 0
  await user.checkAccess();

  await user.press("Compare");
  await expect(page.getByRole("row", { name: /^Engine/ })).toContainText("Draw");
  await user.checkAccess();
});
