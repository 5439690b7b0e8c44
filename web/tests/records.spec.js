import { BLUNDER } from "./games.js";
import { native } from "./servers.js";
import { expect, test } from "./user.js";

const TREE = "(;GM[4]SZ[15];B[hh](;W[ii];B[jj]C[main])(;W[gg]C[side];B[ff]))";
const MARKUP = `<img src=x onerror="document.title='run'"><b>&amp;`;

function deliver(page, type, content) {
  return page.evaluate(
    ([type, content]) => {
      const { DataTransfer, ClipboardEvent, DragEvent, document } = globalThis;
      const data = new DataTransfer();
      if (type === "drop") data.items.add(new File([content], "game.txt"));
      else data.setData("text/plain", content);
      const given = { bubbles: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, given));
    },
    [type, content],
  );
}

test("a record can be dropped or pasted anywhere", async ({ user, page }) => {
  await user.withBriefAnalysis();
  await user.visit();
  await deliver(page, "drop", "Piskvorky 20x20, 11:11, 0\r\n10,10,0\r\n11,11,0\r\n");
  await expect(user.stones("empty")).toHaveCount(398);
  await deliver(page, "paste", "(;GM[1]SZ[9];B[ee])");
  await expect(user.point("E5")).toHaveAccessibleName("E5, black");
});

test("keys and buttons walk the variations, which can grow and be cut", async ({ user, page }) => {
  await user.withoutEngine();
  const { comment } = user;
  await user.visit();
  await user.openFile("tree.sgf", TREE);
  await expect(comment).toHaveValue("main");
  for (const key of ["ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
  await expect(comment).toHaveValue("side");
  await user.play("a1");
  await user.press("1 h8");
  await expect(user.point("g9")).toHaveAttribute("title", /variation B/);
  await user.press("2 i7");
  await user.press("Delete move");
  await expect(user.button("3 j6")).toHaveCount(0);
  await user.press("Bring it back");
  await expect(user.button("3 j6")).toHaveCount(1);

  await user.press("Share");
  const sgf = `${await user.download("Download SGF")}`.replace(/\s/g, "");
  expect(sgf).toContain(";B[hh](;W[ii];B[jj]C[main])(;W[gg]C[side](;B[ff])(;B[ao]))");
  expect(native(["info", "-"], sgf)[0]).toMatchObject({ game: "gomoku", moves: 3 });
});

test("a very deep record opens, steps and is restored", async ({ user, page }) => {
  await user.withoutEngine();
  const depth = 100_000;
  await user.visit();
  await user.openFile("deep.sgf", `(;GM[1]SZ[9]${"(;".repeat(depth)}B[ee]${")".repeat(depth + 1)}`);
  await user.press("Previous move");
  await page.reload();
  await expect(user.stones("black")).toHaveCount(0);
  await user.press("Next move");
  await expect(user.stones("black")).toHaveCount(1);
});

test("of very many variations, only the first are drawn", async ({ user, page }) => {
  await user.withBriefAnalysis();
  await user.visit();
  await user.openFile("wide.sgf", `(;GM[1]SZ[9]${"(;B[ee])".repeat(100_000)})`);
  await expect(page.locator(".moves button")).toHaveCount(1 + 250);
  for (const key of ["ArrowDown", "ArrowDown", "ArrowUp"]) await page.keyboard.press(key);
  await expect(page.locator(".moves button").nth(2)).toHaveAttribute("aria-current", "true");
});

test("a collection offers its games, past one that cannot be read", async ({ user, page }) => {
  await user.withBriefAnalysis();
  await user.visit();
  await user.openFile("three.sgf", "(;GM[1]SZ[27])(;GM[1]SZ[9]PB[b]PW[w];B[ee])(;GM[1]SZ[5])");
  await expect(user.stones("empty")).toHaveCount(80);
  await user.choose("The file has 3 games", "Game 3: 0 moves");
  await expect(user.stones("empty")).toHaveCount(25);
  await user.choose("The file has 3 games", "Game 1: cannot be read");
  await expect(page.getByRole("alert")).toContainText("25x25");
});

test("a guessed character set is a warning, and can be overruled", async ({ user, page }) => {
  await user.withBriefAnalysis();
  // The second byte of 能 in Shift-JIS is a backslash.
  const bytes = Buffer.from(
    "(;GM[1]SZ[9]KM[6.5]PB[\x82\xa0\x82\xa2\x94\x5c]PW[w];B[ee])",
    "latin1",
  );
  await user.visit();
  await user.openFile("game.sgf", bytes);
  await user.sees("あい能 – w");
  await expect(page.getByRole("list", { name: "Warnings" })).toContainText("shift_jis");
  await user.sees("(to decide, choose the encoding in Open");
  await user.press("Read it another way");
  await user.choose("Encoding", "GB18030");
  await user.press("Read it again");
  await user.sees(`${new TextDecoder("gb18030").decode(bytes.subarray(22, 28))} – w`);
});

test("a bad file or link names its cause, and leaves the game", async ({ user, page }) => {
  await user.withoutEngine();
  await user.visit("moves=h8 i9");
  const alert = page.getByRole("alert");
  const files = [
    ["(\n;B[b", /line 2, column \d+: .*cut off/],
    ["(;GM[1]SZ[27])", /27x27.*25x25/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 1, 2]), /bad\.sgf cannot be opened: \w/],
    ["", /bad\.sgf cannot be opened: \w/],
  ];
  for (const [content, cause] of files) {
    await user.openFile("bad.sgf", content);
    await expect(alert).toContainText(cause);
    await user.press("Close");
  }
  const links = {
    "v=1&moves=h8 h8": "moves, point 2, 'h8': the point is occupied",
    "v=1&moves=h8 z99": "moves, point 2, 'z99': the point is off the board",
    "v=1&rules=chess": "rules 'chess': choose from freestyle",
    "v=1&size=26": "size 26: expected a whole number from 1 to 25",
    "v=1&size=9x": "size '': expected a number",
    "v=1&mvoes=h8": "field 'mvoes'",
    "v=2&moves=h8": "another version",
    "%E0%A4%A": "no version",
  };
  for (const [link, cause] of Object.entries(links)) {
    await page.goto(`${user.url}#${link}`);
    await expect(alert).toContainText(cause);
  }
  await user.checkAccess();
  await expect(user.stones("empty")).toHaveCount(223);
  await expect(user.point("i9")).toHaveAccessibleName("i9, white");
});

test("an illegal move in a record is left out, and named", async ({ user }) => {
  await user.withBriefAnalysis();
  await user.visit();
  await user.openFile("twice.sgf", "(;GM[1]SZ[9]KM[7];B[ee];W[ee];B[aa])");
  await user.sees("occupied");
  await expect(user.stones("empty")).toHaveCount(79);
});

test("names, comments and file names stay text", async ({ user, page }) => {
  await user.withoutEngine();
  await user.visit();
  await user.openFile("game.sgf", `(;GM[1]SZ[9]PB[${MARKUP}]PW[w];B[ee]C[${MARKUP}])`);
  await expect(user.comment).toHaveValue(MARKUP);
  await user.sees(`${MARKUP} – w`);
  await user.startGame("Gomoku");
  await user.openFile(MARKUP, "nothing");
  await expect(page.getByRole("alert")).toContainText(`${MARKUP} cannot be opened`);
  await expect(page.getByRole("group", { name: "My games", exact: true })).toContainText(MARKUP);
  await expect(page.locator("b, img[src=x]")).toHaveCount(0);
});

test("stones can be set up with White to move", async ({ user, page }) => {
  await user.withBriefAnalysis();
  await user.visit("view=analyse");
  await user.press("Set up");
  await user.press(user.button("White", page.getByRole("group", { name: "Stone" })));
  await user.play("e5 f5 g5 h5 o15 o15");
  await user.press(user.button("White", page.getByRole("group", { name: "To move" })));
  await user.press("Done");
  await page.reload();
  await user.sees("White to move");
  await expect(user.stones("empty")).toHaveCount(221);
  await expect(page.getByTitle("Proven: White wins in 1").first()).toBeVisible();
  await user.press("Open");
  await expect(user.button("Export all games")).toBeVisible();
  await user.sees("or drop them anywhere: SGF, PSQ, REC, RenLib,");
  await expect(user.earlierGames).toHaveCount(0); // the empty board that it began from
});

test("the best lines keep an estimate apart from a proof, and stop", async ({ user, page }) => {
  const lines = page.getByRole("region", { name: "Best lines" });
  await user.visit("rules=chinese&size=9&moves=E5");
  await expect(lines.getByTitle(/^An estimate: \d+% for White$/)).toHaveCount(3);
  await user.press("Stop");
  await expect(lines.locator("[aria-busy=false]")).toContainText(/≈ \d+%/);
  await user.press(lines.getByTitle("An estimate").first());
  await user.sees("Black to move");
});

test("a review can be stopped, and outlives a reload or another view", async ({ user, page }) => {
  await page.addInitScript("{ let now = Date.now(); Date.now = () => (now += 2000); }");
  await user.visit("rules=chinese&size=9&moves=E5 A1 C3 J9 G7 A9 C7 J1 G3 A5 E3 J5 E7");
  await user.choose("Review time", "60 s");
  await user.press("Find mistakes");
  await expect(page.getByRole("img", { name: "Evaluation graph" })).toBeVisible();
  await user.reload();
  await user.sees("Stopped early.");
  await user.choose("Review time", "60 s");
  await user.press("Find mistakes");
  await user.press("Stop review");
  await user.sees("Stopped early.");
  await user.press("Score");
  await user.press("Analyse");
  await page.getByRole("img", { name: "Evaluation graph" }).click({ position: { x: 5, y: 30 } });
  await expect(user.stones("empty")).toHaveCount(81);
  await user.press("Last move");
  await user.press("Delete move");
  await user.sees("Shown up to move 12");
});

test("a review survives a reload, and the deletion of its moves", async ({ user, page }) => {
  const mistakes = page.getByRole("list", { name: "Mistakes" });
  await user.visit(`moves=${BLUNDER}`);
  await user.choose("Review time", "3 s");
  await user.press("Find mistakes");
  await expect(mistakes).toContainText("loses by force");
  const found = await mistakes.textContent();
  await user.press("Delete move");
  await user.sees("Shown up to move 8");
  await user.reload();
  await user.press("Bring back: Move 9, g8");
  await expect(mistakes).toHaveText(found);
});
