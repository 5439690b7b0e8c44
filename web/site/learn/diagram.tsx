// A search tree as textbooks draw it. The outline says the same to a keyboard and a screen reader.
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

import {
  columnOf,
  play,
  pointAt,
  pointsOf,
  rowOf,
  type Point,
  type Position,
} from "../../lib/position";
import { widthOf } from "../board/glyphs";
import { t } from "../i18n";
import { core } from "../state/engine";
import { range } from "../ui/controls";
import { wayLayout, wholeLayout } from "./layout";
import { lineTo, movesTo, type Lesson, type Scene, type TreeNode } from "./lesson";

const [SLOT, BOX, LINE, GAP, MARGIN] = [100, 80, 31, 56, 84];
const MAX_DRAWN_SIDE = 9;

/** The part of the board that the small boards show, if a small enough one has all the moves. */
function cropOf(position: Position, moves: Point[]) {
  const isSmall = Math.max(position.width, position.height) <= 5;
  const points = [
    ...moves.filter((move) => move >= 0),
    ...pointsOf(position).filter((point) => isSmall || position.stones[point]),
  ];
  const span = (of: typeof rowOf) =>
    points.length ? range(Math.min(...points.map(of)), Math.max(...points.map(of))) : [];
  const [columns, rows] = [span(columnOf), span(rowOf).reverse()];
  return points.length && Math.max(columns.length, rows.length) <= MAX_DRAWN_SIDE
    ? { columns, rows }
    : null;
}

function SmallBoard({
  position: { stones, moves },
  columns,
  rows,
}: {
  position: Position;
  columns: number[];
  rows: number[];
}) {
  const cell = BOX / Math.max(columns.length, rows.length, 3);
  return (
    <g
      transform={`translate(${(-cell * columns.length) / 2} ${(BOX - cell * rows.length) / 2}) scale(${cell})`}
    >
      {rows.flatMap((row, y) =>
        columns.flatMap((column, x) => {
          const point = pointAt(column, row);
          const colour = stones[point];
          return [
            <rect
              class={point === moves.at(-1) ? "cell last" : "cell"}
              x={x}
              y={y}
              width="1"
              height="1"
            />,
            colour && <circle class={colour} cx={x + 0.5} cy={y + 0.5} r="0.38" />,
          ];
        }),
      )}
    </g>
  );
}

function Caption({
  text,
  y,
  size,
  isMain,
}: {
  text: string;
  y: number;
  size: number;
  isMain?: boolean;
}) {
  return (
    <text
      y={y}
      font-size={Math.min(size, ((isMain ? 1.22 : 1.55) * SLOT) / widthOf(text))}
      font-weight={isMain ? 700 : undefined}
    >
      {text}
    </text>
  );
}

/** MAX's triangle points up, and MIN's down. Any other node is a square. */
function Shape({ name, isMax }: { name: string; isMax?: boolean }) {
  const path =
    isMax === undefined ? "M-40 0h80v76h-80Z" : isMax ? "M0 0 46 76H-46Z" : "M0 78 46 0H-46Z";
  return (
    <>
      <path class="shape" d={path} />
      <Caption
        text={name}
        y={isMax === undefined ? 48 : isMax ? 66 : 34}
        size={name.length > 3 ? 20 : 29}
      />
    </>
  );
}

/** Scrolls the frame alone: scrollIntoView would move the whole page on a phone. */
function reveal(frame: Element | null): void {
  const shown = frame?.querySelector(".chosen")?.getBoundingClientRect();
  if (!frame || !shown) return;
  const { left, top, right, bottom } = frame.getBoundingClientRect();
  const beyond = (under: number, over: number) => (under < 0 ? under : Math.max(over, 0));
  frame.scrollBy(
    beyond(shown.left - left - 30, shown.right - right + 30),
    beyond(shown.top - top - 30, shown.bottom - bottom + 30),
  );
}

interface DiagramProps {
  /** A typed tree has none. */
  position: Position | null;
  lesson: Lesson;
  scene: Scene;
  chosen: TreeNode;
  onChoose: (node: TreeNode) => void;
  /** Stands under it. */
  children?: ComponentChildren;
}

export function Diagram({ position, lesson, scene, chosen, onChoose, children }: DiagramProps) {
  const last = lesson.sceneAt(lesson.lastStep);
  const bestOf = (node: TreeNode) =>
    node.children.find(({ move }) => move === scene.rowOf(node).best);
  const { places, stubs, slots } =
    (lesson.isMax && wholeLayout(lesson.root, (node) => !!last.rowOf(node).skipped)) ??
    wayLayout(
      chosen,
      bestOf,
      (node) => !position || scene.isReached(node),
      (node) => !!scene.rowOf(node).skipped,
    );
  const nodes = [...places.keys()];
  const lines = Math.max(...nodes.map((node) => last.rowOf(node).lines.length), 1);
  const [level, plies] = [BOX + lines * LINE + GAP, Math.max(...nodes.map(({ ply }) => ply), 1)];
  const margin = lesson.isMax ? MARGIN : 0;
  const xAt = (place = 0) => margin + SLOT * (place + 0.5);
  const yAt = (ply: number) => 8 + level * ply;
  const crop =
    position &&
    cropOf(
      position,
      nodes.map(({ move }) => move),
    );

  // The way to the chosen node, and the best line on from there.
  const way = new Set(lineTo(chosen));
  for (let node = bestOf(chosen); node; node = bestOf(node)) way.add(node);

  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => reveal(frame.current), [chosen]);

  const edge = (parent: TreeNode, place: number | undefined, state: string, isCut: boolean) => {
    const [from, to, top] = [xAt(places.get(parent)), xAt(place), yAt(parent.ply + 1) - GAP + 8];
    return [
      <path class={`edge ${state}`} d={`M${from} ${top}L${to} ${top + GAP - 11}`} />,
      isCut && (
        <path
          class="cut"
          d={`M${0.3 * from + 0.7 * to - 10} ${top + 0.7 * (GAP - 11) - 10}l20 20m0-20-20 20`}
        />
      ),
    ];
  };
  const stub = ([parent, { place, hidden }]: [TreeNode, { place: number; hidden: number }]) => {
    const { skipped } = scene.rowOf(parent);
    const said = [
      hidden && t("{count, number} more", { count: hidden }),
      skipped && t("{count, number} cut", { count: skipped }),
    ].filter((text) => typeof text === "string");
    return (
      said.length > 0 && [
        edge(parent, place, "faint", !!skipped),
        <g transform={`translate(${xAt(place)} ${yAt(parent.ply + 1)})`}>
          {said.map((text, line) => (
            <Caption text={text} y={LINE * (line + 1)} size={26} />
          ))}
        </g>,
      ]
    );
  };
  const stateOf = (node: TreeNode) => (scene.isReached(node) ? "" : "faint");
  const figure = (node: TreeNode) => {
    const said = scene.rowOf(node).lines;
    return (
      <g
        class={`drawn ${node === chosen ? "chosen" : stateOf(node)}`}
        transform={`translate(${xAt(places.get(node))} ${yAt(node.ply)})`}
        onClick={() => (scene.isReached(node) ? onChoose(node) : undefined)}
      >
        <rect
          class="halo"
          x={1 - SLOT / 2}
          y="-6"
          width={SLOT - 2}
          height={BOX + Math.max(said.length, 1) * LINE + 13}
          rx="8"
        />
        {position && crop ? (
          <SmallBoard position={play(core, position, movesTo(node))} {...crop} />
        ) : (
          <Shape
            name={node.name}
            isMax={!position && node.children.length ? lesson.isMax?.(node.ply) : undefined}
          />
        )}
        {said.map((text, line) => (
          <Caption text={text} y={BOX + LINE * (line + 1)} size={line ? 26 : 33} isMain={!line} />
        ))}
      </g>
    );
  };
  return (
    <div
      ref={frame}
      class="diagram"
      style={{ "--slots": slots + margin / SLOT }}
      role="group"
      aria-label={t("The search tree, drawn")}
      tabIndex={0}
    >
      <svg
        viewBox={`0 0 ${margin + SLOT * slots} ${level * (plies + 1) - GAP + 20}`}
        text-anchor="middle"
        aria-hidden="true"
      >
        {lesson.isMax &&
          range(0, plies).map((ply) => (
            <text class="level" x={MARGIN / 2} y={yAt(ply) + 48} font-size="28">
              {lesson.isMax?.(ply) ? "MAX" : "MIN"}
            </text>
          ))}
        {nodes.map(
          (node) =>
            node.parent &&
            edge(
              node.parent,
              places.get(node),
              way.has(node) ? "taken" : stateOf(node),
              !scene.isReached(node) && !!scene.rowOf(node.parent).note,
            ),
        )}
        {[...stubs].map(stub)}
        {nodes.map(figure)}
      </svg>
      {children}
    </div>
  );
}
