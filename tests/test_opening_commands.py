"""The opening rules in play, match, analyze and review; balance; and Yixin-Board's commands."""

import re
import unittest

from programs import BUILD, Brain, InFolder, answer, run

RULES = "pro long-pro swap swap2 rif yamaguchi soosyrv-8 taraguchi-10".split()
QUICK = ("--nodes", "3000")


class Rules(InFolder):
    def test_a_match_under_each_rule_keeps_its_openings(self):
        for rule in RULES:
            saved = self.folder / f"{rule}.sgf"
            flags = ("--opening-rule", rule, "--games", "2", "--nodes", "300", "--save", saved)
            first = answer("match", "engine", "greedy", *flags)
            self.assertEqual(saved.read_text().count(f"OR[{rule}]"), 2)
            if rule in ("rif", "yamaguchi", "soosyrv-8"):
                self.assertEqual(saved.read_text().count("OF["), 2)
            self.assertEqual(answer("match", "engine", "greedy", *flags)["wins"], first["wins"])

    def test_an_outside_engine_plays_swap2(self):
        outside = f"gomocup:{BUILD / 'pbrain-quinstone'}"
        flags = ("--opening-rule", "swap2", "--games", "2", "--time", "20ms", "--grace", "60s")
        self.assertEqual(answer("match", outside, "greedy", *flags)["forfeits"], [0, 0])

    def test_ten_fifth_moves_are_no_mirror_images(self):
        flags = ("--opening-rule", "taraguchi-10", "--moves", "h8 h9 h6 h7", "--nodes", "30k")
        moves = [each["move"] for each in answer("analyze", *flags)["lines"]]
        halves = {(abs(ord(move[0]) - ord("h")), move[1:]) for move in moves}
        self.assertEqual(len(halves), 10)

    def test_five_stones_leave_a_swap_open(self):
        for rule, moves in (("taraguchi-10", "h8 i9 f7 g9 h10"), ("swap2", "h8 h9 a1 c3 d4")):
            advice = answer("analyze", "--opening-rule", rule, "--moves", moves, *QUICK)
            self.assertIn(advice["actions"][0]["action"], ("swap", "keep"))

    def test_balance_aims_at_any_score(self):
        for score in (-200, 200):
            found = answer(
                "balance", "--moves", "h8 i9", "--count", "1", "--score", str(score), *QUICK
            )
            self.assertAlmostEqual(found["score"], score, delta=150)

    def test_moves_that_break_the_rule_are_refused(self):
        done = run("analyze", "--opening-rule", "rif", "--moves", "h8 h11", *QUICK)
        self.assertEqual(done.returncode, 1)
        self.assertIn("h11", done.stderr)

    def test_a_person_plays_an_opening_and_the_record_keeps_it(self):
        saved = self.folder / "game.sgf"
        typed = "h8 h9 a1 i9 swap g7 j8 j8 i10 i10 quit".replace(" ", "\n")
        flags = ("--black", "human", "--white", "human", "--output", saved)
        shown = run("play", "--opening-rule", "rif", *flags, typed=typed).stdout
        for words in ("'a1' will not do", "Kagetsu", "j8 has been offered", "Offered: j8 i10."):
            self.assertIn(words, shown)
        record = saved.read_text().replace("\n", "")
        self.assertIn("OR[rif]", record)
        self.assertIn("OF[jh][if]", record)
        self.assertIn("OS[R]", record)
        self.assertTrue(record.endswith(";W[gi];B[if])"))

    def test_the_moves_of_an_opening_are_no_mistakes(self):
        moves = ";B[hh];W[hg];B[fj];W[ke];B[dl];W[ih];B[gf];W[gg]"
        record = self.folder / "game.sgf"
        for rule in ("", "OR[taraguchi-10]OS[-----]"):
            record.write_text(f"(;GM[4]SZ[15]RU[Renju]{rule}{moves})")
            numbers = [
                each["number"] for each in answer("review", record, "--nodes", "200k")["mistakes"]
            ]
            self.assertEqual(any(number <= 5 for number in numbers), not rule)

    def test_balanced_openings_serve_a_match(self):
        openings = self.folder / "openings.txt"
        openings.write_text(run("balance", "--stones", "4", "--count", "3", *QUICK).stdout)
        scores = re.findall(r"^(?:\w+ ){4} # ([+-]?\d+)$", openings.read_text(), re.M)
        self.assertEqual([abs(int(score)) < 150 for score in scores], [True] * 3)
        answer("match", "greedy", "random", "--openings", openings, "--games", "6")


class Soosyrv(unittest.TestCase):
    def step(self, brain, command, *points):
        brain.ask(command, *points, *(["DONE"] if points else []), "ABOUT")
        return [line.split()[2:] for line in brain.messages if line.startswith("MESSAGE SOOSORV")]

    def test_the_brain_takes_each_step(self):
        brain = Brain()
        self.addCleanup(brain.close)
        self.assertEqual(brain.ask("START 15", "INFO rule 2"), "OK")
        points = [f"{x},{y}" for _, x, y in self.step(brain, "yxsoosorvstep1")]
        self.assertEqual((len(points), points[0]), (3, "7,7"))
        self.assertEqual(self.step(brain, "yxsoosorvstep2", *points)[0][0], "SWAP1")
        ((_, x, y, count),) = self.step(brain, "yxsoosorvstep3", *points)
        points.append(f"{x},{y}")
        self.assertIn(int(count), range(1, 9))
        self.assertEqual(self.step(brain, "yxsoosorvstep4 3", *points)[0][0], "SWAP2")
        offers = [f"{x},{y}" for _, x, y in self.step(brain, "yxsoosorvstep5 3", *points)[1:-1]]
        self.assertEqual(len(set(offers) - set(points)), 3)
        ((name, x, y),) = self.step(brain, "yxsoosorvstep6", *points, *offers)
        self.assertEqual((name, f"{x},{y}" in offers), ("MOVE5C", True))


if __name__ == "__main__":
    unittest.main()
