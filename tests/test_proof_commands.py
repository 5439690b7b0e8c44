"""solve --proof, verify, the proof that ships, and the player that uses it."""

import json
import re
import unittest

from programs import SOURCE, InFolder, answer, run

THREATS = ("--moves", "h8 a1 i8 a15 h9 o1")
SMALL_BOARD = ("--size", "6", "--k", "4")


class Proving(InFolder):
    def prove(self, name, *position):
        path = self.folder / name
        done = run("solve", *position, "--proof", path, "--memory", "32M")
        self.assertEqual(done.returncode, 0, done.stderr)
        return path

    def test_both_forms_verify_and_are_never_replaced_unasked(self):
        for name in ("win.qsp", "win.sgf"):
            path = self.prove(name, *THREATS)
            verdict = answer("verify", path)
            self.assertEqual((verdict["valid"], verdict["winner"]), (True, "black"))
            self.assertEqual(run("solve", *THREATS, "--proof", path).returncode, 1)
        self.assertEqual(sorted(p.name for p in self.folder.iterdir()), ["win.qsp", "win.sgf"])

    def test_a_loss_and_a_small_game_are_proven(self):
        lost = self.prove("lost.qsp", "--rules", "renju", "--moves", "h8 a1 i8 a15 h9 o1 i9")
        self.assertEqual(answer("verify", lost)["winner"], "black")
        self.assertTrue(answer("verify", self.prove("43.sgf", "--size", "4", "--k", "3"))["valid"])

    def test_renlibs_copy_of_a_proof_verifies(self):
        run("convert", self.prove("win.qsp", "--rules", "renju", *THREATS), self.folder / "win.lib")
        self.assertTrue(answer("verify", self.folder / "win.lib")["valid"])

    def test_a_run_that_is_stopped_leaves_less_to_do(self):
        flags = ("solve", "--moves", "h8 a1 i9 o1", "--memory", "32M", "--proof")
        whole = answer(*flags, self.folder / "whole.qsp")["nodes"]
        self.assertIsNone(
            answer(*flags, self.folder / "parts.qsp", "--nodes", str(whole * 3 // 4))["proven"]
        )
        self.assertLess(answer(*flags, self.folder / "parts.qsp")["nodes"], whole * 0.9)

    def test_a_draw_has_no_proof(self):
        run("solve", "--game", "tictactoe", "--proof", self.folder / "draw.qsp")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_tree_without_one_of_its_defences_is_refused(self):
        path = self.prove("win.sgf", *THREATS)
        text = path.read_text()
        leaves = list(re.finditer(r"\(;W\[\w\w\][^()]*\)", text))
        self.assertGreater(len(leaves), 2)
        for leaf in leaves[:: len(leaves) // 3]:
            path.write_text(text[: leaf.start()] + text[leaf.end() :])
            done = run("verify", path, "--json")
            self.assertEqual((done.returncode, json.loads(done.stdout)["valid"]), (1, False))

    def test_what_is_no_proof_is_told(self):
        cut = self.prove("win.qsp", *THREATS)
        cut.write_bytes(cut.read_bytes()[:-5])
        for path in (cut, SOURCE / "examples/finished.sgf", SOURCE / "examples/blunder.sgf"):
            done = run("verify", path)
            self.assertEqual(done.returncode, 1)
            self.assertNotIn("holds.", done.stdout)

    def test_joined_shards_finish_the_proof(self):
        joined = self.folder / "all.qsp.lemmas"
        for shard in "12":
            self.prove(f"{shard}.qsp", *SMALL_BOARD, "--shard", f"{shard}/2")
            with joined.open("ab") as out:
                out.write((self.folder / f"{shard}.qsp.lemmas").read_bytes())
        done = run("solve", *SMALL_BOARD, "--proof", self.folder / "all.qsp", "--memory", "32M")
        self.assertRegex(done.stderr, r"went on from \d+ lemmas")
        self.assertTrue(answer("verify", self.folder / "all.qsp")["valid"])
        self.assertFalse(joined.exists())

    def test_the_perfect_player_takes_any_proof(self):
        path = self.prove("43.qsp", "--size", "4", "--k", "3")
        best = answer("analyze", "--size", "4", "--k", "3", "--player", f"perfect:proof={path}")
        self.assertEqual(best["lines"][0]["proven"], "win")


class Gomoku(InFolder):
    def test_black_wins_from_the_empty_board(self):
        verdict = answer("verify", "gomoku")
        self.assertEqual((verdict["valid"], verdict["winner"]), (True, "black"))
        claimed = answer("analyze", "--player", "perfect")["lines"][0]
        self.assertEqual((claimed["move"], claimed["plies"]), ("h8", verdict["plies"]))

    def test_the_perfect_player_wins_with_black(self):
        saved = self.folder / "games.sgf"
        for opponent in ("random", "engine:level=6", "greedy"):
            saved.unlink(missing_ok=True)
            (self.folder / "empty.txt").write_text("h8\n")
            flags = ("--games", "8", "--nodes", "2000", "--openings", self.folder / "empty.txt")
            answer("match", "perfect", opponent, *flags, "--save", saved)
            results = re.findall(r"PB\[perfect\].*?RE\[(.)", saved.read_text(), re.S)
            self.assertEqual(results, ["B"] * 4)


if __name__ == "__main__":
    unittest.main()
