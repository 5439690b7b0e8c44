import { render } from "preact";

import { App } from "./app";
import { startAutosave } from "./state/documents";
import { worker } from "./state/engine";
import { loadGomokuNetworkWhenNeeded } from "./state/gomoku-network";
import { watchEdits } from "./state/history";
import { watchLinks } from "./state/link";
import { loadChosenNetworkWhenNeeded } from "./state/network";
import { startOffline } from "./state/offline";
import { watchResult } from "./state/result";
import { watchStore } from "./state/storage-errors";
import { watchTab, restoreTab, watchDeletion } from "./state/tab";
import { startThreads } from "./state/threads";
import { migrate } from "./state/migration";
import { ignoreSecondClicks } from "./ui/double-clicks";
import "./styles/theme.css";
import "./styles/page.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/panels.css";
import "./styles/trees.css";
import "./styles/learn.css";

worker.start();
watchStore();
await migrate();
await restoreTab();
startAutosave();
watchTab();
watchDeletion();
watchResult();
watchEdits();
watchLinks();
loadGomokuNetworkWhenNeeded();
loadChosenNetworkWhenNeeded();
ignoreSecondClicks();

const page = document.getElementById("page") ?? document.body;
page.replaceChildren();
render(<App />, page);

// These fetch more, so they wait until the board can be played on.
startThreads();
startOffline();
