// Proves who wins a position, and then answers any defence that the user tries.
import { useEffect, useMemo } from "preact/hooks";

import { at, opponent, type Colour } from "../../lib/enums";
import { hasLegalMove, nameOf, PASS, type Position } from "../../lib/position";
import { Strategy, type MadeProof } from "../../lib/proof";
import type { Mark } from "../board/marks";
import { download } from "../download";
import { sentences, t } from "../i18n";
import { endingText, SIDES, winText } from "../labels";
import { gomokuProof, isProvenGame, loadGomokuProof } from "../play/perfect";
import { freshCore } from "../state/engine";
import { Button, Certainty } from "../ui/controls";
import { useJob, useStateFor } from "../ui/hooks";
import { Exercise, useTriedMoves } from "./exercise";

const ANSWER_DELAY_MS = 300;
const MAX_LISTED = 12;

export const isEmptyGomoku = (position: Position) =>
  isProvenGame(position) && position.turn === "black" && !position.stones.some(Boolean);

/** The empty board of Gomoku has its proof already. */
function useProof(start: Position) {
  const isShipped = isEmptyGomoku(start);
  const [isLoading, setLoading] = useStateFor(isShipped, start);
  useEffect(() => {
    if (isShipped) void loadGomokuProof().then(() => setLoading(false));
  }, [start]);
  const request = useMemo(() => (isShipped ? null : { position: start }), [start]);
  const { found, isRunning, stop } = useJob("prove", request);
  const made: MadeProof | null = found && "proof" in found ? found : null;
  const own = useMemo(() => made && new Strategy(freshCore(), made.proof), [made]);
  const winner: Colour = made && !made.wins ? opponent(start.turn) : start.turn;
  const done = found && "done" in found ? found.done : 0;
  return {
    strategy: isShipped ? gomokuProof.value : own,
    made,
    winner,
    done,
    isBusy: isRunning || isLoading,
    stop: isRunning ? stop : null,
  };
}

export function ProofWalk({
  position: start,
  onClose,
}: {
  position: Position;
  onClose: () => void;
}) {
  const { strategy, made, winner, done, isBusy, stop } = useProof(start);
  const tried = useTriedMoves(start);
  const { here, add } = tried;
  const isOpen = !!strategy && hasLegalMove(here);
  const listed = useMemo(() => (isOpen ? strategy.movesAt(here) : []), [strategy, here]);
  const isDefending = isOpen && here.turn !== winner;
  useEffect(() => {
    if (isDefending || !listed.length) return undefined;
    const timer = setTimeout(() => add(at(listed, 0)), ANSWER_DELAY_MS);
    return () => clearTimeout(timer);
  }, [listed]);

  const defences = isDefending ? listed.filter((move) => move !== PASS).slice(0, MAX_LISTED) : [];
  const marks = defences.map((point): Mark => ({
    kind: "hint",
    point,
    description: t("a defence that has an answer of its own"),
  }));
  const status = () => {
    if (!strategy && !isBusy && isEmptyGomoku(start))
      return t("The proof has to be fetched once, which needs a connection.");
    if (!strategy)
      return isBusy
        ? ""
        : t(
            "No proof was found. The position may be a draw, or too deep for the time and the memory.",
          );
    if (!isOpen) return endingText(here) ?? t("White wins: Black has only forbidden points");
    return isDefending
      ? t("Try any move for {side}, and the proof answers it.", { side: SIDES[here.turn] })
      : "";
  };
  const checked =
    made &&
    t(
      "It takes at most {plies} moves of both sides. A separate checker has been through all {positions, number} positions.",
      { plies: made.plies, positions: made.positions },
    );
  return (
    <Exercise
      title={t("Proof")}
      headline={strategy ? winText(winner) : isBusy ? t("Proving…") : t("Not proven")}
      colour={winner}
      tried={tried}
      given={Number(winner === start.turn)}
      marks={marks}
      onPick={isDefending ? add : null}
      status={
        <p>
          {strategy && <Certainty isProven />} {sentences(checked, status())}
        </p>
      }
      onClose={onClose}
    >
      {isBusy && <progress aria-label={t("Proof")} value={done} />}
      {stop && <Button icon="stop" label={t("Stop")} onClick={stop} />}
      {defences.length > 0 && (
        <>
          <h3>{t("Defences with an answer of their own, the longest first")}</h3>
          <div class="buttons chips">
            {defences.map((move) => (
              <Button label={nameOf(here, move)} onClick={() => add(move)} />
            ))}
          </div>
        </>
      )}
      {made && (
        <Button
          label={t("Download the proof")}
          onClick={() => download("proof.qsp", new Blob([made.proof.slice()]))}
        />
      )}
    </Exercise>
  );
}
