#!/usr/bin/env python3
"""Play the engine against itself, and compare the win rates that it shows with the results.

    calibration.py --rules renju openings.txt

Each opening is played once, until a side has a proof. A draw counts as half. It needs the
Python package.
"""

import argparse
import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import quinstone

SCORE_PER_LOGIT, MAX_MOVES, SURE_SCORE = 200, 150, 2000
BANDS = (50, 60, 70, 80, 90, 97, 100)


class Forecast(NamedTuple):
    """For the side that is said to lead."""

    logit: float
    result: float


def logistic(logit: float) -> float:
    return 1 / (1 + math.exp(-logit))


def play(options: argparse.Namespace, opening: str) -> Iterator[Forecast]:
    board = quinstone.Board(options.rules, moves=opening)
    engine = quinstone.Engine(weights=options.weights)
    scores, result = [], 0.5  # for Black
    while len(board.moves) < MAX_MOVES:
        best = quinstone.analyze(board, nodes=options.nodes, engine=engine)
        for_black = best.score * (1 if board.to_move == "black" else -1)
        if best.proven:
            result = 0.5 if best.proven == "draw" else float(for_black > 0)
            break
        scores.append(for_black)
        board.play(best.move)
    for score in scores:
        if 0 < abs(score) < SURE_SCORE:
            yield Forecast(abs(score) / SCORE_PER_LOGIT, result if score > 0 else 1 - result)


def best_scale(forecasts: list[Forecast]) -> float:
    """The factor on the scores that gives the results the greatest likelihood, by bisection."""
    low, high = 0.0, 4.0
    while high - low > 0.001:
        scale = (low + high) / 2
        slope = sum((each.result - logistic(scale * each.logit)) * each.logit for each in forecasts)
        low, high = (scale, high) if slope > 0 else (low, scale)
    return low


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("openings", type=Path, help="one a line: h8 i9 ...")
    parser.add_argument("--rules", default="freestyle")
    parser.add_argument("--nodes", type=int, default=20_000)
    parser.add_argument("--weights", type=Path)
    options = parser.parse_args()
    games = [list(play(options, line)) for line in options.openings.read_text().splitlines()]
    print("shown    won  positions  games")
    for low, high in zip(BANDS, BANDS[1:], strict=False):
        by_game = [[it for it in game if low < 100 * logistic(it.logit) <= high] for game in games]
        if band := [each for game in by_game for each in game]:
            shown = sum(logistic(each.logit) for each in band) / len(band)
            won = sum(each.result for each in band) / len(band)
            print(f"{shown:5.0%} {won:6.0%} {len(band):10} {sum(map(bool, by_game)):6}")
    scale = best_scale([each for game in games for each in game])
    print(f"the scores would fit best if multiplied by {scale:.2f}")


if __name__ == "__main__":
    main()
