// What has just happened, and whose turn it is.
import { opponent } from "../../lib/enums";
import type { Count } from "../../lib/count";
import { nameOf, PASS, pointsOf, type Position } from "../../lib/position";
import { commaList, sentences, t } from "../i18n";
import { countText, doubtText, type Doubt } from "../score/counting";
import { lineage, position, session } from "../state/game";
import { isWaitingForNetwork } from "../state/network";
import { StoneChip } from "../ui/controls";
import { FOUL_TITLES, PLAYER_TITLES, SIDES, turnText } from "../labels";
import { task } from "./opening";
import { openingNews, taskText, zoneText } from "./opening-steps";
import { gomokuProof, isProvenGame } from "./perfect";
import { actor, ending, seat } from "./turns";

const isAlone = () => session.value.seats[opponent(actor.value)].player !== "human";

function headline(isThinking: boolean, goesOn: boolean): string {
  const { player } = seat.value;
  const side = SIDES[actor.value];
  if (player === "engine" && isThinking && isWaitingForNetwork.value)
    return t("Loading the network…");
  if (player === "perfect" && isThinking && !gomokuProof.value && isProvenGame(position.value))
    return t("Loading the proof…");
  if (player !== "human")
    return isThinking
      ? t("{player} is thinking…", { player: PLAYER_TITLES[player] })
      : t("Stopped: {side} to move", { side });
  if (task.value) return taskText(task.value, goesOn);
  return isAlone() ? t("Your move, as {side}", { side }) : turnText(position.value);
}

function lastMoveText(here: Position): string {
  const last = here.moves.at(-1);
  if (last === undefined) return t("No move yet.");
  const move = {
    number: lineage.value.moves,
    side: SIDES[here.stones[last] ?? opponent(here.turn)],
  };
  return last === PASS
    ? t("Move {number}: {side} passed.", move)
    : t("Move {number}: {side} played {point}.", { ...move, point: nameOf(here, last) });
}

function forbiddenText(here: Position): string {
  const reasons = pointsOf(here).flatMap((point) => {
    const foul = here.turn === "black" && here.fouls[point];
    return foul ? `${nameOf(here, point)} (${FOUL_TITLES[foul]})` : [];
  });
  return reasons.length
    ? t("Forbidden to Black: {points}.", { points: commaList(...reasons) })
    : "";
}

interface StatusProps {
  isThinking: boolean;
  /** The person has chosen not to take a colour yet. */
  goesOn: boolean;
  /** Go, once both sides have passed. */
  count: Count | null;
  doubts: Doubt[];
  hint?: string;
}

export function Status({ isThinking, goesOn, count, doubts, hint }: StatusProps) {
  const here = position.value;
  const notes = [
    count && doubts.length > 0 && doubtText(here, doubts),
    task.value &&
      seat.value.player === "human" &&
      sentences(isAlone() && t("It is your turn."), zoneText(task.value)),
    openingNews(here),
    !ending.value && forbiddenText(here),
    hint,
  ];
  return (
    <div class="status" role="status">
      <p class="headline">
        {!ending.value && <StoneChip colour={here.turn} />}
        {count ? countText(count) : (ending.value ?? headline(isThinking, goesOn))}
      </p>
      <p class="muted">
        {count
          ? t("Both sides have passed. Pick a group to change its status.")
          : lastMoveText(here)}
      </p>
      {notes.map((note) => note && <p>{note}</p>)}
    </div>
  );
}
