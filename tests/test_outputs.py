"""What the commands write, and what a signal leaves of it."""

import json
import os
import signal
import subprocess
import sys
import unittest
from itertools import combinations
from xml.etree import ElementTree

from programs import BUILD, PATIENCE_S, SOURCE, Brain, InFolder, run

FINISHED = SOURCE / "examples/finished.sgf"
BLUNDER = SOURCE / "examples/blunder.sgf"
TREE = ["analyze", "--game", "tictactoe", "--player", "alphabeta:depth=3", "--tree"]
REVIEW = ["review", BLUNDER, "--nodes", "5k"]
SVG = "{http://www.w3.org/2000/svg}"
ENDINGS = (signal.SIGINT, signal.SIGTERM)


def stopped(ending, *command, once="stdout"):
    """Runs a command, and signals it as soon as it has printed something."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([BUILD / "quinstone", *command], bufsize=0, **pipes) as process:
        first = getattr(process, once).read(1)
        process.send_signal(ending)
        printed = process.stdout.read()
        status = process.wait(timeout=PATIENCE_S)
    return status, ((first if once == "stdout" else b"") + printed).decode()


def nodes_of(node):
    return [node, *(each for child in node["children"] for each in nodes_of(child))]


class Names(InFolder):
    def test_a_dash_gets_that_output_alone(self):
        self.assertEqual(json.loads(run(*TREE, "-").stdout)["move"], None)
        for dash in ("-", "/dev/stdout", "/dev/fd/1"):
            for command in (REVIEW, ["score", FINISHED]):
                picture = ElementTree.fromstring(run(*command, "--svg", dash).stdout)
                self.assertEqual(picture.tag, f"{SVG}svg")
        self.assertRegex(run(*REVIEW, "--output", "-").stdout, r"(?s)^\(;.*\)\n$")

    def test_a_terminal_gets_the_picture_alone_by_any_name(self):
        picture = run("score", FINISHED, "--svg", "-").stdout
        for name in ("/dev/stdout", "/dev/fd/1"):
            screen, terminal = os.openpty()
            command = [BUILD / "quinstone", "score", FINISHED, "--svg", name]
            with subprocess.Popen(command, stdout=terminal, stderr=subprocess.DEVNULL):
                os.close(terminal)
                with open(screen, encoding="utf-8") as shown:
                    self.assertEqual(shown.read(len(picture)), picture)

    def test_clashes_and_false_endings_are_refused_before_the_work(self):
        record = self.folder / "record"
        record.write_bytes(FINISHED.read_bytes())
        for command, cause in [
            ([*TREE, "-", "--json"], "standard output"),
            (["score", FINISHED, "--svg", "-", "--json"], "standard output"),
            (["score", FINISHED, "--svg", "-", "--method", "bouzy", "--steps"], "standard output"),
            ([*REVIEW, "--svg", "-", "--output", "/dev/stdout"], "standard output"),
            (["study", "prng", "--output", "-"], "two files"),
            ([*TREE, "tree.png"], "cannot end in .png"),
            (["score", FINISHED, "--svg", "game.PDF"], "cannot end in .PDF"),
            ([*REVIEW, "--output", "game.psq"], "cannot end in .psq"),
            (["convert", FINISHED, "game.svg", "--format", "sgf"], "cannot end in .svg"),
            (["match", "random", "greedy", "--save", "games.json"], "cannot end in .json"),
            (["score", record, "--svg", "record", "--force"], "being read"),
        ]:
            done = run(*command, cwd=self.folder)
            self.assertEqual((done.returncode, done.stdout), (2, ""), command)
            self.assertIn(cause, done.stderr)
        self.assertEqual([*self.folder.iterdir()], [record])

    def test_a_place_that_cannot_be_written_is_named_before_the_work(self):
        (self.folder / "prng.svg").mkdir()
        for command in ([*TREE, "prng.svg"], ["study", "prng"]):
            done = run(*command, cwd=self.folder)
            self.assertEqual((done.returncode, done.stdout), (1, ""))
            self.assertIn("prng.svg: Is a directory", done.stderr)

    def test_a_replaced_file_keeps_its_mode_and_may_have_the_longest_name(self):
        path = self.folder / ("n" * 250 + ".json")
        path.touch()
        path.chmod(0o664)
        self.assertEqual(run(*TREE, path, "--force", umask=0o077).returncode, 0)
        self.assertEqual(path.stat().st_mode & 0o777, 0o664)

    def test_the_picture_of_a_tree_has_every_node_and_none_on_another(self):
        mcts = ["analyze", "--size", "9", "--player", "mcts:nodes=500", "--tree"]
        for command in (TREE, mcts):
            nodes = nodes_of(json.loads(run(*command, "-").stdout))
            run(*command, self.folder / "tree.SVG", "--force")
            picture = ElementTree.parse(self.folder / "tree.SVG").getroot()
            moves = [text.text for text in picture.findall(f"{SVG}text[@text-anchor]")]
            self.assertCountEqual(moves, [node["move"] for node in nodes[1:]])
            boxes = [
                [int(group[0].get(key)) for key in ("x", "y", "width", "height")]
                for group in picture.iter(f"{SVG}g")
            ]
            self.assertEqual(len(boxes), len(nodes))
            for (x, y, width, height), (u, v, across, down) in combinations(boxes, 2):
                self.assertTrue(x + width < u or u + across < x or y + height < v or v + down < y)
                self.assertLess(x + width, int(picture.get("width")))
                self.assertLess(y + height, int(picture.get("height")))


class Signals(InFolder):
    def test_json_ends_with_a_whole_line(self):
        archive = self.folder / "archive.sgf"
        archive.write_text("(;GM[1]SZ[5]KM[0.5]RU[Chinese];B[cc];W[];B[])" * 20000)
        for command in (["info"], ["score", "--method", "bouzy", "--dead", "none"]):
            for ending in ENDINGS:
                status, printed = stopped(ending, *command, archive, "--json")
                self.assertEqual((status, printed[-1]), (-ending, "\n"))
                games = [json.loads(line)["index"] for line in printed.splitlines()]
                self.assertEqual(games, [*range(1, len(games) + 1)])

    def test_a_search_gives_what_it_has(self):
        command = ["compare", "greedy", "mcts", "--time", "inf", "--json"]
        for ending, status in zip(ENDINGS, (0, -signal.SIGTERM), strict=True):
            done, printed = stopped(ending, *command)
            self.assertEqual((done, printed[-1]), (status, "\n"))
            self.assertEqual([*map(json.loads, printed.splitlines())][0]["player"], "greedy")

    def test_a_game_that_is_told_to_end_prints_its_moves(self):
        status, printed = stopped(signal.SIGTERM, "play", "--moves", "h8", "--time", "inf")
        self.assertEqual(status, -signal.SIGTERM)
        self.assertIn("Moves: h8", printed)

    def test_a_stopped_study_leaves_the_earlier_one(self):
        files = [self.folder / "prng.csv", self.folder / "prng.svg"]
        for ending in ENDINGS:
            for path in files:
                path.write_text("earlier")
            stopped(ending, "study", "prng", "--games", "1000000", "--output", self.folder / "prng")
            self.assertEqual([path.read_text() for path in files], ["earlier"] * 2)

    def test_a_stopped_search_replaces_a_tree_only_if_it_had_no_other_end(self):
        path = self.folder / "tree.json"
        for limit, is_kept in (("1h", True), ("inf", False)):
            path.write_text("earlier")
            command = ["analyze", "--player", "mcts", "--time", limit, "--force", "--tree", path]
            stopped(signal.SIGINT, *command, once="stderr")
            self.assertEqual(path.read_text() == "earlier", is_kept)


@unittest.skipUnless(sys.platform == "linux", "sets an affinity mask")
class Processors(unittest.TestCase):
    def test_only_those_that_may_be_used_are_counted(self):
        allowed = os.sched_getaffinity(0)
        self.addCleanup(os.sched_setaffinity, 0, allowed)
        os.sched_setaffinity(0, [min(allowed)])
        brain = Brain("yxshowinfo")
        self.addCleanup(brain.close)
        self.assertEqual(brain.read(), "MESSAGE INFO MAX_THREAD_NUM 1")


if __name__ == "__main__":
    unittest.main()
