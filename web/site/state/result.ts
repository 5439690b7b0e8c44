// Keeps RE, PB and PW true to the game that was played. What a file came with is never changed.
import { batch, effect, untracked } from "@preact/signals";

import { reserve } from "../../lib/branches";
import { opponent, type Colour } from "../../lib/enums";
import { resultText } from "../../lib/count";
import { hasLegalMove, type Position } from "../../lib/position";
import { ROOT, type GameRecord, type NodeId } from "../../lib/record";
import { boardKey } from "../score/counting";
import { t } from "../i18n";
import { PLAYER_TITLES, resignationBy, SIDES } from "../labels";
import { addedMoves, edits, filled, isEdited, played, record, resignedAt } from "./game";
import { session, source, watch } from "./game";
import { goNetwork, runJob } from "./network";
import { notifyError } from "./notices";

let counting: { record: GameRecord; key: string; done: Promise<void> } | null = null;

/** Resolves once the result of a game of Go is in its record. */
export const resultIsWritten = async () => counting?.done;

function nameOfPlayer(colour: Colour): string {
  const { player, level } = session.value.seats[colour];
  if (player === "human") return SIDES[colour];
  return player === "engine"
    ? t("Quinstone, level {level}", { level })
    : `Quinstone, ${PLAYER_TITLES[player]}`;
}

/** The names are those of whoever was playing when the game ended. */
function fill(isOver: boolean, result: string, counted?: string): void {
  const [game, before] = [record.value, filled.value];
  const name = (key: "PB" | "PW", colour: Colour) =>
    isOver ? (before[key] ?? nameOfPlayer(colour)) : "";
  const wanted = [
    ["PB", name("PB", "black")],
    ["PW", name("PW", "white")],
    ["RE", result],
  ] as const;
  const next = { ...before, counted };
  const changes = wanted.filter(([key, text]) => {
    const present = game.text(ROOT, key);
    return present !== text && (!present || present === before[key]);
  });
  if (!changes.length && (counted === before.counted || !result)) return;
  reserve(game);
  for (const [key, text] of changes) {
    game.setText(ROOT, key, text);
    next[key] = text || undefined;
  }
  batch(() => {
    filled.value = next;
    edits.value++;
  });
}

function fillByCounting(position: Position): void {
  const game = record.value;
  const key = JSON.stringify([boardKey(position), position.dead]) + (goNetwork.value.name ?? "");
  if (counting?.record === game && counting.key === key) return;
  counting = null;
  const present = game.text(ROOT, "RE");
  if (present && (present !== filled.value.RE || key === filled.value.counted)) return;
  const isWanted = (): boolean => counting?.done === done && record.value === game;
  const done = runJob("count", { position }, { isWanted }).then(
    ({ lead, finished }) => {
      if (isWanted() && finished) fill(true, resultText(lead), key);
    },
    (error: unknown) => {
      if (isWanted()) notifyError(error);
    },
  );
  counting = { record: game, key, done };
  fill(position.result === "passed", "");
}

function rowResult(position: Position): string {
  const { result, turn } = position;
  if (result === "draw") return "0";
  if (hasLegalMove(position)) return "";
  return (result === "playing" ? opponent(turn) : result) === "black" ? "B+" : "W+";
}

/** Where the game on the main line has got to. What follows there was only tried in Analyse. */
function endOfPlay(game: GameRecord): NodeId {
  const { nodes } = game.lineage(game.lineEnd(ROOT));
  const place = nodes.indexOf(played.value);
  const resigned = nodes.slice(Math.max(place, 0)).find((id) => resignedAt.value.includes(id));
  return resigned ?? (place < 0 ? ROOT : played.value);
}

/** A file's game gets no result until the user has played on, resigned or corrected its count. */
function isAsItCame({ dead }: Position): boolean {
  const hasPlayed =
    addedMoves.value > 0 ||
    resignedAt.value.length > 0 ||
    Object.values(filled.value).some(Boolean);
  return source.value !== null && !hasPlayed && !(dead && isEdited.value);
}

function update(): void {
  const end = endOfPlay(record.value);
  const hasResigned = resignedAt.value.includes(end);
  const { position, isBroken } = record.value.replay(end);
  if (isAsItCame(position)) return;
  if (!hasResigned && !isBroken && (position.result === "passed" || position.dead)) {
    fillByCounting(position);
    return;
  }
  counting = null;
  const result = hasResigned ? resignationBy(position.turn) : isBroken ? "" : rowResult(position);
  fill(result !== "", result);
}

export function watchResult(): void {
  effect(() => {
    watch(record, edits, played, resignedAt, goNetwork);
    untracked(update);
  });
}
