// What the two kinds of lesson share: a tree, and a scene for each step of its growth.
import type { Point } from "../../lib/position";

export interface TreeNode {
  parent: this | null;
  /** That led here. */
  move: Point;
  ply: number;
}

/** A node's line in the outline. */
export interface Row {
  value: string;
  detail: string;
  /** Stands under its children: why the rest were never tried. */
  note?: string;
}

export interface Scene {
  focus: TreeNode;
  caption: string;
  /** MCTS: which of the four, and the random moves after the focus. */
  phase?: number;
  playout?: Point[];
  /** Those that the search has reached by this step. */
  childrenOf(node: TreeNode): TreeNode[];
  rowOf(node: TreeNode): Row;
}

export interface Lesson {
  root: TreeNode;
  lastStep: number;
  /** How to read the outline. */
  key: string;
  stepText(step: number): string;
  sceneAt(step: number): Scene;
}

/** From the root. */
export function lineTo<Node extends TreeNode>(node: Node): Node[] {
  const line = [];
  for (let each: Node | null = node; each; each = each.parent) line.push(each);
  return line.reverse();
}

export function movesTo(node: TreeNode): Point[] {
  return lineTo(node)
    .slice(1)
    .map(({ move }) => move);
}
