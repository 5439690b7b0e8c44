// The game in progress, while its opening rule governs it.
import { batch, computed } from "@preact/signals";

import { at, COLOURS, type Colour } from "../../lib/enums";
import {
  isStone,
  setOpening,
  taskOf,
  type Action,
  type Opening,
  type OpeningRule,
} from "../../lib/opening";
import { t } from "../i18n";
import { causeOf } from "../labels";
import { core } from "../state/engine";
import { edit, playMove, position, refuse, session } from "../state/game";
import { blackPlayerAfter, openingAt, withOpening } from "../state/session";

export const hasSwaps = (rule: OpeningRule = "free") => !["free", "pro", "long-pro"].includes(rule);

/** As far as it has come. Null once a move has been played after it. */
export const opening = computed(() => openingAt(session.value, position.value.moves));

/** What the rule asks for now, or null. */
export const task = computed(() => {
  try {
    const asked = opening.value && taskOf(core, position.value, opening.value);
    return asked?.allowed.length ? asked : null;
  } catch {
    return null; // an earlier game, or a file's, may not keep to the rule
  }
});

export const colourOf = (player: number, actions?: readonly Action[]): Colour =>
  at(COLOURS, player ^ blackPlayerAfter(actions));

function keep(next: Opening): void {
  session.value = withOpening(session.value, next);
  edit((game) => setOpening(game, position.value, next));
}

function refusalOf({ kind, value }: Action, error: unknown): string {
  if (position.value.stones[value]) return causeOf(error);
  if (kind === "offer") return t("it is offered already, or is a mirror image of one that is");
  return kind === "choose" ? t("it is not one of the moves offered") : causeOf(error);
}

/** Returns whether the rule allows it. */
export function act(action: Action): boolean {
  if (!opening.value) return false;
  const next = { ...opening.value, actions: [...opening.value.actions, action] };
  try {
    taskOf(core, position.value, next);
  } catch (error) {
    refuse(position.value, action.value, refusalOf(action, error));
    return false;
  }
  return batch(() => {
    if (isStone(action) && !playMove(action.value)) return false;
    keep(next);
    return true;
  });
}

/** Returns whether that was all: the caller must take back a stone itself. */
export function takeBackAction(): boolean {
  const last = opening.value?.actions.at(-1);
  if (!opening.value || !last) return false;
  keep({ ...opening.value, actions: opening.value.actions.slice(0, -1) });
  return !isStone(last);
}
