"""The vectorised environment, and batched PUCT."""

import pickle
import unittest
from dataclasses import dataclass
from importlib.util import find_spec

import numpy as np
from common import Case

import quinstone
from quinstone import Board, VectorEnv, puct


def uniform(observations, legal):
    return legal, np.zeros(len(legal))


def mask_of(board):
    return np.isin(
        range(board.action_count), [board.action_of(move) for move in board.legal_moves()]
    )


@dataclass(frozen=True)
class Wrapped(quinstone.Game):
    board: Board

    def moves(self):
        return np.flatnonzero(mask_of(self.board))

    def after(self, move):
        board = self.board.copy()
        board.play(board.move_of(move))
        return Wrapped(board)

    def result(self):
        return {"playing": None, "draw": 0}.get(self.board.outcome, -1)

    def observation(self):
        return self.board.observation()


class Environment(Case):
    def test_it_agrees_with_single_boards(self):
        for start in (
            Board("tictactoe"),
            Board("renju", 7, moves="d4"),
            Board("tromp-taylor", (4, 3), komi=0),
        ):
            env, boards, ends = VectorEnv(start, 5), [start.copy() for _ in range(5)], set()
            for _ in range(200):
                self.assertEqual(list(env), boards)
                np.testing.assert_equal(env.legal(), [mask_of(board) for board in boards])
                np.testing.assert_equal(
                    env.observations(), [board.observation() for board in boards]
                )
                actions, turns = env.random_actions(), env.turns()
                rewards, done = env.step(actions)
                for i, board in enumerate(boards):
                    board.play(board.move_of(actions[i]))
                    self.assertEqual(
                        done[i], board.is_over or (board.is_go and len(board.moves) == 24)
                    )
                    for_black = {"black": 1, "white": -1}.get(board.outcome, 0)
                    if done[i] and board.is_go:
                        for_black = np.sign(self.count(board))
                    self.assertEqual(rewards[i] * turns[i], for_black)
                    if done[i]:
                        ends.add(for_black)
                        boards[i] = start.copy()
            self.assertGreaterEqual(ends, {1, -1})

    def count(self, board):
        """By Tromp and Taylor: a point counts for the colour that alone can reach it."""
        reach = {sign: board.stones == sign for sign in (1, -1)}
        for sign in [*reach] * board.stones.size:
            reach[sign] |= quinstone.dilation(reach[sign]) & (board.stones == 0)
        return reach[1].sum() - reach[-1].sum()

    def test_a_pickle_plays_on_as_the_original_does(self):
        env = VectorEnv(Board("go", 3, moves="B2"), 4, max_moves=6)
        env.step(env.random_actions())
        twin = pickle.loads(pickle.dumps(env))
        for _ in range(20):
            np.testing.assert_equal(*(each.step(each.random_actions()) for each in (env, twin)))
        self.assertEqual(list(env), list(twin))

    def test_an_illegal_action_plays_nothing(self):
        env = VectorEnv(Board("tictactoe", moves="a3"), 2)
        for action in (0, -1, 9, 2**40):
            self.refuses("on board 1", env.step, [4, action])
        self.refuses("2 integers", env.step, [4.0, 4.0])
        self.assertEqual(env[0].moves, ["a3"])


class Puct(Case):
    def test_it_wins_and_blocks_by_search_alone(self):
        boards = [Board("tictactoe", moves=moves) for moves in ("a1 b1 a2 b2", "a1 b2 a2")]
        found = puct(boards, uniform, 400)
        self.assertEqual([boards[0].move_of(action) for action in found.actions], ["a3", "a3"])
        self.assertEqual(found.visits.sum(1).tolist(), [400, 400])
        self.assertGreater(found.values[0], 0.8)

    def test_boards_environments_and_own_games_get_the_same_search(self):
        weights = np.random.default_rng(1).normal(size=(3 * 16, 17))

        def network(observations, legal):
            outputs = np.array([each.ravel() @ weights for each in observations])
            return np.exp(outputs[:, :16]), np.tanh(outputs[:, 16])

        env = VectorEnv(Board(size=4, k=3), 4)
        for _ in range(3):
            env.step(env.random_actions())
        expected = puct(env, network, 80).visits
        np.testing.assert_equal(puct(list(env), network, 80).visits, expected)
        np.testing.assert_equal(puct([env[2]], network, 80).visits, expected[2:3])
        np.testing.assert_equal(
            puct([*map(Wrapped, env)], network, 80, action_count=16).visits, expected
        )

    def test_each_leaf_of_go_is_a_position_with_its_own_legal_moves(self):
        def check(observations, legal):
            stones = observations[:, :2].sum(1).reshape(len(legal), -1)
            self.assertFalse((legal[:, :-1] * stones).any())
            return uniform(observations, legal)

        found = puct([Board("go", 3, moves="B2 pass", komi=0.5), Board("go", 3)], check, 300)
        self.assertEqual(found.actions[0], 9)  # passing wins

    def test_noise_and_temperature(self):
        env = VectorEnv(Board("tictactoe"), 2000)

        def skewed(observations, legal):
            return legal * np.arange(1, 10), np.zeros(len(legal))

        found = puct(env, skewed, 20, temperature=np.arange(2000) % 2)
        self.assertEqual(len(np.unique(found.visits, axis=0)), 1)
        self.assertEqual(set(found.visits[0, found.actions[::2]]), {found.visits.max()})
        shares = np.bincount(found.actions[1::2], minlength=9) / 1000
        np.testing.assert_allclose(shares, found.policy[0], atol=0.04)
        self.assertGreater(len(np.unique(puct(env, skewed, 20, noise=0.25).visits, axis=0)), 100)

    def test_a_bad_answer_is_named(self):
        for cause, evaluator in {
            "a pair": lambda _, legal: legal,
            r"shape \(1, 9\)": lambda _, legal: (legal[0], [0]),
            "from -1 to 1": lambda _, legal: (legal, [np.nan]),
            "softmax": lambda _, legal: (legal - 2.0, [0]),
            "not finite": lambda _, legal: (legal * np.inf, [0]),
        }.items():
            for noise in (0, 0.25):
                self.refuses(cause, puct, [Board("tictactoe")], evaluator, 5, noise=noise)
        self.refuses("one size", puct, [Board(), Board(size=9)], uniform, 5)
        self.assertRaises(ZeroDivisionError, puct, [Board()], lambda *_: 1 / 0, 5)

    @unittest.skipUnless(find_spec("pettingzoo"), "PettingZoo is not installed")
    def test_the_adapter_passes_pettingzoos_own_test(self):
        from pettingzoo.test import api_test

        from quinstone.pettingzoo import BoardEnv

        for board in (Board("tictactoe"), Board("go", 5)):
            api_test(BoardEnv(board), 200)
