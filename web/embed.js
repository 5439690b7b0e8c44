// Writes the files of a folder as the C table that support/site.h declares.
// Usage: node embed.js FOLDER OUTPUT.c
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";

const [folder, output] = process.argv.slice(2);

const paths = readdirSync(folder, { recursive: true })
  .map((path) => `/${path}`)
  .filter((path) => statSync(folder + path).isFile())
  .sort();
// The command has the proof of Gomoku already.
const arrays = paths.map((path, i) =>
  path.endsWith(".qsp")
    ? `extern const unsigned char file${i}[${statSync(folder + path).size}] __asm__("gomoku_proof_start");\n`
    : `static const unsigned char file${i}[] = {${readFileSync(folder + path).join()}};\n`,
);
const rows = paths.map((path, i) => `    {${JSON.stringify(path)}, file${i}, sizeof file${i}},\n`);
writeFileSync(
  output,
  `#include "support/site.h"

${arrays.join("")}
const site_file site_files[] = {
${rows.join("")}    {NULL},
};
const char site_needs[] = "";
`,
);
