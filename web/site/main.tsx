import { effect } from "@preact/signals";
import { render } from "preact";

import { isGo } from "../lib/codes";
import { App } from "./app";
import { keepSaved } from "./state/documents";
import { loadGomokuWeights, loadGoWeights, thinker } from "./state/engine";
import { position, record, watch } from "./state/game";
import { watchLinks } from "./state/link";
import { keepResult } from "./state/result";
import { watchStore } from "./state/safety";
import { keepTab, restoreTab, watchDeletion } from "./state/tab";
import { migrate } from "./state/version1";
import { ignoreSecondClicks } from "./ui/double-clicks";
import "./styles/theme.css";
import "./styles/page.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/panels.css";
import "./styles/trees.css";

thinker.wake();
loadGomokuWeights();
watchStore();
await migrate();
await restoreTab();
keepSaved();
keepTab();
watchDeletion();
keepResult();
watchLinks();
ignoreSecondClicks();
effect(() => {
  watch(record); // and not each move, as a failed request would be made again
  if (isGo(position.peek().rules)) loadGoWeights();
});

const page = document.getElementById("page") ?? document.body;
page.replaceChildren();
render(<App />, page);
