import { useEffect } from "preact/hooks";

import { at, isGo } from "../../lib/codes";
import { PASS, type Point } from "../../lib/position";
import { ROOT } from "../../lib/record";
import type { ReviewedMove } from "../../lib/review";
import { lineMarks, usualMarks, type Mark } from "../board/marks";
import { goTo, node, playMove, position, record, removeMove, replayed } from "../state/game";
import { notify } from "../state/notices";
import { currentGame, shelve, takeUp } from "../state/documents";
import { Button } from "../ui/controls";
import { useStateFor } from "../ui/hooks";
import { Layout } from "../ui/layout";
import { LinesCard, useBestLines } from "./lines";
import { MOST_ALTERNATIVES } from "./moves";
import { RecordCard } from "./record-card";
import { Retry } from "./retry";
import { ReviewCard } from "./review";
import { reviewed, stopReview } from "./reviewing";
import { Setup } from "./setup";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Where the record branches, each next move gets a letter. */
function variationMarks(): Mark[] {
  const next = record.value
    .children(node.value, MOST_ALTERNATIVES)
    .map((child) => record.value.node(child));
  return next.flatMap(({ colour, move }, place): Mark[] => {
    const text = LETTERS[place] ?? "•";
    const isShown = next.length > 1 && colour && move >= 0;
    return isShown ? [{ kind: "label", point: move, text, says: `variation ${text}` }] : [];
  });
}

function deleteMove(): void {
  const before = currentGame();
  if (record.value.node(node.value).firstChild) shelve(before);
  removeMove();
  const actions = [{ label: "Bring it back", run: () => takeUp(before) }];
  notify({ subject: "move", text: "The move is deleted, with all that followed it.", actions });
}

interface StudyProps {
  onSetUp: () => void;
  onRetry: (mistake: ReviewedMove) => void;
}

function Study({ onSetUp, onRetry }: StudyProps) {
  const here = position.value;
  const best = useBestLines(here, !reviewed.value?.isRunning && !replayed.value.isBroken);
  const [shown, setShown] = useStateFor<{ node: number; line: Point[] } | null>(null, record.value);
  const refutation = shown?.node === node.value ? lineMarks(here, shown.line) : null;
  const marks = [
    ...usualMarks(here),
    ...(best.previewMarks ?? refutation ?? [...variationMarks(), ...best.marks]),
  ];

  const nodeOf = (number: number) => at(reviewed.value?.nodes ?? [], number);
  const show = (number: number, line: Point[]) => {
    goTo(nodeOf(number));
    setShown(shown?.node === nodeOf(number) && refutation ? null : { node: nodeOf(number), line });
  };
  const retry = (number: number) => {
    goTo(record.value.node(nodeOf(number)).parent);
    onRetry(at(reviewed.value?.review?.moves ?? [], number));
  };
  const placing = here.result === "playing" ? here.turn : null;
  return (
    <Layout board={{ position: here, marks, placing, onPick: playMove }}>
      <RecordCard />
      <LinesCard position={here} best={best} />
      <ReviewCard onShow={show} onRetry={retry} />
      <div class="buttons">
        <Button label="Set up" onClick={onSetUp} />
        {isGo(here.rules) && <Button label="Pass" onClick={() => playMove(PASS)} />}
        <Button label="Delete move" isOff={node.value === ROOT} onClick={deleteMove} />
      </div>
    </Layout>
  );
}

export function AnalyseView() {
  const [mode, setMode] = useStateFor<"setup" | ReviewedMove | null>(null, record.value);
  // The other views need the worker.
  useEffect(() => stopReview, [record.value]);
  const close = () => setMode(null);
  if (mode === "setup") return <Setup onClose={close} />;
  if (mode) return <Retry mistake={mode} onClose={close} />;
  return <Study onSetUp={() => setMode("setup")} onRetry={setMode} />;
}
