// Where the nodes of a tree's diagram stand.
import { at } from "../../lib/enums";
import { lineTo, type TreeNode } from "./lesson";

/** A tree with more leaves is drawn only along the way to the chosen node, and so wide. */
const [MAX_LEAVES, MAX_SIBLINGS] = [32, 7];

/** Places are counted across, in slots. */
export interface TreeLayout {
  places: Map<TreeNode, number>;
  /** By parent: the place that stands for its children that are cut off, or hidden for lack of room. */
  stubs: Map<TreeNode, { place: number; hidden: number }>;
  slots: number;
}

/** Null if the tree has too many leaves. */
export function wholeLayout(
  root: TreeNode,
  hasCut: (node: TreeNode) => boolean,
): TreeLayout | null {
  const layout: TreeLayout = { places: new Map(), stubs: new Map(), slots: 0 };
  const place = (node: TreeNode): number => {
    const below = layout.slots > MAX_LEAVES ? [] : node.children.map(place);
    if (hasCut(node)) {
      below.push(layout.slots++);
      layout.stubs.set(node, { place: layout.slots - 1, hidden: 0 });
    }
    const across = below.length ? (at(below, 0) + at(below, below.length - 1)) / 2 : layout.slots++;
    layout.places.set(node, across);
    return across;
  };
  place(root);
  return layout.slots > MAX_LEAVES ? null : layout;
}

/** The way goes on from the chosen node by whatever `next` gives. */
export function wayLayout(
  chosen: TreeNode,
  next: (node: TreeNode) => TreeNode | undefined,
  isShown: (node: TreeNode) => boolean,
  hasCut: (node: TreeNode) => boolean,
): TreeLayout {
  const way = lineTo(chosen);
  for (let node = next(chosen); node; node = next(node)) way.push(node);
  const middle = MAX_SIBLINGS / 2;
  const layout: TreeLayout = {
    places: new Map([[at(way, 0), middle]]),
    stubs: new Map(),
    slots: MAX_SIBLINGS + 1,
  };
  way.forEach((node, ply) => {
    const children = node.children.filter(isShown);
    const taken = children.findIndex((child) => child === way[ply + 1]);
    const row = children.slice(Math.max(taken - MAX_SIBLINGS + 1, 0)).slice(0, MAX_SIBLINGS);
    const hidden = children.length - row.length;
    const hasStub = hidden > 0 || hasCut(node);
    const first = middle - (row.length + Number(hasStub) - 1) / 2;
    row.forEach((child, place) => layout.places.set(child, first + place));
    if (hasStub) layout.stubs.set(node, { place: first + row.length, hidden });
  });
  return layout;
}
