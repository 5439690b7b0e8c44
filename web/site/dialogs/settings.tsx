import { chooseLanguage, language, LANGUAGES, t, type Language } from "../i18n";
import { install, isFetching, keepAllOffline, stock } from "../state/offline";
import { chooseThreads, maxThreads, threads } from "../state/threads";
import { Button, optionsFrom, range, Select } from "../ui/controls";
import { Dialog } from "./dialog";

function offlineText(): string {
  if (!isSecureContext)
    return t("The page works offline only if it comes by HTTPS, or from this computer.");
  if (!stock.value) return t("The page is not yet kept for use offline.");
  if (!stock.value.missingBytes) return t("Everything works offline.");
  const size = (stock.value.missingBytes / 1e6).toFixed(1);
  return t(
    "The page works offline. The network for Go and the proof of Gomoku are kept once you use them; {size} MB are still missing.",
    { size },
  );
}

export function SettingsDialog() {
  return (
    <Dialog title={t("Language and settings")}>
      <div class="fields">
        <Select
          label={t("Language")}
          options={Object.entries(LANGUAGES) as [Language, string][]}
          value={language}
          onChange={chooseLanguage}
        />
        <Select
          label={t("Threads")}
          options={optionsFrom(range(1, maxThreads))}
          value={threads.value}
          onChange={chooseThreads}
        />
      </div>
      {language !== "en" && (
        <p class="muted small">
          {t("This translation was made by a language model, and may have mistakes.")}
        </p>
      )}
      {!crossOriginIsolated && (
        <p class="muted small">
          {t(
            "The browser allows this page only one thread. Once the page is kept for use offline, a reload may allow more.",
          )}
        </p>
      )}
      <p role="status">{isFetching.value ? t("Loading…") : offlineText()}</p>
      <div class="buttons">
        {!!stock.value?.missingBytes && (
          <Button
            label={t("Keep everything offline")}
            isOff={isFetching.value}
            onClick={keepAllOffline}
          />
        )}
        {install.value && (
          <Button label={t("Install as an app")} kind="main" onClick={install.value} />
        )}
      </div>
    </Dialog>
  );
}
