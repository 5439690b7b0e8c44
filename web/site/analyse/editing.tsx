// The editor's tools: what a pick on the board does, and the changes to the tree of variations.
import { batch, signal } from "@preact/signals";

import { makeMainLine, reorder } from "../../lib/branches";
import { at, isGo, type Colour } from "../../lib/enums";
import { markupOf, setMarkup, type Markup, type Shape } from "../../lib/markup";
import { nameOf, setStones, type Point } from "../../lib/position";
import { ROOT } from "../../lib/record";
import type { Mark } from "../board/marks";
import { t } from "../i18n";
import { causeOf } from "../labels";
import { core } from "../state/engine";
import { deleteBranch, offerBack } from "../state/deletions";
import { edit, goTo, lineage, node, position, record, refuse } from "../state/game";
import { earlier, later, redoEdit, undoEdit } from "../state/history";
import { Button, Field, Tabs } from "../ui/controls";
import { isTyping, useListener } from "../ui/hooks";
import { showsGraph, toggleGraph } from "./move-graph";
import { stopReview } from "./reviewing";

type Tool = "move" | "fate" | Colour | Shape | "LB" | "erase";

const TOOLS = [
  ["move", t("Move|tool")],
  ["fate", t("Fate|of a group")],
  ["black", t("Add a black stone"), "black"],
  ["white", t("Add a white stone"), "white"],
  ["TR", t("Triangle"), "triangle"],
  ["SQ", t("Square"), "square"],
  ["CR", t("Circle"), "circle"],
  ["MA", t("Cross"), "close"],
  ["LB", t("Label"), "letter"],
  ["erase", t("Erase marks"), "eraser"],
] as const;

const SHAPES = {
  TR: { kind: "triangle", description: t("Triangle") },
  SQ: { kind: "square", description: t("Square") },
  CR: { kind: "circle", description: t("Circle") },
  MA: { kind: "cross", description: t("Cross") },
  SL: { kind: "selected", description: t("Selected") },
} as const;

const chosenTool = signal<Tool>("move");
/** As typed. While it is empty, each label is the first letter that is free. */
const typedLabel = signal("");

export const toolInUse = (): Tool =>
  chosenTool.value === "fate" && !isGo(position.value.rules) ? "move" : chosenTool.value;

function markOf(markup: Markup): Mark[] {
  const { point } = markup;
  if (markup.kind === "LB")
    return markup.text
      ? [
          {
            kind: "label",
            point,
            text: markup.text,
            description: t("label {text}", { text: markup.text }),
          },
        ]
      : [];
  if (!("to" in markup)) return [{ ...SHAPES[markup.kind], point }];
  const description = t("line to {point}", { point: nameOf(position.value, markup.to) });
  return markup.to < 0
    ? []
    : [{ kind: markup.kind === "AR" ? "arrow" : "line", point, to: markup.to, description }];
}

export const markupMarks = (): Mark[] => markupOf(record.value, node.value).flatMap(markOf);

/** A number counts on by itself. */
function nextLabel(present: Markup[]): string {
  const taken = new Set(present.map((each) => each.kind === "LB" && each.text));
  const typed = typedLabel.value.trim();
  const counts = /^\d{1,6}$/.test(typed);
  if (typed && !counts) return typed;
  for (let place = 0; ; place++) {
    const text = counts
      ? `${Number(typed) + place}`
      : place < 26
        ? String.fromCharCode(65 + place)
        : `${place + 1}`;
    if (!taken.has(text)) return text;
  }
}

function setStone(point: Point, colour: Colour | null): void {
  try {
    setStones(core, position.value, [point], colour);
    batch(() => goTo(edit((game) => game.setStone(node.value, point, colour))));
  } catch (error) {
    refuse(position.value, point, causeOf(error));
  }
}

/** A second pick takes the mark or the stone off again. */
export function markPoint(point: Point, tool: Exclude<Tool, "move" | "fate">): void {
  if (tool === "black" || tool === "white") {
    setStone(point, position.value.stones[point] === tool ? null : tool);
    return;
  }
  const present = markupOf(record.value, node.value);
  const here = present.filter((each) => each.point === point);
  const kind = tool === "erase" || here.some((each) => each.kind === tool) ? null : tool;
  if (kind || here.length)
    edit((game) =>
      setMarkup(game, node.value, point, kind, kind === "LB" ? nextLabel(present) : ""),
    );
}

/** Moves the nearest variation that leads here one place up. */
function promote(): void {
  const { nodes, path } = lineage.value;
  const depth = path.findLastIndex(Boolean);
  edit((game) => reorder(game, at(nodes, depth + 1), at(path, depth) - 1));
}

function deleteMove(): void {
  stopReview();
  offerBack(t("The move is deleted, with all that followed it."), deleteBranch(node.value));
}

export function EditingTools() {
  useListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isTyping(event)) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redoEdit : undoEdit)();
  });
  const isMain = !lineage.value.path.some(Boolean);
  const tools = TOOLS.filter(([tool]) => tool !== "fate" || isGo(position.value.rules));
  return (
    <>
      <Tabs
        label={t("What a pick on the board does")}
        options={tools}
        value={toolInUse()}
        onChange={(tool: Tool) => (chosenTool.value = tool)}
      />
      {toolInUse() === "LB" && (
        <Field label={t("Text of the label. Empty gives A, B, C, and a number counts on.")}>
          <input
            maxLength={12}
            value={typedLabel.value}
            onInput={(event) => (typedLabel.value = event.currentTarget.value)}
          />
        </Field>
      )}
      <div class="toolbar">
        <Button
          icon="undo"
          label={t("Undo edit")}
          kind="icon"
          isOff={!earlier.value.length}
          onClick={undoEdit}
        />
        <Button
          icon="redo"
          label={t("Redo edit")}
          kind="icon"
          isOff={!later.value.length}
          onClick={redoEdit}
        />
        <Button label={t("Promote")} kind="quiet" isOff={isMain} onClick={promote} />
        <Button
          label={t("Make main line")}
          kind="quiet"
          isOff={isMain}
          onClick={() => edit((game) => makeMainLine(game, node.value))}
        />
        <Button
          icon={showsGraph.value ? "list" : "tree"}
          label={showsGraph.value ? t("Show the moves as a list") : t("Show the moves as a tree")}
          kind="icon"
          onClick={toggleGraph}
        />
        <Button
          icon="bin"
          label={t("Delete move")}
          kind="icon"
          isOff={node.value === ROOT}
          onClick={deleteMove}
        />
      </div>
    </>
  );
}
