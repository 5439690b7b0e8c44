// The engine's best lines, as they come.
import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";

import { OWNERSHIP_SCALE } from "../../lib/count";
import { at } from "../../lib/enums";
import { hasLegalMove, PASS, pointsOf, type Point, type Position } from "../../lib/position";
import type { Line, Report } from "../../lib/search";
import { lineMarks, type Mark } from "../board/marks";
import { playMove } from "../state/game";
import { timeFor } from "../state/network";
import { readPreference, writePreference } from "../state/preferences";
import { threadsInUse } from "../state/threads";
import { Button } from "../ui/controls";
import { useJob, useStateFor } from "../ui/hooks";
import { Card } from "../ui/layout";
import { t } from "../i18n";
import { leadText, lineText, moveText, SIDES, STONES } from "../labels";
import { lineValue } from "./values";

const LINES = 3;
const MIN_OWNERSHIP = 0.3;
const [MAX_MS, MIN_VISITS] = [30_000, 100];

const isOn = signal(readPreference("lines") !== "off");

function turn(on: boolean): void {
  isOn.value = on;
  writePreference("lines", on ? null : "off");
}

export interface BestLines {
  report: Report | null;
  isRunning: boolean;
  marks: Mark[];
  previewMarks: Mark[] | null;
  /** Draws the line that starts with a move, in place of all the first moves. */
  preview: (move: Point | null) => void;
}

const firstMove = (line: Line) => at(line.moves, 0);

function candidateMarks(position: Position, lines: Line[]): Mark[] {
  return lines.flatMap((line, rank): Mark[] => {
    const { kind, sign, description } = lineValue(line, position.turn);
    const point = firstMove(line);
    return point === PASS ? [] : [{ kind, point, text: sign, isBest: rank === 0, description }];
  });
}

/** A line's moves, and in Go who is likely to own the other points after it. */
function previewOf(position: Position, { moves, ownership }: Line): Mark[] {
  const stones = lineMarks(position, moves);
  const territory = pointsOf(position).flatMap((point): Mark[] => {
    const share = (ownership?.[point] ?? 0) / OWNERSHIP_SCALE;
    const [colour, strength] = [share > 0 ? "black" : "white", Math.abs(share)] as const;
    const isTaken =
      position.stones[point] === colour || stones.some((each) => each.point === point);
    return strength < MIN_OWNERSHIP || isTaken
      ? []
      : [
          {
            kind: "territory",
            point,
            colour,
            strength,
            description: t("likely {colour} territory", { colour: STONES[colour] }),
          },
        ];
  });
  return [...territory, ...stones];
}

export function useBestLines(position: Position, isAllowed: boolean): BestLines {
  const runs = isOn.value && isAllowed && hasLegalMove(position);
  const timeMs = timeFor(MAX_MS, MIN_VISITS);
  const request = useMemo(
    () => (runs ? { position, lines: LINES, timeMs, ownership: true, distinct: true } : null),
    [runs, position, timeMs, threadsInUse.value],
  );
  const { found, isRunning } = useJob("search", request);
  // What was found stays up after Stop.
  const kept = useMemo((): { report: Report | null } => ({ report: null }), [position]);
  const report = (kept.report = found ?? kept.report);
  const [previewed, preview] = useStateFor<Point | null>(null, position);
  const lines = report?.lines ?? [];
  const shown = lines.find((line) => firstMove(line) === previewed);
  const previewMarks = shown ? previewOf(position, shown) : null;
  return { report, isRunning, marks: candidateMarks(position, lines), previewMarks, preview };
}

function effortText({ turn, handicap }: Position, { lines, nodes, lead, threads }: Report): string {
  const side = SIDES[turn];
  const facts =
    lead === undefined
      ? [t("depth {depth}", { depth: lines[0]?.depth ?? 0 }), t("{nodes, number} nodes", { nodes })]
      : [t("lead about {lead}", { lead: leadText(lead) }), t("{nodes, number} visits", { nodes })];
  return [
    handicap ? t("For {side}, allowing for the handicap", { side }) : t("For {side}", { side }),
    ...facts,
    threads > 1 && t("{threads} threads", { threads }),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function LinesCard({ position, best }: { position: Position; best: BestLines }) {
  const { report, isRunning, preview } = best;
  const toggle = isOn.value ? (
    <Button
      icon="stop"
      label={isRunning ? t("Stop") : t("Turn off")}
      kind="quiet"
      onClick={() => turn(false)}
    />
  ) : (
    <Button icon="run" label={t("Start|the engine")} kind="quiet" onClick={() => turn(true)} />
  );
  const idle = !hasLegalMove(position)
    ? t("The game is over.")
    : isRunning
      ? t("Thinking…")
      : t("The engine is resting.");
  return (
    <Card title={t("Best lines")} tools={toggle}>
      <div class="lines" aria-busy={isRunning}>
        {report?.lines.map((line) => {
          const { kind, label, description } = lineValue(line, position.turn);
          const move = firstMove(line);
          return (
            <button
              title={description}
              onClick={() => playMove(move)}
              onPointerEnter={() => preview(move)}
              onPointerLeave={() => preview(null)}
              onFocus={() => preview(move)}
              onBlur={() => preview(null)}
            >
              <span class={`value ${kind}`}>{kind === "estimate" ? `≈ ${label}` : label}</span>
              <strong>{moveText(position, move)}</strong>
              {report.lead !== undefined && <span class="lead">{leadText(line.lead)}</span>}
              <span class="rest">{lineText(position, line.moves.slice(1))}</span>
            </button>
          );
        })}
        <p class="muted small">{report ? effortText(position, report) : idle}</p>
      </div>
    </Card>
  );
}
