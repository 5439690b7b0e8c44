"""AlphaZero's search, PUCT, on many games at once and with a network of your own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from numbers import Integral

import numpy as np
from numpy.typing import ArrayLike, NDArray

from quinstone import _checks, _native, _rules
from quinstone.board import Board
from quinstone.errors import GameError, QuinstoneError
from quinstone.game import Game
from quinstone.players import thousandths_of
from quinstone.vector import MAX_GO_MOVES, VectorEnv

Floats = NDArray[np.float32]
Mask = NDArray[np.bool_]
Evaluator = Callable[[Floats, Mask], tuple[ArrayLike, ArrayLike]]
Leaves = tuple[NDArray[np.int64], Floats, Mask]  # their trees, observations and legal actions

MAX_VISITS, MAX_ACTIONS, MAX_DEPTH = 10_000_000, 4096, 640
ROUNDING = 1e-3  # by which a value may pass 1


@dataclass(frozen=True, eq=False)
class Choices:
    """What `puct` finds. Each array has a row for each game."""

    actions: NDArray[np.int64]
    """The ones to play."""
    visits: NDArray[np.int32]
    """Of each first action."""
    values: Floats
    """The mean of the search's values, from -1 to 1, for the side to move."""

    @property
    def policy(self) -> Floats:
        """The shares of the visits, which AlphaZero trains its policy on."""
        return np.asarray(self.visits / self.visits.sum(1, keepdims=True), np.float32)


def puct(
    games: VectorEnv | Sequence[Board] | Sequence[Game],
    evaluator: Evaluator,
    visits: int,
    *,
    c: float = 1.25,
    noise: float = 0,
    alpha: float = 0.3,
    temperature: ArrayLike = 0,
    seed: int | np.random.Generator = 0,
    action_count: int | None = None,
) -> Choices:
    """Searches each game, with a new tree. Each call of the evaluator has up to one position from
    each, so more games make larger batches. Nothing that it finds is a proof.

    Args:
        games: They must be in play. Go is counted as in `VectorEnv`.
        evaluator: Takes observations and a mask of legal actions, and returns (priors, values).
            The priors are a row of probabilities for each position, of which the legal ones are
            scaled to add up to 1. A value is from -1 to 1, for the side to move.
        visits: For each game, after the evaluation of its root.
        c: The weight of exploration.
        noise: The share of the root's priors that is Dirichlet noise. AlphaZero has 0.25.
        alpha: The concentration of that noise.
        temperature: One, or one for each game. An action is drawn with a chance in proportion
            to visits ** (1 / temperature), and with 0 it is a most visited one.
        seed: For self-play give a NumPy generator, so that each call draws new numbers.
        action_count: For games of your own, whose moves must be whole numbers below it.
    """
    random = np.random.default_rng(seed)
    visits = _checks.whole("visits", visits, 1, MAX_VISITS)
    noise, alpha = _checks.number("noise", noise, 0, 1), _checks.number("alpha", alpha, 0.001, 1000)
    collect, actions = _collector(games, action_count)
    temperatures = np.asarray(temperature, float)
    if temperatures.shape not in ((), (len(games),)) or not (temperatures >= 0).all():
        raise QuinstoneError("temperature must be a number from 0 up, or one for each game")

    forest = _native.Forest(len(games), actions, visits, thousandths_of(c))
    for visit in range(visits + 1):
        trees, observations, legal = collect(forest)
        if not len(trees):
            continue
        priors, values = _checked(evaluator(observations, legal.copy()), legal.shape)
        if visit == 0 and noise:
            priors = _with_noise(priors, legal, noise, random.gamma(alpha, size=legal.shape))
        if not forest.answer(trees, legal.view(np.uint8), priors, values):
            raise QuinstoneError("a prior is negative or not finite; logits need a softmax first")
    counts, means = forest.roots()
    return Choices(_drawn(counts, temperatures, random), counts, means)


def _checked(answer: tuple[ArrayLike, ArrayLike], shape: tuple[int, ...]) -> tuple[Floats, Floats]:
    if not isinstance(answer, tuple | list) or len(answer) != 2:
        raise QuinstoneError("the evaluator must return a pair, (priors, values)")
    priors, values = (np.ascontiguousarray(each, np.float32) for each in answer)
    if priors.shape != shape or values.shape not in (shape[:1], (shape[0], 1)):
        raise QuinstoneError(
            f"the evaluator must return priors of shape {shape} and values of shape {shape[:1]}, "
            f"not {priors.shape} and {values.shape}"
        )
    if not np.abs(values).max() <= 1 + ROUNDING:
        raise QuinstoneError("the evaluator's values must be from -1 to 1")
    return priors, values.ravel().clip(-1, 1)


def _shares(weights: ArrayLike, legal: Mask) -> NDArray[np.float64]:
    kept = np.where(legal, weights, 0).astype(float)
    kept = np.where(kept.any(1, keepdims=True), kept, legal)
    return np.asarray(kept / kept.sum(1, keepdims=True))


def _with_noise(priors: Floats, legal: Mask, share: float, gammas: ArrayLike) -> Floats:
    if not (np.isfinite(priors) & (priors >= 0))[legal].all():
        return priors  # to be refused
    mixed = (1 - share) * _shares(priors, legal) + share * _shares(gammas, legal)
    return mixed.astype(np.float32)


def _drawn(
    visits: NDArray[np.int32], temperatures: NDArray[np.float64], random: np.random.Generator
) -> NDArray[np.int64]:
    """By the Gumbel-max trick, which holds down to a temperature of 0, where it breaks ties."""
    spread = temperatures.clip(1e-9, 1e9).reshape(-1, 1) * random.gumbel(size=visits.shape)
    merits = np.where(visits, np.log(np.maximum(visits, 1)) + spread, -np.inf)
    return np.asarray(merits.argmax(1), np.int64)


def _collector(
    games: VectorEnv | Sequence[Board] | Sequence[Game], action_count: int | None
) -> tuple[Callable[[_native.Forest], Leaves], int]:
    """A function that takes a leaf from each tree; and the number of actions."""
    if isinstance(games, VectorEnv):
        return partial(_native.Forest.collect, roots=games._snapshot()), games.action_count
    if not isinstance(games, Sequence) or not games:
        raise TypeError("games must be a VectorEnv, or a list with at least one board or game")
    if len(own := [each for each in games if isinstance(each, Game)]) == len(games):
        if action_count is None:
            raise TypeError("puct needs an action_count for a game of your own")
        actions = _checks.whole("action_count", action_count, 1, MAX_ACTIONS)
        return _OwnGames(own, actions).collect, actions
    boards = [each.copy() for each in games if isinstance(each, Board)]
    if len(boards) < len(games) or len({(each.is_go, each.size) for each in boards}) > 1:
        raise QuinstoneError("the games must all be of one kind, and on boards of one size")
    for index, board in enumerate(boards):
        if not board.legal_moves():
            raise QuinstoneError(f"game {index} is over")
    longest = max(len(board._native.moves()) for board in boards)
    batch = _native.Batch(
        boards[0]._native, len(boards), min(longest + MAX_DEPTH + 1, MAX_GO_MOVES), 0
    )
    for index, board in enumerate(boards):
        batch.set(index, board._native)
    return partial(_native.Forest.collect, roots=batch), boards[0].action_count


class _OwnGames:
    def __init__(self, roots: list[Game], actions: int) -> None:
        for index, root in enumerate(roots):
            if _rules.result_of(root) is not None:
                raise QuinstoneError(f"game {index} is over")
        self.positions = [dict[tuple[int, ...], Game]({(): root}) for root in roots]  # by path
        self.actions = actions

    def collect(self, forest: _native.Forest) -> Leaves:
        trees, observations = list[int](), []
        legal = np.zeros((len(self.positions), self.actions), np.bool_)
        for tree, known in enumerate(self.positions):
            path = forest.descend(tree)
            if path not in known:
                known[path] = _rules.after(known[path[:-1]], path[-1])
            result = _rules.result_of(known[path])
            if result is not None:
                forest.end_game(tree, int(result))
                continue
            for move in _rules.moves_of(known[path]):
                if not isinstance(move, Integral) or not 0 <= int(move) < self.actions:
                    raise GameError(f"puct needs moves from 0 to {self.actions - 1}, not {move!r}")
                legal[len(trees), int(move)] = True
            observations.append(known[path].observation())
            trees.append(tree)
        return np.array(trees, np.int64), np.array(observations, np.float32), legal[: len(trees)]
