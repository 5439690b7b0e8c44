"""Life and death from the command line and by GTP."""

import unittest
import xml.etree.ElementTree as ElementTree

from programs import SOURCE, InFolder, answer, run
from test_gtp_board import replies

PROBLEM = SOURCE / "examples/problem.sgf"
SEKI = (
    *("--size", "9", "--setup-black", "A4 B4 C4 D4 E4 F4 G4 H4 H1 H2 H3 B1 C1 D1"),
    *("--setup-white", "A2 B2 C2 D2 E2 F2 F1"),
)


class Command(InFolder):
    def test_the_scorer_proves_no_death_that_rests_on_a_stone_that_can_be_cut_off(self):
        black, white = "B4 C4 D4 E4 F4 F3 B2 F2 F1", "C3 D3 E3 C2 E2 D1 E1"
        position = ("--size", "13", "--setup-black", black, "--setup-white", white)
        self.assertEqual(answer("life", *position, "--to-move", "white")["status"], "ko")
        self.assertNotIn("C3", answer("score", *position, "--to-move", "white")["proven"])

    def test_a_tried_move_has_its_line_even_if_no_move_is_needed(self):
        settled = self.folder / "settled.sgf"
        settled.write_text(PROBLEM.read_text().rstrip()[:-1] + ";B[ci];W[bh];B[ai];W[ah])")
        for move in ("D1", "J9"):
            found = answer("life", settled, "--target", "E1", "--try", move)
            lines = [(line["move"], line["result"]) for line in found["lines"]]
            self.assertEqual(lines, [("pass", "dead"), (move, "dead")])

    def test_it_finds_the_group_and_proves_the_answer_in_few_nodes(self):
        found = answer("life", PROBLEM, "--nodes", "1000", "--try", "A2")
        self.assertEqual(
            [found[key] for key in ("colour", "status", "move", "exact", "presumed")],
            ["white", "unsettled", "C1", True, "A4 B4 C4 D4 D3 E3 F3 F2 F1".split()],
        )
        self.assertEqual(found["pv"], found["attack"]["pv"])
        self.assertIn(found["target"], found["stones"])
        self.assertEqual([line["result"] for line in found["lines"]], ["dead", "seki"])

    def test_a_settled_group_needs_no_move(self):
        found = answer("life", *SEKI, "--target", "a2", "--nodes", "100k")
        self.assertEqual(
            [found[key] for key in ("target", "status", "exact")], ["A2", "seki", True]
        )

    def test_the_tree_is_a_problem_again_and_the_picture_is_svg(self):
        tree, picture = self.folder / "tree.sgf", self.folder / "answer.svg"
        done = run("life", PROBLEM, "--output", tree, "--svg", picture)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertEqual(answer("life", tree, "--move", "0")["move"], "C1")
        self.assertEqual(answer("life", tree, "--move", "1", "--target", "A3")["status"], "dead")
        self.assertIn(
            "Black kills with C1.", "".join(ElementTree.parse(picture).getroot().itertext())
        )

    def test_what_it_cannot_answer_is_refused_by_its_cause(self):
        for arguments, cause in (
            ((), "needs a record, or a position"),
            ((PROBLEM, "--target", "E5"), "'E5': there is no stone"),
            ((PROBLEM, "--target", "Z30"), "'Z30'"),
            ((PROBLEM, "--try", "A1 A3"), "point 2, 'A3': the point is occupied"),
            ((SOURCE / "examples/blunder.sgf",), "not a game of Go"),
            (("--moves", "pass"), "no stones"),
        ):
            done = run("life", *arguments)
            self.assertNotEqual(done.returncode, 0)
            self.assertIn(cause, done.stderr)

    def test_the_scorer_proves_a_seki_and_names_an_unsettled_group(self):
        seki = answer("score", *SEKI, "--moves", "pass pass")
        self.assertEqual((seki["dead"], len(seki["seki"])), ([], 10))
        self.assertIn(("white", True), [(each["colour"], each["exact"]) for each in seki["groups"]])
        groups = answer("score", PROBLEM)["groups"]
        self.assertFalse(any(each["exact"] for each in groups if each["colour"] == "white"))
        three = "--setup-black", "A3 B3 C3 D3 E3 E2 E1", "--setup-white", "A2 B2 C2 D2 D1"
        groups = answer("score", "--size", "9", *three, "--moves", "pass pass")["groups"]
        self.assertEqual([each["colour"] for each in groups if each["unsettled"]], ["white"])


class Gtp(unittest.TestCase):
    def test_gnu_gos_commands(self):
        exchanges = [
            (f"loadsgf {PROBLEM}", "="),
            ("dragon_status A3", "= critical C1 C1"),
            ("owl_attack C2", "= 1 C1"),
            ("owl_defend C2", "= 1 C1"),
            ("dragon_status A4", "= alive"),
            ("play black C1", "="),
            ("dragon_status A3", "= dead"),
            ("owl_attack A3", "= 1 pass"),
            ("owl_defend A3", "= 0"),
            ("dragon_status", "= A4: alive\nA3: dead\nB1: alive"),
            ("owl_attack E5", "? vertex must not be empty"),
            ("owl_defend", "? invalid coordinate"),
        ]
        said = replies([line for line, _ in exchanges], "--nodes", "10k")
        self.assertEqual(said, [reply for _, reply in exchanges])

    def test_a_ko_is_good_for_the_side_that_takes_it_first(self):
        stones = {"black": "A4 B4 C4 C3 D3 E3 F3 F2 F1", "white": "B3 B2 C2 D2 E2 E1"}
        lines = [f"play {colour} {point}" for colour in stones for point in stones[colour].split()]
        said = replies(["boardsize 9", *lines, "owl_attack B2"], "--nodes", "10k")
        self.assertEqual(said[-1], "= 2 B1")


if __name__ == "__main__":
    unittest.main()
