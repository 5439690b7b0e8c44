import { useSignal } from "@preact/signals";
import { useEffect, useErrorBoundary } from "preact/hooks";

import { AnalyseView } from "./analyse/view";
import { InformationDialog } from "./dialogs/information";
import { NewGameDialog } from "./dialogs/new-game";
import { OpenDialog } from "./dialogs/open";
import { SettingsDialog } from "./dialogs/settings";
import { ShareDialog } from "./dialogs/share";
import { t } from "./i18n";
import { LearnView } from "./learn/view";
import { PlayView } from "./play/view";
import { ScoreView } from "./score/view";
import { dialog, record, showView, view, VIEWS } from "./state/game";
import { chooseNetwork, isNetworkName } from "./state/network";
import { openFiles, openText } from "./state/open-file";
import { isDark, toggleTheme } from "./state/theme";
import { Button, Tabs } from "./ui/controls";
import { isTyping, useListener } from "./ui/hooks";
import { Notices } from "./ui/notices";
import { causeOf } from "./labels";

const PAGES = { play: PlayView, analyse: AnalyseView, score: ScoreView, learn: LearnView };
const DIALOGS = {
  new: NewGameDialog,
  open: OpenDialog,
  share: ShareDialog,
  information: InformationDialog,
  settings: SettingsDialog,
};
const TITLES = {
  play: t("Play|view"),
  analyse: t("Analyse"),
  score: t("Score|view"),
  learn: t("Learn"),
};

function Header() {
  const show = (name: keyof typeof DIALOGS) => () => (dialog.value = name);
  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" width="26" height="26" />
        Quinstone
      </h1>
      <nav aria-label={t("Views")}>
        <Tabs
          options={VIEWS.map((name) => [name, TITLES[name]])}
          value={view.value}
          onChange={showView}
        />
      </nav>
      <div class="tools">
        <Button icon="plus" label={t("New game")} kind="quiet" onClick={show("new")} />
        <Button icon="folder" label={t("Open")} kind="quiet" onClick={show("open")} />
        <Button icon="share" label={t("Share")} kind="quiet" onClick={show("share")} />
        <Button
          icon={isDark.value ? "sun" : "moon"}
          label={isDark.value ? t("Light theme") : t("Dark theme")}
          kind="icon"
          onClick={toggleTheme}
        />
        <Button
          icon="globe"
          label={t("Language and settings")}
          kind="icon"
          onClick={show("settings")}
        />
      </div>
    </header>
  );
}

/** A record, or a network for Go, may be dropped or pasted anywhere on the page. */
function DropTarget() {
  const isOver = useSignal(false);
  const open = (data: DataTransfer | null) => {
    const file = data?.files[0];
    const text = data?.getData("text/plain");
    if (file && isNetworkName(file.name)) void chooseNetwork(file.name, file);
    else if (file) void openFiles([...data.files]);
    else if (text?.trim()) openText(text);
  };
  useListener("dragover", (event) => {
    event.preventDefault();
    isOver.value = true;
  });
  useListener("dragleave", () => (isOver.value = false));
  useListener("drop", (event) => {
    event.preventDefault();
    isOver.value = false;
    open(event.dataTransfer);
  });
  useListener("paste", (event) => {
    if (!isTyping(event)) open(event.clipboardData);
  });
  return isOver.value ? <div class="drop-target">{t("Drop a game record to open it")}</div> : null;
}

/** If a view fails, the header still lets the user save the game or leave it. */
function Page() {
  const [failure, retry] = useErrorBoundary((error) => reportError(error)) as [unknown, () => void];
  const View = PAGES[view.value];
  useEffect(retry, [View, record.value]);
  if (!failure) return <View />;
  return (
    <main>
      <p role="alert">
        {t("This view has failed: {cause}. Share can still download the game.", {
          cause: causeOf(failure),
        })}
      </p>
    </main>
  );
}

export function App() {
  const Dialog = dialog.value && DIALOGS[dialog.value];
  useEffect(() => {
    document.title = `Quinstone: ${TITLES[view.value]}`;
  }, [view.value]);
  return (
    <>
      <Header />
      <Page />
      <Notices />
      {Dialog && <Dialog />}
      <DropTarget />
    </>
  );
}
