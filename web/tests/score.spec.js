import { native } from "./servers.js";
import { expect, test } from "./user.js";

test.beforeEach(({ user }) => user.withBriefAnalysis());

test("a gap is unsealed, an open game gets an estimate, and only Go stays in this view", async ({
  user,
}) => {
  const black = "C9 C8 C7 C6 C5 C4 A3 B3 C3 C2";
  const white = "D9 D8 D7 D6 D5 D4 D3 D2 D1 G6 G3";
  await user.visit(
    `view=score&rules=japanese&size=9&black=${black}&white=${white}&moves=pass pass`,
  );
  await expect(user.point("C1")).toHaveAttribute("title", "unsealed");
  await user.sees("Unsealed C1");

  await user.visit("view=score&rules=chinese&size=9&moves=E5");
  await user.sees(/Estimate: .*The game is not finished/);
  await user.openText("h8 i9");
  await expect(user.button("Analyse")).toHaveAttribute("aria-pressed", "true");
});

test("a group that is picked twice gives the first result again", async ({ user, page }) => {
  const headline = page.locator(".headline");
  const picksTwice = async (point) => {
    await expect(headline).toHaveText(/\d/);
    const first = [await headline.textContent(), await user.savedSgf()];
    await user.pick(point);
    await expect(headline).not.toHaveText(first[0]);
    await user.pick(point);
    await expect(headline).toHaveText(first[0]);
    return first[1];
  };
  await user.visit("view=score&rules=japanese&size=9&moves=C3 G7 G3");
  expect(await picksTwice("G7")).toBe(await user.savedSgf());

  // The file marks one of two stones that the scorer takes for one group.
  const stones = "AB[ca][cb][cc][cd][ce]AW[ab][bc]";
  await user.openText(`(;GM[1]SZ[5]RU[Chinese]KM[0.5]${stones};W[];B[]TB[ab])`);
  await user.sees("The dead stones are as marked");
  await picksTwice("A4");
});

test("a correction stays when its file is read again", async ({ user, page }) => {
  await user.visit("view=score&rules=chinese&size=5");
  await user.openFile("game.sgf", "(;GM[1]SZ[5]RU[Chinese]KM[7.5]HA[0]AB[ca:ce];W[ac];B[];W[])");
  await user.sees("Result: B+17.5");
  await user.pick("A3");
  await user.sees("Result: B+6.5");
  await user.press("Open");
  await user.press(page.getByText("If a record is misread"));
  await user.choose("Komi", "0.5");
  await user.press("Read it again");
  await user.sees("Result: B+13.5");
});

/** A ko in the corner, with a fight still to come. */
const DOUBTFUL = "A2 B2 B1 C1 C3 A1 G7";

test("a group looks doubtful where the scorer is in doubt, until it is overruled", async ({
  user,
  page,
}) => {
  const game = ["--game", "go", "--size", "9", "--moves", DOUBTFUL];
  const { groups } = native(["score", ...game])[0];
  const doubted = groups
    .filter(({ confidence }) => confidence < 0.8)
    .flatMap(({ stones }) => stones);
  expect(doubted.length).toBeGreaterThan(0);
  await user.visit(`view=score&rules=japanese&size=9&moves=${DOUBTFUL}`);
  await user.sees("In doubt: ");
  await expect(page.getByTitle("doubtful")).toHaveCount(doubted.length);
  await expect(page.locator(".board text", { hasText: "?" })).toHaveCount(doubted.length);
  await expect(user.point(doubted[0])).toHaveAttribute("title", /doubtful: \d+% likely/);
  await user.pick(doubted[0]);
  await expect(page.getByTitle("doubtful")).not.toHaveCount(doubted.length);
});
