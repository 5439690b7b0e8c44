// Minimax and alpha-beta, replayed from the core's trace. The core's values are for the side to
// move. Here they are all for MAX, as textbooks have them.
import { at, isGo, opponent } from "../../lib/enums";
import type { Position } from "../../lib/position";
import {
  MAX_VALUE,
  TYPED_UNIT,
  VALUE_INFINITE,
  VALUE_WIN,
  type Trace,
  type TracedNode,
} from "../../lib/trace";
import { sentences, t } from "../i18n";
import { formatNumber, moveText, SIDES } from "../labels";
import { MAX_NODES } from "./limits";
import type { Lesson, Row, TreeNode } from "./lesson";

interface Node extends TreeNode, TracedNode {
  isMax: boolean;
  /** The steps at which the search comes and goes. A leaf takes one step, and a skipped node none. */
  entered: number;
  left: number;
}

function treeFrom(trace: TracedNode[], minStarts: boolean): Node {
  const open: Node[] = [];
  for (const traced of trace) {
    const { ply, value, alpha, beta } = traced;
    const isMax = ply % 2 === Number(minStarts);
    const forMax = isMax ? {} : { value: -value, alpha: -beta, beta: -alpha };
    const children = open.splice(open.findLastIndex((other) => other.ply <= ply) + 1);
    const unplaced = { parent: null, mover: null, name: "", entered: Infinity, left: Infinity };
    const node: Node = { ...traced, ...forMax, ...unplaced, isMax, children };
    for (const child of children) child.parent = node;
    open.push(node);
  }
  return at(open, open.length - 1);
}

function listSteps(node: Node, isSkipped: (node: Node) => boolean, steps: Node[] = []): Node[] {
  node.entered = node.left = steps.push(node) - 1;
  for (const child of node.children) if (!isSkipped(child)) listSteps(child, isSkipped, steps);
  if (node.children.length) node.left = steps.push(node) - 1;
  return steps;
}

/** As the command does: the inner nodes by letters, level by level, and B's leaves B1, B2 and so on. */
function nameTypedNodes(root: Node): void {
  const letters = (place: number): string =>
    (place < 26 ? "" : letters(Math.floor(place / 26) - 1)) +
    String.fromCharCode(65 + (place % 26));
  const inner = [root];
  for (const [place, node] of inner.entries()) {
    node.name = letters(place);
    for (const child of node.children) child.name = `${node.name}${child.move + 1}`;
    inner.push(...node.children.filter(({ children }) => children.length));
  }
}

/** Whether a node had moves, shown or not. */
const isInner = ({ end, children }: Node) =>
  end === "searched" || end === "cut-off" || children.length > 0;

/** What the side to move has found by a step, if any of its moves has a value yet. */
function bestSoFar(node: Node, step: number): number | undefined {
  const known = node.children.filter(({ left, end }) => left <= step && end !== "stopped");
  const values = known.map(({ value }) => value);
  return values.length ? (node.isMax ? Math.max : Math.min)(...values) : undefined;
}

/** MAX raises α to the best that it has found, and MIN lowers β. */
function windowAt(node: Node, step: number): { alpha: number; beta: number } {
  const { alpha, beta } = node;
  const best = bestSoFar(node, step);
  if (best === undefined) return { alpha, beta };
  return node.isMax
    ? { alpha: Math.max(alpha, best), beta }
    : { alpha, beta: Math.min(beta, best) };
}

export interface Kind {
  prunes: boolean;
  /** Some moves were not tried, so no value is minimax's. */
  isPartial?: boolean;
  minStarts?: boolean;
}

/** A typed tree has no position. */
export function minimaxLesson(
  position: Position | null,
  trace: Trace,
  { prunes, isPartial = false, minStarts = false }: Kind,
): Lesson {
  const root = treeFrom(trace.nodes, minStarts);
  const steps = listSteps(root, ({ end }) => !position && end === "stopped");
  const [max, min] = position
    ? [SIDES[position.turn], SIDES[opponent(position.turn)]]
    : ["MAX", "MIN"];
  const sideAt = (node: Node) => (node.isMax ? max : min);
  const guessesDead = !!position && isGo(position.rules) && position.rules !== "tromp-taylor";
  if (!position) nameTypedNodes(root);
  else
    for (const node of steps) {
      node.name = node.parent ? moveText(position, node.move) : t("Start|position");
      node.mover = node.parent && (node.isMax ? opponent(position.turn) : position.turn);
    }

  const unit = !position ? TYPED_UNIT : isGo(position.rules) ? 100 : 1;

  function valueText(value: number): string {
    const size = Math.abs(value);
    if (size > MAX_VALUE) return value > 0 ? "+∞" : "−∞";
    return (value < 0 ? "−" : value && position ? "+" : "") + formatNumber(size / unit);
  }

  /** A nearer win is worth more than a later one, which ∞ alone does not show. */
  function fullText(node: Node): string {
    const plies = VALUE_WIN - Math.abs(node.value);
    if (node.end === "stopped" || plies < 0 || Math.abs(node.value) <= MAX_VALUE)
      return boundText(node);
    return `${boundText(node)} (${node.value > 0 ? t("win at {plies}", { plies }) : t("loss at {plies}", { plies })})`;
  }

  /** A value outside its window is only a bound, unless nothing lies below it. */
  function boundText(node: Node): string {
    const { value, alpha, beta, end } = node;
    if (end === "stopped" && position) return t("unfinished");
    if (!isInner(node)) return valueText(value);
    const relation =
      Math.abs(value) === VALUE_INFINITE ? "" : value >= beta ? "≥ " : value <= alpha ? "≤ " : "";
    const isInDoubt = isPartial || (guessesDead && Math.abs(value) > MAX_VALUE);
    return relation + valueText(value) + (isInDoubt ? "?" : "");
  }

  function windowTexts(node: Node, step: number): string[] {
    const { alpha, beta } = windowAt(node, step);
    return prunes && isInner(node) ? [`α ${valueText(alpha)}`, `β ${valueText(beta)}`] : [];
  }

  /** What a node's value does to its parent's window. */
  function narrowingText({ parent, left }: Node): string {
    if (!prunes || !parent) return "";
    const [before, after] = [windowAt(parent, left - 1), windowAt(parent, left)];
    if (after.alpha > before.alpha)
      return t("So α rises to {value}.", { value: valueText(after.alpha) });
    return after.beta < before.beta
      ? t("So β falls to {value}.", { value: valueText(after.beta) })
      : "";
  }

  function cutOffText(node: Node): string {
    const spared = t("That spares {count, plural, one {# move} other {# moves}}.", {
      count: node.skipped,
    });
    if (node.value === (node.isMax ? VALUE_INFINITE : -VALUE_INFINITE))
      return sentences(
        t("Cut-off: nothing is better for {side} than {value}.", {
          side: sideAt(node),
          value: valueText(node.value),
        }),
        spared,
      );
    const said = {
      max,
      min,
      value: valueText(node.value),
      bound: valueText(node.isMax ? node.beta : node.alpha),
    };
    return sentences(
      node.isMax
        ? t(
            "Cut-off, as α ≥ β: {max} gets at least {value} here, and {min} can already hold it to {bound} (β) by another move.",
            said,
          )
        : t(
            "Cut-off, as α ≥ β: {min} holds it to at most {value} here, and {max} is already sure of {bound} (α) by another move.",
            said,
          ),
      spared,
    );
  }

  function leafText(node: Node): string {
    const value = boundText(node);
    if (!position) return t("This leaf is worth {value}.", { value });
    if (node.end === "horizon")
      return t("At the depth limit, the evaluation gives {value}.", { value });
    const result = node.value
      ? t("{side} has won", { side: node.value > 0 ? max : min })
      : t("a draw");
    return guessesDead
      ? t("The game is over: {result}, if every stone is alive.", { result })
      : t("The game is over: {result}.", { result });
  }

  function outcomeText(node: Node): string {
    if (node.end === "stopped") return t("The search was stopped here, before it had a value.");
    if (node.end === "cut-off" && node.parent) return cutOffText(node);
    if (!isInner(node)) return leafText(node);
    const said = {
      side: sideAt(node),
      move: position ? moveText(position, node.best) : at(node.children, node.best).name,
      value: fullText(node),
    };
    const choice = isPartial
      ? t("{side}'s best move of those tried is {move}, for a value of {value}", said)
      : t("{side}'s best move is {move}, for a value of {value}", said);
    if (node.parent)
      return sentences(
        !node.children.length && t("The search goes on below, out of sight."),
        t("{choice}, which goes up the tree.", { choice }),
      );
    return sentences(
      t("Done, after {count, plural, one {# node} other {# nodes}}.", { count: trace.searched }),
      t("{cause}.", { cause: choice }),
      isPartial && t("Moves were left out, so the true value may be another."),
    );
  }

  function captionAt(node: Node, step: number): string {
    const tried =
      node.parent &&
      step === node.entered &&
      t("{side} tries {move}.", { side: sideAt(node.parent), move: node.name });
    if (step === node.left) return sentences(tried, outcomeText(node), narrowingText(node));
    const aim = node.isMax
      ? t("{side} looks for the highest value", { side: max })
      : t("{side} looks for the lowest value", { side: min });
    const window = windowTexts(node, step).join(", ");
    return sentences(
      tried,
      window ? t("{aim}, with {window}.", { aim, window }) : t("{cause}.", { cause: aim }),
    );
  }

  function rowAt(node: Node, step: number): Row {
    if (step < node.entered)
      return { value: "", detail: "", lines: position || isInner(node) ? [] : [boundText(node)] };
    const window = windowTexts(node, step);
    const detail = isInner(node) ? [node.isMax ? "MAX" : "MIN", ...window].join(", ") : "";
    if (step >= node.left) {
      const note = node.end === "cut-off" ? cutOffText(node) : undefined;
      const lines = [boundText(node), ...window];
      return {
        value: fullText(node),
        detail,
        note,
        lines,
        skipped: position ? node.skipped : 0,
        best: note ? undefined : node.best,
      };
    }
    const best = bestSoFar(node, step);
    if (best === undefined) return { value: "…", detail, lines: ["…", ...window] };
    return {
      value: t("{value} so far", { value: valueText(best) }),
      detail,
      lines: [`${node.isMax ? "≥" : "≤"} ${valueText(best)}`, ...window],
    };
  }

  return {
    root,
    lastStep: steps.length - 1,
    key: sentences(
      position
        ? t("Values are for {max}, who is MAX. “Win at 5” is a win five moves from the start.", {
            max,
          })
        : t("Values are for MAX. A node that stays faint is never looked at."),
      isPartial && t("A value with “?” comes from only some of the moves."),
      root.end === "stopped" &&
        t(
          "This search was stopped early, so it has no value: a tree may have {count, number} nodes.",
          { count: MAX_NODES },
        ),
    ),
    isMax: (ply) => ply % 2 === Number(minStarts),
    stepText: (step) =>
      t("Step {step, number} of {last, number}", { step, last: steps.length - 1 }),
    sceneAt: (step) => ({
      focus: at(steps, step),
      caption: captionAt(at(steps, step), step),
      isReached: ({ entered }: Node) => entered <= step,
      rowOf: (node: Node) => rowAt(node, step),
    }),
  };
}
