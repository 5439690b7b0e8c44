"""Solves Connect Four on a small board. John Tromp's table has 4x4 and 5x4 as draws.

python connect_four.py [WIDTH HEIGHT]
"""

import math
import sys
from dataclasses import dataclass

import quinstone


@dataclass(frozen=True)
class ConnectFour(quinstone.Game):
    """Discs are bits. Each column has one to spare, so that no row runs on into the next."""

    width: int = 7
    height: int = 6
    own: int = 0  # the discs of the side to move
    other: int = 0

    def discs_in(self, column: int) -> int:
        discs = (self.own | self.other) >> column * (self.height + 1)
        return (discs % (1 << self.height)).bit_count()

    def moves(self) -> list[int]:
        columns = [column for column in range(self.width) if self.discs_in(column) < self.height]
        return sorted(columns, key=lambda column: abs(2 * column + 1 - self.width))

    def after(self, move: int) -> "ConnectFour":
        disc = 1 << move * (self.height + 1) + self.discs_in(move)
        return ConnectFour(self.width, self.height, self.other, self.own | disc)

    def result(self) -> int | None:
        for step in (1, self.height, self.height + 1, self.height + 2):
            pairs = self.other & self.other >> step
            if pairs & pairs >> 2 * step:
                return -1
        return 0 if (self.own | self.other).bit_count() == self.width * self.height else None


if __name__ == "__main__":
    start = ConnectFour(*map(int, sys.argv[1:] or (5, 4)))
    quinstone.check_game(start)
    solution = quinstone.solve(start, time=math.inf)
    print(f"{start.width}x{start.height} is a {solution.proven} for the first player.")
    print(f"Column {solution.move + 1} is as good as any; that took {solution.nodes:,} positions.")
