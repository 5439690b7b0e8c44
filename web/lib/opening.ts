// The opening rules of tournaments, and the named openings, as in include/quinstone/opening.h.
import { at } from "./enums.js";
import type { Core, Hooks } from "./core.js";
import type { Point, Position } from "./position.js";
import type { GameRecord } from "./record.js";
import { argumentsOf, type Request } from "./search.js";

export const OPENING_RULES = [
  "free",
  "pro",
  "long-pro",
  "swap",
  "swap2",
  "rif",
  "yamaguchi",
  "soosyrv-8",
  "taraguchi-10",
] as const;
export const ACTIONS = ["place", "swap", "keep", "declare", "offer", "choose"] as const;
export type OpeningRule = (typeof OPENING_RULES)[number];
export type ActionKind = (typeof ACTIONS)[number];

export interface Action {
  kind: ActionKind;
  /** A point, or the number that is declared. */
  value: number;
}

export interface Opening {
  rule: OpeningRule;
  actions: Action[];
}

/** What an opening asks for next. Nothing is allowed once it is over. */
export interface OpeningTask {
  allowed: ActionKind[];
  /** 0 for the first player, and 1 for the second. */
  player: number;
  nearest: number;
  farthest: number;
  mostDeclared: number;
  offersDue: number;
  offers: Point[];
}

export interface NamedOpening {
  code: string;
  name: string;
  characters: string;
  moves: Point[];
}

export const isStone = ({ kind }: Action) => kind === "place" || kind === "choose";

const coded = ({ rule, actions }: Opening) => ({
  rule: OPENING_RULES.indexOf(rule),
  actions: actions.flatMap(({ kind, value }) => [ACTIONS.indexOf(kind), value]),
});

const actionsFrom = (reply: unknown): Action[] =>
  (reply as { actions: { kind: number; value: number }[] }).actions.map(({ kind, value }) => ({
    kind: at(ACTIONS, kind),
    value,
  }));

/** The position gives only the board. Throws if an action breaks the rule. */
export function taskOf(core: Core, { snapshot }: Position, opening: Opening): OpeningTask {
  type Reply = Omit<OpeningTask, "allowed"> & { allowed: number };
  const reply = core.call("opening_describe", { snapshot, ...coded(opening) }) as Reply;
  return { ...reply, allowed: ACTIONS.filter((_, bit) => (reply.allowed >> bit) & 1) };
}

/** The engine's next actions, of which there is at least one. */
export function advise(
  core: Core,
  { opening, ...request }: Request & { opening: Opening },
  hooks: Hooks,
) {
  return actionsFrom(
    core.call("opening_advise", { ...argumentsOf(request), ...coded(opening) }, hooks),
  );
}

export function openingOf({ core }: GameRecord): Opening {
  const reply = core.call("record_opening") as { rule: number };
  return { rule: at(OPENING_RULES, reply.rule), actions: actionsFrom(reply) };
}

export function setOpening({ core }: GameRecord, { snapshot }: Position, opening: Opening): void {
  core.call("record_set_opening", { snapshot, ...coded(opening) });
}

export function namedOpenings(core: Core): NamedOpening[] {
  return (core.call("opening_names") as { names: NamedOpening[] }).names;
}

export function namedOpeningOf(core: Core, { snapshot }: Position): NamedOpening | undefined {
  return (core.call("board_opening", { snapshot }) as { named?: NamedOpening }).named;
}
