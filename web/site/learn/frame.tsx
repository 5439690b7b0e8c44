// What every lesson has around it: the choice of lessons, and the position that they are about.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";

import { setUp, undo, type Point, type Position } from "../../lib/position";
import type { BoardProps } from "../board/board";
import { defaultMarks, type Mark } from "../board/marks";
import { t } from "../i18n";
import { isTicTacToe, movesCount, PLAYER_TITLES, turnText } from "../labels";
import { core } from "../state/engine";
import { position, tryMove } from "../state/game";
import { Button, optionsFrom, Tabs } from "../ui/controls";
import { Card, GameHeading, Layout } from "../ui/layout";
import { CHOICES, chooser, lessonPosition, tryPosition } from "./settings";

const TITLES = {
  ...PLAYER_TITLES,
  typed: t("Typed tree"),
  evaluation: t("Evaluation"),
  morphology: t("Morphology"),
  compare: t("Compare"),
};

const isLarge = signal(false);

/** A move on the board is made in the position that it shows. */
export function boardToPlayOn(
  shown: Position,
  marks: readonly Mark[] = defaultMarks(shown),
): BoardProps {
  const onPick = (point: Point) => {
    const after = tryMove(shown, point);
    if (after) tryPosition(after);
  };
  const placing = shown.result === "playing" ? shown.turn : null;
  return {
    position: shown,
    root: lessonPosition(),
    marks,
    placing,
    onPick: placing ? onPick : undefined,
  };
}

function PositionCard({ advice, tools }: { advice?: string; tools?: ComponentChildren }) {
  const here = lessonPosition();
  return (
    <Card>
      <GameHeading position={here} />
      <p class="muted small">
        {advice ??
          t(
            "{turn}, after {moves}. Play on the board to search another position. Your game stays as it is.",
            { turn: turnText(here), moves: movesCount(here.moves.length) },
          )}
      </p>
      <div class="buttons">
        {tools ?? (
          <>
            <Button
              icon="undo"
              label={t("Back a move")}
              isOff={!here.moves.length}
              onClick={() => tryPosition(undo(core, here))}
            />
            {!isTicTacToe(here) && (
              <Button
                label={t("Try tic-tac-toe")}
                onClick={() => tryPosition(setUp(core, { size: 3, k: 3 }))}
              />
            )}
          </>
        )}
        {here !== position.value && (
          <Button label={t("Back to the game")} onClick={() => tryPosition(position.value)} />
        )}
      </div>
    </Card>
  );
}

export interface FrameProps {
  board: BoardProps;
  stage?: ComponentChildren;
  /** Stands in the card of the lessons. */
  children?: ComponentChildren;
  cards?: ComponentChildren;
  /** In place of the usual words and buttons about the position. Null leaves out that card. */
  about?: Parameters<typeof PositionCard>[0] | null;
}

export function Frame({ board, stage, children, cards, about = {} }: FrameProps) {
  useEffect(() => {
    document.documentElement.classList.toggle("projected", isLarge.value);
    return () => document.documentElement.classList.remove("projected");
  }, [isLarge.value]);
  return (
    <Layout board={board} stage={stage} isWide>
      <div class="buttons for-projector">
        <Button
          kind="quiet"
          label={isLarge.value ? t("Usual type") : t("Large type, for a projector")}
          onClick={() => (isLarge.value = !isLarge.value)}
        />
      </div>
      <Card>
        <div class="lessons">
          <Tabs
            label={t("Lesson")}
            options={optionsFrom(CHOICES.lesson, (name) => TITLES[name])}
            {...chooser("lesson")}
          />
        </div>
        {children}
      </Card>
      {cards}
      {about && <PositionCard {...about} />}
    </Layout>
  );
}
