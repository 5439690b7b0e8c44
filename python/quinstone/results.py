"""What the searches, the scorer and the review give. All of it is plain data, and can be pickled.

A move is a point's name on a board, and your own value in a game of your own. An array over the
board has the top row first.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

Colour = Literal["black", "white"]
Proof = Literal["win", "loss", "draw"]
Points = tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Drawing:
    """It draws itself in a notebook, and `svg` is the picture as text."""

    svg: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.svg


@dataclass(frozen=True, kw_only=True)
class Line:
    """A move and what follows it, for the side to move."""

    move: Any
    pv: tuple[Any, ...]
    """The line of play, which starts with the move."""
    score: float
    """200 times the log-odds of winning, or from the textbook players their own evaluation."""
    win_rate: float | None
    """From 0 to 1, with a draw as half. An evaluation of a textbook player has none."""
    proven: Proof | None
    """None means that the score is an estimate."""
    plies: int | None
    """A proven win or loss is complete within so many moves of both sides."""
    shortest: bool
    depth: int
    visits: int
    lead: float | None
    """From the engine in Go: Black's, komi included."""


@dataclass(frozen=True, kw_only=True)
class TreeNode:
    """A node of a search tree. Its repr leaves the children out."""

    move: Any
    """That led here; None at the root."""
    end: Literal["searched", "horizon", "game-over", "cut-off", "stopped"]
    children: tuple["TreeNode", ...] = field(repr=False)
    hidden: int
    """How many more children the search had."""
    value: float | None = None
    """From minimax and alpha-beta, for the side to move. Outside the window it is a bound."""
    alpha: float | None = None
    beta: float | None = None
    skipped: int = 0
    """The moves that a cut-off left untried."""
    visits: int = 0
    mean: float | None = None
    """From MCTS: from 0 to 1, for the side that moved into the node."""
    proven: Proof | None = None


@dataclass(frozen=True, kw_only=True)
class Tree(Drawing):
    """The part of a search's tree that is nearest to its best line."""

    root: TreeNode

    def __iter__(self) -> Iterator[TreeNode]:
        """Each node, before its children."""
        waiting = [self.root]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)


@dataclass(frozen=True, kw_only=True)
class Analysis(Line):
    """The best line, with the others and what the search took."""

    lines: tuple[Line, ...] = field(repr=False)
    nodes: int
    time: float = field(compare=False)
    """In seconds."""
    leaves: int = field(repr=False)
    cutoffs: int = field(repr=False)
    incomplete: bool
    """Minimax, alpha-beta or the solver was stopped short of its depth or proof."""
    ownership: NDArray[np.float64] | None = field(repr=False, compare=False)
    """From the engine in Go, as in a `Score`."""
    tree: Tree | None = field(repr=False, compare=False)


@dataclass(frozen=True, kw_only=True)
class Solution:
    """What is proven for the side to move. Without a proof there is no move."""

    proven: Proof | None
    move: Any
    pv: tuple[Any, ...]
    plies: int | None
    shortest: bool
    exhausted: bool
    """It is proven that there is no win by the threats that were asked for."""
    nodes: int
    time: float = field(compare=False)


@dataclass(frozen=True, kw_only=True)
class Term:
    """One part of an evaluation, such as a pattern, with its value for the side to move."""

    name: str
    colour: Colour | None
    ends: tuple[str, str] | None
    value: int


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    """A static evaluation for the side to move, which is the sum of its terms."""

    score: int
    terms: tuple[Term, ...]


@dataclass(frozen=True, kw_only=True, eq=False)
class Prediction:
    """What the network for Go says of a position, with no search. All of it is an estimate."""

    win_rate: float
    """Black's."""
    lead: float
    policy: NDArray[np.float64] = field(repr=False)
    """By action."""
    ownership: NDArray[np.float64] = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class Tally:
    """One side's count. The parts add up to the total, and one that the rules lack is 0."""

    territory: int
    stones: int
    captures: int
    dead: int
    """The other side's dead stones."""
    compensation: int
    komi: float
    tax: int
    button: float
    total: float


@dataclass(frozen=True, kw_only=True)
class Group:
    """Chains of one colour that share their fate."""

    colour: Colour
    status: Literal["alive", "dead", "seki"]
    exact: bool
    """If not, the status is an estimate."""
    unsettled: bool
    """It lives or dies by who moves first, or by a ko."""
    confidence: float
    stones: Points


@dataclass(frozen=True, kw_only=True)
class Score(Drawing):
    """The count of a position of Go."""

    result: str
    """Such as "B+3.5", or "0" for a draw."""
    lead: float
    """Black's, komi included."""
    finished: bool
    """If not, the result is an estimate."""
    dead: Points
    seki: Points
    unsettled: Points
    unsealed: Points
    """Empty points through which a territory leaks."""
    count: dict[Colour, Tally] = field(repr=False)
    groups: tuple[Group, ...] = field(repr=False)
    ownership: NDArray[np.float64] = field(repr=False, compare=False)
    """From -1, White's, to 1, Black's."""
    influence: NDArray[np.int64] | None = field(repr=False, compare=False)
    """From Zobrist's and Bouzy's methods: a grid for the start, and one after each pass."""


@dataclass(frozen=True, kw_only=True)
class LifeLine:
    """What becomes of a group after a first move by `colour`."""

    colour: Colour
    pv: Points
    result: Literal["alive", "dead", "seki", "ko"]
    best: bool
    exact: bool
    text: str


@dataclass(frozen=True, kw_only=True)
class Life(Drawing):
    """The life and death of a group."""

    text: str
    status: Literal["alive", "dead", "unsettled", "seki", "ko"]
    exact: bool
    """The status and the move are proven, if the `presumed` stones are safe."""
    move: str
    """The best for the side to move."""
    pv: Points
    target: str
    colour: Colour
    stones: Points = field(repr=False)
    presumed: Points = field(repr=False)
    lines: tuple[LifeLine, ...] = field(repr=False)
    """For the side to move: the best, those that were to be tried, and then others."""
    attack: LifeLine = field(repr=False)
    defence: LifeLine = field(repr=False)
    nodes: int
    sgf: str = field(repr=False)
    """The game, with the solution tree at its end."""


@dataclass(frozen=True, kw_only=True)
class FateChange:
    """Stones that a move of Go brings to life, or to death."""

    colour: Colour
    lives: bool
    exact: bool
    stones: Points
    text: str


@dataclass(frozen=True, kw_only=True)
class ReviewedMove:
    """A move, and the position after it. Number 0 is the start."""

    number: int
    colour: Colour | None
    move: str | None
    chance: float | None
    """Black's win rate; None if the review was stopped first."""
    lead: float | None
    points_lost: float | None
    outcome: Colour | Literal["draw"] | None
    """With best play, if that is proven."""
    verdict: Literal["costly", "misses-win", "loses-by-force"] | None
    proven: bool
    """The verdict is no estimate."""
    text: str | None
    better: Line | None = field(repr=False)
    refutation: Line | None = field(repr=False)
    fate_changes: tuple[FateChange, ...] = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class Review:
    """Where a game was decided."""

    summary: str
    mistakes: tuple[ReviewedMove, ...]
    """The gravest first."""
    positions: tuple[ReviewedMove, ...] = field(repr=False)
    players: dict[Colour, str] = field(repr=False)
    """In Go, a sentence on each side's moves."""
    incomplete: bool
    sgf: str = field(repr=False)
    """The record, with the verdicts as comments and variations."""
