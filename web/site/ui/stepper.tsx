// First, back, on and last: by button, and by key anywhere on the page.
import type { ComponentChildren } from "preact";

import { ROOT } from "../../lib/record";
import { t } from "../i18n";
import { edits, goTo, lineage, node, record, watch } from "../state/game";
import { Button } from "./controls";
import { isTyping, useListener } from "./hooks";

type Direction = "first" | "back" | "on" | "last";

/** A step that cannot be taken is null. */
type Step = (() => void) | null;

interface StepperProps {
  labels: Record<Direction, string>;
  first: Step;
  back: Step;
  on: Step;
  last: Step;
  up?: Step;
  down?: Step;
  children?: ComponentChildren;
}

export function Stepper({ labels, first, back, on, last, up, down, children }: StepperProps) {
  useListener("keydown", (event) => {
    const keys: Record<string, Step | undefined> = {
      Home: first,
      ArrowLeft: back,
      PageUp: back,
      ArrowRight: on,
      PageDown: on,
      End: last,
      ArrowUp: up,
      ArrowDown: down,
    };
    const step = keys[event.key];
    const isModified = event.altKey || event.ctrlKey || event.metaKey;
    if (!step || isModified || event.defaultPrevented || isTyping(event)) return;
    event.preventDefault();
    step();
  });
  const button = (icon: Direction, step: Step) => (
    <Button
      icon={icon}
      label={labels[icon]}
      kind="icon"
      isOff={!step}
      repeats
      onClick={() => step?.()}
    />
  );
  return (
    <div class="stepper">
      {button("first", first)}
      {button("back", back)}
      {children}
      {button("on", on)}
      {button("last", last)}
    </div>
  );
}

/** Steps through the record. Up and down go between variations. */
export function MoveStepper({ children }: { children: ComponentChildren }) {
  const [game, here] = [record.value, node.value];
  watch(edits);
  const { parent, firstChild, nextSibling } = game.node(here);
  const { path } = lineage.value;
  const place = path.at(-1) ?? 0;
  const to = (isOpen: unknown, target: () => number) => (isOpen ? () => goTo(target()) : null);
  return (
    <Stepper
      labels={{
        first: t("First move"),
        back: t("Previous move"),
        on: t("Next move"),
        last: t("Last move"),
      }}
      first={to(here, () => ROOT)}
      back={to(here, () => parent)}
      on={to(firstChild, () => firstChild)}
      last={to(firstChild, () => game.lineEnd(here))}
      up={to(place, () => game.follow(path.with(-1, place - 1)))}
      down={to(nextSibling, () => nextSibling)}
    >
      {children}
    </Stepper>
  );
}
