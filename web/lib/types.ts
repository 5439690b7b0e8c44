// Everything that the package takes and gives. docs/javascript-api.md is its manual.
import type { Colour, Foul, Method, Player, Proof, Result, Rules, Verdict } from "./enums.js";

export type { Colour, Foul, Method, Player, Proof, Result, Rules, Verdict };

export interface Setup {
  /** Default "freestyle". */
  rules?: Rules;
  /** One side, or the width and the height. Default 15, or 19 in Go. */
  size?: number | readonly [number, number];
  /** How many in a row win. Default 5. */
  k?: number;
  /** Go. Default the rules' usual one, or 0.5 with a handicap. */
  komi?: number;
  /** Go: places that many stones, unless `black` gives them. */
  handicap?: number;
  /** Stones that stand on the board before the first move. */
  black?: Points;
  white?: Points;
  /** Who makes the first of `moves`. Default White if Black has more stones, or else Black. */
  toMove?: Colour;
  moves?: Points;
  /** Go: how many stones each side took before the first of `moves`. */
  captures?: Record<Colour, number>;
  /** Go: a stone of each chain that is agreed to be dead after the last of `moves`. */
  dead?: Points;
}

/** Such as "h8 i9" or ["h8", "i9"]. */
export type Points = string | readonly string[];

/** `size` is for a file that gives none. The others overrule the file. */
export interface Reading extends Pick<Setup, "rules" | "size" | "k" | "komi"> {
  encoding?: string;
}

/** The first game of a file, in any format that Quinstone reads. */
export interface Recorded extends Reading {
  record: Uint8Array | string;
  /** The position after so many moves of the main line. Default the last. */
  move?: number;
}

export type Game = Setup | Recorded;

export interface Board {
  rules: Rules;
  width: number;
  height: number;
  /** 0 in Go, which alone has the next two. */
  k: number;
  komi: number;
  handicap: number;
  black: string[];
  white: string[];
  toMove: Colour;
  /** A colour has won. After two passes in Go, it is "passed". */
  outcome: Result;
  /** Renju: why Black may not play each such point. */
  forbidden: Record<string, Foul>;
  /** Go: how many stones each side has taken. */
  captures: Record<Colour, number>;
  /** What was repaired or guessed in reading a record. */
  repairs: string[];
}

export interface WithWeights {
  /** A file with a network in place of the built-in one: .qsn, or for Go one of KataGo's, gzipped
   * or not. It is converted once for each array, so give the same one again, and leave it as it is. */
  weights?: Uint8Array;
}

export interface Budget {
  timeMs?: number;
  nodes?: number;
  seed?: number;
  /** Ends the work at once. The promise still gives what was found. */
  signal?: AbortSignal;
}

export interface AnalyzeOptions extends Budget, WithWeights {
  depth?: number;
  player?: Player;
  /** From 1, a beginner, to 10, the default. */
  level?: number;
  /** How many best moves. Default 1. */
  lines?: number;
  /** The engine in Go: give the ownership of the position, and of each line. */
  ownership?: boolean;
  onProgress?: (analysis: Analysis) => void;
}

/** For the side to move. */
export interface Line {
  move: string;
  score: number;
  proven: Proof | null;
  /** A proven win or loss comes within so many moves of both sides. */
  plies: number | null;
  /** The winner cannot force it sooner. */
  shortest: boolean;
  depth: number;
  /** The move, and what follows it. */
  pv: string[];
  /** From the engine in Go: Black's after the move, komi included. */
  lead?: number;
  /** If it was asked for: after the move, as in a Score. */
  ownership?: number[];
}

export interface Analysis extends Line {
  nodes: number;
  lines: Line[];
  /** Minimax or alpha-beta was stopped short of its depth. */
  incomplete: boolean;
  /** From the engine in Go: Black's, komi included. */
  lead?: number;
  /** If it was asked for: of the position, as in a Score. */
  ownership?: number[];
}

export interface ScoreOptions extends WithWeights {
  method?: Method;
  /** The dead stones are these chains, and no others, or with "auto" those that are found.
   * Default those that the game marks, or else "auto". */
  dead?: Points;
}

export interface Score {
  /** Such as "B+3.5". */
  result: string;
  /** Black's, komi included. */
  lead: number;
  /** If not, the result is an estimate. */
  finished: boolean;
  dead: string[];
  seki: string[];
  unsealed: string[];
  /** Stones that live or die by who moves first, or by a ko. */
  unsettled: string[];
  /** Stones that are proven dead or alive. The rest are estimates. */
  proven: string[];
  /** From -1 for White to 1 for Black, row by row from the top left. */
  ownership: number[];
  count: Record<Colour, Tally>;
  groups: Group[];
}

/** One side's count, in points. The parts add up to `total`, and one that the rules lack is 0. */
export interface Tally {
  territory: number;
  stones: number;
  captures: number;
  /** The other side's dead stones. */
  dead: number;
  compensation: number;
  komi: number;
  tax: number;
  button: number;
  total: number;
}

/** Chains of one colour that share their fate. */
export interface Group {
  colour: Colour;
  status: "alive" | "dead" | "seki";
  /** If not, the status is an estimate. */
  exact: boolean;
  /** It lives or dies by who moves first, or by a ko. */
  unsettled: boolean;
  /** From 0 to 1. */
  confidence: number;
  stones: string[];
}

export interface LifeOptions extends Omit<Budget, "seed">, WithWeights {
  /** A stone of the group. Default the group that seems at stake. */
  target?: string;
  /** First moves to test, each on its own. */
  try?: Points;
  /** How many first moves to explain besides those, the best included. Default 1. */
  lines?: number;
}

export type LifeStatus = "alive" | "dead" | "unsettled" | "seki" | "ko";

/** What becomes of the group after a first move, with best play from there on. */
export interface LifeLine {
  colour: Colour;
  move: string;
  result: Exclude<LifeStatus, "unsettled">;
  /** Who wins the ko if neither side has a threat. */
  koWinner: Colour | null;
  /** No first move does better. */
  best: boolean;
  exact: boolean;
  pv: string[];
  text: string;
}

export interface Life {
  target: string;
  /** The group's. It lives if any of its stones does. */
  colour: Colour;
  stones: string[];
  status: LifeStatus;
  /** For the side to move. It is "pass" if moving first gains nothing. */
  move: string;
  pv: string[];
  /** The status and the move are proven, given that the `presumed` stones are safe. */
  exact: boolean;
  presumed: string[];
  /** Where every move was read. */
  region: string[];
  text: string;
  /** The best play with each side first. */
  attack: LifeLine;
  defence: LifeLine;
  /** For the side to move: the best, the tried, and the rest. */
  lines: LifeLine[];
  /** The game, with the solution tree at its end. */
  sgf: string;
  nodes: number;
}

export interface ReviewOptions extends Budget, WithWeights {
  /** From 0 to 1. */
  onProgress?: (done: number) => void;
}

/** Go: stones that seem dead before a move and alive after it, or the reverse. */
export interface FateChange<Point = string> {
  colour: Colour;
  /** After the move. */
  fate: "alive" | "dead";
  /** Names the group. */
  stone: Point;
  stones: Point[];
  /** Their mean ownership, from -1 for dead to 1 for alive. */
  before: number;
  after: number;
  /** Both fates are proven. Otherwise it is an estimate. */
  exact: boolean;
  /** If so, the move that would have kept the old fate, and the reply that brings the new one. */
  better?: Point | null;
  reply?: Point | null;
  text: string;
}

/** Go: those of one side's moves that were judged. */
export interface ReviewedPlayer {
  moves: number;
  /** How many lose nothing. */
  bestMoves: number;
  mistakes: number;
  pointsLost: number;
  /** How many lose under 0.5, 1.5, 3, 6 and 12 points, and more. */
  lossCounts: number[];
  text: string;
}

/** The position after so many moves. Chance and lead are null where it was not searched. */
export interface ReviewedPosition {
  number: number;
  /** Black's, from 0 to 1. */
  chance: number | null;
  /** Black's, in Go. */
  lead: number | null;
  /** With best play, if there is a proof. */
  outcome: Colour | "draw" | null;
  /** Go: what the move lost, and the best line in its place. Both are null if it was not judged. */
  pointsLost?: number | null;
  best?: Line | null;
  /** Go: the largest first. */
  fateChanges?: FateChange[];
}

export interface Mistake extends ReviewedPosition {
  colour: Colour;
  move: string;
  verdict: Verdict;
  /** The verdict is no estimate. A move that is not proven to win may only seem to miss one. */
  proven: boolean;
  text: string;
  /** The line to play in place of the move, and the one that punishes it, unless the game ends. */
  better: Line | null;
  refutation: Line | null;
}

export interface Review {
  /** From the start. */
  positions: ReviewedPosition[];
  /** Proven ones first, then the costliest. */
  mistakes: Mistake[];
  summary: string;
  /** It was stopped, or out of time, before it had searched every position. */
  incomplete: boolean;
  /** Go. */
  players?: Record<Colour, ReviewedPlayer>;
}

export interface Api {
  /** The stones, the outcome and the forbidden points. */
  inspect: (game: Game) => Promise<Board>;
  /** The best moves. With no limit it thinks for a second. */
  analyze: (game: Game, options?: AnalyzeOptions) => Promise<Analysis>;
  /** Go: the dead stones and the result. */
  score: (game: Game, options?: ScoreOptions) => Promise<Score>;
  /** Go: whether a group lives, and how. With no limit it thinks for up to a second. */
  life: (game: Game, options?: LifeOptions) => Promise<Life>;
  /** The costly moves of a game. With no limit it takes up to ten seconds. */
  review: (game: Game, options?: ReviewOptions) => Promise<Review>;
}
