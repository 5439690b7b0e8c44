// The network for five in a row, which is fetched when such a board is first shown. Nothing waits
// for it: until it comes, the engine plays by its tables.
import { effect } from "@preact/signals";
import gomokuUrl from "gomoku.bin?url";

import { fetchBytes } from "../../lib/browser-platform";
import { isGo } from "../../lib/enums";
import { messageOf } from "../../lib/error";
import { t } from "../i18n";
import { worker } from "./engine";
import { position } from "./game";
import { notify } from "./notices";
import { unshuffle } from "./shuffle";

async function load(): Promise<void> {
  try {
    const bytes = unshuffle(await fetchBytes(gomokuUrl));
    await worker.run("nothing", null, { weights: { network: "gomoku", bytes } });
  } catch (error) {
    const text = t(
      "The engine plays five in a row less well, as its network did not load ({cause}).",
      { cause: messageOf(error) },
    );
    notify({ subject: "weights", text });
  }
}

let loading: Promise<void> | undefined;
export const loadGomokuNetwork = () => (loading ??= load());

export function loadGomokuNetworkWhenNeeded(): void {
  effect(() => {
    const { rules, k } = position.value;
    if (!isGo(rules) && k === 5) void loadGomokuNetwork();
  });
}
