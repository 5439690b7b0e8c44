// A search tree as textbooks draw it. The outline says the same to a keyboard and a screen reader.
import { useEffect, useRef } from "preact/hooks";

import { at } from "../../lib/enums";
import { columnOf, play, pointsOf, rowOf, type Position } from "../../lib/position";
import { t } from "../i18n";
import { core } from "../state/engine";
import { lineTo, movesTo, type Lesson, type Scene, type TreeNode } from "./lesson";

const [SLOT, BOX, LINE, GAP, MARGIN] = [100, 76, 25, 48, 76];
/** A tree with more leaves is drawn only along the way to the chosen node, and so wide. */
const [MAX_LEAVES, MAX_SIBLINGS] = [27, 9];
const MAX_DRAWN_SIDE = 9;

/** Each node's place across, in slots. Null if the tree has too many leaves. */
function wholeLayout(root: TreeNode): Map<TreeNode, number> | null {
  const places = new Map<TreeNode, number>();
  let leaves = 0;
  const place = (node: TreeNode): number => {
    const below = leaves > MAX_LEAVES ? [] : node.children.map(place);
    const across = below.length ? (at(below, 0) + at(below, below.length - 1)) / 2 : leaves++;
    places.set(node, across);
    return across;
  };
  place(root);
  return leaves > MAX_LEAVES ? null : places;
}

function wayLayout(chosen: TreeNode, isShown: (node: TreeNode) => boolean): Map<TreeNode, number> {
  const way = lineTo(chosen);
  const middle = (MAX_SIBLINGS - 1) / 2;
  const places = new Map([[at(way, 0), middle]]);
  way.forEach((node, ply) => {
    const children = node.children.filter(isShown);
    const taken = children.findIndex((child) => child === way[ply + 1]);
    const row = children.slice(Math.max(taken - MAX_SIBLINGS + 1, 0)).slice(0, MAX_SIBLINGS);
    row.forEach((child, place) => places.set(child, middle + place - (row.length - 1) / 2));
  });
  return places;
}

function SmallBoard({ position }: { position: Position }) {
  const { width, height, stones, moves } = position;
  const cell = BOX / Math.max(width, height);
  const [left, top] = [(-cell * width) / 2, (BOX - cell * height) / 2];
  return (
    <>
      {pointsOf(position).map((point) => {
        const [x, y] = [left + cell * columnOf(point), top + cell * (height - 1 - rowOf(point))];
        const colour = stones[point];
        return (
          <>
            <rect
              class={point === moves.at(-1) ? "cell last" : "cell"}
              x={x}
              y={y}
              width={cell}
              height={cell}
            />
            {colour && (
              <circle class={colour} cx={x + cell / 2} cy={y + cell / 2} r={0.38 * cell} />
            )}
          </>
        );
      })}
    </>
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
  const width = text.length + (text.match(/[\u2e80-\ud7ff]/g)?.length ?? 0) * 0.8;
  return (
    <text
      y={y}
      font-size={Math.min(size, (1.65 * SLOT) / width)}
      font-weight={isMain ? 700 : undefined}
    >
      {text}
    </text>
  );
}

interface DiagramProps {
  /** A typed tree has none. */
  position: Position | null;
  lesson: Lesson;
  scene: Scene;
  chosen: TreeNode;
  onChoose: (node: TreeNode) => void;
}

export function Diagram({ position, lesson, scene, chosen, onChoose }: DiagramProps) {
  const whole = lesson.isMax && wholeLayout(lesson.root);
  const places = whole ?? wayLayout(chosen, (node) => !position || scene.isReached(node));
  const nodes = [...places.keys()];
  const last = lesson.sceneAt(lesson.lastStep);
  const lines = Math.max(...nodes.map((node) => last.rowOf(node).lines.length), 1);
  const [level, plies] = [BOX + lines * LINE + GAP, Math.max(...nodes.map(({ ply }) => ply), 2)];
  const slots = whole ? Math.max(...places.values(), 3) + 1 : MAX_SIBLINGS;
  const margin = lesson.isMax ? MARGIN : 0;
  const x = (node: TreeNode) => margin + SLOT * ((places.get(node) ?? 0) + 0.5);
  const y = ({ ply }: { ply: number }) => 8 + level * ply;
  const way = new Set(lineTo(chosen));

  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [frame, shown] = [
      box.current,
      box.current?.querySelector(".chosen")?.getBoundingClientRect(),
    ];
    if (!frame || !shown) return;
    const { left, top, right, bottom } = frame.getBoundingClientRect();
    const beyond = (under: number, over: number) => (under < 0 ? under : Math.max(over, 0));
    frame.scrollBy(
      beyond(shown.left - left - 30, shown.right - right + 30),
      beyond(shown.top - top - 30, shown.bottom - bottom + 30),
    );
  }, [chosen]);

  const figure = (node: TreeNode) => {
    if (position && Math.max(position.width, position.height) <= MAX_DRAWN_SIDE)
      return <SmallBoard position={play(core, position, movesTo(node))} />;
    const isMax = !position && node.children.length ? lesson.isMax?.(node.ply) : undefined;
    const path =
      isMax === undefined ? "M-32 0h64v70h-64Z" : isMax ? "M0 0 44 72H-44Z" : "M0 76 44 0H-44Z";
    return (
      <>
        <path class="shape" d={path} />
        <Caption
          text={node.name}
          y={isMax === undefined ? 44 : isMax ? 60 : 34}
          size={node.name.length > 3 ? 18 : 25}
        />
      </>
    );
  };
  const stateOf = (node: TreeNode) =>
    node === chosen ? "chosen" : scene.isReached(node) ? "" : "faint";
  return (
    <div
      ref={box}
      class="diagram"
      style={{ "--slots": slots + margin / SLOT }}
      role="img"
      aria-label={t("The search tree, drawn")}
      tabIndex={0}
    >
      <svg
        viewBox={`0 0 ${margin + SLOT * slots} ${level * (plies + 1) - GAP + 20}`}
        text-anchor="middle"
      >
        {lesson.isMax &&
          Array.from({ length: plies + 1 }, (_, ply) => (
            <text class="level" x={MARGIN / 2} y={y({ ply }) + 46} font-size="22">
              {lesson.isMax?.(ply) ? "MAX" : "MIN"}
            </text>
          ))}
        {nodes.map(
          (node) =>
            node.parent && (
              <path
                class={`edge ${way.has(node) ? "taken" : stateOf(node)}`}
                d={`M${x(node.parent)} ${y(node) - GAP + 8}L${x(node)} ${y(node) - 3}`}
              />
            ),
        )}
        {nodes.map((node) => {
          const { lines: said, note } = scene.rowOf(node);
          return (
            <g
              class={stateOf(node)}
              transform={`translate(${x(node)} ${y(node)})`}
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
              {figure(node)}
              {said.map((text, place) => (
                <Caption
                  text={text}
                  y={BOX + LINE * (place + 1)}
                  size={place ? 20 : 25}
                  isMain={!place}
                />
              ))}
              {note && (
                <path class="cut" d={`M${BOX / 2 - 8} ${level - GAP + 6}l12 26m0-28 12 26`} />
              )}
            </g>
          );
        })}
      </svg>
    </div>
  );
}
