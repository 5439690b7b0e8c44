// What a problem, a puzzle and a proof share: moves that are tried apart from the game.
import { batch } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";

import type { Colour } from "../../lib/enums";
import { play, type Point, type Position } from "../../lib/position";
import { defaultMarks, numberMarks, type Mark } from "../board/marks";
import { t } from "../i18n";
import { core } from "../state/engine";
import { playMove, position, tryMove } from "../state/game";
import { Button, StoneChip } from "../ui/controls";
import { useStateFor } from "../ui/hooks";
import { Card, Layout } from "../ui/layout";

const NO_MOVES: Point[] = [];

export function useTriedMoves(start: Position) {
  const [moves, setMoves] = useStateFor(NO_MOVES, start);
  const here = useMemo(() => (moves.length ? play(core, start, moves) : start), [start, moves]);
  const add = (move: Point) => {
    if (tryMove(here, move)) setMoves([...moves, move]);
  };
  return { start, moves, here, add, setMoves };
}
export type TriedMoves = ReturnType<typeof useTriedMoves>;

interface ExerciseProps {
  title: string;
  headline: string;
  /** Whom the headline is about, if not the side that starts. */
  colour?: Colour;
  tried: TriedMoves;
  /** How many of the moves are not the user's to take back. */
  given?: number;
  marks?: Mark[];
  /** Null while it is not the user's turn. */
  onPick: ((point: Point) => void) | null;
  status: ComponentChildren;
  children?: ComponentChildren;
  onClose: () => void;
}

export function Exercise({
  title,
  headline,
  colour,
  tried,
  given = 0,
  marks = [],
  onPick,
  status,
  children,
  onClose,
}: ExerciseProps) {
  const { start, moves, here, setMoves } = tried;
  const numbers = numberMarks(here, moves);
  const isFree = ({ point, kind }: Mark) =>
    kind === "row" || !numbers.some((each) => each.point === point);
  const own = moves.length - given;
  const keepLine = () =>
    batch(() => {
      moves.every(playMove);
      onClose();
    });
  return (
    <Layout
      board={{
        position: here,
        marks: [...[...defaultMarks(here), ...marks].filter(isFree), ...numbers],
        placing: onPick && here.turn,
        onPick: onPick ?? undefined,
      }}
    >
      <Card title={title} tools={<Button label={t("Back to the game")} onClick={onClose} />}>
        <div class="status" role="status">
          <p class="headline">
            <StoneChip colour={colour ?? start.turn} />
            {headline}
          </p>
          {status}
        </div>
        <div class="buttons">
          <Button
            icon="undo"
            label={t("Take back")}
            isOff={own <= 0}
            onClick={() => setMoves(moves.slice(0, given + 2 * Math.floor((own - 1) / 2)))}
          />
          <Button
            label={t("Start again")}
            isOff={own <= 0}
            onClick={() => setMoves(moves.slice(0, given))}
          />
          {start === position.value && (
            <Button label={t("Keep this line")} isOff={!moves.length} onClick={keepLine} />
          )}
        </div>
        {children}
      </Card>
    </Layout>
  );
}
