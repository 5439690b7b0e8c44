// The one game that all four views show, and the place in it.
import { batch, computed, signal, type ReadonlySignal } from "@preact/signals";

import { messageOf } from "../../lib/error";
import { nameOf, play, setUp, type Point, type Position } from "../../lib/position";
import { GameRecord, ROOT, type NodeId } from "../../lib/record";
import { core, freshCore } from "./engine";
import { dismiss, notify } from "./notices";
import { AGAINST_ENGINE, type Session } from "./session";

export const VIEWS = ["play", "analyse", "score", "learn"] as const;
export type View = (typeof VIEWS)[number];

export const view = signal<View>("play");
export const dialog = signal<"new" | "open" | "share" | null>(null);

export const record = signal(GameRecord.of(freshCore(), setUp(core, {})));
export const node = signal<NodeId>(ROOT);
export const session = signal(AGAINST_ENGINE);
/** The record changes in place, so this counts its changes for those who draw or save it. */
export const edits = signal(0);
/** Where the side to move gave up. */
export const resignedAt = signal<NodeId | null>(null);
/** The dead stones of this position, once the user has overruled the scorer. */
export const markedDead = signal<Point[] | null>(null);

export const replayed = computed(() => record.value.replay(node.value));
export const position = computed(() => replayed.value.position);
export const lineage = computed(() => record.value.lineage(node.value));
export const sgf = computed(() => {
  watch(edits);
  return record.value.toSgf();
});

/** Makes the caller, a view or an effect, run again when any of these changes. */
export function watch(...parts: ReadonlySignal<unknown>[]): void {
  for (const part of parts) part.valueOf();
}

export function changeSession(change: Partial<Session>): void {
  session.value = { ...session.value, ...change };
}

const markedElsewhere = new WeakMap<GameRecord, Map<NodeId, Point[] | null>>();

export function goTo(target: NodeId): void {
  if (target === node.value) return;
  const marked = markedElsewhere.get(record.value) ?? new Map<NodeId, Point[] | null>();
  markedElsewhere.set(record.value, marked.set(node.value, markedDead.value));
  batch(() => {
    node.value = target;
    markedDead.value = marked.get(target) ?? null;
    dismiss("move");
    // Otherwise a machine would start a variation wherever the user had stopped to look.
    if (view.value !== "play") changeSession({ isPaused: true });
  });
}

export function edit<T>(change: (record: GameRecord) => T): T {
  const outcome = change(record.value);
  edits.value++;
  return outcome;
}

function refuse(from: Position, point: Point, cause: string): null {
  notify({ subject: "move", text: `${nameOf(from, point)}: ${cause}.` });
  return null;
}

/** The position after a move, or null after telling the user why there is none. */
export function tryMove(from: Position, point: Point): Position | null {
  const foul = from.turn === "black" && from.result === "playing" && from.fouls[point];
  if (foul) return refuse(from, point, `forbidden to Black (${foul})`);
  try {
    return play(core, from, [point]);
  } catch (error) {
    return refuse(from, point, messageOf(error));
  }
}

/** Follows the move if the record has it, and otherwise adds it. Returns whether it could. */
export function playMove(point: Point): boolean {
  const from = position.value;
  if (replayed.value.isBroken) refuse(from, point, "go back to before the move that is illegal");
  if (replayed.value.isBroken || !tryMove(from, point)) return false;
  try {
    batch(() => goTo(edit((game) => game.addMove(node.value, from.turn, point))));
    return true;
  } catch (error) {
    refuse(from, point, messageOf(error));
    return false;
  }
}

/** Cuts off the current move and all that follows it. */
export function removeMove(): void {
  const removed = node.value;
  batch(() => {
    goTo(record.value.node(removed).parent);
    edit((game) => game.remove(removed));
  });
}
