// The picture, under a grid of buttons that mouse, finger, keyboard and screen reader all share.
import { useMemo, useRef } from "preact/hooks";

import type { Colour } from "../../lib/enums";
import { columnOf, nameOf, pointAt, pointsOf, rowOf } from "../../lib/position";
import type { Point, Position } from "../../lib/position";
import { t } from "../i18n";
import { STONES } from "../labels";
import { Button } from "../ui/controls";
import { useStateFor } from "../ui/hooks";
import { Drawing, frameOf } from "./drawing";
import { afterKey, nearestPoint } from "./keys";
import type { Mark } from "./marks";

export interface BoardProps {
  position: Position;
  /** Where the search began, if the position is one of its nodes. */
  root?: Position;
  marks: readonly Mark[];
  /** The stone that picking an empty point would put down. A finger must confirm it. */
  placing?: Colour | null;
  onPick?: (point: Point) => void;
}

/** What is on the screen, for sharing. */
export const onScreen: { board?: BoardProps } = {};

function descriptions(marks: readonly Mark[]): Map<Point, string> {
  const said = new Map<Point, string>();
  for (const { point, description } of marks)
    if (description)
      said.set(point, said.has(point) ? `${said.get(point) ?? ""}; ${description}` : description);
  return said;
}

/** The one point that Tab stops at. */
function useCursor(position: Position) {
  const { width, height } = position;
  const [chosen, setCursor] = useStateFor<Point>(
    pointAt(width >> 1, height >> 1),
    pointAt(width, height),
  );
  const cursor = nearestPoint(position, columnOf(chosen), rowOf(chosen));
  const typed = useRef("");
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = afterKey(position, cursor, typed.current, event.key);
    if (!next) return;
    event.preventDefault();
    typed.current = next.typed;
    event.currentTarget.querySelector<HTMLElement>(`[data-point="${next.point}"]`)?.focus();
  };
  return { cursor, setCursor, onKeyDown };
}

export function Board({ position, marks, placing, onPick }: BoardProps) {
  const { cursor, setCursor, onKeyDown } = useCursor(position);
  const [aimed, setAimed] = useStateFor<Point | null>(null, position);
  const pointer = useRef("");

  const pick = (point: Point, isTouch: boolean) => {
    const asksFirst = isTouch && placing && !position.stones[point] && point !== aimed;
    setAimed(asksFirst ? point : null);
    if (!asksFirst) onPick?.(point);
  };
  const aim: Mark[] =
    aimed !== null && placing
      ? [
          { kind: "ghost", point: aimed, colour: placing, description: t("tap again to play") },
          { kind: "aim", point: aimed },
        ]
      : [];
  const said = descriptions([...marks, ...aim]);
  const { margin, width, height } = frameOf(position);
  // Hundreds of buttons are too many to go through at each report of a search.
  const grid = useMemo(() => {
    const points = pointsOf(position);
    const button = (point: Point) => (
      <button
        aria-label={`${nameOf(position, point)}, ${STONES[position.stones[point] ?? "empty"]}`}
        title={said.get(point)}
        class={position.stones[point] ? undefined : "empty"}
        tabIndex={point === cursor ? 0 : -1}
        data-point={point}
        data-repeats={point === aimed || undefined}
      />
    );
    return Array.from({ length: position.height }, (_, row) => (
      <div role="row">
        {points.slice(row * position.width, (row + 1) * position.width).map((point) => (
          <div role="gridcell">{button(point)}</div>
        ))}
      </div>
    ));
  }, [position, cursor, aimed, JSON.stringify([...said])]);
  const atPoint = (use: (point: Point, event: UIEvent) => void) => (event: UIEvent) => {
    const { point } = (event.target as HTMLElement).dataset;
    if (point) use(Number(point), event);
  };

  return (
    <div
      class="board"
      style={{ "--ratio": width / height, "--columns": position.width }}
      data-placing={placing}
    >
      <div class="surface">
        <div aria-hidden="true">
          <Drawing position={position} marks={[...marks, ...aim]} />
        </div>
        <div
          role="grid"
          aria-label={t("Board. Use the arrow keys, or type a point's name.")}
          style={{ inset: `${(100 * margin) / height}% ${(100 * margin) / width}%` }}
          onKeyDown={onKeyDown}
          onFocusIn={atPoint(setCursor)}
          onClick={atPoint((point, { detail }) =>
            pick(point, detail > 0 && pointer.current === "touch"),
          )}
          onPointerDown={(event) => (pointer.current = event.pointerType)}
          onMouseDown={(event) => {
            // With no focus on the board, the arrow keys go on stepping through the game.
            event.preventDefault();
            (document.activeElement as HTMLElement | null)?.blur();
          }}
        >
          {grid}
        </div>
      </div>
      {placing !== undefined && (
        <div class="confirm">
          {aimed !== null && placing ? (
            <>
              <Button label={t("Cancel")} onClick={() => setAimed(null)} />
              <Button
                label={t("Play {point}", { point: nameOf(position, aimed) })}
                kind="main"
                onClick={() => pick(aimed, false)}
              />
            </>
          ) : (
            <p class="muted small">{placing && t("Tap a point to aim, and again to play.")}</p>
          )}
        </div>
      )}
    </div>
  );
}
