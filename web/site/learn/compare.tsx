// The table of `quinstone compare`: several players on one position, one after another.
import { useMemo } from "preact/hooks";

import { at } from "../../lib/enums";
import type { Position } from "../../lib/position";
import type { Report, Request } from "../../lib/search";
import { lineValue } from "../analyse/values";
import { Button } from "../ui/controls";
import { useJob, useStateFor } from "../ui/hooks";
import { Card } from "../ui/layout";
import { sentences, t } from "../i18n";
import { formatNumber, moveText, PLAYER_TITLES } from "../labels";

type Contestant = Omit<Request, "position">;

const CONTESTANTS: [string, Contestant][] = [
  [PLAYER_TITLES.greedy, { player: "greedy" }],
  [PLAYER_TITLES.minimax, { player: "minimax", depth: 3, timeMs: 10_000 }],
  [PLAYER_TITLES.alphabeta, { player: "alphabeta", depth: 3, timeMs: 10_000 }],
  [t("Alpha-beta, 10 wide"), { player: "alphabeta", depth: 3, width: 10, timeMs: 10_000 }],
  ["MCTS", { player: "mcts", timeMs: 1000 }],
  [PLAYER_TITLES.engine, { player: "engine", timeMs: 1000 }],
];
const COLUMNS = [
  t("Player"),
  t("Move|column"),
  t("Value"),
  t("Nodes"),
  t("Leaves"),
  t("Cut-offs"),
  "ms",
];

/** Only the engine and MCTS give win rates. The others have units of their own. */
function valueText(report: Report, { player, width }: Contestant, { turn }: Position): string {
  const [line, isCut] = [at(report.lines, 0), report.incomplete];
  if (line.proven || player === "engine" || player === "mcts") return lineValue(line, turn).label;
  if (line.isBlock) return t("Blocks");
  if (line.plies)
    return `${lineValue({ ...line, proven: line.score > 0 ? "win" : "loss", isShortest: true }, turn).label}?`;
  if (!line.depth) return "–";
  // Of only some moves, the best value may be too low, or too high.
  return formatNumber(line.score) + (width || isCut ? "?" : "");
}

function cellsOf(report: Report, contestant: Contestant, position: Position): string[] {
  const line = at(report.lines, 0);
  const effort = report.leaves
    ? [formatNumber(report.leaves), formatNumber(report.cutoffs)]
    : ["–", "–"];
  const time = `${formatNumber(Math.round(report.timeMs ?? 0))}${report.incomplete ? "*" : ""}`;
  return [
    moveText(position, at(line.moves, 0)),
    valueText(report, contestant, position),
    formatNumber(report.nodes),
    ...effort,
    time,
  ];
}

export function Compare({ position }: { position: Position }) {
  const [run, setRun] = useStateFor({ reports: [] as Report[], isStopped: false }, position);
  const { reports, isStopped } = run;
  const request = useMemo(() => {
    const next = CONTESTANTS[reports.length];
    return next && !isStopped ? { ...next[1], position, clearsEngine: true } : null;
  }, [run.reports.length, isStopped, position]);
  const { isRunning } = useJob("search", request, (report) =>
    setRun({ reports: [...reports, report], isStopped }),
  );

  const tools = isRunning ? (
    <Button icon="stop" label={t("Stop")} onClick={() => setRun({ reports, isStopped: true })} />
  ) : (
    <Button
      icon="run"
      label={t("Run again")}
      onClick={() => setRun({ reports: [], isStopped: false })}
    />
  );
  return (
    <Card title={t("Six players, one position")} tools={tools}>
      <div class="comparison" role="group" aria-label={t("Comparison")}>
        <table class="compare" aria-busy={isRunning}>
          <thead>
            <tr>
              {COLUMNS.map((title) => (
                <th scope="col">{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {CONTESTANTS.map(([title, contestant], place) => {
              const report = reports[place];
              const waiting = COLUMNS.slice(1).map(() =>
                isRunning && place === reports.length ? "…" : "",
              );
              return (
                <tr>
                  <th scope="row">{title}</th>
                  {(report ? cellsOf(report, contestant, position) : waiting).map(
                    (text, column) => (
                      <td data-title={text && COLUMNS[column + 1]}>{text}</td>
                    ),
                  )}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <p class="muted small">
        {sentences(
          t(
            "Minimax and alpha-beta look three moves deep, and agree on the value: alpha-beta only gets there sooner. That value is in the evaluation's own points, and has a “?” if moves were left out. Greedy gives what its move gains. MCTS and the engine have a second each.",
          ),
          reports.some(({ incomplete }) => incomplete) && t("* Out of time before it was done."),
        )}
      </p>
    </Card>
  );
}
