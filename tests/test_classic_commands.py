"""The classic players in analyze, play, solve and compare."""

import json
import unittest
from pathlib import Path

from programs import InFolder, answer, run

TABLE = Path(__file__).parent.parent / "examples/patterns.txt"
TICTACTOE = ["--game", "tictactoe"]


class Players(InFolder):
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
            (2, ["--player", "best"], "", "'best'; choose from engine, perfect, random"),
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


if __name__ == "__main__":
    unittest.main()
