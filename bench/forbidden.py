#!/usr/bin/env python3
"""Compare the forbidden points that `quinstone play` shows with a list.

    forbidden.py FILE build/quinstone

A line of the list is "id | black | white | h8:33 j9:44 k2:6 | ...", with - for nothing.
"""

import re
import subprocess
import sys
from pathlib import Path

REASONS = {"double three": "33", "double four": "44", "overline": "6"}
FLAGS = ["--rules", "renju", "--to-move", "black", "--black", "human", "--white", "human"]


def shown(program: str, black: str, white: str) -> set[str]:
    command = [program, "play", *FLAGS, "--setup-black", black, "--setup-white", white]
    text = subprocess.check_output(command, stdin=subprocess.DEVNULL, text=True)
    found = re.findall(rf"(\w+) \(({'|'.join(REASONS)})\)", text)
    return {f"{point}:{REASONS[reason]}" for point, reason in found}


def main() -> int:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    cases = [line.split(" | ")[:4] for line in Path(sys.argv[1]).read_text().splitlines()]
    wrong = 0
    for name, black, white, listed in cases:
        difference = shown(sys.argv[2], black.strip("-"), white.strip("-")) ^ set(
            listed.strip("-").split()
        )
        if difference:
            print(name, *sorted(difference))
            wrong += 1
    print(f"{wrong} wrong of {len(cases)}")
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
