// A position as a link. Later versions must go on reading this one: docs/browser.md describes it.
import { batch, computed } from "@preact/signals";

import { codeOf, isGo, type Colour, type Rules } from "../../lib/enums";
import { nameOf, PASS, rewind, setUp, stonesOf } from "../../lib/position";
import type { Point, Position, Setup } from "../../lib/position";
import { t } from "../i18n";
import { causeOf } from "../labels";
import { LESSON_KEYS, lessonFields, readLesson } from "../learn/link";
import { lessonPosition } from "../learn/settings";
import { core } from "./engine";
import { showView, view, VIEWS, type View } from "./game";
import { notify } from "./notices";
import { replacing, startFrom } from "./documents";
import { TWO_PEOPLE } from "./session";

const VERSION = "1";
const NONE = "none";
const KEYS = "v view rules size k komi handicap black white to-move moves captures dead".split(" ");

function fieldsOf(start: Position, moves: Point[], dead: Point[] | null): URLSearchParams {
  const { rules, width, height, k, komi, handicap, turn, captures } = start;
  const list = (points: Point[]) => points.map((point) => nameOf(start, point)).join(" ");
  const [black, white] = [list(stonesOf(start, "black")), list(stonesOf(start, "white"))];
  const fields = {
    rules,
    size: width === height ? `${width}` : `${width}x${height}`,
    k: k && k !== 5 ? `${k}` : "",
    komi: isGo(rules) ? `${komi}` : "",
    handicap: handicap && black ? `${handicap}` : "",
    black,
    white,
    "to-move": black || white || turn === "white" ? turn : "",
    captures: captures.black || captures.white ? `${captures.black} ${captures.white}` : "",
    moves: list(moves),
    dead: dead ? list(dead) || NONE : "",
  };
  return new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
}

function numberFrom(key: string, text: string): number {
  if (/^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new Error(`${key} '${text.slice(0, 20)}': expected a number`);
}

function sizeFrom(text: string): [number, number] {
  const [width = "", height = width] = text.split(/x(.*)/);
  return [numberFrom("size", width), numberFrom("size", height)];
}

function capturesFrom(text: string): Setup["captures"] {
  const [black = "", white = ""] = text.split(/[ ,](.*)/);
  return { black: numberFrom("captures", black), white: numberFrom("captures", white) };
}

function setupOf(fields: URLSearchParams): Setup {
  const text = (key: string) => fields.get(key) ?? undefined;
  const number = (key: string) => (fields.has(key) ? numberFrom(key, text(key) ?? "") : undefined);
  return {
    rules: text("rules") as Rules | undefined,
    size: fields.has("size") ? sizeFrom(text("size") ?? "") : undefined,
    k: number("k"),
    komi: number("komi"),
    handicap: number("handicap"),
    black: text("black"),
    white: text("white"),
    toMove: text("to-move") as Colour | undefined,
    captures: fields.has("captures") ? capturesFrom(text("captures") ?? "") : undefined,
    moves: text("moves"),
    dead: text("dead") === NONE ? "" : text("dead"),
  };
}

function leadsTo(fields: URLSearchParams, target: Position): boolean {
  const facts = ({ stones, turn, captures, result }: Position) =>
    JSON.stringify([stones, turn, captures, result]);
  try {
    return facts(setUp(core, setupOf(fields))) === facts(target);
  } catch {
    return false;
  }
}

/**
 * A record may have moves out of turn or against the rules. Its link then has the stones and the
 * prisoners alone, and the two passes if they ended the game.
 */
export function linkTo(target: Position, shown: View): { url: string; isExact: boolean } {
  const played = fieldsOf(rewind(core, target), target.moves, target.dead);
  const isExact = leadsTo(played, target);
  const passes = target.result === "passed" ? [PASS, PASS] : [];
  const fields = isExact ? played : fieldsOf(target, passes, target.dead);
  const url = new URL(`#v=${VERSION}&view=${shown}&${fields.toString()}`, location.href);
  return { url: url.href, isExact };
}

export function isLink(text: string): boolean {
  return /^https?:\/\/\S*#v=\S*$/.test(text.trim());
}

export function openLink(url: string): void {
  try {
    const fields = new URLSearchParams(new URL(url).hash.slice(1));
    if (!fields.has("v")) throw new Error(t("it has no version, such as v=1"));
    if (fields.get("v") !== VERSION) throw new Error(t("it is for another version of Quinstone"));
    for (const key of fields.keys()) codeOf([...KEYS, ...LESSON_KEYS], key.slice(0, 20), "field");
    const shown = fields.get("view") ?? "analyse";
    codeOf(VIEWS, shown, "view");
    const start = setUp(core, setupOf(fields));
    if (LESSON_KEYS.some((key) => fields.has(key))) {
      const show = readLesson(fields, start);
      batch(() => {
        showView("learn");
        show();
      });
      return;
    }
    replacing(t("The link"), () =>
      batch(() => {
        startFrom(start, TWO_PEOPLE);
        showView(shown as View);
      }),
    );
  } catch (error) {
    const text = t("{name} cannot be opened: {cause}. Your game is as it was.", {
      name: t("The link"),
      cause: causeOf(error),
    });
    notify({ subject: "file", isError: true, text });
  }
}

/** A lesson is no part of the game, so it outlasts a reload as a link in the tab's history. */
function resumeLesson(): void {
  const { lesson } = Object(history.state) as { lesson?: string };
  if (lesson && view.value === "learn") openLink(lesson);
  const link = computed(() =>
    view.value === "learn"
      ? `${linkTo(lessonPosition(), "learn").url}&${lessonFields()}`
      : undefined,
  );
  addEventListener("beforeunload", () => history.replaceState({ lesson: link.value }, ""));
}

/** A link is taken off the address, so that a reload keeps what was played since. */
export function watchLinks(): void {
  const take = () => {
    if (!location.hash) return;
    openLink(location.href);
    history.replaceState(null, "", location.pathname + location.search);
  };
  resumeLesson();
  take();
  addEventListener("hashchange", take);
}
