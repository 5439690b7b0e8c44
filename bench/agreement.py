#!/usr/bin/env python3
"""How closely two GTP engines' networks agree, and how fast they are, by `kata-raw-nn 0`.

    agreement.py GAMES.sgf 'build/quinstone gtp --weights NET' 'katago gtp -model NET -config CFG'

GAMES.sgf holds games without variations, one a line. Each position is a random game at a random
move, under one of the --rules. Speed is by each process's CPU time, from Linux's /proc. With one
engine, it only fills the --cache. KataGo's configuration must have rootPolicyOptimism = 0.
"""

import argparse
import json
import os
import random
import re
import shlex
import subprocess
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import mean

COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"


@dataclass
class Evaluation:
    """White's win rate, lead and ownership. The policy is -1 where illegal; the pass is last."""

    win_rate: float
    lead: float
    policy: list[float]
    ownership: list[float]
    cpu_s: float

    def first_move(self) -> int:
        return self.policy.index(max(self.policy))


def set_up(game: str, rules: str, draw: random.Random, last: int | None) -> list[str]:
    """The commands that play a game up to a random move, or to one of its `last` positions."""
    found = re.search(r"SZ\[(\d+)(?::(\d+))?\]", game)
    width, height = (int(found[1]), int(found[2] or found[1])) if found else (19, 19)

    def vertex(point: str) -> str:
        x, y = (ord(letter) - ord("a") for letter in point or "zz")
        return f"{COLUMNS[x]}{height - y}" if x < width else "pass"

    commands = [f"rectangular_boardsize {width} {height}", "clear_board", f"kata-set-rules {rules}"]
    komi = re.search(r"KM\[(.+?)\]", game)
    commands.append(f"komi {round(2 * float(komi[1])) / 2 if komi else 0}")
    game = re.sub(r"AB(\[..\])(?!\[)", r";B\1", game)  # one stone is no handicap in GTP
    if stones := re.search(r"AB((?:\[..\])+)", game):
        commands.append(
            " ".join(["set_free_handicap", *map(vertex, re.findall(r"\w+", stones[1]))])
        )
    moves = [f"play {who} {vertex(point)}" for who, point in re.findall(r";([BW])\[(\w*)\]", game)]
    first = max(len(moves) + 1 - last, 0) if last else 0
    return commands + moves[: draw.randint(first, len(moves))]


def positions(options: argparse.Namespace) -> Iterator[list[str]]:
    games = [game for game in options.games.read_text().splitlines() if "AW[" not in game]
    draw = random.Random(options.seed)
    for _ in range(options.positions):
        yield set_up(draw.choice(games), draw.choice(options.rules), draw, options.last)


class Engine:
    def __init__(self, command: str) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(shlex.split(command), stdin=pipe, stdout=pipe, text=True)

    def ask(self, command: str) -> list[str]:
        assert self.process.stdin and self.process.stdout
        print(command, file=self.process.stdin, flush=True)
        words: list[str] = []
        while line := self.process.stdout.readline().split():
            words += line
        if not words:
            raise SystemExit(f"{self.process.args!r} ended")
        if words[0] != "=":
            raise ValueError(f"{command}: {' '.join(words)}")
        return words[1:]

    def cpu_s(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def evaluate(self, commands: list[str]) -> Evaluation:
        for command in commands:
            self.ask(command)
        start = self.cpu_s()
        words = self.ask("kata-raw-nn 0")
        cpu_s = self.cpu_s() - start
        fields: dict[str, list[float]] = {}
        for word in words:
            if word[0].islower():
                values = fields[word] = []
            else:
                values.append(-1 if word == "NAN" else float(word))
        win_rate = (1 + fields["whiteWin"][0] - fields["whiteLoss"][0]) / 2
        policy = fields["policy"] + fields["policyPass"]
        return Evaluation(win_rate, fields["whiteLead"][0], policy, fields["whiteOwnership"], cpu_s)


def peer_answers(options: argparse.Namespace) -> Iterator[tuple[list[str], Evaluation]]:
    """Leaves out a position whose moves the peer refuses, as one may break a rule it was given."""
    known, peer = {}, None
    with options.cache.open("a+") if options.cache else nullcontext() as cache:
        if cache:
            cache.seek(0)
            known = dict(json.loads(line) for line in cache if line.endswith("\n"))
        for commands in positions(options):
            key = "\n".join(commands)
            if key not in known:
                peer = peer or Engine(options.peer)
                try:
                    known[key] = asdict(peer.evaluate(commands))
                except ValueError as refusal:
                    print(f"the peer refused {refusal}")
                    known[key] = None
                if cache:
                    print(json.dumps([key, known[key]]), file=cache, flush=True)
            if known[key]:
                yield commands, Evaluation(**known[key])


def differences(ours: Evaluation, theirs: Evaluation) -> dict[str, float]:
    """Ownership differs by its mean over the points, and the policy by total variation distance."""
    owners = zip(ours.ownership, theirs.ownership, strict=True)
    moves = zip(ours.policy, theirs.policy, strict=True)
    return {
        "win rate": abs(ours.win_rate - theirs.win_rate),
        "lead": abs(ours.lead - theirs.lead),
        "ownership": mean(abs(a - b) for a, b in owners),
        "policy": sum(abs(max(a, 0) - max(b, 0)) for a, b in moves) / 2,
    }


def compare(options: argparse.Namespace) -> None:
    engine = Engine(options.engine)
    games, pairs = [], []
    for commands, theirs in peer_answers(options):
        try:
            pairs.append((engine.evaluate(commands), theirs))
            games.append(commands)
        except ValueError as refusal:
            print(f"the engine refused {refusal}")
    same = mean(ours.first_move() == theirs.first_move() for ours, theirs in pairs)
    print(f"{len(pairs)} positions, the same first move in {same:.1%}")
    rows = [differences(*pair) for pair in pairs]
    for name in rows[0]:
        column = [row[name] for row in rows]
        print(f"{name}: mean difference {mean(column):.5f}, worst {max(column):.5f}")
    speeds = [len(pairs) / sum(each.cpu_s for each in own) for own in zip(*pairs, strict=True)]
    print(
        f"evaluations a second: {speeds[0]:.2f} and {speeds[1]:.2f}, {speeds[0] / speeds[1]:.2f}x"
    )
    ranked = sorted(zip(rows, games, strict=True), key=lambda each: -each[0]["policy"])
    for row, commands in ranked[: options.worst]:
        print(*(f"{name} {value:.4f}" for name, value in row.items()), *commands, sep="; ")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("games", type=Path)
    parser.add_argument("engine", nargs="?", help="a quoted command")
    parser.add_argument("peer", help="another, started only if the cache lacks an answer")
    parser.add_argument("--positions", type=int, default=1000, help="fewer are the first of more")
    parser.add_argument("--rules", nargs="+", default=["chinese", "japanese"], help="names or JSON")
    parser.add_argument("--last", type=int, help="draw from so many of a game's last positions")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cache", type=Path, help="keeps the peer's answers; one for each network")
    parser.add_argument("--worst", type=int, default=0, help="print so many, by policy")
    options = parser.parse_args()
    if options.engine:
        compare(options)
    else:
        print(f"{sum(1 for _ in peer_answers(options))} answers")


if __name__ == "__main__":
    main()
