import type { ComponentChildren } from "preact";

import type { Colour } from "../../lib/enums";
import { t } from "../i18n";
import { Icon, type IconName } from "./icons";

interface ButtonProps {
  label: string;
  icon?: IconName;
  /** An "icon" has its label only as a name and a tooltip. */
  kind?: "main" | "quiet" | "icon";
  /** Follows the label in the accessible name, where a list has many such buttons. */
  about?: string;
  isOff?: boolean;
  /** Each click of a double click counts. */
  repeats?: boolean;
  onClick: () => void;
}

/** One that is off can still hold the focus, so a keyboard does not lose its place. */
export function Button({ label, icon, kind, about, isOff, repeats, onClick }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${kind ?? ""}`}
      title={kind === "icon" ? label : undefined}
      aria-label={about && `${label}: ${about}`}
      aria-disabled={isOff}
      data-repeats={repeats}
      onClick={isOff ? undefined : onClick}
    >
      {icon && <Icon name={icon} />}
      <span class={kind === "icon" ? "unseen" : "label"}>{label}</span>
    </button>
  );
}

export type Options<T> = readonly (readonly [T, string])[];

interface ChoiceProps<T> {
  options: Options<T>;
  value: T;
  onChange: (value: T) => void;
}

interface TabsProps<T> extends Omit<ChoiceProps<T>, "options"> {
  label?: string;
  /** One that has an icon shows its text only as a tooltip. */
  options: readonly (readonly [T, string, (IconName | Colour)?])[];
}

export function Tabs<T>({ options, value, onChange, label }: TabsProps<T>) {
  return (
    <div class="tabs" role={label ? "group" : undefined} aria-label={label}>
      {options.map(([option, text, icon]) => (
        <button
          type="button"
          title={icon && text}
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {icon &&
            (icon === "black" || icon === "white" ? (
              <StoneChip colour={icon} />
            ) : (
              <Icon name={icon} />
            ))}
          <span class={icon && "unseen"}>{text}</span>
        </button>
      ))}
    </div>
  );
}

interface Labelled {
  label: string;
  hidesLabel?: boolean;
  /** Its text needs about half a phone's width. */
  isWide?: boolean;
}

export function Field({
  label,
  hidesLabel,
  isWide,
  children,
}: Labelled & { children: ComponentChildren }) {
  return (
    <label class={isWide ? "field wide" : "field"}>
      <span class={hidesLabel ? "unseen" : undefined}>{label}</span>
      {children}
    </label>
  );
}

export function Select<T>({ options, value, onChange, ...labelled }: ChoiceProps<T> & Labelled) {
  return (
    <Field {...labelled}>
      <select
        aria-label={labelled.label}
        onChange={({ currentTarget }) => {
          const option = options[currentTarget.selectedIndex];
          if (option) onChange(option[0]);
        }}
      >
        {options.map(([option, text]) => (
          <option selected={option === value}>{text}</option>
        ))}
      </select>
    </Field>
  );
}

export function optionsFrom<T>(values: readonly T[], text: (value: T) => string = String) {
  return values.map((value) => [value, text(value)] as const);
}

export function range(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

interface SliderProps {
  label: string;
  /** What the value means, for a screen reader. */
  text: string;
  value: number;
  max: number;
  onChange: (value: number) => void;
}

export function Slider({ label, text, value, max, onChange }: SliderProps) {
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={text}
      min={0}
      max={max}
      value={value}
      onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
    />
  );
}

export function StoneChip({ colour }: { colour: Colour }) {
  return <span class={`chip ${colour}`} aria-hidden="true" />;
}

/** As on the board, a proof is square and an estimate is round. */
export function Certainty({ isProven }: { isProven: boolean }) {
  return (
    <span class={`value ${isProven ? "proof" : "estimate"}`}>
      {isProven ? t("Proof|as against an estimate") : t("Estimate")}
    </span>
  );
}
