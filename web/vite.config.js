// Builds the site. CMakeLists.txt runs it, and says where the compiled core is.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

import { shuffle } from "./site/state/shuffle";

const built = process.env.QS_WEB_BUILD ?? fileURLToPath(new URL("../build/web", import.meta.url));
const weights = fileURLToPath(new URL("../train/weights", import.meta.url));
const proof = fileURLToPath(new URL("../proofs/gomoku.qsp", import.meta.url));

// The site holds the code of these packages, so it must carry their notices.
const BUNDLED = [
  "preact",
  "@preact/signals",
  "@preact/signals-core",
  "idb",
  "chardet",
  "valibot",
  "gifenc",
  "intl-messageformat",
  "@formatjs/fast-memoize",
  "@formatjs/icu-messageformat-parser",
  "@formatjs/icu-skeleton-parser",
];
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

/** It lists all the other files, so it comes last. */
const serviceWorker = {
  name: "service worker",
  closeBundle() {
    const [sizes, hash] = [{}, createHash("sha256")];
    for (const path of readdirSync(`${built}/site`, { recursive: true }).sort()) {
      if (!statSync(`${built}/site/${path}`).isFile()) continue;
      const content = readFileSync(`${built}/site/${path}`);
      sizes[path] = content.length;
      hash.update(path).update(content);
    }
    buildSync({
      entryPoints: [fileURLToPath(new URL("site/service-worker.ts", import.meta.url))],
      outfile: `${built}/site/service-worker.js`,
      bundle: true,
      define: { SITE: JSON.stringify({ version: hash.digest("hex").slice(0, 16), sizes }) },
    });
  },
};

export default {
  plugins: [notices, shuffled, serviceWorker],
  root: fileURLToPath(new URL("site", import.meta.url)),
  base: "./", // so that it runs from any folder of any server
  resolve: {
    alias: [
      { find: /^(quinstone|threaded|converter)\.wasm/, replacement: `${built}/$1.wasm` },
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
