#!/usr/bin/env python3
"""The share of 4x4, k = 3 positions in which textbook UCT gives away the position's value.

    blunders.py build/quinstone ['OTHER PROGRAM']

The other program gets the same positions, and is spoken to as in mcts_speed.c.
"""

import argparse
import json
import random
import shlex
import subprocess
from collections.abc import Iterator
from functools import cache
from itertools import islice

SIDE = 4
ROWS = [
    [(y + i * dy) * SIDE + x + i * dx for i in range(3)]
    for y in range(SIDE)
    for x in range(SIDE)
    for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1))
    if x + 2 * dx < SIDE and 0 <= y + 2 * dy < SIDE
]
NAMES = [f"{'abcd'[cell % SIDE]}{cell // SIDE + 1}" for cell in range(SIDE * SIDE)]


def mover(cells: str) -> str:
    return "XO"[cells.count(".") % 2]


def children(cells: str) -> dict[int, str]:
    return {i: cells[:i] + mover(cells) + cells[i + 1 :] for i, c in enumerate(cells) if c == "."}


def has_row(cells: str) -> bool:
    return any(cells[a] == cells[b] == cells[c] != "." for a, b, c in ROWS)


@cache
def value(cells: str) -> int:
    """For the side to move, in a game that is not yet won."""
    after = children(cells).values()
    if any(has_row(child) for child in after) or any(value(child) < 0 for child in after):
        return 1
    return max((-value(child) for child in after), default=0)


def puzzles(seed: int) -> Iterator[tuple[str, set[int]]]:
    """Positions after up to six random moves that have a wrong move, with their right ones."""
    lots = random.Random(seed)
    while True:
        cells = "." * SIDE * SIDE
        for _ in range(lots.randrange(7)):
            cells = lots.choice([child for child in children(cells).values() if not has_row(child)])
        values = {i: 1 if has_row(c) else -value(c) for i, c in children(cells).items()}
        if len(set(values.values())) > 1:
            yield cells, {i for i, worth in values.items() if worth == max(values.values())}


def our_move(program: str, player: str, cells: str, playouts: int, seed: int) -> int:
    black, white = (" ".join(NAMES[i] for i, c in enumerate(cells) if c == side) for side in "XO")
    command = [program, "analyze", "--json", "--size", "4", "--k", "3", "--player", player]
    command += ["--setup-black", black, "--setup-white", white]
    command += ["--nodes", str(playouts), "--seed", str(seed), "--memory", "16M"]
    return NAMES.index(json.loads(subprocess.check_output(command))["move"])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("program")
    parser.add_argument("other", nargs="?")
    parser.add_argument("--positions", type=int, default=1000)
    parser.add_argument("--playouts", type=int, default=10000)
    given = parser.parse_args()
    exam = list(islice(puzzles(1), given.positions))
    moves = {
        player: [
            our_move(given.program, player, cells, given.playouts, seed)
            for seed, (cells, _) in enumerate(exam)
        ]
        for player in ("mcts:solver=off", "mcts")
    }
    if given.other:
        questions = "".join(f"{cells} {mover(cells)} {given.playouts}\n" for cells, _ in exam)
        answers = subprocess.check_output(shlex.split(given.other), input=questions, text=True)
        moves["the other"] = [int(line.split()[0]) for line in answers.splitlines()]
    for name, chosen in moves.items():
        wrong = sum(move not in right for move, (_, right) in zip(chosen, exam, strict=True))
        print(f"{name:16} {wrong} of {len(exam)}, {wrong / len(exam):.1%}")


if __name__ == "__main__":
    main()
