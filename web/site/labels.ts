// How things are named on the page.
import { isGo, type Colour, type Player, type Rules } from "../lib/enums";
import { resultText } from "../lib/count";
import { nameOf, type Point, type Position } from "../lib/position";

export const RULES_TITLES: Record<Rules, string> = {
  freestyle: "Freestyle",
  standard: "Standard",
  renju: "Renju",
  caro: "Caro",
  "caro-exact": "Exact Caro",
  japanese: "Japanese",
  korean: "Korean",
  chinese: "Chinese",
  aga: "AGA",
  "new-zealand": "New Zealand",
  "tromp-taylor": "Tromp-Taylor",
};

export const PLAYER_TITLES: Record<Player | "perfect", string> = {
  engine: "Engine",
  perfect: "Perfect",
  random: "Random",
  greedy: "Greedy",
  minimax: "Minimax",
  alphabeta: "Alpha-beta",
  mcts: "MCTS",
};

export const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const percent = (share: number) => `${Math.round(100 * share)}%`;
export const leadText = (lead: number) => resultText(Math.round(10 * lead) / 10);
export const formatNumber = (number: number) => number.toLocaleString("en");
export const plural = (count: number, noun: string) =>
  `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Such as "0.8 s", "60 s" or "5 min". */
export function durationText(ms: number): string {
  const [unit, unitMs] =
    ms <= 60_000 ? ["s", 1000] : ms < 3_600_000 ? ["min", 60_000] : ["h", 3_600_000];
  return `${Number((ms / unitMs).toPrecision(2))} ${unit}`;
}

export function isTicTacToe({ width, height, k }: Position): boolean {
  return width === 3 && height === 3 && k === 3;
}

export function gameTitle(position: Position): string {
  const { rules, k } = position;
  if (isGo(rules)) return "Go";
  if (k !== 5) return isTicTacToe(position) ? "Tic-tac-toe" : `${k} in a row`;
  return rules === "renju" ? "Renju" : rules.startsWith("caro") ? "Caro" : "Gomoku";
}

export function gameDetails(position: Position): string {
  const { rules, width, height, komi, handicap } = position;
  const isSaid = RULES_TITLES[rules] === gameTitle(position) || isTicTacToe(position);
  return [
    `${width}×${height}`,
    !isSaid && `${RULES_TITLES[rules]} rules`,
    isGo(rules) && `komi ${komi}`,
    handicap && `handicap ${handicap}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function movesText(position: Position, moves: readonly Point[]): string {
  return moves.map((move) => nameOf(position, move)).join(" ");
}

/** Null while the game goes on. */
export function endingText(position: Position): string | null {
  const { result, moves, stones } = position;
  if (result === "playing") return null;
  if (result === "draw") return "A draw: the board is full";
  if (result === "passed") return "Both sides have passed";
  const last = moves.at(-1);
  return last !== undefined && stones[last] !== result
    ? `White wins: ${nameOf(position, last)} is forbidden to Black`
    : `${capitalise(result)} wins`;
}

export function turnText(position: Position): string {
  return endingText(position) ?? `${capitalise(position.turn)} to move`;
}

/** A line is shown, on the board and in words, only so far. */
export const MAX_SHOWN_MOVES = 15;

export function lineText(position: Position, moves: readonly Point[]): string {
  const isCut = moves.length > MAX_SHOWN_MOVES;
  return movesText(position, moves.slice(0, MAX_SHOWN_MOVES)) + (isCut ? " …" : "");
}

const BARE_RESULTS = new Map([
  ["B+", "Black wins"],
  ["W+", "White wins"],
  ["0", "A draw"],
]);

/** SGF's `RE`, in words where it has no margin to show. */
export const resultTitle = (result: string) => BARE_RESULTS.get(result) ?? result;

/** The reader names an option of the library, which the page has as a control. */
export const withControl = (note: string) =>
  note.replace(
    /\(set '(\w+)' to decide\)/,
    (_, option: string) =>
      `(to decide, choose the ${option} in Open, under “If a record is misread”)`,
  );

/** As SGF's `RE` has it. */
export const resignationBy = (loser: Colour) => (loser === "black" ? "W+R" : "B+R");
