"""Playing Go by GTP and in the terminal."""

import os
import re
import shlex
import subprocess
import threading
import time
import unittest
from itertools import takewhile
from subprocess import PIPE

from programs import BUILD, PATIENCE_S, answer, run

VERTEX = r"[A-HJ-Z]\d+"
SETTLED = [
    *("--game", "go", "--size", "7"),
    *("--setup-black", "C1 C2 C3 C4 C5 C6 C7 B5 D4"),
    *("--setup-white", "D1 D2 D3 E3 E4 E5 D5 D6 D7 B4"),
]


def replies(*lines, flags=("--nodes", "200")):
    done = run("gtp", "--size", "7", *flags, typed="".join(f"{line}\n" for line in lines))
    assert done.returncode == 0, done.stderr
    return [reply.rstrip() for reply in done.stdout.split("\n\n")[:-1]]


def settled_by_play():
    return [
        f"play {colour} {point}"
        for black, white in zip([*SETTLED[5].split(), "pass"], SETTLED[7].split(), strict=True)
        for colour, point in (("b", black), ("w", white))
    ]


class Moves(unittest.TestCase):
    def test_genmove_plays_for_either_colour_and_reg_genmove_does_not(self):
        said = replies("reg_genmove w", "reg_genmove w", "genmove w", "genmove w", "showboard")
        self.assertRegex(said[0], f"^= {VERTEX}$")
        self.assertEqual(said[0], said[1])
        self.assertEqual((said[4].count(" O"), said[4].count(" X")), (2, 0))

    def test_a_hopeless_game_is_resigned_unless_that_is_switched_off(self):
        game = [*settled_by_play(), "genmove b", "quit"]
        self.assertEqual(replies(*game, flags=["--nodes", "2k"])[-2], "= resign")
        self.assertEqual(replies(*game, flags=["--nodes", "2k", "--no-resign"])[-2], "= pass")

    def test_cleanup_attacks_the_dead_stone(self):
        said = replies("komi -20", *settled_by_play(), "kgs-genmove_cleanup b", "quit")
        self.assertIn(said[-2], ("= A4", "= B3"))

    def test_a_spent_clock_still_gives_a_move_in_every_time_system(self):
        for setting, left in [
            ("time_settings 3000 0 0", "0 0"),
            ("time_settings 0 3000 25", "0 3"),
            ("kgs-time_settings byoyomi 0 3000 5", "0 1"),
            ("kata-time_settings fischer 3000 0.5", "-1 0"),
            ("kata-time_settings fischer-capped 3000 0.5 3000 -1", "0 0"),
        ]:
            said = replies(
                setting, f"time_left b {left}", "genmove b", "quit", flags=["--time", "inf"]
            )
            self.assertEqual(said[:2], ["=", "="])
            self.assertRegex(said[2], f"^= {VERTEX}$")

    def test_a_spent_clock_still_passes_a_settled_game(self):
        clock = ["time_settings 300 0 0", "play w pass", "time_left b 0 0", "genmove b"]
        self.assertEqual(replies("komi -20", *settled_by_play(), *clock)[-1], "= pass")

    def test_a_classic_player_does_not_pass_when_asked_out_of_turn(self):
        for said in replies(
            "komi 0.5", "genmove b", "genmove b", flags=["--player", "greedy", "--nodes", "50"]
        )[1:]:
            self.assertRegex(said, f"^= {VERTEX}$")

    def test_a_capped_clock_limits_each_move(self):
        clock = "kata-time_settings fischer-capped 9000000 0 -1 0.01"
        said = replies(
            "kata-list_time_settings", clock, "genmove b", "quit", flags=["--time", "inf"]
        )
        self.assertIn("fischer-capped", said[0].split())
        self.assertRegex(said[2], f"^= {VERTEX}$")

    def test_any_komi_is_taken(self):
        self.assertEqual(replies("komi -1e9", "get_komi"), ["=", "= -1000000"])

    def test_malformed_commands_fail_and_change_nothing(self):
        faulty = [
            *("genmove", "genmove red", "time_settings 1 2", "time_left b x 0"),
            *("kgs-time_settings sand 1", "lz-analyze b fast", "kata-analyze avoid b Z9 1"),
        ]
        self.assertEqual(replies(*faulty, "undo"), ["? syntax error"] * 7 + ["? cannot undo"])

    def test_the_end_of_input_ends_a_search_that_has_no_limit(self):
        self.assertRegex(replies("genmove b", flags=["--time", "inf"])[0], f"^= {VERTEX}$")
        self.assertIn("info move", replies("lz-analyze 1")[0])


class Analysis(unittest.TestCase):
    def test_the_next_command_ends_the_stream(self):
        said = replies("7 kata-analyze b 1 ownership true", "8 name")
        self.assertTrue(said[0].startswith("=7\ninfo move"))
        self.assertEqual(len(said[0].splitlines()[-1].split("ownership")[1].split()), 49)
        self.assertEqual(said[1], "=8 Quinstone")

    def test_a_blank_line_ends_the_stream_and_gets_no_reply(self):
        with subprocess.Popen(
            [BUILD / "quinstone", "gtp", "--size", "7"], stdin=PIPE, stdout=PIPE
        ) as gtp:
            watchdog = threading.Timer(PATIENCE_S, gtp.kill)
            watchdog.start()
            os.write(gtp.stdin.fileno(), b"kata-analyze 1\r\n")
            heard = [gtp.stdout.readline()[:4] for _ in range(3)]
            os.write(gtp.stdin.fileno(), b"\r\n")
            while (line := gtp.stdout.readline()).startswith(b"info"):
                pass
            rest = gtp.communicate(b"name\r\n")[0]
            watchdog.cancel()
        self.assertEqual(heard, [b"=\n", b"info", b"info"])
        self.assertEqual((line, rest), (b"\n", b"= Quinstone\n\n"))

    def test_each_move_has_its_own_lead(self):
        # White's big group lives or dies at B7.
        stones = {"b": "E7 E6 A5 B5 C5 D5 E5 A3 B3 C3 D3 E3 F3 G3", "w": "D7 A6 B6 C6 D6"}
        stones["w"] += " A2 B2 C2 D2 E2 F2 G2 B1 D1 F1"
        position = " ".join(f"{side} {at}" for side in stones for at in stones[side].split())
        for flags in ["--nodes", "60"], ["--nodes", "400", "--weights", "none"]:
            leads = {}
            for move in "B7", "G4":
                asked = f"kata-genmove_analyze w rootInfo true allow w {move} 1"
                said = replies(f"set_position {position}", asked, "quit", flags=flags)[1]
                own, root = map(float, re.findall(r"scoreLead (\S+)", said.splitlines()[-2]))
                self.assertAlmostEqual(own, root, delta=1)
                leads[move] = own
            self.assertGreater(leads["B7"], leads["G4"] + 10)
        said = replies("kata-genmove_analyze b", "quit")[0]
        self.assertGreater(len(set(re.findall(r"scoreLead (\S+)", said))), 1)

    def test_each_move_has_its_own_ownership_and_bound(self):
        said = replies("kata-genmove_analyze b maxmoves 3 movesOwnership true", "quit")[0]
        moves = said.splitlines()[-2].split("info ")[1:]
        owners = [tuple(move.split("movesOwnership")[1].split()) for move in moves]
        self.assertEqual([len(each) for each in set(owners)], [49] * 3)
        rate, bound = map(float, re.search(r"winrate (\S+).* lcb (\S+)", moves[0]).groups())
        self.assertTrue(0 < bound < rate)

    def test_moves_are_avoided_beyond_the_first(self):
        said = replies("kata-genmove_analyze b allow w A1,A2 2 avoid b D4 9", "quit")[0]
        lines = [pv.split() for pv in re.findall(r"pv ((?:[A-Z]\d ?|pass ?)+)", said)]
        self.assertIn({line[1] for line in lines if line[1:]}, [{"A1"}, {"A2"}, {"A1", "A2"}])
        self.assertNotIn("D4", [move for line in lines for move in line[:9:2]])

    def test_pondering_grows_the_tree_while_no_command_waits(self):
        command = [BUILD / "quinstone", "gtp", "--size", "7", "--nodes", "5", "--ponder"]
        with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True) as gtp:

            def ask(line):
                print(line, file=gtp.stdin, flush=True)
                return "".join(takewhile(str.strip, gtp.stdout))

            ask("kata-genmove_analyze b")
            start = float(ask("cputime")[2:])
            for _ in range(PATIENCE_S * 10):
                time.sleep(0.1)
                if float(ask("cputime")[2:]) > start + 0.2:
                    break
            said = ask("kata-genmove_analyze w rootInfo true")
        self.assertGreater(int(re.findall(r"rootInfo visits (\d+)", said)[-1]), 12)

    def test_a_handicap_game_is_reported_for_its_real_komi(self):
        for flags in ["--nodes", "30"], ["--nodes", "300", "--weights", "none"]:
            game = ["boardsize 9", "komi 0.5", "fixed_handicap 4"]
            said = replies(*game, "kata-genmove_analyze w rootInfo true", "quit", flags=flags)[3]
            self.assertLess(
                max(map(float, re.findall(r"winrate (\S+)", said.split(" order 1")[0]))), 0.2
            )
            self.assertLess(float(said.split("rootInfo")[1].split()[3]), 0.2)

    def test_leela_gives_whole_numbers_and_obeys_allow(self):
        said = replies(
            "lz-genmove_analyze w 0 allow w A1,C3 1 allow w B2 1 avoid w C3,resign 1", "quit"
        )[0].splitlines()
        group = (
            r"info move (A1|B2) visits \d+ winrate \d+ prior \d+ lcb \d+ order \d pv[ A-Z\dpas]+"
        )
        self.assertRegex(said[1], f"^({group})+$")
        self.assertRegex(said[2], "^play (A1|B2)$")

    def test_every_overlay_that_is_offered_can_be_drawn(self):
        offered = replies("gogui-analyze_commands")[0][2:].splitlines()
        for kind, _, command in (line.split("/") for line in offered):
            said = replies(*settled_by_play(), command.replace("%p", "C4"))[-1]
            self.assertRegex(
                said, rf"^= INFLUENCE( {VERTEX} -?[\d.]+)+\n" if kind == "gfx" else "^= "
            )

    def test_analyze_gives_the_lead_and_ownership(self):
        found = answer("analyze", *SETTLED, "--komi", "0.5", "--nodes", "1k")
        self.assertAlmostEqual(found["lead"], -5.5, delta=2)
        self.assertGreater(found["ownership"][3 * 7 + 1], 0.5)


class RawNetwork(unittest.TestCase):
    def fields(self, text):
        parts = re.split(r"\b([a-z]\w+)", text)[1:]
        return {name: values.split() for name, values in zip(parts[::2], parts[1::2], strict=True)}

    def test_it_is_whites_view_from_the_top_left(self):
        said = self.fields(replies("komi 0.5", *settled_by_play(), "kata-raw-nn 3")[-1])
        self.assertAlmostEqual(float(said["whiteLead"][0]), 5.5, delta=3)
        self.assertGreater(float(said["whiteWin"][0]), 0.7)
        owners = [round(float(said["whiteOwnership"][at])) for at in (0, 6, 3 * 7 + 1)]
        self.assertEqual(owners, [-1, 1, -1])
        self.assertEqual(said["policy"][2 * 7 : 3 * 7].count("NAN"), 4)
        priors = [float(each) for each in said["policy"] + said["policyPass"] if each != "NAN"]
        self.assertAlmostEqual(sum(priors), 1, places=3)

    def test_a_symmetry_is_the_board_turned_as_katago_turns_it(self):
        images = ["B3", "B5", "F3", "F5", "E6", "C6", "E2", "C2"]
        whole = replies("play b B3", "kata-raw-nn all")[1].split("symmetry")[1:]
        turned = [replies(f"play b {image}", "kata-raw-nn 0")[1] for image in images]
        leads = [[self.fields(each)["whiteLead"] for each in texts] for texts in (whole, turned)]
        self.assertEqual(*leads)

    def test_the_estimate_is_the_lead_of_a_network_that_knows_the_rules(self):
        """The scorer takes the mean of two evaluations, one of them after the likeliest move."""
        flags = ["--weights", BUILD / "tests/katago.bin"]
        for rules in "japanese", "stone_scoring", "aga-button":
            for move in "C4", "D4", "E2", "B6":
                game = [f"kata-set-rules {rules}", "fixed_handicap 2", f"play w {move}"]
                *_, estimate, raw = replies(*game, "estimate_score", "kata-raw-nn 1", flags=flags)
                first = self.fields(raw)
                priors = [float(each.replace("NAN", "0")) for each in first["policy"]]
                row, column = divmod(priors.index(max(priors)), 7)
                if max(priors) > float(first["policyPass"][0]):
                    game.append(f"play b {'ABCDEFG'[column]}{7 - row}")
                second = self.fields(replies(*game, "kata-raw-nn 6", flags=flags)[-1])
                lead = sum(float(each["whiteLead"][0]) for each in (first, second)) / 2
                said = float(estimate[2:].replace("W+", "").replace("B+", "-"))
                self.assertAlmostEqual(said, lead, delta=0.51, msg=game)

    def test_it_needs_a_symmetry_and_a_network(self):
        said = replies("kata-raw-nn", "kata-raw-nn 8", "kata-raw-nn 0", flags=["--weights", "none"])
        self.assertEqual(said, ["? syntax error", "? syntax error", "? there is no network"])


class Games(unittest.TestCase):
    def test_the_count_can_be_corrected(self):
        players = ["--black", "human", "--white", "human", "--komi", "0.5"]
        shown = run("play", *SETTLED, *players, typed="pass\npass\nb4\nB4\n").stdout
        self.assertEqual(re.findall(r"Result: (\S+)", shown), ["W+5.5", "W+19.5", "W+5.5"])

    def test_a_match_can_be_played_over_gtp(self):
        outside = "gtp:" + shlex.join([str(BUILD / "quinstone"), "gtp", "--nodes", "20"])
        game = ["--game", "go", "--size", "7", "--handicap", "2", "--clock", "10m"]
        found = answer("match", outside, "random", *game, "--games", "2")
        self.assertEqual((found["wins"], found["forfeits"]), (2, [0, 0]))


if __name__ == "__main__":
    unittest.main()
