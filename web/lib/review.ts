import { at, COLOURS, RESULTS, VERDICTS, type Colour, type Verdict } from "./enums.js";
import type { Core, Hooks } from "./core.js";
import type { Point } from "./position.js";
import { GameRecord } from "./record.js";
import { limitsOf, lineFrom, type Line, type LineReply, type Request } from "./search.js";
import type { FateChange, ReviewedPlayer } from "./types.js";

export interface ReviewRequest extends Pick<Request, "timeMs" | "nodes" | "seed"> {
  sgf: string;
  /** The line that is reviewed starts with this path, and goes on by first children. */
  path: number[];
}

/** A position's value for Black. */
export interface Evaluation {
  chance: number;
  /** The result with best play, if there is a proof. */
  proven: Colour | "draw" | null;
}

/** A move, and the position after it. */
export interface ReviewedMove extends Evaluation {
  colour: Colour | null;
  move: Point;
  isSearched: boolean;
  lead: number;
  verdict: Verdict | null;
  /** The verdict is no estimate. */
  isProven: boolean;
  /** The move had a second, longer search, which an estimated verdict needs. */
  isChecked: boolean;
  /** After it the mover is not proven lost, and does not seem so. */
  holds: boolean;
  pointsLost: number;
  /** The time that the whole review was given. */
  reviewMs?: number;
  text?: string;
  /** In place of the move, and after it. */
  better?: Line;
  refutation?: Line;
  /** Go: the best line from the position before. Without it, `pointsLost` means nothing. */
  best?: Line;
  fateChanges?: FateChange<Point>[];
}

/** As in qs_review. */
export interface TurningPoint {
  loser: Colour | null;
  lastChance: number;
  lastEvenMove: number;
  lastHope?: Line;
  unchecked: number;
  isShallow: boolean;
}

export interface GameReview {
  /** By number; 0 is the start. */
  moves: ReviewedMove[];
  /** Numbers: proven ones first, then the costliest. */
  mistakes: number[];
  summary: string;
  /** What the summary rests on. */
  turningPoint?: TurningPoint;
  incomplete: boolean;
  players?: Record<Colour, ReviewedPlayer>;
  /** From 0 to 1, in a report of progress. */
  done?: number;
}

type Coded = "colour" | "proven" | "verdict";
type Lines = "better" | "refutation" | "best";
type MoveReply = Omit<ReviewedMove, Coded | Lines> &
  Record<Coded, number> &
  Partial<Record<Lines, LineReply>>;

function moveFrom(reply: MoveReply): ReviewedMove {
  const result = at(RESULTS, reply.proven);
  return {
    ...reply,
    colour: COLOURS[reply.colour] ?? null,
    proven: result === "playing" || result === "passed" ? null : result,
    verdict: at(VERDICTS, reply.verdict),
    better: reply.better && lineFrom(reply.better),
    refutation: reply.refutation && lineFrom(reply.refutation),
    best: reply.best && lineFrom(reply.best),
  };
}

interface ReviewReply extends Omit<GameReview, "moves" | "turningPoint"> {
  moves: MoveReply[];
  turningPoint: Omit<TurningPoint, "loser" | "lastHope"> & { loser: number; lastHope?: LineReply };
}

function reviewFrom(reply: ReviewReply, reviewMs?: number): GameReview {
  const { loser, lastHope, ...rest } = reply.turningPoint;
  return {
    ...reply,
    moves: reply.moves.map((move) => moveFrom({ ...move, reviewMs })),
    turningPoint: {
      ...rest,
      loser: COLOURS[loser] ?? null,
      lastHope: lastHope && lineFrom(lastHope),
    },
  };
}

export function review(core: Core, request: ReviewRequest, hooks: Hooks<GameReview>): GameReview {
  const node = GameRecord.read(core, request.sgf).follow(request.path);
  const args = { node, clearsEngine: true, ...limitsOf(request) };
  const onProgress = (reply: ReviewReply) => hooks.onProgress?.(reviewFrom(reply, request.timeMs));
  const reply = core.call("review_record", args, { ...hooks, onProgress }) as ReviewReply;
  return reviewFrom(reply, request.timeMs);
}

/** Evaluates a move at the end of the path, as a review would if it had been played. */
export function reviewMove(
  core: Core,
  request: ReviewRequest & { colour: Colour; move: Point },
  hooks: Hooks,
): ReviewedMove {
  const game = GameRecord.read(core, request.sgf);
  const node = game.addMove(game.follow(request.path), request.colour, request.move);
  const reply = core.call("review_move", { node, ...limitsOf(request) }, hooks);
  return moveFrom((reply as { move: MoveReply }).move);
}
