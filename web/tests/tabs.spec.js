// Two tabs of one browser. QS_TABS_SEED and QS_TABS_STEPS choose another, or a longer, random run.
import sgf from "@sabaki/sgf";

import { expect, test } from "./user.js";

const SEED = Number(process.env.QS_TABS_SEED ?? 1);
const STEPS = Number(process.env.QS_TABS_STEPS ?? 40);

test.beforeEach(({ user }) => user.withoutEngine());

test("two tabs that change one game keep both versions, and say so", async ({ user, page }) => {
  await user.visit("view=play&moves=h8");
  const other = await user.newTab();
  await other.press("Open");
  await user.play("i9");
  await expect(other.earlierGames).toHaveText(["Gomoku, 2 moves"]);
  await other.press("Close");
  await expect(other.page.getByRole("alert")).toContainText("has changed in another tab");
  await other.play("a1 a2");
  await expect(other.page.getByRole("alert")).toContainText("this tab now has a copy of its own");
  await expect(page.getByRole("alert")).toContainText("and now has a copy of its own");
  await Promise.all([user.reload(), other.reload()]);
  await user.hasStones("h8 i9");
  await other.hasStones("h8 a1 a2");
  await user.press("Open");
  await expect(user.earlierGames).toHaveText(["Gomoku, 3 moves"]);

  const erase = async () => {
    await user.press("Delete: Gomoku, 3 moves");
    await other.sees("This game has been deleted.");
    await user.press("Erase them…");
    await user.press("Erase for good");
    await other.sees("This game has been erased");
  };
  await user.press("Delete games…");
  await erase();
  await other.press("Keep it");
  await erase();
  await other.reload();
  await other.sees("The game that was open here has been erased.");
});

test("changes at the same instant are both kept, with no news between the tabs", async ({
  user,
  context,
}) => {
  await context.addInitScript("BroadcastChannel.prototype.postMessage = () => {}");
  await user.visit("view=play&moves=h8");
  const other = await user.newTab();
  await Promise.all([user.play("i9"), other.play("a1")]);
  await Promise.all([user.reload(), other.reload()]);
  await user.hasStones("h8 i9");
  await other.hasStones("h8 a1");
  await user.press("Open");
  await expect(user.earlierGames).toHaveText(["Gomoku, 2 moves"]);
});

// The model. A line is its moves, joined by spaces. The nth move is in the nth column, so nobody
// ever wins, and the stones tell the line. A game is its lines, all the lines that it ever had, and
// the one that is being played. A tab works on a copy of a game, and saves it after each change.
const SIZE = 9;
const movesOf = (line) => line.split(" ").filter(Boolean);
const parentOf = (line) => movesOf(line).slice(0, -1).join(" ");
const isUnder = (line, top) => `${line} `.startsWith(`${top} `);
const lineIn = (tab) => (tab.view === "Play" ? tab.game.played : (tab.analysed ?? tab.game.played));

class Model {
  /** The latest first. */
  documents = [];
  lastTab;

  save(tab) {
    const isCurrent = tab.document?.revision === tab.revision && tab.document;
    const document = isCurrent ? tab.document : { revision: 0 };
    Object.assign(document, { game: structuredClone(tab.game), isDeleted: false });
    Object.assign(tab, { document, revision: ++document.revision });
    this.documents = [document, ...this.documents.filter((other) => other !== document)];
  }

  open(tab, document) {
    Object.assign(tab, { document, revision: document.revision });
    tab.game = structuredClone(document.game);
  }

  cut(tab, top) {
    const { game } = tab;
    game.lines = new Set([...game.lines].filter((line) => !isUnder(line, top)));
    game.hasDeletions = true;
    if (isUnder(game.played, top)) game.played = parentOf(top);
    if (tab.analysed && isUnder(tab.analysed, top)) this.analyse(tab, parentOf(top));
  }

  analyse(tab, line) {
    tab.analysed = line === tab.game.played ? null : line;
  }

  earlier(tab) {
    const isShown = (document) => document === tab.document && document.revision === tab.revision;
    return this.documents.filter((document) => !document.isDeleted && !isShown(document));
  }
}

async function shownLine({ user }) {
  const stones = user.page.locator("[role=grid] button:not(.empty)");
  const names = await stones.evaluateAll((all) => all.map((each) => each.ariaLabel.split(",")[0]));
  return names.sort().join(" ");
}

/** Where the model does not say which line Analyse shows, it must be one of the game's. */
async function learnAnalysed(model, tab) {
  await tab.user.press("Analyse");
  tab.view = "Analyse";
  const line = await shownLine(tab);
  expect([...tab.game.lines]).toContain(line);
  tab.analysed = (await tab.user.button("Play from here").count()) ? line : null;
  if (tab.analysed !== null) return;
  // It may be at the game's position without following it. A step there and back settles that.
  const steps = line ? ["Previous move", "Next move"] : ["Next move", "Previous move"];
  for (const step of steps) await tab.user.button(step).click({ force: true });
  model.analyse(tab, await shownLine(tab));
}

const journalIsEmpty = ({ user }) =>
  user.page.waitForFunction(
    () => !Object.keys(globalThis.localStorage).some((key) => key.includes("journal")),
    null,
    { polling: 20 },
  );

/** Each returns false if it cannot be done now. */
const ACTIONS = {
  async move(model, tab, pick) {
    const from = lineIn(tab);
    if (movesOf(from).length === SIZE - 1) return false;
    const move = "abcdefgh"[movesOf(from).length] + pick([7, 8, 9]);
    const line = `${from} ${move}`.trim();
    await tab.user.play(move);
    const isNew = !tab.game.lines.has(line);
    tab.game.lines.add(line);
    tab.game.ever.add(line);
    if (tab.view === "Play") tab.game.played = line;
    else model.analyse(tab, line);
    if (isNew || tab.view === "Play") model.save(tab);
  },
  async back(model, tab) {
    const line = lineIn(tab);
    if (!line) return false;
    await tab.user.press(tab.view === "Play" ? "Undo" : "Previous move");
    if (tab.view === "Analyse") return model.analyse(tab, parentOf(line));
    const isLeaf = ![...tab.game.lines].some((other) => other && parentOf(other) === line);
    if (isLeaf) model.cut(tab, line);
    tab.game.played = parentOf(line);
    model.save(tab);
  },
  async switchView(model, tab) {
    tab.view = tab.view === "Play" ? "Analyse" : "Play";
    await tab.user.press(tab.view);
  },
  async deleteMove(model, tab) {
    if (tab.view === "Play" || !lineIn(tab)) return false;
    await tab.user.press("Delete move");
    model.cut(tab, lineIn(tab));
    model.save(tab);
  },
  async bringAllBack(model, tab) {
    if (tab.view === "Play" || !tab.game.hasDeletions) return false;
    const buttons = tab.user.page.getByRole("button", { name: "Bring back" });
    for (let left = await buttons.count(); left > 0; left--) await buttons.last().click();
    await tab.user.press("Play");
    const played = await shownLine(tab);
    expect(isUnder(played, tab.game.played) || !tab.game.played).toBe(true);
    Object.assign(tab.game, { lines: new Set(tab.game.ever), hasDeletions: false, played });
    model.save(tab);
    await learnAnalysed(model, tab);
  },
  async openLink(model, tab, pick) {
    const move = pick(["a7", "a8", "a9"]);
    await tab.user.visit(`view=play&size=${SIZE}&moves=${move}`);
    const game = { lines: new Set(["", move]), ever: new Set(["", move]), played: move };
    Object.assign(tab, { game, document: null, view: "Play", analysed: null });
    model.save(tab);
  },
  async openOrDeleteEarlier(model, tab, pick) {
    const games = model.earlier(tab);
    if (!games.length) return false;
    const document = pick(games);
    await journalIsEmpty(tab);
    await tab.user.press("Open");
    await expect(tab.user.earlierGames).toHaveCount(games.length);
    if (pick([true, true, false])) {
      await tab.user.earlierGames.nth(games.indexOf(document)).click();
      await tab.user.page.locator("dialog").waitFor({ state: "detached" });
      model.open(tab, document);
      return learnAnalysed(model, tab);
    }
    await tab.user.press("Delete games…");
    await tab.user.earlierGames.nth(2 * games.indexOf(document) + 1).click();
    await expect(tab.user.earlierGames).toHaveCount(2 * games.length - 2);
    await tab.user.press("Close");
    document.isDeleted = true;
    return "elsewhere";
  },
  async reload(model, tab) {
    const isCurrent = tab.revision === tab.document.revision;
    await tab.user.reload();
    model.open(tab, tab.document);
    if (!isCurrent) await learnAnalysed(model, tab);
  },
  async closeAndOpen(model, tab) {
    const last = model.lastTab;
    const isCurrent = last.revision === last.document.revision;
    await tab.user.page.close();
    Object.assign(tab, { user: await tab.user.newTab(), view: last.view, analysed: last.analysed });
    model.open(tab, last.document);
    if (!isCurrent) await learnAnalysed(model, tab);
  },
};
const OFTEN = ["move", "move", "move", "move", "back", "switchView", "deleteMove", "bringAllBack"];

function linesOf(node, before = []) {
  const [point] = node.data.B ?? node.data.W ?? [];
  const moves = point ? [...before, point[0] + (SIZE - "abc".indexOf(point[1]))] : before;
  return [moves.join(" "), ...node.children.flatMap((child) => linesOf(child, moves))];
}

test(`random actions in two tabs lose nothing: seed ${SEED}, ${STEPS} steps`, async ({ user }) => {
  test.setTimeout(180_000 + 3000 * STEPS);
  let state = SEED;
  const pick = (choices) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor((state / 2 ** 32) * choices.length)];
  };
  const model = new Model();
  const tabs = [{ user }, { view: "Play", analysed: null }];
  await ACTIONS.openLink(model, tabs[0], pick);
  tabs[1].user = await user.newTab();
  model.open(tabs[1], tabs[0].document);
  let tab = (model.lastTab = tabs[1]);

  for (let step = 0; step < STEPS;) {
    const next = pick([tab, ...tabs]);
    if (next !== tab) await journalIsEmpty(tab); // or else either tab might be the one to get a copy
    tab = next;
    const name = pick([...OFTEN, ...Object.keys(ACTIONS)]);
    await test.step(`${name} in tab ${tabs.indexOf(tab)}`, async () => {
      const outcome = await ACTIONS[name](model, tab, pick);
      if (outcome === false) return;
      step++;
      if (outcome !== "elsewhere") model.lastTab = tab;
      for (const each of tabs) await each.user.hasStones(lineIn(each));
    });
  }

  await journalIsEmpty(tab);
  await tab.user.press("Open");
  const stored = sgf.parse(`${await tab.user.download("Export all games")}`).map((root) => ({
    lines: linesOf(root).sort(),
    isDeleted: decodeURIComponent(root.data.QS[0]).includes("deletedAt"),
  }));
  expect(stored).toEqual(
    model.documents.map(({ game, isDeleted }) => ({ lines: [...game.lines].sort(), isDeleted })),
  );
});
