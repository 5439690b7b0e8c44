#!/usr/bin/env python3
"""How well the points lost that `review` gives each move of Go agree with a peer's analysis.

    points_lost.py GAMES.sgf 'build/quinstone review --nodes 15k' \
        'katago analysis -model NET -config CFG'

GAMES.sgf holds games without variations, one a line, of which those without set-up stones are used.
The peer speaks KataGo's analysis protocol, and must report for Black. As in KaTrain, its loss for a
move is the fall of the mover's lead from one position to the next.
"""

import argparse
import json
import re
import shlex
import subprocess
from pathlib import Path
from statistics import correlation, mean
from typing import Any

SMALL_LOSS, LARGE_LOSS = 1.5, 6  # in points


def run(command: str, text: str) -> list[Any]:
    done = subprocess.run(shlex.split(command), input=text, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(done.stderr)
    return [json.loads(line) for line in done.stdout.splitlines()]


def peer_leads(game: str, review: Any, options: argparse.Namespace) -> list[float]:
    size, komi = re.search(r"SZ\[(\d+)\]", game), re.search(r"KM\[(.+?)\]", game)
    moves = [[each["colour"][0], each["move"]] for each in review["positions"][1:]]
    query = {
        "id": "review",
        "rules": review["rules"],
        "komi": round(2 * float(komi[1])) / 2 if komi else 0,
        "boardXSize": int(size[1]) if size else 19,
        "boardYSize": int(size[1]) if size else 19,
        "moves": moves,
        "analyzeTurns": [*range(len(moves) + 1)],
        "maxVisits": options.visits,
    }
    key = json.dumps(query)
    known = (
        json.loads(options.cache.read_text()) if options.cache and options.cache.exists() else {}
    )
    if key not in known:
        answers = {each["turnNumber"]: each for each in run(options.peer, key + "\n")}
        known[key] = [answers[turn]["rootInfo"]["scoreLead"] for turn in sorted(answers)]
        if options.cache:
            options.cache.write_text(json.dumps(known))
    return list(known[key])


def falls(review: Any, leads: list[float]) -> list[float]:
    signs = [1 if each["colour"] == "black" else -1 for each in review["positions"][1:]]
    return [max(sign * (leads[i] - leads[i + 1]), 0) for i, sign in enumerate(signs)]


def print_agreement(ours: list[float], theirs: list[float]) -> None:
    pairs = list(zip(ours, theirs, strict=True))
    found = [our >= LARGE_LOSS / 2 for our, their in pairs if their >= LARGE_LOSS]
    unfounded = [their < SMALL_LOSS for our, their in pairs if our >= LARGE_LOSS]
    print(
        f"our mean loss {mean(ours):.2f}, correlation {correlation(ours, theirs):.2f}, "
        f"mean difference {mean(abs(our - their) for our, their in pairs):.2f}; "
        f"{sum(found)} of the peer's {len(found)} large losses are at least half as large, "
        f"and {sum(unfounded)} of our {len(unfounded)} are small to the peer"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("file", type=Path)
    parser.add_argument("ours")
    parser.add_argument("peer")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--skip", type=int, default=0, help="games to leave out first")
    parser.add_argument("--visits", type=int, default=100, help="the peer's, for each position")
    parser.add_argument("--cache", type=Path, help="a file that keeps one peer's answers")
    options = parser.parse_args()
    games = [
        game for game in options.file.read_text().splitlines() if not re.search(r"A[BW]\[", game)
    ]
    lost: list[float] = []
    their_falls: list[float] = []
    for game in games[options.skip :][: options.games]:
        review = run(f"{options.ours} - --json", game)[0]
        if review["incomplete"]:
            raise SystemExit("a review ran out of time: give it more")
        lost += [each["points_lost"] for each in review["positions"][1:]]
        their_falls += falls(review, peer_leads(game, review, options))
    print(f"{len(lost)} moves, which lose {mean(their_falls):.2f} points on average to the peer")
    print_agreement(lost, their_falls)


if __name__ == "__main__":
    main()
