// What the user's other games played from the position on the board.
import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";

import { COLOURS } from "../../lib/enums";
import type { Position } from "../../lib/position";
import { t } from "../i18n";
import { formatNumber, moveText, winText } from "../labels";
import { writer } from "../state/documents";
import { goTo, playMove, record } from "../state/game";
import { notifyError } from "../state/notices";
import { openEarlier } from "../state/open-file";
import * as store from "../storage/store";
import { Button } from "../ui/controls";
import { Card } from "../ui/layout";
import { indexed, isIndexing, lookUp, updateIndex } from "./game-index";

const [MAX_MOVES, MAX_GAMES] = [12, 20];

const isOn = signal(false);

async function openAt(id: string, movesLeft: number): Promise<void> {
  await openEarlier(id);
  const game = record.value;
  if (writer.value.id.value === id)
    goTo(game.afterMoves(Math.max(game.afterMoves(0).moves - movesLeft, 0)).node);
}

function Findings({ position }: { position: Position }) {
  const [summaries, ownId] = [store.summaries.value, writer.value.id.value];
  useEffect(() => updateIndex(ownId), [summaries, ownId]);
  const { games, moves } = useMemo(
    () => lookUp(position, ownId),
    [position, ownId, summaries, indexed.value],
  );
  return (
    <>
      <p class="muted small" role="status">
        {isIndexing.value
          ? t("Looking through your games…")
          : t(
              "{count, plural, =0 {None of your other games has} one {One of your other games has} other {# of your other games have}} this position, in any orientation.",
              { count: games.length },
            )}
      </p>
      {moves.length > 0 && (
        <table class="explorer">
          <thead>
            <tr>
              {[t("Move|column"), t("Games"), ...COLOURS.map(winText)].map((title) => (
                <th scope="col">{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {moves.slice(0, MAX_MOVES).map(({ move, games: count, wins }) => (
              <tr>
                <th scope="row">
                  <Button label={moveText(position, move)} onClick={() => playMove(move)} />
                </th>
                {[count, wins.black, wins.white].map((number) => (
                  <td>{formatNumber(number)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {games.length > 0 && (
        <ul class="rows">
          {games.slice(0, MAX_GAMES).map(({ summary, movesLeft }) => (
            <li key={summary.id}>
              <div class="row-title">
                <Button
                  label={summary.title}
                  kind="quiet"
                  onClick={() => void openAt(summary.id, movesLeft).catch(notifyError)}
                />
                <span class="muted small">{summary.details}</span>
              </div>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export function ExplorerCard({ position }: { position: Position }) {
  const toggle = (
    <Button
      label={isOn.value ? t("Hide") : t("Look it up")}
      kind="quiet"
      onClick={() => (isOn.value = !isOn.value)}
    />
  );
  return (
    <Card title={t("In my games")} tools={toggle}>
      {isOn.value && <Findings position={position} />}
    </Card>
  );
}
