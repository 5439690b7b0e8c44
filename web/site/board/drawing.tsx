// A position as a picture, which stands alone as an SVG file.
import { useMemo } from "preact/hooks";

import { columnOf, pointAt, pointsOf, rowOf, type Point, type Position } from "../../lib/position";
import { isTicTacToe } from "../labels";
import { CELL, Glyph, INK, Shading, Stone, Wood } from "./glyphs";
import type { Mark } from "./marks";

const indices = (count: number) => Array.from({ length: count }, (_, index) => index);

/** The margin holds the coordinates, which look the same size on any board. */
export function frameOf({ width, height }: Position) {
  const margin = 4 * Math.max(width, height, 4);
  return { margin, width: CELL * width + 2 * margin, height: CELL * height + 2 * margin };
}

/** Tic-tac-toe is played in the squares, and the others on the lines. */
function Grid({ position }: { position: Position }) {
  const [right, bottom] = [CELL * (position.width - 1), CELL * (position.height - 1)];
  if (isTicTacToe(position))
    return (
      <path
        d="M50-42v284M150-42v284M-42 50h284M-42 150h284"
        stroke={INK}
        stroke-width="2"
        opacity="0.7"
      />
    );
  const columns = indices(position.width).map((x) => `M${CELL * x} 0V${bottom}`);
  const rows = indices(position.height).map((y) => `M0 ${CELL * y}H${right}`);
  const weight = frameOf(position).margin / 26;
  return (
    <g fill="none" stroke={INK} stroke-linecap="square">
      <path class="lines" d={[...columns, ...rows].join("")} stroke-width={weight} opacity="0.62" />
      <path class="lines" d={`M0 0H${right}V${bottom}H0Z`} stroke-width={weight} />
    </g>
  );
}

function Coordinates({ position }: { position: Position }) {
  const { margin } = frameOf(position);
  const size = 0.54 * margin;
  const offset = CELL / 2 + 0.42 * margin;
  return (
    <g class="coordinates" font-size={size} fill={INK}>
      {indices(position.width).map((x) => (
        <text x={CELL * x} y={CELL * (position.height - 1) + offset + 0.25 * size}>
          {position.names[pointAt(x, 0)]?.charAt(0)}
        </text>
      ))}
      {indices(position.height).map((y) => (
        <text x={-offset} y={CELL * (position.height - 1 - y) + 0.36 * size}>
          {y + 1}
        </text>
      ))}
    </g>
  );
}

export function Drawing({ position, marks }: { position: Position; marks: readonly Mark[] }) {
  const { margin, width, height } = frameOf(position);
  const radius = isTicTacToe(position) ? 36 : 47.5;
  const dead = new Set(marks.filter(({ kind }) => kind === "dead").map(({ point }) => point));
  const place = (point: Point) =>
    `translate(${CELL * columnOf(point)} ${CELL * (position.height - 1 - rowOf(point))})`;
  const board = useMemo(
    () => (
      <>
        {" "}
        <Grid position={position} />
        <Coordinates position={position} />
        {position.starPoints.map((point) => (
          <circle transform={place(point)} r={5 + margin / 16} fill={INK} />
        ))}
        {pointsOf(position).map((point) => {
          const colour = position.stones[point];
          return (
            colour && (
              <g key={point} transform={place(point)} opacity={dead.has(point) ? 0.45 : 1}>
                <Stone colour={colour} radius={radius} />
              </g>
            )
          );
        })}
      </>
    ),
    [position, [...dead].join()],
  );
  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      width={width / 2}
      height={height / 2}
      font-family="Inter, system-ui, sans-serif"
      text-anchor="middle"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <Shading />
      <Wood width={width} height={height} />
      <g transform={`translate(${margin + CELL / 2} ${margin + CELL / 2})`}>
        {board}
        {marks.map((mark) => (
          <g transform={place(mark.point)}>
            <Glyph
              mark={mark}
              radius={radius}
              under={dead.has(mark.point) ? null : (position.stones[mark.point] ?? null)}
            />
          </g>
        ))}
      </g>
    </svg>
  );
}
