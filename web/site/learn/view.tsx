import { batch } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";

import { at } from "../../lib/codes";
import { play, setUp, type Point, type Position } from "../../lib/position";
import { ROOT } from "../../lib/record";
import { usualMarks, type Mark } from "../board/marks";
import { hasOnlyFouls } from "../play/turns";
import { core } from "../state/engine";
import { goTo as goToNode, lineage, node, playMove, position, record } from "../state/game";
import { sitting, tryMove } from "../state/game";
import { startFrom } from "../state/shelf";
import { Button, Slider } from "../ui/controls";
import { useJob, useStateFor } from "../ui/hooks";
import { Card, GameHeading, Layout } from "../ui/layout";
import { Stepper } from "../ui/stepper";
import { counted, grouped, isTicTacToe, turnText } from "../words";
import { Compare } from "./compare";
import { movesTo, type Lesson, type Scene, type TreeNode } from "./lesson";
import { mctsLesson, PHASES } from "./mcts";
import { minimaxLesson } from "./minimax";
import { Outline } from "./outline";
import { LessonSettings, settings } from "./settings";

const MOST_NODES = 30_000;
const RUNNING_STEP_MS = 700;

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

/** The place in a lesson: a step, and perhaps a node that the user has picked to look at. */
function usePlace(lesson: Lesson | null) {
  const start = { step: 0, picked: null as TreeNode | null, isRunning: false };
  const [place, setPlace] = useStateFor(start, lesson);
  const { step, isRunning } = place;
  useEffect(() => {
    if (!isRunning || !lesson) return undefined;
    const next = { ...start, step: step + 1, isRunning: step + 1 < lesson.lastStep };
    const timer = setTimeout(() => setPlace(next), RUNNING_STEP_MS);
    return () => clearTimeout(timer);
  }, [step, isRunning, lesson]);
  return {
    ...place,
    goTo: (target: number) => setPlace({ ...start, step: target }),
    pick: (picked: TreeNode) => setPlace({ step, picked, isRunning: false }),
    toggleRun: () =>
      setPlace({ ...start, step: step === lesson?.lastStep ? 0 : step, isRunning: !isRunning }),
  };
}

interface StepsProps {
  lesson: Lesson;
  scene: Scene;
  place: ReturnType<typeof usePlace>;
}

function Steps({ lesson, scene, place }: StepsProps) {
  const { step, isRunning, goTo, toggleRun } = place;
  const to = (target: number) =>
    target !== step && target >= 0 && target <= lesson.lastStep ? () => goTo(target) : null;
  return (
    <>
      <Stepper
        noun="step"
        first={to(0)}
        back={to(step - 1)}
        on={to(step + 1)}
        last={to(lesson.lastStep)}
      >
        <span>{lesson.stepText(step)}</span>
      </Stepper>
      <div class="timeline">
        <Slider
          label="Step"
          text={lesson.stepText(step)}
          value={step}
          most={lesson.lastStep}
          onChange={goTo}
        />
        <Button
          icon={isRunning ? "stop" : "run"}
          label={isRunning ? "Pause" : "Run"}
          isOff={!lesson.lastStep}
          onClick={toggleRun}
        />
      </div>
      {scene.phase !== undefined && (
        <ol class="phases" aria-label="Phases">
          {PHASES.map((name, phase) => (
            <li aria-current={phase === scene.phase && "step"}>{name}</li>
          ))}
        </ol>
      )}
      <p class="caption" role="status">
        {scene.caption}
      </p>
    </>
  );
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
  startFrom(setUp(core, { size: 3, k: 3 }), { ...sitting.value, swap2: null });
}

export function LearnView() {
  const here = position.value;
  const isOpen = here.result === "playing" && !hasOnlyFouls(here);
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
            onClick={() => goToNode(record.value.node(node.value).parent)}
          />
          {!isTicTacToe(here) && <Button label="Try tic-tac-toe" onClick={startTicTacToe} />}
        </div>
      </Card>
    </Layout>
  );
}
