// The variations around the current move, as a graph. Each column is a node further from the start.
import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";

import { at } from "../../lib/enums";
import type { NodeId } from "../../lib/record";
import { t } from "../i18n";
import { moveText } from "../labels";
import { edits, goTo, lineage, node, position, record, watch } from "../state/game";
import { readPreference, writePreference } from "../state/preferences";

const [CELL, COLUMNS_BACK, COLUMNS, MAX_CHILDREN] = [30, 12, 26, 40];
/** Beyond so many nodes, only the line through the current move goes on. */
const MAX_NODES = 300;

export const showsGraph = signal(readPreference("moves") === "graph");

export function toggleGraph(): void {
  showsGraph.value = !showsGraph.value;
  writePreference("moves", showsGraph.value ? "graph" : null);
}

interface Placed {
  id: NodeId;
  column: number;
  row: number;
  parent?: Placed;
  /** Of the move. */
  number: number;
}

/** Each line takes the first row that is free from its start to its end, the later branches first. */
function layOut(way: NodeId[], number: number): Placed[] {
  const [game, placed, isOnWay] = [record.value, [] as Placed[], new Set(way)];
  const freeRows = new Array<number>(COLUMNS).fill(0);
  const placeLine = (first: NodeId, start: number, parent?: Placed) => {
    const ids = [first];
    for (let id = first; (id = game.node(id).firstChild) && start + ids.length < COLUMNS;)
      ids.push(id);
    const row = Math.max(...freeRows.slice(Math.max(start - 1, 0), start + ids.length));
    freeRows.fill(row + 1, start, start + ids.length);
    let before = parent;
    const line = ids.map((id, step) => {
      const own = before ? before.number + Number(game.node(id).colour !== null) : number;
      return (before = { id, column: start + step, row, parent: before, number: own });
    });
    placed.push(...line);
    for (const each of line.slice(0, COLUMNS - 1 - start).reverse()) {
      const others = new Set([...game.children(each.id, MAX_CHILDREN), way[each.column + 1]]);
      for (const other of [...others].slice(1))
        if (
          other &&
          game.node(other).parent === each.id &&
          (isOnWay.has(other) || placed.length < MAX_NODES)
        )
          placeLine(other, each.column + 1, each);
    }
  };
  placeLine(at(way, 0), 0);
  return placed;
}

export function MoveGraph() {
  watch(edits);
  const [game, { nodes, moves }] = [record.value, lineage.value];
  const way = nodes.slice(-COLUMNS_BACK - 1);
  const placed = layOut(way, moves - way.slice(1).filter((id) => game.node(id).colour).length);
  const middle = (place: number) => CELL * (place + 0.5);

  const box = useRef<HTMLDivElement>(null);
  const current = placed.find(({ id }) => id === node.value);
  useEffect(() => {
    const frame = box.current;
    if (frame && current)
      frame.scrollTo(
        middle(current.column) - frame.clientWidth / 2,
        middle(current.row) - frame.clientHeight / 2,
      );
  }, [node.value, current?.row]);

  const extent = (key: "column" | "row") =>
    CELL * (Math.max(...placed.map((each) => each[key])) + 1);
  const edges = placed.map(({ column, row, parent }) =>
    parent
      ? `M${middle(parent.column)} ${middle(parent.row)}V${middle(Math.max(row - 1, parent.row))}L${middle(column)} ${middle(row)}`
      : "",
  );
  return (
    <div
      ref={box}
      class="move-graph"
      role="img"
      aria-label={t("Moves and variations")}
      tabIndex={0}
    >
      <svg width={extent("column")} height={extent("row")} text-anchor="middle">
        <path d={edges.join("")} />
        {placed.map(({ id, column, row, number }) => {
          const { colour, move } = game.node(id);
          return (
            <g
              class={colour ?? undefined}
              transform={`translate(${middle(column)} ${middle(row)})`}
              onClick={() => goTo(id)}
            >
              {colour && <title>{moveText(position.value, move)}</title>}
              <rect
                class={id === node.value ? "current" : undefined}
                x="-14"
                y="-14"
                width="28"
                height="28"
                rx="7"
              />
              <circle r={colour ? 11 : 6} />
              {colour && <text y="3.7">{number}</text>}
              {game.text(id, "C") && <circle class="remark" cx="10" cy="-10" r="3.5" />}
            </g>
          );
        })}
      </svg>
    </div>
  );
}
