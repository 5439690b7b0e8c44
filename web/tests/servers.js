// The built program, and two ways of serving what it has built.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const SOURCE = fileURLToPath(new URL("../..", import.meta.url));
export const BUILD = resolve(process.env.QS_BUILD ?? join(SOURCE, "build"));
export const PROGRAM = join(BUILD, "quinstone");

/** What the native command says, as an object for each line. */
export function native(words, input) {
  const said = execFileSync(PROGRAM, [...words, "--json"], { input, stdio: "pipe" });
  return `${said}`.trim().split("\n").map(JSON.parse);
}

/** A small random one, which the build has written. */
export const katagoNetwork = () => readFileSync(join(BUILD, "tests", "katago.bin"));

export async function startOwnServer(...flags) {
  const server = spawn(PROGRAM, ["web", "--port", "0", "--no-open", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [said] = await once(server.stdout, "data");
  return { url: /http\S+/.exec(said)[0], stop: () => server.kill() };
}

const TYPES = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".html": "text/html",
  ".svg": "image/svg+xml",
  ".json": "application/json",
};

/** As a school's might: under a folder, with no special headers, and ignorant of WebAssembly. */
export async function startPlainServer(folder) {
  const server = createServer(async (request, response) => {
    const path = /^\/class\/([\w./-]*)(\?|$)/.exec(request.url)?.[1];
    const name = path || "index.html";
    const body = path === undefined ? null : await readFile(join(folder, name)).catch(() => null);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/class/`, stop };
}
