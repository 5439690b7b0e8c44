"""Games of your own, as a Python class or as a table of C functions."""

import copy
import ctypes
import os
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import Any, Self

from numpy.typing import ArrayLike

from quinstone import _native
from quinstone.errors import GameError


class Game(ABC):
    """A position of a game in which two sides move strictly in turn, with nothing hidden and no
    chance. It never changes: a move gives a new position. A frozen dataclass suits it well.

    `check_game` tells you whether yours keeps these promises.
    """

    @abstractmethod
    def moves(self) -> Iterable[Any]:
        """The legal moves of a game in play, of which there must be one at least.

        A move is any hashable value, and a game may have up to 4,096 different ones.
        """

    @abstractmethod
    def after(self, move: Any) -> "Game":
        """The position after a move, with the other side to move."""

    @abstractmethod
    def result(self) -> int | None:
        """None while the game is in play. Then, for the side to move, 1 if it has won, -1 if it
        has lost and 0 for a draw."""

    def evaluate(self) -> float:
        """How good a game in play seems for the side to move, within ±100,000. Greedy, minimax
        and alpha-beta use it, rounded to three decimals."""
        return 0

    def key(self) -> object:
        """What tells this position from others, as a value that can be pickled. Positions with
        the same key must have the same future, as proofs rely on it.

        The default is all the attributes.
        """
        return self.__getstate__()

    def observation(self) -> ArrayLike:
        """For `puct` only: the position as a network's input, seen by the side to move."""
        raise GameError(f"puct needs {type(self).__name__} to have a method observation")


def include_folder() -> Path:
    """Where the C headers are, for compiling a `CGame`."""
    return Path(_native.__file__).parent / "include"


class CGame(Game):
    """A game in a shared library. It is searched at the speed of C, on any number of threads.

    Args:
        library: The library's path.
        table: The name of the `qs_game` that it exports.
        start: The name of a state that it exports. The default is a state of zeros.
    """

    def __init__(
        self, library: str | os.PathLike[str], table: str, start: str | None = None
    ) -> None:
        # The library may call qs_random_below and qs_game_context.
        ctypes.CDLL(_native.__file__, ctypes.RTLD_GLOBAL)
        loaded = ctypes.CDLL(os.path.abspath(library))

        def address_of(name: str) -> int:
            if not hasattr(loaded, name):
                raise GameError(f"{library} exports no {name!r}; it must not be static")
            return ctypes.addressof(ctypes.c_char.in_dll(loaded, name))

        self._table = _native.Table(address_of(table), loaded)
        size = self._table.state_size()
        self.state = bytes(size) if start is None else ctypes.string_at(address_of(start), size)
        """The bytes of the C struct."""

    def moves(self) -> list[int]:
        return self._table.moves(self.state) if self.result() is None else []

    def after(self, move: int) -> Self:
        if move not in self.moves():
            raise GameError(f"the move {move!r} is not legal here")
        position = copy.copy(self)
        position.state = self._table.changed(self.state, move, False)
        return position

    def result(self) -> int | None:
        turn, result, _ = self._table.ask(self.state)
        if result not in range(4):
            raise GameError(f"result gave {result}, which is no qs_result of a game")
        sign = -1 if turn else 1
        return (None, sign, -sign, 0)[result]

    def evaluate(self) -> float:
        return self._table.evaluate(self.state)

    def key(self) -> Hashable:
        return self._table.ask(self.state)[2]
