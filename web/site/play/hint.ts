import { useMemo } from "preact/hooks";

import type { Position } from "../../lib/position";
import { lineValue } from "../analyse/values";
import type { Mark } from "../board/marks";
import { t } from "../i18n";
import { movesText } from "../labels";
import { timeFor } from "../state/network";
import { useJob, useStateFor } from "../ui/hooks";
import { opening, task } from "./opening";
import { adviceText } from "./opening-steps";

const [HINT_MS, HINT_VISITS, OPENING_MS] = [1000, 8, 3000];

export function useHint(here: Position, isAllowed: boolean) {
  const [asked, governing] = [task.value, task.value && opening.value];
  const subject = useMemo(() => ({}), [here, governing?.actions.length]);
  const [isAsked, ask] = useStateFor(false, subject);
  const runs = isAsked && isAllowed;
  const request = useMemo(
    () =>
      runs && !governing
        ? { position: here, timeMs: timeFor(HINT_MS, HINT_VISITS), thrifty: true }
        : null,
    [runs, subject],
  );
  const question = useMemo(
    () => (runs && governing ? { position: here, timeMs: OPENING_MS, opening: governing } : null),
    [runs, subject],
  );
  const [search, advice] = [useJob("search", request), useJob("advise", question)];
  const { isRunning, stop } = governing ? advice : search;

  const line = isRunning ? undefined : search.found?.lines[0];
  const advised = advice.found?.filter(({ kind }) => !["swap", "keep", "declare"].includes(kind));
  const points = line?.moves.slice(0, 1) ?? advised?.map(({ value }) => value) ?? [];
  const marks = points.flatMap((point): Mark[] =>
    point < 0 ? [] : [{ kind: "hint", point, description: t("hint") }],
  );
  const text = line
    ? t("Hint: {move}. {value}.", {
        move: movesText(here, points),
        value: lineValue(line, here.turn).description,
      })
    : asked && advice.found && adviceText(asked, advice.found);
  return { text: text ?? undefined, marks, isRunning, stop, ask: () => ask(true) };
}
