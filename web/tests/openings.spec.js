import { native } from "./servers.js";
import { expect, test } from "./user.js";

const PEOPLE = { "First player": "Person", "Second player": "Person" };

test("Taraguchi-10 keeps stones in their squares, takes ten offers, and records it all", async ({
  user,
  page,
}) => {
  await user.withoutEngine();
  await user.visit();
  await user.startGame("Renju", { "Opening rule": "Taraguchi-10", ...PEOPLE });
  await user.play("g8");
  await user.sees("g8: the opening rule does not allow that.");
  for (const [move, choice] of [
    ["h8", "Take Black"],
    ["h9", "Take Black"],
    ["h6", "Take White"],
  ]) {
    await user.play(move);
    await user.press(choice);
  }
  await user.sees("within the central 7×7");
  await user.play("h10");
  await user.press("Offer ten fifth moves");
  await user.play("g7 i7");
  await user.sees("i7: it is offered already, or is a mirror image");
  await user.play("a1");
  await user.press("Undo");
  await page.reload();
  await user.sees("offers fifth moves: 1 of 10");
  await user.checkAccess();
  await user.play("g8 g9 g10 g6 f6 f7 f8 f9 f10 o1");
  await user.sees("o1: it is not one of the moves offered.");
  await user.play("f9");
  await user.sees("White to move");
  await user.hasStones("h8 h9 h6 h10 f9");

  const saved = await user.savedSgf();
  expect(saved).toMatch(/OR\[taraguchi-10\].*OF(\[\w\w\]){10}/);
  expect(saved).toContain("OS[R--]");
  expect(native(["info", "-"], saved)[0].repairs).toEqual([]);
  await user.press("Analyse");
  await user.press("Previous move");
  await expect(page.getByTitle("offered as the fifth move")).toHaveCount(10);
});

test("the engine takes both seats through every rule", async ({ user }) => {
  await user.changeRequests("thrifty", { nodes: 300 });
  await user.visit();
  for (const rule of ["RIF", "Yamaguchi", "Soosyrv-8"]) {
    await user.startGame("Renju", {
      "Opening rule": rule,
      "First player": "Engine",
      "Second player": "Engine",
    });
    await user.sees(/Move ([6-9]|\d\d):/);
    await user.press("Stop");
    expect(await user.savedSgf()).toMatch(new RegExp(`OR\\[${rule.toLowerCase()}\\].*OF\\[`));
  }
});

test("a game can start from a named opening", async ({ user }) => {
  await user.withoutEngine();
  await user.visit();
  await user.startGame("Renju", { "Start from": "I7 Hogetsu 浦月", "White player": "Person" });
  await user.hasStones("h8 i9 i7");
  await user.sees("I7 Hogetsu");
});
