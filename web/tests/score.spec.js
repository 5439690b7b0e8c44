import { expect, test } from "./user.js";

test("a gap in a wall is shown as unsealed", async ({ user }) => {
  const black = "C9 C8 C7 C6 C5 C4 A3 B3 C3 C2";
  const white = "D9 D8 D7 D6 D5 D4 D3 D2 D1 G6 G3";
  await user.visit(
    `view=score&rules=japanese&size=9&black=${black}&white=${white}&moves=pass pass`,
  );
  await expect(user.point("C1")).toHaveAttribute("title", "unsealed");
  await user.sees("Unsealed C1");
});

test("an open game gets an estimate, and only Go stays in this view", async ({ user }) => {
  await user.visit("view=score&rules=chinese&size=9&moves=E5");
  await user.sees(/Estimate: .*The game is not finished/);
  await user.openText("h8 i9");
  await expect(user.button("Analyse")).toHaveAttribute("aria-pressed", "true");
});
