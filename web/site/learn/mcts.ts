// MCTS, replayed from the rounds that the core played. Every choice is the core's: this only adds
// up their results, to show the numbers that it chose by.
import { at, opponent, type Colour } from "../../lib/enums";
import { NO_POINT, type Point, type Position } from "../../lib/position";
import type { Round } from "../../lib/trace";
import { sentences, t } from "../i18n";
import { moveText, SIDES } from "../labels";
import { lineTo, type Lesson, type Row, type Scene, type TreeNode } from "./lesson";

export const PHASES = [t("Selection"), t("Expansion"), t("Simulation"), t("Backpropagation")];

interface Node extends TreeNode {
  /** Who moved into it, and for whom it counts. */
  mover: Colour;
  /** The rounds that passed through it, in order. */
  rounds: number[];
}

/** Grows the tree by a node a round, and gives the deepest node of each round. */
function growTree(position: Position, root: Node, rounds: Round[]): Node[] {
  return rounds.map(({ moves }, round) => {
    let node = root;
    node.rounds.push(round);
    for (const move of moves) {
      const known = node.children.find((child) => child.move === move);
      const child = known ?? {
        parent: node,
        move,
        name: moveText(position, move),
        ply: node.ply + 1,
        mover: opponent(node.mover),
        children: [],
        rounds: [],
      };
      child.rounds.push(round);
      if (!known) node.children.push(child);
      node = child;
      if (!known) break;
    }
    return node;
  });
}

const fixed = (number: number) => number.toFixed(2);

export function mctsLesson(position: Position, rounds: Round[], best: Point, c: number): Lesson {
  const root: Node = {
    parent: null,
    move: NO_POINT,
    name: t("Start|position"),
    ply: 0,
    mover: opponent(position.turn),
    children: [],
    rounds: [],
  };
  const leaves = growTree(position, root, rounds);

  /** After so many rounds. */
  function termsOf(node: Node, done: number) {
    const visitsOf = (of: Node | null) => of?.rounds.filter((round) => round < done) ?? [];
    const results = visitsOf(node).map((round) => at(rounds, round).result);
    const wins = results.reduce(
      (sum, result) => sum + (result === "draw" ? 0.5 : Number(result === node.mover)),
      0,
    );
    const [visits, parentVisits] = [results.length, visitsOf(node.parent).length];
    const [mean, bonus] = [wins / visits, c * Math.sqrt(Math.log(parentVisits) / visits)];
    return { wins, visits, parentVisits, mean, bonus, ucb: mean + bonus };
  }

  function rowAt(node: Node, done: number): Row {
    const { wins, visits, mean, bonus, ucb } = termsOf(node, done);
    const detail = node.parent
      ? t("{wins} of {visits}", { wins, visits })
      : t("{visits, plural, one {# visit} other {# visits}}", { visits });
    if (!node.parent) return { value: "", detail, lines: [detail] };
    if (!visits) return { value: t("new|node"), detail: "", lines: [t("new|node")] };
    return {
      value: `${fixed(mean)} + ${fixed(bonus)} = ${fixed(ucb)}`,
      detail,
      lines: [`${wins}/${visits}`, `${fixed(mean)} + ${fixed(bonus)}`, `= ${fixed(ucb)}`],
    };
  }

  function selectionText(chosen: Node, round: number): string {
    const first = lineTo(chosen)[1];
    if (!first)
      return t("The root still has a move that was never tried, so selection stops there.");
    const { wins, visits, parentVisits, ucb } = termsOf(first, round);
    const sum = `${wins}/${visits} + ${c} × √(ln ${parentVisits} / ${visits}) = ${fixed(ucb)}`;
    return sentences(
      t("{move} has the highest UCB: {sum}.", { move: first.name, sum }),
      chosen !== first && t("The same rule leads on to {move}.", { move: chosen.name }),
    );
  }

  function describe(round: number, phase: number): Pick<Scene, "focus" | "caption" | "playout"> {
    const { moves, result } = at(rounds, round);
    const leaf = at(leaves, round);
    const isNew = leaf.rounds[0] === round;
    const winner = (result === "black" || result === "white") && SIDES[result];
    if (phase === 0) {
      const chosen = isNew ? (leaf.parent ?? leaf) : leaf;
      return { focus: chosen, caption: selectionText(chosen, round) };
    }
    if (phase === 1) {
      const added = t("{side}'s untried move {move} joins the tree.", {
        side: SIDES[leaf.mover],
        move: leaf.name,
      });
      return {
        focus: leaf,
        caption: isNew ? added : t("The game is over here, so nothing is added."),
      };
    }
    if (phase === 2) {
      const playout = moves.slice(leaf.ply);
      const outcome = winner ? t("{side} wins", { side: winner }) : t("it is a draw");
      const caption = t(
        "{count, plural, =0 {With no more moves} one {After # random move} other {After # random moves}}, {outcome}.",
        { count: playout.length, outcome },
      );
      return { focus: leaf, playout, caption };
    }
    const gain = winner
      ? t("Each node on the way back gets a visit, and {side}'s moves a win.", { side: winner })
      : t("Each node on the way back gets a visit, and half a win.");
    const choice =
      round === rounds.length - 1 &&
      t("Done: MCTS would play {move}.", { move: moveText(position, best) });
    return { focus: leaf, caption: sentences(gain, choice) };
  }

  const roundAt = (step: number) => Math.floor(step / PHASES.length);
  return {
    root,
    lastStep: PHASES.length * rounds.length - 1,
    key: t(
      "Each move shows its wins of its n visits, and UCB = mean + c × √(ln N / n), where N is its parent's visits. A draw is half a win.",
    ),
    stepText: (step) =>
      t("Round {round, number} of {last, number}", {
        round: roundAt(step) + 1,
        last: rounds.length,
      }),
    sceneAt(step) {
      const [round, phase] = [roundAt(step), step % PHASES.length];
      const grown = phase >= 1 ? round + 1 : round;
      return {
        ...describe(round, phase),
        phase,
        isReached: (node: Node) => node === root || at(node.rounds, 0) < grown,
        rowOf: (node: Node) => rowAt(node, phase === 3 ? round + 1 : round),
      };
    },
  };
}
