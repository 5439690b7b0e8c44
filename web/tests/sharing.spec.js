// Links and downloads.
import { native } from "./servers.js";
import { expect, test } from "./user.js";

test.beforeEach(({ user }) => user.withBriefAnalysis());

// Links that have been given out must open for good. Add to these; never change them.
const LINK_1 =
  "view=score&rules=aga&size=7x5&komi=-2.5&handicap=2&black=A1+B2&white=G5&to-move=white&moves=C3+pass";

test("a link of version 1 opens and is made again, and odd moves go as their stones", async ({
  user,
  page,
}) => {
  await user.visit(LINK_1);
  await user.sees("7×5 · AGA rules · komi -2.5 · handicap 2");
  await expect(user.point("C3")).toHaveAccessibleName("C3, white");
  await expect(page).toHaveURL(user.url);
  await user.press("Share");
  await expect(user.reach.getByRole("textbox")).toHaveValue(
    `${user.url}#v=1&${LINK_1.replace("A1+B2", "B2+A1")}`,
  );
  await user.press("Close");

  await user.visit("view=score&rules=chinese&size=5");
  await user.openText("(;GM[1]SZ[5]RU[Japanese]KM[0.5];W[aa];B[ab];B[ba];B[bb];W[];B[])");
  await user.sees("Result: B+22.5"); // 22 points and a prisoner
  const link = await user.sharedLink();
  expect(link).toMatch(/black=B5\+A4\+B4&to-move=white&captures=1\+0&moves=pass\+pass$/);
  await (await user.newTab(link)).sees("Result: B+22.5");
});

const INVADED = "rules=chinese&size=5&black=C1 C2 C3 C4 C5&moves=A3 pass pass";

test("a correction stays with its move, and travels in links and SGF", async ({ user, page }) => {
  await user.visit(`view=score&${INVADED}`);
  await user.sees("Result: B+17.5");
  expect(await user.savedSgf()).toContain("RE[B+17.5]");
  await user.pick("A3");
  await user.sees("Result: B+6.5"); // 15 points to 1, as the other 9 now touch both sides
  await user.press("Dark theme");
  await page.keyboard.press("PageUp");
  await user.reload();
  await user.sees("Move 2");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.keyboard.press("PageDown");
  await user.sees("Result: B+6.5");

  const sgf = await user.savedSgf();
  expect(sgf).toContain("RE[B+6.5]");
  expect(native(["score", "-"], sgf)[0].result).toBe("B+6.5");
  await (await user.newTab(await user.sharedLink())).sees("Result: B+6.5");

  await user.press("Reset groups");
  await user.sees("Result: B+17.5");
  await user.reload();
  await user.press("Analyse");
  await user.press("Bring back: Dead stones at move 3");
  await user.press("Play");
  await user.sees("Result: B+6.5");
  await user.press("Undo");
  expect(await user.savedSgf()).not.toMatch(/RE\[|TB\[/);

  await user.visit(`view=play&${INVADED.replace(" pass pass", "")}&dead=none`);
  await user.press("Pass");
  await user.press("Pass");
  await user.sees("Result: B+6.5");
});

test("a finished game is saved with its result and players, until Undo", async ({ user }) => {
  await user.visit("view=play&moves=h8 a1 i8 a3 j8 a5 k8 a7");
  await user.choose("White player", "Engine");
  await user.play("l8");
  expect(await user.savedSgf()).toContain("PB[Black]PW[Quinstone, level 5]RE[B+]");
  await user.reload();
  await user.press("Undo");
  expect(await user.savedSgf()).not.toMatch(/RE\[|PB\[|PW\[/);

  await user.visit("view=play&size=3&k=3&moves=b2 a1 a2 c2 b1 b3 c3 c1 a3");
  expect(await user.savedSgf()).toContain("PB[Black]PW[White]RE[0]");
  await user.visit("view=play&rules=renju&size=6x1&black=a1 b1 c1 e1 f1&to-move=black");
  expect(await user.savedSgf()).toContain("RE[W+]");
  await user.press("Analyse");
  await expect(user.page.locator(".about")).toHaveText("White wins");
});

test("the game that was played is the main line, whatever was analysed", async ({ user }) => {
  await user.visit("size=3&k=3&moves=a1 b1 a2 b2");
  await user.play("c3 b3");
  await user.press("Play");
  expect(await user.savedSgf()).not.toContain("RE[");
  await user.play("a3");
  expect(await user.savedSgf()).toMatch(/RE\[B\+].*\(;B\[aa]\)\(;B\[ca];W\[ba]\)\)$/);
});

test("a file keeps its own names, result and moves", async ({ user }) => {
  await user.visit();
  await user.openText("(;GM[1]SZ[9]PB[Ann]RE[Void];B[cc];W[dd];B[ee])");
  await user.press("Play");
  await user.play("A1");
  await user.press("Resign");
  expect(await user.savedSgf()).toMatch(/PB\[Ann]RE\[Void].*PW\[White]/);
  for (let undone = 0; undone < 3; undone++) await user.press("Undo");
  await user.hasStones("C7 D6");
  expect(await user.savedSgf()).toMatch(/PB\[Ann]RE\[Void][^;]*;B\[cc];W\[dd];B\[ee]\)$/);

  await user.press("Learn");
  await user.press("Try tic-tac-toe");
  expect(await user.sharedLink()).toBe("view=learn&rules=freestyle&size=3&k=3&lesson=alphabeta");
  await user.press("Share");
  expect(`${await user.download("Download the game")}`).toContain("PB[Ann]");
});

test("the pictures stand alone, and show the stones", async ({ user, page }) => {
  await user.visit("view=play&size=7&moves=a7 g1 d4");
  await user.press("Share");
  const pictures = {
    "svg+xml": await user.download("Download SVG"),
    png: await user.download("Download PNG"),
  };
  await page.goto("about:blank");
  for (const [type, bytes] of Object.entries(pictures)) {
    const [black, white, wood] = await page.evaluate(
      async (url) => {
        const image = Object.assign(new globalThis.Image(), { src: url });
        await image.decode();
        const paper = new globalThis.OffscreenCanvas(100, 100).getContext("2d");
        paper.drawImage(image, 0, 0, 100, 100);
        return [10, 89, 30].map((place) => paper.getImageData(place, place, 1, 1).data[2]);
      },
      `data:image/${type};base64,${bytes.toString("base64")}`,
    );
    expect(black).toBeLessThan(90);
    expect(white).toBeGreaterThan(220);
    expect(wood).toBe(0x91);
  }
});
