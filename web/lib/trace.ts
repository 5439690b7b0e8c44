// What the classic searches do, step by step.
import { at, NODE_ENDS, RESULTS, type NodeEnd, type Result } from "./enums.js";
import type { Core, Hooks } from "./core.js";
import { QuinstoneError } from "./error.js";
import type { Point } from "./position.js";
import { argumentsOf, lineFrom, type Line, type LineReply, type Request } from "./search.js";

export const VALUE_WIN = 1_000_000_000;
export const VALUE_INFINITE = VALUE_WIN + 1;
export const MAX_VALUE = 100_000_000;

/** As qs_node in include/quinstone/player.h. */
export interface TracedNode {
  ply: number;
  move: Point;
  best: Point;
  end: NodeEnd;
  value: number;
  alpha: number;
  beta: number;
  skipped: number;
}

export interface Trace {
  /** Each comes after its children. */
  nodes: TracedNode[];
  /** How many there were, shown or not. */
  searched: number;
}

type NodeReply = Omit<TracedNode, "end"> & { end: number };
const nodeFrom = (node: NodeReply): TracedNode => ({ ...node, end: at(NODE_ENDS, node.end) });

/** Minimax's or alpha-beta's tree. Nodes deeper than `shownPlies` are searched but not given. */
export function traceTree(
  core: Core,
  { shownPlies = VALUE_INFINITE, ...request }: Request & { shownPlies?: number },
  hooks: Hooks,
): Trace {
  const args = { ...argumentsOf(request), shownPlies, firstOfEquals: true };
  type Reply = { nodes: NodeReply[]; searched: number };
  const { nodes, searched } = core.call("trace_tree", args, hooks) as Reply;
  return { nodes: nodes.map(nodeFrom), searched };
}

export const TYPED_UNIT = 1000;

/** A tree that is given by its leaves, as support/traces/typed_tree.h reads and searches it. */
export function traceTypedTree(
  core: Core,
  request: { text: string; branching: number; prunes: boolean; minStarts: boolean },
): Trace {
  const reply = core.call("trace_typed_tree", request) as { nodes: NodeReply[]; fault?: string };
  if (reply.fault) throw new QuinstoneError(reply.fault);
  const nodes = reply.nodes.map(nodeFrom);
  return { nodes, searched: nodes.filter(({ end }) => end !== "stopped").length };
}

/** One round of MCTS: down the tree, and on at random to the end of the game. */
export interface Round {
  moves: Point[];
  result: Result;
}

/** Textbook UCT, with `exploration` for its c. Gives the rounds, and its choice after the last. */
export function tracePlayouts(
  core: Core,
  { exploration, ...request }: Request & { exploration: number },
  hooks: Hooks,
): { rounds: Round[]; best: Line } {
  const args = {
    ...argumentsOf({ ...request, player: "mcts", clearsEngine: true }),
    exploration: Math.round(1000 * exploration),
  };
  type Reply = { rounds: { moves: Point[]; result: number }[]; best: LineReply };
  const { rounds, best } = core.call("trace_playouts", args, hooks) as Reply;
  return {
    rounds: rounds.map(({ moves, result }) => ({ moves, result: at(RESULTS, result) })),
    best: lineFrom(best),
  };
}
