// A lesson's fields in a link. docs/browser.md lists them.
import type { Position } from "../../lib/position";
import { t } from "../i18n";
import {
  CHOICES,
  currentStep,
  DEFAULTS,
  goToStep,
  settings,
  tryPosition,
  type Settings,
} from "./settings";

const KEYS = Object.keys(DEFAULTS) as (keyof Settings)[];
export const LESSON_KEYS = [...KEYS, "step"];

export function lessonFields(): string {
  const said = KEYS.filter((key) => key === "lesson" || settings.value[key] !== DEFAULTS[key]);
  const fields = new URLSearchParams(said.map((key) => [key, String(settings.value[key])]));
  if (currentStep()) fields.set("step", `${currentStep()}`);
  return fields.toString();
}

function valueOf(key: keyof Settings, text: string | null) {
  if (text === null) return DEFAULTS[key];
  if (key === "leaves") return text;
  const choices: readonly Settings[typeof key][] = CHOICES[key];
  const value = choices.find((each) => String(each) === text);
  if (value !== undefined) return value;
  throw new Error(
    t("{field} must be one of {choices}", {
      field: key,
      choices: choices.filter((each) => each !== null).join(", "),
    }),
  );
}

/** Throws if a field is wrong. Otherwise it gives a function that shows the lesson. */
export function readLesson(fields: URLSearchParams, start: Position): () => void {
  const wanted = Object.fromEntries(
    KEYS.map((key) => [key, valueOf(key, fields.get(key))]),
  ) as Settings;
  const step = fields.get("step") ?? "0";
  if (!/^\d+$/.test(step)) throw new Error(t("{field} must be a whole number", { field: "step" }));
  return () => {
    settings.value = wanted;
    tryPosition(start);
    goToStep(Number(step));
  };
}
