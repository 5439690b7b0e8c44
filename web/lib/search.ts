// The searches, which block their thread: worker-client.ts runs them on another.
import { at, codeOf, PLAYERS, PROOFS, checkInteger, type Player, type Proof } from "./enums.js";
import type { Arguments, Core, Hooks } from "./core.js";
import type { Point, Position } from "./position.js";

/** The first limit reached ends a search. With none, it runs until solved or stopped. */
export interface Request {
  position: Position;
  player?: Player;
  level?: number;
  timeMs?: number;
  nodes?: number;
  depth?: number;
  lines?: number;
  seed?: number;
  /** Go: give the ownership of the position, and after each line's first move. */
  ownership?: boolean;
  /** Stop early when the move is clear. */
  thrifty?: boolean;
  /** Empty the engine's table and tree first. */
  clearsEngine?: boolean;
  /** Minimax and alpha-beta try only so many of the best-ranked moves. */
  width?: number;
  unordered?: boolean;
  /** Of moves that are mirror images, search only one. */
  distinct?: boolean;
}

/** For the side to move. */
export interface Line {
  moves: Point[];
  score: number;
  proven: Proof | null;
  plies: number;
  /** The winner cannot force it in fewer plies. Otherwise `plies` is only a bound. */
  isShortest: boolean;
  /** From greedy: the move stops a win, and has no score. */
  isBlock: boolean;
  depth: number;
  visits: number;
  /** From the engine in Go: Black's after the move, komi included. */
  lead: number;
  /** As in a Count, if it was asked for. */
  ownership?: number[];
  /** Of winning, from 0 to 1, where a draw counts as half. Only the engine and MCTS know it. */
  chance: number;
}

export interface Report {
  lines: Line[];
  nodes: number;
  threads: number;
  leaves: number;
  cutoffs: number;
  incomplete: boolean;
  hopeless: boolean;
  /** Go: Black's, komi included. */
  lead?: number;
  ownership?: number[];
  /** Absent from a report of progress. */
  timeMs?: number;
}

export type LineReply = Omit<Line, "proven"> & { proven: number };
type ReportReply = Omit<Report, "lines"> & { lines: LineReply[] };

export function lineFrom(line: LineReply): Line {
  return { ...line, proven: at(PROOFS, line.proven) };
}

function reportFrom(reply: ReportReply): Report {
  return { ...reply, lines: reply.lines.map(lineFrom) };
}

export function limitsOf({ timeMs, nodes, seed }: Pick<Request, "timeMs" | "nodes" | "seed">) {
  const max = Number.MAX_SAFE_INTEGER;
  return {
    timeMs: timeMs === undefined ? 0 : checkInteger(timeMs, "timeMs", 1, max),
    nodes: nodes === undefined ? 0 : checkInteger(nodes, "nodes", 1, max),
    seed: checkInteger(seed ?? 0, "seed", 0, max),
  };
}

export function argumentsOf({
  position,
  player,
  level,
  depth,
  lines,
  ...rest
}: Request): Arguments {
  return {
    ...rest,
    ...limitsOf(rest),
    snapshot: position.snapshot,
    player: codeOf(PLAYERS, player ?? "engine", "player"),
    level: level === undefined ? 0 : checkInteger(level, "level", 1, 10),
    depth: depth === undefined ? 0 : checkInteger(depth, "depth", 1, 99),
    lines: checkInteger(lines ?? 1, "lines", 1, 64),
  };
}

export function search(core: Core, request: Request, hooks: Hooks<Report>): Report {
  const onProgress = (reply: ReportReply) => hooks.onProgress?.(reportFrom(reply));
  const args = { ...argumentsOf(request), reports: hooks.onProgress !== undefined };
  return reportFrom(core.call("search", args, { ...hooks, onProgress }) as ReportReply);
}

/** The searches of `quinstone bench`, with as many nodes unless a number is given. */
export function bench(core: Core, { nodes }: { nodes?: number }) {
  const startMs = performance.now();
  const reply = core.call("bench", { nodes, clearsEngine: true }) as Record<
    "nodes" | "signature",
    number
  >;
  return {
    nodes: reply.nodes,
    timeMs: performance.now() - startMs,
    signature: reply.signature.toString(16).padStart(8, "0"),
  };
}
