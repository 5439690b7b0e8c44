// Puzzles from the user's own games of five in a row: first the open one, and then the others.
import { useEffect, useMemo, useState } from "preact/hooks";

import { at, isGo } from "../../lib/enums";
import { hasLegalMove, nameOf, type Position } from "../../lib/position";
import type { Puzzle } from "../../lib/puzzles";
import { GameRecord, ROOT } from "../../lib/record";
import { lineMarks } from "../board/marks";
import { sentences, t } from "../i18n";
import { lineText, SIDES } from "../labels";
import { writer } from "../state/documents";
import { core } from "../state/engine";
import { sgf } from "../state/game";
import { loadGomokuNetwork } from "../state/gomoku-network";
import { runJob } from "../state/network";
import { notifyError } from "../state/notices";
import { timeSlices } from "../state/slices";
import * as store from "../storage/store";
import { Button, Certainty } from "../ui/controls";
import { useJob, useStateFor } from "../ui/hooks";
import { Exercise, useTriedMoves, type TriedMoves } from "./exercise";

const DEFENCE_MS = 3000;
const GRADES = [t("Easy"), t("Medium"), t("Hard"), t("Expert")];

type Found = Puzzle & { title: string };

export const isFiveInARow = ({ rules, k }: Position) => !isGo(rules) && k === 5;

async function* ownGames() {
  const openId = writer.peek().id.peek();
  yield { record: sgf.peek(), title: t("the open game") };
  for await (const { summary, parts } of store.eachKept(({ id }) => id !== openId))
    yield { record: parts.record, title: summary.title };
}

function suits(record: string): boolean {
  try {
    return isFiveInARow(GameRecord.read(core, record).replay(ROOT).position);
  } catch {
    return false; // opening it says why
  }
}

/** Searches no more games than it must for the next one. */
async function* ownPuzzles(
  signal: AbortSignal,
  onGame: (title: string) => void,
): AsyncGenerator<Found, undefined> {
  const pause = timeSlices();
  await loadGomokuNetwork();
  for await (const { record, title } of ownGames()) {
    await pause();
    if (signal.aborted) break;
    if (!suits(record)) continue;
    onGame(title);
    for (const puzzle of await runJob("findPuzzles", { sgf: record }, { signal }))
      yield { ...puzzle, title };
  }
  return undefined;
}

/** Answers each move: from the solution while the user keeps to it, and otherwise by a search. */
function useDefence({ moves, here, setMoves }: TriedMoves, { solution }: Puzzle) {
  const isDue = moves.length % 2 === 1 && hasLegalMove(here) && moves[0] === solution[0];
  const known = moves.every((move, place) => move === solution[place])
    ? solution[moves.length]
    : undefined;
  const request = useMemo(
    () => (isDue && known === undefined ? { position: here, timeMs: DEFENCE_MS } : null),
    [here],
  );
  const { found, isRunning } = useJob("search", request);
  const line = isRunning ? undefined : found?.lines[0];
  const reply = !isDue
    ? undefined
    : (known ?? (line?.proven === "loss" ? line.moves[0] : undefined));
  useEffect(() => {
    if (reply !== undefined) setMoves([...moves, reply]);
  }, [reply, here]);
  return { isWaiting: isRunning || reply !== undefined };
}

function Solving({
  puzzle,
  onNext,
  onClose,
}: {
  puzzle: Found;
  onNext: () => void;
  onClose: () => void;
}) {
  const { position: start, solution, played, number, title, grade, hasOnlyFours } = puzzle;
  const tried = useTriedMoves(start);
  const { here, moves } = tried;
  const { isWaiting } = useDefence(tried, puzzle);
  const [isAsked, setAsked] = useStateFor(false, puzzle);
  // From here on while the moves are the solution's, and otherwise from the start.
  const rest = moves.every((move, place) => move === solution[place])
    ? solution.slice(moves.length)
    : [];
  const showsAnswer = isAsked && rest.length > 0;

  const inGame =
    played !== undefined &&
    (played === solution[0]
      ? t("The game had this move too.")
      : t("The game missed it, with {move}.", { move: nameOf(start, played) }));
  const verdict = () => {
    if (showsAnswer) return t("The answer is {line}", { line: lineText(start, rest) });
    if (!moves.length)
      return hasOnlyFours
        ? t("Only one first move wins, by continuous fours.")
        : t("Only one first move wins by threats.");
    if (moves[0] !== solution[0]) return t("No: that move does not win by threats.");
    if (here.result === start.turn || (here.result === "playing" && !hasLegalMove(here)))
      return sentences(t("Solved."), inGame);
    if (isWaiting) return t("Thinking…");
    return moves.length % 2 || !hasLegalMove(here)
      ? t("No forced win was found after that. Take it back.")
      : t("Right so far. Go on.");
  };
  const showAnswer = () => {
    if (!rest.length) tried.setMoves([]);
    setAsked(!showsAnswer);
  };
  return (
    <Exercise
      title={t("Puzzles")}
      headline={t("{side} to win", { side: SIDES[start.turn] })}
      tried={tried}
      marks={showsAnswer ? lineMarks(here, rest) : []}
      onPick={moves.length % 2 === 0 && hasLegalMove(here) ? tried.add : null}
      status={
        <>
          <p class="muted">
            {t("{grade}. From {title}, at move {number}.", {
              grade: at(GRADES, grade),
              title,
              number,
            })}
          </p>
          <p>
            {!moves.length && <Certainty isProven />} {verdict()}
          </p>
        </>
      }
      onClose={onClose}
    >
      <div class="buttons">
        <Button
          icon="bulb"
          label={showsAnswer ? t("Hide the answer") : t("Show the answer")}
          onClick={showAnswer}
        />
        <Button label={t("Next puzzle")} kind="main" onClick={onNext} />
      </div>
    </Exercise>
  );
}

export function Puzzles({ position, onClose }: { position: Position; onClose: () => void }) {
  const [searched, setSearched] = useState("");
  const [puzzle, setPuzzle] = useState<Found | "searching" | undefined>("searching");
  const control = useMemo(() => new AbortController(), []);
  const puzzles = useMemo(() => ownPuzzles(control.signal, setSearched), []);
  const idle = useTriedMoves(position);
  const next = () => {
    setPuzzle("searching");
    puzzles.next().then(
      ({ value }) => setPuzzle(value),
      (error: unknown) => {
        setPuzzle(undefined);
        notifyError(error);
      },
    );
  };
  useEffect(() => {
    next();
    return () => control.abort();
  }, []);

  if (typeof puzzle === "object")
    return <Solving puzzle={puzzle} onNext={next} onClose={onClose} />;
  const status = puzzle
    ? searched
    : t(
        "A puzzle is a win by threats that has only one first move. Play or open more games to get more.",
      );
  return (
    <Exercise
      title={t("Puzzles")}
      headline={
        puzzle ? t("Looking through your games…") : t("No further puzzle was found in your games")
      }
      tried={idle}
      onPick={null}
      status={<p class="muted">{status}</p>}
      onClose={onClose}
    />
  );
}
