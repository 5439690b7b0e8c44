// What the lessons on searches share: a tree, and a scene for each step of its growth.
import type { Colour } from "../../lib/enums";
import type { Point } from "../../lib/position";

export interface TreeNode {
  parent: this | null;
  /** All that it will have, reached or not. */
  children: this[];
  /** That led here, and who made it. A typed tree has no colours. */
  move: Point;
  mover: Colour | null;
  name: string;
  ply: number;
}

/** What a node says at a step. */
export interface Row {
  value: string;
  detail: string;
  /** Stands under its children: why the rest were never tried. */
  note?: string;
  /** The same for the diagram, in up to three short lines. */
  lines: string[];
  /** Once the search has left it: how many moves that are no children were cut off, and its best move. */
  skipped?: number;
  best?: Point;
}

export interface Scene {
  focus: TreeNode;
  caption: string;
  /** MCTS: which of the four, and the random moves after the focus. */
  phase?: number;
  playout?: Point[];
  isReached(node: TreeNode): boolean;
  rowOf(node: TreeNode): Row;
}

export interface Lesson {
  root: TreeNode;
  lastStep: number;
  /** How to read the outline. */
  key: string;
  /** Whether the side that maximises moves at a ply. MCTS has no such side. */
  isMax?(ply: number): boolean;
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
