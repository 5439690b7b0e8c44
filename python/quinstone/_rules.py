"""Calls a Game's methods for the searches, and checks their answers."""

import io
import pickle
from hashlib import blake2b
from typing import Any

from quinstone.errors import GameError
from quinstone.game import Game


def result_of(position: Game) -> int | None:
    result = position.result()
    if result is not None and (isinstance(result, bool) or result not in (-1, 0, 1)):
        raise GameError(f"result() must give None, 1, 0 or -1, but gave {result!r}")
    return result


def moves_of(position: Game) -> list[Any]:
    given = position.moves()
    if given is None:
        raise GameError("moves() gave None; it must return the moves")
    moves = list(given)
    if not moves:
        raise GameError("moves() gave none, though result() says that the game is in play")
    return moves


def after(position: Game, move: Any) -> Game:
    following = position.after(move)
    if not isinstance(following, Game):
        raise GameError(f"after({move!r}) must return a new position, but gave {following!r}")
    return following


def pickled_key(position: Game) -> bytes:
    key, stream = position.key(), io.BytesIO()
    pickler = pickle.Pickler(stream)
    pickler.fast = True  # or the bytes would depend on which parts are shared, and with whom
    try:
        pickler.dump(key)
    except (pickle.PicklingError, TypeError, AttributeError, ValueError, RecursionError) as error:
        raise GameError(f"key() must give a value that can be pickled: {error}") from error
    return stream.getvalue()


def hash_of(position: Game) -> int:
    """Python's own hash would not do for proofs: it is the same for -1 and -2."""
    return int.from_bytes(blake2b(pickled_key(position), digest_size=8).digest())
