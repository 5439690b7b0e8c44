"""What programs rely on is listed in surface.txt, and stays for good. Run this with --record to add
what is new; no line is ever taken out."""

import json
import re
import sys
import tempfile
import unittest
from pathlib import Path

from programs import BUILD, SOURCE, output_of, run

RECORD = SOURCE / "tests/surface.txt"
HEADERS = "".join(path.read_text() for path in sorted(SOURCE.glob("include/quinstone/*.h")))
CODE = re.sub(r"/\*.*?\*/", "", HEADERS, flags=re.DOTALL)

JSON_RUNS = [
    "analyze --moves h8 --nodes 1k",
    "analyze --player mcts --nodes 100",
    "analyze --game go --size 9 --nodes 5",
    "analyze --game tictactoe --moves a1b1a2b2a3",
    "solve --game tictactoe",
    "solve --threats vcf --moves h8",
    "score examples/finished.sgf --method bouzy --steps",
    "review examples/blunder.sgf --nodes 200k",
    "info tests/fuzz/seeds/sgf/dialect.sgf",
    "compare greedy mcts --nodes 100",
    "match greedy random --size 7 --games 4 --sprt 0,10",
    "study prng --games 2 --nodes 10 --output {folder}/study",
    "bench --nodes 100",
]


def exported():
    symbols = output_of("nm", "-D", "--defined-only", BUILD / "libquinstone.so")
    return {line.split()[-1] for line in symbols.splitlines()}


def declarations():
    for text in re.findall(r"^(?:QS_API|typedef) ([^;{]*);", CODE, re.MULTILINE):
        yield "c " + " ".join(text.split())
    for macro in re.findall(r"#define (QS_\w+\(.*?\))", CODE):
        yield f"c {macro}"


def numbers(folder):
    """The value of each constant, and the offset and size of each field on a 64-bit machine."""
    constants = re.findall(r"#define (QS_\w+) (?:[-(\d]|QS_POINT)", CODE)
    for body in re.findall(r"enum \{(.*?)\}", CODE, re.DOTALL):
        constants += re.findall(r"QS_\w+", body)
    lines = [f'printf("c {name} = %lld\\n", (long long){name});' for name in constants]
    for kind, body in re.findall(r"struct (qs_\w+) \{(.*?)\}", CODE, re.DOTALL):
        body = re.sub(r"\(\*(\w+)\)\(.*?\)", r"\1", body, flags=re.DOTALL)
        lines += [
            f'printf("c {kind}.{name}: %zu bytes at %zu\\n", sizeof((struct {kind} *)0)->{name},'
            f" offsetof(struct {kind}, {name}));"
            for name in re.findall(r"(\w+)(?:\[\w+\])?[,;]", body)
        ]
    includes = "#include <quinstone/quinstone.h>\n#include <stdio.h>\n"
    source = "\n".join([includes, "int main(void) {", *lines, "}"])
    output_of("cc", "-x", "c", "-", f"-I{SOURCE}/include", "-o", folder / "numbers", input=source)
    return output_of(folder / "numbers").splitlines()


def flags():
    for command in re.findall(r"^  (\w+) ", run("--help").stdout, re.MULTILINE):
        for flag in re.findall(r"^  (--[\w-]+)", run(command, "--help").stdout, re.MULTILINE):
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
        found = [*declarations(), *numbers(Path(name)), *flags(), *json_keys(Path(name))]
    return {*found, *words(), *(f"gtp {command}" for command in gtp)}


class Surface(unittest.TestCase):
    maxDiff = None

    @unittest.skipUnless(sys.maxsize > 1 << 32, "the offsets are those of a 64-bit machine")
    def test_nothing_is_missing_and_nothing_is_unrecorded(self):
        recorded, found = set(RECORD.read_text().splitlines()), surface()
        self.assertEqual(sorted(recorded - found), [], "these must be kept")
        self.assertEqual(sorted(found - recorded), [], "run test_surface.py --record")

    def test_the_library_exports_the_declared_functions_and_no_more(self):
        self.assertEqual(exported(), set(re.findall(r"QS_API [^(;#]*?(qs_\w+)\(", CODE)))

    def test_every_function_is_tried_with_bad_arguments(self):
        tried = set(re.findall(r"qs_\w+", (SOURCE / "tests/test_misuse.c").read_text()))
        self.assertEqual(exported() - tried, set())


if __name__ == "__main__" and sys.argv[1:] == ["--record"]:
    RECORD.write_text("\n".join(sorted({*RECORD.read_text().splitlines(), *surface()})) + "\n")
elif __name__ == "__main__":
    unittest.main()
