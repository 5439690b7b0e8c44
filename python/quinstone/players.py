"""The textbook searches and their options. A `player` argument takes one of these, or its name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from quinstone import _checks
from quinstone.errors import QuinstoneError

KINDS = ("engine", "random", "greedy", "minimax", "alphabeta", "mcts", "solver")
EVALUATIONS = ("auto", "patterns", "open-lines", "result")
GENERATORS = tuple(
    "xoshiro256 pcg32 splitmix64 mt19937 xorshift32 minstd randu lcg-low short".split()
)
MAX_PATTERNS, MAX_PATTERN_SCORE = 64, 10_000_000

Evaluation = Literal["auto", "patterns", "open-lines", "result"] | Callable[[Any], float]
Generator = str | Callable[[], float]
Fields = dict[str, Any]  # of the library's qs_player


def _generator_fields(generator: Generator, modulo: bool) -> Fields:
    if callable(generator):
        return {"random_source": generator, "modulo": modulo}
    if not isinstance(generator, str):
        raise TypeError("generator must be a name, or a function such as random.Random(1).random")
    return {"generator": _checks.choice("generator", generator, GENERATORS), "modulo": modulo}


@dataclass(frozen=True, kw_only=True)
class Random:
    """Plays any legal move."""

    generator: Generator = "xoshiro256"
    """A name in `GENERATORS`, or a function that gives floats in [0, 1), as `random.random`."""
    modulo: bool = False
    """Reduce each number to its range by %, with the bias that this has."""

    def _fields(self) -> Fields:
        return {"kind": KINDS.index("random"), **_generator_fields(self.generator, self.modulo)}


@dataclass(frozen=True, kw_only=True)
class Greedy:
    """Plays the move that looks best at once."""

    evaluation: Evaluation = "auto"
    """A name, or a function of a `Board` or `Game` that gives its worth for the side to move."""
    patterns: Mapping[str, int] | None = None
    """In a row game, scores for shapes such as "?AAA?", where A is a stone and ? is empty."""
    ties: Literal["random", "first"] = "random"

    def _fields(self) -> Fields:
        patterns = dict(self.patterns or {})
        _checks.whole("the number of patterns", len(patterns), 0, MAX_PATTERNS)
        for shape, score in patterns.items():
            if "A" not in shape or shape.strip("A?") or len(shape) > 25:
                raise QuinstoneError(f"the pattern {shape!r} must be 1 to 25 of A and ?, with an A")
            patterns[shape] = _checks.whole("a pattern's score", score, 0, MAX_PATTERN_SCORE)
        named = "auto" if callable(self.evaluation) else self.evaluation
        return {
            "kind": KINDS.index("greedy"),
            "evaluation": _checks.choice("evaluation", named, EVALUATIONS),
            "patterns": list(patterns.items()),
            "first_of_equals": _checks.choice("ties", self.ties, ("random", "first")),
        }


@dataclass(frozen=True, kw_only=True)
class Minimax(Greedy):
    """Looks at every move to a depth, and evaluates the positions there."""

    radius: int | None = None
    """On a board, try only the moves so near a stone."""
    width: int | None = None
    """Try only so many of the moves that look best."""

    def _fields(self) -> Fields:
        return super()._fields() | {
            "kind": KINDS.index("minimax"),
            "radius": _checks.optional("radius", self.radius, 25),
            "width": _checks.optional("width", self.width, 4096),
        }


@dataclass(frozen=True, kw_only=True)
class AlphaBeta(Minimax):
    """Finds minimax's value, without the moves that cannot change it."""

    ordered: bool = True
    """Try the moves that look best first, and not in the game's order."""

    def _fields(self) -> Fields:
        return super()._fields() | {"kind": KINDS.index("alphabeta"), "unordered": not self.ordered}


@dataclass(frozen=True, kw_only=True)
class MCTS(Random):
    """Monte Carlo tree search, with random playouts."""

    c: float | None = None
    """The weight of exploration in UCB1. The default is 1.414, or 0.7 with RAVE."""
    selection: Callable[[float, int, int], float] | None = None
    """In place of UCB1: a function of a move's mean result from 0 to 1, its visits and its
    parent's. Once each move has had a visit, the one with the highest value is chosen."""
    solver: bool = True
    """Back proven results up the tree. Without it this is textbook UCT."""
    rave: bool = False
    bits: int = 24
    """The fraction bits of the arithmetic."""

    def _fields(self) -> Fields:
        if self.selection and (self.rave or self.c is not None):
            raise QuinstoneError("a selection formula takes the place of c and of RAVE")
        return super()._fields() | {
            "kind": KINDS.index("mcts"),
            "exploration": 0 if self.c is None else thousandths_of(self.c),
            "selection": self.selection,
            "no_solver": not self.solver,
            "rave": self.rave,
            "fraction_bits": _checks.whole("bits", self.bits, 1, 24),
        }


Player = str | Random | Greedy


def thousandths_of(c: float) -> int:
    return round(1000 * _checks.number("c", c, 0.001, 10))


def fields_of(player: Player) -> Fields:
    if isinstance(player, Random | Greedy):
        return player._fields()
    return {"kind": _checks.choice("player", player, KINDS)}


def own_evaluation(player: Player) -> Callable[[Any], float] | None:
    evaluation = player.evaluation if isinstance(player, Greedy) else None
    return evaluation if callable(evaluation) else None
