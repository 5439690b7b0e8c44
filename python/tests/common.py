"""What the package's tests share."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from dataclasses import dataclass
from pathlib import Path

import quinstone

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("QS_BUILD", SOURCE / "build"))
FINISHED, BLUNDER = SOURCE / "examples/finished.sgf", SOURCE / "examples/blunder.sgf"
PLAYERS = ("engine", "random", "greedy", "minimax", "alphabeta", "mcts", "solver")


def command(*arguments):
    words = [BUILD / "quinstone", *arguments, "--json"]
    return json.loads(subprocess.run(words, capture_output=True, check=True).stdout)


def python(*arguments):
    return subprocess.check_output([sys.executable, "-B", *arguments], text=True, timeout=120)


class Case(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def refuses(self, cause, function, *arguments, **keywords):
        with self.assertRaisesRegex((quinstone.QuinstoneError, TypeError), cause):
            function(*arguments, **keywords)


@dataclass(frozen=True)
class Nim(quinstone.Game):
    """Whoever takes the last stone wins. It is lost exactly when the heaps' xor is 0."""

    heaps: tuple

    def moves(self):
        return [(i, take) for i, heap in enumerate(self.heaps) for take in range(1, heap + 1)]

    def after(self, move):
        left = (heap - move[1] * (i == move[0]) for i, heap in enumerate(self.heaps))
        return type(self)(tuple(left))

    def result(self):
        return None if any(self.heaps) else -1
