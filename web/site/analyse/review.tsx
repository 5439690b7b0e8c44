import { useState } from "preact/hooks";

import { moveNodes } from "../../lib/branches";
import { at, COLOURS, isGo } from "../../lib/enums";
import type { Point } from "../../lib/position";
import { ROOT } from "../../lib/record";
import type { GameReview, ReviewedMove } from "../../lib/review";
import { edits, goTo, node, position, record, watch } from "../state/game";
import { timeFor, visitMs } from "../state/network";
import { sentences, t } from "../i18n";
import { Button, Certainty, optionsFrom, Select, StoneChip } from "../ui/controls";
import { Card } from "../ui/layout";
import { capitalise, durationText, lineText } from "../labels";
import { Graph } from "./graph";
import { reviewed, startReview, stopReview, type Reviewed } from "./reviewing";
import { fateText, mistakeText, playerText, summaryText } from "./sentences";

const TIMES_MS = [3, 10, 60, 300, 1200, 3600, 14_400].map((seconds) => 1000 * seconds);
const [OFFERED_TIMES, USUAL_MS, MIN_VISITS_A_MOVE] = [3, 10_000, 2];

/** The shortest of the times in which the network gets through the game. */
function offeredTimes(): number[] {
  const moves = visitMs.value && moveNodes(record.value, record.value.lineEnd(node.value)).length;
  const enough = TIMES_MS.filter((ms) => ms >= timeFor(0, MIN_VISITS_A_MOVE * moves));
  return enough.length ? enough.slice(0, OFFERED_TIMES) : TIMES_MS.slice(-1);
}

export interface ReviewActions {
  /** Goes to just after a mistake, and draws what punishes it. */
  onShow: (number: number, refutation: Point[]) => void;
  onRetry: (number: number) => void;
}

const fatesText = ({ fateChanges = [] }: ReviewedMove) =>
  sentences(...fateChanges.map((change) => fateText(position.value, change)));

/** Go: what the move that is shown cost, however little. */
function MoveCost({ move }: { move?: ReviewedMove }) {
  if (!move?.best) return null;
  const points = Math.round(10 * move.pointsLost) / 10;
  const cost = points
    ? t(
        "This move seems to lose about {points, plural, one {# point} other {# points}}. Better: {line}.",
        { points, line: lineText(position.value, move.best.moves) },
      )
    : t("This move seems to lose nothing.");
  return <p class="small">{sentences(cost, fatesText(move))}</p>;
}

function Mistake({
  number,
  review,
  onShow,
  onRetry,
}: ReviewActions & { number: number; review: GameReview }) {
  const move = at(review.moves, number);
  const refutation = move.refutation?.moves ?? [];
  const { isProven } = move;
  return (
    <li>
      <button class="mistake" onClick={() => onShow(number, refutation)}>
        <span>
          {move.colour && <StoneChip colour={move.colour} />}{" "}
          {capitalise(mistakeText(position.value, review, number))}
        </span>
        {move.fateChanges && <span class="small">{fatesText(move)}</span>}
        <span class="muted small">
          <Certainty isProven={isProven} />{" "}
          {refutation.length
            ? t("Refutation: {line}", { line: lineText(position.value, refutation) })
            : t("It ends the game.")}
        </span>
      </button>
      <Button label={t("Try again")} onClick={() => onRetry(number)} />
    </li>
  );
}

function Findings({ nodes, review, isRunning, ...actions }: Reviewed & ReviewActions) {
  if (!review) return null;
  const pick = (number: number) => goTo(nodes[number] ?? node.value);
  return (
    <>
      <Graph
        review={review}
        showsLead={isGo(position.value.rules)}
        current={nodes.indexOf(node.value)}
        onPick={pick}
      />
      {!isRunning && (
        <>
          {COLOURS.map(
            (colour) =>
              review.players && (
                <p class="small">
                  <StoneChip colour={colour} /> {playerText(colour, review.players[colour])}
                </p>
              ),
          )}
          <p role="status">
            {sentences(
              review.incomplete && t("Stopped early."),
              summaryText(position.value, review),
              !review.mistakes.length &&
                (review.players ? t("No mistake was confirmed.") : t("No mistake was found.")),
            )}
          </p>
          <ul class="mistakes" aria-label={t("Mistakes")}>
            {review.mistakes.map((number) => (
              <Mistake key={number} number={number} review={review} {...actions} />
            ))}
          </ul>
          {/* Last, so that the list stays under the pointer. */}
          <MoveCost move={review.moves[nodes.indexOf(node.value)]} />
        </>
      )}
    </>
  );
}

export function ReviewCard(actions: ReviewActions) {
  const [wantedMs, setTimeMs] = useState(USUAL_MS);
  const times = offeredTimes();
  const timeMs = times.findLast((ms) => ms <= wantedMs) ?? at(times, 0);
  const found = reviewed.value;
  watch(edits);
  const tools = (
    <>
      <Select
        label={t("Review time")}
        hidesLabel
        options={optionsFrom(times, durationText)}
        value={timeMs}
        onChange={setTimeMs}
      />
      {found?.isRunning ? (
        <Button icon="stop" label={t("Stop review")} onClick={stopReview} />
      ) : (
        <Button
          label={t("Find mistakes")}
          kind={found ? undefined : "main"}
          isOff={!record.value.node(ROOT).firstChild}
          onClick={() => startReview(timeMs)}
        />
      )}
    </>
  );
  return (
    <Card title={t("Review")} tools={tools}>
      {found?.isRunning && <progress aria-label={t("Review")} value={found.review?.done ?? 0} />}
      {found && <Findings {...found} {...actions} />}
    </Card>
  );
}
