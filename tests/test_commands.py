"""analyze, solve and play with the engine, and bad usage."""

import signal
import subprocess
import unittest

from programs import BUILD, PATIENCE_S, answer, run

FIVE = "h8 a1 h9 a2 h10 a3 h11 a4 h12"
TWO_TWOS = "h8 a1 i8 a15 h9 o1"


class Analyze(unittest.TestCase):
    def test_json_has_the_best_lines(self):
        found = answer("analyze", "--moves", "L14,i13h11", "--depth", "5", "--lines", "3")
        self.assertEqual((found["depth"], found["proven"]), (5, None))
        self.assertEqual(found["move"], found["pv"][0])
        self.assertEqual(found["score"], max(line["score"] for line in found["lines"]))
        self.assertEqual(len({line["move"] for line in found["lines"]}), 3)

    def test_a_set_up_takes_either_side_to_move(self):
        setup = ["analyze", "--setup-black", "a1 a2 a3 a4", "--setup-white", "o1 o2 o3 o4"]
        self.assertEqual(answer(*setup)["pv"], ["a5"])
        self.assertEqual(answer(*setup, "--to-move=white")["pv"], ["o5"])
        self.assertEqual(answer(*setup, "--exclude", "a5", "--depth", "2")["move"], "o5")

    def test_depths_go_to_standard_error_and_the_result_to_standard_output(self):
        done = run("analyze", "--size", "9x6", "--moves", "e3", "--depth", "3")
        self.assertEqual([line.split()[1] for line in done.stderr.splitlines()], ["1", "2", "3"])
        self.assertIn("White to move; depth 3", done.stdout)
        self.assertIn("     a b c d e f g h i\n  6 ", done.stdout)
        self.assertIn("[X]", done.stdout)
        self.assertNotIn("\x1b", done.stdout)

    def test_ctrl_c_prints_the_best_so_far(self):
        command = [BUILD / "quinstone", "analyze", "--moves", "l14 i13 h11", "--time", "inf"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            process.stderr.readline()
            process.send_signal(signal.SIGINT)
            self.assertIn(b"\n 1. ", process.communicate(timeout=PATIENCE_S)[0])
        self.assertEqual(process.returncode, 0)

    def test_a_finished_game_gets_a_verdict(self):
        for command in (["analyze"], ["solve"], ["compare", "engine"]):
            found = answer(*command, "--moves", FIVE)
            usual = answer(*command, "--moves", "h8", "--nodes", "100")
            self.assertEqual(set(found), {*usual, "game_over"})
            self.assertEqual((found["move"], found["proven"], found["pv"]), (None, "loss", []))
        foul = run("analyze", "--rules", "renju", "--moves", "f8 a1 g8 a3 h6 a5 h7 a7 h8")
        self.assertIn("White has won, as h8 is forbidden", foul.stdout)

    def test_a_full_board_is_a_draw(self):
        colours = [[], []]
        for x in range(5):
            for y in range(5):
                colours[(x // 2 + y) % 2].append(f"{'abcde'[x]}{y + 1}")
        setup = ["--setup-black", " ".join(colours[0]), "--setup-white", " ".join(colours[1])]
        self.assertEqual(answer("analyze", "--size", "5", *setup)["proven"], "draw")


class Solve(unittest.TestCase):
    def test_a_line_reaches_its_five_where_a_longer_vcf_is_found_first(self):
        stones = "--setup-black", "d9 d13 e9 e10 g14", "--setup-white", "b9 e12 e14 f12 g11"
        found = answer("solve", "--threats", "vct", "--nodes", "9M", "--to-move", "black", *stones)
        self.assertEqual((found["plies"], len(found["pv"])), (15, 15))

    def test_it_tells_a_win_from_none_from_out_of_budget(self):
        line = answer("solve", "--threats", "vct", "--moves", TWO_TWOS)["pv"]
        self.assertIn("Black has won", run("solve", "--moves", " ".join([TWO_TWOS, *line])).stdout)
        none = ["solve", "--threats", "vcf", "--moves", TWO_TWOS]
        self.assertIn("no win by continuous fours", run(*none).stdout)
        self.assertEqual((answer(*none)["proven"], answer(*none)["exhausted"]), (None, True))
        short = ["solve", "--threats", "vct", "--moves", TWO_TWOS, "--nodes", "1"]
        self.assertIn("budget ran out", run(*short).stdout)
        self.assertEqual((answer(*short)["move"], answer(*short)["exhausted"]), (None, False))

    def test_a_win_is_called_the_shortest_only_when_that_is_proven(self):
        solve = ["solve", "--threats", "vct", "--moves", TWO_TWOS, "--nodes"]
        self.assertRegex(run(*solve, "4M").stdout, r"in 11 plies: .*\nNo win by threats is shorter")
        self.assertRegex(run(*solve, "20k").stdout, r"within \d+ plies: .*\nA shorter win .* not")
        self.assertFalse(answer(*solve, "20k")["shortest"])

    def test_without_threats_it_proves_losses_too(self):
        found = answer("solve", "--rules", "renju", "--moves", "h8g6f6g5f7g4h7g3g2a1")
        self.assertEqual((found["proven"], found["pv"][1:]), ("loss", ["g7"]))


class Play(unittest.TestCase):
    def play(self, typed, *flags):
        done = run("play", "--nodes", "2000", "--seed", "1", *flags, typed=typed)
        self.assertEqual(done.returncode, 0)
        return done.stdout

    def test_input_is_forgiving_and_mistakes_cost_nothing(self):
        typed = "H 8\n\nh8\nz9\nwhat\n" + "x" * 999 + "\n9i\n j-10 \r\nundo\nlevel 99\n"
        shown = self.play(typed, "--black", "human", "--white", "human")
        for message in ("occupied", "off the board", "'what' is neither", "too long", "Levels run"):
            self.assertIn(message, shown)
        self.assertTrue(shown.endswith("Moves: h8 i9\n"))

    def test_undo_takes_back_the_engines_reply_too(self):
        shown = self.play("undo\nh8\nhint\nundo\nlevel 2\na1\nquit\n")
        self.assertIn("no move to undo", shown)
        self.assertIn("Hint (estimate ", shown)
        self.assertIn("White (O): level 2", shown)
        self.assertRegex(shown, r"Moves: a1 \w+\n$")

    def test_the_engine_opens_for_a_human_who_takes_white(self):
        self.assertTrue(self.play("", "--white", "human").endswith("Moves: h8\n"))
        self.assertTrue(self.play("swap\n").endswith("Moves: h8\n"))

    def test_forbidden_points_are_shown_and_refused(self):
        shown = self.play("h8\n", "--rules", "renju", "--moves", "f8 a1 g8 a3 h6 a5 h7 o15")
        self.assertIn("Forbidden: h8 (double three)", shown)
        self.assertIn("h8 is forbidden: double three.", shown)

    def test_a_high_level_beats_the_lowest(self):
        shown = self.play("", "--black", "engine:level=1", "--white", "engine")
        self.assertIn("Game over: White has won.", shown)


class BadInput(unittest.TestCase):
    def test_each_mistake_is_named_with_its_exit_status(self):
        for status, arguments, cause in [
            (1, ["--moves", "h8 i9 h8"], "--moves, point 3, 'h8': the point is occupied"),
            (1, ["--moves", "h8p1"], "point 2, 'p1': the point is off the board"),
            (1, ["--moves", "h8 \x1b[31m"], r"point 2, '\x1b[31m'"),
            (1, ["--moves", FIVE + " b1"], "point 10, 'b1': the game is over: Black has won"),
            (1, ["--setup-black", "a1", "--setup-white", "a1"], "--setup-white, point 1"),
            (1, ["--exclude", "q1"], "--exclude, point 1"),
            (2, ["--flavour"], "unknown flag '--flavour'"),
            (2, ["--threats", "vcf"], "analyze does not take --threats"),
            (2, ["--time"], "--time needs a value"),
            (2, ["--time", "5"], "such as 500ms"),
            (2, ["--nodes", "-1"], "--nodes '-1'"),
            (2, ["--size", "26"], "1 to 25"),
            (2, ["--rules", "chess"], "freestyle, standard"),
            (2, ["--memory", "1K"], "--memory is too little"),
            (2, ["--player", "engine:level=11"], "level '11': expected 1 to 10"),
        ]:
            done = run("analyze", *arguments)
            self.assertEqual((done.returncode, done.stdout), (status, ""), arguments)
            self.assertIn(cause, done.stderr)
        self.assertEqual(run("dance").returncode, 2)
        self.assertEqual(run().returncode, 2)
        self.assertIn("--threats", run("solve", "--help").stdout)


if __name__ == "__main__":
    unittest.main()
