// The same as signatures.c, from the npm package's files. Usage: node signatures.mjs DIST
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const path = (name) => resolve(process.argv[2], name);
const { Core } = await import(pathToFileURL(path("core.js")));
const { bench } = await import(pathToFileURL(path("search.js")));
const { setWeights } = await import(pathToFileURL(path("weights.js")));

const core = new Core(new WebAssembly.Module(readFileSync(path("quinstone.wasm"))));
core.call("engine_start");
const tables = bench(core, { nodes: 30_000 }).signature;
for (const network of ["gomoku", "go"])
  setWeights(core, { network, bytes: readFileSync(path(`${network}.qsn`)) });
console.log(tables, bench(core, { nodes: 30_000 }).signature);
