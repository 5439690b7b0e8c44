"""Games of your own, as a Python class or as a table of C functions."""

import ctypes
import os
import pickle
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator
from functools import cache, cached_property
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

        The default is all that a copy of the object would get, but for cached properties.
        """
        kind = type(self)
        reduced: Any = self.__reduce_ex__(pickle.DEFAULT_PROTOCOL)
        _, arguments, *rest = reduced
        key = [kind.__qualname__, *(each for each in arguments if each is not kind)]
        for part in rest:
            if isinstance(part, dict):
                part = {
                    name: value
                    for name, value in part.items()
                    if not isinstance(getattr(kind, str(name), None), cached_property)
                }
                key.append(part or None)
            else:
                key.append([*part] if isinstance(part, Iterator) else part)
        return key

    def observation(self) -> ArrayLike:
        """For `puct` only: the position as a network's input, seen by the side to move."""
        raise GameError(f"puct needs {type(self).__name__} to have a method observation")


def include_folder() -> Path:
    """Where the C headers are, for compiling a `CGame`."""
    return Path(_native.__file__).parent / "include"


@cache
def _loaded(library: bytes) -> ctypes.CDLL:
    """The system never reads a path twice, so a library that is compiled again needs a new one."""
    ctypes.CDLL(_native.__file__, ctypes.RTLD_GLOBAL)  # for qs_random_below and qs_game_context
    with tempfile.NamedTemporaryFile(suffix=".so") as file:
        file.write(library)
        file.flush()
        return ctypes.CDLL(file.name)


def _address_in(library: bytes, name: str) -> int:
    if not hasattr(_loaded(library), name):
        raise GameError(f"the library exports no {name!r}; it must not be static")
    return ctypes.addressof(ctypes.c_char.in_dll(_loaded(library), name))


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
        self._open(Path(library).read_bytes(), table)
        size = self._table.state_size()
        self.state = bytes(size)
        """The bytes of the C struct."""
        if start is not None:
            self.state = ctypes.string_at(_address_in(self._library, start), size)

    def _open(self, library: bytes, name: str) -> None:
        self._library, self._name = library, name
        self._table = _native.Table(_address_in(library, name))

    def _with(self, state: bytes) -> Self:
        position = type(self).__new__(type(self))
        vars(position).update(vars(self), state=state)
        return position

    def moves(self) -> list[int]:
        return self._table.moves(self.state) if self.result() is None else []

    def after(self, move: int) -> Self:
        if move not in self.moves():
            raise GameError(f"the move {move!r} is not legal here")
        return self._with(self._table.changed(self.state, move, False))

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

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, CGame):
            return False
        return (self._library, self._name, self.key()) == (other._library, other._name, other.key())

    def __hash__(self) -> int:
        return hash(self.key())

    def __repr__(self) -> str:
        return f"<CGame {self._name}, key {self.key()}>"

    def __getstate__(self) -> tuple[bytes, str, bytes]:
        return self._library, self._name, self.state

    def __setstate__(self, state: tuple[bytes, str, bytes]) -> None:
        self._open(*state[:2])
        self.state = state[2]
