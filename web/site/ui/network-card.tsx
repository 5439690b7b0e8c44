// Which network plays, scores and reviews Go, and the way to choose another.
import { isGo } from "../../lib/enums";
import type { Position } from "../../lib/position";
import { ErrorMessage } from "../dialogs/dialog";
import { builtInState, chooseBuiltIn, chooseNetwork, goNetwork } from "../state/network";
import { opening, refusal, retryBuiltIn, visitMs, type Opening } from "../state/network";
import { sentences, t } from "../i18n";
import { durationText } from "../labels";
import { Button } from "./controls";

function aboutText(): string {
  const [state, ms] = [builtInState.value, visitMs.value];
  if (!goNetwork.value.name) {
    if (state === "failed") return t("It did not load, so the engine judges by playouts.");
    return state ? t("Loading…") : t("You can also use one of KataGo's: .bin.gz or .txt.gz.");
  }
  const speed =
    ms > 1000
      ? t("About {time} a visit on this board.", { time: durationText(ms) })
      : t("About {count, plural, one {# visit} other {# visits}} a second on this board.", {
          count: Math.round(1000 / (ms || 1)),
        });
  return sentences(
    ms && speed,
    goNetwork.value.isRemembered
      ? t("This browser remembers it.")
      : t("It is kept until you close or reload the page."),
  );
}

function stageText({ stage, name }: Opening): string {
  return t("{stage, select, fetching {Fetching} reading {Reading} other {Converting}} {name}…", {
    stage,
    name,
  });
}

/** Preact would write a missing value as 0, which is no longer a bar of unknown length. */
function Bar({ done }: { done: number | null }) {
  return done === null ? (
    <progress key="unknown" aria-label={t("Network")} />
  ) : (
    <progress key="known" aria-label={t("Network")} value={done} />
  );
}

/** One button does for all three, so that it keeps the focus from one to the next. */
function OtherAction() {
  const hasFailed = !goNetwork.value.name && builtInState.value === "failed";
  if (opening.value) return <Button label={t("Cancel")} onClick={opening.value.cancel} />;
  if (hasFailed) return <Button label={t("Load it again")} onClick={retryBuiltIn} />;
  return <Button label={t("Use built-in")} isOff={!goNetwork.value.name} onClick={chooseBuiltIn} />;
}

export function NetworkCard({ position }: { position: Position }) {
  const [{ name }, file, state] = [goNetwork.value, opening.value, builtInState.value];
  if (!isGo(position.rules) && !name && !file && !refusal.value) return null;
  return (
    <section class="card network" aria-label={t("Network for Go")}>
      <div aria-live="polite">
        <p>
          {t("Network for Go:")} <strong>{name ?? t("built-in")}</strong>
        </p>
        <p class="muted small">{file ? stageText(file) : aboutText()}</p>
      </div>
      {file ? (
        <Bar done={file.done} />
      ) : (
        !name && state && state !== "failed" && <Bar done={state.loaded} />
      )}
      <ErrorMessage text={refusal.value} />
      <div class="buttons">
        <label class="button">
          {t("Choose a network")}
          <input
            class="unseen"
            type="file"
            onChange={({ currentTarget: input }) => {
              const chosen = input.files?.[0];
              if (chosen) void chooseNetwork(chosen.name, chosen);
              input.value = "";
            }}
          />
        </label>
        <OtherAction />
      </div>
    </section>
  );
}
