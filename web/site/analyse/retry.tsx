// "Try again": the position before a mistake, with the engine's lines out of sight.
import { useMemo, useState } from "preact/hooks";

import { at, isGo } from "../../lib/codes";
import { nameOf, PASS, play, setTurn, type Point, type Position } from "../../lib/position";
import { GameRecord } from "../../lib/record";
import type { ReviewedMove, ReviewRequest } from "../../lib/review";
import { lineMarks, usualMarks } from "../board/marks";
import { core } from "../state/engine";
import { position, tryMove } from "../state/game";
import { Button, StoneChip } from "../ui/controls";
import { useJob } from "../ui/hooks";
import { Card, Layout } from "../ui/layout";
import { capital, lineText } from "../words";

const JUDGING_MS = 1500;

/** The attempt is reviewed as a game of one move, so it is judged as the mistake was. */
function reviewOfOneMove(before: Position, move: Point): ReviewRequest {
  const game = play(core, setTurn(core, before, before.turn), [move]);
  return { sgf: GameRecord.of(core, game).toSgf(), path: [], timeMs: JUDGING_MS };
}

function verdictText(judged: ReviewedMove, mistake: ReviewedMove): string {
  if (judged.proven === mistake.colour) return "Yes: it is proven to win.";
  if (judged.verdict === "loses-by-force" || (judged.proven && judged.proven !== "draw"))
    return "No: it loses by force.";
  if (judged.verdict === "misses-win" || mistake.verdict === "misses-win")
    return "No: another move is proven to win, and this one is not.";
  return judged.verdict ? "No: by the engine's estimate it is costly." : "Yes: it seems to hold.";
}

export function Retry({ mistake, onClose }: { mistake: ReviewedMove; onClose: () => void }) {
  const before = position.value;
  const better = mistake.better?.moves ?? [];
  const [attempt, setAttempt] = useState<{ move: Point; after: Position } | "answer" | null>(null);
  const tried = attempt === "answer" ? null : attempt;
  const isBest = tried !== null && tried.move === better[0];
  const isSame = tried?.move === mistake.move;

  const request = useMemo(
    () => (tried && !isBest && !isSame ? reviewOfOneMove(before, tried.move) : null),
    [tried],
  );
  const { found, isRunning, stop } = useJob("review", request);
  const judged = isSame ? mistake : found && !isRunning ? at(found.moves, 1) : null;
  const refutation = judged?.refutation?.moves ?? [];

  const shown = tried?.after ?? before;
  const line = attempt === "answer" ? better : refutation;
  const pick = (move: Point) => {
    const after = tryMove(before, move);
    if (after) setAttempt({ move, after });
  };
  const board = {
    position: shown,
    marks: [...usualMarks(shown), ...lineMarks(shown, line)],
    placing: attempt ? null : before.turn,
    onPick: attempt ? undefined : pick,
  };

  const verdict = () => {
    if (attempt === "answer") return `The better line is ${lineText(before, better)}`;
    if (isBest) return "Yes: that is the engine's own choice.";
    if (found?.incomplete) return "Stopped before it was judged.";
    return judged ? verdictText(judged, mistake) : isRunning ? "Judging…" : "";
  };
  return (
    <Layout board={board}>
      <Card title="Try again">
        <div class="status" role="status">
          <p class="headline">
            <StoneChip colour={before.turn} />
            {tried
              ? `You played ${nameOf(before, tried.move)}`
              : `Find a better move for ${capital(before.turn)}`}
          </p>
          <p class="muted">In the game, {mistake.text}.</p>
          <p>
            <strong>{verdict()}</strong>
            {refutation.length > 0 && ` Refutation: ${lineText(before, refutation)}`}
          </p>
        </div>
        <div class="buttons">
          {isRunning ? (
            <Button icon="stop" label="Stop" onClick={stop} />
          ) : (
            <Button
              icon="undo"
              label="Another try"
              isOff={!attempt}
              onClick={() => setAttempt(null)}
            />
          )}
          {isGo(before.rules) && (
            <Button label="Pass" isOff={!!attempt} onClick={() => pick(PASS)} />
          )}
          <Button icon="bulb" label="Show the answer" onClick={() => setAttempt("answer")} />
          <Button label="Back to the review" kind="main" onClick={onClose} />
        </div>
      </Card>
    </Layout>
  );
}
