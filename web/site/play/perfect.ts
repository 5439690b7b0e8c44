// The proof that Black wins freestyle Gomoku, which is fetched when the perfect player first moves.
import { signal } from "@preact/signals";
import proofUrl from "gomoku.qsp?url";

import { fetchBytes } from "../../lib/browser-platform";
import { messageOf } from "../../lib/error";
import type { Position } from "../../lib/position";
import { Strategy } from "../../lib/proof";
import { t } from "../i18n";
import { freshCore } from "../state/engine";
import { changeSession } from "../state/game";
import { notify } from "../state/notices";
import { keepOffline } from "../state/offline";

export const gomokuProof = signal<Strategy | null>(null);
let loading: Promise<void> | undefined;

export const isProvenGame = ({
  rules,
  width,
  height,
  k,
}: Pick<Position, "rules" | "width" | "height" | "k">) =>
  rules === "freestyle" && width === 15 && height === 15 && k === 5;

/** After a failure the player waits, and Continue tries again. */
export function loadGomokuProof(): Promise<void> {
  return (loading ??= fetchBytes(proofUrl)
    .then((bytes) => {
      gomokuProof.value = new Strategy(freshCore(), bytes);
      keepOffline(proofUrl);
    })
    .catch((error: unknown) => {
      loading = undefined;
      changeSession({ isPaused: true });
      const text = t("The proof did not load ({cause}).", { cause: messageOf(error) });
      notify({ subject: "weights", isError: true, text });
    }));
}
