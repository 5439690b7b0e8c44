import { COLOURS, isGo } from "../../lib/enums";
import type { Action } from "../../lib/opening";
import { PASS } from "../../lib/position";
import { defaultMarks } from "../board/marks";
import { sentences, t } from "../i18n";
import { countMarks, useCount } from "../score/counting";
import { analysed, changeSession, dialog, playMove, position } from "../state/game";
import { session, showView } from "../state/game";
import { visitMs } from "../state/network";
import { blackPlayerAfter } from "../state/session";
import { Button, optionsFrom, Select } from "../ui/controls";
import { useStateFor } from "../ui/hooks";
import { Card, GameHeading, Layout } from "../ui/layout";
import { durationText, OPENING_TITLES, SIDES } from "../labels";
import { useComputer } from "./computer";
import { useHint } from "./hint";
import { act, hasSwaps, task } from "./opening";
import { OpeningChoices, pickKindOf, taskMarks } from "./opening-steps";
import { isProvenGame } from "./perfect";
import { seatName, SeatChooser } from "./seat";
import { Status } from "./status";
import { canUndo, ending, resign, seat, undo } from "./turns";

/** As in core/engine/levels.c. */
const FIRST_NETWORK_LEVEL = 6;
const TIMES = optionsFrom([200, 1000, 3000, 10_000, 60_000], (ms) =>
  t("{count} s a move", { count: ms / 1000 }),
);

function review(): void {
  analysed.value = null;
  showView("analyse");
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
      ? t("That is time for about {visits, number} visits a move.", { visits })
      : t("A move takes at least one visit, which is about {time}.", {
          time: durationText(visitMs.value),
        });
  return (
    <p class="muted small">
      {sentences(
        Math.max(...levels) >= FIRST_NETWORK_LEVEL && pace,
        Math.min(...levels) < FIRST_NETWORK_LEVEL &&
          t("The network chooses the moves from level {level} up.", { level: FIRST_NETWORK_LEVEL }),
      )}
    </p>
  );
}

function Players() {
  const { seats, timeMs, opening } = session.value;
  const isUndecided = task.value && hasSwaps(opening?.rule);
  return (
    <Card>
      <GameHeading position={position.value} rule={opening && OPENING_TITLES[opening.rule]} />
      {COLOURS.map((colour, place) => (
        <SeatChooser
          colour={colour}
          name={isUndecided ? seatName(place ^ blackPlayerAfter(opening?.actions)) : undefined}
          seat={seats[colour]}
          isProven={isProvenGame(position.value)}
          note={isUndecided ? t("{side} for now", { side: SIDES[colour] }) : undefined}
          onChange={(chosen) => changeSession({ seats: { ...seats, [colour]: chosen } })}
        />
      ))}
      {COLOURS.some((colour) => seats[colour].player !== "human") && (
        <div class="seat">
          <span class="seat-name muted">{t("Time")}</span>
          <Select
            label={t("Time")}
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

export function PlayView() {
  const [here, asked] = [position.value, task.value];
  const computer = useComputer();
  const isPersonsTurn = seat.value.player === "human" && !ending.value;
  const [goesOn, setGoesOn] = useStateFor(false, asked);
  const kind = asked && pickKindOf(asked, goesOn);
  const mayMove = isPersonsTurn && (!asked || !!kind);
  const hint = useHint(here, isPersonsTurn);
  const { count, doubts, toggle } = useCount(here.result === "passed" ? here : null, "auto");

  const marks = count
    ? countMarks(here, count, doubts)
    : [...defaultMarks(here), ...(asked ? taskMarks(here, asked) : []), ...hint.marks];
  const resume = () => changeSession({ isPaused: false });
  const take = (action: Action) => {
    if (act(action)) resume();
  };
  const move = (point: number) => {
    if (kind) take({ kind, value: point });
    else if (playMove(point)) resume();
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
        <Status
          isThinking={computer.isThinking}
          goesOn={goesOn}
          count={count}
          doubts={doubts}
          hint={hint.text}
        />
        {isPersonsTurn && asked && !kind && (
          <OpeningChoices asked={asked} onAct={take} onGoOn={() => setGoesOn(true)} />
        )}
        <div class="buttons">
          <Button icon="undo" label={t("Undo")} isOff={!canUndo.value} onClick={undo} />
          {ending.value ? (
            <>
              {count && <Button label={t("Count|the score")} onClick={() => showView("score")} />}
              <Button label={t("Review")} onClick={review} />
              <Button label={t("Play again")} kind="main" onClick={() => (dialog.value = "new")} />
            </>
          ) : (
            <>
              {computer.isThinking ? (
                <Button icon="run" label={t("Move now")} onClick={computer.moveNow} />
              ) : (
                <Button
                  icon="bulb"
                  label={t("Hint")}
                  isOff={!isPersonsTurn || hint.isRunning}
                  onClick={hint.ask}
                />
              )}
              {isComputersTurn && session.value.isPaused ? (
                <Button icon="run" label={t("Continue")} kind="main" onClick={resume} />
              ) : (
                <Button
                  icon="stop"
                  label={t("Stop")}
                  isOff={!computer.isThinking && !hint.isRunning}
                  onClick={stop}
                />
              )}
            </>
          )}
        </div>
        {isGo(here.rules) && !ending.value && (
          <div class="buttons">
            <Button label={t("Pass")} isOff={!mayMove} onClick={() => move(PASS)} />
            <Button label={t("Resign")} isOff={!mayMove} onClick={resign} />
          </div>
        )}
      </Card>
      <Players />
    </Layout>
  );
}
