// Moving about the board by keyboard.
import { columnOf, pointAt, rowOf, type Point, type Position } from "../../lib/position";

const STEPS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

const clamp = (value: number, size: number) => Math.max(0, Math.min(value, size - 1));

export function nearestPoint({ width, height }: Position, x: number, y: number): Point {
  return pointAt(clamp(x, width), clamp(y, height));
}

/** `typed` is the point's name so far. Null if the key means nothing here. */
export function afterKey(position: Position, from: Point, typed: string, key: string) {
  const step = STEPS[key];
  if (step) {
    const point = nearestPoint(position, columnOf(from) + step[0], rowOf(from) + step[1]);
    return { point, typed: "" };
  }
  if (!/^[a-z\d]$/i.test(key)) return null;
  const name = /\d/.test(key) ? typed + key : key.toLowerCase();
  const full = /\d/.test(name) ? name : `${name}${rowOf(from) + 1}`;
  const point = position.names.findIndex((other) => other.toLowerCase() === full);
  return { point: point < 0 ? from : point, typed: name };
}
