// Setting up stones. The draft belongs to the game that it began from, until it becomes its own.
import { useMemo, useState } from "preact/hooks";

import { COLOURS, isGo, type Colour } from "../../lib/enums";
import { pointsOf, setStones, setTurn, setUp } from "../../lib/position";
import type { Point, Position } from "../../lib/position";
import { defaultMarks } from "../board/marks";
import { offerBack, replaceDraft } from "../state/deletions";
import { startFromDraft } from "../state/documents";
import { core } from "../state/engine";
import { draft, position } from "../state/game";
import { notifyError } from "../state/notices";
import { draftOf, type Draft } from "../state/content";
import { Button, optionsFrom, Tabs } from "../ui/controls";
import { Card, Layout } from "../ui/layout";
import { t } from "../i18n";
import { SIDES } from "../labels";

const SIDE_OPTIONS = optionsFrom(COLOURS, (colour) => SIDES[colour]);

function positionOf(stones: Draft, like: Position): Position {
  const { rules, width, height, komi } = like;
  let made =
    stones.isCleared && isGo(rules)
      ? setUp(core, { rules, size: [width, height], komi })
      : setStones(core, like, pointsOf(like), null);
  for (const colour of COLOURS) made = setStones(core, made, stones[colour], colour);
  return setTurn(core, made, stones.turn);
}

export function Setup({ stones }: { stones: Draft }) {
  const shown = useMemo(() => positionOf(stones, position.value), [stones]);
  const [tool, setTool] = useState<Colour | null>("black");
  const isChanged = JSON.stringify(stones) !== JSON.stringify(draftOf(position.value));

  const put = (point: Point) => {
    try {
      const next = setStones(core, shown, [point], shown.stones[point] === tool ? null : tool);
      const isCleared = next.stones.some(Boolean) ? stones.isCleared : true;
      draft.value = { ...draftOf(next), turn: stones.turn, isCleared };
    } catch (error) {
      notifyError(error);
    }
  };
  const replace = (next: Draft | null, text: string) =>
    offerBack(text, replaceDraft(next, isChanged));

  return (
    <Layout board={{ position: shown, marks: defaultMarks(shown), onPick: put }}>
      <Card title={t("Set up a position")}>
        <p class="muted">{t("Pick a point to put a stone there, and again to take it off.")}</p>
        <h3>{t("Stone")}</h3>
        <Tabs
          label={t("Stone")}
          options={[...SIDE_OPTIONS, [null, t("Erase")]]}
          value={tool}
          onChange={setTool}
        />
        <h3>{t("To move")}</h3>
        <Tabs
          label={t("To move")}
          options={SIDE_OPTIONS}
          value={stones.turn}
          onChange={(turn) => (draft.value = { ...stones, turn })}
        />
        <div class="buttons">
          <Button
            label={t("Clear")}
            onClick={() =>
              replace(
                { ...stones, black: [], white: [], isCleared: true },
                t("The board is cleared."),
              )
            }
          />
          <Button
            label={t("Cancel")}
            onClick={() => replace(null, t("The set-up is put aside."))}
          />
          <Button label={t("Done")} kind="main" onClick={() => startFromDraft(shown)} />
        </div>
      </Card>
    </Layout>
  );
}
