// How the work of each search grows with its depth, as in `quinstone compare --by depth`.
import { useMemo } from "preact/hooks";

import { at, isGo } from "../../lib/enums";
import type { Position } from "../../lib/position";
import type { Report, Request } from "../../lib/search";
import { t } from "../i18n";
import { formatNumber, PLAYER_TITLES } from "../labels";
import { Button, range } from "../ui/controls";
import { useJob, useStateFor } from "../ui/hooks";
import { Card } from "../ui/layout";

const [MAX_DEPTH, SEARCH_MS] = [9, 1000];
const [WIDTH, HEIGHT, LEFT, BELOW] = [480, 250, 50, 28];

const SERIES: [title: string, dashes: string, Omit<Request, "position">][] = [
  [PLAYER_TITLES.minimax, "none", { player: "minimax" }],
  [t("Alpha-beta, as listed"), "10 5", { player: "alphabeta", unordered: true }],
  [t("Alpha-beta, best first"), "2 5", { player: "alphabeta" }],
  [t("Alpha-beta, 10 wide"), "12 4 2 4", { player: "alphabeta", width: 10 }],
];

function Plot({ runs }: { runs: Report[][] }) {
  const decades = Math.ceil(Math.log10(Math.max(10, ...runs.flat().map(({ nodes }) => nodes))));
  const depths = Math.max(2, ...runs.map(({ length }) => length));
  const x = (depth: number) => LEFT + ((WIDTH - LEFT - 10) * (depth - 1)) / (depths - 1);
  const y = (decade: number) => 10 + (HEIGHT - BELOW - 10) * (1 - decade / decades);
  return (
    <svg
      class="plot"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t("Nodes by depth")}
    >
      {range(0, decades).map((decade) => (
        <>
          <path class="rule" d={`M${LEFT} ${y(decade)}H${WIDTH}`} />
          <text x="6" y={y(decade) + 6}>
            10
            <tspan dy="-6" font-size="0.75em">
              {decade}
            </tspan>
          </text>
        </>
      ))}
      {range(1, depths).map((depth) => (
        <text x={x(depth) - 4} y={HEIGHT - 4}>
          {depth}
        </text>
      ))}
      {runs.map((reports, series) => (
        <polyline
          class={`series-${series}`}
          stroke-dasharray={at(SERIES, series)[1]}
          points={reports
            .map(({ nodes }, place) => `${x(place + 1)},${y(Math.log10(nodes))}`)
            .join(" ")}
        />
      ))}
    </svg>
  );
}

export function Growth({ position }: { position: Position }) {
  // The last of the runs is the one that is going on.
  const [{ runs, isOn }, setState] = useStateFor({ runs: [] as Report[][], isOn: false }, position);
  const series = isGo(position.rules) ? SERIES.slice(0, 2) : SERIES;
  const request = useMemo(
    () =>
      isOn
        ? {
            ...at(series, runs.length - 1)[2],
            position,
            depth: at(runs, runs.length - 1).length + 1,
            timeMs: SEARCH_MS,
            clearsEngine: true,
          }
        : null,
    [runs, isOn],
  );
  useJob("search", request, (report) => {
    const reports = [...at(runs, runs.length - 1), ...(report.incomplete ? [] : [report])];
    const [isDone, next] = [
      report.incomplete || reports.length === MAX_DEPTH,
      runs.with(-1, reports),
    ];
    const hasMore = next.length < series.length;
    setState({ runs: isDone && hasMore ? [...next, []] : next, isOn: !isDone || hasMore });
  });
  const toggle = isOn ? (
    <Button
      icon="stop"
      label={t("Stop plotting")}
      onClick={() => setState({ runs, isOn: false })}
    />
  ) : (
    <Button icon="run" label={t("Plot")} onClick={() => setState({ runs: [[]], isOn: true })} />
  );
  const cell = (report?: Report) => (
    <td>
      {report && formatNumber(report.nodes)}
      {report && (
        <small class="muted">
          {t("{cuts, number} cuts, {ms, number} ms", {
            cuts: report.cutoffs,
            ms: Math.round(report.timeMs ?? 0),
          })}
        </small>
      )}
    </td>
  );
  return (
    <Card title={t("Nodes by depth")} tools={toggle}>
      {runs.length > 0 && (
        <>
          <Plot runs={runs} />
          <table class="growth" aria-busy={isOn}>
            <thead>
              <tr>
                <th scope="col">{t("Depth")}</th>
                {series.map(([title, dashes], place) => (
                  <th scope="col">
                    <svg class="plot" viewBox="0 0 60 8" aria-hidden="true">
                      <polyline
                        class={`series-${place}`}
                        stroke-dasharray={dashes}
                        points="0,4 60,4"
                      />
                    </svg>
                    {title}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {range(1, Math.max(...runs.map(({ length }) => length))).map((depth) => (
                <tr>
                  <th scope="row">{depth}</th>
                  {series.map((_, place) => cell(runs[place]?.[depth - 1]))}
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}
      <p class="muted small">
        {t("Each search goes deeper until it takes over a second. The scale is logarithmic.")}
      </p>
    </Card>
  );
}
