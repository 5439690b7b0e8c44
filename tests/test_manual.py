"""The manual's commands run and print what it shows, its C compiles, its links lead somewhere, and
the source files that it names exist. The packages' tests run its JavaScript and its Python."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import unittest

from programs import BUILD, SOURCE, InFolder, output_of, run

DOCS = sorted(SOURCE.glob("docs/*.md"))
PAGES = [*SOURCE.glob("*.md"), *DOCS, SOURCE / "train/weights/README.md"]

# A later flag overrules an earlier one, so these make any example quick.
SMALL_BUDGETS = {
    "play": "--nodes 100",
    "analyze": "--nodes 100",
    "compare": "--nodes 100",
    "review": "--nodes 20k",
    "balance": "--nodes 100",
    "puzzles": "--nodes 100",
    "match": "--nodes 10 --games 2",
    "study": "--nodes 10 --games 2",
}
NEEDS_ANOTHER_PROGRAM = re.compile(r"gomocup:|gtp:|quinstone web|quinstone study prng --generator")
# tests/test_proof_commands.py runs it.
SLOW_COMMAND = "quinstone verify gomoku"
# These take too long, or need an installed copy.
UNCHECKED_SESSION = re.compile(r"^\$ (make|cc|quinstone bench|quinstone study)\b", re.M)
TIME = re.compile(r"[\d.]+ m?s\b")
C_SURROUNDINGS = """#include <quinstone/quinstone.h>
#include <stdio.h>
qs_engine *engine; qs_board *board, *image; const qs_report *report;
void *buffer; size_t table_bytes;
qs_point move, book_find(uint64_t key); void book_store(uint64_t key, qs_point move);
%s void example(void) {%s}"""

FOLDERS = (
    "bench cli core docs examples host include packaging proofs python scripts support tests"
    " train web"
).split()
# A path from the top of the source, or the end of a source file's path, such as `game.h`.
WHOLE_PATH = re.compile(rf"(?<![\w./-])(?:{'|'.join(FOLDERS)})/[\w./*-]*")
PATH_END = re.compile(r"`([\w/*-]+\.(?:c|h|py|ts|tsx))`")
PLACEHOLDER = re.compile(r"\b[A-Z]{4,}\b(?!\.md)")
BUILT_FILES = {"quinstone.c"}


def blocks(language, pages=PAGES):
    for page in pages:
        yield from re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.M | re.S)


def squeezed(text):
    return " ".join(text.split())


def pattern_of(output):
    """Times and spacing may differ, and "..." stands for anything."""
    pieces = TIME.sub("TIME", output).split("...")
    return ".*".join(re.escape(squeezed(piece)) for piece in pieces)


def program_of(example):
    """An example is a whole program, or else any static functions and then statements."""
    if "#include" in example:
        return example
    return C_SURROUNDINGS % re.match(r"(.*^static .*?^}$|)(.*)", example, re.M | re.S).groups()


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Manual(InFolder):
    def lay_out_files(self, folder):
        shutil.copytree(SOURCE / "examples", folder / "examples")
        for seed in SOURCE.glob("tests/fuzz/seeds/*/*"):
            if seed.suffix in (".gib", ".lib", ".psq"):
                shutil.copy(seed, folder / f"game{seed.suffix}")
        shutil.copy(SOURCE / "examples/finished.sgf", folder / "archive.sgf")
        shutil.copy(SOURCE / "train/weights/gomoku.qsn", folder / "new.qsn")
        shutil.copy(SOURCE / "train/weights/go.qsn", folder / "new-go.qsn")
        shutil.copy(BUILD / "tests/katago.bin", folder / "b10.bin.gz")
        (folder / "openings.txt").write_text("h8 j9\n")

    def test_the_commands_run(self):
        lines = re.findall(r"^(?:build/)?(quinstone [^>\n]*)", "".join(blocks("sh")), re.M)
        self.assertGreater(len(lines), 30)
        for number, line in enumerate(lines):
            if NEEDS_ANOTHER_PROGRAM.search(line) or line.startswith(SLOW_COMMAND):
                continue
            with self.subTest(line):
                folder = self.folder / str(number)
                self.lay_out_files(folder)
                _, command, *rest = shlex.split(line.replace("*.sgf", "archive.sgf"), comments=True)
                budget = SMALL_BUDGETS.get(command, "").split()
                done = run(command, *rest, *budget, typed="quit\n", cwd=folder)
                self.assertEqual(done.returncode, 0, done.stderr)

    def test_the_sessions_print_what_is_shown(self):
        sessions = [text for text in blocks("console") if not UNCHECKED_SESSION.search(text)]
        self.assertGreater(len(sessions), 5)
        for number, session in enumerate(sessions):
            # Each command, with any continued lines, and then its output.
            parts = re.split(r"^\$ ((?:.*\\\n)*.*)\n", session, flags=re.M)
            with self.subTest(parts[1]):
                folder = self.folder / str(number)
                self.lay_out_files(folder)
                (folder / "build").symlink_to(BUILD.resolve())
                printed = output_of(
                    *("bash", "-c", "\n".join(["exec 2>&1", *parts[1::2]])),
                    stdin=subprocess.DEVNULL,
                    cwd=folder,
                    env={**os.environ, "PATH": f"{BUILD.resolve()}:{os.environ['PATH']}"},
                )
                shown = pattern_of("".join(parts[::2]))
                self.assertRegex(squeezed(TIME.sub("TIME", printed)), f"^{shown}$")

    def test_the_guides_first_steps_are_a_whole_program(self):
        steps = (SOURCE / "docs/own-game.md").read_text().split("\n## 6.")[0]
        pasted = "".join(re.findall(r"^```c\n(.*?)^```", steps, re.M | re.S))
        _, program = (SOURCE / "examples/nim.c").read_text().split("*/", 1)
        self.assertEqual(squeezed(pasted), squeezed(program))

    def test_the_guides_evaluator_finds_the_winning_move(self):
        for max_take in range(1, 10):
            printed = output_of(BUILD / "examples/take_away", str(max_take))
            self.assertEqual(printed, f"Take {23 % (max_take + 1)}.\n")

    def test_the_courses_pictures_and_notebook_are_what_its_commands_make(self):
        output_of(sys.executable, SOURCE / "scripts/make_classroom.py", BUILD, self.folder)
        names = {path.relative_to(self.folder) for path in self.folder.rglob("*.*")}
        kept = [*SOURCE.glob("docs/pictures/classroom/*"), SOURCE / "examples/classroom.ipynb"]
        self.assertEqual(names, {path.relative_to(SOURCE) for path in kept})
        times = re.compile("<g id='time'>.*?</g>", re.S)
        for name in names:
            made, shown = (times.sub("", (top / name).read_text()) for top in (self.folder, SOURCE))
            self.assertTrue(made == shown, f"{name} is out of date; run scripts/make_classroom.py")

    def test_the_c_compiles(self):
        """An excerpt of a program in examples/ is compiled with that program."""
        programs = squeezed("".join(path.read_text() for path in SOURCE.glob("examples/*.c")))
        examples = [text for text in blocks("c", DOCS) if squeezed(text) not in programs]
        self.assertTrue(examples)
        for example in examples:
            compiler = ("cc", "-fsyntax-only", "-Werror", f"-I{SOURCE}/include", "-x", "c", "-")
            output_of(*compiler, input=program_of(example))

    def test_the_links_lead_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?(.*?)\)", page.read_text()):
                with self.subTest(page=page.name, link=f"{path}#{anchor}"):
                    target = page.parent / path if path else page
                    self.assertTrue(target.is_file())
                    self.assertTrue(not anchor or anchor in anchors_of(target))

    def test_the_source_paths_exist(self):
        files = [path for folder in FOLDERS for path in (SOURCE / folder).rglob("*")]
        for page in PAGES:
            text = page.read_text()
            for path in set(WHOLE_PATH.findall(text)):
                with self.subTest(page=page.name, path=path):
                    # A module may be named without its .c or .h.
                    pattern = PLACEHOLDER.sub("*", path.rstrip("./"))
                    self.assertTrue([*SOURCE.glob(pattern), *SOURCE.glob(f"{pattern}.*")])
            for end in set(PATH_END.findall(text)) - BUILT_FILES:
                with self.subTest(page=page.name, path=end):
                    pattern = PLACEHOLDER.sub("*", end)
                    self.assertTrue(any(file.match(pattern) for file in files))


if __name__ == "__main__":
    unittest.main()
