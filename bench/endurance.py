#!/usr/bin/env python3
"""Play many games through each protocol in one process, and watch its memory. For Linux.

    endurance.py build/quinstone [GAMES]

The exit status is 1 if the memory grows after the first tenth of the games.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

FLAT_KIB = 256  # the allocator's own drift
GOMOKU_RULES = (0, 1, 4, 8)


class Engine:
    def __init__(self, *command: str):
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.moves = 0

    def ask(self, lines: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(lines, file=self.process.stdin, flush=True)
        for line in self.process.stdout:
            if line.startswith(("?", "ERROR", "UNKNOWN")):
                sys.exit(f"{lines!r} was refused: {line}")
            if line.strip() and not line.startswith(("MESSAGE", "INFO")):
                return str(line.strip())
        sys.exit(f"the engine ended after {lines!r}")

    def resident_kib(self) -> int:
        pages = Path(f"/proc/{self.process.pid}/statm").read_text().split()[1]
        return int(pages) * os.sysconf("SC_PAGE_SIZE") // 1024


def makes_five(stones: list[tuple[int, int]]) -> bool:
    (x, y), own = stones[-1], set(stones[::-2])
    return any(
        all((x + i * dx, y + i * dy) in own for i in range(start, start + 5))
        for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1))
        for start in range(-4, 1)
    )


def play_gomoku(engine: Engine, number: int) -> None:
    """Rules and size change now and then, and the engine plays both sides."""
    size, rule = 7 + number // 10 % 3, GOMOKU_RULES[number // 30 % len(GOMOKU_RULES)]
    engine.ask(f"INFO rule {rule}\nINFO max_node 100\nSTART {size}")
    stones = [divmod(number % size**2, size)]
    while len(stones) < size**2 - size and not makes_five(stones):
        lines = [f"{x},{y},{1 + (len(stones) - i) % 2}" for i, (x, y) in enumerate(stones)]
        x, y = map(int, engine.ask("\n".join(["BOARD", *lines, "DONE"])).split(","))
        stones.append((x, y))
    engine.moves += len(stones)


def play_go(engine: Engine, number: int) -> None:
    size = 4 + number // 10 % 2
    engine.ask(f"boardsize {size}")
    engine.ask("clear_board")
    engine.ask(f"play b {'ABCD'[number % 4]}{1 + number // 4 % 4}")
    moves: list[str] = []
    while moves[-2:] != ["= pass"] * 2 and "= resign" not in moves and len(moves) < 3 * size**2:
        moves.append(engine.ask(f"genmove {'wb'[len(moves) % 2]}").lower())
    engine.ask("final_score")
    engine.moves += len(moves)


def stays_flat(play: Callable[[Engine, int], None], games: int, *command: str) -> bool:
    engine, sizes = Engine(*command), []
    with engine.process:
        for number in range(games):
            play(engine, number)
            sizes.append(engine.resident_kib())
    early, most = sizes[games // 10], max(sizes)
    print(
        f"{command[1]}: {games} games, {engine.moves} moves;"
        f" {early} KiB after a tenth of them, and at most {most} KiB"
    )
    return most - early <= FLAT_KIB


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    program, games = sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 10_000
    results = [
        stays_flat(play_gomoku, games, program, "gomocup"),
        stays_flat(play_go, games, program, "gtp", "--nodes", "4"),
    ]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
