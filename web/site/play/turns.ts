// Whose turn it is, and what a player can do besides moving.
import { batch, computed } from "@preact/signals";

import { markupOf } from "../../lib/markup";
import { hasLegalMove } from "../../lib/position";
import { ROOT } from "../../lib/record";
import { t } from "../i18n";
import { takeBackMove } from "../state/deletions";
import { addedMoves, changeSession, goTo, isEdited, lineage, node } from "../state/game";
import { position, promotePlayed, record, replayed, resignedAt } from "../state/game";
import { session, source } from "../state/game";
import { endingText, resignationText } from "../labels";
import { colourOf, takeBackAction, task } from "./opening";

/** The seat of whoever is to act. */
export const actor = computed(() =>
  task.value ? colourOf(task.value.player, session.value.opening?.actions) : position.value.turn,
);
export const seat = computed(() => session.value.seats[actor.value]);

const hasResigned = computed(() => resignedAt.value.includes(node.value));

/** Null while the game goes on. */
export const ending = computed(() => {
  const { turn } = position.value;
  if (replayed.value.isBroken) return t("The record has an illegal move here");
  if (hasResigned.value) return resignationText(turn);
  if (hasLegalMove(position.value)) return null;
  return endingText(position.value) ?? t("White wins: Black has only forbidden points");
});

export function resign(): void {
  batch(() => {
    resignedAt.value = [...resignedAt.value, node.value];
    isEdited.value = true;
    promotePlayed();
  });
}

/** Returns whether there was anything to take back. */
function takeBack(): boolean {
  const [game, here] = [record.value, node.value];
  const isFiles = source.value !== null && addedMoves.value === 0;
  if (hasResigned.value) {
    resignedAt.value = resignedAt.value.filter((other) => other !== here);
  } else if (takeBackAction()) {
    return true;
  } else if (here === ROOT) {
    return false;
  } else if (
    game.node(here).firstChild ||
    game.text(here, "C") ||
    markupOf(game, here).length ||
    isFiles
  ) {
    addedMoves.value = 0;
    goTo(game.node(here).parent); // it may hold more than the move, so it stays in the record
  } else {
    takeBackMove();
  }
  return true;
}

export const canUndo = computed(() => lineage.value.moves > 0 || hasResigned.value);

/** Goes back to a person's last turn. Between two computer players it goes back one move, and pauses. */
export function undo(): void {
  const hasPerson = Object.values(session.value.seats).some(({ player }) => player === "human");
  batch(() => {
    while (takeBack() && hasPerson && seat.value.player !== "human");
    changeSession({ isPaused: !hasPerson });
  });
}
