"""The public surface: C declarations and layouts, npm types, flags, JSON keys and GTP commands.

released/surface.txt lists that of the release, and every line of it must stay true. surface.txt
lists what has come since, so that a change shows in review; run this with --record to rewrite it.
"""

import json
import re
import sys
import tempfile
import unittest
from pathlib import Path

from c_surface import Headers
from programs import BUILD, SOURCE, output_of, run

RELEASED, ADDED = SOURCE / "tests/released/surface.txt", SOURCE / "tests/surface.txt"
HEADERS = Headers(SOURCE / "include")

JSON_RUNS = [
    "analyze --moves h8 --nodes 1k",
    "analyze --player mcts --nodes 100",
    "analyze --game go --size 9 --nodes 5",
    "analyze --game tictactoe --moves a1b1a2b2a3",
    "solve --game tictactoe",
    "solve --threats vcf --moves h8",
    "score examples/finished.sgf --method bouzy --steps",
    "review examples/blunder.sgf --nodes 200k",
    "review examples/corner.sgf --nodes 300",
    "info tests/fuzz/seeds/sgf/dialect.sgf",
    "info train/weights/go.qsn",
    "bench --network",
    "compare greedy mcts --nodes 100",
    "match greedy random --size 7 --games 4 --sprt 0,10",
    "study prng --games 2 --nodes 10 --output {folder}/study",
    "bench --nodes 100",
]


def exported():
    symbols = output_of("nm", "-D", "--defined-only", BUILD / "libquinstone.so")
    return {line.split()[-1] for line in symbols.splitlines()}


def npm_types():
    return output_of("node", SOURCE / "tests/npm_surface.mjs", SOURCE / "web/lib/node.ts")


def flags():
    for command in re.findall(r"^  (\w+) ", run("--help").stdout, re.MULTILINE):
        for flag in re.findall(r"^  (-[\w-]+)", run(command, "--help").stdout, re.MULTILINE):
            yield f"flag {command} {flag}"


def words():
    """The values that flags take, and the players' options with theirs."""
    offers = (BUILD / "packaging/quinstone.bash").read_text()
    for flag, values in re.findall(r":(--[\w-]+):\*\) words='(.*)'", offers):
        yield from (f"value {flag} {value}" for value in values.split())
    for player in ("engine", "random", "greedy", "minimax", "alphabeta", "mcts"):
        refusal = run("analyze", "--player", f"{player}:unknown=1").stderr
        for option in refusal.split("it has ")[1].strip().split(", "):
            yield f"player {player}:{option}"
            expected = run("analyze", "--player", f"{player}:{option}=").stderr.split("expected ")[
                1
            ]
            if re.fullmatch(r"([\w-]+, )*[\w-]+ or [\w-]+\n", expected):
                values = re.split(", | or ", expected.strip())
                yield from (f"player {player}:{option}={value}" for value in values)


def keys_in(value, path):
    if isinstance(value, list):
        for member in value:
            yield from keys_in(member, path)
    elif isinstance(value, dict):
        for key, member in value.items():
            yield f"{path}{key}"
            yield from keys_in(member, path if key == "children" else f"{path}{key}.")


def json_keys(folder):
    for line in JSON_RUNS:
        command, *rest = line.format(folder=folder).split()
        printed = output_of(BUILD / "quinstone", command, *rest, "--json", cwd=SOURCE)
        yield from keys_in([*map(json.loads, printed.splitlines())], f"json {command} ")
    for player in ("alphabeta:depth=3", "mcts:nodes=50"):
        run(
            "analyze",
            "--game",
            "tictactoe",
            "--player",
            player,
            "--force",
            "--tree",
            folder / "tree.json",
        )
        yield from keys_in(json.loads((folder / "tree.json").read_text()), "json --tree ")


def surface():
    gtp = run("gtp", typed="list_commands\n").stdout.split()[1:]
    with tempfile.TemporaryDirectory() as name:
        found = [*HEADERS.lines(), *npm_types().splitlines(), *flags(), *json_keys(Path(name))]
    return {*found, *words(), *(f"gtp {command}" for command in gtp)}


def lines_of(path):
    return set(path.read_text().splitlines())


class Surface(unittest.TestCase):
    maxDiff = None

    @unittest.skipUnless(sys.maxsize > 1 << 32, "the offsets are those of a 64-bit machine")
    def test_nothing_is_missing_and_nothing_is_unrecorded(self):
        released, added, found = lines_of(RELEASED), lines_of(ADDED), surface()
        self.assertEqual(sorted(released - found), [], "released programs rely on these")
        self.assertEqual(sorted((found - released) ^ added), [], "run test_surface.py --record")

    def test_the_library_exports_the_declared_functions_and_no_more(self):
        self.assertEqual(exported(), set(HEADERS.public("FunctionDecl")))

    def test_a_new_field_will_always_change_struct_size(self):
        paddings = HEADERS.tail_padding()
        self.assertIn("qs_request", paddings)
        self.assertEqual(paddings, dict.fromkeys(paddings, 0))

    def test_every_function_is_tried_with_bad_arguments(self):
        tried = set(re.findall(r"qs_\w+", (SOURCE / "tests/test_misuse.c").read_text()))
        self.assertEqual(exported() - tried, set())


if __name__ == "__main__" and sys.argv[1:] == ["--record"]:
    ADDED.write_text("".join(f"{line}\n" for line in sorted(surface() - lines_of(RELEASED))))
elif __name__ == "__main__":
    unittest.main()
