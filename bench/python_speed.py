#!/usr/bin/env python3
"""Measure the Python package, which must be installed: its vectorised environment against plain
NumPy, its MCTS against the command's, and batched PUCT with an evaluator that costs nothing.

    python_speed.py build/quinstone
"""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

import quinstone

BOARDS, SECONDS, ROUNDS, PLAYOUTS = 2048, 0.5, 5, 200_000
random = np.random.default_rng(0)
Array = NDArray[Any]


def random_actions(legal: Array) -> Array:
    return np.array((random.random(legal.shape, np.float32) + legal).argmax(1))


class NumpyGomoku:
    """It looks only at the four lines through the last stone."""

    def __init__(self, size: int = 15) -> None:
        self.size, self.mover = size, np.ones(BOARDS, np.int8)
        self.padded = np.zeros((BOARDS, size + 8, size + 8), np.int8)
        self.lines = np.array([1, size + 8, size + 9, size + 7])[:, None] * np.arange(-4, 5)

    def step(self) -> None:
        legal = (self.padded[:, 4:-4, 4:-4] == 0).reshape(BOARDS, -1)
        row, column = np.divmod(random_actions(legal), self.size)
        points = (np.arange(BOARDS) * (self.size + 8) + row + 4) * (self.size + 8) + column + 4
        self.padded.ravel()[points] = self.mover
        own = self.padded.ravel()[points[:, None, None] + self.lines] == self.mover[:, None, None]
        fives = own[..., :5] & own[..., 1:6] & own[..., 2:7] & own[..., 3:8] & own[..., 4:]
        done = fives.any((1, 2)) | (legal.sum(1) == 1)
        self.padded[done] = 0
        self.mover = np.where(done, np.int8(1), -self.mover)


def around(grid: Array, edge: int) -> list[Array]:
    padded = np.pad(grid, ((0, 0), (1, 1), (1, 1)), constant_values=edge)
    return [padded[:, :-2, 1:-1], padded[:, 2:, 1:-1], padded[:, 1:-1, :-2], padded[:, 1:-1, 2:]]


class NumpyGo:
    """Chains have labels, which are merged as stones join. It has simple ko, and does not count
    the finished game. Stones are 1 for the side to move and -1 for the other."""

    def __init__(self, size: int = 9) -> None:
        self.area = size * size
        self.stones = np.zeros((BOARDS, size, size), np.int8)
        self.labels = np.zeros(self.stones.shape, np.int32)  # 0 is no chain
        self.numbers = np.arange(1, self.stones.size + 1, dtype=np.int32).reshape(-1, size, size)
        self.ko = np.zeros(self.stones.shape, bool)
        self.passes, self.length = np.zeros((2, BOARDS), int)

    def in_atari(self, neighbours: list[Array]) -> Array:
        """By label."""
        liberties = np.zeros(self.stones.size + 1, int)
        for side, labels in enumerate(neighbours):
            is_new = (self.stones == 0) & (labels > 0)
            for earlier in neighbours[:side]:
                is_new &= labels != earlier
            liberties += np.bincount(labels[is_new], minlength=len(liberties))
        return np.array(liberties == 1)

    def step(self) -> None:
        labels, stones = around(self.labels, 0), around(self.stones, 2)
        atari, has_air = self.in_atari(labels), np.zeros_like(self.ko)
        for label, stone in zip(labels, stones, strict=True):
            has_air |= (stone == 0) | (stone == np.where(atari[label], -1, 1))
        legal = ((self.stones == 0) & has_air & ~self.ko).reshape(BOARDS, -1)
        actions = random_actions(np.pad(legal, ((0, 0), (0, 1)), constant_values=True))
        played = (np.arange(self.area) == actions[:, None]).reshape(self.stones.shape)

        renamed = np.arange(len(atari), dtype=np.int32)
        for label, stone in zip(labels, stones, strict=True):
            joined = played & (stone == 1)
            renamed[label[joined]] = self.numbers[joined]
            renamed[label[played & (stone == -1) & atari[label]]] = 0
        self.labels = np.where(played, self.numbers, renamed[self.labels])
        taken = (self.stones != 0) & (self.labels == 0)

        is_enclosed = (played & np.all([(stone == -1) | (stone == 2) for stone in stones], 0)).any(
            (1, 2)
        )
        self.ko = taken & (is_enclosed & (taken.sum((1, 2)) == 1))[:, None, None]
        self.stones = -(self.stones + taken + played)

        self.passes, self.length = (self.passes + 1) * (actions == self.area), self.length + 1
        done = (self.passes == 2) | (self.length == 2 * self.area)
        for each in (self.stones, self.labels, self.ko, self.passes, self.length):
            each[done] = 0


def rate(work: Callable[[], object], items: int) -> float:
    started, calls = time.process_time(), 0
    while (seconds := time.process_time() - started) < SECONDS:
        work()
        calls += 1
    return calls * items / seconds


def compare(name: str, ours: Callable[[], float], theirs: Callable[[], float]) -> None:
    pairs = [(ours(), theirs()) for _ in range(ROUNDS)]
    our_rate, their_rate = map(statistics.median, zip(*pairs, strict=True))
    ratio = statistics.median(a / b for a, b in pairs)
    print(f"{name}: {our_rate:,.0f} a second against {their_rate:,.0f}, {ratio:.2f}x")


def compare_steps(name: str, start: quinstone.Board, plain: NumpyGomoku | NumpyGo) -> None:
    env = quinstone.VectorEnv(start, BOARDS)

    def step() -> None:
        env.legal()  # a learner would want it, and the plain version makes it too
        env.step(env.random_actions())

    compare(name, lambda: rate(step, BOARDS), lambda: rate(plain.step, BOARDS))


def compare_mcts(program: str) -> None:
    def ours() -> float:
        found = quinstone.analyze(moves="h8", player="mcts", nodes=PLAYOUTS)
        return found.nodes / found.time

    def theirs() -> float:
        flags = f"analyze --moves h8 --player mcts --nodes {PLAYOUTS} --json".split()
        found = json.loads(subprocess.check_output([program, *flags]))
        return float(1000 * found["nodes"] / found["time_ms"])

    compare("MCTS playouts, and the command's", ours, theirs)


def measure_puct(name: str, start: quinstone.Board, games: int = 256, visits: int = 100) -> None:
    env = quinstone.VectorEnv(start, games)
    for _ in range(20):
        env.step(env.random_actions())
    priors = random.dirichlet([0.3] * env.action_count, games).astype(np.float32)
    values = random.uniform(-0.3, 0.3, games).astype(np.float32)

    def search() -> None:
        quinstone.puct(env, lambda _, legal: (priors[: len(legal)], values[: len(legal)]), visits)

    leaves = statistics.median(rate(search, games * visits) for _ in range(ROUNDS))
    print(f"PUCT leaves, {name}: {leaves:,.0f} a second")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    compare_steps("Gomoku moves, and NumPy's", quinstone.Board(), NumpyGomoku())
    compare_steps("9x9 Go moves, and NumPy's", quinstone.Board("japanese", 9), NumpyGo())
    compare_steps("The same, with superko for us alone", quinstone.Board("chinese", 9), NumpyGo())
    compare_mcts(sys.argv[1])
    measure_puct("9x9 Go", quinstone.Board("go", 9))
    measure_puct("9x9 Gomoku", quinstone.Board(size=9))
