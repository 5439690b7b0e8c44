"""The classic players in analyze, play, solve and compare, and the studies."""

import csv
import json
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from programs import BUILD, answer, run

TABLE = Path(__file__).parent.parent / "examples/patterns.txt"
TICTACTOE = ["--game", "tictactoe"]


def nodes_of(tree):
    yield tree
    for child in tree["children"]:
        yield from nodes_of(child)


class WithFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)


class Players(WithFolder):
    def test_every_player_moves_in_every_game(self):
        for player in ("engine", "random", "greedy", "minimax", "alphabeta:width=3", "mcts:c=0.7"):
            for game in (
                TICTACTOE,
                ["--k", "4", "--size", "7x6"],
                ["--rules", "renju"],
                ["--game", "go"],
            ):
                found = answer("analyze", *game, "--player", player, "--nodes", "30")
                self.assertEqual(
                    run("analyze", *game, "--moves", found["move"], "--nodes", "1").returncode, 0
                )

    def test_two_perfect_players_draw(self):
        done = run("play", *TICTACTOE, "--black", "alphabeta", "--white", "engine")
        self.assertIn("Game over: the board is full, a draw.", done.stdout)

    def test_the_example_table_is_the_usual_one_and_another_changes_the_value(self):
        def score(options):
            return answer(
                "analyze", "--moves", "h8 i9 h9 h10", "--player", f"alphabeta:depth=2{options}"
            )["score"]

        self.assertEqual(score(f",table={TABLE}"), score(""))
        (self.folder / "stones.txt").write_bytes(
            b"\xef\xbb\xbf# a stone is on four lines\r\n\r\n a\t7\r\n"
        )
        self.assertEqual(score(f",table={self.folder}/stones.txt,depth=1"), 4 * 7)

    def test_a_search_that_is_too_big_says_that_it_is_incomplete(self):
        command = ["analyze", "--player", "minimax:depth=9", "--time", "30ms"]
        self.assertIn("Incomplete", run(*command).stdout)
        self.assertTrue(answer(*command)["incomplete"])
        found = answer("solve", "--size", "8", "--k", "5", "--time", "30ms")
        self.assertEqual((found["proven"], found["incomplete"]), (None, True))

    def test_with_no_move_finished_there_is_no_score(self):
        fours = ["--moves", "h8 a2 i8 a4 j8 a6 k8 a8"]
        found = answer("analyze", *fours, "--player", "minimax:depth=4", "--nodes", "100")
        self.assertEqual((found["move"], found["score"]), ("g8", None))

    def test_go_has_proofs_only_without_dead_stones_and_they_heed_the_komi(self):
        position = ["--game", "go", "--size", "3", "--moves", "B2 pass"]
        for rules, komi, proven in [
            ("tromp-taylor", "8.5", "win"),
            ("tromp-taylor", "9.5", None),
            ("chinese", "8.5", None),
        ]:
            flags = ["--rules", rules, "--komi", komi, "--player", "minimax:depth=1"]
            self.assertEqual(answer("analyze", *position, *flags)["proven"], proven)
        self.assertIn("--rules tromp-taylor", run("solve", *position).stderr)

    def test_solve_takes_any_row_game(self):
        self.assertEqual(answer("solve", *TICTACTOE, "--moves", "b2 a2")["proven"], "win")
        self.assertEqual(answer("solve", "--size", "6")["proven"], "draw")
        self.assertEqual(answer("solve", "--game", "mnk", "--size", "12", "--k", "3")["plies"], 5)

    def test_each_mistake_is_named_with_the_valid_choices(self):
        table = self.folder / "table.txt"
        with_table = ["--player", f"greedy:table={table}"]
        for status, arguments, text, cause in [
            (2, ["--size", "4x3", "--k", "5"], "", "choose --k from 1 to 4"),
            (2, [*TICTACTOE, "--size", "4"], "", "--game mnk"),
            (2, ["--game", "go", "--rules", "renju"], "", "japanese, korean"),
            (2, ["--komi", "1"], "", "--game go"),
            (2, ["--player", "best"], "", "'best'; choose from engine, random"),
            (2, ["--player", "mcts:width=3"], "", "no option 'width'; it has solver, c,"),
            (2, ["--player", "mcts:rng=dice"], "", "'dice': expected xoshiro256, pcg32"),
            (2, ["--player", "minimax:depth"], "", "expected 1 to 99"),
            (2, ["--game", "go", "--player", "minimax:eval=patterns"], "", "row games"),
            (2, ["--tree", table], "", "minimax, alphabeta or mcts"),
            (1, with_table, "AA 1\n?AB 2\n", "table.txt:2: '?AB': a shape is"),
            (1, with_table, "AA 1\naa 2\n", "table.txt:2: 'aa' already has a score"),
            (1, with_table, "AA 1,5\n", "table.txt:1: '1,5': expected shapes and then a score"),
            (1, with_table, "AA\n", "table.txt:1"),
            (1, with_table, "# nothing\n", "no patterns"),
            (1, with_table, "A\0A 1\n", "not plain text"),
            (1, ["--player", f"greedy:table={self.folder}/none"], "", "No such file"),
        ]:
            table.write_text(text)
            done = run("analyze", *arguments)
            self.assertEqual((done.returncode, done.stdout), (status, ""), arguments)
            self.assertIn(cause, done.stderr)


class Trees(WithFolder):
    def tree(self, player, size, *flags):
        path = self.folder / "tree.json"
        found = answer(
            "analyze",
            *TICTACTOE,
            "--player",
            player,
            "--force",
            "--tree",
            path,
            "--tree-size",
            str(size),
            *flags,
        )
        return found, json.loads(path.read_text())

    def test_a_whole_tree_has_every_node_and_the_reason_for_each_cut(self):
        found, tree = self.tree("alphabeta:depth=4", 100000)
        nodes = list(nodes_of(tree))
        cuts = [node for node in nodes if node["end"] == "cut-off"]
        self.assertEqual((len(nodes), len(cuts)), (found["nodes"], found["cutoffs"]))
        self.assertEqual(tree["value"], found["score"])
        for node in cuts:
            self.assertGreaterEqual(node["value"], node["beta"])
            self.assertIn(f"hold it to {node['beta']} (beta)", node["reason"])

    def test_a_cut_tree_has_its_size_and_keeps_the_best_move(self):
        for size in (1, 2, 7, 60):
            found, tree = self.tree("minimax:depth=4,eval=result", size, "--seed", str(size))
            self.assertEqual(len(list(nodes_of(tree))), size)
            self.assertEqual(tree["hidden"] + len(tree["children"]), 9)
            self.assertTrue(
                size == 1 or found["move"] in [child["move"] for child in tree["children"]]
            )

    def test_a_stopped_search_gives_its_last_whole_tree(self):
        _, tree = self.tree("alphabeta", 50, "--nodes", "20")
        self.assertEqual((tree["end"], tree["value"]), ("stopped", None))

    def test_mcts_shows_the_terms_of_ucb(self):
        _, tree = self.tree("mcts:solver=off", 100000, "--nodes", "500")
        self.assertEqual(sum(child["visits"] for child in tree["children"]), 500)
        for child in tree["children"]:
            self.assertAlmostEqual(
                child["exploration"], 1.414 * (6.214608 / child["visits"]) ** 0.5, 4
            )

    def test_dot_has_an_edge_for_each_node_but_the_root(self):
        run(
            "analyze",
            *TICTACTOE,
            "--player",
            "alphabeta",
            "--tree",
            self.folder / "tree.dot",
            "--tree-size",
            "30",
        )
        text = (self.folder / "tree.dot").read_text()
        self.assertTrue(text.startswith("digraph"))
        self.assertEqual(text.count(" -> "), 29)


class Compare(unittest.TestCase):
    def test_the_usual_players_agree_where_they_must(self):
        done = run(
            "compare", "--depth", "2", "--nodes", "50k", "--time", "1m", "--size", "9", "--json"
        )
        rows = [json.loads(line) for line in done.stdout.splitlines()]
        names = ["greedy", "minimax", "alphabeta", "alphabeta", "mcts", "engine"]
        self.assertEqual([row["player"].split(":")[0] for row in rows], names)
        self.assertEqual((rows[1]["leaves"], rows[1]["score"]), (81 * 80, rows[2]["score"]))
        self.assertLessEqual(rows[3]["leaves"], 100)

    def test_greedy_gives_a_block_no_score(self):
        compare = ["compare", "greedy", "--moves", "h8 g8 i8 a15 j8 o1 k8"]
        self.assertRegex(run(*compare).stdout, r"greedy +l8 +blocks ")
        self.assertIsNone(answer(*compare)["score"])

    def test_the_table_has_its_columns(self):
        lines = run("compare", "alphabeta:depth=1").stdout.splitlines()
        self.assertIn("h8 i9 h9 h10", lines[0])
        self.assertEqual(
            lines[2].split(), ["player", "move", "value", "nodes", "leaves", "cut-offs", "time"]
        )
        self.assertEqual(lines[3].split()[3:6], ["222", "221", "0"])


class Studies(WithFolder):
    def study(self, name, *flags):
        done = run(
            "study", name, "--games", "2", "--nodes", "20", "--output", self.folder / name, *flags
        )
        self.assertEqual(done.returncode, 0, done.stderr)
        ElementTree.parse(self.folder / f"{name}.svg")
        return list(csv.DictReader((self.folder / f"{name}.csv").read_text().splitlines()))

    def test_prng_finds_the_exact_mean_and_tells_good_generators_from_bad(self):
        rows = self.study("prng")
        self.assertEqual(rows[0]["value"], "0.588328")
        bias = {
            (row["subject"], row["variant"]): float(row["value"])
            for row in rows
            if row["measure"] == "bias"
        }
        self.assertLess(abs(bias["xoshiro256", "unbiased"]), 0.004)
        self.assertGreater(abs(bias["randu", "modulo"]), 0.02)
        self.assertEqual(len(rows), 1 + 3 * 18)

    def test_fixed_point_is_the_same_on_any_number_of_threads(self):
        rows = self.study("fixed-point", "--threads", "1")
        self.assertEqual(rows, self.study("fixed-point", "--threads", "3"))
        self.assertLess(max(float(row["value"]) for row in rows if row["measure"] == "ucb"), 20)

    def test_a_missing_folder_is_named_before_the_work(self):
        done = run("study", "prng", "--output", self.folder / "missing/prng")
        self.assertEqual((done.returncode, done.stdout), (1, ""))

    def test_an_unknown_study_is_named(self):
        self.assertIn("'luck'; name one study: prng or fixed-point", run("study", "luck").stderr)


class ConnectFour(unittest.TestCase):
    def test_every_search_that_looks_ahead_proves_the_open_three(self):
        printed = subprocess.check_output([BUILD / "examples/connect_four", "4455"], text=True)
        for line in printed.splitlines()[2:]:
            self.assertRegex(line, "column [36], a proven win")
        self.assertEqual(len(printed.splitlines()), 6)


if __name__ == "__main__":
    unittest.main()
