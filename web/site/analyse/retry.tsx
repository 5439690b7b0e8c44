// "Try again": the position before a mistake, with the engine's lines out of sight.
import { useMemo, useState } from "preact/hooks";

import { isGo } from "../../lib/enums";
import { PASS, type Point, type Position } from "../../lib/position";
import type { ReviewedMove } from "../../lib/review";
import { lineMarks, defaultMarks } from "../board/marks";
import { lineage, position, sgf, tryMove } from "../state/game";
import { timeFor } from "../state/network";
import { Button, StoneChip } from "../ui/controls";
import { useJob } from "../ui/hooks";
import { Card, Layout } from "../ui/layout";
import { sentences, t } from "../i18n";
import { lineText, moveText, percent, SIDES } from "../labels";
import { lineValue } from "./values";

/** A review gives no move more than this share of its time, so a try is searched no less. */
const SHARE_OF_REVIEW = 0.45;
const [MIN_MS, MIN_VISITS] = [2000, 20];
/** From here a move that is not proven to win seems to, and a review would let it pass. */
const WINNING_CHANCE = 0.85;
/** Below this a move may lose to a win too deep to find, so it is not praised. */
const SAFE_CHANCE = 0.4;

function provenText({ colour, proven }: ReviewedMove, hadWin: boolean): string {
  if (proven === colour) return t("Yes: it is proven to win.");
  if (proven !== "draw") return t("No: it loses by force.");
  return hadWin
    ? t("No: another move is proven to win, and this one only draws.")
    : t("Yes: it is proven to draw.");
}

function verdictText(reviewed: ReviewedMove, { better }: ReviewedMove, isGoMove: boolean): string {
  const { colour, verdict, holds } = reviewed;
  const chance = colour === "black" ? reviewed.chance : 1 - reviewed.chance;
  const hadWin = better?.proven === "win" || verdict === "misses-win";
  if (reviewed.proven) return provenText(reviewed, hadWin);
  if (!reviewed.isChecked) return t("The search ended before it could judge this move.");
  if (hadWin) {
    return !verdict && chance > WINNING_CHANCE
      ? t("Perhaps: it seems to win, but only another move is proven to.")
      : t("No: another move is proven to win, and this one is not.");
  }
  if (verdict && isGoMove)
    return t("No: it costs about {points} points.", { points: Math.round(reviewed.pointsLost) });
  if (verdict) return t("No: by the engine's estimate it is costly.");
  // In Go a move is rated by its points, whoever is ahead.
  if (isGoMove)
    return holds
      ? t("Yes: it seems to cost little.")
      : t("Yes: it seems to cost little, though the game still seems lost.");
  if (!holds) return t("No: by the engine's estimate it still loses.");
  return chance < SAFE_CHANCE
    ? t("Doubtful: it is not proven to lose, but leaves a chance of only about {chance}.", {
        chance: percent(chance),
      })
    : t("Yes: it seems to hold.");
}

export function Retry({
  mistake,
  text,
  onClose,
}: {
  mistake: ReviewedMove;
  text: string;
  onClose: () => void;
}) {
  const before = position.value;
  const better = mistake.better?.moves ?? [];
  const [attempt, setAttempt] = useState<{ move: Point; after: Position } | "answer" | null>(null);
  const tried = attempt === "answer" ? null : attempt;
  const [isSame, isBest] = [tried?.move === mistake.move, !!tried && tried.move === better[0]];
  // Short of a proof, the review's own choice may lose too, so it is evaluated like any other move.
  const isProven = isBest && !!mistake.better?.proven;

  const request = useMemo(() => {
    if (!tried || isSame || isProven) return null;
    const shareMs = Math.round(SHARE_OF_REVIEW * (mistake.reviewMs ?? 0));
    const timeMs = Math.max(shareMs, timeFor(MIN_MS, MIN_VISITS));
    const place = { sgf: sgf.value, path: lineage.value.path };
    return { ...place, colour: before.turn, move: tried.move, timeMs };
  }, [tried]);
  const { found, isRunning, stop } = useJob("reviewMove", request);
  const reviewed = isSame ? mistake : found;
  const refutation = reviewed?.refutation?.moves ?? [];

  const shown = tried?.after ?? before;
  const line = attempt === "answer" ? better : refutation;
  const pick = (move: Point) => {
    const after = tryMove(before, move);
    if (after) setAttempt({ move, after });
  };
  const board = {
    position: shown,
    marks: [...defaultMarks(shown), ...lineMarks(shown, line)],
    placing: attempt ? null : before.turn,
    onPick: attempt ? undefined : pick,
  };

  const verdict = () => {
    const value = mistake.better
      ? t("{cause}.", { cause: lineValue(mistake.better, before.turn).description })
      : "";
    if (attempt === "answer")
      return sentences(value, t("The better line is {line}", { line: lineText(before, better) }));
    if (isSame) return t("No: that is the move of the game.");
    if (isProven) return sentences(t("Yes: that is the engine's own choice."), value);
    const remark = isBest && t("The review found no better move.");
    if (reviewed) return sentences(verdictText(reviewed, mistake, isGo(before.rules)), remark);
    return isRunning ? t("Judging…") : "";
  };
  return (
    <Layout board={board}>
      <Card title={t("Try again")}>
        <div class="status" role="status">
          <p class="headline">
            <StoneChip colour={before.turn} />
            {tried
              ? t("You played {move}", { move: moveText(before, tried.move) })
              : t("Find a better move for {side}", { side: SIDES[before.turn] })}
          </p>
          <p class="muted">{t("In the game, {mistake}.", { mistake: text })}</p>
          <p>
            <strong>{verdict()}</strong>
            {refutation.length > 0 &&
              ` ${t("Refutation: {line}", { line: lineText(before, refutation) })}`}
          </p>
        </div>
        <div class="buttons">
          {isRunning ? (
            <Button icon="stop" label={t("Stop")} onClick={stop} />
          ) : (
            <Button
              icon="undo"
              label={t("Another try")}
              isOff={!attempt}
              onClick={() => setAttempt(null)}
            />
          )}
          {isGo(before.rules) && (
            <Button label={t("Pass")} isOff={!!attempt} onClick={() => pick(PASS)} />
          )}
          <Button icon="bulb" label={t("Show the answer")} onClick={() => setAttempt("answer")} />
          <Button label={t("Back to the review")} kind="main" onClick={onClose} />
        </div>
      </Card>
    </Layout>
  );
}
