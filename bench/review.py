#!/usr/bin/env python3
"""Plants a move that loses by force in each of some engine games, and sees if `review` names it."""

import argparse
import json
import random
import subprocess
import time
from dataclasses import dataclass
from typing import Any

SIZE = 15
LETTERS = "abcdefghijklmno"
RULES = ["freestyle", "standard", "renju"]
PLAYING = ["--nodes", "30k", "--memory", "4M"]
JUDGING = ["--nodes", "1M", "--memory", "16M"]
EVEN = 250  # the score within which a position counts as undecided


@dataclass
class Game:
    program: str
    rules: str
    moves: list[str]

    def ask(self, *arguments: str, after: str = "") -> Any:
        command = [self.program, *arguments, "-", "--rules", self.rules, "--size", "15", "--json"]
        text = " ".join([*self.moves, after])
        done = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
        return json.loads(done.stdout)

    def play_on(self, length: int, while_even: bool) -> bool:
        while len(self.moves) < length:
            best = self.ask("analyze", *PLAYING)
            if not best["move"] or (while_even and abs(best["score"]) > EVEN):
                return False
            self.moves.append(best["move"])
        return True

    def points_nearby(self) -> list[str]:
        stones = [(LETTERS.index(move[0]), int(move[1:])) for move in self.moves]
        return [
            f"{LETTERS[x]}{y}"
            for x in range(SIZE)
            for y in range(1, SIZE + 1)
            if 0 < min(max(abs(x - a), abs(y - b)) for a, b in stones) <= 2
        ]


def plant(game: Game, chance: random.Random) -> int | None:
    """Adds a losing move to an even position, and gives the length of its refutation."""
    judged = game.ask("analyze", *JUDGING)
    if judged["proven"] or abs(judged["score"]) > EVEN:
        return None
    points = game.points_nearby()
    for point in chance.sample(points, 8):
        proof = game.ask(
            "solve", "--threats", "vct", "--nodes", "300k", "--memory", "8M", after=point
        )
        # A four left open, or a forbidden point, is too easy.
        if proof["proven"] == "win" and len(proof["pv"]) >= 3:
            game.moves.append(point)
            return len(proof["pv"])
    return None


def planted_game(program: str, number: int) -> tuple[Game, int, int]:
    chance = random.Random(number)
    centre = [f"{letter}{row}" for letter in "efghijk" for row in range(5, 12)]
    length = chance.randrange(10, 40)
    while True:
        game = Game(program, RULES[number % len(RULES)], chance.sample(centre, 5))
        if game.play_on(length, while_even=True) and (plies := plant(game, chance)):
            blunder = len(game.moves)
            game.play_on(SIZE * SIZE, while_even=False)
            return game, blunder, plies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--games", type=int, default=100)
    options, review_flags = parser.parse_known_args()
    named = first = 0
    longest_s = 0.0
    for number in range(options.games):
        game, blunder, plies = planted_game(options.program, number)
        start = time.monotonic()
        mistakes = game.ask("review", *review_flags)["mistakes"]
        longest_s = max(longest_s, time.monotonic() - start)
        losing = [each["number"] for each in mistakes if each["verdict"] == "loses-by-force"]
        named += blunder in losing
        first += losing[:1] == [blunder]
        verdict = "named" if blunder in losing else f"MISSED in {''.join(game.moves)}"
        print(f"{number + 1}: {game.rules}, move {blunder} loses in {plies}: {verdict}", flush=True)
    print(f"{named} of {options.games} named, {first} first; the longest took {longest_s:.1f} s")


if __name__ == "__main__":
    main()
