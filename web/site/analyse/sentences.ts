// A review in the page's language. In English it says what core/review/comments.c says.
import { at, isGo, type Colour } from "../../lib/enums";
import { PASS, type Point, type Position } from "../../lib/position";
import type { GameReview, ReviewedMove, TurningPoint } from "../../lib/review";
import type { FateChange, ReviewedPlayer } from "../../lib/types";
import { sentences, t } from "../i18n";
import { moveText, SIDES } from "../labels";
import { estimateText, lengthText } from "./values";

function lossText({ refutation }: ReviewedMove, isFoul: boolean): string {
  if (refutation) return t("loses by force {length}", { length: lengthText(refutation) });
  return isFoul ? t("is forbidden, and loses at once") : t("loses by force");
}

function faultText(board: Position, { moves }: GameReview, number: number): string {
  const move = at(moves, number);
  const { verdict, better, colour, isProven } = move;
  const length = better?.proven === "win" && lengthText(better);
  if (verdict === "loses-by-force") {
    const loss = lossText(
      move,
      board.rules === "renju" && colour === "black" && number === moves.length - 1,
    );
    return length ? t("{loss}, and misses a forced win {length}", { loss, length }) : loss;
  }
  if (length)
    return isProven
      ? t("misses a forced win {length}", { length })
      : t("seems to miss a forced win {length}", { length });
  if (isGo(board.rules))
    return t("costs about {points} points", { points: Math.round(move.pointsLost) });
  const own = ({ chance }: ReviewedMove) => estimateText(colour === "black" ? chance : 1 - chance);
  return t("takes the winning chance from about {before} to {after}", {
    before: own(at(moves, number - 1)),
    after: own(move),
  });
}

/** It starts in lower case, and has no full stop. */
export function mistakeText(board: Position, review: GameReview, number: number): string {
  const { colour, move } = at(review.moves, number);
  const fault = faultText(board, review, number);
  return t("move {number} ({side} {move}) {fault}", {
    number,
    side: SIDES[colour ?? "black"],
    move: moveText(board, move),
    fault,
  });
}

export function fateText(board: Position, change: FateChange<Point>): string {
  const { colour, stones, stone, fate, exact, reply, better } = change;
  const group = t("{side}'s {count} stones at {point}", {
    side: SIDES[colour],
    count: stones.length,
    point: moveText(board, stone),
  });
  if (!exact)
    return fate === "alive"
      ? t("{group} seem to come to life.", { group })
      : t("{group} seem to die.", { group });
  const moves = {
    group,
    hasReply: reply !== PASS,
    reply: moveText(board, reply ?? PASS),
    better: moveText(board, better ?? PASS),
  };
  return fate === "alive"
    ? t(
        "{group} can now live{hasReply, select, true { with {reply}} other {}}, though {better} would have killed them.",
        moves,
      )
    : t(
        "{group} can now be killed{hasReply, select, true { with {reply}} other {}}, though {better} would have saved them.",
        moves,
      );
}

export function playerText(
  colour: Colour,
  { moves, bestMoves, mistakes, pointsLost }: ReviewedPlayer,
): string {
  const side = SIDES[colour];
  if (!moves) return t("{side} has no move that was judged.", { side });
  const points = Math.round(Math.floor(Math.round(100 * pointsLost) / moves) / 10) / 10;
  return t(
    "{side} lost about {points, plural, one {# point} other {# points}} a move, made {mistakes, plural, one {# mistake} other {# mistakes}}, and played {bestMoves} of {moves} moves without a loss.",
    { side, points, mistakes, bestMoves, moves },
  );
}

function lastChanceText(
  board: Position,
  { lastChance, lastEvenMove, lastHope }: TurningPoint,
  side: string,
  isProven: boolean,
): string {
  const said = { side, number: lastChance };
  let text =
    isProven && lastHope
      ? t("{side}'s last chance was move {number}", said)
      : t("{side}'s last chance seems to have been move {number}", said);
  if (lastHope) {
    const outcome =
      lastHope.proven === "win" || lastHope.proven === "draw"
        ? lastHope.proven
        : lastEvenMove === lastChance
          ? "holds"
          : "open";
    text = t(
      "{text}, where {move} {outcome, select, win {wins by force} draw {draws by force} holds {seems to hold} other {is not proven to lose}}",
      { text, move: moveText(board, at(lastHope.moves, 0)), outcome },
    );
  }
  if (!lastEvenMove)
    return t("{text}; by estimate {side} stood badly from the start.", { text, side });
  return lastEvenMove === lastChance
    ? t("{cause}.", { cause: text })
    : t("{text}; by estimate the game had slipped away at move {number}.", {
        text,
        number: lastEvenMove,
      });
}

function outcomeText(board: Position, turning: TurningPoint, isProven: boolean): string {
  if (!turning.loser) return isProven ? t("The game is a draw.") : t("The game seems undecided.");
  const side = SIDES[turning.loser];
  if (turning.lastChance) return lastChanceText(board, turning, side, isProven);
  return isProven
    ? t("{side} is proven lost from the start.", { side })
    : t("{side} seems behind from the start.", { side });
}

export function summaryText(board: Position, { moves, turningPoint, summary }: GameReview): string {
  if (!turningPoint) return summary;
  const { unchecked, isShallow } = turningPoint;
  const searched = moves.filter(({ isSearched }) => isSearched).length;
  const isWhole = searched === moves.length;
  return sentences(
    isWhole
      ? outcomeText(board, turningPoint, !!moves.at(-1)?.proven)
      : t("Only {searched} of {count} positions were searched.", { searched, count: moves.length }),
    isWhole &&
      unchecked &&
      t(
        "{count, plural, one {# doubtful move was} other {# doubtful moves were}} left unchecked.",
        { count: unchecked },
      ),
    isShallow && t("The budget is too small to rely on this."),
  );
}
