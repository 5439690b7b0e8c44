import json
import math
import re
import shlex
import signal
import subprocess
import sys
import tempfile
import time
import unittest
import zlib
from pathlib import Path

from programs import BUILD, PATIENCE_S, SOURCE, answer, run

FAULTY = shlex.join([sys.executable, str(Path(__file__).with_name("faulty_engine.py"))])
BRAIN = "gomocup:" + shlex.quote(str(BUILD / "pbrain-quinstone"))
SMALL = ["--size", "5", "--k", "4", "--nodes", "50"]


def games_of(path):
    """Each game's text, by its number."""
    games = re.findall(r"\(;.*?\)\n", path.read_text(), re.DOTALL)
    return {int(re.search(r"RO\[(\d+)]", game)[1]): game for game in games}


def moves_of(game):
    return re.findall(r";[BW]\[(\w*)]", game)


class WithFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.saved = self.folder / "games.sgf"


class Results(WithFolder):
    def test_each_opening_is_played_with_both_colours(self):
        openings = self.folder / "openings.txt"
        openings.write_bytes(b"\xef\xbb\xbfa1 B2 # the first\r\n\r\ne5,e4\r\n")
        flags = ["--openings", openings, "--save", self.saved, "--games", "5"]
        found = answer("match", "greedy", "--player", "random", *SMALL, *flags)
        games = games_of(self.saved)
        starts = ["".join(moves_of(games[number])[:2]) for number in range(1, 7)]
        self.assertEqual(starts, ["aebd", "aebd", "eaeb", "eaeb", "aebd", "aebd"])
        self.assertIn("PB[greedy]PW[random]", games[1])
        self.assertIn("PB[random]PW[greedy]", games[2])
        wins = sum(f"RE[{'WB'[number % 2]}+]" in game for number, game in games.items())
        self.assertEqual((found["games"], found["wins"]), (6, wins))

    def test_the_elo_and_its_interval_follow_from_the_pairs(self):
        found = answer("match", "mcts:nodes=60", "mcts:nodes=30", *SMALL, "--games", "400")
        scores = [i / 4 for i, count in enumerate(found["pairs"]) for _ in range(count)]
        mean = sum(scores) / 200
        reach = 1.96 * math.sqrt(sum((score - mean) ** 2 for score in scores) / 199 / 200)
        self.assertAlmostEqual(found["score"], mean)
        for key, score in (("elo", mean), ("elo_low", mean - reach), ("elo_high", mean + reach)):
            self.assertAlmostEqual(found[key], 400 * math.log10(score / (1 - score)), delta=3)

    def test_sprt_stops_with_either_verdict(self):
        for players, verdict in ((["greedy", "random"], "H1"), (["random", "greedy"], "H0")):
            found = answer("match", *players, *SMALL, "--sprt", "0,20")
            self.assertEqual((found["sprt"], found["incomplete"]), (verdict, False))
            self.assertGreater(abs(found["llr"]), math.log(19))
            self.assertLess(found["games"], 100)

    def test_go_games_are_counted_and_can_be_scored_again(self):
        flags = ["--game", "go", "--size", "7", "--handicap", "2", "--komi", "0.5", "--games", "2"]
        answer("match", "random", "mcts:nodes=30", *flags, "--save", self.saved)
        self.assertEqual(self.saved.read_text().count("KM[0.5]"), 2)
        scored = [
            json.loads(line) for line in run("score", "--json", self.saved).stdout.splitlines()
        ]
        self.assertEqual(
            [game["result"] for game in scored], re.findall(r"RE\[(.*?)]", self.saved.read_text())
        )


class Resuming(WithFolder):
    def test_games_are_the_same_in_parallel_and_after_a_break(self):
        command = ["match", "mcts", "greedy", *SMALL]
        whole = answer(*command, "--games", "20", "--save", self.folder / "whole.sgf")
        answer(*command, "--games", "6", "--save", self.saved)
        resumed = answer(*command, "--games", "20", "--parallel", "3", "--save", self.saved)
        self.assertEqual(resumed, whole)
        self.assertEqual(games_of(self.saved), games_of(self.folder / "whole.sgf"))

    def test_other_weights_under_the_same_name_are_another_match(self):
        weights, file = self.folder / "new.qsn", (SOURCE / "train/weights/go.qsn").read_bytes()
        command = ["match", f"engine:weights={weights}", "random", "--game", "go", "--size", "5"]
        command += ["--nodes", "2", "--games", "2", "--save", self.saved]
        weights.write_bytes(file)
        answer(*command)
        changed = file[:-5] + bytes([file[-5] ^ 1])
        weights.write_bytes(changed + zlib.adler32(changed).to_bytes(4, "little"))
        self.assertEqual(run(*command).returncode, 1)
        self.saved.unlink()
        answer(*command)

    def interrupt(self, ending):
        command = ["match", "mcts", "greedy", *SMALL, "--save", self.saved, "--json"]
        started = [BUILD / "quinstone", *command, "--games", "1000000"]
        with subprocess.Popen(started, stdout=subprocess.PIPE) as process:
            while process.poll() is None and not (
                self.saved.exists() and self.saved.stat().st_size
            ):
                time.sleep(0.05)
            process.send_signal(ending)
            found = json.loads(process.communicate(timeout=PATIENCE_S)[0])
        self.assertTrue(found["incomplete"])
        self.assertEqual(len(games_of(self.saved)), found["games"])

    def test_ctrl_c_and_sigterm_keep_the_finished_games(self):
        for ending in (signal.SIGINT, signal.SIGTERM):
            self.interrupt(ending)
            self.saved.unlink()

    def test_a_changed_table_makes_another_match(self):
        table = self.folder / "table.txt"
        command = ["match", f"greedy:table={table}", "random", *SMALL, "--save", self.saved]
        for score, status in ((1, 0), (1, 0), (2, 1)):
            table.write_text(f"AA {score}")
            self.assertEqual(run(*command, "--games", "2").returncode, status)

    def test_another_file_is_left_alone(self):
        answer("match", "random", "greedy", *SMALL, "--games", "2", "--save", self.saved)
        ours = self.saved.read_text()
        for text in (ours, ours[:-20], "my notes", "(;GM[1];B[aa])", "("):
            self.saved.write_text(text)
            done = run("match", "random", "mcts", *SMALL, "--save", self.saved)
            self.assertEqual((done.returncode, self.saved.read_text()), (1, text))
            self.assertIn("left as it is", done.stderr)


class OutsideEngines(WithFolder):
    def test_a_gomocup_engine_sees_the_same_board(self):
        for flags in (["--size", "12x9", "--nodes", "500"], ["--rules", "renju", "--nodes", "500"]):
            found = answer("match", BRAIN, "random", "--games", "4", *flags)
            self.assertEqual((found["wins"], found["forfeits"]), (4, [0, 0]))

    def test_one_that_misbehaves_loses_and_the_match_goes_on(self):
        for fault, cause in [
            ("crash", "crashed"),
            ("cheat", "illegal move"),
            ("off", "illegal move"),
            ("garble", "no move"),
            ("flood", "no move"),
        ]:
            for protocol, game in (("gomocup", "gomoku"), ("gtp", "go")):
                flags = ["--game", game, "--size", "9", "--games", "2", "--nodes", "9", "--json"]
                done = run("match", "greedy", f"{protocol}:{FAULTY} {fault}", *flags)
                self.assertEqual(json.loads(done.stdout)["forfeits"], [0, 2], fault)
                self.assertEqual(done.stderr.count(cause), 2, done.stderr)

    def test_one_that_hangs_loses_on_time(self):
        for fault, limit in (("hang", "--time"), ("babble", "--clock")):
            flags = [limit, "50ms", "--grace", "300ms", "--games", "2"]
            done = run("match", f"gomocup:{FAULTY} {fault}", "random", *flags)
            self.assertEqual(done.stderr.count("ran out of time, and loses"), 2)

    def test_a_resignation_is_no_forfeit_and_a_name_stays_text(self):
        name = f"gtp:{FAULTY} resign ']\\'"
        found = answer(
            "match", "random", name, "--game", "go", "--games", "2", "--save", self.saved
        )
        self.assertEqual((found["wins"], found["forfeits"], found["elo"]), (2, [0, 0], None))
        self.assertIn("resign '\\]\\\\']RE[B+R]", self.saved.read_text().replace("\n", ""))
        self.assertEqual(run("score", self.saved).returncode, 0)

    def test_a_command_that_cannot_be_run_ends_the_match(self):
        done = run("match", "random", f"gomocup:{self.folder}/missing")
        self.assertEqual(done.returncode, 1)
        self.assertIn("could not be started", done.stderr)
        found = answer("match", "random", "gomocup:read line; echo OK; exit 127", "--games", "4")
        self.assertEqual(found["forfeits"], [0, 4])


class BadInput(WithFolder):
    def test_each_mistake_is_named(self):
        openings = self.folder / "openings.txt"
        openings.write_text("h8\nh8 z1\n")
        for status, arguments, cause in [
            (2, ["random"], "needs two players"),
            (2, ["random", "human"], "gomocup:COMMAND"),
            (2, ["random", "gtp:x"], "gtp engines Go"),
            (2, ["random", "gomocup:"], "must follow the colon"),
            (2, ["random", "random", "--sprt", "5,0"], "rising"),
            (2, ["random", "random", "--clock", "5s+"], "1m+500ms"),
            (1, ["random", "random", "--openings", openings], "openings.txt:2, point 2, 'z1'"),
            (1, ["random", "random", "--save", self.folder / "no/such.sgf"], "No such file"),
        ]:
            done = run("match", *arguments)
            self.assertEqual((done.returncode, done.stdout), (status, ""), arguments)
            self.assertIn(cause, done.stderr)


if __name__ == "__main__":
    unittest.main()
