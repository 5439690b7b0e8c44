"""Reviewing a whole game."""

from collections.abc import Callable
from typing import Unpack

from quinstone import _checks, _native
from quinstone.board import Board
from quinstone.engine import Engine, handle_of
from quinstone.errors import QuinstoneError
from quinstone.position import Position, Setup, board_of, record_of
from quinstone.record import Record
from quinstone.results import Review


def review(
    game: Position = None,
    *,
    nodes: int | None = None,
    time: float | None = None,
    seed: int = 0,
    on_progress: Callable[[float], object] | None = None,
    engine: Engine | None = None,
    **setup: Unpack[Setup],
) -> Review:
    """Finds the mistakes of a game. The limits are for all of it, and ten seconds is the default.

    Args:
        game: A record, file or board. Or give the moves by keywords.
        on_progress: Is called with the share of the work that is done, from 0 to 1.
    """
    if game is None or isinstance(game, Board):
        record = Record(board_of(game, setup))
    else:
        record = record_of(game, setup)
    if not len(record):
        raise QuinstoneError("there are no moves to review")
    record.board()  # names the move, if one cannot be played
    limits = _checks.limits(nodes, time, seed, 10)
    if not limits["nodes"] and not limits["time_ms"]:
        raise QuinstoneError("a review shares its limit among the moves, and so needs one")
    return _native.review(handle_of(engine), record._native, limits, on_progress)
