"""Plays, solves, scores and explains Gomoku, Renju, Go and games of your own.

>>> import quinstone
>>> quinstone.solve(rules="tictactoe").proven
'draw'
"""

from quinstone import _native, figures
from quinstone.batched import Choices, puct
from quinstone.board import Board
from quinstone.conformance import check_game
from quinstone.engine import Engine, Network
from quinstone.errors import GameError, IllegalMoveError, QuinstoneError, RecordError, RecordWarning
from quinstone.game import CGame, Game, include_folder
from quinstone.go import life, predict, score
from quinstone.morphology import closing, dilation, erosion, opening
from quinstone.players import GENERATORS, MCTS, AlphaBeta, Greedy, Minimax, Random
from quinstone.record import Node, Record, read, records
from quinstone.results import (
    Analysis,
    Evaluation,
    FateChange,
    Group,
    Life,
    LifeLine,
    Line,
    Prediction,
    Review,
    ReviewedMove,
    Score,
    Solution,
    Tally,
    Term,
    Tree,
    TreeNode,
)
from quinstone.reviews import review
from quinstone.search import analyze, choose, evaluate, solve, swap2
from quinstone.vector import VectorEnv

__version__ = _native.VERSION
RULES = tuple(_native.RULES)

__all__ = [
    "AlphaBeta", "Analysis", "Board", "CGame", "Choices", "Engine", "Evaluation", "FateChange",
    "GENERATORS", "Game", "GameError", "Greedy", "Group", "IllegalMoveError", "Life", "LifeLine",
    "Line", "MCTS", "Minimax", "Network", "Node", "Prediction", "QuinstoneError", "RULES", "Random",
    "Record", "RecordError", "RecordWarning", "Review", "ReviewedMove", "Score", "Solution",
    "Tally", "Term", "Tree", "TreeNode", "VectorEnv", "analyze", "check_game", "choose", "closing",
    "dilation", "erosion", "evaluate", "figures", "include_folder", "life", "opening",
    "predict", "puct", "read", "records", "review", "score", "solve", "swap2",
]  # fmt: skip
