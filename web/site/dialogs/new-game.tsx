import { useState } from "preact/hooks";

import { COLOURS, GO_RULES, isGo, type Rules } from "../../lib/enums";
import { messageOf } from "../../lib/error";
import { setUp, defaultKomi, type Position } from "../../lib/position";
import { isProvenGame } from "../play/perfect";
import { SeatChooser } from "../play/seat";
import { core } from "../state/engine";
import { position, session, showView, view } from "../state/game";
import { startFrom } from "../state/documents";
import { Field, optionsFrom, Select, range, Tabs } from "../ui/controls";
import { capitalise, gameTitle, RULES_TITLES } from "../labels";
import { closeDialog, Dialog, ErrorMessage } from "./dialog";

interface Kind {
  rules: readonly [Rules, ...Rules[]];
  size: number;
  k?: number;
}

const KINDS = {
  Gomoku: { rules: ["freestyle", "standard"], size: 15, k: 5 },
  Renju: { rules: ["renju"], size: 15, k: 5 },
  Caro: { rules: ["caro", "caro-exact"], size: 15, k: 5 },
  Go: { rules: GO_RULES, size: 19 },
  "Tic-tac-toe": { rules: ["freestyle"], size: 3, k: 3 },
  "m,n,k": { rules: ["freestyle", "standard", "caro", "caro-exact"], size: 7, k: 4 },
} satisfies Record<string, Kind>;
type KindName = keyof typeof KINDS;

interface Form extends Pick<Position, "rules" | "width" | "height" | "k" | "handicap"> {
  kind: KindName;
  /** As typed. Empty is the usual komi. */
  komi: string;
  hasSwap2: boolean;
}

function formOf(kind: KindName): Form {
  const { rules, size, k = 0 }: Kind = KINDS[kind];
  return {
    kind,
    rules: rules[0],
    width: size,
    height: size,
    k,
    handicap: 0,
    komi: "",
    hasSwap2: false,
  };
}

function formLike(game: Position): Form {
  const title = gameTitle(game);
  const { rules, width, height, k } = game;
  const hasSwap2 = session.value.swap2 !== null;
  const form = {
    ...formOf(title in KINDS ? (title as KindName) : "m,n,k"),
    rules,
    width,
    height,
    k,
    handicap: game.handicap <= 9 ? game.handicap : 0,
    hasSwap2,
  };
  return isGo(rules) && game.komi !== komiFor(form) ? { ...form, komi: `${game.komi}` } : form;
}

const komiFor = ({ rules, handicap }: Form) => defaultKomi(core, rules, handicap);

function startOf(form: Form): Position {
  const { rules, width, height, k, handicap } = form;
  const size = [width, height] as const;
  if (!isGo(rules)) return setUp(core, { rules, size, k });
  const komi = form.komi.trim() ? Number(form.komi.replace(",", ".")) : komiFor(form);
  if (Number.isNaN(komi)) throw new Error("komi is a number, such as 6.5");
  return setUp(core, { rules, size, handicap, komi });
}

const offersSwap2 = ({ k, width, height }: Form) => k === 5 && Math.min(width, height) >= 5;

function Settings({ form, change }: { form: Form; change: (part: Partial<Form>) => void }) {
  const { kind, rules, width, height, k, handicap, komi, hasSwap2 } = form;
  const choices: Kind["rules"] = KINDS[kind].rules;
  const sides = optionsFrom(range(kind === "m,n,k" ? 1 : kind === "Go" ? 2 : 5, 25));
  if (kind === "Tic-tac-toe") return null;
  return (
    <div class="fields">
      {choices.length > 1 && (
        <Select
          label="Rules"
          options={optionsFrom(choices, (name) => RULES_TITLES[name])}
          value={rules}
          onChange={(rules) => change({ rules })}
        />
      )}
      <Select
        label="Width"
        options={sides}
        value={width}
        onChange={(next) => change({ width: next, height: height === width ? next : height })}
      />
      <Select
        label="Height"
        options={sides}
        value={height}
        onChange={(height) => change({ height })}
      />
      {kind === "m,n,k" && (
        <Select
          label="In a row"
          options={optionsFrom(range(1, 25))}
          value={k}
          onChange={(k) => change({ k })}
        />
      )}
      {offersSwap2(form) && (
        <Select
          label="Opening"
          options={[
            [false, "Free"],
            [true, "Swap2"],
          ]}
          value={hasSwap2}
          onChange={(hasSwap2) => change({ hasSwap2 })}
        />
      )}
      {kind === "Go" && (
        <>
          <Select
            label="Handicap"
            options={optionsFrom([0, ...range(2, 9)], (stones) => `${stones || "None"}`)}
            value={handicap}
            onChange={(handicap) => change({ handicap })}
          />
          <Field label="Komi">
            <input
              inputMode="decimal"
              placeholder={`${komiFor(form)}`}
              value={komi}
              onInput={(event) => change({ komi: event.currentTarget.value })}
            />
          </Field>
        </>
      )}
    </div>
  );
}

export function NewGameDialog() {
  const [form, setForm] = useState(() => formLike(position.value));
  const [seats, setSeats] = useState(session.value.seats);
  const [error, setError] = useState("");
  const hasSwap2 = form.hasSwap2 && offersSwap2(form);

  const start = (event: Event) => {
    event.preventDefault();
    try {
      const swap2 = hasSwap2 ? { addsTwo: false, choice: null } : null;
      startFrom(startOf(form), { ...session.value, seats, swap2, isPaused: false });
      if (view.value !== "learn") showView("play");
      closeDialog();
    } catch (error) {
      setError(`${capitalise(messageOf(error))}.`);
    }
  };

  return (
    <Dialog title="New game">
      <form class="new-game" onSubmit={start}>
        <Tabs
          label="Game"
          options={optionsFrom(Object.keys(KINDS) as KindName[])}
          value={form.kind}
          onChange={(kind) => setForm(formOf(kind))}
        />
        <Settings form={form} change={(part) => setForm({ ...form, ...part })} />
        {COLOURS.map((colour) => (
          <SeatChooser
            colour={colour}
            isUndecided={hasSwap2}
            seat={seats[colour]}
            isProven={isProvenGame(form)}
            onChange={(seat) => setSeats({ ...seats, [colour]: seat })}
          />
        ))}
        <ErrorMessage text={error} />
        <button class="button main">Start</button>
      </form>
    </Dialog>
  );
}
