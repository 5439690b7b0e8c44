// Minimax and alpha-beta, replayed from the core's trace. The core's values are for the side to
// move. Here they are all for the root's mover, MAX, as textbooks have them.
import { at, opponent } from "../../lib/codes";
import { nameOf, type Position } from "../../lib/position";
import { MAX_VALUE, VALUE_INFINITE, VALUE_WIN, type TracedNode } from "../../lib/trace";
import { capital, counted, grouped } from "../words";
import type { Lesson, Row, TreeNode } from "./lesson";

interface Node extends TreeNode, TracedNode {
  children: this[];
  /** The steps at which the search comes and goes. A leaf takes one step. */
  entered: number;
  left: number;
}

const isMax = (node: Node) => node.ply % 2 === 0;

function treeFrom(trace: TracedNode[]): Node {
  const open: Node[] = [];
  for (const traced of trace) {
    const { ply, value, alpha, beta } = traced;
    const forMax = ply % 2 ? { value: -value, alpha: -beta, beta: -alpha } : {};
    const children = open.splice(open.findLastIndex((other) => other.ply <= ply) + 1);
    const node: Node = { ...traced, ...forMax, parent: null, children, entered: 0, left: 0 };
    for (const child of children) child.parent = node;
    open.push(node);
  }
  return at(open, open.length - 1);
}

function listSteps(node: Node, steps: Node[] = []): Node[] {
  node.entered = node.left = steps.push(node) - 1;
  for (const child of node.children) listSteps(child, steps);
  if (node.children.length) node.left = steps.push(node) - 1;
  return steps;
}

function valueText(value: number): string {
  const size = Math.abs(value);
  if (size === VALUE_INFINITE) return value > 0 ? "+∞" : "−∞";
  if (size > MAX_VALUE) return `${value > 0 ? "win" : "loss"} at ${VALUE_WIN - size}`;
  return size ? `${value > 0 ? "+" : "−"}${grouped(size)}` : "0";
}

/** A value outside its window is only a bound, unless nothing lies below it. */
function boundText({ value, alpha, beta, children, end }: Node): string {
  if (end === "stopped") return "unfinished";
  const relation = !children.length ? "" : value >= beta ? "≥ " : value <= alpha ? "≤ " : "";
  return relation + valueText(value);
}

const windowText = ({ alpha, beta }: Node) => `α ${valueText(alpha)}, β ${valueText(beta)}`;

export function minimaxLesson(position: Position, trace: TracedNode[], prunes: boolean): Lesson {
  const root = treeFrom(trace);
  const steps = listSteps(root);
  const [max, min] = [capital(position.turn), capital(opponent(position.turn))];
  const sideAt = (node: Node) => (isMax(node) ? max : min);

  function cutOffText(node: Node): string {
    const value = valueText(node.value);
    const why = isMax(node)
      ? `${max} gets at least ${value} here, and ${min} can already hold it to ${valueText(node.beta)} (β) by another move`
      : `${min} holds it to at most ${value} here, and ${max} is already sure of ${valueText(node.alpha)} (α) by another move`;
    return `Cut-off: ${why}. That spares ${counted(node.skipped, "move")}.`;
  }

  function captionAt(node: Node, step: number): string {
    const tried = node.parent
      ? `${sideAt(node.parent)} tries ${nameOf(position, node.move)}. `
      : "";
    if (step < node.left) {
      const aim = `${sideAt(node)} looks for the ${isMax(node) ? "highest" : "lowest"} value`;
      return `${tried}${aim}${prunes ? `, with ${windowText(node)}` : ""}.`;
    }
    if (node.end === "stopped") return "The search was stopped here, before it had a value.";
    if (node.end === "cut-off") return cutOffText(node);
    if (node.end === "horizon")
      return `${tried}At the depth limit, the evaluation gives ${boundText(node)}.`;
    if (node.end === "game-over")
      return `${tried}The game is over: ${!node.value ? "a draw" : `${node.value > 0 ? max : min} has won`}.`;
    const choice = `${sideAt(node)}'s best move is ${nameOf(position, node.best)}, for a value of ${boundText(node)}`;
    return node.parent
      ? `${choice}, which goes up the tree.`
      : `Done, after ${counted(trace.length, "node")}. ${choice}.`;
  }

  function rowAt(node: Node, step: number): Row {
    const kind = !node.children.length ? "" : isMax(node) ? "MAX" : "MIN";
    const detail = kind && prunes ? `${kind}, ${windowText(node)}` : kind;
    if (step >= node.left) {
      const note = node.end === "cut-off" ? cutOffText(node) : undefined;
      return { value: boundText(node), detail, note };
    }
    const values = node.children.filter(({ left }) => left <= step).map(({ value }) => value);
    const best = isMax(node) ? Math.max(...values) : Math.min(...values);
    return { value: values.length ? `${valueText(best)} so far` : "…", detail };
  }

  return {
    root,
    lastStep: steps.length - 1,
    key: `Values are for ${max}, who is MAX. “Win at 5” is a win five moves from the start.`,
    stepText: (step) => `Step ${grouped(step)} of ${grouped(steps.length - 1)}`,
    sceneAt: (step) => ({
      focus: at(steps, step),
      caption: captionAt(at(steps, step), step),
      childrenOf: (node: Node) => node.children.filter(({ entered }) => entered <= step),
      rowOf: (node: Node) => rowAt(node, step),
    }),
  };
}
