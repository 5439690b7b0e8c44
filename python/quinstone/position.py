"""The ways to give a position to a function."""

import os
import warnings
from collections.abc import Mapping
from typing import Any, cast

from quinstone.board import Board, Moves
from quinstone.errors import RecordWarning
from quinstone.record import FilePath, ReadOptions, Record, read
from quinstone.results import Colour

Position = Board | Record | FilePath | None
"""A board, a record or a file, each at its last move. With None the keywords set a board up."""


class Setup(ReadOptions, total=False):
    """Without a position, the arguments of `Board`. With a file, those of `read`. With a file or
    a record, `move` takes the position after so many moves."""

    moves: Moves
    black: Moves
    white: Moves
    to_move: Colour
    handicap: int
    captures: Mapping[Colour, int]
    dead: Moves | None
    move: int


def refuse(setup: Mapping[str, Any], given: str) -> None:
    for name in setup:
        if name in Setup.__annotations__:
            raise TypeError(f"{name} cannot be given with {given}")
        raise TypeError(f"unexpected keyword argument {name!r}")


def _part(setup: dict[str, Any], names: Any) -> dict[str, Any]:
    return {name: setup.pop(name) for name in list(setup) if name in names}


def record_of(source: Record | FilePath, setup: Setup) -> Record:
    rest: dict[str, Any] = dict(setup)
    if isinstance(source, Record):
        refuse(rest, "a record that is already read")
        return source
    if not isinstance(source, str | os.PathLike):
        raise TypeError(
            f"expected a Board, a Record or a path, not {source!r}. A game of your own is an "
            "instance of a subclass of Game, and serves analyze, choose, solve and puct."
        )
    options = cast(ReadOptions, _part(rest, ReadOptions.__annotations__))
    refuse(rest, "a file")
    try:
        record = read(source, **options)
    except OSError as error:
        error.add_note("Text is taken as a path. Give moves as moves=..., and SGF to Record.parse.")
        raise
    if record.is_damaged:
        repairs = "; ".join(record.repairs)
        warnings.warn(f"{source} is damaged: {repairs}", RecordWarning, stacklevel=4)
    return record


def board_of(position: Position, setup: Setup, usual_rules: str = "freestyle") -> Board:
    rest: dict[str, Any] = dict(setup)
    if isinstance(position, Board):
        refuse(rest, "a board")
        return position
    if position is None:
        arguments = _part(rest, Setup.__annotations__.keys() - {"move", "encoding"})
        refuse(rest, "a set-up")
        return Board(arguments.pop("rules", usual_rules), **arguments)
    move, dead = rest.pop("move", None), _part(rest, ["dead"])
    board = record_of(position, cast(Setup, rest)).board(move)
    if dead:
        board.dead = dead["dead"]
    return board
