// The lessons that step through a search tree.
import { useMemo } from "preact/hooks";

import { at, isGo } from "../../lib/enums";
import { hasLegalMove, play, type Position } from "../../lib/position";
import { traceTypedTree } from "../../lib/trace";
import { defaultMarks, numberMarks } from "../board/marks";
import { ErrorMessage } from "../dialogs/dialog";
import { sentences, t } from "../i18n";
import { formatNumber, PLAYER_TITLES } from "../labels";
import { core } from "../state/engine";
import { errorSentence } from "../state/notices";
import { Button, Field, optionsFrom, Select } from "../ui/controls";
import { useJob, useStateFor } from "../ui/hooks";
import { Card } from "../ui/layout";
import { Diagram } from "./diagram";
import { sumText, Terms, useTerms } from "./evaluation";
import { boardToPlayOn, type FrameProps } from "./frame";
import { movesTo, type Lesson, type TreeNode } from "./lesson";
import { leavesMovesOut, MAX_NODES, NARROW_WIDTH, traceLimits } from "./limits";
import { mctsLesson } from "./mcts";
import { minimaxLesson } from "./minimax";
import { Outline } from "./outline";
import { CHOICES, chooser, currentStep, settings } from "./settings";
import { Steps } from "./steps";

const MAX_TYPED_CHARACTERS = 20_000;

function useSearch(here: Position, isOn: boolean) {
  const { lesson: topic, depth, unordered, merged, rounds, c, width: chosenWidth } = settings.value;
  // Only the search can tell how far cut-offs and early wins shrink a tree.
  const question = useMemo(
    () => ({}),
    [here, isOn, topic, depth, unordered, merged, rounds, c, chosenWidth],
  );
  const [defaultWidth, setDefaultWidth] = useStateFor(0, question);
  const [width, prunes] = [chosenWidth ?? defaultWidth, topic === "alphabeta"];
  const treeRequest = useMemo(() => {
    if (!isOn || (topic !== "minimax" && topic !== "alphabeta")) return null;
    return {
      position: here,
      player: topic,
      depth,
      width,
      unordered,
      distinct: merged,
      ...traceLimits(here, depth, width, prunes),
    };
  }, [question, width]);
  const roundsRequest = useMemo(
    () => (isOn && topic === "mcts" ? { position: here, nodes: rounds, exploration: c } : null),
    [question],
  );
  const tree = useJob("traceTree", treeRequest, ({ searched, nodes }) => {
    if (searched >= MAX_NODES && nodes.at(-1)?.end === "stopped") setDefaultWidth(NARROW_WIDTH);
  });
  const played = useJob("tracePlayouts", roundsRequest);

  const lesson = useMemo(() => {
    if (tree.found)
      return minimaxLesson(here, tree.found, { prunes, isPartial: leavesMovesOut(here, width) });
    return played.found?.rounds.length
      ? mctsLesson(here, played.found.rounds, at(played.found.best.moves, 0), c)
      : null;
  }, [tree.found, played.found]);
  const { isRunning, stop } = topic === "mcts" ? played : tree;
  return { lesson, width, isRunning, stop };
}

function useTypedTree(isOn: boolean): { lesson?: Lesson; error?: string } {
  const { leaves: text, branching, prunes, root } = settings.value;
  return useMemo(() => {
    try {
      const kind = { prunes, minStarts: root === "min" };
      return isOn
        ? { lesson: minimaxLesson(null, traceTypedTree(core, { text, branching, ...kind }), kind) }
        : {};
    } catch (error) {
      return { error: errorSentence(error) };
    }
  }, [isOn, text, branching, prunes, root]);
}

function TypedSettings() {
  const { value, onChange } = chooser("leaves");
  return (
    <>
      <Field label={t("The leaves, with brackets round the children of each node")}>
        <textarea
          rows={2}
          spellcheck={false}
          maxLength={MAX_TYPED_CHARACTERS}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </Field>
      <div class="fields typed">
        <Select
          label={t("Search")}
          options={[
            [true, PLAYER_TITLES.alphabeta],
            [false, PLAYER_TITLES.minimax],
          ]}
          {...chooser("prunes")}
        />
        <Select
          label={t("Root")}
          options={optionsFrom(CHOICES.root, (side) => side.toUpperCase())}
          {...chooser("root")}
        />
        <Select
          label={t("Branching")}
          options={optionsFrom(CHOICES.branching, (count) =>
            count ? `${count}` : t("By brackets"),
          )}
          {...chooser("branching")}
        />
      </div>
    </>
  );
}

function SearchSettings({ here, width }: { here: Position; width: number }) {
  const { lesson } = settings.value;
  const isRanked = !isGo(here.rules);
  const widthText = (count: number | null) =>
    !count ? t("All") : isRanked ? t("Best {count}", { count }) : t("First {count}", { count });
  return (
    <div class="fields">
      <Select
        label={t("Show")}
        options={[
          ["board", t("Board")],
          ["tree", t("Tree")],
        ]}
        {...chooser("stage")}
      />
      {lesson === "mcts" ? (
        <>
          <Select
            label={t("Rounds")}
            options={optionsFrom(CHOICES.rounds, formatNumber)}
            {...chooser("rounds")}
          />
          <Select label={t("Exploration, c")} options={optionsFrom(CHOICES.c)} {...chooser("c")} />
        </>
      ) : (
        <>
          <Select label={t("Depth")} options={optionsFrom(CHOICES.depth)} {...chooser("depth")} />
          <Select
            label={t("Moves tried")}
            options={optionsFrom(CHOICES.width.slice(0, -1), widthText)}
            {...chooser("width")}
            value={width as 0}
          />
          {isRanked && (
            <Select
              label={t("Mirror images")}
              options={[
                [false, t("Apart")],
                [true, t("Merged")],
              ]}
              {...chooser("merged")}
            />
          )}
          {isRanked && lesson === "alphabeta" && (
            <Select
              label={t("Order")}
              options={[
                [false, t("Best first")],
                [true, t("As listed")],
              ]}
              {...chooser("unordered")}
            />
          )}
        </>
      )}
    </div>
  );
}

export function useSearchLesson(here: Position, isOn: boolean): FrameProps {
  const { lesson: topic, stage } = settings.value;
  const [isTyped, isOpen] = [topic === "typed", hasLegalMove(here)];
  const search = useSearch(here, isOn && isOpen);
  const typed = useTypedTree(isTyped);
  const lesson = typed.lesson ?? search.lesson;
  const step = Math.min(currentStep(), lesson?.lastStep ?? 0);
  const scene = useMemo(() => lesson?.sceneAt(step), [lesson, step]);
  const [picked, pick] = useStateFor<TreeNode | null>(null, scene);
  const chosen = picked ?? scene?.focus;

  const moves =
    chosen && !isTyped ? [...movesTo(chosen), ...((!picked && scene?.playout) || [])] : [];
  const shown = useMemo(
    () => (moves.length ? play(core, here, moves) : here),
    [here, moves.join()],
  );
  const explains = !!picked && !isTyped && topic !== "mcts";
  const terms = useTerms(explains ? shown : null, "minimax", here.turn);
  const marks = [
    ...terms.marks,
    ...(moves.length ? numberMarks(shown, moves) : defaultMarks(here)),
  ];

  const tree = lesson && scene && chosen && { scene, chosen, onChoose: pick };
  const diagram = tree ? (
    <Diagram position={isTyped ? null : here} lesson={lesson} {...tree}>
      <div class="explanation">
        <Terms {...terms} />
      </div>
    </Diagram>
  ) : (
    <div class="diagram" />
  );
  const sum = sumText(terms);
  return {
    board: boardToPlayOn(shown, marks),
    stage: isTyped || (stage === "tree" && isOpen) ? diagram : undefined,
    about: isTyped ? null : undefined,
    cards: terms.found && stage === "board" && (
      <Card title={t("The evaluation of this node's board")}>
        <Terms {...terms} />
      </Card>
    ),
    children: (
      <>
        {isTyped ? <TypedSettings /> : <SearchSettings here={here} width={search.width} />}
        <ErrorMessage text={typed.error ?? ""} />
        {!isOpen && !isTyped && (
          <p role="status">{t("The game is over, so there is nothing to search.")}</p>
        )}
        {search.isRunning && (
          <div class="timeline">
            <span class="muted">{t("Searching…")}</span>
            <Button icon="stop" label={t("Stop")} onClick={search.stop} />
          </div>
        )}
        {tree && (
          <>
            <Steps
              subject={picked ?? lesson}
              step={step}
              lastStep={lesson.lastStep}
              text={lesson.stepText(step)}
              caption={
                sum
                  ? sentences(
                      t("{cause}.", { cause: t("The evaluation of this node's board") }),
                      sum,
                    )
                  : scene.caption
              }
              phase={scene.phase}
            />
            <Outline root={lesson.root} {...tree} />
            <p class="muted small">
              {sentences(
                lesson.key,
                !isTyped && topic !== "mcts" && t("Pick a node to see its evaluation explained."),
              )}
            </p>
          </>
        )}
      </>
    ),
  };
}
