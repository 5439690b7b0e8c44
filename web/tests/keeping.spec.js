// Saving, links and downloads.
import { gzipSync } from "node:zlib";

import { expect, test } from "./user.js";

const saved = (page) => page.evaluate("localStorage.getItem('quinstone')");

// Entries and links that have been given out must open for good. Add to these; never change them.
const ENTRY_1 = `{"version":1,"view":"play","earlier":[],"game":{"title":"Renju, 3 moves",
  "sgf":"(;FF[4]GM[4]SZ[15]RU[Renju];B[hh](;W[ii])(;W[gg];B[ff]))","path":[0,1],
  "sitting":{"seats":{"black":{"player":"engine","level":7},"white":{"player":"human","level":5}},
  "timeMs":3000,"swap2":null,"isPaused":true},"hasResigned":false,"dead":null}}`;
const LINK_1 =
  "view=score&rules=aga&size=7x5&komi=-2.5&handicap=2&black=A1+B2&white=G5&to-move=white&moves=C3+pass";

async function visitWith(user, entry) {
  await user.page.goto(`${user.url}icon.svg`);
  await user.page.evaluate((text) => globalThis.localStorage.setItem("quinstone", text), entry);
  await user.visit();
}

test("an entry of version 1 opens", async ({ user, page }) => {
  await visitWith(user, ENTRY_1);
  await expect(user.point("g9")).toHaveAccessibleName("g9, white");
  await user.sees("Stopped: Black to move");
  await expect(page.getByRole("combobox", { name: "Black level" })).toHaveValue("Level 7");
});

test("a link of version 1 opens, and is made again", async ({ user, page }) => {
  await user.visit(LINK_1);
  await user.sees("7×5 · AGA rules · komi -2.5 · handicap 2");
  await expect(user.point("C3")).toHaveAccessibleName("C3, white");
  await expect(page).toHaveURL(user.url);
  await user.press("Share");
  await expect(page.getByRole("textbox")).toHaveValue(
    `${user.url}#v=1&${LINK_1.replace("A1+B2", "B2+A1")}`,
  );
});

test("moves out of turn are shared as their stones, with a word about it", async ({
  user,
  page,
}) => {
  await user.visit();
  await user.openText("(;GM[1]SZ[9]KM[7];B[aa];W[bb];W[cc])");
  await user.press("Share");
  await user.sees("the link has the stones alone");
  await expect(page.getByRole("textbox")).toHaveValue(/black=A9&white=B8\+C7&to-move=black$/);
});

test("the view, the theme and corrected groups survive a reload", async ({ user, page }) => {
  await user.visit("view=score&rules=chinese&size=5&black=C1 C2 C3 C4 C5&moves=A3 pass pass");
  await user.sees("Result: B+17.5");
  await user.pick("A3");
  await user.sees("Result: B+6.5"); // 15 points to 1, as the other 9 now touch both sides
  await user.press("Dark theme");
  await page.reload();
  await user.sees("Result: B+6.5");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("a game that a link or another tab replaces is kept", async ({ user, page, context }) => {
  await user.visit("moves=h8");
  await user.visit("moves=a1 a2");
  await expect.poll(() => saved(page)).toContain("2 moves");
  const other = await context.newPage();
  await other.goto(`${user.url}#v=1&moves=b1 b2 b3`);
  await expect.poll(() => saved(other)).toContain("3 moves");
  await other.close();
  await user.play("c1 c2");
  await page.reload();
  await user.press("Open");
  await expect(user.button("Gomoku, 3 moves")).toBeVisible();
  await user.press("Gomoku, 1 move");
  await expect(user.point("h8")).toHaveAccessibleName("h8, black");
});

const earlierTitles = async (page) =>
  JSON.parse(await saved(page)).earlier.map(({ title }) => title);

test("two tabs keep one copy of each other's game", async ({ user, page, context }) => {
  await user.visit("moves=a1");
  await expect.poll(() => saved(page)).toContain("1 move");
  const other = await context.newPage();
  await other.goto(`${user.url}#v=1&rules=renju&moves=a1`);
  for (const row of [2, 3, 4]) {
    await other.locator(`[aria-label^="c${row}, "]`).click();
    await expect.poll(() => saved(other)).toContain(`Renju, ${row} moves`);
    await user.play(`c${row}`);
    await expect.poll(() => saved(page)).toContain(`Gomoku, ${row} moves`);
  }
  expect((await earlierTitles(page)).sort()).toEqual(["Gomoku, 1 move", "Renju, 4 moves"]);
});

test("a file's games are neither shelved by leafing nor cut by Undo", async ({ user, page }) => {
  await user.visit("moves=h8");
  await user.openText("(;GM[1]SZ[9];B[aa];W[bb])(;GM[1]SZ[9]RE[Void];B[cc];W[dd];B[ee])");
  await page.getByRole("combobox", { name: "The file has 2 games" }).selectOption({ index: 1 });
  await user.press("Play");
  for (const button of ["Resign", "Undo", "Undo"]) await user.press(button);
  await expect.poll(() => saved(page)).toContain('"path":[0,0],');
  expect(JSON.parse(await saved(page)).game.sgf).toMatch(/RE\[Void].*B\[ee]/s);
  expect(await earlierTitles(page)).toEqual(["Gomoku, 1 move"]);
});

test("corrected groups survive a look at the move before", async ({ user, page }) => {
  await user.visit("view=score&rules=chinese&size=5&black=C1 C2 C3 C4 C5&moves=A3 pass pass");
  await user.sees("Result: B+17.5");
  await user.pick("A3");
  await user.sees("Result: B+6.5");
  await page.keyboard.press("PageUp");
  await user.sees("Estimate");
  await page.keyboard.press("PageDown");
  await user.sees("Result: B+6.5");
});

const DAMAGED = {
  "not valid JSON": ENTRY_1.slice(0, 90),
  "a newer Quinstone": ENTRY_1.replace('"version":1', '"version":2'),
  "missing or damaged": ENTRY_1.replace('"level":7', '"level":"x"'),
  "25x25": ENTRY_1.replace("SZ[15]", "SZ[40]"),
};
for (const [cause, entry] of Object.entries(DAMAGED)) {
  test(`an entry is left alone until the user says otherwise: ${cause}`, async ({ user, page }) => {
    await visitWith(user, entry);
    await user.play("h8");
    await user.sees("Move 2");
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(cause);
    expect(await saved(page)).toBe(entry);
    expect(`${await user.download("Download it")}`).toBe(entry);
    await user.press("Replace it");
    expect(JSON.parse(await saved(page)).game.title).toBe("Gomoku, 0 moves");
  });
}

const REFUSALS = {
  "does not let": `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError") } })`,
  "no room": `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }`,
};
for (const [cause, script] of Object.entries(REFUSALS)) {
  test(`the page plays on when the store is refused: ${cause}`, async ({ user, page }) => {
    await page.addInitScript(script);
    await user.visit();
    await user.press("Dark theme");
    await user.play("h8");
    await user.sees("Move 2");
    await expect(page.getByRole("alert")).toContainText(cause);
  });
}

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

test("the first move needs at most 500 KB, compressed", async ({ user, context }) => {
  const urls = new Set();
  context.on("request", (request) => urls.add(request.url()));
  await user.visit();
  await user.play("h8");
  await user.sees("Move 2");
  let size = 0;
  for (const url of urls) size += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  expect([...urls].filter((url) => /\.wasm$|\.qsn$|worker/.test(url))).toHaveLength(3);
  expect(size).toBeLessThanOrEqual(500_000);
  console.log(`${size} bytes in ${urls.size} files, by gzip`);
});

test("the engine plays before its network comes, and says if it comes damaged", async ({
  user,
  page,
}) => {
  const asked = new Promise((resolve) => page.route(/\.qsn$/, resolve));
  await user.visit();
  await user.play("h8");
  await user.sees("Move 2");
  const route = await asked;
  const whole = await (await route.fetch()).body();
  await route.fulfill({ body: whole.subarray(0, 1000) });
  await user.sees("the weights are cut off");
  await user.play("a1");
  await user.sees("Move 4");
});
