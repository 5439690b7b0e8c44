#!/usr/bin/env python3
"""Time the import of many games into a position library, and look-ups in it.

    library_speed.py build/quinstone --games 150000

The games are random, with 40 moves on average, and share their openings as real ones do. Each
look-up is a whole run of `library show`, so it includes the start of the program.
"""

import argparse
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from xml.sax.saxutils import quoteattr

PLAYERS = 5000
BOOK_PLIES = 10


def random_game(chance: random.Random) -> list[str]:
    points = [(7, 7)]
    length = chance.randint(15, 65)
    while len(points) < length:
        # In the opening a position has a few moves, of which the first is the favourite.
        in_book = len(points) < BOOK_PLIES
        source = random.Random(f"{points}{int(chance.expovariate(0.6))}") if in_book else chance
        x, y = source.choice(points)
        x, y = x + source.randint(-2, 2), y + source.randint(-2, 2)
        if 0 <= x < 15 and 0 <= y < 15 and (x, y) not in points:
            points.append((x, y))
    return [f"{chr(ord('a') + x)}{y + 1}" for x, y in points]


def write_rif(path: Path, games: list[list[str]], chance: random.Random) -> None:
    with path.open("w") as out:
        out.write('<database><rules><rule id="1" name="Renju"/></rules><players>\n')
        out.writelines(f'<player id="{i}" name="Player" surname="{i}"/>\n' for i in range(PLAYERS))
        out.write("</players><games>\n")
        for number, moves in enumerate(games):
            black, white = chance.sample(range(PLAYERS), 2)
            result = quoteattr(chance.choice(["0", "0.5", "1"]))
            out.write(
                f'<game id="{number}" rule="1" black="{black}" white="{white}" bresult={result}>'
                f"<move>{' '.join(moves)}</move></game>\n"
            )
        out.write("</games></database>\n")


def timed(*command: str | Path) -> tuple[float, str]:
    start = time.perf_counter()
    done = subprocess.run(command, check=True, capture_output=True, text=True)
    return time.perf_counter() - start, done.stdout.strip()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("program")
    parser.add_argument("--games", type=int, default=150_000)
    options = parser.parse_args()
    chance = random.Random(1)
    games = [random_game(chance) for _ in range(options.games)]
    with tempfile.TemporaryDirectory() as folder:
        rif, library = Path(folder, "games.rif"), Path(folder, "library.sqlite")
        write_rif(rif, games, chance)
        for name in ("import", "again"):
            seconds, said = timed(options.program, "library", "import", library, rif)
            print(f"{name}: {seconds:.1f} s, {library.stat().st_size >> 20} MB. {said}")
        for plies in (0, 1, 3, 5, 8, 14):
            lines = (" ".join(game[:plies]) for game in chance.sample(games, 30))
            show = (options.program, "library", "show", library, "--json", "--moves")
            times = [1000 * timed(*show, line)[0] for line in lines]
            print(
                f"after {plies} moves: median {statistics.median(times):.1f}"
                f" ms, most {max(times):.1f}"
            )


if __name__ == "__main__":
    main()
