"""A teacher for the tests: it says that each stone owns its point, and that the first empty point
from the top left is the move. With an argument, it breaks off its answer before that word."""

import sys

COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"


def view(size, stones):
    points = [f"{COLUMNS[x]}{y}" for y in range(size, 0, -1) for x in range(size)]
    move = next(point for point in points if point not in stones)
    owners = [{"b": -1, "w": 1}.get(stones.get(point), 0) for point in points]
    policy = ["NAN" if point in stones else str(int(point == move)) for point in points]
    return (
        f"symmetry 0\nwhiteWin 0.25\nwhiteLead 2\npolicy\n{' '.join(policy)}\npolicyPass 0\n"
        f"whiteOwnership\n{' '.join(map(str, owners))}"
    )


size, stones = 19, {}
for line in sys.stdin:
    command, *words = line.split()
    if command == "boardsize":
        size = int(words[0])
    if command == "set_position":
        stones = {}
    if command in ("set_position", "play"):
        stones |= dict(zip(words[1::2], words[::2], strict=True))
    reply = view(size, stones) if command == "kata-raw-nn" else ""
    print(f"= {reply.partition(sys.argv[1])[0].strip() if sys.argv[1:] else reply}\n", flush=True)
