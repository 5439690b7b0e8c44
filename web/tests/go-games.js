// Random games of Go, with their terms given in every way that records and GUIs give them.
import { execFileSync } from "node:child_process";

import { PROGRAM } from "./servers.js";

const COLUMNS = "ABCDEFGHJ";
const RULES = [
  [undefined, "japanese", 6.5],
  ["Japanese", "japanese", 6.5],
  ["Chinese", "chinese", 7.5],
  ["AGA", "aga", 7.5],
  ["NZ", "new-zealand", 7],
  ["Tromp-Taylor", "tromp-taylor", 7.5],
  ["Ing", "chinese", 7.5],
];
const OPENINGS = ["even", "stated", "set up", "played", "position"];
const ENDINGS = ["open", "passed", "marked", "lifted"];

/** The replies to each of some lists of commands. Each list has a process of its own. */
export function gtp(scripts, flags = []) {
  return scripts.map((commands) => {
    const input = `${commands.join("\n")}\nquit\n`;
    const replies = `${execFileSync(PROGRAM, ["gtp", ...flags], { input, stdio: "pipe" })}`.split(
      "\n\n",
    );
    const failed = replies.findIndex((reply) => reply.startsWith("?"));
    if (failed >= 0) throw new Error(`${commands[failed]}: ${replies[failed]}`);
    return replies.slice(0, commands.length).map((reply) => reply.slice(2));
  });
}

/** Park and Miller's. */
function generator(seed) {
  return (limit) => (seed = (seed * 48271) % 2147483647) % limit;
}

function randomMoves(size, opening, first, count, seed) {
  const colours = Array.from({ length: count }, (_, index) => "BW"[(index + first) % 2]);
  const commands = [
    `boardsize ${size}`,
    ...opening.map(([colour, point]) => `play ${colour} ${point}`),
    ...colours.map((colour) => `genmove ${colour}`),
    "gogui-rules_board",
  ];
  const flags = ["--player", "random", "--nodes", "1", "--no-resign", "--seed", `${seed}`];
  const [replies] = gtp([commands], flags);
  const stones = [...replies.pop().replaceAll(/\s/g, "")].flatMap((stone, index) =>
    stone === "." ? [] : [[stone, COLUMNS[index % size] + (size - Math.floor(index / size))]],
  );
  return { stones, moves: colours.map((colour, index) => [colour, replies.at(index - count)]) };
}

function randomGame(index, below) {
  const size = 5 + below(5);
  const [named, rules, usualKomi] = RULES[index % RULES.length];
  const [opening, ending] = [OPENINGS[index % OPENINGS.length], ENDINGS[index % ENDINGS.length]];
  const statedKomi = [undefined, undefined, 0, 5.5, -3][below(5)];
  const black = opening === "even" ? [] : ["B2", "D4", "B4", "D2"].slice(below(3));
  const white = opening === "position" ? ["C3", "C1"] : [];
  const handicap = white.length ? 0 : black.length;
  const first = [...black.map((at) => ["B", at]), ...white.map((at) => ["W", at])];
  const count = 4 + below((3 * size * size) >> 1);
  const { stones, moves } = randomMoves(size, first, handicap ? 1 : 0, count, index);
  const next = moves.at(-1)[0] === "B" ? ["W", "B"] : ["B", "W"];
  if (ending !== "open") moves.push(...next.map((colour) => [colour, "pass"]));

  const letter = (number) => String.fromCharCode(97 + number);
  const value = (at) =>
    at === "pass" ? "[]" : `[${letter(COLUMNS.indexOf(at[0]))}${letter(size - at.slice(1))}]`;
  const property = (name, points) => (points.length ? name + points.map(value).join("") : "");
  const isPlayed = opening === "played" || opening === "position";
  // Stones that are set up and then passed on are a position to count, unless the file says more.
  const isStated = opening === "stated" || (opening === "set up" && moves[0][1] === "pass");
  const [stone, point] = stones[below(stones.length)];
  const sgf = [
    `(;GM[1]SZ[${size}]`,
    named ? `RU[${named}]` : "",
    statedKomi === undefined ? "" : `KM[${statedKomi}]`,
    isStated ? `HA[${handicap}]` : "",
    isPlayed ? "" : property("AB", black),
    ...[...(isPlayed ? first : []), ...moves].map(([colour, at]) => `;${colour}${value(at)}`),
    ending === "marked" ? property(stone === "X" ? "TW" : "TB", [point]) : "",
    ending === "lifted" ? `;AE${value(point)}` : "",
    ")",
  ].join("");
  const game = { sgf, rules, handicap, komi: statedKomi ?? (handicap ? 0.5 : usualKomi) };
  if (ending === "marked" || ending === "lifted") return game;

  const line = moves.map(([, at]) => at).join(" ");
  const toMove = handicap ? "white" : "black";
  const setup = { rules, size, komi: statedKomi, handicap, black, white, toMove, moves: line };
  const flags = Object.entries({
    rules: named && rules,
    size,
    komi: statedKomi,
    handicap,
    "setup-black": black.join(" ") || undefined,
    "setup-white": white.join(" ") || undefined,
    "to-move": toMove,
    moves: line,
  }).flatMap(([flag, given]) => (given === undefined ? [] : [`--${flag}=${given}`]));
  const commands = [
    `boardsize ${size}`,
    `kata-set-rules ${named ?? rules}`,
    ...(statedKomi === undefined ? [] : [`komi ${statedKomi}`]),
    ...(isPlayed || !handicap ? [] : [`set_free_handicap ${black.join(" ")}`]),
    ...[...(isPlayed ? first : []), ...moves].map(([colour, at]) => `play ${colour} ${at}`),
  ];
  return { ...game, setup, flags, commands };
}

/** Each has its SGF and the terms that it should get. Most also have the same game as a set-up for
 * JavaScript, as flags, and as GTP commands. */
export function randomGames(count, seed = Number(process.env.QS_SEED ?? 1)) {
  const below = generator(seed);
  return Array.from({ length: count }, (_, index) => randomGame(index, below));
}
