"""Finding moves, proofs and evaluations. Each call releases the GIL unless it runs your Python at
every node, and Ctrl-C stops it."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, Unpack

from quinstone import _checks, _native, _rules
from quinstone.board import Board
from quinstone.engine import Engine, handle_of
from quinstone.errors import QuinstoneError
from quinstone.game import CGame, Game
from quinstone.players import KINDS, Player, fields_of, own_evaluation
from quinstone.position import Position, Setup, board_of, refuse
from quinstone.results import Analysis, Evaluation, Line, Solution

MAX_DEPTH, MAX_LEVEL, MAX_LINES, MAX_TREE = 99, 10, 64, 100_000
USUAL_TREE = 60


def _in_play(position: Position | Game, setup: Setup) -> Board | Game:
    if isinstance(position, Game):
        refuse(setup, "a game of your own")
        if _rules.result_of(position) is not None:
            raise QuinstoneError("the game is over")
        return position
    board = board_of(position, setup)
    if board.is_over and not board.is_go:
        raise QuinstoneError(f"the game is over: {board._status()}")
    return board


def _run(
    search: _native.Search, root: Board | Game, player: Player, exclude: Iterable[Any] = ()
) -> Analysis:
    evaluation = own_evaluation(player)
    if isinstance(root, Board):
        on_board = (lambda native: evaluation(Board._around(native))) if evaluation else None
        return search.on_board(root._native, root._points(exclude), on_board)
    if isinstance(root, CGame) and not evaluation:
        return search.on_table(root._table, root.state, list(exclude))
    return search.on_game(root, _rules, list(exclude), evaluation or (lambda it: it.evaluate()))


def _check_player(fields: dict[str, Any], root: Board | Game) -> None:
    is_row_game = isinstance(root, Board) and not root.is_go
    if not is_row_game and (fields.get("patterns") or fields.get("evaluation") in (1, 2)):
        raise QuinstoneError("patterns and open lines are for row games")


def analyze(
    position: Position | Game = None,
    *,
    nodes: int | None = None,
    time: float | None = None,
    depth: int | None = None,
    player: Player = "engine",
    lines: int = 1,
    exclude: Iterable[Any] = (),
    tree: bool | int = False,
    seed: int = 0,
    on_progress: Callable[[Analysis], object] | None = None,
    engine: Engine | None = None,
    **setup: Unpack[Setup],
) -> Analysis:
    """Finds the best moves. The first limit that is reached ends the search.

    Args:
        position: A board, record, file or game of your own. Or set a board up by keywords.
        nodes: The most positions, or playouts. With no other limit, the answer is repeatable.
        time: The most seconds, which may be `math.inf`. It is 1 if no limit is given.
        depth: The most plies. It is no limit for MCTS, which the engine is in Go and in a game
            of your own.
        player: The search, such as "mcts" or `AlphaBeta(radius=1)`.
        lines: How many of the best moves to give.
        exclude: First moves to leave out.
        tree: True, or a number of nodes, keeps the tree of minimax, alpha-beta or MCTS.
        seed: Varies whatever is left to chance.
        on_progress: Is called with each interim result.
        engine: Gives threads, other weights and a memory of earlier searches.
    """
    root, fields = _in_play(position, setup), fields_of(player)
    _check_player(fields, root)
    kind, is_row_game = KINDS[fields["kind"]], isinstance(root, Board) and not root.is_go
    if tree and kind not in ("minimax", "alphabeta", "mcts"):
        raise QuinstoneError("a tree needs the player minimax, alphabeta or mcts")
    if depth is not None and (kind == "mcts" or (kind == "engine" and not is_row_game)):
        raise QuinstoneError("MCTS has no depth; limit it by nodes or time, or choose alphabeta")
    request = _checks.limits(nodes, time, seed, None if depth else 1) | {
        "depth": _checks.optional("depth", depth, MAX_DEPTH),
        "lines": _checks.whole("lines", lines, 1, MAX_LINES),
    }
    size = USUAL_TREE if tree is True else _checks.whole("tree", tree, 0, MAX_TREE)
    search = _native.Search(handle_of(engine), request, fields, size, on_progress)
    return _run(search, root, player, exclude)


def choose(
    position: Position | Game = None,
    *,
    level: int = MAX_LEVEL,
    nodes: int | None = None,
    time: float | None = None,
    clock: float | None = None,
    increment: float | None = None,
    seed: int = 0,
    engine: Engine | None = None,
    **setup: Unpack[Setup],
) -> Any:
    """The engine's move in a game. Unlike `analyze`, it stops early when the move is clear.

    Args:
        level: From 1, a beginner, to 10.
        clock: The seconds that are left for the whole game, of which it takes a share.
        increment: The seconds that each move adds to the clock.
    """
    request = _checks.limits(nodes, time, seed, None if clock else 1) | {
        "level": _checks.whole("level", level, 1, MAX_LEVEL),
        "clock_ms": _checks.milliseconds("clock", clock),
        "increment_ms": _checks.milliseconds("increment", increment or None),
        "thrifty": True,
    }
    root = _in_play(position, setup)
    return _run(
        _native.Search(handle_of(engine), request, fields_of("engine")), root, "engine"
    ).move


def solve(
    position: Position | Game = None,
    *,
    threats: Literal["vcf", "vct"] | None = None,
    nodes: int | None = None,
    time: float | None = None,
    engine: Engine | None = None,
    **setup: Unpack[Setup],
) -> Solution:
    """Proves a win, loss or draw, in up to ten seconds if no limit is given.

    Args:
        threats: In five in a row, look only for a win by continuous fours ("vcf") or threats.
    """
    root = _in_play(position, setup)
    if isinstance(root, Board) and root.is_go and root.rules != "tromp-taylor":
        raise QuinstoneError("Go can be solved only under tromp-taylor rules; see life for a group")
    request = _checks.limits(nodes, time, 0, 10)
    search = _native.Search(handle_of(engine), request, fields_of("solver"))
    if threats is None:
        found = _run(search, root, "solver")
        line: Line | None
        line, exhausted, spent, seconds = found.lines[0], False, found.nodes, found.time
    elif isinstance(root, Board) and root.k == 5:
        kind = _checks.choice("threats", threats, ("vcf", "vct"))
        line, exhausted, spent, seconds = search.by_threats(root._native, kind)
    else:
        raise QuinstoneError("threats are for five in a row")
    proof = line if line and line.proven else None
    return Solution(
        proven=proof.proven if proof else None,
        move=proof.move if proof else None,
        pv=proof.pv if proof else (),
        plies=proof.plies if proof else None,
        shortest=proof.shortest if proof else False,
        exhausted=exhausted,
        nodes=spent,
        time=seconds,
    )


def evaluate(
    position: Position = None,
    *,
    player: Player = "engine",
    engine: Engine | None = None,
    **setup: Unpack[Setup],
) -> Evaluation:
    """A player's static evaluation of a board, term by term."""
    board, fields = board_of(position, setup), fields_of(player)
    _check_player(fields, board)
    if own_evaluation(player):
        raise QuinstoneError("an evaluation of your own has no terms; call it with the board")
    return _native.Search(handle_of(engine), {}, fields).evaluate(board._native)


def swap2(
    position: Position = None,
    *,
    nodes: int | None = None,
    time: float | None = None,
    seed: int = 0,
    engine: Engine | None = None,
    **setup: Unpack[Setup],
) -> tuple[str, ...]:
    """The swap2 decision on a board of 0, 3 or 5 stones, as the stones to add: three to open, none
    to take Black, one to play on as White, or two to pass the choice back."""
    board = board_of(position, setup)
    if board.k != 5 or abs(board.stones).sum() not in (0, 3, 5):
        raise QuinstoneError("swap2 is for five in a row, with 0, 3 or 5 stones on the board")
    request = _checks.limits(nodes, time, seed, 1)
    return _native.Search(handle_of(engine), request, fields_of("engine")).swap2(board._native)
