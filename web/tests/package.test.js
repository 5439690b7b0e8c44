// The npm package, as a user installs it, against the native command.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { BLUNDER } from "./games.js";
import { BUILD, katagoNetwork, native, SOURCE } from "./servers.js";

const work = mkdtempSync(join(tmpdir(), "quinstone-"));
process.on("exit", () => rmSync(work, { recursive: true }));
const [staged, project] = [join(work, "staged"), join(work, "project")];
const run = (cwd, program, ...words) => `${execFileSync(program, words, { cwd, stdio: "pipe" })}`;

// `npm pack` would start a build of its own, so it gets this build's files and no script.
const manifest = JSON.parse(readFileSync(join(SOURCE, "package.json")));
cpSync(join(BUILD, "web", "dist"), join(staged, "dist"), { recursive: true });
writeFileSync(join(staged, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
const archive = join(staged, run(staged, "npm", "pack").trim());
mkdirSync(project);
writeFileSync(join(project, "package.json"), '{ "type": "module" }');
run(project, "npm", "install", "--offline", "--no-audit", archive);

const dist = join(project, "node_modules", "quinstone", "dist");
const load = (name) => import(pathToFileURL(join(dist, name)));
const quinstone = await load("node.js");
const { inspect, analyze, score, review, QuinstoneError } = quinstone;
const EXAMPLE = join(SOURCE, "examples", "finished.sgf");

const pick = (object, keys) => keys.split(" ").map((key) => object[key]);

/** The command leaves out a tax or a button that the rules lack. */
function nativeScore(record, ...flags) {
  const [found] = native(["score", "-", ...flags], record);
  for (const side of Object.values(found.count))
    Object.assign(side, { tax: 0, button: 0, ...side });
  return found;
}

/** Each key has the value that the command gives it, which may have more. */
function assertPartOf(found, expected, path = "") {
  if (typeof found !== "object" || !found) return assert.equal(found, expected, path);
  assert.equal(found.length, expected.length, path);
  const inSnakeCase = (key) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  for (const key of Object.keys(found))
    assertPartOf(found[key], expected[inSnakeCase(key)], `${path}.${key}`);
}

test("the public names and the version are these", () => {
  assert.deepEqual(Object.keys(quinstone), [
    "QuinstoneError",
    "analyze",
    "inspect",
    "life",
    "review",
    "score",
  ]);
  const header = readFileSync(join(SOURCE, "include", "quinstone", "base.h"), "utf8");
  assert.equal(manifest.version, /QS_VERSION "(.*)"/.exec(header)[1]);
});

test("the manual's examples, and the release's, print what they say, end by themselves, and are well typed", () => {
  const manual = readFileSync(join(SOURCE, "docs", "javascript-api.md"), "utf8");
  const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map((found) => found[1]);
  assert.ok(examples.length >= 2);
  for (const name of ["move.mjs", "score.mjs"])
    examples.push(readFileSync(join(SOURCE, "tests", "released", "docs", name), "utf8"));
  cpSync(EXAMPLE, join(project, "finished.sgf"));
  for (const [index, code] of [...new Set(examples)].entries()) {
    const promised = [...code.matchAll(/console\.log.* \/\/ (.*)/g)].map((found) => found[1]);
    const printed = run(project, process.execPath, "--input-type=module", "--eval", code);
    assert.deepEqual(printed.trim().split("\n"), promised);
    writeFileSync(join(project, `example${index}.ts`), code);
  }
  const wrong = `import { analyze } from "quinstone";\n// @ts-expect-error\nanalyze({ rules: "chess" });`;
  writeFileSync(join(project, "wrong.ts"), wrong);
  const typeRoots = [join(SOURCE, "node_modules", "@types")];
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: "nodenext",
    typeRoots,
    types: ["node"],
    skipLibCheck: true,
  };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  const tsc = (...flags) =>
    run(project, process.execPath, join(SOURCE, "node_modules/typescript/bin/tsc"), ...flags);
  tsc();
  writeFileSync(
    join(project, "tsconfig.json"),
    JSON.stringify({
      compilerOptions: { ...compilerOptions, types: [], lib: ["es2022"], skipLibCheck: false },
      files: ["wrong.ts", "signal.d.ts"],
    }),
  );
  writeFileSync(join(project, "signal.d.ts"), "interface AbortSignal {}");
  tsc(); // the types need neither a browser's nor WebAssembly's
});

test("the bench signature is the native one, with either set of kernels", async () => {
  const [{ Core }, { bench }, { setWeights }] = await Promise.all(
    ["core.js", "search.js", "weights.js"].map(load),
  );
  const module = new WebAssembly.Module(readFileSync(join(dist, "quinstone.wasm")));
  const [[tables], [network]] = [["--weights", "none"], []].map((flags) =>
    native(["bench", "--nodes", "30k", ...flags]),
  );
  assert.notEqual(tables.signature, network.signature);
  for (const scalar of [false, true]) {
    const core = new Core(module);
    core.call("engine_start", { scalar });
    assert.equal(bench(core, { nodes: 30_000 }).signature, tables.signature);
    for (const game of ["gomoku", "go"])
      setWeights(core, { network: game, bytes: readFileSync(join(dist, `${game}.qsn`)) });
    assert.equal(bench(core, { nodes: 30_000 }).signature, network.signature);
  }
});

test("every player, under every rule set, answers as the native one does", async () => {
  const players = ["engine", "random", "greedy", "minimax", "alphabeta", "mcts"];
  const allRules =
    "freestyle standard renju caro caro-exact japanese korean chinese aga new-zealand tromp-taylor";
  const cases = [
    ...players.flatMap((player) => [
      [player, "renju"],
      [player, "chinese"],
    ]),
    ...allRules.split(" ").map((rules) => ["engine", rules]),
  ];
  for (const [player, rules] of cases) {
    const game = { rules, size: [9, 8], moves: "e5 d4 e4" };
    const found = await analyze(game, { player, nodes: 700, seed: 7, lines: 1 });
    const flags = `analyze --rules ${rules} --size 9x8 --player ${player} --nodes 700 --seed 7 --lines 1`;
    const [expected] = native([...flags.split(" "), "--moves", game.moves]);
    const keys = "move proven depth nodes pv";
    assert.deepEqual(pick(found, keys), pick(expected, keys), `${player}, ${rules}`);
    assert.equal((await inspect(game)).rules, rules);
  }
});

test("every method scores as the native one does", async () => {
  const opening = "(;GM[1]SZ[19]KM[7.5]RU[Chinese];B[pd];W[dp];B[qp];W[dd];B[fq];W[cn];B[sa])";
  for (const record of [readFileSync(EXAMPLE), opening]) {
    for (const method of ["auto", "playouts", "zobrist", "bouzy", "bouzy-edges"]) {
      const expected = nativeScore(record, "--method", method);
      const keys = "result lead finished dead seki unsealed ownership count groups";
      assert.deepEqual(
        pick(await score({ record }, { method }), keys),
        pick(expected, keys),
        method,
      );
    }
  }
});

test("life and death is read as it is natively", async () => {
  const record = readFileSync(join(SOURCE, "examples", "problem.sgf"));
  const found = await quinstone.life({ record }, { nodes: 2000, try: "A2", lines: 2 });
  const [expected] = native(
    ["life", "-", "--nodes", "2000", "--try", "A2", "--lines", "2"],
    record,
  );
  const keys = "target colour status move pv exact stones region presumed text nodes";
  assert.deepEqual(pick(found, keys), pick(expected, keys));
  assert.deepEqual(
    found.lines.map(({ text }) => text),
    expected.lines.map(({ text }) => text),
  );
  const after = await quinstone.life({ record: found.sgf, move: 1 }, { target: "A3", nodes: 2000 });
  assert.equal(after.status, "dead");
  await assert.rejects(quinstone.life({ record }, { target: "E5" }), /no stone/);
  await assert.rejects(quinstone.life({ record }, { target: "A3 B3" }), /one point/);
  await assert.rejects(quinstone.life({ moves: "h8" }), /for Go/);
});

test("the dead stones can be given", async () => {
  const game = {
    rules: "chinese",
    size: 5,
    komi: 0,
    black: "C1 C2 C3 C4 C5",
    moves: "A3 pass pass",
  };
  assert.equal((await score(game, { dead: ["a3"] })).result, "B+25");
  assert.equal((await score(game, { dead: [] })).result, "B+14");
  const prisoners = { ...game, rules: "japanese", captures: { black: 3, white: 1 } };
  const { black, white } = (await score(prisoners, { dead: ["a3"] })).count;
  assert.deepEqual([black.captures, black.dead, black.total, white.captures], [3, 1, 24, 1]);
});

test("a board shows its stones, result, captures and forbidden points", async () => {
  const renju = await inspect({ rules: "renju", black: "a1 b1 c1 e1 f1", toMove: "black" });
  assert.deepEqual(renju.forbidden, { d1: "overline" });
  const go = await inspect({ rules: "japanese", size: 9, moves: "A2 A1 B1" });
  assert.deepEqual(pick(go, "black white toMove captures"), [
    ["A2", "B1"],
    [],
    "white",
    { black: 1, white: 0 },
  ]);
  assert.equal((await inspect({ record: BLUNDER })).outcome, "black");
  assert.deepEqual((await inspect({ record: BLUNDER, move: 2 })).white, ["h9"]);
});

test("a review is the native one", async () => {
  const found = await review({ moves: BLUNDER }, { nodes: 200_000 });
  const [expected] = native(["review", "-", "--nodes", "200k"], BLUNDER);
  assert.equal(found.mistakes[0].verdict, "loses-by-force");
  assertPartOf(found, expected);
});

test("a review of Go has each move's cost, the groups that it decides and the players", async () => {
  const path = join(SOURCE, "examples", "corner.sgf");
  const found = await review({ record: readFileSync(path) }, { nodes: 300 });
  assertPartOf(found, native(["review", path, "--nodes", "300"])[0]);
  assert.ok(
    found.positions.some(
      ({ pointsLost, best, fateChanges }) => pointsLost && best.pv && fateChanges.length,
    ),
  );
  assert.ok(found.players.black.moves > 0);
});

test("a KataGo network plays, scores and reviews as it does natively, for its own call alone", async () => {
  const weights = gzipSync(katagoNetwork());
  const path = join(work, "katago.bin.gz");
  writeFileSync(path, weights);
  const record = "(;GM[1]SZ[5]RU[Chinese]KM[7];B[cc];W[bb])";
  const keys = "move score lead pv";
  const [found, own, again] = await Promise.all(
    [weights, undefined, katagoNetwork()].map((weights) =>
      analyze({ record }, { nodes: 20, weights }),
    ),
  );
  const flags = ["analyze", "-", "--nodes", "20", "--lines", "1"];
  assert.deepEqual(pick(found, keys), pick(native([...flags, "--weights", path], record)[0], keys));
  assert.deepEqual(pick(own, keys), pick(native(flags, record)[0], keys));
  assert.deepEqual(again, found);
  assert.notDeepEqual(own, found);
  assertPartOf(await score({ record }, { weights }), nativeScore(record, "--weights", path));
  assertPartOf(
    await review({ record }, { nodes: 30, weights }),
    native(["review", "-", "--nodes", "30", "--weights", path], record)[0],
  );
});

test("ownership is given for the position and for each line, if it is asked for", async () => {
  const game = { rules: "chinese", size: [7, 5], black: "C1 C2 C3 C4 C5", white: "E1 E2 E3 E4 E5" };
  const found = await analyze(game, { nodes: 60, lines: 2, ownership: true });
  for (const { ownership } of [found, ...found.lines]) {
    assert.equal(ownership.length, 35);
    assert.ok(ownership[7] > 0.5 && ownership[13] < -0.5, `${ownership}`); // A4 and G4
  }
});

test("the keys are these, for good", async () => {
  const keys = (object) => Object.keys(object).sort().join(" ");
  const go = { record: "(;GM[1]SZ[5];B[cc])", komi: 2 };
  const [board, reviewed] = [await inspect(go), await review({ moves: BLUNDER }, { nodes: 1e5 })];
  assert.equal(board.komi, 2);
  assert.deepEqual(
    [board, await analyze(go, { nodes: 5 }), await score(go), reviewed, reviewed.mistakes[0]].map(
      keys,
    ),
    [
      "black captures forbidden handicap height k komi outcome repairs rules toMove white width",
      "depth incomplete lead lines move nodes plies proven pv score shortest",
      "count dead finished groups lead ownership proven result seki unsealed unsettled",
      "incomplete mistakes positions summary",
      "better chance colour lead move number outcome proven refutation text verdict",
    ],
  );
});

test("a signal ends an hour's search, which still gives a move", async () => {
  const stop = new AbortController();
  const options = { timeMs: 3_600_000, signal: stop.signal, onProgress: () => stop.abort() };
  for (let round = 0; round < 2; round++)
    // the second is stopped before it starts
    assert.match((await analyze({ rules: "chinese" }, options)).move, /^[A-T]\d+$/);
});

test("a damaged record gives what can be read, and typed moves need no tidying", async () => {
  const cut = await inspect({ record: "(;GM[1]SZ[9]KM[7];B[aa];W[aa];B[bb]\n;W[c" });
  assert.deepEqual([cut.black, cut.white], [["A9", "B8"], []]);
  assert.match(cut.repairs[0], /^line 2, column 2: after move 3: the record is cut off/);
  assert.match(cut.repairs[1], /move 2: A9 is occupied/);
  for (const text of ["1. White h8 2. Black a1", "W H-8, B A-1", "○ｈ８ ●ａ１"])
    for (const game of [{ moves: text }, { record: text }]) {
      const { black, white } = await inspect({ ...game, rules: "freestyle" });
      assert.deepEqual([black, white], [["a1"], ["h8"]]);
    }
});

test("names in ISO-2022-JP are read, from bytes or from text", async () => {
  const [{ Core }, { GameRecord }] = await Promise.all([load("core.js"), load("record.js")]);
  const core = new Core(await WebAssembly.compile(readFileSync(join(dist, "quinstone.wasm"))));
  const bytes = readFileSync(join(SOURCE, "tests", "faults", "iso-2022-jp.sgf"));
  for (const file of [bytes, bytes.toString()]) {
    const record = GameRecord.read(core, file);
    assert.deepEqual([record.text(0, "PB"), record.text(0, "PW")], ["山田", "本田"]);
  }
});

test("an undeclared character set is guessed as the command guesses it", async () => {
  for (const [name, guess] of [
    ["gib/handicap.gib", "euc-kr"],
    ["sgf/fox.sgf", "gb18030"],
  ]) {
    const path = join(SOURCE, "tests", "fuzz", "seeds", name);
    const { repairs } = await inspect({ record: readFileSync(path) });
    for (const found of [repairs, native(["info", path])[0].repairs])
      assert.match(found.join("\n"), new RegExp(`not declared, and is read as ${guess}`));
  }
});

test("bad input is refused with its cause and place, and harms no later call", async () => {
  const go = { rules: "chinese", size: 9 };
  const refusals = [
    [() => inspect({ moves: "h8 i9 h8" }), "moves, point 3, 'h8': the point is occupied"],
    [() => inspect({ moves: "h8 ?!" }), "moves, point 2, '?!': a point is a letter and a number"],
    [() => inspect({ moves: "h8\0i9" }), "moves, point 2"],
    [() => inspect({ moves: 8 }), "moves: expected text"],
    [() => inspect({ black: "a1", white: "a1" }), "white, point 1, 'a1': the point is occupied"],
    [() => inspect({ size: 2 ** 32 + 9 }), "size 4294967305: expected a whole number from 1 to 25"],
    [() => inspect({ move: "h8" }), "no 'move' in the game"],
    [() => inspect(), "the game must be an object"],
    [() => inspect({ komi: 6.5 }), "komi and handicap need the rules of Go"],
    [() => inspect({ ...go, komi: NaN }), "komi NaN"],
    [() => inspect({ size: null }), "size null"],
    [() => inspect({ record: new Uint16Array(9) }), "record: expected"],
    [() => inspect({ record: "h8", encoding: 5 }), "encoding: expected a name"],
    [() => inspect({ record: Buffer.from("(;PB[é])"), encoding: "klingon" }), "klingon"],
    [() => inspect({ record: 5 }), "record: expected"],
    [() => inspect({ record: "(;GM[1]\nSZ[27])" }), "line 2, column"],
    [() => inspect({ record: "(;SZ[11];B[f6];W[e7])" }), "Hex"],
    [() => inspect({ record: BLUNDER, move: 10 }), "move 10: expected a whole number from 0 to 9"],
    [() => analyze({ moves: BLUNDER }), "the game is over"],
    [() => analyze({}, { timeMs: -1 }), "timeMs -1"],
    [() => analyze({}, { time: 500 }), "no 'time' in the options"],
    [() => analyze({}, { player: "deep" }), "player 'deep': choose from engine"],
    [() => analyze({}, { ownership: true }), "ownership is for the engine in Go"],
    [() => score(go, { weights: "b10.bin.gz" }), "weights: expected a file's bytes"],
    [
      () => score(go, { weights: gzipSync(katagoNetwork()).subarray(0, -1) }),
      "weights: the weights are cut off",
    ],
    [
      () => score(go, { weights: gzipSync(Buffer.alloc(1 << 20)) }),
      "weights: this is not a file of",
    ],
    [
      () => analyze({}, { weights: katagoNetwork() }),
      "these weights are for Go, not five in a row",
    ],
    [() => score({}), "only Go is scored"],
    [() => score(go, { dead: "E5" }), "dead, 'E5': there is no stone on the point"],
  ];
  for (const [call, cause] of refusals) {
    const error = await call().then(
      () => assert.fail(cause),
      (error) => error,
    );
    assert.ok(
      error instanceof QuinstoneError && error.message.includes(cause),
      `${cause}: ${error.stack}`,
    );
  }
  assert.equal((await analyze({ size: 3, k: 3 })).proven, "draw");
});
