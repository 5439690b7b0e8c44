import { useState } from "preact/hooks";

import { COLOURS, GO_RULES, isGo, type Rules } from "../../lib/enums";
import {
  namedOpenings,
  OPENING_RULES,
  type NamedOpening,
  type OpeningRule,
} from "../../lib/opening";
import { defaultKomi, play, setUp, type Position } from "../../lib/position";
import { t } from "../i18n";
import { hasSwaps } from "../play/opening";
import { isProvenGame } from "../play/perfect";
import { seatName, SeatChooser } from "../play/seat";
import { core } from "../state/engine";
import { position, session, showView, view } from "../state/game";
import { startFrom } from "../state/documents";
import { errorSentence } from "../state/notices";
import { Field, optionsFrom, Select, range, Tabs } from "../ui/controls";
import {
  GAME_TITLES,
  kindOf,
  OPENING_TITLES,
  openingTitle,
  RULES_TITLES,
  type GameKind,
} from "../labels";
import { closeDialog, Dialog, ErrorMessage } from "./dialog";

const NAMED = namedOpenings(core);

interface Kind {
  rules: readonly [Rules, ...Rules[]];
  size: number;
  k?: number;
}

const KINDS = {
  gomoku: { rules: ["freestyle", "standard"], size: 15, k: 5 },
  renju: { rules: ["renju"], size: 15, k: 5 },
  caro: { rules: ["caro", "caro-exact"], size: 15, k: 5 },
  go: { rules: GO_RULES, size: 19 },
  "tic-tac-toe": { rules: ["freestyle"], size: 3, k: 3 },
  mnk: { rules: ["freestyle", "standard", "caro", "caro-exact"], size: 7, k: 4 },
} satisfies Record<GameKind, Kind>;

interface Form extends Pick<Position, "rules" | "width" | "height" | "k" | "handicap"> {
  kind: GameKind;
  /** As typed. Empty is the usual komi. */
  komi: string;
  opening: OpeningRule;
  named?: NamedOpening;
}

function formOf(kind: GameKind): Form {
  const { rules, size, k = 0 }: Kind = KINDS[kind];
  return {
    kind,
    rules: rules[0],
    width: size,
    height: size,
    k,
    handicap: 0,
    komi: "",
    opening: "free",
  };
}

function formLike(game: Position): Form {
  const { rules, width, height, k } = game;
  const form = {
    ...formOf(kindOf(game)),
    rules,
    width,
    height,
    k,
    handicap: game.handicap <= 9 ? game.handicap : 0,
    opening: session.value.opening?.rule ?? "free",
  };
  return isGo(rules) && game.komi !== komiFor(form) ? { ...form, komi: `${game.komi}` } : form;
}

const komiFor = ({ rules, handicap }: Form) => defaultKomi(core, rules, handicap);

/** A Chinese or Japanese keyboard types digits of full width. */
export function komiFrom(typed: string): number | undefined {
  const komi = Number(typed.normalize("NFKC").replace(/[,。]/, "."));
  if (Number.isNaN(komi)) throw new Error(t("komi is a number, such as 6.5"));
  return typed.trim() ? komi : undefined;
}

const offersRule = ({ k, width, height }: Form) => k === 5 && Math.min(width, height) >= 9;
const offersNamed = ({ k, width, height, opening }: Form) =>
  k === 5 && width === 15 && height === 15 && opening === "free";

function startOf(form: Form): Position {
  const { rules, width, height, k, handicap } = form;
  const size = [width, height] as const;
  if (isGo(rules)) return setUp(core, { rules, size, handicap, komi: komiFrom(form.komi) });
  return play(
    core,
    setUp(core, { rules, size, k }),
    (offersNamed(form) && form.named?.moves) || [],
  );
}

function Settings({ form, change }: { form: Form; change: (part: Partial<Form>) => void }) {
  const { kind, rules, width, height, k, handicap, komi, opening, named } = form;
  const choices: Kind["rules"] = KINDS[kind].rules;
  const sides = optionsFrom(range(kind === "mnk" ? 1 : kind === "go" ? 2 : 5, 25));
  if (kind === "tic-tac-toe") return null;
  return (
    <div class="fields">
      {choices.length > 1 && (
        <Select
          label={t("Rules")}
          isWide
          options={optionsFrom(choices, (name) => RULES_TITLES[name])}
          value={rules}
          onChange={(rules) => change({ rules })}
        />
      )}
      <Select
        label={t("Width")}
        options={sides}
        value={width}
        onChange={(next) => change({ width: next, height: height === width ? next : height })}
      />
      <Select
        label={t("Height")}
        options={sides}
        value={height}
        onChange={(height) => change({ height })}
      />
      {kind === "mnk" && (
        <Select
          label={t("In a row")}
          options={optionsFrom(range(1, 25))}
          value={k}
          onChange={(k) => change({ k })}
        />
      )}
      {offersRule(form) && (
        <Select
          label={t("Opening rule")}
          isWide
          options={optionsFrom(OPENING_RULES, (rule) => OPENING_TITLES[rule])}
          value={opening}
          onChange={(opening) => change({ opening })}
        />
      )}
      {offersNamed(form) && (
        <Select
          label={t("Start from")}
          isWide
          options={[[undefined, t("The empty board")], ...optionsFrom(NAMED, openingTitle)]}
          value={named}
          onChange={(named) => change({ named })}
        />
      )}
      {kind === "go" && (
        <>
          <Select
            label={t("Handicap")}
            options={optionsFrom([0, ...range(2, 9)], (stones) =>
              stones ? `${stones}` : t("None"),
            )}
            value={handicap}
            onChange={(handicap) => change({ handicap })}
          />
          <Field label={t("Komi")}>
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
  const rule = offersRule(form) ? form.opening : "free";

  const start = (event: Event) => {
    event.preventDefault();
    try {
      const opening = rule === "free" ? undefined : { rule, actions: [] };
      startFrom(startOf(form), { ...session.value, seats, opening, isPaused: false });
      if (view.value !== "learn") showView("play");
      closeDialog();
    } catch (error) {
      setError(errorSentence(error));
    }
  };

  return (
    <Dialog title={t("New game")}>
      <form class="new-game" onSubmit={start}>
        <Tabs
          label={t("Game")}
          options={Object.entries(GAME_TITLES) as [GameKind, string][]}
          value={form.kind}
          onChange={(kind) => setForm(formOf(kind))}
        />
        <Settings form={form} change={(part) => setForm({ ...form, ...part })} />
        {COLOURS.map((colour) => (
          <SeatChooser
            colour={colour}
            name={hasSwaps(rule) ? seatName(Number(colour === "white")) : undefined}
            seat={seats[colour]}
            isProven={isProvenGame(form)}
            onChange={(seat) => setSeats({ ...seats, [colour]: seat })}
          />
        ))}
        <ErrorMessage text={error} />
        <button class="button main">{t("Start")}</button>
      </form>
    </Dialog>
  );
}
