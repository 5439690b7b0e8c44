"""A game in progress."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, Self, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from quinstone import _checks, _native
from quinstone.errors import IllegalMoveError, QuinstoneError
from quinstone.results import Colour

Moves = str | Iterable[str]
Size = int | tuple[int, int]
Outcome = Literal["playing", "black", "white", "draw", "passed"]

COLOURS: tuple[Colour, Colour] = ("black", "white")
BLACK, WHITE, EMPTY = range(3)
MAX_SIZE, MAX_KOMI, MAX_CAPTURES = 25, 1000, 999_999
GAMES = {"gomoku": "freestyle", "tictactoe": "freestyle", "go": "chinese"}


def rules_named(name: str) -> str:
    names = [*_native.RULES, *GAMES]
    chosen = names[_checks.choice("rules", name, names)]
    return GAMES.get(chosen, chosen)


def sides_of(size: Size | None) -> tuple[int, int]:
    """The library takes 0 for the usual."""
    width, height = size if isinstance(size, tuple | list) else (size, size)
    return _checks.optional("size", width, MAX_SIZE), _checks.optional("size", height, MAX_SIZE)


def hundredths_of(komi: float) -> int:
    return round(100 * _checks.number("komi", komi, -MAX_KOMI, MAX_KOMI))


class Board:
    """A game of k in a row, or of Go.

    A point is named by a letter and a number, with a1 at the bottom left. Go skips the letter I,
    and has "pass". A list of points is text such as "h8 i9", or any iterable of names.

    Args:
        rules: A name in `RULES`, or "gomoku", "tictactoe" or "go".
        size: A side, or (width, height). The default is 15, or 19 in Go.
        k: How many stones in a row win. The default is 5.
        moves: They are played in turn, after the set-up.
        black, white: The stones of the set-up.
        to_move: Who plays first. The default is White if Black has more stones or a handicap.
        komi: The default is that of the rules.
        handicap: Its stones go on their usual points, unless `black` gives them.
        captures: How many stones each side took before the moves, such as {"black": 3}.
        dead: A stone of each chain that is agreed to be dead after the moves.
    """

    def __init__(
        self,
        rules: str = "freestyle",
        size: Size | None = None,
        k: int | None = None,
        *,
        moves: Moves = (),
        black: Moves = (),
        white: Moves = (),
        to_move: Colour | None = None,
        komi: float | None = None,
        handicap: int = 0,
        captures: Mapping[Colour, int] | None = None,
        dead: Moves | None = None,
    ) -> None:
        name = rules_named(rules)
        if rules.lower() == "tictactoe":
            size, k = size or 3, k or 3
        if name in _native.GO_RULES and k is not None:
            raise QuinstoneError("k is for row games, not Go")
        if name not in _native.GO_RULES and (handicap or captures or (komi, dead) != (None, None)):
            raise QuinstoneError("komi, handicap, captures and dead need the rules of Go")
        if name == "renju" and k not in (None, 5):
            raise QuinstoneError("renju needs k = 5")
        sides, in_row = sides_of(size), _checks.optional("k", k, MAX_SIZE)
        if name not in _native.GO_RULES and (in_row or 5) > (max(sides) or 15):
            raise QuinstoneError(f"{in_row or 5} in a row do not fit the board; give another k")
        self._native = _native.Board(_native.RULES[name], *sides, in_row)

        stones = self._points(black), self._points(white)
        if handicap := _checks.whole("handicap", handicap, 0, MAX_SIZE**2 - 1):
            self._native.set_handicap(handicap, handicap > 1 and not stones[BLACK])
        if komi is not None:
            self._native.set_komi(hundredths_of(komi))
        for captor, count in (captures or {}).items():
            taken = _checks.whole("captures", count, 0, MAX_CAPTURES)
            self._native.set_captures(_checks.choice("a captor", captor, COLOURS), taken)
        self._set_up(stones)

        points, first = self._native.read_moves(_text_of(moves))
        is_ahead = len(stones[BLACK]) > len(stones[WHITE]) or handicap > 1
        self._native.set_turn(
            _checks.choice("to_move", to_move or first or COLOURS[is_ahead], COLOURS)
        )
        self._play_all(points)
        if dead is not None:
            self.dead = dead

    @classmethod
    def from_array(
        cls, stones: ArrayLike, rules: str = "freestyle", k: int | None = None, **setup: Any
    ) -> Self:
        """Sets up an array like `stones`. The other arguments are those of `Board`."""
        grid = np.asarray(stones)
        if grid.ndim != 2 or not np.isin(grid, (-1, 0, 1)).all():
            raise QuinstoneError("the stones must be a 2D array of 1 (Black), -1 (White) and 0")
        size = grid.shape[1], grid.shape[0]
        empty = cls(rules, size, k)
        black, white = (map(empty.move_of, np.flatnonzero(grid == sign)) for sign in (1, -1))
        return cls(rules, size, k, black=black, white=white, **setup)

    @classmethod
    def _around(cls, native: _native.Board) -> Self:
        board = cls.__new__(cls)
        board._native = native
        return board

    def _of_go(self) -> _native.Board:
        if not self.is_go:
            raise QuinstoneError(f"this is for Go, and the game is {self.rules}")
        return self._native

    def _point(self, name: str) -> int:
        if not isinstance(name, str):
            raise TypeError(f"a point is a name such as 'h8', not {name!r}; see move_of")
        try:
            return self._native.point(name)
        except QuinstoneError as error:
            raise IllegalMoveError(f"{name[:20]!r}: {error}") from None

    def _points(self, names: Moves) -> list[int]:
        return self._native.read_moves(_text_of(names))[0]

    def _set_up(self, stones: tuple[list[int], list[int]]) -> None:
        for colour, points in enumerate(stones):
            for point in points:
                if self._native.stone(point) == 1 - colour or point < 0:
                    name = self._native.name(point)
                    raise QuinstoneError(f"no {COLOURS[colour]} stone can be set up on {name}")
                self._native.set_stone(point, colour)

    def _play_all(self, points: list[int]) -> None:
        native = self._native.copy() if len(points) > 1 else self._native
        for count, point in enumerate(points):
            try:
                native.play(point)
            except QuinstoneError as error:
                place = f"move {count + 1}, " if len(points) > 1 else ""
                raise IllegalMoveError(f"{place}{self._native.name(point)}: {error}") from None
        self._native = native

    def play(self, moves: Moves) -> None:
        """Plays a move, or several in turn. If one is illegal, none is played.

        In Renju a forbidden point can be played, and loses.
        """
        self._play_all(self._points(moves))

    def undo(self) -> str:
        """Takes the last move back, and returns it."""
        last = self._native.last_move()
        self._native.undo()
        return self._native.name(last)

    def legal_moves(self) -> list[str]:
        """The moves of the side to move, without forbidden points. A finished game has none."""
        return self._native.legal_moves()

    def copy(self) -> Self:
        """An independent board, with the same moves to undo."""
        return self._around(self._native.copy())

    @property
    def rules(self) -> str:
        """A name in `RULES`."""
        return self._native.describe()[0]

    @property
    def is_go(self) -> bool:
        """Otherwise it is a game of k in a row."""
        return self.rules in _native.GO_RULES

    @property
    def size(self) -> tuple[int, int]:
        """The width and the height."""
        return self._native.describe()[1:3]

    @property
    def k(self) -> int | None:
        """How many stones in a row win; None in Go."""
        return self._native.describe()[3] or None

    @property
    def to_move(self) -> Colour:
        """The side to move."""
        return COLOURS[self._native.turn()]

    @property
    def outcome(self) -> Outcome:
        """The winner's colour, "draw" or "playing". In Go, two passes make it "passed"."""
        outcomes: tuple[Outcome, ...] = get_args(Outcome)
        return outcomes[self._native.result()]

    @property
    def is_over(self) -> bool:
        """Whether the outcome is anything but "playing"."""
        return self.outcome != "playing"

    @property
    def moves(self) -> list[str]:
        """Those that have been played since the set-up."""
        return [self._native.name(point) for point in self._native.moves()]

    @property
    def komi(self) -> float:
        """White's points for moving second."""
        return self._native.komi() / 100

    @property
    def handicap(self) -> int:
        """The number of handicap stones."""
        return self._native.handicap()

    @property
    def captures(self) -> dict[Colour, int]:
        """How many stones each side has taken."""
        return {name: self._native.captures(colour) for colour, name in enumerate(COLOURS)}

    @property
    def dead(self) -> Moves | None:
        """The stones that are agreed to be dead, until the next move or undo.

        Set it to a stone of each dead chain, or to None to let the scorer find them.
        """
        return self._native.dead()

    @dead.setter
    def dead(self, stones: Moves | None) -> None:
        points = None if stones is None else self._points(stones)
        for point in points or ():
            if self._native.stone(point) == EMPTY:
                raise QuinstoneError(f"dead: there is no stone on {self._native.name(point)}")
        self._native.set_dead(points)

    @property
    def forbidden(self) -> dict[str, str]:
        """In Renju, the points that are forbidden to Black, with the reasons."""
        return self._native.fouls()

    def key(self, *, symmetric: bool = False) -> int:
        """A hash of the position, which is the same on every machine and in every release.

        With `symmetric`, mirror images and rotations share it.
        """
        return self._native.key() if symmetric else self._native.hash()

    @property
    def stones(self) -> NDArray[np.int8]:
        """A new array, with the top row first: 1 for Black, -1 for White and 0 for empty."""
        return self._native.stones()

    def liberties(self, stone: str) -> NDArray[np.bool_]:
        """In Go, the liberties of a stone's chain."""
        return self._of_go().liberties(self._point(stone))

    def eyes(self, colour: Colour) -> NDArray[np.bool_]:
        """In Go, the empty points whose neighbours are all of this colour."""
        return self._of_go().eyes(_checks.choice("colour", colour, COLOURS))

    @property
    def action_count(self) -> int:
        """An action numbers the points as a flattened array does, and then Go's pass."""
        return self._native.action_count()

    def action_of(self, move: str) -> int:
        """A move's number among the actions."""
        return self._native.action_of(self._point(move))

    def move_of(self, action: int | np.integer[Any]) -> str:
        """The name of an action's move."""
        checked = _checks.whole("an action", action, 0, self.action_count - 1)
        return self._native.name(self._native.move_of(checked))

    def observation(self) -> NDArray[np.float32]:
        """Planes for a network: the stones of the side to move, those of the other side, and
        all ones if Black is to move. Go has a fourth, which is all ones after a pass."""
        return self._native.planes()

    def __getitem__(self, point: str) -> Colour | None:
        return (*COLOURS, None)[self._native.stone(self._point(point))]

    __iter__ = None  # or Python would try __getitem__ with 0, 1 and so on

    def __eq__(self, other: object) -> bool:
        """Equal boards have the same set-up and the same moves."""
        return isinstance(other, Board) and self.__getstate__() == other.__getstate__()

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, _: object) -> Self:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        start = self.copy()
        moves = start._native.unwind()
        setup = {"stones": start.stones.tolist(), "rules": self.rules, "k": self.k}
        if self.is_go:
            setup |= {"komi": self.komi, "captures": start.captures}
        return {
            "setup": setup | {"to_move": start.to_move},
            "moves": moves,
            "go": (self._native.rule_parts(), self.handicap, self.dead) if self.is_go else None,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._native = Board.from_array(**state["setup"])._native
        if state["go"]:
            self._native.set_rule_parts(state["go"][0])
            self._native.set_handicap(state["go"][1], False)
        self._native.replay(state["moves"])
        if state["go"]:
            self.dead = state["go"][2]

    def _status(self) -> str:
        return self._native.ending() if self.is_over else f"{self.to_move.title()} to move"

    def __repr__(self) -> str:
        width, height = self.size
        return f"<Board {self.rules} {width}x{height}, {len(self.moves)} moves, {self._status()}>"

    def __str__(self) -> str:
        width, height = self.size
        rows = [
            f"{height - row:2} {' '.join('.XO'[stone] for stone in stones)}"
            for row, stones in enumerate(self.stones)
        ]
        return "\n".join([*rows, "   " + " ".join(self.move_of(x)[0] for x in range(width))])

    @property
    def svg(self) -> str:
        """The picture that a notebook shows."""
        return self._native.svg(self._status())

    def _repr_svg_(self) -> str:
        return self.svg


def _text_of(names: Moves) -> str:
    if isinstance(names, str):
        return names
    listed = list(names) if isinstance(names, Iterable) else [names]
    for name in listed:
        if not isinstance(name, str):
            raise TypeError(f"a move is a name such as 'h8', not {name!r}; see move_of")
    return " ".join(listed)
