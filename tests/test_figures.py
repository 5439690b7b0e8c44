"""The figures for a course, against plain versions of their algorithms and published values."""

import json
import math
import random
import re
import subprocess
import unittest
from itertools import combinations
from xml.etree import ElementTree

from programs import BUILD, SOURCE, InFolder, answer, run

SVG = "{http://www.w3.org/2000/svg}"


def random_tree(chance, depth):
    if depth == 0 or chance.random() < 0.15:
        return chance.choice([*range(-4, 5), 2.5, math.inf, -math.inf])
    return [random_tree(chance, depth - 1) for _ in range(chance.randint(1, 3))]


def alphabeta(node, is_max, alpha, beta, seen):
    """As in Russell and Norvig's textbook."""
    if not isinstance(node, list):
        seen.append(node)
        return node
    values = []
    for child in node:
        values.append(alphabeta(child, not is_max, alpha, beta, seen))
        alpha, beta = (max(alpha, *values), beta) if is_max else (alpha, min(beta, *values))
        if alpha >= beta:
            break
    return max(values) if is_max else min(values)


def visited_leaves(node):
    if not node["children"]:
        return [float(node["value"])] * node["visited"]
    return [value for child in node["children"] for value in visited_leaves(child)]


class Trees(InFolder):
    def test_tictactoe_gives_the_classic_figure(self):
        first = answer("tree")["root"]["children"]
        self.assertEqual(
            {each["move"]: each["value"] for each in first}, {"a1": -1, "b1": -2, "b2": 1}
        )
        self.assertEqual([len(each["children"]) for each in first], [5, 5, 2])
        negamax = answer("tree", "--negamax")["root"]["children"]
        self.assertEqual([each["value"] for each in negamax], [1, 2, -1])

    def test_whole_trees_have_their_published_sizes(self):
        whole = ("tree", "--depth", "9", "--mirrors", "--player")
        self.assertEqual(answer(*whole, "minimax")["nodes"], 549946)
        self.assertEqual(answer(*whole, "alphabeta:eval=result,order=off")["nodes"], 18297)

    def test_merging_mirror_images_keeps_the_value(self):
        for moves in ("", "b2", "a1 c3", "b2 b1", "b1 b3 b2"):
            for player in ("minimax", "alphabeta"):
                flags = ("tree", "--moves", moves, "--depth", "5", "--player", player)
                self.assertEqual(answer(*flags)["value"], answer(*flags, "--mirrors")["value"])
        self.assertEqual(answer("tree", "--moves", "b2 b1", "--depth", "5")["value"], "inf")

    def test_typed_trees_agree_with_the_textbook(self):
        chance = random.Random(1)
        for number in range(60):
            tree, seen = [random_tree(chance, 3) for _ in range(3)], []
            value = alphabeta(tree, number % 2 == 0, -math.inf, math.inf, seen)
            flags = ("tree", "--leaves", str(tree), *["--min-first"] * (number % 2))
            found = answer(*flags, "--player", "alphabeta")
            self.assertEqual(
                (float(found["value"]), visited_leaves(found["root"])), (value, seen), tree
            )
            self.assertEqual(float(answer(*flags)["value"]), value)

    def test_leaves_may_be_typed_in_many_ways(self):
        usual = answer("tree", "--leaves", "[[3, -1], [inf, 4]]")
        for typed in ("((3 \u22121) (\u221e 4))", "{+3;-1}{+INF;4.0}", "[3,-1],\r\n[infinity,4],"):
            self.assertEqual(answer("tree", "--leaves", typed), usual)
        self.assertEqual(answer("tree", "--leaves", "3 -1 inf 4", "--branching", "2"), usual)

    def test_a_bad_tree_is_refused_with_its_cause(self):
        for flags, cause in [
            (["[[1, 2], [3]"], "brackets must pair up"),
            (["[[1], []]"], "brackets must pair up"),
            (["[1, 2x]"], "a leaf is a number"),
            (["[1, 0.0001]"], "a leaf is a number"),
            (["1 2 3 4"], "branching factor"),
            (["1 2 3 4 5 6", "--branching", "2"], "a power of it"),
            (["[" * 5000], "1024 nodes"),
            (["[" + "1 " * 2000 + "]"], "1024 nodes"),
        ]:
            done = run("tree", "--leaves", *flags)
            self.assertEqual((done.returncode, cause in done.stderr), (1, True), done.stderr)
        self.assertIn(
            "600,000 nodes",
            run("tree", "--game", "gomoku", "--moves", "h8 i9", "--depth", "4").stderr,
        )

    def test_a_step_draws_its_node_however_large_the_tree(self):
        path = self.folder / "step.svg"
        flags = (
            "tree",
            "--player",
            "alphabeta:order=off",
            "--depth",
            "4",
            "--force",
            "--svg",
            path,
        )
        for step in (4, 60, 150):
            move = re.search(r"(?:tries|at) (\w\d)", run(*flags, "--step", str(step)).stdout)[1]
            texts = [each.text for each in ElementTree.parse(path).iter(f"{SVG}text")]
            self.assertIn(move, texts)
            self.assertGreaterEqual(sum(text.startswith("α=") for text in texts), 2)

    def test_a_cut_by_an_infinite_leaf_says_so(self):
        done = run("tree", "--leaves", "[[inf, inf], [1, 2]]", "--player", "alphabeta")
        self.assertIn("Cut-off at A, as nothing is better for Max than +∞", done.stdout)

    def test_a_depth_in_go_is_no_cause_for_a_warning(self):
        self.assertEqual(run("tree", "--game", "go", "--size", "3", "--depth", "1").stderr, "")

    def test_steps_make_a_slide_each_and_replace_none(self):
        flags = (
            "tree",
            "--leaves",
            "[[3, 12, 8], [2, 4]]",
            "--steps",
            "--svg",
            self.folder / "t.svg",
        )
        (self.folder / "t-10.svg").write_text("mine")
        self.assertEqual((run(*flags).returncode, len(list(self.folder.iterdir()))), (1, 1))
        self.assertEqual(len(run(*flags, "--force").stdout.splitlines()), 11)
        self.assertEqual(len(list(self.folder.glob("t-??.svg"))), 11)


class Evaluations(unittest.TestCase):
    def test_the_terms_add_up_to_what_minimax_sees(self):
        for game, moves in (("tictactoe", "b2 a1"), ("gomoku", "h8 i9 h9 h10"), ("go", "D4 Q16")):
            flags = ("--game", game, "--moves")
            best = answer("analyze", *flags, moves, "--player", "minimax:depth=1")
            found = answer("evaluate", *flags, f"{moves} {best['move']}")
            self.assertEqual(found["score"], -best["score"])
            self.assertEqual(found["score"], sum(term["value"] for term in found["terms"]))
            self.assertEqual(found["score"], found["white"] - found["black"])

    def test_greedys_parts_are_each_sides_gain(self):
        black, white = "h8 h9 g8", "i9 h10 j8"

        def sums(more_black="", more_white=""):
            return answer(
                "evaluate",
                "--setup-black",
                f"{black} {more_black}",
                "--setup-white",
                f"{white} {more_white}",
            )

        stones = ("--setup-black", black, "--setup-white", white, "--player", "greedy")
        found, before = answer("evaluate", *stones), sums()
        self.assertEqual(found["score"], answer("analyze", *stones)["score"])
        for term in found["terms"][:8]:
            self.assertEqual(term["attack"], sums(term["point"])["black"] - before["black"])
            self.assertEqual(term["defence"], sums("", term["point"])["white"] - before["white"])


class Rounds(unittest.TestCase):
    def test_selection_takes_the_highest_sum_and_fixed_point_is_close(self):
        for number, game, bits in ((12, "3", 24), (90, "3", 24), (700, "3", 6), (3000, "4", 24)):
            found = answer(
                "mcts",
                "--size",
                game,
                "--k",
                "3",
                "--round",
                str(number),
                "--player",
                f"mcts:bits={bits}",
            )
            self.assertEqual(found["selection"][0]["visits"], number - 1)
            for node in found["selection"]:
                by_move = {child["move"]: child for child in node["children"]}
                self.assertEqual(
                    by_move[node["chosen"]]["ucb"], max(child["ucb"] for child in node["children"])
                )
                for child in node["children"]:
                    exact = child["wins"] / child["visits"] + 1.414 * math.sqrt(
                        math.log(node["visits"]) / child["visits"]
                    )
                    self.assertAlmostEqual(child["exact_ucb"], exact, 6)
                    self.assertAlmostEqual(child["ucb"], exact, delta=max(2 ** (3 - bits), 1e-4))

    def test_a_rounds_backup_is_what_the_next_round_sees(self):
        for number in range(30, 36):
            done = answer("mcts", "--round", str(number))
            after = answer("mcts", "--round", str(number + 1))["selection"][0]["children"]
            first = done["backup"][-1]
            self.assertIn(first, [{key: child[key] for key in first} for child in after])
            line = [
                *(node["chosen"] for node in done["selection"]),
                done["expansion"],
                *done["simulation"],
            ]
            over = answer("solve", "--game", "tictactoe", "--moves", " ".join(filter(None, line)))[
                "game_over"
            ]
            self.assertIn(done["result"], over.lower())


class Morphology(InFolder):
    def test_the_operations_agree_with_their_definitions(self):
        chance = random.Random(2)
        points = {(x, y) for x in range(7) for y in range(5)}
        element = [(0, 0), (1, 0), (0, -1)]

        def dilate(image):
            return {(x + dx, y + dy) for x, y in image for dx, dy in element} & points

        def erode(image):
            return {point for point in points if dilate([point]) <= image}

        def rows(image):
            return ["".join(".#"[(x, y) in image] for x in range(7)) for y in range(5)]

        for _ in range(5):
            image = {point for point in sorted(points) if chance.random() < 0.5}
            expected = {
                "dilation": dilate(image),
                "erosion": erode(image),
                "opening": dilate(erode(image)),
                "closing": erode(dilate(image)),
            }
            for name, result in expected.items():
                found = answer(
                    "morphology",
                    name,
                    "--bitmap",
                    "/".join(rows(image)),
                    "--element",
                    ".#./.##/...",
                )
                self.assertEqual(found["result"], rows(result))

    def test_a_bitmap_may_be_a_file_as_editors_save_it(self):
        usual, path = answer("morphology", "dilation", "--bitmap", "#../..."), self.folder / "a.txt"
        for text, encoding in (
            ("#..\n...", "utf-8"),
            ("1 0 0\r\n0 0 0\r\n\r\n", "utf-8-sig"),
            ("X,-,-\n-,-,-\n", "utf-16"),
        ):
            path.write_text(text, encoding, newline="")
            self.assertEqual(answer("morphology", "dilation", "--bitmap", path), usual)
        self.assertIn(
            "row 2 has 2 points", run("morphology", "dilation", "--bitmap", "#../..").stderr
        )

    def test_liberties_and_eyes(self):
        stones = ("--size", "5", "--setup-black", "A2 B2 B1", "--setup-white", "A3")
        self.assertEqual(
            answer("morphology", "liberties", *stones, "--target", "B2")["points"],
            ["A1", "C1", "C2", "B3"],
        )
        self.assertEqual(answer("morphology", "eyes", *stones)["points"], ["A1"])

    def test_the_grids_are_the_scorers(self):
        record = SOURCE / "examples/middle-game.sgf"
        methods = {
            each["method"]: each["lead"]
            for each in answer("morphology", "methods", record)["methods"]
        }
        for method in ("zobrist", "bouzy", "bouzy-edges"):
            scored = answer("score", record, "--method", method, "--steps")
            grids = answer("morphology", method, record)["steps"]
            self.assertEqual([sum(grid, []) for grid in grids], scored["steps"])
            self.assertEqual(methods[method], scored["lead"])


class Comparisons(InFolder):
    def test_every_order_finds_minimaxs_value_and_the_best_is_cheapest(self):
        rows = answer("compare", "--by", "order", "--size", "4", "--k", "3", "--depth", "5")["rows"]
        for depth in range(2, 6):
            at_depth = [row for row in rows if row["depth"] == depth]
            self.assertEqual((len(at_depth), len({row["value"] for row in at_depth})), (4, 1))
        nodes = [row["nodes"] for row in at_depth]
        self.assertEqual((nodes[0], nodes[-1]), (max(nodes), min(nodes)))

    def study(self, program, *flags):
        with subprocess.Popen(["awk", f"BEGIN {{ {program} }}"], stdout=subprocess.PIPE) as numbers:
            command = [
                BUILD / "quinstone",
                "study",
                "prng",
                "--generator",
                "-",
                "--games",
                "2",
                "--nodes",
                "5",
                "--json",
                *flags,
            ]
            done = subprocess.run(
                command,
                stdin=numbers.stdout,
                capture_output=True,
                text=True,
                cwd=self.folder,
                check=False,
            )
            numbers.kill()
        return done

    def test_a_generator_of_ones_own_is_measured(self):
        """Its lowest bit is always 1, which only the remainder sees."""
        done = self.study("for (;;) print 2 * int(32768 * rand()) + 1", "--bits", "16")
        rows = map(json.loads, done.stdout.splitlines())
        bias = {
            row["variant"]: abs(row["value"])
            for row in rows
            if (row["measure"], row["subject"]) == ("bias", "yours")
        }
        self.assertLess(bias["scaled"], 0.005)
        self.assertGreater(bias["modulo"], 0.01)
        self.assertIn("ended after 2 numbers", self.study("print 1, 2").stderr)
        self.assertIn("number 2 is not a whole number", self.study("print 1, 0.5").stderr)


def boxes_of_text(element, left=0.0, top=0.0, scale=1.0):
    """By the narrowest usual font, so that an overlap here is one in any."""
    if placed := re.fullmatch(
        r"translate\((\S+) (\S+)\) scale\((\S+)\)", element.get("transform", "")
    ):
        left, top, scale = map(float, placed.groups())
    if element.tag == f"{SVG}text" and element.text and "stroke" not in element.attrib:
        size = scale * float(element.get("font-size"))
        width = 0.48 * size * len(element.text)
        x = (
            left
            + scale * float(element.get("x"))
            - width * {"start": 0, "end": 1}.get(element.get("text-anchor"), 0.5)
        )
        y = top + scale * float(element.get("y"))
        yield element.text, x, y - 0.7 * size, x + width, y
    for child in element:
        yield from boxes_of_text(child, left, top, scale)


class Slides(InFolder):
    def test_no_text_overlaps_or_leaves_the_slide(self):
        many = " ".join(str(number * 37 % 101) for number in range(81))
        for line in [
            "tree --depth 4 --player alphabeta",
            "tree --mirrors --step 40",
            "tree --game gomoku --moves h8i9h9 --player alphabeta",
            "tree --game go --size 5 --negamax",
            f"tree --branching 3 --player alphabeta --leaves {many.replace(' ', ',')}",
            "tree --leaves [[-99999.125,1],2,[[3]]] --player alphabeta --step 3",
            "evaluate --size 6 --k 4 --moves c3d4",
            "evaluate examples/blunder.sgf --move 20",
            "evaluate examples/blunder.sgf --move 20 --player greedy",
            "evaluate examples/middle-game.sgf",
            "mcts --round 1",
            "mcts --round 20k",
            "mcts --round 20k --step 1",
            "mcts --size 9 --round 500 --step 3",
            "mcts --game go --size 5 --round 200 --step 4",
            "morphology eyes examples/middle-game.sgf",
            "morphology bouzy --moves K10D4 --step 3",
            "compare --by order --game tictactoe --depth 12",
        ]:
            with self.subTest(line):
                done = run(*line.split(), "--svg", "-", cwd=SOURCE)
                boxes = list(boxes_of_text(ElementTree.fromstring(done.stdout)))
                self.assertGreater(len(boxes), 5)
                for text, left, top, right, bottom in boxes:
                    self.assertTrue(0 <= left < right <= 1280 and 0 <= top < bottom <= 720, text)
                for a, b in combinations(boxes, 2):
                    self.assertFalse(
                        a[1] < b[3] and b[1] < a[3] and a[2] < b[4] and b[2] < a[4], (a, b)
                    )


if __name__ == "__main__":
    unittest.main()
