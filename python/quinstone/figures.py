"""The figures of a course on game search. docs/classroom.md shows each of them.

They are those of the commands tree, evaluate, mcts, morphology, compare and study.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Literal, Unpack, overload

from numpy.typing import ArrayLike

from quinstone import _checks, _native
from quinstone.board import Board
from quinstone.engine import handle_of
from quinstone.errors import QuinstoneError
from quinstone.go import MAX_DILATIONS, MAX_EROSIONS
from quinstone.morphology import checked_element, checked_image
from quinstone.players import KINDS, MCTS, Player, fields_of, own_evaluation
from quinstone.position import Position, Setup, board_of
from quinstone.results import Colour

OPERATIONS = ("dilation", "erosion", "opening", "closing")
METHODS = ("auto", "playouts", "zobrist", "bouzy", "bouzy-edges")
MAX_ROUND, MAX_PLAYOUTS = 100_000, 1_000_000


class Slide:
    """A picture and its text. It draws itself in a notebook, and `print` gives the text."""

    def __init__(self, native: _native.Figure, step: int = -1) -> None:
        self._native, self._step = native, step

    @property
    def svg(self) -> str:
        """The picture."""
        return self._native.show(self._step, True)

    @property
    def text(self) -> str:
        """What the command prints."""
        return self._native.show(self._step, False).rstrip("\n")

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return self.text


class Steps(Sequence[Slide]):
    """A figure's slides, from step 0. Each is drawn when it is asked for."""

    def __init__(self, native: _native.Figure) -> None:
        self._native = native

    def __len__(self) -> int:
        return self._native.steps

    @overload
    def __getitem__(self, index: int) -> Slide: ...
    @overload
    def __getitem__(self, index: slice) -> list[Slide]: ...
    def __getitem__(self, index: int | slice) -> Slide | list[Slide]:
        if isinstance(index, slice):
            return [self[step] for step in range(len(self))[index]]
        return Slide(self._native, range(len(self))[index])


class Figure(Slide):
    """The whole of a figure, with its data and its steps."""

    @cached_property
    def data(self) -> dict[str, Any]:
        """The command's JSON, but with `math.inf` for a win."""
        return self._native.data()

    @property
    def steps(self) -> Steps:
        """A slide for each step. Not every figure has any."""
        return Steps(self._native)


def _board(position: Position, setup: Setup, usual_rules: str) -> Board:
    names_game = setup.keys() & {"size", "k"} and usual_rules == "tictactoe"
    return board_of(position, setup, "freestyle" if names_game else usual_rules)


def _searched(
    kind: str,
    board: Board,
    player: Player,
    request: dict[str, int],
    mirrors: bool = False,
    negamax: bool = False,
) -> Figure:
    if own_evaluation(player):
        raise QuinstoneError("a figure cannot call an evaluation of your own; give it patterns")
    search = _native.Search(handle_of(None), request, fields_of(player))
    return Figure(_native.search_figure(search, kind, board._native, mirrors, negamax))


def tree(
    position: Position = None,
    *,
    player: Player = "minimax",
    depth: int = 2,
    mirrors: bool = False,
    negamax: bool = False,
    **setup: Unpack[Setup],
) -> Figure:
    """The tree of minimax or alpha-beta. The game is tic-tac-toe unless you name another.

    Args:
        mirrors: Keep the moves that are mirror images of others.
        negamax: Give each value for the side to move, and not for Max.
    """
    request = {"depth": _checks.whole("depth", depth, 1, 99)}
    return _searched(
        "tree", _board(position, setup, "tictactoe"), player, request, mirrors, negamax
    )


def _leaves_text(leaves: Any) -> str:
    if isinstance(leaves, str):
        return leaves
    if hasattr(leaves, "__iter__"):
        return f"[{' '.join(map(_leaves_text, leaves))}]"
    return f"{leaves:.10g}"


def typed_tree(
    leaves: str | Sequence[Any],
    *,
    player: Literal["minimax", "alphabeta"] = "minimax",
    branching: int | None = None,
    min_first: bool = False,
    negamax: bool = False,
) -> Figure:
    """A tree that is given by its leaves, such as `[[3, 12], [2, 4]]`.

    Args:
        branching: The children of each node, if the leaves are one flat list.
        min_first: The root is Min's.
    """
    prunes = bool(_checks.choice("player", player, ("minimax", "alphabeta")))
    factor = _checks.optional("branching", branching, 64)
    return Figure(_native.typed_tree(_leaves_text(leaves), factor, prunes, min_first, negamax))


def evaluation(
    position: Position = None, *, player: Player = "minimax", seed: int = 0, **setup: Unpack[Setup]
) -> Figure:
    """The open lines or patterns of a position; or for greedy, its score of each point."""
    if KINDS[fields_of(player)["kind"]] in ("random", "mcts"):
        raise QuinstoneError("that player evaluates nothing")
    return _searched(
        "evaluation", board_of(position, setup), player, _checks.limits(None, None, seed, None)
    )


def mcts(
    position: Position = None,
    *,
    round: int = 20,
    player: MCTS | None = None,
    seed: int = 0,
    **setup: Unpack[Setup],
) -> Figure:
    """One round of plain UCT, whose steps 1 to 4 are its phases. The usual game is tic-tac-toe."""
    request = _checks.limits(_checks.whole("round", round, 1, MAX_ROUND), None, seed, None)
    return _searched("mcts", _board(position, setup, "tictactoe"), player or "mcts", request)


def morphology(
    operation: Literal["dilation", "erosion", "opening", "closing"],
    image: ArrayLike | Board,
    element: ArrayLike | None = None,
    *,
    colour: Colour = "black",
) -> Figure:
    """An operation on an array, on rows such as ".#./###", or on one colour's stones of a board."""
    kind, board = _checks.choice("operation", operation, OPERATIONS), None
    if isinstance(image, Board):
        sign = 1 - 2 * _checks.choice("colour", colour, ("black", "white"))
        board, members = image._native, checked_image(image.stones == sign)
    else:
        members = checked_image(image)
    return Figure(_native.operation(kind, members, checked_element(element), board))


def liberties(position: Position = None, *, target: str, **setup: Unpack[Setup]) -> Figure:
    """The liberties of the chain on a point, as the empty points of its dilation."""
    board = board_of(position, setup, "japanese")
    (stone,) = board._points([target])
    return Figure(_native.liberties(board._native, stone))


def eyes(position: Position = None, *, colour: Colour = "black", **setup: Unpack[Setup]) -> Figure:
    """A side's eye space, as the empty points of its closing."""
    side = _checks.choice("colour", colour, ("black", "white"))
    return Figure(_native.eyes(board_of(position, setup, "japanese")._native, side))


def influence(
    position: Position = None,
    *,
    method: Literal["zobrist", "bouzy", "bouzy-edges"] = "bouzy",
    dilations: int | None = None,
    erosions: int | None = None,
    **setup: Unpack[Setup],
) -> Figure:
    """Zobrist's or Bouzy's grid after each pass. A record's dead stones are taken off first.

    Args:
        dilations: By default 5, or for Zobrist 4.
        erosions: By default 1 + n(n - 1) for n dilations, or for Zobrist none.
    """
    number = 2 + _checks.choice("method", method, METHODS[2:])
    is_zobrist = METHODS[number] == "zobrist"
    n = (
        5 - is_zobrist
        if dilations is None
        else _checks.whole("dilations", dilations, 0, MAX_DILATIONS)
    )
    matching = 0 if is_zobrist or not n else 1 + n * (n - 1)
    passes = (
        n,
        matching if erosions is None else _checks.whole("erosions", erosions, 0, MAX_EROSIONS),
    )
    board = board_of(position, setup, "japanese")
    return Figure(_native.influence(board._native, number, passes, _is_record(position)))


def _is_record(position: Position) -> bool:
    return position is not None and not isinstance(position, Board)


def methods(position: Position = None, **setup: Unpack[Setup]) -> Figure:
    """The territory in a position of Go, by each scoring method."""
    board = board_of(position, setup, "japanese")
    return Figure(_native.influence(board._native, 0, None, _is_record(position)))


def compare(
    position: Position = None,
    *,
    by: Literal["depth", "order"] = "depth",
    depth: int = 4,
    nodes: int = 20_000_000,
    **setup: Unpack[Setup],
) -> Figure:
    """The nodes, cut-offs and time at each depth: of three searches, or of three move orders.

    With no position it takes Gomoku after h8 i9 h9 h10. A search of over `nodes` is left out.
    """
    kind = ("depth", "order")[_checks.choice("by", by, ("depth", "order"))]
    board = board_of(position, setup if setup or position else {"moves": "h8 i9 h9 h10"})
    request = _checks.limits(nodes, None, 0, None) | {"depth": _checks.whole("depth", depth, 1, 12)}
    return _searched(kind, board, "minimax", request)


def generators(
    generator: Callable[[], float] | None = None,
    *,
    games: int = 60,
    playouts: int = 1000,
    seed: int = 0,
) -> Figure:
    """What a random generator does to MCTS: the bias of its playouts, its blunders and its Elo.

    Args:
        generator: Gives floats in [0, 1), as `random.random`. None studies the built-in ones.
        games: How many are played for each figure.
        playouts: The most for a move.
    """
    search = _native.Search(
        handle_of(None), {}, fields_of(MCTS(generator=generator or "xoshiro256"))
    )
    games, playouts = (
        _checks.whole("games", games, 1, 1_000_000),
        _checks.whole("playouts", playouts, 1, MAX_PLAYOUTS),
    )
    return Figure(
        _native.generator_study(search, games, playouts, _checks.whole("seed", seed, 0, 2**64 - 1))
    )
