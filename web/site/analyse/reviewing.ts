// The review of the current line, which stays while the user looks at other views.
import { computed, signal } from "@preact/signals";

import { ROOT, type GameRecord, type NodeId } from "../../lib/record";
import type { GameReview } from "../../lib/review";
import { thinker } from "../state/engine";
import { edits, lineage, node, record, sgf, watch } from "../state/game";
import { notifyFault } from "../state/notices";

export interface Reviewed {
  record: GameRecord;
  /** By move number. */
  nodes: NodeId[];
  review: GameReview | null;
  isRunning: boolean;
}

const latest = signal<Reviewed | null>(null);
let running = new AbortController();

/** Null if there is none, or the game or the line that it speaks of has gone. */
export const reviewed = computed(() => {
  const kept = latest.value;
  watch(edits);
  if (kept?.record !== record.value) return null;
  const { record: game, nodes } = kept;
  return game.isAttached(nodes.at(-1) ?? ROOT) ? kept : null;
});

export function stopReview(): void {
  running.abort();
}

export function startReview(timeMs: number): void {
  stopReview();
  const own = (running = new AbortController());
  const game = record.value;
  const line = game.lineage(game.lineEnd(node.value)).nodes;
  const nodes = line.filter((id) => id === ROOT || game.node(id).colour);
  const show = (review: GameReview | null, isRunning: boolean) => {
    if (running === own) latest.value = { record: game, nodes, review, isRunning };
  };
  show(null, true);
  const request = { sgf: sgf.value, path: lineage.value.path, timeMs };
  thinker
    .run("review", request, { signal: own.signal, onProgress: (found) => show(found, true) })
    .then(
      (found) => show(found, false),
      (error: unknown) => {
        show(null, false);
        notifyFault(error);
      },
    );
}

/** "??" marks a proven mistake, and "?" an estimated one. */
export const mistakeSigns = computed(() => {
  const { nodes = [], review, isRunning } = reviewed.value ?? {};
  const signs = new Map<NodeId, string>();
  for (const number of review && !isRunning ? review.mistakes : [])
    signs.set(nodes[number] ?? ROOT, review?.moves[number]?.verdict === "costly" ? "?" : "??");
  return signs;
});
