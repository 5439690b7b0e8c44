// How things are named on the page.
import { isGo, opponent, type Colour, type Foul, type Player, type Rules } from "../lib/enums";
import { resultText } from "../lib/count";
import { messageOf } from "../lib/error";
import type { NamedOpening, OpeningRule } from "../lib/opening";
import { nameOf, PASS, type Point, type Position } from "../lib/position";
import { language, t, translated } from "./i18n";

export const SIDES: Record<Colour, string> = { black: t("Black"), white: t("White") };
export const STONES = { black: t("black|stone"), white: t("white|stone"), empty: t("empty|point") };

export const RULES_TITLES: Record<Rules, string> = {
  freestyle: t("Freestyle"),
  standard: t("Standard"),
  renju: t("Renju"),
  caro: t("Caro"),
  "caro-exact": t("Exact Caro"),
  japanese: t("Japanese|rules"),
  korean: t("Korean|rules"),
  chinese: t("Chinese|rules"),
  aga: "AGA",
  "new-zealand": t("New Zealand"),
  "tromp-taylor": "Tromp-Taylor",
};

export const OPENING_TITLES: Record<OpeningRule, string> = {
  free: t("Free|opening"),
  pro: "Pro",
  "long-pro": "Long Pro",
  swap: t("Swap|opening rule"),
  swap2: t("Swap2"),
  rif: "RIF",
  yamaguchi: t("Yamaguchi"),
  "soosyrv-8": t("Soosyrv-8"),
  "taraguchi-10": t("Taraguchi-10"),
};

export const PLAYER_TITLES: Record<Player | "perfect", string> = {
  engine: t("Engine"),
  perfect: t("Perfect"),
  random: t("Random"),
  greedy: t("Greedy"),
  minimax: t("Minimax"),
  alphabeta: t("Alpha-beta"),
  mcts: "MCTS",
};

export const FOUL_TITLES: Record<Foul, string> = {
  "double three": t("double three"),
  "double four": t("double four"),
  overline: t("overline"),
};

export const GAME_TITLES = {
  gomoku: t("Gomoku"),
  renju: t("Renju"),
  caro: t("Caro"),
  go: t("Go"),
  "tic-tac-toe": t("Tic-tac-toe"),
  mnk: "m,n,k",
};
export type GameKind = keyof typeof GAME_TITLES;

/** SGF's properties that tell of a whole game, and fit on a line. */
export const INFORMATION = new Map([
  ["GN", t("Name of the game")],
  ["RE", t("Result")],
  ["PB", t("Black")],
  ["BR", t("Black's rank")],
  ["PW", t("White")],
  ["WR", t("White's rank")],
  ["EV", t("Event")],
  ["RO", t("Round|of a tournament")],
  ["DT", t("Date")],
  ["PC", t("Place")],
]);

export const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const percent = (share: number) => `${Math.round(100 * share)}%`;
export const formatNumber = (number: number) => number.toLocaleString(language);
export const signedNumber = (number: number) => formatNumber(number).replace("-", "−");
export const movesCount = (count: number) =>
  t("{count, plural, one {# move} other {# moves}}", { count });
export const causeOf = (error: unknown) => translated(messageOf(error));

/** Such as "B+3.5". */
export function marginText(lead: number): string {
  const margin = Math.abs(lead);
  return !lead
    ? resultText(0)
    : lead > 0
      ? t("B+{margin}", { margin })
      : t("W+{margin}", { margin });
}

export const leadText = (lead: number) => marginText(Math.round(10 * lead) / 10);

/** Such as "0.8 s", "60 s" or "5 min". */
export function durationText(ms: number): string {
  const inUnits = (unitMs: number) => ({ count: Number((ms / unitMs).toPrecision(2)) });
  if (ms <= 60_000) return t("{count} s", inUnits(1000));
  return ms < 3_600_000 ? t("{count} min", inUnits(60_000)) : t("{count} h", inUnits(3_600_000));
}

export function isTicTacToe({ width, height, k }: Position): boolean {
  return width === 3 && height === 3 && k === 3;
}

export function kindOf(position: Position): GameKind {
  const { rules, k } = position;
  if (isGo(rules)) return "go";
  if (k !== 5) return isTicTacToe(position) ? "tic-tac-toe" : "mnk";
  return rules === "renju" ? "renju" : rules.startsWith("caro") ? "caro" : "gomoku";
}

export function gameTitle(position: Position): string {
  const kind = kindOf(position);
  return kind === "mnk" ? t("{k} in a row", { k: position.k }) : GAME_TITLES[kind];
}

export function gameDetails(position: Position): string {
  const { rules, width, height, komi, handicap } = position;
  const isSaid = RULES_TITLES[rules] === gameTitle(position) || isTicTacToe(position);
  return [
    `${width}×${height}`,
    !isSaid && t("{name} rules", { name: RULES_TITLES[rules] }),
    isGo(rules) && t("komi {komi}", { komi }),
    handicap && t("handicap {handicap}", { handicap }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The catalogues have each opening's name as its language writes it. */
export function openingTitle({ code, name, characters }: NamedOpening): string {
  return `${code} ${language === "en" ? `${name} ${characters}` : translated(name)}`;
}

export const moveText = (position: Position, move: Point) =>
  move === PASS ? t("pass|move") : nameOf(position, move);

export function movesText(position: Position, moves: readonly Point[]): string {
  return moves.map((move) => moveText(position, move)).join(" ");
}

export const winText = (winner: Colour) => t("{side} wins", { side: SIDES[winner] });

/** Null while the game goes on. */
export function endingText(position: Position): string | null {
  const { result, moves, stones } = position;
  if (result === "playing") return null;
  if (result === "draw") return t("A draw: the board is full");
  if (result === "passed") return t("Both sides have passed");
  const last = moves.at(-1);
  return last !== undefined && stones[last] !== result
    ? t("White wins: {point} is forbidden to Black", { point: nameOf(position, last) })
    : winText(result);
}

export function turnText(position: Position): string {
  return endingText(position) ?? t("{side} to move", { side: SIDES[position.turn] });
}

/** A line is shown, on the board and in words, only so far. */
export const MAX_SHOWN_MOVES = 15;

export function lineText(position: Position, moves: readonly Point[]): string {
  const isCut = moves.length > MAX_SHOWN_MOVES;
  return movesText(position, moves.slice(0, MAX_SHOWN_MOVES)) + (isCut ? " …" : "");
}

const BARE_RESULTS = new Map([
  ["B+", winText("black")],
  ["W+", winText("white")],
  ["0", t("A draw")],
]);

/** SGF's `RE`, in words where it has no margin to show. English leaves the others as they are. */
export function resultTitle(result: string): string {
  const [, winner, by = ""] = /^([BW])\+(R|Resign|[\d.]+)$/.exec(result) ?? [];
  if (!winner || language === "en") return BARE_RESULTS.get(result) ?? result;
  if (!by.startsWith("R")) return marginText(Number(by) * (winner === "B" ? 1 : -1));
  return resignationText(winner === "B" ? "white" : "black");
}

export const resignationText = (loser: Colour) =>
  t("{winner} wins: {loser} resigned", { winner: SIDES[opponent(loser)], loser: SIDES[loser] });

const CONTROLS: Partial<Record<string, string>> = {
  rules: t("rules"),
  size: t("size"),
  komi: t("komi"),
  encoding: t("encoding"),
};

/** The reader names an option of the library, which the page has as a control. */
export const withControl = (note: string) =>
  note.replace(/\(set '(\w+)' to decide\)/, (_, option: string) =>
    t("(to decide, choose the {option} in Open, under “If a record is misread”)", {
      option: CONTROLS[option] ?? option,
    }),
  );

/** As SGF's `RE` has it. */
export const resignationBy = (loser: Colour) => (loser === "black" ? "W+R" : "B+R");
