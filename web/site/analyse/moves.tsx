// The variation tree, as lines of moves with their alternatives set in. A record can have millions
// of nodes, so only the lines that lead to the current move are written out.
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";

import { at } from "../../lib/codes";
import { nameOf } from "../../lib/position";
import { ROOT, type NodeId } from "../../lib/record";
import { edits, goTo, lineage, node, position, record } from "../state/game";
import { StoneChip } from "../ui/controls";

const NODES_BACK = 400;
const NODES_AHEAD = 400;
const PREVIEW_NODES = 4;
const MOST_ALTERNATIVES = 250;

interface Context {
  onPath: Set<NodeId>;
  signs: ReadonlyMap<NodeId, string>;
}

function moveButton(id: NodeId, number: number, { signs }: Context) {
  const { colour, move } = record.value.node(id);
  const isCurrent = id === node.value;
  const name = colour ? nameOf(position.value, move) : id === ROOT ? "Start" : "Note";
  return (
    <button
      key={id}
      aria-current={isCurrent}
      tabIndex={isCurrent ? 0 : -1}
      onClick={() => goTo(id)}
    >
      {colour && <small>{number}</small>} {colour && <StoneChip colour={colour} />}
      {name}
      {signs.get(id)}
    </button>
  );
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
    const isOpen = !isFirst && (isOutermost || context.onPath.has(first));
    const others = isOpen ? game.children(parent).slice(1) : [];
    for (const [place, other] of others.entries())
      if (place < MOST_ALTERNATIVES || context.onPath.has(other))
        parts.push(
          <div key={`from ${other}`} class="variation">
            {lineFrom(other, number, context)}
          </div>,
        );
    number += Number(colour !== null);
  }
  return parts;
}

/** `signs` follow the names of moves, as "?" does a mistake's. */
export function MoveTree({ signs }: Pick<Context, "signs">) {
  const box = useRef<HTMLDivElement>(null);
  const tree = useMemo(() => {
    const { nodes, moves } = lineage.value;
    const near = nodes.slice(-NODES_BACK);
    const before = moves - near.filter((id) => record.value.node(id).colour).length;
    return lineFrom(at(near, 0), before, { onPath: new Set(near), signs }, true);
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
    <div ref={box} class="moves" role="group" aria-label="Moves and variations">
      {tree}
    </div>
  );
}
