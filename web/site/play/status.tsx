// What has just happened, and whose turn it is.
import { opponent } from "../../lib/enums";
import type { Count } from "../../lib/count";
import { nameOf, PASS, pointsOf, type Position } from "../../lib/position";
import type { Line } from "../../lib/search";
import { lineValue } from "../analyse/values";
import { countText, doubtText, type Doubt } from "../score/counting";
import { lineage, position, session } from "../state/game";
import { isWaitingForNetwork } from "../state/network";
import { StoneChip } from "../ui/controls";
import { capitalise, movesText, PLAYER_TITLES } from "../labels";
import { gomokuProof, isProvenGame } from "./perfect";
import { seatName } from "./seat";
import { actor, ending, seat, task } from "./turns";

function headline(isThinking: boolean): string {
  const { player } = seat.value;
  const name = seatName(actor.value, task.value !== null);
  const who = task.value ? `The ${name.toLowerCase()} player` : name;
  if (player === "engine" && isThinking && isWaitingForNetwork.value) return "Loading the network…";
  if (player === "perfect" && isThinking && !gomokuProof.value && isProvenGame(position.value))
    return "Loading the proof…";
  if (player !== "human")
    return isThinking ? `${PLAYER_TITLES[player]} is thinking…` : `Stopped: ${name} to move`;
  if (task.value?.kind === "choose") return `${who} chooses`;
  if (task.value) return `${who} places a ${position.value.turn} stone`;
  const isAlone = session.value.seats[opponent(actor.value)].player !== "human";
  return isAlone ? `Your move, as ${name}` : `${name} to move`;
}

function lastMoveText(here: Position): string {
  const last = here.moves.at(-1);
  if (last === undefined) return task.value ? "Swap2 starts with three stones." : "No move yet.";
  const done = last === PASS ? "passed" : `played ${nameOf(here, last)}`;
  return `Move ${lineage.value.moves}: ${capitalise(here.stones[last] ?? opponent(here.turn))} ${done}.`;
}

function Forbidden({ here }: { here: Position }) {
  const points = here.turn === "black" ? pointsOf(here).filter((point) => here.fouls[point]) : [];
  const reasons = points.map((point) => `${nameOf(here, point)} (${here.fouls[point] ?? ""})`);
  return reasons.length ? <p>Forbidden to Black: {reasons.join(", ")}.</p> : null;
}

function Swap2News({ here }: { here: Position }) {
  const choice = session.value.swap2?.choice;
  if (!choice || here.moves.length > choice.stones + 1) return null;
  const isSecond = choice.stones === 3;
  const colour = isSecond === choice.swaps ? "Black" : "White";
  return (
    <p>
      The {isSecond ? "second" : "first"} player took {colour}.
    </p>
  );
}

interface StatusProps {
  isThinking: boolean;
  /** Go, once both sides have passed. */
  count: Count | null;
  doubts: Doubt[];
  hint?: Line;
}

export function Status({ isThinking, count, doubts, hint }: StatusProps) {
  const here = position.value;
  return (
    <div class="status" role="status">
      <p class="headline">
        {!ending.value && <StoneChip colour={here.turn} />}
        {count ? countText(count) : (ending.value ?? headline(isThinking))}
      </p>
      <p class="muted">
        {count ? "Both sides have passed. Pick a group to change its status." : lastMoveText(here)}
      </p>
      {count && doubts.length > 0 && <p>{doubtText(here, doubts)}</p>}
      <Swap2News here={here} />
      {!ending.value && <Forbidden here={here} />}
      {hint && (
        <p>
          Hint: <strong>{movesText(here, hint.moves.slice(0, 1))}</strong>.{" "}
          {lineValue(hint, here.turn).description}.
        </p>
      )}
    </div>
  );
}
