// What Learn shows. A link can hold all of it.
import { batch, signal } from "@preact/signals";

import type { Position } from "../../lib/position";
import { position } from "../state/game";
import { range } from "../ui/controls";

const YES_OR_NO = [false, true];

/** The values that each setting may have, by its name in a link. */
export const CHOICES = {
  lesson: ["minimax", "alphabeta", "typed", "mcts", "evaluation", "morphology", "compare"],
  stage: ["board", "tree"],
  depth: range(1, 9),
  /** 0 is every move. Null is that wherever the tree fits. */
  width: [2, 3, 5, 10, 0, null],
  unordered: YES_OR_NO,
  merged: YES_OR_NO,
  rounds: [30, 100, 300, 1000],
  c: [0.1, 0.5, 1, 1.41, 2, 5],
  /** 0 is by the brackets. */
  branching: [0, 2, 3, 4, 5],
  prunes: YES_OR_NO,
  root: ["max", "min"],
  evaluator: ["minimax", "greedy", "engine"],
  operation: ["dilation", "erosion", "opening", "closing", "liberties", "eyes", "zobrist", "bouzy"],
  colour: ["black", "white"],
  chain: range(0, 312),
  dilations: range(1, 10),
  erosions: range(0, 40),
} as const;

export type Settings = { [Key in keyof typeof CHOICES]: (typeof CHOICES)[Key][number] } & {
  leaves: string;
};

export const DEFAULTS: Settings = {
  lesson: "alphabeta",
  stage: "board",
  depth: 3,
  width: null,
  unordered: false,
  merged: false,
  rounds: 300,
  c: 1.41,
  branching: 0,
  prunes: true,
  root: "max",
  evaluator: "minimax",
  operation: "closing",
  colour: "black",
  chain: 0,
  dilations: 5,
  erosions: 21,
  leaves: "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]",
};

export const settings = signal(DEFAULTS);

/** A position that the user has tried, for as long as the game stays at the one that it was tried from. */
const trial = signal<{ game: Position; tried: Position } | null>(null);
export const lessonPosition = () =>
  trial.value?.game === position.value ? trial.value.tried : position.value;

const place = signal<{ at?: Position; step: number }>({ step: 0 });
export const currentStep = () => (place.value.at === lessonPosition() ? place.value.step : 0);

export function goToStep(step: number): void {
  place.value = { at: lessonPosition(), step };
}

/** The game does not change. */
export function tryPosition(tried: Position): void {
  trial.value = { game: position.value, tried };
}

export function chooser<Key extends keyof Settings>(key: Key) {
  const onChange = (value: Settings[Key]) =>
    batch(() => {
      settings.value = { ...settings.value, [key]: value };
      if (key !== "stage") goToStep(0);
    });
  return { value: settings.value[key], onChange };
}
