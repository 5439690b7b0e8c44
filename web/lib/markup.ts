// The marks of a record's node, by their names in SGF.
import type { Point } from "./position.js";
import type { GameRecord, NodeId } from "./record.js";

export type Shape = "TR" | "SQ" | "CR" | "MA" | "SL";
export type Markup = { point: Point } & (
  { kind: Shape } | { kind: "LB"; text: string } | { kind: "AR" | "LN"; to: Point }
);

export function markupOf({ core }: GameRecord, node: NodeId): Markup[] {
  const { marks } = core.call("record_markup", { node }) as { marks: Markup[] };
  return marks.map((mark) =>
    mark.kind === "LB" ? { ...mark, text: mark.text.replace(/\\(.)/gs, "$1") } : mark,
  );
}

/** In place of the point's shape or label. Null also erases the arrows and lines that start there. */
export function setMarkup(
  { core }: GameRecord,
  node: NodeId,
  point: Point,
  kind: Shape | "LB" | null,
  text = "",
): void {
  core.call("record_set_markup", { node, point, kind: kind ?? "", text });
}
