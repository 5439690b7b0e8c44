"""Analysis, proofs, scores, life and reviews agree with the command's."""

import pickle
from dataclasses import asdict
from xml.etree import ElementTree

from common import BLUNDER, FINISHED, SOURCE, Case, command

import quinstone
from quinstone import MCTS, AlphaBeta, Board, Engine

WON = "h8 i9 j8 i8 i7 h6 k9 l10 j7 j9"


class Product(Case):
    def agrees(self, found, expected, keys):
        for key in keys.split():
            value = getattr(found, key)
            self.assertEqual(list(value) if isinstance(value, tuple) else value, expected[key], key)
        self.assertEqual(pickle.loads(pickle.dumps(found)), found)

    def test_analysis(self):
        for player, typed, rules in [
            ("engine", "engine", "renju"),
            ("engine", "engine", "chinese"),
            (AlphaBeta(radius=1, ties="first"), "alphabeta:radius=1,ties=first", "standard"),
            (MCTS(c=0.5, generator="randu"), "mcts:c=0.5,rng=randu", "freestyle"),
        ]:
            with self.subTest(typed):
                nodes = 30 if rules == "chinese" else 3000
                found = quinstone.analyze(
                    moves="e5 f6", rules=rules, size=9, nodes=nodes, player=player, seed=1
                )
                flags = (
                    f"--rules {rules} --size 9 --nodes {nodes} --player {typed} --seed 1".split()
                )
                expected = command("analyze", "--moves", "e5 f6", *flags)
                self.agrees(found, expected, "move pv score proven nodes")

    def test_lines_exclusions_and_progress(self):
        seen = []
        found = quinstone.analyze(moves="h8 i9", depth=3, lines=3, on_progress=seen.append)
        self.assertEqual([each.depth for each in seen], [1, 2, 3])
        self.assertEqual(len({line.move for line in found.lines}), 3)
        other = quinstone.analyze(moves="h8 i9", depth=3, exclude=[found.move])
        self.assertNotEqual(other.move, found.move)

    def test_weights_are_chosen_by_the_engine(self):
        old = SOURCE / "tests/released/training/gomoku.qsn"
        for engine, typed in ((Engine(weights=old), old), (Engine(networks=False), "none")):
            expected = command("analyze", "--moves", "h8 i9", "--nodes", "2k", "--weights", typed)
            self.agrees(
                quinstone.analyze(moves="h8 i9", nodes=2000, engine=engine), expected, "pv score"
            )
        self.refuses("finished.sgf: ", Engine, weights=FINISHED)
        self.assertRaises(FileNotFoundError, Engine, weights="missing.qsn")

    def test_proofs(self):
        self.assertEqual(quinstone.solve(size=(4, 3), k=3).proven, "win")
        board = Board(moves=WON)
        board.play(quinstone.solve(board, threats="vct", nodes=300_000).pv)
        self.assertEqual(board.outcome, "black")
        none = quinstone.solve(moves="h8 i9", threats="vcf")
        self.assertEqual((none.proven, none.move, none.exhausted), (None, None, True))
        unproven = quinstone.solve(moves="h8 i9", nodes=100)
        self.assertEqual((unproven.proven, unproven.move, unproven.exhausted), (None, None, False))

    def test_playing(self):
        self.assertEqual(quinstone.choose(moves="a1 h8 a2 h9 a3 c3 a4", nodes=500), "a5")
        self.assertEqual(len(quinstone.swap2(nodes=2000)), 3)

    def test_an_evaluation_is_the_sum_of_its_terms(self):
        found = quinstone.evaluate(rules="tictactoe", moves="b2 a1", player="minimax")
        self.assertEqual((found.score, sum(term.value for term in found.terms)), (1, 1))
        predicted = quinstone.predict(size=9, moves="E5")
        self.assertAlmostEqual(predicted.policy.sum(), 1, 2)
        self.assertGreater(predicted.ownership[4, 4], 0)

    def test_the_tree_is_the_search(self):
        found = quinstone.analyze(rules="tictactoe", player="minimax", depth=2, tree=100)
        self.assertEqual((len([*found.tree]), found.tree.root.value), (1 + 9 + 72, 1))
        self.assertEqual({child.value for child in found.tree.root.children}, {1, -1, 2})
        pruned = quinstone.analyze(rules="tictactoe", player="mcts", nodes=500, tree=10).tree
        self.assertEqual((len([*pruned]), pruned.root.visits), (10, 500))
        self.assertEqual(len(ElementTree.fromstring(pruned.svg).findall("{*}g")), 10)

    def test_scores(self):
        for method in ("auto", "playouts", "bouzy"):
            found, expected = (
                quinstone.score(FINISHED, method=method),
                command("score", FINISHED, "--method", method),
            )
            self.agrees(found, expected, "result lead finished dead seki unsealed unsettled")
            self.assertEqual(found.ownership.ravel().tolist(), expected["ownership"])
            self.assertEqual(
                asdict(found.count["white"]), expected["count"]["white"] | dict(tax=0, button=0)
            )
            self.assertEqual(
                [list(group.stones) for group in found.groups],
                [group["stones"] for group in expected["groups"]],
            )
        self.assertEqual(found.influence[-1].ravel().tolist(), expected["influence"])
        self.assertIn(found.result, found._repr_svg_())

    def test_a_score_takes_komi_prisoners_and_dead_stones(self):
        self.assertEqual(
            quinstone.score(FINISHED, komi=0).lead, 3.5 + quinstone.read(FINISHED).board().komi
        )
        game = dict(
            size=5, black="C1 C2 C3 C4 C5", moves="A3 pass pass", komi=0, captures={"black": 3}
        )
        self.assertEqual(quinstone.score(**game, dead="A3").result, "B+24")

    def test_life(self):
        found = quinstone.life(
            size=9,
            black="A3 B3 C3 D3 E3 E2 E1",
            white="A2 B2 C2 D2 D1",
            to_move="black",
            tries="A1",
        )
        self.assertEqual((found.status, found.move, found.exact), ("unsettled", "B1", True))
        self.assertEqual([line.result for line in found.lines], ["dead", "alive"])
        self.assertEqual(quinstone.Record.parse(found.sgf).board(1).moves, ["B1"])

    def test_reviews(self):
        shares = []
        found = quinstone.review(BLUNDER, nodes=200_000, on_progress=shares.append)
        expected = command("review", BLUNDER, "--nodes", "200k")
        self.assertEqual(
            [each.text for each in found.mistakes], [each["text"] for each in expected["mistakes"]]
        )
        self.assertEqual((bool(shares), shares), (True, sorted(shares)))
        self.assertGreater(len(found.sgf), len(quinstone.read(BLUNDER).text()))
        of_go = quinstone.review(SOURCE / "examples/corner.sgf", nodes=100)
        self.assertEqual(set(of_go.players), {"black", "white"})

    def test_errors_name_the_cause(self):
        for cause, function, keywords in [
            ("nodes must be from 1", quinstone.analyze, dict(nodes=0)),
            ("time must be a number", quinstone.analyze, dict(time="1s")),
            ("unexpected keyword argument 'node'", quinstone.analyze, dict(node=5)),
            (
                "moves cannot be given with a board",
                quinstone.analyze,
                dict(position=Board(), moves="h8"),
            ),
            ("MCTS has no depth", quinstone.analyze, dict(rules="go", depth=3)),
            ("a tree needs", quinstone.analyze, dict(tree=True)),
            ("Black has won", quinstone.analyze, dict(rules="tictactoe", moves="a1 b1 a2 b2 a3")),
            ("only under tromp-taylor", quinstone.solve, dict(rules="go")),
            ("this is for Go", quinstone.score, dict(position=BLUNDER)),
            ("no stone on D4", quinstone.life, dict(target="D4", black="A1")),
            ("subclass of Game", quinstone.solve, dict(position=Board)),
            ("must be an Engine", quinstone.score, dict(engine=2)),
            ("no moves to review", quinstone.review, {}),
            ("memory must be at least", Engine, dict(memory=1000)),
        ]:
            with self.subTest(cause):
                self.refuses(cause, function, **keywords)
