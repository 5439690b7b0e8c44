// The variation tree, as lines of moves with their alternatives set in. A record can have millions
// of nodes, so only the line through the current move is written out, and only the nearer alternatives.
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";

import { at } from "../../lib/enums";
import { ROOT, type NodeId } from "../../lib/record";
import { t } from "../i18n";
import { moveText } from "../labels";
import { edits, goTo, lineage, node, position, record } from "../state/game";
import { StoneChip } from "../ui/controls";

const NODES_BACK = 80;
const NODES_AHEAD = 80;
/** So many alternatives are written on each side of the current move, the nearest first. */
const NEAR_ALTERNATIVES = 8;
const PREVIEW_NODES = 4;
/** At the current move and the next; further off, only a few. */
export const MAX_ALTERNATIVES = 250;
const FEW_ALTERNATIVES = 6;

interface Context {
  /** The nodes that lead to the current one, each with the next of them. */
  onPath: Map<NodeId, NodeId | undefined>;
  /** The nodes whose alternatives are written. */
  opened: Set<NodeId>;
  signs: ReadonlyMap<NodeId, string>;
}

function moveButton(id: NodeId, number: number, { signs, opened }: Context) {
  const { colour, move, parent, nextSibling } = record.value.node(id);
  const isCurrent = id === node.value;
  const name = colour
    ? moveText(position.value, move)
    : id === ROOT
      ? t("Start|position")
      : record.value.text(id, "N").slice(0, 20) || t("Note");
  return (
    <button
      key={id}
      class={record.value.text(id, "C") ? "commented" : undefined}
      aria-current={isCurrent}
      tabIndex={isCurrent ? 0 : -1}
      onClick={() => goTo(id)}
    >
      {colour && <small>{number}</small>} {colour && <StoneChip colour={colour} />}
      {name}
      {signs.get(id)}
      {nextSibling > 0 && !opened.has(parent) && <small aria-hidden="true">+</small>}
    </button>
  );
}

function alternatives(parent: NodeId, before: number, context: Context): ComponentChildren[] {
  const taken = context.onPath.get(parent);
  const isNear = parent === node.value || taken === node.value;
  const max = isNear ? MAX_ALTERNATIVES : FEW_ALTERNATIVES;
  const children = record.value.children(parent, context.opened.has(parent) ? max + 1 : 1);
  const shown = children.slice(0, max);
  if (taken && !shown.includes(taken)) shown.push(taken);
  const lines = shown.slice(1).map((other) => (
    <div key={`from ${other}`} class="variation">
      {lineFrom(other, before, context)}
    </div>
  ));
  return children.length > max ? [...lines, <div class="variation muted">…</div>] : lines;
}

/** `before` is the number of moves before `first`, whose own alternatives the caller writes. */
function lineFrom(first: NodeId, before: number, context: Context, isOutermost = false) {
  const game = record.value;
  const parts: ComponentChildren[] = [];
  let left = isOutermost ? NODES_AHEAD : PREVIEW_NODES;
  let number = before;
  for (
    let id = first, isFirst = true;
    isFirst || id;
    id = game.node(id).firstChild, isFirst = false
  ) {
    if (id === node.value) left = NODES_AHEAD;
    if (!context.onPath.has(id) && left-- === 0) return [...parts, <span class="muted">…</span>];
    const { colour, parent } = game.node(id);
    parts.push(moveButton(id, number + Number(colour !== null), context));
    if (!isFirst && (isOutermost || context.onPath.has(first)))
      parts.push(...alternatives(parent, number, context));
    number += Number(colour !== null);
  }
  return parts;
}

function openedAround(way: NodeId[]): Set<NodeId> {
  const [game, opened, ahead] = [record.value, new Set<NodeId>(), [node.value]];
  for (let id = node.value; (id = game.node(id).firstChild) && ahead.length < NODES_AHEAD;)
    ahead.push(id);
  for (const side of [way.slice(0, -1).reverse(), ahead]) {
    let left = NEAR_ALTERNATIVES;
    for (const id of side) {
      if (left <= 0) break;
      opened.add(id);
      left -= Math.max(game.children(id, FEW_ALTERNATIVES).length - 1, 0);
    }
  }
  return opened;
}

/** `signs` follow the names of moves, as "?" does a mistake's. */
export function MoveTree({ signs }: Pick<Context, "signs">) {
  const box = useRef<HTMLDivElement>(null);
  const tree = useMemo(() => {
    const { nodes, moves } = lineage.value;
    const near = nodes.slice(-NODES_BACK);
    const before = moves - near.filter((id) => record.value.node(id).colour).length;
    const onPath = new Map(near.map((id, place) => [id, near[place + 1]]));
    const line = lineFrom(at(near, 0), before, { onPath, opened: openedAround(near), signs }, true);
    return near.length < nodes.length ? [<span class="muted">…</span>, ...line] : line;
  }, [lineage.value, edits.value, signs]);

  useEffect(() => {
    const current = box.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (!box.current || !current) return;
    if (box.current.contains(document.activeElement)) current.focus({ preventScroll: true });
    // scrollIntoView would move the whole page on a phone.
    box.current.scrollTop =
      current.offsetTop - (box.current.clientHeight - current.offsetHeight) / 2;
  }, [tree]);

  return (
    <div ref={box} class="moves" role="group" aria-label={t("Moves and variations")}>
      {tree}
    </div>
  );
}
