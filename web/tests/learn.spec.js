import { native } from "./servers.js";
import { expect, test } from "./user.js";

test.beforeEach(({ user }) => user.withBriefAnalysis());

const TIC_TAC_TOE = "view=learn&size=3&k=3";

async function finish(user) {
  await user.sees("Step 0 of");
  await user.press("Last step");
  const caption = user.page.getByText(/^Done, after/);
  const [, nodes, value] = /after ([\d,]+) nodes.* value of (.*)\./.exec(
    await caption.textContent(),
  );
  return { nodes: Number(nodes.replace(",", "")), value };
}

test("minimax visits every node, and alpha-beta finds its value with fewer", async ({ user }) => {
  await user.visit(TIC_TAC_TOE);
  await user.press("Minimax");
  const minimax = await finish(user);
  expect(minimax.nodes).toBe(1 + 9 + 9 * 8 + 9 * 8 * 7);
  await user.press("Alpha-beta");
  const alphabeta = await finish(user);
  expect(alphabeta.value).toBe(minimax.value);
  expect(alphabeta.nodes).toBeLessThan(minimax.nodes);
  await user.choose("Depth", "9");
  expect((await finish(user)).value).toBe("0"); // tic-tac-toe is a draw
  await user.press("Minimax");
  expect(await finish(user)).toEqual({ nodes: 549_946, value: "0" });
  await user.choose("Depth", "2");
  expect((await finish(user)).value).toBe("+1");
});

test("α and β narrow as the steps go, and a click leaves the game alone", async ({
  user,
  page,
}) => {
  await user.visit(TIC_TAC_TOE);
  await user.choose("Depth", "2");
  const root = page.locator(".outline > li > .row");
  await expect(root).toContainText("α −∞, β +∞");
  await user.slideTo("Step", 2);
  await user.sees(/So β falls to [+−]\d/);
  await user.slideTo("Step", 10);
  await user.sees("So α rises to +1.");
  await expect(root).toContainText("α +1, β +∞");

  await user.pick("a1");
  await user.sees("Black to move, after 2 moves");
  await user.press("Analyse");
  await expect(user.stones("black").or(user.stones("white"))).toHaveCount(0);
});

test("moves are left out only where the pruned tree overflows", async ({ user, page }) => {
  await user.visit("view=learn&size=4&k=3&moves=a1+b2");
  await user.choose("Depth", "9");
  expect((await finish(user)).value).toBe("+∞ (win at 9)");
  await user.press("Minimax");
  await expect(page.getByRole("combobox", { name: "Moves tried" })).toHaveValue("Best 3");
  expect((await finish(user)).value).toContain("?");
});

test("values are for the side that starts, and MCTS selects the highest UCB shown", async ({
  user,
  page,
}) => {
  await user.visit(`${TIC_TAC_TOE}&moves=a1 b1 a2 b2 c3`);
  expect((await finish(user)).value).toBe("+∞ (win at 1)");
  await user.sees("White's best move is b3");

  await user.visit(TIC_TAC_TOE);
  await user.press("MCTS");
  const firstMoves = page.locator(".outline > li > ul > li > .row .node");
  for (const round of [9, 10, 57, 140, 299]) {
    await user.slideTo("Step", 4 * round);
    await user.sees(`Round ${round + 1} of 300`);
    const rows = (await firstMoves.allTextContents()).map((text) => {
      const [, move, visits, ucb] = /^(\w+) \S+ of (\d+) .*= (\S+)$/.exec(text);
      return { move, visits: Number(visits), ucb: Number(ucb) };
    });
    expect(rows.reduce((sum, { visits }) => sum + visits, 0)).toBe(round);
    const selected = /^(\w+) has the highest/.exec(await page.locator(".caption").textContent())[1];
    const highest = Math.max(...rows.map(({ ucb }) => ucb));
    expect(rows.find(({ move }) => move === selected).ucb).toBe(highest);
  }
});

test("the lessons run on Renju and Go, and a playout ends its game", async ({ user }) => {
  for (const game of ["rules=renju&moves=h8 i9", "rules=japanese&size=5&moves=C3"]) {
    await user.visit(`view=learn&${game}`);
    await user.press("Alpha-beta");
    expect((await finish(user)).nodes).toBeGreaterThan(10);
    await user.press("MCTS");
    await user.slideTo("Step", 2);
    await user.sees(/After \d+ random moves, (Black|White) wins/);
    expect(await user.stones("black").count()).toBeGreaterThan(4);
  }
});

test("the table agrees with quinstone compare, gives a block no score, and clips nothing", async ({
  user,
  page,
}) => {
  const moves = "h8 i9 h9 h10";
  const players = {
    Minimax: "minimax:depth=3",
    "Alpha-beta, 10 wide": "alphabeta:depth=3,width=10",
  };
  await user.visit(`view=learn&size=10&moves=${moves}`);
  await user.press("Compare");
  for (const [title, player] of Object.entries(players)) {
    const [{ move, score, nodes }] = native(["compare", "--size", "10", "--moves", moves, player]);
    const cells = page.getByRole("row", { name: title }).getByRole("cell");
    await expect(cells).toContainText([
      move,
      score.toLocaleString("en"),
      nodes.toLocaleString("en"),
    ]);
  }

  await user.visit("view=learn&size=7&moves=b4 a4 c4 a1 d4 g7 e4");
  await user.press("Compare");
  await expect(page.getByRole("row", { name: /^Greedy/ })).toContainText(/f4\s*Blocks/);
  await user.press("Stop");
  const table = page.getByRole("group", { name: "Comparison" });
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await table.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  }
});

test("the table can be stopped", async ({ user, page }) => {
  await user.visit("view=learn&rules=chinese&size=25"); // where minimax uses all its time
  await user.press("Compare");
  await user.press("Stop");
  await expect(user.button("Run again")).toBeVisible();
  await expect(page.getByRole("row", { name: /^Engine/ })).toHaveText("Engine");
});

test("with mirror images merged, two plies of tic-tac-toe are the classic figure", async ({
  user,
  page,
}) => {
  await user.visit(`${TIC_TAC_TOE}&lesson=minimax&depth=2&merged=true&stage=tree`);
  expect(await finish(user)).toEqual({ nodes: 1 + 3 + 12, value: "+1" });
  await expect(page.locator(".outline > li > ul .node-value")).toHaveText(["−1", "−2", "+1"]);
  await expect(page.locator(".diagram .edge")).toHaveCount(15);
  await page.locator(".diagram .drawn").nth(2).click();
  await user.sees(/For Black: \d − \d = /);
  await user.checkAccess();
});

test("a typed tree is solved step by step, and says what is wrong with it", async ({
  user,
  page,
}) => {
  await user.visit("lesson=typed");
  expect(await finish(user)).toEqual({ nodes: 11, value: "3" });
  await expect(page.locator(".diagram g.faint text")).toHaveText(["C2", "4", "C3", "6"]);
  await user.choose("Root", "MIN");
  expect((await finish(user)).value).toBe("6");
  await user.type("The leaves, with brackets round the children of each node", "1 -2.5 3 4");
  await user.sees("or give the branching factor");
  await user.choose("Branching", "2");
  expect((await finish(user)).value).toBe("1");
  await user.visit("lesson=typed&leaves=[[inf,inf],[1,2]]");
  expect((await finish(user)).value).toBe("+∞");
  await user.sees("nothing is better for MAX than +∞");
});

test("an evaluation's terms are the command's", async ({ user }) => {
  await user.visit(`${TIC_TAC_TOE}&lesson=evaluation&moves=b2 a1 c3 a3`);
  await user.sees("For Black: 3 − 2 = 1");
  const moves = "h8 i9 h9 h10 g8 j8 g11 i8";
  await user.visit(`lesson=evaluation&moves=${moves}`);
  const [{ score }] = native(["evaluate", "--player", "minimax", "--moves", moves]);
  await user.sees(`= ${score.toLocaleString("en").replace("-", "−")}`);
  await user.checkAccess();
  await user.choose("Whose evaluation", "Greedy");
  await user.sees("Defence");
});

test("morphology steps forward and back, and agrees with the command", async ({ user, page }) => {
  await user.visit("lesson=morphology&operation=opening&size=5&black=b2 b3 b4 c2 c3 c4 d2 d3 d4");
  for (const [step, size] of [
    ["Next step", "1 point."],
    ["Next step", "5 points."],
    ["First step", "9 points."],
  ]) {
    await user.press(step);
    await user.sees(`The shape has ${size}`);
  }
  await user.press("Try an example");
  await user.choose("Operation", "Eyes");
  await user.press("Last step");
  await expect(page.getByTitle("in the shape")).toHaveAccessibleName("E5, empty");
  await user.checkAccess();
  await user.visit(
    "lesson=morphology&operation=liberties&rules=chinese&size=9&black=D4 E4 E5 B8&white=D5 F4&chain=1&step=2",
  );
  await user.sees("The shape has 5 points.");

  await user.visit("lesson=morphology&operation=bouzy&rules=chinese&moves=C3&step=26");
  await user.sees(
    `Black holds ${native(["morphology", "bouzy", "--moves", "C3"])[0].black} empty points`,
  );
});

test("a lesson's link holds its step, outlasts a reload, and leaves the game alone", async ({
  user,
}) => {
  await user.visit("view=play&moves=h8");
  await user.press("Learn");
  await user.press("Try tic-tac-toe");
  await user.choose("Depth", "2");
  await user.slideTo("Step", 7);
  const link = await user.sharedLink();
  await user.reload();
  await user.sees("Step 7 of");
  await user.press("MCTS");
  await user.visit(link);
  await user.sees("Step 7 of");
  await user.visit("lesson=typed&depth=12");
  await user.sees("depth must be one of 1, 2");
  await user.press("Play");
  await user.hasStones("h8");
});

test("the plot has each search at each depth", async ({ user, page }) => {
  await user.visit(`${TIC_TAC_TOE}&lesson=compare`);
  await user.press("Plot");
  await expect(page.locator(".growth tbody tr").nth(2).locator("td").first()).toContainText(
    `${1 + 9 + 72 + 504}`,
  );
  await expect(page.locator(".growth tbody tr").nth(8).locator("td").last()).toContainText("cuts");
  await user.checkAccess();
});
