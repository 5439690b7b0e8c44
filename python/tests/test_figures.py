"""The package's figures are the command's."""

import math
import subprocess
import unittest

from common import BUILD, SOURCE, Case, command

from quinstone import MCTS, AlphaBeta, Board, figures

GAME = SOURCE / "examples/middle-game.sgf"


class Figures(Case):
    def test_text_data_and_pictures_are_the_commands(self):
        for figure, line in [
            (
                figures.tree(player=AlphaBeta(ordered=False), depth=3),
                "tree --player alphabeta:order=off --depth 3",
            ),
            (figures.tree(size=4, k=3, negamax=True), "tree --size 4 --k 3 --negamax"),
            (
                figures.typed_tree([3, 5, 2.5, 9], branching=2, min_first=True),
                "tree --leaves 3,5,2.5,9 --branching 2 --min-first",
            ),
            (figures.evaluation(moves="h8 i9 h9"), "evaluate --moves h8i9h9"),
            (
                figures.evaluation(moves="h8 i9 h9", player="greedy"),
                "evaluate --moves h8i9h9 --player greedy",
            ),
            (
                figures.mcts(round=50, player=MCTS(c=0.5), seed=2),
                "mcts --round 50 --player mcts:c=0.5 --seed 2",
            ),
            (
                figures.morphology("opening", "###./####/.###", "###"),
                "morphology opening --bitmap ###./####/.### --element ###",
            ),
            (
                figures.morphology("dilation", Board("go", size=5, moves="A1 C3"), colour="white"),
                "morphology dilation --size 5 --moves A1C3 --colour white",
            ),
            (figures.liberties(GAME, target="C3"), f"morphology liberties {GAME} --target C3"),
            (figures.eyes(GAME), f"morphology eyes {GAME}"),
            (
                figures.influence(size=9, moves="C3 G7", dilations=3),
                "morphology bouzy --size 9 --moves C3G7 --dilations 3",
            ),
            (figures.methods(GAME), f"morphology methods {GAME}"),
        ]:
            with self.subTest(line):

                def printed(*flags, line=line):
                    return subprocess.check_output(
                        [BUILD / "quinstone", *line.split(), *flags], text=True
                    )

                self.assertEqual(figure.text + "\n", printed())
                self.assertEqual(figure.svg, printed("--svg", "-"))
                self.assertEqual(figure.data.keys(), command(*line.split()).keys())
                if figure.steps:
                    self.assertEqual(figure.steps[1].svg, printed("--step", "1", "--svg", "-"))

    def test_a_win_is_infinite_and_steps_are_a_sequence(self):
        figure = figures.typed_tree([[math.inf], [1, -math.inf]])
        self.assertEqual((figure.data["value"], len(list(figure.steps))), (math.inf, 9))
        self.assertEqual(figure.steps[-1].text, figure.steps[7:][1].text)

    def test_comparisons(self):
        rows = figures.compare(depth=2).data["rows"]
        self.assertEqual([row["nodes"] for row in rows if row["search"] == "minimax"], [222, 48842])

    def test_a_generators_error_ends_its_study(self):
        def failing():
            raise KeyError("mine")

        with self.assertRaisesRegex(KeyError, "mine"):
            figures.generators(failing)

    def test_bad_arguments_are_named(self):
        self.refuses("brackets", figures.typed_tree, [[1], []])
        self.refuses("minimax or alphabeta", figures.tree, player="mcts")
        self.refuses("plain UCT", figures.mcts, player=MCTS(rave=True))
        self.refuses("need a stone", figures.liberties, size=5, target="A1")
        self.refuses("board of Go", figures.influence, rules="renju")
        self.refuses("over", figures.tree, moves="a1 b1 a2 b2 a3")


if __name__ == "__main__":
    unittest.main()
