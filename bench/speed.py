#!/usr/bin/env python3
"""Nodes a second of Gomocup engines, side by side on the same positions.

    speed.py OPENINGS.txt build/pbrain-quinstone 'OTHER ENGINE'

OPENINGS.txt has one freestyle 15x15 position a line, as moves: h8 i9 ... The engines take turns,
and each one's last message before its move must give its nodes: "123 nodes" or "Node 123K".
"""

import argparse
import re
import shlex
import subprocess
import time
from pathlib import Path

SCALES = {"": 1, "K": 10**3, "M": 10**6, "G": 10**9}


def board_lines(opening: str) -> list[str]:
    moves = opening.split()
    return [
        f"{ord(move[0]) - ord('a')},{15 - int(move[1:])},{1 + (len(moves) - i) % 2}"
        for i, move in enumerate(moves)
    ]


def think(command: str, opening: str, turn_ms: int, threads: int) -> tuple[int, float]:
    """The nodes searched, and the seconds from the request to the move."""
    pipe = subprocess.PIPE
    with subprocess.Popen(shlex.split(command), stdin=pipe, stdout=pipe, text=True) as engine:
        assert engine.stdin and engine.stdout
        settings = [f"INFO timeout_turn {turn_ms}", f"INFO thread_num {threads}", "INFO rule 0"]
        print(
            *settings, "INFO timeout_match 0", "START 15", sep="\n", file=engine.stdin, flush=True
        )
        while engine.stdout.readline().strip() not in ("OK", ""):
            pass
        start = time.monotonic()
        print("BOARD", *board_lines(opening), "DONE", sep="\n", file=engine.stdin, flush=True)
        nodes = 0
        for line in engine.stdout:
            if re.fullmatch(r"\d+,\d+", line.strip()):
                break
            if found := re.search(r"(\d+)() nodes", line) or re.search(r"Node (\d+)([KMG]?)", line):
                nodes = int(found[1]) * SCALES[found[2]]
        seconds = time.monotonic() - start
        engine.kill()
    if not nodes:
        raise SystemExit(f"{command} reported no nodes after {opening}")
    return nodes, seconds


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("openings", type=Path)
    parser.add_argument("engines", nargs="+", help="a quoted command each")
    parser.add_argument("--ms", type=int, default=1000, help="for each move")
    parser.add_argument("--threads", type=int, nargs="+", help="of each engine")
    options = parser.parse_args()
    threads = options.threads or [1] * len(options.engines)
    engines = list(zip(options.engines, threads, strict=True))
    runs = [
        [think(command, opening, options.ms, count) for command, count in engines]
        for opening in options.openings.read_text().splitlines()
    ]
    speeds = [sum(n for n, _ in own) / sum(s for _, s in own) for own in zip(*runs, strict=True)]
    for (command, count), speed in zip(engines, speeds, strict=True):
        print(f"{speed:9.0f} nodes/s {speed / speeds[-1]:5.2f}x  threads {count}  {command}")


if __name__ == "__main__":
    main()
