import { hasLegalMove, type Position } from "../../lib/position";
import { t } from "../i18n";
import { Compare } from "./compare";
import { useEvaluationLesson } from "./evaluation";
import { boardToPlayOn, Frame, type FrameProps } from "./frame";
import { Growth } from "./growth";
import { useMorphologyLesson } from "./morphology";
import { useSearchLesson } from "./searches";
import { lessonPosition, settings } from "./settings";

function comparison(here: Position): FrameProps {
  const board = boardToPlayOn(here);
  if (!hasLegalMove(here))
    return {
      board,
      children: <p role="status">{t("The game is over, so there is nothing to search.")}</p>,
    };
  return { board, cards: [<Compare position={here} />, <Growth position={here} />] };
}

/** One frame serves every lesson, so that the focus stays on the button that has chosen it. */
export function LearnView() {
  const [here, { lesson }] = [lessonPosition(), settings.value];
  const evaluation = useEvaluationLesson(here, lesson === "evaluation");
  const morphology = useMorphologyLesson(here, lesson === "morphology");
  const others: Partial<Record<typeof lesson, FrameProps>> = {
    evaluation,
    morphology,
    compare: comparison(here),
  };
  const search = useSearchLesson(here, !others[lesson]);
  return <Frame {...(others[lesson] ?? search)} />;
}
