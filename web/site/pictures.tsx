// A board as a file.
import { render, type VNode } from "preact";

import { at, opponent, type Colour } from "../lib/enums";
import { nameOf, PASS, undo, type Position } from "../lib/position";
import { Drawing, frameOf } from "./board/drawing";
import type { Mark } from "./board/marks";
import { t } from "./i18n";
import { core } from "./state/engine";

const PNG_PIXELS = 1600;
const NOTES_A_LINE = 4;

function svgFile(picture: VNode): Blob {
  const holder = document.createElement("div");
  render(picture, holder);
  const text = new XMLSerializer().serializeToString(holder.firstChild ?? holder);
  return new Blob([text], { type: "image/svg+xml" });
}

export const svgOf = (position: Position, marks: readonly Mark[]) =>
  svgFile(<Drawing position={position} marks={marks} />);

/**
 * As in a book, from the move with the number `first`: each point shows its first stone, and notes
 * below tell of the moves that do not show.
 */
export function diagramOf(end: Position, first: number, markup: readonly Mark[]): Blob {
  // A record may have two moves in a row by one side, so only the stones tell who made each.
  const colours: Colour[] = [];
  let start = end;
  for (const move of end.moves.slice(first - 1).reverse()) {
    colours.unshift(start.stones[move] ?? opponent(start.turn));
    start = undo(core, start);
  }
  const [stones, marks, notes] = [[...start.stones], [...markup], [] as string[]];
  end.moves.slice(first - 1).forEach((point, index) => {
    const number = first + index;
    if (point === PASS) notes.push(t("{number} passes", { number }));
    else if (stones[point] || markup.some((mark) => mark.point === point))
      notes.push(t("{number} at {point}", { number, point: nameOf(end, point) }));
    else marks.push({ kind: "label", point, text: `${number}` });
    if (point !== PASS) stones[point] ??= at(colours, index);
  });
  const { margin, width, height } = frameOf(end);
  const [size, rows] = [0.6 * margin, Math.ceil(notes.length / NOTES_A_LINE)];
  const whole = height + (rows && 1.5 * size * (rows + 0.5));
  return svgFile(
    <svg viewBox={`0 0 ${width} ${whole}`} width={width / 2} height={whole / 2}>
      <rect width={width} height={whole} fill="#fff" />
      <g transform="scale(2)">
        <Drawing position={{ ...end, stones }} marks={marks} />
      </g>
      {notes.map((note, place) => (
        <text
          x={margin + ((width - margin) * (place % NOTES_A_LINE)) / NOTES_A_LINE}
          y={height + 1.5 * size * (Math.floor(place / NOTES_A_LINE) + 1)}
          font-size={size}
          font-family="system-ui, sans-serif"
        >
          {note}
        </text>
      ))}
    </svg>,
  );
}

export async function canvasOf(
  position: Position,
  marks: readonly Mark[],
  pixels: number,
): Promise<OffscreenCanvas> {
  const image = new Image();
  image.src = URL.createObjectURL(svgOf(position, marks));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const { width, height } = frameOf(position);
  const scale = pixels / Math.max(width, height);
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  canvas
    .getContext("2d", { willReadFrequently: true })
    ?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export async function pngOf(position: Position, marks: readonly Mark[]): Promise<Blob> {
  return (await canvasOf(position, marks, PNG_PIXELS)).convertToBlob({ type: "image/png" });
}
