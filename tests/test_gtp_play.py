"""Playing Go by GTP and in the terminal."""

import re
import shlex
import unittest

from programs import BUILD, answer, run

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

    def test_the_rules_can_change_in_the_middle_of_a_game(self):
        rules = ["kata-set-rules Japanese", "final_score", "kgs-rules new_zealand", "final_score"]
        said = replies("komi 0", *settled_by_play(), *rules, "kata-set-rules ing")
        self.assertEqual(said[-5:-1], ["=", "= W+4", "=", "= W+5"])
        self.assertIn("? unknown rules", said[-1])

    def test_a_run_of_black_moves_is_a_handicap(self):
        run_of_two = ["komi 0", "play b C3", "play b E5", "play b C5", "undo", "final_score"]
        self.assertEqual(replies(*run_of_two)[-1], "= B+47")

    def test_a_spent_clock_still_gives_a_move_in_every_time_system(self):
        for setting, left in [
            ("time_settings 3000 0 0", "0 0"),
            ("time_settings 0 3000 25", "0 3"),
            ("kgs-time_settings byoyomi 0 3000 5", "0 1"),
            ("kata-time_settings fischer 3000 0.5", "-1 0"),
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

    def test_leela_gives_whole_numbers_and_obeys_allow(self):
        said = replies("lz-genmove_analyze w 0 allow w A1,C3 1 allow w B2 1 avoid w C3 1", "quit")[
            0
        ].splitlines()
        group = (
            r"info move (A1|B2) visits \d+ winrate \d+ prior \d+ lcb \d+ order \d pv[ A-Z\dpas]+"
        )
        self.assertRegex(said[1], f"^({group})+$")
        self.assertRegex(said[2], "^play (A1|B2)$")

    def test_every_overlay_that_is_offered_can_be_drawn(self):
        offered = replies("gogui-analyze_commands")[0][2:].splitlines()
        for kind, _, command in (line.split("/") for line in offered):
            said = replies(*settled_by_play(), command)[-1]
            self.assertRegex(
                said, rf"^= INFLUENCE( {VERTEX} -?[\d.]+)+\n" if kind == "gfx" else "^= "
            )

    def test_analyze_gives_the_lead_and_ownership(self):
        found = answer("analyze", *SETTLED, "--komi", "0.5", "--nodes", "1k")
        self.assertAlmostEqual(found["lead"], -5.5, delta=2)
        self.assertGreater(found["ownership"][3 * 7 + 1], 0.5)


class Games(unittest.TestCase):
    def test_the_count_can_be_corrected(self):
        players = ["--black", "human", "--white", "human", "--komi", "0.5"]
        shown = run("play", *SETTLED, *players, typed="pass\npass\nb4\nB4\n").stdout
        self.assertEqual(re.findall(r"Result: (\S+)", shown), ["W+5.5", "W+19.5", "W+5.5"])

    def test_a_match_can_be_played_over_gtp(self):
        outside = "gtp:" + shlex.join([str(BUILD / "quinstone"), "gtp", "--nodes", "100"])
        game = ["--game", "go", "--size", "7", "--handicap", "2", "--clock", "10m"]
        found = answer("match", outside, "random", *game, "--games", "2")
        self.assertEqual((found["wins"], found["forfeits"]), (2, [0, 0]))


if __name__ == "__main__":
    unittest.main()
