"""The user's games, evaluations, generators and formulas."""

import itertools
import math
import pickle
import random
import subprocess
from collections import Counter, namedtuple
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import xor
from xml.etree import ElementTree

from common import SOURCE, Case, Nim

import quinstone
from quinstone import MCTS, AlphaBeta, Board, CGame, Engine, Minimax, Random, analyze, check_game


def negamax(board, depth, evaluation):
    if not depth:
        return evaluation(board)
    values = []
    for move in board.legal_moves():
        board.play(move)
        values.append(-negamax(board, depth - 1, evaluation))
        board.undo()
    return max(values)


class OwnGames(Case):
    def test_every_search_finds_the_value_of_nim(self):
        engine = Engine()
        for heaps in itertools.product((1, 2, 3), (0, 1, 2), (0, 2)):
            value = "win" if reduce(xor, heaps) else "loss"
            for player in ("minimax", "alphabeta", "mcts", "solver"):
                found = analyze(Nim(heaps), player=player, nodes=50_000, engine=engine)
                self.assertEqual(found.proven, value, (heaps, player))
                self.assertTrue(
                    value == "loss" or not reduce(xor, Nim(heaps).after(found.move).heaps)
                )

    def test_keys_that_python_hashes_alike_stay_apart(self):
        class Colliding(Nim):
            def key(self):
                return sum(heap * 8**i for i, heap in enumerate(self.heaps)) * (2**61 - 1)

        for heaps, value in (((1, 2, 3), "loss"), ((3, 4, 5), "win"), ((1, 4, 5), "loss")):
            self.assertEqual(quinstone.solve(Colliding(heaps)).proven, value)

    def test_the_default_key_has_the_value_of_any_kind_of_class(self):
        @dataclass(frozen=True, slots=True)
        class Slots:
            stones: int

        class Cached(Counter):
            moves_left = cached_property(lambda self: self["x"])

        for base, make, count in [
            (int, int, int),
            (str, lambda n: "x" * n, len),
            (list, range, len),
            (frozenset, range, len),
            (namedtuple("Pile", "stones"), int, lambda it: it.stones),
            (Slots, int, lambda it: it.stones),
            (Cached, lambda n: "x" * n, lambda it: it.moves_left),
        ]:
            methods = dict(
                moves=lambda self, count=count: range(1, min(count(self), 2) + 1),
                after=lambda self, n, make=make, count=count: type(self)(make(count(self) - n)),
                result=lambda self, count=count: None if count(self) else -1,
            )
            game = type("TakeAway", (base, quinstone.Game), methods)
            with self.subTest(base.__name__):
                check_game(game(make(7)))
                values = [quinstone.solve(game(make(n))).proven for n in (6, 7, 8, 9)]
                self.assertEqual(values, ["loss", "win", "win", "loss"])

    def test_a_move_stays_text_in_the_tree(self):
        class Named(Nim):
            def moves(self):
                return ["<b>&\x1b\ud800"]

            def after(self, move):
                return Nim((0,))

        picture = analyze(Named((1,)), player="minimax", depth=1, tree=True).tree.svg
        self.assertIn("<b>&??", ElementTree.fromstring(picture).itertext())

    def test_an_evaluation_of_boards_gives_the_value_of_negamax(self):
        def evaluation(board):
            return board.key() % 1000 / 8

        for board in (Board(size=(4, 3), k=4), Board("go", 3, moves="B2")):
            for player in (Minimax, AlphaBeta):
                found = analyze(board, player=player(evaluation=evaluation), depth=2)
                self.assertEqual(found.score, negamax(board, 2, evaluation))
        near = analyze(
            moves="h8", player=Minimax(evaluation=evaluation, radius=1), depth=1, tree=True
        )
        self.assertEqual(len(near.tree.root.children), 8)
        self.refuses("within ±100,000", analyze, player=Minimax(evaluation=lambda _: 1e6), depth=1)

    def test_the_generator_decides_every_draw(self):
        moves = [
            analyze(Nim((4,)), player=Random(generator=lambda x=x: x / 4)).move for x in range(4)
        ]
        self.assertEqual(moves, Nim((4,)).moves())
        runs = [
            analyze(size=7, player=MCTS(generator=random.Random(own).random), nodes=200, seed=seed)
            for own, seed in ((1, 1), (1, 2), (2, 1))
        ]
        self.assertEqual((runs[0] == runs[1], runs[0] == runs[2]), (True, False))
        for rules in ("renju", "go"):  # the worst generator must not hang a playout
            self.assertEqual(analyze(rules=rules, player=MCTS(generator=float), nodes=20).nodes, 20)
        self.refuses(r"not in \[0, 1\)", analyze, player=Random(generator=lambda: 1))

    def test_the_formula_decides_every_selection(self):
        def visits(formula):
            player = MCTS(selection=formula, solver=False)
            root = analyze(rules="tictactoe", player=player, nodes=90, tree=1000).tree.root
            return sorted(child.visits for child in root.children)

        self.assertEqual(visits(lambda mean, visits, parent: -visits), [10] * 9)
        self.assertEqual(visits(lambda mean, visits, parent: visits), [1] * 8 + [82])
        ucb = MCTS(selection=lambda mean, n, total: mean + math.sqrt(2 * math.log(total) / n))
        self.assertEqual(analyze(Nim((1, 2, 3)), player=ucb, nodes=10_000).proven, "loss")
        self.refuses("needs threads=1", analyze, player=ucb, engine=Engine(threads=2))


class Conformance(Case):
    def test_it_passes_a_sound_game(self):
        self.assertIsNone(check_game(Nim((3, 4))))

    def test_a_key_may_share_its_parts_or_not(self):
        draw = random.Random(1)

        class Sharing(Nim):
            def key(self):
                return self.heaps, draw.choice((self.heaps, tuple([*self.heaps])))

        self.assertIsNone(check_game(Sharing((3, 4))))

    def test_a_game_that_answers_at_random_is_told_so(self):
        """Also where its first answers happen to agree."""
        draw = random.Random(1)

        class Fickle(Nim):
            def moves(self):
                return draw.sample(Nim.moves(self), 1)

        for _ in range(50):
            self.refuses("asked again", check_game, Fickle((3, 4)))

    def test_it_names_each_fault(self):
        counter = itertools.count()

        def mutate(self, move):
            object.__setattr__(self, "heaps", Nim.after(self, move).heaps)
            return self

        for cause, methods in {
            "must give None, 1, 0 or -1": dict(result=lambda self: not any(self.heaps)),
            r"after the moves \[\(.*gave none": dict(result=lambda self: None),
            "at the start: .*twice": dict(moves=lambda self: 2 * Nim.moves(self)),
            "over at the start": dict(result=lambda self: 0),
            "another value": dict(evaluate=lambda self: next(counter)),
            "not hashable": dict(moves=lambda self: [[0, 1]]),
            "must return a new position": dict(after=lambda self, move: None),
            "change only a copy": dict(after=mutate),
            "has not ended": dict(after=lambda self, move: self),
            "same key": dict(key=lambda self: sum(self.heaps)),
            "can be pickled": dict(key=lambda self: lambda: 0),
            "evaluate.. gave None": dict(evaluate=lambda self: None),
        }.items():
            with self.subTest(cause):
                self.refuses(cause, check_game, type("Faulty", (Nim,), methods)((3, 4)))

    def test_an_exception_gets_the_moves_as_a_note(self):
        class Failing(Nim):
            def evaluate(self):
                return 1 / (self.heaps[0] - 1)

        with self.assertRaises(ZeroDivisionError) as caught:
            check_game(Failing((2,)))
        self.assertEqual(caught.exception.__notes__, ["This was after the moves [(0, 1)]."])


class Tables(Case):
    def library(self, name, old="", new=""):
        text = (SOURCE / "examples/nim.c").read_text().split("int main")[0]
        self.assertIn(old, text)
        text = text.replace("static const qs_game", "const qs_game").replace(old, new)
        path = self.folder / f"{name}.so"
        flags = ["-shared", "-fPIC", f"-I{quinstone.include_folder()}", "-o", path, "-x", "c", "-"]
        start = "const position start = {{3, 4, 5}};"
        subprocess.run(["cc", *flags], input=text + start, text=True, check=True)
        return path

    def test_the_manuals_nim_is_solved(self):
        path = self.library("nim")
        start = CGame(path, "nim", "start")
        check_game(start)
        found = quinstone.solve(start)
        self.assertEqual((found.proven, found.move), ("win", 1))
        self.assertEqual(quinstone.solve(start.after(1)).proven, "loss")
        threaded = analyze(start, nodes=2000, engine=Engine(threads=2), player="mcts", tree=5)
        self.assertIn(threaded.move, start.moves())
        self.refuses("exports no 'play'", CGame, path, "play")
        self.assertEqual(pickle.loads(pickle.dumps(start)).after(1), start.after(1))
        misere = self.library("nim", "== QS_WHITE ? QS_BLACK_WON", "== QS_BLACK ? QS_BLACK_WON")
        self.assertEqual((misere, CGame(path, "nim").result()), (path, 1))

    def test_a_faulty_table_is_named(self):
        wrong = CGame(self.library("undo", "+= stones_of(move)", "+= 1"), "nim", "start")
        self.refuses("undo does not take back", check_game, wrong)
        self.refuses("seven functions", CGame, self.library("lacks", ".hash = hash,"), "nim")
