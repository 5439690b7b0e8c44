import { useMemo } from "preact/hooks";

import { COLOURS, isGo } from "../../lib/enums";
import { PASS, type Position } from "../../lib/position";
import type { Request } from "../../lib/search";
import { defaultMarks, type Mark } from "../board/marks";
import { countMarks, useCount } from "../score/counting";
import { analysed, changeSession, dialog, playMove, position } from "../state/game";
import { session, showView } from "../state/game";
import { timeFor, visitMs } from "../state/network";
import { Button, optionsFrom, Select } from "../ui/controls";
import { useJob, useStateFor } from "../ui/hooks";
import { Card, GameHeading, Layout } from "../ui/layout";
import { durationText, plural } from "../labels";
import { useComputer } from "./computer";
import { isProvenGame } from "./perfect";
import { SeatChooser } from "./seat";
import { Status } from "./status";
import { canUndo, choose, ending, resign, seat, task, undo } from "./turns";

const [HINT_MS, HINT_VISITS] = [1000, 8];
/** As in core/engine/levels.c. */
const FIRST_NETWORK_LEVEL = 6;
const TIMES = optionsFrom([200, 1000, 3000, 10_000, 60_000], (ms) => `${ms / 1000} s a move`);

function review(): void {
  analysed.value = null;
  showView("analyse");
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

/** What the levels and the time come to with the user's network, which may be far slower. */
function NetworkNote() {
  const { seats, timeMs } = session.value;
  const levels = Object.values(seats).flatMap(({ player, level }) =>
    player === "engine" ? level : [],
  );
  if (!visitMs.value || !levels.length) return null;
  const visits = Math.round(timeMs / visitMs.value);
  const pace =
    visits > 1
      ? `That is time for about ${plural(visits, "visit")} a move.`
      : `A move takes at least one visit, which is about ${durationText(visitMs.value)}.`;
  return (
    <p class="muted small">
      {Math.max(...levels) >= FIRST_NETWORK_LEVEL && `${pace} `}
      {Math.min(...levels) < FIRST_NETWORK_LEVEL &&
        `The network chooses the moves from level ${FIRST_NETWORK_LEVEL} up.`}
    </p>
  );
}

function Players() {
  const { seats, timeMs } = session.value;
  const { rules, captures } = position.value;
  return (
    <Card>
      <GameHeading position={position.value} />
      {COLOURS.map((colour) => (
        <SeatChooser
          colour={colour}
          isUndecided={task.value !== null}
          seat={seats[colour]}
          isProven={isProvenGame(position.value)}
          note={isGo(rules) ? `${captures[colour]} captured` : undefined}
          onChange={(chosen) => changeSession({ seats: { ...seats, [colour]: chosen } })}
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
            onChange={(timeMs) => changeSession({ timeMs })}
          />
        </div>
      )}
      <NetworkNote />
    </Card>
  );
}

function useHint(here: Position, isAllowed: boolean) {
  const [isAsked, ask] = useStateFor(false, here);
  const request = useMemo(
    (): Request | null =>
      isAsked && isAllowed
        ? { position: here, timeMs: timeFor(HINT_MS, HINT_VISITS), thrifty: true }
        : null,
    [isAsked, isAllowed, here],
  );
  const { found, isRunning, stop } = useJob("search", request);
  return { line: isRunning ? undefined : found?.lines[0], isRunning, stop, ask: () => ask(true) };
}

export function PlayView() {
  const here = position.value;
  const computer = useComputer();
  const isPersonsTurn = seat.value.player === "human" && !ending.value;
  const isChoosing = isPersonsTurn && task.value?.kind === "choose";
  const mayMove = isPersonsTurn && !isChoosing;
  const hint = useHint(here, mayMove);
  const hinted = hint.line?.moves[0];
  const { count, doubts, toggle } = useCount(here.result === "passed" ? here : null, "auto");

  const marks: Mark[] = count ? countMarks(here, count, doubts) : defaultMarks(here);
  if (hinted !== undefined && hinted !== PASS)
    marks.push({ kind: "hint", point: hinted, description: "hint" });
  const resume = () => changeSession({ isPaused: false });
  const move = (point: number) => {
    if (playMove(point)) resume();
  };
  const board = {
    position: here,
    marks,
    placing: mayMove ? here.turn : null,
    onPick: count ? toggle : mayMove ? move : undefined,
  };
  const isComputersTurn = !isPersonsTurn && !ending.value;
  const stop = computer.isThinking ? () => changeSession({ isPaused: true }) : hint.stop;

  return (
    <Layout board={board} showsNetwork>
      <Card>
        <Status isThinking={computer.isThinking} count={count} doubts={doubts} hint={hint.line} />
        {isChoosing && <Swap2Choices />}
        <div class="buttons">
          <Button icon="undo" label="Undo" isOff={!canUndo.value} onClick={undo} />
          {ending.value ? (
            <>
              {count && <Button label="Count" onClick={() => showView("score")} />}
              <Button label="Review" onClick={review} />
              <Button label="Play again" kind="main" onClick={() => (dialog.value = "new")} />
            </>
          ) : (
            <>
              {computer.isThinking ? (
                <Button icon="run" label="Move now" onClick={computer.moveNow} />
              ) : (
                <Button
                  icon="bulb"
                  label="Hint"
                  isOff={!mayMove || hint.isRunning}
                  onClick={hint.ask}
                />
              )}
              {isComputersTurn && session.value.isPaused ? (
                <Button icon="run" label="Continue" kind="main" onClick={resume} />
              ) : (
                <Button
                  icon="stop"
                  label="Stop"
                  isOff={!computer.isThinking && !hint.isRunning}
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
