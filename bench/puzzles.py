#!/usr/bin/env python3
"""Count the puzzles that a command proves, and replay each winning line that it gives.

    puzzles.py FILE build/quinstone solve --threats vct --time 1s

A puzzle is a line "id | rules | black | white | b or w | ...", won by the side to move.
"""

import argparse
import json
import statistics
import subprocess
import sys
from pathlib import Path
from typing import Any


def ask(command: list[str]) -> Any:
    return json.loads(subprocess.run([*command, "--json"], check=True, capture_output=True).stdout)


def position_flags(puzzle: list[str]) -> list[str]:
    _, rules, black, white, side = puzzle[:5]
    colour = "black" if side == "b" else "white"
    return ["--rules", rules, "--setup-black", black, "--setup-white", white, "--to-move", colour]


def ends_in_win(program: str, position: list[str], line: list[str]) -> bool:
    """Whether the line makes five, or a four that cannot be blocked."""
    after = ask([program, "analyze", *position, "--moves", " ".join(line), "--depth", "1"])
    return len(line) % 2 == 1 and after["proven"] == "loss" and after["plies"] in (None, 2)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("file", type=Path)
    parser.add_argument("command", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    puzzles = [line.split(" | ") for line in options.file.read_text().splitlines()]
    times_ms, plies, whole_lines, shortest = [], [], 0, 0
    for puzzle in puzzles:
        position = position_flags(puzzle)
        answer = ask([*options.command, *position])
        if answer["proven"] != "win":
            verdict = "no win" if answer.get("exhausted") else answer["proven"] or "unproven"
            print(f"{puzzle[0]}: {verdict}", file=sys.stderr)
            continue
        times_ms.append(answer.get("proof_ms", answer["time_ms"]))
        plies.append(answer["plies"])
        shortest += answer.get("shortest", False)
        whole_lines += ends_in_win(options.command[0], position, answer["pv"])
    print(f"proven {len(times_ms)} of {len(puzzles)}; {whole_lines} lines played out to the end")
    if times_ms:
        median_ms = statistics.median(times_ms)
        print(f"first proof: median {median_ms:g} ms, longest {max(times_ms):g} ms")
        print(f"mean length {statistics.mean(plies):.1f} plies; {shortest} proven the shortest")
    return 0


if __name__ == "__main__":
    sys.exit(main())
