#!/usr/bin/env python3
"""Measure `quinstone score` on finished Go games.

    scoring.py FOLDER build/quinstone

FOLDER holds SGF files and truth.tsv, with the columns file, size, dead (vertices, or -), ownership
(B, W or . for each point from the top left), goscorer_result and plain_result.
"""

import csv
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from statistics import mean
from typing import Any

SIZE = 19
EDGE_LINES = 4
STONE_INFLUENCE = 64  # no empty point gets this much
COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
CONFIDENCE_FLOORS = (0, 0.7, 0.85, 0.95, 0.99)

Game = dict[str, str]


def score(program: str, *arguments: str) -> list[Any]:
    done = subprocess.run([program, "score", "--json", *arguments], check=True, capture_output=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def count_with_true_dead(program: str, games: list[Game]) -> None:
    counts: dict[str, list[str]] = {"goscorer_result": [], "plain_result": ["--plain-count"]}
    for column, flags in counts.items():
        right = 0
        for game in games:
            dead = game["dead"].replace("-", "none")
            right += (
                score(program, game["file"], "--dead", dead, *flags)[0]["result"] == game[column]
            )
        print(f"true dead stones give {column} in {right} of {len(games)}")


def count_claims(program: str, games: list[Game], method: str, move: int) -> None:
    claims: Counter[tuple[bool, bool]] = Counter()
    answers = score(program, "--method", method, "--move", str(move), *(g["file"] for g in games))
    for game, answer in zip(games, answers, strict=True):
        for index, (owner, value) in enumerate(
            zip(game["ownership"], answer["influence"], strict=True)
        ):
            y, x = divmod(index, SIZE)
            if 0 < abs(value) < STONE_INFLUENCE and owner != ".":
                claims[
                    min(x, y, SIZE - 1 - x, SIZE - 1 - y) < EDGE_LINES,
                    (value > 0) == (owner == "B"),
                ] += 1
    parts = [
        f"{name} {claims[on_edge, True] / len(games):.1f} right, "
        f"{claims[on_edge, False] / len(games):.1f} wrong"
        for name, on_edge in (("lines 1-4", True), ("centre", False))
    ]
    print(f"move {move} {method}: empty points a game: {'; '.join(parts)}")


def check_confidence(program: str, games: list[Game], move: int | None) -> None:
    """A group was dead if the players took it off, or in mid-game if they lost its points."""
    flags = ["--move", str(move)] if move else []
    answers = score(program, *flags, *(game["file"] for game in games))
    bands: dict[float, list[tuple[float, float]]] = {floor: [] for floor in CONFIDENCE_FLOORS}
    for game, answer in zip(games, answers, strict=True):
        size = int(game["size"])
        for group in (group for group in answer["groups"] if group["status"] == "dead"):
            owners = [
                game["ownership"][(size - int(stone[1:])) * size + COLUMNS.index(stone[0])]
                for stone in group["stones"]
            ]
            lost = [owner not in (".", group["colour"][0].upper()) for owner in owners]
            taken = [stone in game["dead"].split() for stone in group["stones"]]
            floor = max(floor for floor in bands if floor <= group["confidence"])
            bands[floor].append((group["confidence"], mean(lost if move else taken)))
    parts = [
        f"{len(band)} at {mean(said for said, _ in band):.1%}: {mean(was for _, was in band):.1%}"
        for band in bands.values()
        if band
    ]
    print(f"{f'move {move}' if move else 'finished'}: groups called dead: {'; '.join(parts)}")


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    folder, program = Path(sys.argv[1]), sys.argv[2]
    with (folder / "truth.tsv").open(newline="") as table:
        games = [
            row | {"file": str(folder / row["file"])}
            for row in csv.DictReader(table, delimiter="\t")
        ]
    count_with_true_dead(program, games)
    large = [game for game in games if game["size"] == str(SIZE)]
    for method in ("bouzy", "bouzy-edges"):
        count_claims(program, large, method, 100)
    check_confidence(program, games, None)
    check_confidence(program, large, 150)


if __name__ == "__main__":
    main()
