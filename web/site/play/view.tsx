import { useMemo } from "preact/hooks";

import { COLOURS, isGo, opponent } from "../../lib/codes";
import { resultText } from "../../lib/count";
import { nameOf, PASS, pointsOf, type Position } from "../../lib/position";
import type { Request } from "../../lib/search";
import { lineValue } from "../analyse/values";
import { usualMarks, type Mark } from "../board/marks";
import { countMarks, useCount } from "../score/counting";
import { changeSitting, dialog, lineage, playMove, position, sitting, view } from "../state/game";
import { Button, optionsFrom, Select, StoneChip } from "../ui/controls";
import { useJob, useStateFor } from "../ui/hooks";
import { Card, GameHeading, Layout } from "../ui/layout";
import { capital, PLAYER_TITLES } from "../words";
import { useMachine } from "./machine";
import { SeatChooser, seatName } from "./seat";
import { actor, canUndo, choose, ending, resign, seat, task, undo } from "./turns";

const HINT_MS = 1000;
const TIMES = optionsFrom([200, 1000, 3000, 10_000, 60_000], (ms) => `${ms / 1000} s a move`);

function headline(isThinking: boolean): string {
  const { player } = seat.value;
  const name = seatName(actor.value, task.value !== null);
  const who = task.value ? `The ${name.toLowerCase()} player` : name;
  if (player !== "human")
    return isThinking ? `${PLAYER_TITLES[player]} is thinking…` : `Stopped: ${name} to move`;
  if (task.value?.kind === "choose") return `${who} chooses`;
  if (task.value) return `${who} places a ${position.value.turn} stone`;
  const isAlone = sitting.value.seats[opponent(actor.value)].player !== "human";
  return isAlone ? `Your move, as ${name}` : `${name} to move`;
}

function lastMoveText(here: Position): string {
  const last = here.moves.at(-1);
  if (last === undefined) return task.value ? "Swap2 starts with three stones." : "No move yet.";
  const done = last === PASS ? "passed" : `played ${nameOf(here, last)}`;
  return `Move ${lineage.value.moves}: ${capital(here.stones[last] ?? opponent(here.turn))} ${done}.`;
}

function Forbidden({ here }: { here: Position }) {
  const points = here.turn === "black" ? pointsOf(here).filter((point) => here.fouls[point]) : [];
  const reasons = points.map((point) => `${nameOf(here, point)} (${here.fouls[point] ?? ""})`);
  return reasons.length ? <p>Forbidden to Black: {reasons.join(", ")}.</p> : null;
}

function Swap2Choices() {
  return (
    <div class="buttons">
      <Button label="Take Black" kind="main" onClick={() => choose("black")} />
      <Button label="Take White" kind="main" onClick={() => choose("white")} />
      {position.value.moves.length === 3 && (
        <Button label="Place two more" onClick={() => choose("two")} />
      )}
    </div>
  );
}

function Players() {
  const { seats, timeMs } = sitting.value;
  const { rules, captures } = position.value;
  return (
    <Card>
      <GameHeading position={position.value} />
      {COLOURS.map((colour) => (
        <SeatChooser
          colour={colour}
          isUndecided={task.value !== null}
          seat={seats[colour]}
          note={isGo(rules) ? `${captures[colour]} captured` : undefined}
          onChange={(chosen) => changeSitting({ seats: { ...seats, [colour]: chosen } })}
        />
      ))}
      {COLOURS.some((colour) => seats[colour].player !== "human") && (
        <div class="seat">
          <span class="seat-name muted">Time</span>
          <Select
            label="Time"
            hidesLabel
            options={TIMES}
            value={timeMs}
            onChange={(timeMs) => changeSitting({ timeMs })}
          />
        </div>
      )}
    </Card>
  );
}

function useHint(here: Position, isAllowed: boolean) {
  const [isAsked, ask] = useStateFor(false, here);
  const request = useMemo(
    (): Request | null =>
      isAsked && isAllowed ? { position: here, timeMs: HINT_MS, thrifty: true } : null,
    [isAsked, isAllowed, here],
  );
  const { found, isRunning, stop } = useJob("search", request);
  return { line: isRunning ? undefined : found?.lines[0], isRunning, stop, ask: () => ask(true) };
}

export function PlayView() {
  const here = position.value;
  const machine = useMachine();
  const isPersons = seat.value.player === "human" && !ending.value;
  const isChoosing = isPersons && task.value?.kind === "choose";
  const mayMove = isPersons && !isChoosing;
  const hint = useHint(here, mayMove);
  const hinted = hint.line?.moves[0];
  const { count, toggle } = useCount(here.result === "passed" ? here : null, "auto");

  const marks: Mark[] = count ? countMarks(here, count) : usualMarks(here);
  if (hinted !== undefined && hinted !== PASS)
    marks.push({ kind: "hint", point: hinted, says: "hint" });
  const resume = () => changeSitting({ isPaused: false });
  const move = (point: number) => {
    if (playMove(point)) resume();
  };
  const board = {
    position: here,
    marks,
    placing: mayMove ? here.turn : null,
    onPick: count ? toggle : mayMove ? move : undefined,
  };
  const isMachines = !isPersons && !ending.value;
  const stop = machine.isThinking ? () => changeSitting({ isPaused: true }) : hint.stop;

  return (
    <Layout board={board}>
      <Card>
        <div class="status" role="status">
          <p class="headline">
            {!ending.value && <StoneChip colour={here.turn} />}
            {count
              ? `Result: ${resultText(count.lead)}`
              : (ending.value ?? headline(machine.isThinking))}
          </p>
          <p class="muted">
            {count
              ? "Both sides have passed. Pick a group to change its status."
              : lastMoveText(here)}
          </p>
          {!ending.value && <Forbidden here={here} />}
          {hint.line && hinted !== undefined && (
            <p>
              Hint: <strong>{nameOf(here, hinted)}</strong>. {lineValue(hint.line, here.turn).says}.
            </p>
          )}
        </div>
        {isChoosing && <Swap2Choices />}
        <div class="buttons">
          <Button icon="undo" label="Undo" isOff={!canUndo.value} onClick={undo} />
          {ending.value ? (
            <>
              <Button label="Review" onClick={() => (view.value = "analyse")} />
              <Button label="Play again" kind="main" onClick={() => (dialog.value = "new")} />
            </>
          ) : (
            <>
              {machine.isThinking ? (
                <Button icon="run" label="Move now" onClick={machine.moveNow} />
              ) : (
                <Button
                  icon="bulb"
                  label="Hint"
                  isOff={!mayMove || hint.isRunning}
                  onClick={hint.ask}
                />
              )}
              {isMachines && sitting.value.isPaused ? (
                <Button icon="run" label="Continue" kind="main" onClick={resume} />
              ) : (
                <Button
                  icon="stop"
                  label="Stop"
                  isOff={!machine.isThinking && !hint.isRunning}
                  onClick={stop}
                />
              )}
            </>
          )}
        </div>
        {isGo(here.rules) && !ending.value && (
          <div class="buttons">
            <Button label="Pass" isOff={!mayMove} onClick={() => move(PASS)} />
            <Button label="Resign" isOff={!mayMove} onClick={resign} />
          </div>
        )}
      </Card>
      <Players />
    </Layout>
  );
}
