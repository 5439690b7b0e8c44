// Positions as plain data. Each change is made by the core, and gives a new one.
import { at, checkInteger, checkRules, codeOf, COLOURS, FOULS, isGo, RESULTS } from "./enums.js";
import type { Colour, Foul, Result, Rules } from "./enums.js";
import { CoreError, type Core } from "./core.js";
import { QuinstoneError } from "./error.js";
import type { Points, Setup } from "./types.js";

export type { Setup };

/** As QS_POINT numbers them: columns count from the left, and rows from the bottom. */
export type Point = number;
export const NO_POINT = -1;
export const PASS = -2;
const MAX_CAPTURES = 999_999;
export const pointAt = (x: number, y: number): Point => 32 * y + x;
export const columnOf = (point: Point) => point % 32;
export const rowOf = (point: Point) => Math.floor(point / 32);

export interface Position {
  rules: Rules;
  width: number;
  height: number;
  k: number;
  komi: number;
  handicap: number;
  turn: Colour;
  result: Result;
  captures: Record<Colour, number>;
  /** Go: the dead stones, if they have been agreed. A count takes them as given. */
  dead: Point[] | null;
  /** Since the last set-up. */
  moves: Point[];
  starPoints: Point[];
  /** These three go by point. */
  stones: (Colour | null)[];
  fouls: (Foul | null)[];
  names: string[];
  /** The core's own board, which any instance can take up. */
  snapshot: Uint8Array;
}

type Coded = "turn" | "result" | "captures" | "dead" | "stones" | "fouls" | "names";
export interface BoardReply extends Omit<Position, Coded> {
  turn: number;
  result: number;
  captures: [number, number];
  dead?: Point[];
  stones: Uint8Array;
  fouls: Uint8Array;
}

const namesByBoard = new Map<string, string[]>();

function namesOn(core: Core, { rules, width, height, snapshot }: BoardReply): string[] {
  const key = [rules, width, height].join();
  const names =
    namesByBoard.get(key) ??
    (core.call("board_name_points", { snapshot }) as { names: string[] }).names;
  namesByBoard.set(key, names);
  return names;
}

export function positionFrom(core: Core, reply: BoardReply): Position {
  return {
    ...reply,
    turn: at(COLOURS, reply.turn),
    result: at(RESULTS, reply.result),
    captures: { black: reply.captures[0], white: reply.captures[1] },
    dead: reply.dead ?? null,
    stones: Array.from(reply.stones, (stone) => COLOURS[stone] ?? null),
    fouls: Array.from(reply.fouls, (foul) => at(FOULS, foul)),
    names: namesOn(core, reply),
  };
}

export function nameOf(position: Position, point: Point): string {
  return point === PASS ? "pass" : (position.names[point] ?? "-");
}

export function pointNamed({ names }: Position, name: string): Point {
  return name === "pass" ? PASS : names.indexOf(name);
}

/** Row by row from the top left. */
export function pointsOf({ width, height }: Position): Point[] {
  return Array.from({ length: width * height }, (_, index) =>
    pointAt(index % width, height - 1 - Math.floor(index / width)),
  );
}

export function stonesOf(position: Position, colour: Colour): Point[] {
  return pointsOf(position).filter((point) => position.stones[point] === colour);
}

/** False once the game is over, or if Renju forbids Black every empty point. */
export function hasLegalMove(position: Position): boolean {
  const { rules, result, turn, stones, fouls } = position;
  const hasFouls = rules === "renju" && turn === "black";
  const isOpen = (point: Point) => !stones[point] && !fouls[point];
  return result === "playing" && (!hasFouls || pointsOf(position).some(isOpen));
}

function changed(core: Core, call: string, { snapshot }: Position, given = {}): Position {
  return positionFrom(core, core.call(call, { snapshot, ...given }) as BoardReply);
}

export function play(core: Core, position: Position, points: readonly Point[]): Position {
  return changed(core, "board_place", position, { points });
}

export function setStones(
  core: Core,
  position: Position,
  points: readonly Point[],
  colour: Colour | null,
): Position {
  const code = colour ? COLOURS.indexOf(colour) : COLOURS.length;
  return changed(core, "board_place", position, { points, setsUp: true, colour: code });
}

export function setTurn(core: Core, position: Position, colour: Colour): Position {
  return changed(core, "board_set_turn", position, { colour: codeOf(COLOURS, colour, "toMove") });
}

/** Each stone stands for its chain. Null leaves it to the scorer. */
export function setDead(core: Core, position: Position, dead: readonly Point[] | null): Position {
  if (!isGo(position.rules)) throw new QuinstoneError("dead stones need the rules of Go");
  const empty = dead?.find((point) => !position.stones[point]);
  if (empty !== undefined)
    throw new QuinstoneError(`dead, '${nameOf(position, empty)}': there is no stone on the point`);
  return changed(core, "board_set_dead", position, { dead: [...new Set(dead)], isAgreed: !!dead });
}

/** The position before its last move. */
export function undo(core: Core, position: Position): Position {
  return changed(core, "board_undo", position);
}

/** The position before its first move. */
export function rewind(core: Core, position: Position): Position {
  return changed(core, "board_rewind", position);
}

function errorAt(what: string, index: number, shown: string, cause: string): QuinstoneError {
  return new QuinstoneError(`${what}, point ${index + 1}, '${shown}': ${cause}`);
}

/** `first` is the colour that the text gives its first point, if any. */
function readList(core: Core, position: Position, given: Points, what: string) {
  if (typeof given !== "string" && !Array.isArray(given))
    throw new QuinstoneError(`${what}: expected text such as "h8 i9", or a list of points`);
  // C would take a zero for the end of the text.
  const text = (typeof given === "string" ? given : given.join(" ")).replaceAll("\0", "\ufffd");
  type Reply = { points: Point[]; first: number; rest: string };
  try {
    const reply = core.call("board_read_points", { snapshot: position.snapshot, text }) as Reply;
    return { points: reply.points, first: COLOURS[reply.first] };
  } catch (error) {
    if (!(error instanceof CoreError)) throw error;
    const { points, rest } = error.reply as Reply;
    const shown = /^([a-z]\d{1,9}|[^\s,]{0,20})/i.exec(rest)?.[0] ?? "";
    throw errorAt(what, points.length, shown, error.message);
  }
}

export function readPoints(core: Core, position: Position, given: Points, what: string): Point[] {
  return readList(core, position, given, what).points;
}

function placeAll(core: Core, position: Position, setup: Setup, what: Colour | "moves"): Position {
  const { points, first } = readList(core, position, setup[what] ?? "", what);
  const errorFor = (index: number, cause: string) =>
    errorAt(what, index, nameOf(position, at(points, index)), cause);
  const taken = points.findIndex((point) => position.stones[point]);
  if (what !== "moves" && taken >= 0) throw errorFor(taken, "the point is occupied");
  try {
    return what === "moves"
      ? play(core, first ? setTurn(core, position, first) : position, points)
      : setStones(core, position, points, what);
  } catch (error) {
    if (!(error instanceof CoreError)) throw error;
    throw errorFor((error.reply as { index: number }).index, error.message);
  }
}

export function sidesOf(size: Setup["size"]): { width?: number; height?: number } {
  if (size === undefined) return {};
  const [width, height] = size instanceof Array ? size : [size, size];
  return { width: checkInteger(width, "size", 1, 25), height: checkInteger(height, "size", 1, 25) };
}

export function komiOf(komi: number | undefined) {
  if (komi !== undefined && !(Math.abs(komi) <= 1000))
    throw new QuinstoneError(`komi ${komi}: expected a number from -1000 to 1000`);
  return { hasKomi: komi !== undefined, komi: Math.round(100 * (komi ?? 0)) };
}

function emptyBoard(core: Core, setup: Setup): Position {
  const { rules = "freestyle", k, komi, handicap = 0, captures } = setup;
  checkRules(rules);
  if (isGo(rules) && k !== undefined) throw new QuinstoneError("k is for row games, not Go");
  if (!isGo(rules) && (komi !== undefined || handicap))
    throw new QuinstoneError("komi and handicap need the rules of Go");
  if (!isGo(rules) && captures) throw new QuinstoneError("captures need the rules of Go");
  if (rules === "renju" && (k ?? 5) !== 5) throw new QuinstoneError("renju needs k = 5");
  const reply = core.call("board_make", {
    rules,
    ...sidesOf(setup.size),
    k: k === undefined ? 0 : checkInteger(k, "k", 1, 25),
    handicap: checkInteger(handicap, "handicap", 0, 624),
    placesHandicap: handicap >= 2 && !setup.black?.length,
    blackCaptures: captures ? checkInteger(captures.black, "captures.black", 0, MAX_CAPTURES) : 0,
    whiteCaptures: captures ? checkInteger(captures.white, "captures.white", 0, MAX_CAPTURES) : 0,
    ...komiOf(komi),
  });
  return positionFrom(core, reply as BoardReply);
}

export function defaultKomi(core: Core, rules: Rules, handicap: number): number {
  return emptyBoard(core, { rules, handicap }).komi;
}

export function setUp(core: Core, setup: Setup): Position {
  let position = emptyBoard(core, setup);
  for (const colour of COLOURS) position = placeAll(core, position, setup, colour);
  const isAhead = stonesOf(position, "black").length > stonesOf(position, "white").length;
  const defaultTurn = isAhead || position.handicap ? "white" : "black";
  position = placeAll(core, setTurn(core, position, setup.toMove ?? defaultTurn), setup, "moves");
  if (setup.dead === undefined) return position;
  return setDead(core, position, readPoints(core, position, setup.dead, "dead"));
}
