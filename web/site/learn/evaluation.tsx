// A static evaluation, term by term, and greedy's scores of the points.
import { useMemo } from "preact/hooks";

import { at, isGo, opponent, type Colour, type Player } from "../../lib/enums";
import { greedyScores, type Term } from "../../lib/evaluation";
import { hasLegalMove, nameOf, pointsOf, type Position } from "../../lib/position";
import { defaultMarks, type Mark } from "../board/marks";
import { t } from "../i18n";
import { formatNumber, PLAYER_TITLES, SIDES, signedNumber } from "../labels";
import { core } from "../state/engine";
import { optionsFrom, Select, StoneChip } from "../ui/controls";
import { useJob, useStateFor } from "../ui/hooks";
import { boardToPlayOn, type FrameProps } from "./frame";
import { CHOICES, chooser, settings } from "./settings";

const GREEDY_POINTS = 8;
/** More lines than this would hide the board, so they wait until their kind is picked. */
const MAX_DRAWN_LINES = 60;

const NAMES: Partial<Record<string, string>> = {
  "open line": t("Open lines"),
  stone: t("Stones"),
  territory: t("Territory"),
  komi: t("Komi"),
  network: t("The network, which cannot be taken apart"),
  tables: t("The engine's tables"),
};

function marksOf(position: Position, terms: Term[]): Mark[] {
  const marks = terms.flatMap(({ name, colour, first, last }): Mark[] => {
    if (!colour || first < 0) return [];
    if (!isGo(position.rules)) return [{ kind: "term", point: first, to: last, colour }];
    return name === "territory" ? [{ kind: "territory", point: first, colour, strength: 1 }] : [];
  });
  return isGo(position.rules) || marks.length <= MAX_DRAWN_LINES ? marks : [];
}

/** Null evaluates nothing. The values are for the `side`. */
export function useTerms(position: Position | null, player: Player, side: Colour) {
  const request = useMemo(
    () => (position?.result === "playing" ? { position, player } : null),
    [position, player],
  );
  const { found } = useJob("evaluate", request);
  const [picked, pick] = useStateFor<string | null>(null, found);
  const sign = position?.turn === side ? 1 : -1;
  const kinds = new Map<string, Term[]>();
  for (const term of found?.terms ?? []) {
    const key = `${term.colour === side ? 0 : 1} ${term.name}`;
    kinds.set(key, [...(kinds.get(key) ?? []), { ...term, value: sign * term.value }]);
  }
  const marks = position && found ? marksOf(position, kinds.get(picked ?? "") ?? found.terms) : [];
  return {
    found: found && { score: sign * found.score, isGo: !!position && isGo(position.rules) },
    side,
    kinds,
    marks,
    picked,
    pick,
  };
}

const total = (terms: Term[]) => terms.reduce((sum, { value }) => sum + value, 0);

/** The core counts Go in hundredths of a point. */
const inUnits = (value: number, isOfGo: boolean) =>
  signedNumber((isOfGo ? value / 100 : value) || 0);

/** Such as "For Black: 3 − 2 = 1". */
export function sumText({ found, side, kinds }: ReturnType<typeof useTerms>): string | null {
  if (!found) return null;
  const terms = [...kinds.values()].flat();
  const of = (colour: Colour) => Math.abs(total(terms.filter((term) => term.colour === colour)));
  const text = (value: number) => inUnits(value, found.isGo);
  const addsUp =
    of(side) - of(opponent(side)) === found.score && terms.some(({ colour }) => colour);
  return t("For {side}: {sum}", {
    side: SIDES[side],
    sum: addsUp
      ? `${text(of(side))} − ${text(of(opponent(side)))} = ${text(found.score)}`
      : text(found.score),
  });
}

export function Terms(evaluation: ReturnType<typeof useTerms>) {
  const { found, kinds, picked, pick } = evaluation;
  if (!found) return null;
  const rows = [...kinds].sort(
    ([a, these], [b, those]) =>
      a.charCodeAt(0) - b.charCodeAt(0) || Math.abs(total(those)) - Math.abs(total(these)),
  );
  return (
    <>
      <p class="headline" role="status">
        {sumText(evaluation)}
      </p>
      <ul class="terms">
        {rows.map(([key, each]) => {
          const { name, colour } = at(each, 0);
          return (
            <li>
              <button
                aria-pressed={key === picked}
                onClick={() => pick(key === picked ? null : key)}
              >
                {colour && <StoneChip colour={colour} />}
                {colour && <span class="unseen">{SIDES[colour]}</span>}
                <span>{NAMES[name] ?? <code>{name}</code>}</span>{" "}
                <span class="muted">{each.length > 1 && `× ${each.length}`}</span>{" "}
                <strong>{inUnits(total(each), found.isGo)}</strong>
              </button>
            </li>
          );
        })}
      </ul>
      <p class="muted small">
        {found.isGo
          ? t("Go is counted in points.")
          : t(
              "An open line is one that a side could still complete. In a pattern, A is a stone and ? an empty point. Black's lines are solid and White's dashed. Pick a term to see it alone.",
            )}
      </p>
    </>
  );
}

function greedyLesson(here: Position): Pick<FrameProps, "children"> & { marks: Mark[] } {
  const { attack, defence } = greedyScores(core, here);
  const scored = pointsOf(here).map((point) => ({
    point,
    parts: [at(attack, point), at(defence, point), at(attack, point) + at(defence, point)],
  }));
  const best = scored
    .filter(({ parts }) => parts[2])
    .sort((a, b) => at(b.parts, 2) - at(a.parts, 2))
    .slice(0, GREEDY_POINTS);
  return {
    marks: best.map(({ point, parts }, rank) => ({
      kind: "label",
      point,
      text: `${rank + 1}`,
      description: t("attack {attack, number}, defence {defence, number}", {
        attack: at(parts, 0),
        defence: at(parts, 1),
      }),
    })),
    children: (
      <>
        <table>
          <thead>
            <tr>
              {[t("Move|column"), t("Attack"), t("Defence"), t("Total")].map((title) => (
                <th scope="col">{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {best.map(({ point, parts }, rank) => (
              <tr>
                <th scope="row">{`${rank + 1}. ${nameOf(here, point)}`}</th>
                {parts.map((part) => (
                  <td>{formatNumber(part)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <p class="muted small">
          {t(
            "Attack is what the side to move would gain on a point, and defence is what the other side would.",
          )}
        </p>
      </>
    ),
  };
}

export function useEvaluationLesson(here: Position, isOn: boolean): FrameProps {
  const evaluators = CHOICES.evaluator.filter((name) => name !== "greedy" || !isGo(here.rules));
  const evaluator = evaluators.find((name) => name === settings.value.evaluator) ?? "minimax";
  const isOpen = isOn && hasLegalMove(here);
  const terms = useTerms(isOpen && evaluator !== "greedy" ? here : null, evaluator, here.turn);
  const { marks, children } =
    isOpen && evaluator === "greedy"
      ? greedyLesson(here)
      : { marks: terms.marks, children: <Terms {...terms} /> };
  return {
    board: boardToPlayOn(here, [...marks, ...defaultMarks(here)]),
    children: (
      <>
        <Select
          label={t("Whose evaluation")}
          options={optionsFrom(evaluators, (name) => PLAYER_TITLES[name])}
          {...chooser("evaluator")}
          value={evaluator}
        />
        {isOpen ? children : <p role="status">{t("The game is over.")}</p>}
      </>
    ),
  };
}
