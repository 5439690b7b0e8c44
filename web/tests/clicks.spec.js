import { BLUNDER } from "./games.js";
import { expect, test } from "./user.js";

test("a double click does one thing, except on the stepper", async ({ user, page }) => {
  await user.visit("view=play&rules=chinese&size=9&moves=E5 C3 G7");
  await user.button("Undo").dblclick();
  await user.hasStones("E5 C3");
  await user.point("D4").dblclick();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await user.button("Pass").dblclick();
  await user.sees("Move 4: White passed");
  await user.press("Score");
  await user.button("Previous move").dblclick();
  await user.sees("Move 2");

  await user.press("Play");
  await user.button("Undo").click({ clickCount: 3 });
  await user.hasStones("E5 C3");

  await user.press("New game");
  await user.press("Gomoku");
  await user.button("Start").dblclick();
  await user.sees("No move yet");
  await user.hasStones("");

  await user.visit(`moves=${BLUNDER}`);
  await user.button("Delete move").dblclick();
  await user.hasStones(BLUNDER.replace("g8", ""));
  await user.choose("Review time", "60 s");
  await user.button("Find mistakes").dblclick();
  await expect(page.getByRole("img", { name: "Evaluation graph" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Review" })).not.toContainText(/stopped/i);
});
