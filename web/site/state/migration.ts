// Moves what the first release kept in localStorage into documents. docs/browser-internals.md describes it.
import * as v from "valibot";

import { messageOf } from "../../lib/error";
import type { Action } from "../../lib/opening";
import type { Point } from "../../lib/position";
import { GameRecord, ROOT } from "../../lib/record";
import { download } from "../download";
import { byPart, checksum, importOf, type Write } from "../storage/document";
import { Index, parseChecked } from "../storage/schemas";
import * as store from "../storage/store";
import { t } from "../i18n";
import { resignationBy } from "../labels";
import { summaryFieldsOf } from "./documents";
import { core } from "./engine";
import { VIEWS } from "./game";
import { dismiss, notify } from "./notices";
import { Session } from "./session";
import { readTab, writeTab } from "./tab";
import { cursorAt, newState, partsOf, type State } from "./content";

const KEY = "quinstone";

const SavedGame = v.object({
  sgf: v.string(),
  path: v.array(Index),
  sitting: v.object({
    ...Session.entries,
    swap2: v.nullable(
      v.object({ choice: v.nullable(v.object({ stones: Index, swaps: v.boolean() })) }),
    ),
  }),
  hasResigned: v.boolean(),
  dead: v.nullable(v.array(Index)),
});

/** The id follows from the game, so two tabs that start together add it once. */
const idOf = (text: string) => `v1-${checksum(text)}`;

/** That page took no opening for a handicap unless the record said so. */
function withHandicapStated(sgf: string): string {
  const { handicap } = GameRecord.read(core, sgf).replay(ROOT).position;
  return handicap && !sgf.includes("HA[") ? sgf.replace("SZ[", "HA[0]SZ[") : sgf;
}

function sessionOf(
  { swap2, ...session }: v.InferOutput<typeof SavedGame>["sitting"],
  moves: Point[],
): Session {
  if (!swap2) return session;
  const { choice } = swap2;
  const actions = moves
    .slice(0, choice?.stones ?? 5)
    .map((value): Action => ({ kind: "place", value }));
  if (choice) actions.push({ kind: choice.swaps ? "swap" : "keep", value: 0 });
  return { ...session, opening: { rule: "swap2", actions } };
}

function documentOf(given: unknown, changedAt: number): Write {
  const text = JSON.stringify(given ?? null);
  const saved = parseChecked(text, SavedGame);
  const { path, sitting, hasResigned, dead } = saved;
  const sgf = withHandicapStated(saved.sgf);
  const record = GameRecord.read(core, sgf);
  const [here, end] = [record.follow(path), record.lineEnd(ROOT)];
  const { stones, moves } = record.replay(here).position;
  if (dead)
    record.setDead(
      here,
      dead.filter((point) => stones[point]),
    );

  // That page wrote a resignation as RE, and never wrote names.
  const result = record.text(ROOT, "RE");
  const endsSo = result === resignationBy(record.replay(end).position.turn);
  const resigned = hasResigned ? here : endsSo ? end : null;
  const hasNames = record.text(ROOT, "PB") || record.text(ROOT, "PW");
  const state: State = {
    ...newState(sessionOf(sitting, moves), cursorAt(record, here)),
    resigned: resigned === null ? [] : [cursorAt(record, resigned)],
    filled: endsSo && !hasNames ? { RE: result } : {},
  };
  const facts = { id: idOf(text), ...summaryFieldsOf(record, state), changedAt };
  return importOf(facts, partsOf(dead ? record.toSgf() : sgf, state));
}

/** Every game that can be read, the current one first, and what is wrong with the rest. */
function read(text: string) {
  const writes: Write[] = [];
  const problems: string[] = [];
  let entry: Partial<Record<"version" | "view" | "game" | "earlier", unknown>> = {};
  try {
    entry = parseChecked(text, v.object({ version: Index }));
    if (entry.version !== 1) throw new Error(t("a newer Quinstone wrote it"));
    const earlier: unknown[] = Array.isArray(entry.earlier) ? entry.earlier : [null];
    for (const game of [entry.game, ...earlier]) {
      try {
        writes.push(documentOf(game, Date.now() - 1000 * writes.length));
      } catch (error) {
        problems.push(messageOf(error));
      }
    }
  } catch (error) {
    problems.push(messageOf(error));
  }
  return {
    writes,
    problem: problems[0],
    view: VIEWS.find((view) => view === entry.view) ?? "play",
  };
}

function remove(text: string): void {
  if (localStorage.getItem(KEY) === text) localStorage.removeItem(KEY);
}

function offerDamaged(text: string, problem: string, isPart: boolean): void {
  const setAside = async () => {
    const now = Date.now();
    const title = t("Saved work that cannot be read");
    const parts = { ...byPart(() => ""), record: text };
    const write = importOf({ id: idOf(text), title, changedAt: now, deletedAt: now }, parts);
    if (!(await store.add([write]))) return;
    remove(text);
    dismiss("version 1");
  };
  notify({
    subject: "version 1",
    isError: true,
    text: t(
      "{isPart, select, true {Some of your} other {Your}} earlier saved work cannot be read: {cause}. It is left as it is.",
      { isPart, cause: problem },
    ),
    actions: [
      { label: t("Download it"), run: () => download("quinstone-saved.txt", new Blob([text])) },
      { label: t("Delete it"), run: () => void setAside() },
    ],
  });
}

/** The entry is removed only once all of it is stored. */
export async function migrate(): Promise<void> {
  let text;
  try {
    text = localStorage.getItem(KEY);
  } catch {
    return;
  }
  if (text === null) return;
  const { writes, problem, view } = read(text);
  const [current] = writes;
  if (current && !readTab()) {
    const { played } = JSON.parse(current.parts.state) as State;
    const { id, writer } = current.summary;
    writeTab({ view, analysed: null, browsed: played, open: { id, writer } });
  }
  const isStored = await store.add(writes);
  if (problem) offerDamaged(text, problem, writes.length > 0);
  else if (isStored) remove(text);
}
