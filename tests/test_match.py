import json
import math
import re
import shlex
import signal
import subprocess
import sys
import time
import unittest
import zlib
from pathlib import Path

from programs import BUILD, PATIENCE_S, SOURCE, InFolder, answer, run

FAULTY = shlex.join([sys.executable, str(Path(__file__).with_name("faulty_engine.py"))])
BRAIN = "gomocup:" + shlex.quote(str(BUILD / "pbrain-quinstone"))
RELEASED = SOURCE / "tests/released/match"
SMALL = ["--size", "5", "--k", "4", "--nodes", "50"]


def games_of(path):
    """Each game's text, by its number."""
    games = re.findall(r"\(;.*?\)\n", path.read_text(), re.DOTALL)
    return {int(re.search(r"RO\[(\d+)]", game)[1]): game for game in games}


def moves_of(game):
    return re.findall(r";[BW]\[(\w*)]", game)


def shape_of(game):
    """Its moves from the first one, in all eight orientations."""
    points = [complex(*map(ord, move)) for move in moves_of(game)]
    steps = [point - points[0] for point in points]
    images = (steps, [step.conjugate() for step in steps])
    return frozenset(
        tuple(step * turn for step in image) for image in images for turn in (1, 1j, -1, -1j)
    )


class WithFolder(InFolder):
    def setUp(self):
        super().setUp()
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


class Repeats(WithFolder):
    def openings(self, *lines):
        path = self.folder / "openings.txt"
        path.write_text("\n".join(lines))
        return ["--openings", path]

    def test_one_pair_played_again_and_again_decides_nothing(self):
        command = ["match", "engine:depth=2", "engine:depth=3", *self.openings("h8 g9 g10")]
        once, found = answer(*command, "--games", "2"), answer(*command, "--sprt", "0,10")
        for key in ("score", "elo", "elo_low", "elo_high"):
            self.assertEqual(found[key], once[key])
        self.assertEqual((found["sprt"], found["exhausted"]), (None, True))
        self.assertEqual((found["games"], found["repeats"], found["incomplete"]), (44, 42, False))

    def test_a_line_is_the_same_when_mirrored_or_reordered(self):
        """Each leaves Black one way to win at once."""
        lines = ["a1 b1 a2 b2", "a2 b2 a1 b1", "c1 b1 c2 b2", "a3 a2 b3 b2", "a1 b1 a2 c2"]
        flags = ["--game", "tictactoe", "--games", "10", *self.openings(*lines)]
        found = answer("match", "greedy", "minimax", *flags)
        self.assertEqual((found["pairs"], found["repeats"]), ([0, 0, 5, 0, 0], 6))

    def test_repeats_lower_the_weight_alone_in_whatever_order_games_end(self):
        for second, is_few in (("alphabeta:depth=2,ties=first", True), ("random", False)):
            flags = ["--game", "tictactoe", "--games", "600", "--parallel", "4"]
            found = answer("match", "greedy", second, *flags, "--save", self.saved)
            games = {n: (n % 2, shape_of(game)) for n, game in games_of(self.saved).items()}
            self.saved.unlink()
            distinct = len(set(games.values()))
            pairs = len({(games[n], games[n + 1]) for n in range(1, 600, 2)})
            self.assertEqual(distinct < 50, is_few)
            self.assertEqual(600 - found["repeats"], distinct if is_few else 2 * pairs)
            score = (found["wins"] + found["draws"] / 2) / 600
            self.assertAlmostEqual(found["score"], score)
            self.assertAlmostEqual(found["elo"], 400 * math.log10(score / (1 - score)))

    def test_players_that_use_chance_get_their_true_elo_and_a_verdict(self):
        """Greedy scores 93.6% over a million games, which is 465 Elo."""
        command = ["match", "greedy", "random", "--game", "tictactoe"]
        found = answer(*command, "--games", "4000")
        self.assertTrue(430 < found["elo_low"] < 465 < found["elo_high"] < 495, found)
        self.assertEqual(answer(*command, "--sprt", "400,420")["sprt"], "H1")

    def test_further_rounds_of_a_file_do_not_move_the_test(self):
        lines = self.openings("a1 b1 a2 b2", "b2 a1", "b2 a2", "a1 a2", "a2 a1")
        command = ["match", "minimax:ties=first", "greedy:ties=first", "--game", "tictactoe"]
        command += ["--depth", "9", "--sprt", "0,100", *lines, "--games"]
        once, later = answer(*command, "10"), answer(*command, "26")
        self.assertEqual((later["llr"], later["repeats"]), (once["llr"], once["repeats"] + 16))

    def test_a_small_game_runs_out_and_says_so(self):
        players = ["greedy:ties=first", "alphabeta:ties=first"]
        done = run("match", *players, "--game", "tictactoe", "--depth", "9", "--sprt", "0,10")
        self.assertIn("undecided\nEnded, as the games only repeat", done.stdout)
        self.assertLessEqual(int(re.search(r"that of (\d+) games", done.stdout)[1]), 18)

    def test_joined_shards_count_as_the_whole_run(self):
        command = ["match", "greedy", "minimax:depth=2", "--game", "tictactoe", "--games", "120"]
        whole = answer(*command, "--save", self.saved)
        parts = [self.folder / f"{shard}.sgf" for shard in (1, 2, 3)]
        for shard, part in enumerate(parts, 1):
            answer(*command, "--shard", f"{shard}/3", "--save", part)
        self.assertEqual("".join(map(Path.read_text, parts)), self.saved.read_text())
        self.assertEqual(answer(*command, "--save", self.saved), whole)
        self.assertGreater(whole["repeats"], 0)

    def test_level_pairs_prove_no_more_than_that_wins_are_rare(self):
        """A player that resigns on its first move as Black splits every pair."""
        engine = f"gtp:{FAULTY} resign"
        found = answer("match", engine, engine, "--game", "go", "--games", "20", "--sprt", "0,100")
        pairs = (20 - found["repeats"]) / 2
        self.assertEqual(found["pairs"][2], 10)
        gain = 1 / (1 + 10 ** (-100 / 400)) - 0.5
        self.assertAlmostEqual(found["llr"], pairs * math.log(1 - 2 * gain), places=6)
        wilson = 0.5 + 0.5 * 1.96**2 / (pairs + 1.96**2)
        self.assertAlmostEqual(found["elo_high"], 400 * math.log10(wilson / (1 - wilson)), places=1)

    def test_gomocups_offsets_are_openings(self):
        for size, moves in (("15", ["hh", "ih", "ek"]), ("20", ["kk", "lk", "hn"])):
            for text in (b"0,0, 1,0, -3,3\r\n", "(0, 0); (1, 0); (-3, 3)".encode("utf-16")):
                flags = self.openings()
                flags[1].write_bytes(text)
                flags += ["--size", size, "--games", "2", "--save", self.saved]
                answer("match", "greedy", "random", *flags)
                self.assertEqual(moves_of(games_of(self.saved)[1])[:3], moves)
                self.saved.unlink()
        for line, cause in (("0,0, 8,0", "off the board"), ("0,0, 1", "two offsets")):
            done = run("match", "greedy", "random", *self.openings(line))
            self.assertRegex(done.stderr, f"openings.txt:1, point 2, .*{cause}")


class Released(WithFolder):
    """The files are as version 0.1.0 wrote them."""

    def resume(self, name, line, games):
        before = (RELEASED / name).read_text()
        self.saved.write_text(before)
        flags = [*line.split(), "--games", str(games), "--save", self.saved, "--json"]
        done = run("match", *flags, cwd=RELEASED)
        self.assertIn(f"going on from {before.count('RO[')} saved games", done.stderr)
        self.assertTrue(self.saved.read_text().startswith(before))
        self.assertEqual(len(games_of(self.saved)), games)
        return json.loads(done.stdout)

    def test_a_match_goes_on_from_all_their_games(self):
        self.resume("caro.sgf", "alphabeta:depth=1 alphabeta:depth=2 --rules caro --size 7", 6)
        self.resume("four.sgf", "mcts greedy --size 5 --k 4 --nodes 50", 8)

    def test_their_repeats_count_once(self):
        line = "engine:depth=2 engine:depth=3 --sprt 0,10 --openings one-opening.txt"
        found = self.resume("repeated.sgf", line, 26)
        self.assertEqual((found["wins"], found["repeats"], found["sprt"]), (26, 24, None))

    def test_flags_of_no_use_are_taken_where_they_began_the_match(self):
        line = "mcts:rave=on,solver=on greedy --size 5 --k 4 --nodes 50"
        self.resume("idle.sgf", f"{line} --grace 2s --no-resign --weights none", 4)

    def test_new_games_have_their_komi(self):
        self.resume("handicap.sgf", "random mcts:nodes=30 --game go --size 7 --handicap 2", 4)
        self.assertEqual(self.saved.read_text().count("KM[7.5]"), 4)

    def test_a_game_that_is_cut_off_is_not_taken_for_a_finished_one(self):
        whole = (RELEASED / "four.sgf").read_text()
        for cut in range(2, 60, 3):
            self.saved.write_text(whole[:-cut])
            done = run("match", "mcts", "greedy", *SMALL, "--games", "6", "--save", self.saved)
            self.assertEqual((done.returncode, self.saved.read_text()), (1, whole[:-cut]))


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

    def test_what_another_program_writes_meanwhile_is_kept(self):
        meddler = f"gomocup:echo theirs >>{shlex.quote(str(self.saved))}; exec {FAULTY} crash"
        done = run("match", "random", meddler, "--games", "2", "--save", self.saved)
        self.assertEqual((done.returncode, self.saved.read_text()), (1, "theirs\n"))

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

    def heard(self, unknown, *flags):
        """What a GTP engine that lacks some commands is told."""
        log = self.folder / "log"
        engine = f"gtp:tee {shlex.quote(str(log))} | {FAULTY} resign {unknown}"
        answer("match", engine, "random", "--game", "go", "--games", "2", *flags)
        return log.read_text().splitlines()

    def test_a_gtp_engine_is_told_the_rules_and_the_time_as_well_as_it_can_be(self):
        told = self.heard("", "--rules", "korean", "--clock", "9s+500ms")
        self.assertLess(told.index("kata-set-rules korean"), told.index("komi 6.5"))
        self.assertIn("kata-time_settings fischer 9.000 0.500", told)
        self.assertIn("kata-set-rules chinese-kgs", self.heard(""))
        told = self.heard("kata-set-rules", "--rules", "new-zealand")
        self.assertLessEqual({"kgs-rules new_zealand", "time_settings 0 1 1"}, {*told})
        lacks = "kata-set-rules kgs-rules kata-time_settings kgs-genmove_cleanup"
        told = self.heard(lacks, "--rules", "tromp-taylor", "--time", "1500ms")
        self.assertIn("time_settings 0 2 1", told)
        self.assertEqual(told[told.index("kgs-genmove_cleanup w") + 1], "genmove w")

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
