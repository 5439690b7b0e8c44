"""Scoring Go, and life and death. A set-up has Japanese rules unless it names others."""

from typing import Literal, Unpack, get_args

from quinstone import _checks, _native
from quinstone.board import Board, Moves
from quinstone.engine import Engine, handle_of, weights_of
from quinstone.errors import QuinstoneError
from quinstone.position import Position, Setup, board_of
from quinstone.results import Life, Prediction, Score

Method = Literal["auto", "playouts", "zobrist", "bouzy", "bouzy-edges"]

MAX_LINES, MAX_DILATIONS, MAX_EROSIONS = 16, 30, 1000


def _go_board(position: Position, setup: Setup) -> Board:
    board = board_of(position, setup, "japanese")
    board._of_go()
    return board


def score(
    position: Position = None,
    *,
    method: Method = "auto",
    final: bool = False,
    plain_count: bool = False,
    steps: tuple[int, int] | None = None,
    seed: int = 0,
    engine: Engine | None = None,
    **setup: Unpack[Setup],
) -> Score:
    """Finds the dead stones and counts. Before the end of a game, the result is an estimate.

    Args:
        position: A board, record or file. Its dead stones stand, if it marks any.
        method: The last three share the board out by influence.
        final: Count as if both sides had passed.
        plain_count: False eyes, and eyes in seki, are territory too.
        steps: For the methods of influence, the numbers of dilations and of erosions.
        engine: Gives other weights.
    """
    board, number = _go_board(position, setup), _checks.choice("method", method, get_args(Method))
    if steps is not None:
        if method in ("auto", "playouts"):
            raise QuinstoneError("steps are for the methods zobrist, bouzy and bouzy-edges")
        steps = (
            _checks.whole("the dilations", steps[0], 0, MAX_DILATIONS),
            _checks.whole("the erosions", steps[1], 0, MAX_EROSIONS),
        )
    weights = weights_of(engine)
    seed = _checks.whole("seed", seed, 0, 2**64 - 1)
    return _native.score(board._native, number, final, plain_count, steps, seed, *weights)


def life(
    position: Position = None,
    *,
    target: str | None = None,
    tries: Moves = (),
    lines: int = 1,
    nodes: int | None = None,
    time: float | None = None,
    engine: Engine | None = None,
    **setup: Unpack[Setup],
) -> Life:
    """Reads out the life and death of a group, in up to a second if no limit is given.

    Args:
        target: A stone of the group. The default is the group that seems at stake.
        tries: First moves to test, each on its own.
        lines: How many first moves to explain besides those, the best included.
    """
    board = _go_board(position, setup)
    if not board.stones.any():
        raise QuinstoneError("there are no stones on the board")
    if target is not None and not board[target]:
        raise QuinstoneError(f"there is no stone on {target}")
    tried = board._points(tries)
    _checks.whole("the number of tries", len(tried), 0, MAX_LINES)
    for point in tried:
        board.copy()._play_all([point])
    return _native.life(
        handle_of(engine),
        board._native,
        None if target is None else board._point(target),
        tried,
        _checks.whole("lines", lines, 1, MAX_LINES),
        _checks.limits(nodes, time, 0, 1),
    )


def predict(
    position: Position = None, *, engine: Engine | None = None, **setup: Unpack[Setup]
) -> Prediction:
    """Runs the network for Go once."""
    if not any(weights_of(engine)):
        raise QuinstoneError("the engine has no network")
    return _native.predict(handle_of(engine), _go_board(position, setup)._native)
