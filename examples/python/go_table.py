"""Scores every game of Go in a folder, and writes a table as CSV.

python go_table.py FOLDER >games.csv
"""

import csv
import sys

import quinstone


def complain(error: Exception | str) -> None:
    print(ascii(str(error)), file=sys.stderr)


def as_text(cell: object) -> str:
    """A name must be no formula to a spreadsheet, and no command to a terminal."""
    text = "".join(each if each.isprintable() else " " for each in str(cell))
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def main(folder: str) -> None:
    table = csv.writer(sys.stdout)
    table.writerow("file black white size moves recorded counted kind dead damaged".split())
    for record in quinstone.records(folder, on_error=complain):
        try:
            board = record.board()
        except quinstone.RecordError as error:
            complain(f"{record.path}: {error}")
            continue
        if board.is_go:
            score = quinstone.score(board)
            game = record.path, record.black, record.white, "{}x{}".format(*board.size), len(record)
            count = score.result, "count" if score.finished else "estimate", len(score.dead)
            table.writerow(map(as_text, [*game, record.result, *count, record.is_damaged]))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
