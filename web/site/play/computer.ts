// Searches and moves whenever it is a computer player's turn.
import { batch } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";

import { at } from "../../lib/enums";
import type { Report, Request } from "../../lib/search";
import { changeSession, playMove, position, session } from "../state/game";
import { useJob, useStateFor } from "../ui/hooks";
import { gomokuProof, isProvenGame, loadGomokuProof } from "./perfect";
import { act, opening, task } from "./opening";
import { ending, resign, seat } from "./turns";

/** A weak level answers at once, too soon for the eye to follow. */
const MOVE_DELAY_MS = 250;

const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

function follow(report: Report): void {
  if (report.hopeless) resign();
  else playMove(at(at(report.lines, 0).moves, 0));
}

export function useComputer(): { isThinking: boolean; moveNow: () => void } {
  const { player, level } = seat.value;
  const { timeMs, isPaused } = session.value;
  const here = position.value;
  const isDue = !isPaused && !ending.value;
  // An opening has actions that leave the position as it is, so they count too.
  const governing = task.value && opening.value;

  const request = useMemo((): Request | null => {
    if (!isDue || player === "human") return null;
    const strength = player === "engine" ? level : undefined;
    const searcher = player === "perfect" || governing ? "engine" : player;
    return {
      position: here,
      player: searcher,
      level: strength,
      timeMs,
      thrifty: true,
      seed: randomSeed(),
    };
  }, [isDue, here, governing?.actions.length, player, level, timeMs]);

  // Wherever its proof has no move, the perfect player searches as the engine does.
  const asksProof =
    request !== null &&
    player === "perfect" &&
    here.turn === "black" &&
    !governing &&
    isProvenGame(here);
  const proven = asksProof ? gomokuProof.value?.movesAt(here)[0] : undefined;
  const isWaiting = asksProof && !gomokuProof.value;
  useEffect(() => {
    if (isWaiting) void loadGomokuProof();
  }, [isWaiting]);

  const [isReady, setReady] = useStateFor(false, request);
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), MOVE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [request]);

  const [mustMoveNow, setMustMoveNow] = useStateFor(false, request);
  useEffect(() => {
    if (isReady && proven !== undefined) playMove(proven);
  }, [isReady, proven, request]);
  const due = isReady && !isWaiting && proven === undefined ? request : null;
  const question = useMemo(() => due && governing && { ...due, opening: governing }, [due]);
  const advice = useJob("advise", question, (actions) => batch(() => actions.every(act)));
  const move = useJob("search", governing ? null : due, follow);
  const job = governing ? advice : move;
  useEffect(() => {
    if (mustMoveNow && due) job.stop();
  }, [mustMoveNow, due]);
  // A search that ended with no move has said why. Continue tries again.
  const isStuck = due !== null && !job.isRunning;
  useEffect(() => {
    if (isStuck) changeSession({ isPaused: true });
  }, [isStuck]);
  const isThinking = job.isRunning || (request !== null && !due);
  return { isThinking, moveNow: () => setMustMoveNow(true) };
}
