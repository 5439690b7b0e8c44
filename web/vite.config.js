// Builds the site. CMakeLists.txt runs it, and says where the compiled core is.
import { fileURLToPath } from "node:url";

const built = process.env.QS_WEB_BUILD ?? fileURLToPath(new URL("../build/web", import.meta.url));

export default {
  root: fileURLToPath(new URL("site", import.meta.url)),
  base: "./", // so that it runs from any folder of any server
  resolve: { alias: [{ find: /^quinstone\.wasm/, replacement: `${built}/quinstone.wasm` }] },
  build: {
    outDir: `${built}/site`,
    emptyOutDir: true,
    target: "es2022",
    modulePreload: false,
    assetsInlineLimit: 0,
  },
  worker: { format: "es" },
};
