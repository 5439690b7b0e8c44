// Everything that the package takes and gives. docs/javascript-api.md is its manual.
import type { Colour, Foul, Method, Player, Proof, Result, Rules, Verdict } from "./codes.js";
import type { Points, Setup } from "./position.js";
import type { Reading } from "./record.js";

export type { Colour, Method, Player, Points, Proof, Rules, Setup };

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
  black: string[];
  white: string[];
  toMove: Colour;
  /** A colour has won. After two passes in Go, it is "passed". */
  result: Result;
  /** Renju: why Black may not play each such point. */
  forbidden: Record<string, Foul>;
  /** Go: how many stones each side has taken. */
  captures: Record<Colour, number>;
  /** What was repaired or guessed in reading a record. */
  repairs: string[];
}

export interface Budget {
  timeMs?: number;
  nodes?: number;
  seed?: number;
  /** Ends the work at once. The promise still gives what was found. */
  signal?: AbortSignal;
}

export interface AnalyzeOptions extends Budget {
  depth?: number;
  player?: Player;
  /** From 1, a beginner, to 10, the default. */
  level?: number;
  /** How many best moves. Default 1. */
  lines?: number;
  onProgress?: (analysis: Analysis) => void;
}

/** For the side to move. */
export interface Line {
  move: string;
  score: number;
  proven: Proof | null;
  depth: number;
  /** The move, and what follows it. */
  pv: string[];
}

export interface Analysis extends Line {
  nodes: number;
  lines: Line[];
}

export interface ScoreOptions {
  method?: Method;
  /** The dead stones are these chains, and no others. Default: they are found. */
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
  /** From -1 for White to 1 for Black, row by row from the top left. */
  ownership: number[];
}

export interface ReviewOptions extends Budget {
  /** From 0 to 1. */
  onProgress?: (done: number) => void;
}

export interface Mistake {
  number: number;
  colour: Colour;
  move: string;
  /** "costly" is an estimate. The other two rest on proofs. */
  verdict: Verdict;
  text: string;
  /** The line to play in place of the move, and the one that punishes it. */
  better: string[];
  refutation: string[];
}

export interface Review {
  /** Black's chance at the start and after each move, or null where it was stopped first. */
  chances: (number | null)[];
  /** Proven ones first, then the costliest. */
  mistakes: Mistake[];
  summary: string;
}

export interface Api {
  /** The stones, the result and the forbidden points. */
  inspect: (game: Game) => Promise<Board>;
  /** The best moves. With no limit it thinks for a second. */
  analyze: (game: Game, options?: AnalyzeOptions) => Promise<Analysis>;
  /** Go: the dead stones and the result. */
  score: (game: Game, options?: ScoreOptions) => Promise<Score>;
  /** The costly moves of a game. With no limit it takes up to ten seconds. */
  review: (game: Game, options?: ReviewOptions) => Promise<Review>;
}
