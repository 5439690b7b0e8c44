import { render } from "preact";

import { App } from "./app";
import { loadWeights, thinker } from "./state/engine";
import { watchLinks } from "./state/link";
import { keepWorkSaved, restoreWork } from "./state/store";
import "./styles/theme.css";
import "./styles/page.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/panels.css";
import "./styles/trees.css";

restoreWork();
keepWorkSaved();
watchLinks();
thinker.wake();
void loadWeights();

const page = document.getElementById("page") ?? document.body;
page.replaceChildren();
render(<App />, page);
