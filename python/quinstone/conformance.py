"""Checks a game of the user's by playing it at random."""

import random
from collections.abc import Hashable
from numbers import Real
from typing import Any

from quinstone import _checks, _rules
from quinstone.errors import GameError
from quinstone.game import CGame, Game

MAX_PLIES, MAX_MOVES, MAX_EVALUATION = 4096, 4096, 100_000

Future = tuple[int | None, frozenset[Any]]


def check_game(start: Game, games: int = 100, seed: int = 0) -> None:
    """Plays random games, and raises a `GameError` that names the first broken promise, with the
    moves that lead to it. An exception of the game's own comes back with a note of those moves."""
    if not isinstance(start, Game):
        raise GameError(f"{start!r} is no position of a subclass of Game")
    if _rules.result_of(start) is not None:
        raise GameError(
            "the game is over at the start; result() must give None while it is in play"
        )
    choose = random.Random(seed).choice
    futures: dict[bytes, Future] = {}
    all_moves: set[Any] = set()
    for _ in range(_checks.whole("games", games, 1, 10**9)):
        position, played = start, list[Any]()
        try:
            while moves := _checked_moves(position, futures):
                all_moves.update(moves)
                if len(all_moves) > MAX_MOVES:
                    raise GameError(f"a game may have up to {MAX_MOVES} different moves")
                if len(played) == MAX_PLIES:
                    raise GameError(f"the game has not ended in {MAX_PLIES} moves; see result()")
                position = _checked_after(position, move := choose(moves))
                played.append(move)
        except Exception as error:
            shown = f"{played[:40]}{' and more' * (len(played) > 40)}"
            place = f"after the moves {shown}" if played else "at the start"
            if isinstance(error, GameError):
                raise GameError(f"{place}: {error}") from None
            error.add_note(f"This was {place}.")
            raise


def _future_of(position: Game) -> tuple[int | None, list[Any]]:
    """Unchecked, so that a fault is named at the position that has it."""
    result = position.result()
    moves = position.moves() if result is None else None
    return result, [] if moves is None else list(moves)


def _checked_moves(position: Game, futures: dict[bytes, Future]) -> list[Any]:
    """A finished game has none."""
    key = _rules.pickled_key(position)
    result = _rules.result_of(position)
    moves = _rules.moves_of(position) if result is None else []
    for move in moves:
        if not isinstance(move, Hashable):
            raise GameError(f"the move {move!r} is not hashable; a tuple would be")
    if len(set(moves)) < len(moves):
        raise GameError("moves() lists a move twice")
    if _future_of(position) != (result, moves):
        raise GameError("result() or moves() gives another answer when it is asked again")
    if moves and not isinstance(position, CGame):
        value: object = position.evaluate()
        if not isinstance(value, Real) or not abs(float(value)) <= MAX_EVALUATION:
            raise GameError(f"evaluate() gave {value!r}, and no number within ±{MAX_EVALUATION:,}")
        if position.evaluate() != value:
            raise GameError("evaluate() gives another value when it is asked again")
    if _rules.pickled_key(position) != key:
        raise GameError(
            "result(), moves() or evaluate() changes the position; keep any cache out of key()"
        )
    if futures.setdefault(key, (result, frozenset(moves))) != (result, frozenset(moves)):
        raise GameError("another position has the same key, but other moves or another result")
    return moves


def _checked_after(position: Game, move: Any) -> Game:
    key, future = _rules.pickled_key(position), _future_of(position)
    following = _rules.after(position, move)
    if _rules.pickled_key(position) != key:
        raise GameError(f"after({move!r}) changes the position, and must change only a copy")
    if _future_of(position) != future:
        raise GameError(
            "result() or moves() gives another answer when it is asked again; either it answers at "
            f"random, or after({move!r}) changes the position, and must change only a copy"
        )
    if _future_of(_rules.after(position, move)) != _future_of(following):
        raise GameError(f"after({move!r}) gives another position when it is asked again")
    if isinstance(position, CGame) and isinstance(following, CGame):
        _check_table(position, move, following)
    return following


def _check_table(position: CGame, move: int, following: CGame) -> None:
    table = position._table
    if {table.ask(each.state)[0] for each in (position, following)} != {0, 1}:
        raise GameError(f"turn does not change with the move {move}")
    undone = position._with(table.changed(following.state, move, True))
    if table.ask(undone.state) != table.ask(position.state) or undone.moves() != position.moves():
        raise GameError(f"undo does not take back the move {move}")
