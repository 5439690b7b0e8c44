import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from programs import BUILD, answer, run

# Black has the left three columns and White the right four, with one dead stone in each.
GAME = "(;GM[1]SZ[7]KM[0.5]RU[Japanese]RE[B+99]AB[ca:cg][fb]AW[da:dg][bb];B[];W[])"


class Files(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.game = self.write("game.sgf", GAME)

    def write(self, name, text):
        (self.folder / name).write_text(text)
        return str(self.folder / name)


class Score(Files):
    def test_json_has_the_count_and_ignores_the_recorded_result(self):
        found = answer("score", self.game)
        self.assertEqual((found["result"], found["lead"], found["finished"]), ("W+7.5", -7.5, True))
        self.assertEqual((found["dead"], found["seki"], found["unsealed"]), (["B6", "F6"], [], []))
        self.assertEqual(found["ownership"], [1, 1, 1, -1, -1, -1, -1] * 7)
        self.assertEqual(found["count"]["white"]["territory"], 21)
        self.assertEqual(found["file"], self.game)

    def test_flags_override_the_file(self):
        flags = ["--rules", "chinese", "--komi", "-2", "--handicap", "2"]
        self.assertEqual(answer("score", self.game, *flags)["result"], "W+7")
        self.assertEqual(answer("score", self.game, "--dead", "f6")["dead"], ["F6"])
        self.assertEqual(answer("score", self.game, "--dead", "none")["dead"], [])

    def test_text_shows_the_board_and_labels_an_estimate(self):
        shown = run("score", "-", typed=GAME).stdout
        self.assertIn("  6  + o X O - x -  6", shown)
        self.assertIn("White 22.5 = 21 territory + 1 dead + 0.5 komi\nResult: W+7.5", shown)
        early = run("score", "--size", "9", "--handicap", "2", "--moves", "J9")
        self.assertIn("Estimate: B+", early.stdout)

    def test_move_stops_the_record(self):
        record = self.write("short.sgf", "(;SZ[5];B[aa];W[];B[bb])")
        flags = ["--method", "bouzy", "--dilations", "0", "--dead", "none"]
        for move, stones in enumerate([0, 1, 1, 2, 2]):
            found = answer("score", record, "--move", str(move), *flags)
            self.assertEqual(sum(found["influence"]), 128 * stones)

    def test_steps_give_every_pass(self):
        flags = ["score", "--size", "5x2", "--setup-black", "A2", "--method", "zobrist", "--steps"]
        steps = answer(*flags)["steps"]
        self.assertEqual((len(steps), steps[1]), (5, [50, 1, 0, 0, 0, 1, 0, 0, 0, 0]))
        self.assertIn("pass 1\n  50    1    0    0    0\n", run(*flags).stdout)

    def test_a_batch_keeps_its_order_and_goes_on_after_faults(self):
        games = [GAME.replace("KM[0.5]", f"KM[{komi}]") for komi in range(80)]
        games[3] = "(;GM[1]\nSZ[1];B[aa])"
        games[4] = games[4].rstrip()[:-1]
        games[5] = "(;GM[11]SZ[7];B[aa](;W[bb]))"
        collection = self.write("many.sgf", "\n".join(games) + "\n(;GM[1")
        bad = [self.write("big.sgf", "(;SZ[37])"), self.write("empty.sgf", ""), "missing.sgf"]
        done = run("score", "--json", "--threads", "3", *bad, collection, self.game)
        leads = [json.loads(line)["lead"] for line in done.stdout.splitlines()]
        self.assertEqual(leads, [-7 - komi for komi in range(80) if komi not in (3, 5)] + [-7.5])
        self.assertEqual(done.returncode, 1)
        for message in [
            "big.sgf:1:3: the board is 37x37, and the limit is 25x25",
            "empty.sgf: the file is empty",
            "missing.sgf: No such file",
            "many.sgf:5:1: game 4, a board of 1x1 is too small",
            "warning: game 5, after move",
            "many.sgf:7:3: game 6, ",
            "many.sgf:82:3: game 81, nothing of the game is left",
        ]:
            self.assertIn(message, done.stderr)

    def test_a_record_past_the_limit_is_refused(self):
        os.truncate(self.game, (256 << 20) + 1)
        self.assertIn("at most 256 MiB", run("score", self.game).stderr)

    def test_an_odd_file_name_stays_text(self):
        name = self.write(os.fsdecode('碁"\x1b'.encode() + b"\xff.sgf"), GAME)
        self.assertTrue(answer("score", name)["file"].endswith('碁"??.sgf'))

    def test_svg_replaces_its_file_whole(self):
        picture = self.write("game.svg", "old")
        self.assertIn("--force", run("score", self.game, "--svg", picture).stderr)
        self.assertEqual(run("score", self.game, "--svg", picture, "--force").returncode, 0)
        self.assertEqual(ElementTree.parse(picture).getroot()[0].text, "Result W+7.5")
        self.assertEqual(sorted(os.listdir(self.folder)), ["game.sgf", "game.svg"])
        self.assertEqual(run("score", self.game, "--svg", picture + "/inside").returncode, 1)

    def test_mistakes_are_named(self):
        for status, arguments, cause in [
            (1, [self.game, "--dead", "A1"], "--dead, point 1, 'A1': there is no stone"),
            (1, ["--moves", "A2 A1 B1 pass J9 A1"], "point 6, 'A1': the move is suicide"),
            (1, ["--moves", "I5"], "'I5'"),
            (2, [], "needs a record"),
            (2, [self.game, "--moves", "A1"], "not both"),
            (2, [self.game, "--steps"], "need --method"),
            (2, [self.game, "--rules", "renju"], "japanese, korean"),
        ]:
            done = run("score", *arguments)
            self.assertEqual((done.returncode, done.stdout), (status, ""), arguments)
            self.assertIn(cause, done.stderr)

    def test_the_example_scores_its_array(self):
        printed = subprocess.check_output([BUILD / "examples/score_array"], text=True)
        self.assertEqual(printed, "Black's lead is -10.5; B6 is dead\n")


if __name__ == "__main__":
    unittest.main()
