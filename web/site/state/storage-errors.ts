// Shows a notice for as long as games cannot be saved, and offers to export them all.
import { effect } from "@preact/signals";

import { messageOf } from "../../lib/error";
import { download } from "../download";
import { sentences, t } from "../i18n";
import { exportAll } from "../storage/backup";
import * as store from "../storage/store";
import { core } from "./engine";
import { dismiss, notify, notifyError } from "./notices";
import { resultIsWritten } from "./result";

const CAUSES: Record<string, string> = {
  QuotaExceededError: t(
    "This browser has no room to save your work. Erasing deleted games, under Open, frees some.",
  ),
  TimeoutError: t("This browser is blocked from saving your work, perhaps by another tab."),
  VersionError: t(
    "This browser keeps the games of a newer Quinstone, so this page cannot save until it is reloaded.",
  ),
};

export function downloadAll(): void {
  resultIsWritten()
    .then(() => exportAll(core))
    .then((games) => download("quinstone-games.sgf", games), notifyError);
}

export function watchStore(): void {
  void store.refresh();
  effect(() => {
    if (!store.failure.value) {
      dismiss("store");
      return;
    }
    const { error } = store.failure.value;
    const name = error instanceof Error ? error.name : "";
    const cause =
      CAUSES[name] ??
      t("This browser does not let the page save your work ({cause}).", {
        cause: messageOf(error) || name,
      });
    notify({
      subject: "store",
      isError: true,
      text: sentences(cause, t("To keep your games, export them before you leave.")),
      actions: [
        { label: t("Export all games"), run: downloadAll },
        { label: t("Save again"), run: () => void store.retry() },
      ],
    });
  });

  // Without this, a browser that is short of room may clear the store.
  let hasAsked = !isSecureContext;
  store.listen(() => {
    if (!hasAsked) navigator.storage.persist().catch(() => false);
    hasAsked = true;
  });
}
