import { render } from "preact";

import { App } from "./app";
import { startAutosave } from "./state/documents";
import { worker } from "./state/engine";
import { loadGomokuNetworkWhenNeeded } from "./state/gomoku-network";
import { watchLinks } from "./state/link";
import { watchResult } from "./state/result";
import { watchStore } from "./state/storage-errors";
import { watchTab, restoreTab, watchDeletion } from "./state/tab";
import { migrate } from "./state/migration";
import { ignoreSecondClicks } from "./ui/double-clicks";
import "./styles/theme.css";
import "./styles/page.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/panels.css";
import "./styles/trees.css";

worker.start();
watchStore();
await migrate();
await restoreTab();
startAutosave();
watchTab();
watchDeletion();
watchResult();
watchLinks();
loadGomokuNetworkWhenNeeded();
ignoreSecondClicks();

const page = document.getElementById("page") ?? document.body;
page.replaceChildren();
render(<App />, page);
