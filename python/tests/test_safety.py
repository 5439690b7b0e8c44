"""Exceptions, Ctrl-C, threads, and the lives of handles."""

import gc
import itertools
import math
import os
import random
import signal
import sys
import threading
import weakref

from common import BLUNDER, PLAYERS, SOURCE, Case, Nim

import quinstone
from quinstone import MCTS, AlphaBeta, Board, Engine, analyze


class Mine(Exception):
    pass


class Fuse:
    """Raises at the so-manyth call of the functions that it wraps."""

    def __init__(self, calls):
        self.left, self.error = calls, Mine()

    def wrap(self, function):
        def wrapped(*arguments):
            self.left -= 1
            assert self.left >= 0, "called after an exception"
            if not self.left:
                raise self.error
            return function(*arguments)

        return wrapped


class Callbacks(Case):
    def comes_back(self, call, most):
        """At whichever call it is raised."""
        for calls in range(1, most):
            fuse = Fuse(calls)
            try:
                call(fuse.wrap)
            except Mine as error:
                self.assertIs(error, fuse.error)
            else:
                self.assertGreater(fuse.left, 0)
                self.assertGreater(calls, 1)
                return

    def test_a_games_exception_comes_back(self):
        engine = Engine()
        for player in (*PLAYERS, MCTS(rave=True)):

            def search(wrap, player=player):
                names = "moves", "after", "result", "evaluate", "key"
                game = type("Failing", (Nim,), {name: wrap(getattr(Nim, name)) for name in names})
                tree = player in ("alphabeta", "mcts")
                analyze(game((2, 3)), player=player, nodes=60, lines=2, tree=tree, engine=engine)

            self.comes_back(search, 300)
        self.assertEqual(quinstone.solve(Nim((2, 2)), engine=engine).proven, "loss")

    def test_any_other_callbacks_exception_comes_back(self):
        small = dict(rules="tromp-taylor", size=3, nodes=40, engine=Engine())
        for call in (
            lambda wrap: analyze(player=AlphaBeta(evaluation=wrap(lambda _: 0), radius=1), **small),
            lambda wrap: analyze(player=MCTS(generator=wrap(random.Random(1).random)), **small),
            lambda wrap: analyze(player=MCTS(selection=wrap(max)), **small),
            lambda wrap: analyze(moves="h8", depth=4, on_progress=wrap(id)),
        ):
            self.comes_back(call, 40)
        self.comes_back(lambda wrap: quinstone.review(BLUNDER, nodes=5000, on_progress=wrap(id)), 4)

    def test_a_game_that_answers_at_random_crashes_nothing(self):
        draw, engine = random.Random(1), Engine(memory=6 << 20)

        class Chaos(quinstone.Game):
            def moves(self):
                return draw.choices(range(9), k=draw.randint(1, 9))

            def after(self, move):
                return self

            def result(self):
                return draw.choice((-1, 0, 1, *[None] * 6))

            def key(self):
                return draw.randrange(20)

        answered = 0
        for player in (*PLAYERS, MCTS(rave=True), MCTS(selection=min), MCTS(solver=False)) * 20:
            try:
                found = analyze(Chaos(), player=player, nodes=300, lines=3, engine=engine)
                answered += found.move in range(9)
            except quinstone.QuinstoneError:
                pass
        self.assertGreater(answered, 50)

    def test_a_callback_may_change_the_board_and_stop_but_not_use_the_engine(self):
        board, engine = Board(moves="h8 i9"), Engine()
        found = analyze(board, depth=2, on_progress=lambda it: board.undo(), engine=engine)
        self.assertEqual(found.pv, analyze(moves="h8 i9", depth=2).pv)
        stopped = analyze(time=math.inf, on_progress=lambda _: engine.stop(), engine=engine)
        self.assertLess(stopped.depth, 10)
        self.assertEqual(analyze(moves="h8", depth=6, engine=engine).depth, 6)
        with self.assertRaisesRegex(RuntimeError, "in use"):
            analyze(depth=1, on_progress=lambda _: engine.clear(), engine=engine)


class Threads(Case):
    def test_ctrl_c_stops_every_endless_call(self):
        """Another thread sends it, which shows that the call lets threads run."""
        for call in (
            lambda: analyze(time=math.inf, engine=Engine(threads=2)),
            lambda: analyze(rules="go", time=math.inf),
            lambda: analyze(time=math.inf, player=MCTS(generator=random.Random(1).random)),
            lambda: quinstone.solve(size=9, k=6, time=math.inf),
            lambda: quinstone.solve(Nim(tuple(range(12))), time=math.inf),
            lambda: quinstone.review(SOURCE / "examples/corner.sgf", time=1000),
        ):
            with self.assertRaises(KeyboardInterrupt):
                threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
                call()

    def test_another_thread_stops_a_search(self):
        engine, started, found = Engine(), threading.Event(), []
        keywords = dict(time=math.inf, engine=engine, on_progress=lambda _: started.set())
        thread = threading.Thread(target=lambda: found.append(analyze(**keywords)))
        thread.start()
        started.wait()
        engine.stop()
        thread.join()
        self.assertIn(found[0].move, Board().legal_moves())


class Handles(Case):
    def test_they_may_be_dropped_in_any_order(self):
        weights = SOURCE / "train/weights/gomoku.qsn"
        for order in itertools.permutations(range(3)):
            network, record = quinstone.Network(weights), quinstone.read(BLUNDER)
            engine, nodes = Engine(weights=network), iter(record)
            owners = {0: network, 1: record, 2: record.board()}
            del network, record
            for index in order:
                del owners[index]
                gc.collect()
                self.assertTrue(analyze(next(nodes).board(), depth=1, engine=engine).move)

    def test_nothing_leaks(self):
        def work():
            game = Nim((2, 2))
            analyze(game, player="alphabeta", depth=3, tree=True, engine=engine)
            with self.assertRaises(ZeroDivisionError):
                analyze(game, player=AlphaBeta(evaluation=lambda _: 1 / 0), engine=engine)
            board = quinstone.read(BLUNDER).board(4)
            analyze(board, depth=1, on_progress=id, engine=engine)
            quinstone.puct(quinstone.VectorEnv(board, 2), lambda _, legal: (legal, legal[:, 0]), 3)
            self.assertTrue(board.svg)
            return weakref.ref(game)

        def usage(repeats):
            games = [work() for _ in range(repeats)]
            gc.collect()
            self.assertFalse(any(game() for game in games))
            del games
            with open("/proc/self/statm") as sizes:
                return sys.getallocatedblocks(), int(sizes.read().split()[0])

        engine = Engine()
        (blocks, pages), (blocks_after, pages_after) = usage(100), usage(400)
        self.assertLess(blocks_after - blocks, 200)
        self.assertLess(pages_after - pages, 400)
