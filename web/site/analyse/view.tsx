import { useEffect } from "preact/hooks";

import { at, isGo } from "../../lib/enums";
import { PASS, type Point } from "../../lib/position";
import { ROOT } from "../../lib/record";
import type { ReviewedMove } from "../../lib/review";
import { lineMarks, defaultMarks, type Mark } from "../board/marks";
import { deleteBranch, offerBack } from "../state/deletions";
import { draft, edits, goTo, node, played, playFromHere, playMove } from "../state/game";
import { position, record, replayed, watch } from "../state/game";
import { draftOf } from "../state/content";
import { goNetwork } from "../state/network";
import { Button } from "../ui/controls";
import { useStateFor } from "../ui/hooks";
import { Layout } from "../ui/layout";
import { DeletedCard } from "./deleted";
import { LinesCard, useBestLines } from "./lines";
import { MAX_ALTERNATIVES } from "./moves";
import { RecordCard } from "./record-card";
import { Retry } from "./retry";
import { ReviewCard } from "./review";
import { reviewed, stopReview } from "./reviewing";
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
    return isShown ? [{ kind: "label", point: move, text, description: `variation ${text}` }] : [];
  });
}

/** In a reviewed game of Go, the stones whose fate the last move seems to change. */
function fateMarks(): Mark[] {
  const { nodes = [], review } = reviewed.value ?? {};
  const changes = review?.moves[nodes.indexOf(node.value)]?.fateChanges ?? [];
  return changes.flatMap(({ stones, fate, text: description }) =>
    stones
      .filter((point) => position.value.stones[point])
      .map((point): Mark => ({
        kind: "label",
        point,
        text: fate === "dead" ? "×" : "+",
        description,
      })),
  );
}

function deleteMove(): void {
  stopReview();
  offerBack("The move is deleted, with all that followed it.", deleteBranch(node.value));
}

function Analysis({ onRetry }: { onRetry: (mistake: ReviewedMove) => void }) {
  watch(edits);
  const here = position.value;
  const best = useBestLines(here, !reviewed.value?.isRunning && !replayed.value.isBroken);
  const [shown, setShown] = useStateFor<{ node: number; line: Point[] } | null>(null, record.value);
  const refutation = shown?.node === node.value ? lineMarks(here, shown.line) : null;
  const marks = [
    ...defaultMarks(here),
    ...fateMarks(),
    ...(best.previewMarks ?? refutation ?? [...variationMarks(), ...best.marks]),
  ];

  const nodeOf = (number: number) => at(reviewed.value?.nodes ?? [], number);
  const show = (number: number, line: Point[]) => {
    const target = nodeOf(number);
    goTo(target);
    setShown(shown?.node === target && refutation ? null : { node: target, line });
  };
  const retry = (number: number) => {
    onRetry(at(reviewed.value?.review?.moves ?? [], number));
    goTo(record.value.node(nodeOf(number)).parent);
  };
  const placing = here.result === "playing" ? here.turn : null;
  return (
    <Layout board={{ position: here, marks, placing, onPick: playMove }} showsNetwork>
      <RecordCard />
      <LinesCard position={here} best={best} />
      <ReviewCard onShow={show} onRetry={retry} />
      <div class="buttons">
        <Button label="Set up" onClick={() => (draft.value = draftOf(here))} />
        {isGo(here.rules) && <Button label="Pass" onClick={() => playMove(PASS)} />}
        <Button label="Delete move" isOff={node.value === ROOT} onClick={deleteMove} />
        {node.value !== played.value && <Button label="Play from here" onClick={playFromHere} />}
      </div>
      <DeletedCard />
    </Layout>
  );
}

export function AnalyseView() {
  const [mistake, setMistake] = useStateFor<ReviewedMove | null>(null, record.value);
  // The other views need the worker.
  useEffect(() => stopReview, [record.value, goNetwork.value]);
  if (draft.value) return <Setup stones={draft.value} />;
  if (mistake) return <Retry mistake={mistake} onClose={() => setMistake(null)} />;
  return <Analysis onRetry={setMistake} />;
}
