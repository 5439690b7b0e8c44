"""Many boards that are stepped in one call."""

import threading
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from quinstone import _checks, _native
from quinstone.board import Board
from quinstone.errors import QuinstoneError

MAX_BOARDS, MAX_GO_MOVES = 1 << 24, 4096


class VectorEnv:
    """So many copies of a board. A game that ends starts again from that board at once.

    Every array has a row for each board, and is new, so it can be kept. A game of Go is counted by
    area, with every stone alive, after two passes or `max_moves`.

    Args:
        max_moves: In Go. The default is twice the number of points.
        seed: For `random_actions`.
    """

    def __init__(
        self, start: Board, count: int, *, max_moves: int | None = None, seed: int = 0
    ) -> None:
        if not isinstance(start, Board):
            raise TypeError(f"the start must be a Board, not {start!r}")
        start = start.copy()
        if not start.legal_moves():
            raise QuinstoneError("the game is over at the start")
        if max_moves is not None and not start.is_go:
            raise QuinstoneError("max_moves is for Go")
        moves = _checks.optional("max_moves", max_moves, MAX_GO_MOVES) or 2 * start.stones.size
        self._count, self._lock = _checks.whole("count", count, 1, MAX_BOARDS), threading.Lock()
        self._native = _native.Batch(
            start._native,
            self._count,
            min(len(start.moves) + moves, MAX_GO_MOVES),
            _checks.whole("seed", seed, 0, 2**64 - 1),
        )
        self.action_count = start.action_count
        self.observation_shape: tuple[int, ...] = start.observation().shape

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Plays an action on each board. If one is illegal, none is played.

        Returns:
            The rewards of the sides that moved, which are 1, 0 or -1; and which games ended.
        """
        given = np.asarray(actions)
        if given.shape != (self._count,) or given.dtype.kind not in "iu":
            raise QuinstoneError(
                f"the actions must be {self._count} integers, not {given.dtype} {given.shape}"
            )
        with self._lock:
            return self._native.step(given.astype(np.int64))

    def reset(self) -> None:
        """Starts every game again."""
        with self._lock:
            for index in range(self._count):
                self._native.set(index, None)

    def observations(self) -> NDArray[np.float32]:
        """Each board's `Board.observation`."""
        with self._lock:
            return self._native.planes()

    def legal(self) -> NDArray[np.bool_]:
        """Whether each action is legal."""
        with self._lock:
            return self._native.legal()

    def turns(self) -> NDArray[np.int8]:
        """1 where Black is to move, and -1 where White is."""
        with self._lock:
            return self._native.turns()

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each board, all equally likely."""
        with self._lock:
            return self._native.random_actions()

    def _snapshot(self) -> _native.Batch:
        with self._lock:
            return self._native.copy()

    def __getstate__(self) -> tuple[Any, ...]:
        batch = self._snapshot()
        start, max_moves, seed = batch.settings()
        boards = [Board._around(batch.get(index)) for index in range(self._count)]
        return Board._around(start), max_moves, seed, boards

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        start, max_moves, seed, boards = state
        moves = max_moves - len(start.moves) if start.is_go else None
        VectorEnv.__init__(self, start, len(boards), max_moves=moves, seed=seed)
        for index, board in enumerate(boards):
            self._native.set(index, board._native)

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> Board:
        """A copy of one board."""
        number = range(self._count)[index]
        with self._lock:
            return Board._around(self._native.get(number))

    def __iter__(self) -> Iterator[Board]:
        return map(self.__getitem__, range(self._count))
