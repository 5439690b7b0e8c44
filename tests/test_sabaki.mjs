// Sabaki's own libraries as a GTP client and an SGF reader.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import process from "node:process";
import { test } from "node:test";

import gtp from "@sabaki/gtp";
import sgf from "@sabaki/sgf";

const program = path.join(process.env.QS_BUILD ?? "build", "quinstone");

async function withEngine(use) {
  const controller = new gtp.Controller(program, ["gtp", "--nodes", "200"]);
  controller.start();
  try {
    await use(controller, (line, listener) =>
      controller.sendCommand(gtp.Command.fromString(line), listener),
    );
  } finally {
    await controller.stop();
  }
}

test("a client's idea of the game is brought about, undo and handicap included", () =>
  withEngine(async (controller, send) => {
    const tracker = new gtp.ControllerStateTracker(controller);
    const play = (colour, vertex) => ({ name: "play", args: [colour, vertex] });
    const history = [{ name: "set_free_handicap", args: ["C3", "G7"] }, play("W", "E5")];
    await tracker.sync({ boardsize: [9, 9], komi: 0.5, history: [...history, play("B", "A1")] });
    await tracker.sync({ history });
    const stones = (await send("showboard")).content.match(/[XO]/g).join("");
    assert.equal(stones, "XOX");
    assert.equal((await send("play B E5")).error, true);
    const reply = await send("7 genmove B");
    assert.deepEqual([reply.id, reply.error], [7, false]);
    assert.match(reply.content, /^[A-HJ][1-9]$/);
  }));

test("the analysis streams until the next command", () =>
  withEngine(async (_, send) => {
    await send("boardsize 9");
    const lines = [];
    let next;
    const analysis = await send("kata-analyze B 1 ownership true", ({ line }) => {
      if (line.startsWith("info ") && lines.push(line) === 1) next = send("name");
    });
    assert.equal(analysis.error, false);
    assert.match(lines[0], /^info move [A-HJ]\d visits \d+ .*winrate 0\.\d+ .*scoreLead -?\d.* pv /);
    const ownership = lines[0].split(" ownership ")[1].trim().split(" ").map(Number);
    assert.equal(ownership.filter((value) => Math.abs(value) <= 1).length, 81);
    assert.equal((await next).content, "Quinstone");
  }));

test("what convert writes has the same tree for another reader", () => {
  const input = "(;SZ[9]KM[7]PB[Zoë \\] \\\\]XY[1][2];B[aa]C[a\nb](;W[bb]LB[cc:x])(;W[];B[dd]))";
  const output = execFileSync(program, ["convert", "-", "-"], { input, encoding: "utf8" });
  const plain = (node) => ({ data: node.data, children: node.children.map(plain) });
  const [before, after] = [input, output].map((text) => plain(sgf.parse(text)[0]));
  assert.deepEqual(after.children, before.children);
  assert.deepEqual(after.data, { GM: ["1"], FF: ["4"], CA: ["UTF-8"], ...before.data });
});
