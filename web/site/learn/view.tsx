import { batch } from "@preact/signals";
import { useMemo } from "preact/hooks";

import { at } from "../../lib/codes";
import { hasLegalMove, play, setUp, type Point, type Position } from "../../lib/position";
import { ROOT } from "../../lib/record";
import { usualMarks, type Mark } from "../board/marks";
import { core } from "../state/engine";
import { goTo, lineage, node, playMove, position, record } from "../state/game";
import { session, tryMove } from "../state/game";
import { startFrom } from "../state/documents";
import { Button } from "../ui/controls";
import { useJob } from "../ui/hooks";
import { Card, GameHeading, Layout } from "../ui/layout";
import { counted, grouped, isTicTacToe, turnText } from "../words";
import { Compare } from "./compare";
import { movesTo } from "./lesson";
import { mctsLesson } from "./mcts";
import { minimaxLesson } from "./minimax";
import { Outline } from "./outline";
import { LessonSettings, settings } from "./settings";
import { Steps, usePlace } from "./steps";

const MOST_NODES = 30_000;

function useLesson(here: Position, isOpen: boolean) {
  const { topic, depth, width, unordered, rounds, exploration } = settings.value;
  const treeRequest = useMemo(() => {
    if (!isOpen || (topic !== "minimax" && topic !== "alphabeta")) return null;
    return { position: here, player: topic, depth, width, unordered, nodes: MOST_NODES };
  }, [here, isOpen, settings.value]);
  const roundsRequest = useMemo(
    () => (isOpen && topic === "mcts" ? { position: here, nodes: rounds, exploration } : null),
    [here, isOpen, settings.value],
  );
  const tree = useJob("traceTree", treeRequest);
  const played = useJob("tracePlayouts", roundsRequest);

  const lesson = useMemo(() => {
    if (tree.found) return minimaxLesson(here, tree.found, topic === "alphabeta");
    if (!played.found) return null;
    return mctsLesson(here, played.found.rounds, at(played.found.best.moves, 0), exploration);
  }, [tree.found, played.found]);
  const { isRunning, stop } = topic === "mcts" ? played : tree;
  return { lesson, isRunning, stop, isCut: tree.found?.at(-1)?.end === "stopped" };
}

/** The stones that the search has put down, numbered. A point shows its latest stone. */
function numberMarks(shown: Position, moves: Point[]): Mark[] {
  return moves.flatMap((point, index): Mark[] => {
    const text = `${index + 1}`;
    const isShown = shown.stones[point] && moves.lastIndexOf(point) === index;
    return isShown ? [{ kind: "label", point, text, says: `move ${text} of the search` }] : [];
  });
}

function startTicTacToe(): void {
  startFrom(setUp(core, { size: 3, k: 3 }), { ...session.value, swap2: null });
}

export function LearnView() {
  const here = position.value;
  const isOpen = hasLegalMove(here);
  const { lesson, isRunning, stop, isCut } = useLesson(here, isOpen);
  const place = usePlace(lesson);
  const scene = lesson?.sceneAt(place.step);
  const chosen = place.picked ?? scene?.focus;
  const moves = chosen ? [...movesTo(chosen), ...((!place.picked && scene?.playout) || [])] : [];
  const shown = useMemo(
    () => (moves.length ? play(core, here, moves) : here),
    [here, moves.join()],
  );

  // A move on the board is made in the position that it shows.
  const onPick = (point: Point) => {
    if (tryMove(shown, point)) batch(() => [...moves, point].every(playMove));
  };
  const marks = moves.length ? numberMarks(shown, moves) : usualMarks(here);
  const placing = shown.result === "playing" ? shown.turn : null;

  return (
    <Layout
      board={{ position: shown, marks, placing, onPick: placing ? onPick : undefined }}
      isWide
    >
      <Card>
        <LessonSettings />
        {!isOpen && <p role="status">The game is over, so there is nothing to search.</p>}
        {isRunning && (
          <div class="timeline">
            <span class="muted">Searching…</span>
            <Button icon="stop" label="Stop" onClick={stop} />
          </div>
        )}
        {lesson && scene && chosen && (
          <>
            <Steps lesson={lesson} scene={scene} place={place} />
            <Outline
              position={here}
              root={lesson.root}
              scene={scene}
              chosen={chosen}
              onChoose={place.pick}
            />
            <p class="muted small">
              {lesson.key}
              {isCut &&
                ` This search was stopped early: a tree may have ${grouped(MOST_NODES)} nodes.`}
            </p>
          </>
        )}
      </Card>
      {isOpen && settings.value.topic === "compare" && <Compare position={here} />}
      <Card>
        <GameHeading position={here} />
        <p class="muted small">
          {turnText(here)}, after {counted(lineage.value.moves, "move")}. Play on the board to
          search another position.
        </p>
        <div class="buttons">
          <Button
            icon="undo"
            label="Back a move"
            isOff={node.value === ROOT}
            onClick={() => goTo(record.value.node(node.value).parent)}
          />
          {!isTicTacToe(here) && <Button label="Try tic-tac-toe" onClick={startTicTacToe} />}
        </div>
      </Card>
    </Layout>
  );
}
