// Comments, marks, variations and game information: shown from files, changed, and saved.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import sgf from "@sabaki/sgf";

import { SOURCE } from "./servers.js";
import { expect, test } from "./user.js";

test.beforeEach(({ user }) => user.withoutEngine());

const MARKED = String.raw`(;GM[1]FF[4]SZ[9]KM[6.5]RU[Japanese]XY[kept][too]AB[aa]
;B[cc]N[A name]C[one \] two]TR[cc:dd]SQ[ee]CR[ff]MA[gg]SL[hh]LB[ab:x\]y][ac:2]AR[ba:bd]LN[ia:ic]BL[12.5]
(;W[ge]TE[1])(;W[gf]BM[2];B[]))`;

const plain = ({ data, children }) => ({ data, children: children.map(plain) });
const treeOf = (text) => plain(sgf.parse(text)[0]);
const movesOf = ({ data, children }) =>
  [...(data.B ?? data.W ?? []), ...children.map((child) => `(${movesOf(child)})`)].join("");

test("a file's marks show, and whatever it held outlasts an edit", async ({ user }) => {
  await user.visit();
  await user.openFile("marked.sgf", MARKED);
  await user.press("Previous move");
  await expect(user.comment).toHaveValue("one ] two");
  await user.sees("A name");
  const shown = {
    C7: "Triangle",
    D6: "Triangle",
    E5: "Square",
    F4: "Circle",
    G3: "Cross",
    H2: "Selected",
    A8: "label x]y",
    B9: "line to B6",
    J9: "line to J7",
  };
  for (const [point, title] of Object.entries(shown))
    await expect(user.point(point)).toHaveAttribute("title", title);

  await user.press("Square");
  await user.pick("D6");
  await user.pick("E5");
  await user.press("Label");
  await user.pick("A7");
  await user.pick("E1");
  await user.pick("F1");
  await user.type("Comment", "黒の勝ち \\ ]");
  await user.reload();

  const [saved, wanted] = [treeOf(await user.savedSgf()), treeOf(MARKED)];
  const { TR, ...changed } = saved.children[0].data;
  expect(TR.sort()).toEqual(["cc", "cd", "dc"]);
  const { data } = wanted.children[0];
  delete data.TR;
  expect(changed).toEqual({
    ...data,
    C: ["黒の勝ち \\ ]"],
    SQ: ["dd"],
    LB: ["ab:x]y", "ei:A", "fi:B"],
  });
  expect(saved.data).toMatchObject(wanted.data);
  expect(saved.children[0].children).toEqual(wanted.children[0].children);
});

test("variations are promoted and deleted, and each edit is undone and redone", async ({
  user,
  page,
}) => {
  await user.visit();
  await user.openFile("tree.sgf", "(;GM[4]SZ[15];B[hh](;W[aa])(;W[bb])(;W[cc](;B[dd])(;B[ee])))");
  const versions = [];
  const keep = async () => versions.push(await user.savedSgf());
  await keep();
  await user.press("2 c13");
  await user.press("3 e11");
  for (const step of ["Promote", "Promote", "Make main line", "Delete move"]) {
    await user.press(step);
    await keep();
  }
  expect(versions.slice(1).map((text) => movesOf(treeOf(text)))).toEqual([
    "(hh(aa)(bb)(cc(ee)(dd)))",
    "(hh(aa)(cc(ee)(dd))(bb))",
    "(hh(cc(ee)(dd))(aa)(bb))",
    "(hh(cc(dd))(aa)(bb))",
  ]);
  await user.type("Comment", "typed as one edit");
  await keep();

  for (const version of versions.slice(0, -1).reverse()) {
    await user.press("Undo edit");
    expect(await user.savedSgf()).toBe(version);
  }
  await expect(user.button("Undo edit")).toBeDisabled();
  for (let step = 1; step < versions.length; step++) await page.keyboard.press("Control+y");
  await expect(user.comment).toHaveValue("typed as one edit");
  await user.reload();
  expect(await user.savedSgf()).toBe(versions.at(-1));
});

test("the game's information, rules and komi can be changed", async ({ user, page }) => {
  await user.visit("rules=japanese&size=9&moves=A2 A1 B1");
  await user.sees("prisoners: Black has 1, White has 0");
  await user.press("Game information");
  await user.type("Name of the game", "Club night");
  await user.type("Black", "<b>Ichiro");
  await user.choose("Rules", "Chinese");
  await user.type("Komi", "５，５");
  await page.keyboard.press("Tab");
  await user.checkAccess();
  await user.press("Done");
  await user.sees("Chinese rules · komi 5.5");
  await user.sees("Club night · <b>Ichiro – ?");
  expect(treeOf(await user.savedSgf()).data).toMatchObject({
    GN: ["Club night"],
    RU: ["Chinese"],
    KM: ["5.5"],
  });
  await user.press("Undo edit");
  await user.sees("Chinese rules · komi 6.5");
});

test("a comment on an empty board is saved as a game", async ({ user }) => {
  await user.visit("size=9");
  await user.type("Comment", "a plan");
  await user.startGame("Go");
  await user.press("Open");
  await expect(user.earlierGames).toHaveText(["Gomoku, 0 moves"]);
});

test("a diagram numbers the moves, and an animation has a frame for each", async ({
  user,
  page,
}) => {
  await user.visit("rules=chinese&size=5&moves=A2 A1 B1 pass A1");
  await user.press("Share");
  const texts = [
    ...`${await user.download("Download a diagram")}`.matchAll(/>([^<]+)<\/text>/g),
  ].map(([, text]) => text);
  expect(texts.slice(10)).toEqual(["1", "2", "3", "4 passes", "5 at A1"]);
  const frames = await page.evaluate(
    async (bytes) => {
      const decoder = new globalThis.ImageDecoder({
        data: Uint8Array.from(bytes),
        type: "image/gif",
      });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const count = decoder.tracks.selectedTrack.frameCount;
      const context = new globalThis.OffscreenCanvas(640, 640).getContext("2d");
      const cornerAt = async (frameIndex) => {
        context.drawImage((await decoder.decode({ frameIndex })).image, 0, 0);
        const [red] = context.getImageData(120, 590, 1, 1).data;
        return red;
      };
      return { count, first: await cornerAt(0), last: await cornerAt(count - 1) };
    },
    [...(await user.download("Download an animation"))],
  );
  expect(frames.count).toBe(6);
  expect(frames.first).toBeGreaterThan(180); // wood, and then a black stone
  expect(frames.last).toBeLessThan(90);
});

test("undo never reaches back past a move in Play", async ({ user }) => {
  await user.visit("moves=h8");
  await user.type("Comment", "first");
  await user.press("Play");
  await user.play("a1");
  await user.press("Analyse");
  await expect(user.button("Undo edit")).toBeDisabled();
});

test("a finished game from a file gains no result and no names", async ({ user }) => {
  await user.visit();
  await user.openFile(
    "won.sgf",
    "(;GM[4]SZ[15];B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae])",
  );
  await user.type("Comment", "five");
  expect(await user.savedSgf()).not.toMatch(/RE\[|PB\[/);
});

test("stones are added inside a record, whose graph has every branch", async ({ user, page }) => {
  await user.visit();
  await user.openFile("tree.sgf", "(;GM[4]SZ[15];B[hh](;W[aa];B[ab])(;W[bb]))");
  await user.press("Add a white stone");
  for (const point of ["c3", "d4", "c3", "h8"]) await user.pick(point);
  await user.hasStones("h8 a15 a14 d4");
  await expect(user.point("h8")).toHaveAccessibleName("h8, white");
  expect(await user.savedSgf()).toMatch(/;B\[ab\];A[WE]/);

  await user.press("Show the moves as a tree");
  await expect(page.locator(".move-graph text")).toHaveText(["1", "2", "3", "2"]);
  await user.checkAccess();
  await page.locator(".move-graph g").last().click();
  await user.hasStones("h8 b14");
});

test("a game goes back to RenLib, and RenjuNet's XML is refused with the way to open it", async ({
  user,
}) => {
  await user.visit("rules=renju&moves=h8 h9 i9");
  await user.type("Comment", "a flower");
  await user.press("Share");
  const library = await user.download("Download RenLib");
  await user.press("Close");
  await user.openFile("game.lib", library);
  await user.hasStones("h8 h9 i9");
  await expect(user.comment).toHaveValue("a flower");
  await user.openFile("season.rif", readFileSync(join(SOURCE, "examples/season.rif")));
  await user.sees("the file is XML; 'quinstone convert'");
});
