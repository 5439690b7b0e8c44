// The game that the four views show, and the place of each view in it.
import { batch, computed, signal, type ReadonlySignal } from "@preact/signals";

import { makeMainLine, reserve } from "../../lib/branches";
import { PASS, play, setUp, type Point, type Position } from "../../lib/position";
import { GameRecord, ROOT, type NodeId } from "../../lib/record";
import type { GameReview } from "../../lib/review";
import { t } from "../i18n";
import { causeOf, FOUL_TITLES, moveText } from "../labels";
import { core, freshCore } from "./engine";
import { dismiss, notify } from "./notices";
import { AGAINST_ENGINE, type Session } from "./session";
import type { Deletion, Draft, Filled, Source } from "./content";

export const VIEWS = ["play", "analyse", "score", "learn"] as const;
export type View = (typeof VIEWS)[number];

export const view = signal<View>("play");
export const dialog = signal<"new" | "open" | "share" | "information" | "settings" | null>(null);

export const record = signal(GameRecord.of(freshCore(), setUp(core, {})));
/** The record changes in place, so this counts its changes for those who draw or save it. */
export const edits = signal(0);

/** The user's latest edit. Those in a row that have one `run`, as typing does, are undone together. */
export const lastEdit = signal<{ run?: string }>({});

// The rest of the document, as content.ts describes it.
export const session = signal(AGAINST_ENGINE);
export const resignedAt = signal<NodeId[]>([]);
export const addedMoves = signal(0);
export const isEdited = signal(false);
export const draft = signal<Draft | null>(null);
export const source = signal<Source | null>(null);
export const filled = signal<Filled>({});
export const reviews = signal<GameReview[]>([]);
export const deletions = signal<Deletion[]>([]);

/** Where the game in progress stands. */
export const played = signal<NodeId>(ROOT);
/** Null while Analyse is where the game is, and so keeps up with it. */
export const analysed = signal<NodeId | null>(null);
/** Score and Learn start from the position of the view before. */
export const browsed = signal<NodeId>(ROOT);

export const node = computed(() => {
  if (view.value === "play") return played.value;
  return view.value === "analyse" ? (analysed.value ?? played.value) : browsed.value;
});
/** Of all edits, only a correction or a stone that is set changes the position at a node. */
const corrections = computed(() => {
  watch(edits);
  const { dead, stones } = record.value.replay(node.value).position;
  return JSON.stringify([dead, stones]);
});
export const replayed = computed(() => {
  watch(corrections);
  return record.value.replay(node.value);
});
export const position = computed(() => replayed.value.position);
export const lineage = computed(() => {
  watch(edits);
  return record.value.lineage(node.value);
});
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

export function showView(next: View): void {
  batch(() => {
    browsed.value = node.value;
    view.value = next;
    dismiss("opened");
  });
}

/** Moves this view alone. */
export function goTo(target: NodeId): void {
  if (target === node.value) return;
  batch(() => {
    if (view.value === "play") played.value = target;
    else if (view.value === "analyse") analysed.value = target === played.value ? null : target;
    else browsed.value = target;
    dismiss("move");
  });
}

export function edit<T>(change: (record: GameRecord) => T, run?: string): T {
  return batch(() => {
    reserve(record.value);
    const outcome = change(record.value);
    edits.value++;
    isEdited.value = true;
    lastEdit.value = { run };
    return outcome;
  });
}

/** The game in progress is the main line, unless that is a file's. */
export function promotePlayed(): void {
  if (!source.value) edit((game) => makeMainLine(game, played.value));
}

export function refuse(from: Position, point: Point, cause: string): null {
  notify({
    subject: "move",
    text: t("{point}: {cause}.", { point: moveText(from, point), cause }),
  });
  return null;
}

/** The position after a move, or null after telling the user why there is none. */
export function tryMove(from: Position, point: Point): Position | null {
  const foul = from.turn === "black" && from.result === "playing" && from.fouls[point];
  if (foul)
    return refuse(from, point, t("forbidden to Black ({foul})", { foul: FOUL_TITLES[foul] }));
  try {
    return play(core, from, [point]);
  } catch (error) {
    return refuse(from, point, causeOf(error));
  }
}

function addMove({ turn, dead }: Position, point: Point): void {
  const [game, from] = [record.value, node.value];
  const known = game.children(from, Infinity).find((child) => {
    const { colour, move } = game.node(child);
    return colour === turn && move === point;
  });
  goTo(known ?? edit(() => game.addMove(from, turn, point)));
  // A pass changes no stone, so what was agreed before it still holds.
  if (point === PASS && dead && !game.replay(node.value).position.dead)
    edit(() => game.setDead(node.value, dead));
  if (view.value !== "play") return;
  dismiss("opened");
  addedMoves.value = known ? 0 : addedMoves.value + 1;
  promotePlayed();
}

/** Follows the move if the record has it, and otherwise adds it. Returns whether it could. */
export function playMove(point: Point): boolean {
  const from = position.value;
  if (replayed.value.isBroken) refuse(from, point, t("go back to before the move that is illegal"));
  if (replayed.value.isBroken || !tryMove(from, point)) return false;
  try {
    batch(() => addMove(from, point));
    return true;
  } catch (error) {
    refuse(from, point, causeOf(error));
    return false;
  }
}

/** Takes the game up from the position that this view shows. */
export function playFromHere(): void {
  batch(() => {
    if (played.value !== node.value) addedMoves.value = 0;
    played.value = node.value;
    analysed.value = null;
    view.value = "play";
    if (lineage.value.path.some(Boolean)) promotePlayed();
  });
}
