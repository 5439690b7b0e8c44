// Builds the site. CMakeLists.txt runs it, and says where the compiled core is.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { shuffle } from "./site/state/shuffle";

const built = process.env.QS_WEB_BUILD ?? fileURLToPath(new URL("../build/web", import.meta.url));
const weights = fileURLToPath(new URL("../train/weights", import.meta.url));
const proof = fileURLToPath(new URL("../proofs/gomoku.qsp", import.meta.url));

// The site holds the code of these packages, so it must carry their notices.
const BUNDLED = ["preact", "@preact/signals", "@preact/signals-core", "idb", "chardet", "valibot"];
function noticeOf(name, path) {
  const folder = new URL(`${path}/`, import.meta.url);
  const licence = readdirSync(folder).find((file) => file.startsWith("LICENSE"));
  return `${name}\n\n${readFileSync(new URL(licence, folder))}`;
}
const notices = {
  name: "licences",
  generateBundle() {
    const texts = BUNDLED.map((name) => noticeOf(name, `../node_modules/${name}`));
    const source = [noticeOf("Quinstone", ".."), ...texts].join("\n\n");
    this.emitFile({ type: "asset", fileName: "licences.txt", source });
  },
};

const shuffled = {
  name: "shuffled weights",
  buildStart: () =>
    writeFileSync(`${built}/gomoku.bin`, shuffle(readFileSync(`${weights}/gomoku.qsn`))),
};

export default {
  plugins: [notices, shuffled],
  root: fileURLToPath(new URL("site", import.meta.url)),
  base: "./", // so that it runs from any folder of any server
  resolve: {
    alias: [
      { find: /^(quinstone|converter)\.wasm/, replacement: `${built}/$1.wasm` },
      { find: /^gomoku\.bin/, replacement: `${built}/gomoku.bin` },
      { find: /^go\.qsn/, replacement: `${weights}/go.qsn` },
      { find: /^gomoku\.qsp/, replacement: proof },
    ],
  },
  build: {
    outDir: `${built}/site`,
    emptyOutDir: true,
    target: "es2022",
    modulePreload: false,
    assetsInlineLimit: 0,
  },
  worker: { format: "es" },
};
