// Games in the form in which they are saved. One that is replaced goes on the shelf.
import { batch, signal } from "@preact/signals";

import type { Position } from "../../lib/position";
import { GameRecord, ROOT, type NodeId } from "../../lib/record";
import { counted, gameTitle, resignationBy } from "../words";
import { freshCore } from "./engine";
import { lineage, markedDead, node, position, record, resignedAt, sgf, session } from "./game";
import { dismiss } from "./notices";
import type { Session } from "./session";

const SHELF_LENGTH = 10;

export interface SavedGame {
  title: string;
  sgf: string;
  path: number[];
  sitting: Session;
  hasResigned: boolean;
  dead: number[] | null;
}

/** The latest first. */
export const shelf = signal<SavedGame[]>([]);

export function playersOf(game: GameRecord): string {
  const names = ["PB", "PW"].map((name) => game.text(ROOT, name));
  return names.some(Boolean) ? names.map((name) => name || "?").join(" – ") : "";
}

export function currentGame(): SavedGame {
  const moves = counted(record.value.afterMoves(0).moves, "move");
  return {
    title: [playersOf(record.value), gameTitle(position.value), moves].filter(Boolean).join(", "),
    sgf: sgf.value,
    path: lineage.value.path,
    sitting: session.value,
    hasResigned: resignedAt.value === node.value,
    dead: markedDead.value,
  };
}

export function shelve(...games: SavedGame[]): void {
  const all = [...games, ...shelf.peek()];
  const isFirst = (game: SavedGame) => all.find((other) => other.sgf === game.sgf) === game;
  shelf.value = all.filter(isFirst).slice(0, SHELF_LENGTH);
}

function isWorthKeeping(): boolean {
  const { stones, handicap } = position.value;
  return record.value.node(ROOT).firstChild !== 0 || stones.filter(Boolean).length > handicap;
}

export function replaceGame(
  next: GameRecord,
  at: NodeId,
  players: Session,
  keepsOld = isWorthKeeping(),
): void {
  batch(() => {
    if (keepsOld) shelve(currentGame());
    record.value = next;
    node.value = at;
    session.value = players;
    resignedAt.value = markedDead.value = null;
    dismiss("move");
    dismiss("file");
  });
}

export function startFrom(start: Position, players: Session): void {
  const next = GameRecord.of(freshCore(), start);
  replaceGame(next, next.lineEnd(ROOT), players);
}

/** The end of the main line, if the record says that the side to move there gave up. */
function resignationIn(game: GameRecord): NodeId | null {
  const end = game.lineEnd(ROOT);
  return game.text(ROOT, "RE") === resignationBy(game.replay(end).position.turn) ? end : null;
}

/** Throws, and changes nothing, if its SGF cannot be read. */
export function takeUp(saved: SavedGame): void {
  const next = GameRecord.read(freshCore(), saved.sgf);
  const at = next.follow(saved.path);
  const { stones } = next.replay(at).position;
  batch(() => {
    shelf.value = shelf.value.filter((game) => game !== saved);
    replaceGame(next, at, saved.sitting);
    resignedAt.value = saved.hasResigned ? at : resignationIn(next);
    markedDead.value = saved.dead?.filter((point) => stones[point]) ?? null;
  });
}
