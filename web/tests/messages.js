// The page's messages, as its source has them. Run alone, it lists what each catalogue lacks.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import ts from "typescript";

import { SOURCE } from "./servers.js";

const SITE = join(SOURCE, "web/site");
export const LANGUAGES = ["zh", "ja", "ko"];

export const catalogueOf = (language) =>
  JSON.parse(readFileSync(join(SITE, `locales/${language}.json`), "utf8"));

export function sourceMessages() {
  const messages = new Set();
  const visit = (node) => {
    if (ts.isCallExpression(node) && node.expression.escapedText === "t")
      messages.add(node.arguments[0].text);
    ts.forEachChild(node, visit);
  };
  for (const name of readdirSync(SITE, { recursive: true })
    .filter((each) => /\.tsx?$/.test(each))
    .sort())
    visit(
      ts.createSourceFile(name, readFileSync(join(SITE, name), "utf8"), ts.ScriptTarget.Latest),
    );
  return [...messages];
}

/** Where the fixed phrases come from that the page translates as they arrive. */
export const PHRASE_SOURCES = [
  "core/base/status.c",
  "core/opening/names.c",
  "support/traces/typed_tree.c",
  "web/site/storage/schemas.ts",
]
  .map((path) => readFileSync(join(SOURCE, path), "utf8").replace(/"\s+"/g, ""))
  .join();

if (process.argv[1] === fileURLToPath(import.meta.url))
  for (const language of LANGUAGES) {
    const catalogue = catalogueOf(language);
    for (const message of sourceMessages())
      if (!catalogue[message]) console.log(`${language}: ${message}`);
  }
