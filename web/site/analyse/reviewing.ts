// The reviews of a game. Each is kept with its moves, and shows as far as the record has them.
import { batch, computed, signal } from "@preact/signals";

import { followLine, moveNodes } from "../../lib/branches";
import { ROOT, type GameRecord, type NodeId } from "../../lib/record";
import type { GameReview } from "../../lib/review";
import { t } from "../i18n";
import { edits, lineage, node, record, reviews, sgf, watch } from "../state/game";
import { runJob } from "../state/network";
import { notifyError } from "../state/notices";

const SAVE_EVERY_MS = 2000;

export interface Reviewed {
  /** By move number. */
  nodes: NodeId[];
  review: GameReview | null;
  isRunning: boolean;
}

const running = signal<(Reviewed & { record: GameRecord }) | null>(null);
let control = new AbortController();

function upTo(review: GameReview, last: number): GameReview {
  return {
    ...review,
    moves: review.moves.slice(0, last + 1),
    players: undefined,
    mistakes: review.mistakes.filter((number) => number <= last),
    turningPoint: undefined,
    summary: t("Shown up to move {last}, as the later moves of this review have been taken out.", {
      last,
    }),
  };
}

/** Those whose moves are all there come first. */
const finished = computed(() => {
  watch(edits);
  const whole: Reviewed[] = [];
  const cut: Reviewed[] = [];
  for (const review of reviews.value) {
    const { node: end, count } = followLine(record.value, review.moves.slice(1));
    const found = { nodes: moveNodes(record.value, end), isRunning: false };
    if (count === review.moves.length - 1) whole.push({ ...found, review });
    else if (count) cut.push({ ...found, review: upTo(review, count) });
  }
  return [...whole, ...cut];
});

/** The one that is running, or else the latest of a line through this position, or of any. */
export const reviewed = computed((): Reviewed | null => {
  if (running.value?.record === record.value) return running.value;
  const isHere = ({ nodes }: Reviewed) => nodes.includes(node.value);
  return finished.value.find(isHere) ?? finished.value[0] ?? null;
});

export function stopReview(): void {
  control.abort();
}

const covers = (review: GameReview, { moves }: GameReview) =>
  moves.every(({ move }, number) => review.moves[number]?.move === move);

const searched = ({ moves }: GameReview) => moves.filter(({ isSearched }) => isSearched).length;

/** A review replaces those that it covers, but one that was cut short never a fuller one. */
function keep(review: GameReview): void {
  const isFuller = (old: GameReview) =>
    review.incomplete && (!old.incomplete || searched(old) > searched(review));
  if (reviews.value.some((old) => isFuller(old) && covers(old, review))) return;
  reviews.value = [review, ...reviews.value.filter((old) => isFuller(old) || !covers(review, old))];
}

export function startReview(timeMs: number): void {
  stopReview();
  const own = (control = new AbortController());
  const game = record.value;
  const nodes = moveNodes(game, game.lineEnd(node.value));
  let savedAt = Date.now();
  const show = (review: GameReview | null) => {
    if (control !== own) return;
    running.value = { record: game, nodes, review, isRunning: true };
    // The tab may close before the review ends, so it is saved as it goes.
    if (!review || record.value !== game || Date.now() < savedAt + SAVE_EVERY_MS) return;
    savedAt = Date.now();
    keep({ ...review, incomplete: true });
  };
  const end = (review?: GameReview) =>
    batch(() => {
      if (control === own) running.value = null;
      if (review && record.value === game) keep(review);
    });
  show(null);
  const request = { sgf: sgf.value, path: lineage.value.path, timeMs };
  runJob("review", request, { signal: own.signal, onProgress: show }).then(
    end,
    (error: unknown) => {
      end();
      notifyError(error);
    },
  );
}

/** "??" marks a proven mistake, and "?" an estimated one. */
export const mistakeSigns = computed(() => {
  const { nodes = [], review, isRunning } = reviewed.value ?? {};
  const signs = new Map<NodeId, string>();
  for (const number of review && !isRunning ? review.mistakes : [])
    signs.set(nodes[number] ?? ROOT, review?.moves[number]?.isProven ? "??" : "?");
  return signs;
});
