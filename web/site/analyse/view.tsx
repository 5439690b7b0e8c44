import type { ComponentChild } from "preact";
import { useEffect, useMemo } from "preact/hooks";

import { at, COLOURS, isGo } from "../../lib/enums";
import { openingOf } from "../../lib/opening";
import { hasLegalMove, PASS, rewind, type Point, type Position } from "../../lib/position";
import { lineMarks, defaultMarks, type Mark } from "../board/marks";
import { t } from "../i18n";
import { offerMarks } from "../play/opening-steps";
import { core } from "../state/engine";
import { draft, edits, goTo, lineage, node, played, playFromHere, playMove } from "../state/game";
import { position, record, replayed, watch } from "../state/game";
import { draftOf } from "../state/content";
import { goNetwork } from "../state/network";
import { ExplorerCard } from "../study/explorer";
import { FateCard, useFate } from "../study/fate";
import { Problem } from "../study/problem";
import { isEmptyGomoku, ProofWalk } from "../study/proof";
import { isFiveInARow, Puzzles } from "../study/puzzles";
import { Button } from "../ui/controls";
import { useStateFor } from "../ui/hooks";
import { Layout } from "../ui/layout";
import { DeletedCard } from "./deleted";
import { markPoint, markupMarks, toolInUse } from "./editing";
import { LinesCard, useBestLines } from "./lines";
import { MAX_ALTERNATIVES } from "./moves";
import { RecordCard } from "./record-card";
import { Retry } from "./retry";
import { ReviewCard } from "./review";
import { reviewed, stopReview } from "./reviewing";
import { fateText, mistakeText } from "./sentences";
import { Setup } from "./setup";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Where the record branches, each next move gets a letter. */
function variationMarks(): Mark[] {
  const next = record.value
    .children(node.value, MAX_ALTERNATIVES)
    .map((child) => record.value.node(child));
  return next.flatMap(({ colour, move }, place): Mark[] => {
    const text = LETTERS[place] ?? "•";
    const isShown = next.length > 1 && colour && move >= 0;
    return isShown
      ? [
          {
            kind: "variation",
            point: move,
            colour,
            text,
            description: t("variation {text}", { text }),
          },
        ]
      : [];
  });
}

/** In a reviewed game of Go, the stones whose fate the last move seems to change. */
function fateMarks(): Mark[] {
  const { nodes = [], review } = reviewed.value ?? {};
  const changes = review?.moves[nodes.indexOf(node.value)]?.fateChanges ?? [];
  return changes.flatMap((change) =>
    change.stones
      .filter((point) => position.value.stones[point])
      .map((point): Mark => ({
        kind: "label",
        point,
        text: change.fate === "dead" ? "×" : "+",
        description: fateText(position.value, change),
      })),
  );
}

/** The fifth moves that the game's opening had on offer. */
function recordedOffers(): Mark[] {
  const { moves, path } = lineage.value;
  if (moves !== 4 || path.some(Boolean)) return [];
  return offerMarks(
    openingOf(record.value).actions.flatMap(({ kind, value }) => (kind === "offer" ? value : [])),
  );
}

/** Puts something else in the place of the analysis, until that closes itself. */
type Enter = (mode: (onClose: () => void) => ComponentChild) => void;

const problemOf = (start: Position, target?: Point) => (onClose: () => void) => (
  <Problem position={start} target={target} onClose={onClose} />
);

function Studies({ here, enter }: { here: Position; enter: Enter }) {
  const isOff = !hasLegalMove(here) || replayed.value.isBroken;
  // A problem's file opens at the end of its solution.
  const start = useMemo(() => rewind(core, here), [here]);
  if (!isGo(here.rules))
    return (
      <div class="buttons">
        <Button
          label={isEmptyGomoku(here) ? t("Walk the proof that Black wins") : t("Prove who wins")}
          isOff={isOff}
          onClick={() => enter((onClose) => <ProofWalk position={here} onClose={onClose} />)}
        />
        {isFiveInARow(here) && (
          <Button
            label={t("Puzzles from my games")}
            onClick={() => enter((onClose) => <Puzzles position={here} onClose={onClose} />)}
          />
        )}
      </div>
    );
  const hasSetUp =
    here.moves.length > 0 && COLOURS.every((colour) => start.stones.includes(colour));
  return (
    <div class="buttons">
      <Button
        label={t("Solve as a problem")}
        isOff={isOff || !here.stones.some(Boolean)}
        onClick={() => enter(problemOf(here))}
      />
      {hasSetUp && (
        <Button label={t("Solve from the start")} onClick={() => enter(problemOf(start))} />
      )}
    </div>
  );
}

function Analysis({ enter }: { enter: Enter }) {
  watch(edits);
  const [here, tool] = [position.value, toolInUse()];
  const isReading = tool === "fate";
  const best = useBestLines(
    here,
    !reviewed.value?.isRunning && !replayed.value.isBroken && !isReading,
  );
  const fate = useFate(here, isReading);
  const [shown, setShown] = useStateFor<{ node: number; line: Point[] } | null>(null, record.value);
  const refutation = shown?.node === node.value ? lineMarks(here, shown.line) : null;

  // The record's own marks are never covered.
  const markup = markupMarks();
  const isFree = ({ point }: Mark) =>
    !markup.some((each) => each.point === point && !("to" in each));
  const usual = [...recordedOffers(), ...(tool === "move" ? best.marks : [])];
  const line = isReading ? fate.marks : (best.previewMarks ?? refutation);
  const marks = [
    ...[...defaultMarks(here), ...fateMarks()].filter(isFree),
    ...(line ?? [...usual.filter(isFree), ...markup, ...variationMarks()]),
  ];

  const nodeOf = (number: number) => at(reviewed.value?.nodes ?? [], number);
  const show = (number: number, moves: Point[]) => {
    const target = nodeOf(number);
    goTo(target);
    setShown(shown?.node === target && refutation ? null : { node: target, line: moves });
  };
  const retry = (number: number) => {
    const review = reviewed.value?.review;
    if (!review) return;
    enter((onClose) => (
      <Retry
        mistake={at(review.moves, number)}
        text={mistakeText(here, review, number)}
        onClose={onClose}
      />
    ));
    goTo(record.value.node(nodeOf(number)).parent);
  };
  const placing = tool === "move" && here.result === "playing" ? here.turn : null;
  const onPick =
    tool === "move" ? playMove : isReading ? fate.pick : (point: Point) => markPoint(point, tool);
  return (
    <Layout board={{ position: here, marks, placing, onPick }} showsNetwork>
      <RecordCard />
      {isReading ? (
        <FateCard
          position={here}
          fate={fate}
          onSolve={(target) => enter(problemOf(here, target))}
        />
      ) : (
        <LinesCard position={here} best={best} />
      )}
      <ReviewCard onShow={show} onRetry={retry} />
      <Studies here={here} enter={enter} />
      <div class="buttons">
        <Button label={t("Set up")} onClick={() => (draft.value = draftOf(here))} />
        {isGo(here.rules) && <Button label={t("Pass")} onClick={() => playMove(PASS)} />}
        {node.value !== played.value && (
          <Button label={t("Play from here")} onClick={playFromHere} />
        )}
      </div>
      <ExplorerCard position={here} />
      <DeletedCard />
    </Layout>
  );
}

export function AnalyseView() {
  const [mode, setMode] = useStateFor<ComponentChild>(null, record.value);
  // The other views need the worker.
  useEffect(() => stopReview, [record.value, goNetwork.value]);
  const enter: Enter = (make) => {
    stopReview();
    setMode(make(() => setMode(null)));
    scrollTo(0, 0);
  };
  if (draft.value) return <Setup stones={draft.value} />;
  return mode ? <>{mode}</> : <Analysis enter={enter} />;
}
