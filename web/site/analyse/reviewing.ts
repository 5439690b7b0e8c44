// The reviews of a game. Each is kept with its moves, and shows for as long as the record has them.
import { batch, computed, signal } from "@preact/signals";

import { findLine, moveNodes } from "../../lib/branches";
import { ROOT, type GameRecord, type NodeId } from "../../lib/record";
import type { GameReview } from "../../lib/review";
import { thinker } from "../state/engine";
import { edits, lineage, node, record, reviews, sgf, watch } from "../state/game";
import { notifyFault } from "../state/notices";

export interface Reviewed {
  /** By move number. */
  nodes: NodeId[];
  review: GameReview | null;
  isRunning: boolean;
}

const running = signal<(Reviewed & { record: GameRecord }) | null>(null);
let control = new AbortController();

const finished = computed(() => {
  watch(edits);
  return reviews.value.flatMap((review): Reviewed[] => {
    const end = findLine(record.value, review.moves.slice(1));
    return end === null ? [] : [{ nodes: moveNodes(record.value, end), review, isRunning: false }];
  });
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

/** A review replaces those that it covers, but one that was cut short never a whole one. */
function keep(review: GameReview): void {
  const isFuller = (old: GameReview) => review.incomplete && !old.incomplete;
  if (reviews.value.some((old) => isFuller(old) && covers(old, review))) return;
  reviews.value = [review, ...reviews.value.filter((old) => isFuller(old) || !covers(review, old))];
}

export function startReview(timeMs: number): void {
  stopReview();
  const own = (control = new AbortController());
  const game = record.value;
  const nodes = moveNodes(game, game.lineEnd(node.value));
  const show = (review: GameReview | null) => {
    if (control === own) running.value = { record: game, nodes, review, isRunning: true };
  };
  const end = (review?: GameReview) =>
    batch(() => {
      if (control === own) running.value = null;
      if (review && record.value === game) keep(review);
    });
  show(null);
  const request = { sgf: sgf.value, path: lineage.value.path, timeMs };
  thinker
    .run("review", request, { signal: own.signal, onProgress: show })
    .then(end, (error: unknown) => {
      end();
      notifyFault(error);
    });
}

/** "??" marks a proven mistake, and "?" an estimated one. */
export const mistakeSigns = computed(() => {
  const { nodes = [], review, isRunning } = reviewed.value ?? {};
  const signs = new Map<NodeId, string>();
  for (const number of review && !isRunning ? review.mistakes : [])
    signs.set(nodes[number] ?? ROOT, review?.moves[number]?.isProven ? "??" : "?");
  return signs;
});
