"""The steps of training: each is repeatable, goes on after a stop, and refuses bad files."""

import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

from programs import BUILD, PATIENCE_S, answer, run

SOURCE = Path(__file__).parent.parent
WEIGHTS = SOURCE / "train" / "weights" / "gomoku.qsn"
QUICK = ("--size", "9", "--nodes", "100")


def tool(name, *arguments):
    command = [BUILD / "train" / name, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_S, check=False)


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def written(self, name, content):
        (self.folder / name).write_bytes(content)
        return self.folder / name

    def assert_refused(self, done, cause):
        self.assertIn(done.returncode, (1, 2))
        self.assertIn(cause, done.stderr)


class Steps(InFolder):
    def made(self, name, path, *flags):
        done = tool(name, *QUICK, *flags, self.folder / path)
        self.assertEqual(done.returncode, 0, done.stderr)
        return (self.folder / path).read_bytes()

    def test_shards_joined_equal_the_whole_run(self):
        flags = ("--rules", "renju", "--games", "7")
        parts = [self.made("generate", str(i), *flags, "--shard", f"{i}/3") for i in (1, 2, 3)]
        self.assertEqual(b"".join(parts), self.made("generate", "whole", *flags))
        self.assertNotEqual(b"".join(parts), self.made("generate", "other", *flags, "--seed", "2"))

    def test_games_go_on_from_any_cut(self):
        whole = self.made("generate", "whole", "--games", "3")
        second = whole.index(b"QSG", 1)
        for size in (0, 2, second - 1, second, second + 9, len(whole) - 1, len(whole)):
            self.written("cut", whole[:size])
            self.assertEqual(self.made("generate", "cut", "--games", "3"), whole)

    def test_a_file_of_something_else_is_left_alone(self):
        whole = self.made("generate", "whole", "--games", "2")
        second = whole.index(b"QSG", 1)
        repeated = whole[:17] + whole[17:23] * ((second - 21) // 6)  # one move, again and again
        for content, cause in (
            (b"my notes", "at byte 0, this is not a self-play game"),
            (b"QSG\2" + whole[4:], "later version"),
            (whole[:-1] + bytes([whole[-1] ^ 1]), f"at byte {second}, the game is damaged"),
            (repeated + zlib.adler32(repeated).to_bytes(4, "little"), "breaks its rules"),
            (whole[second:], "another run's games"),
        ):
            path = self.written("bad", content)
            self.assert_refused(tool("generate", *QUICK, path), cause)
            self.assertEqual(path.read_bytes(), content)

    def test_bad_flags_are_named(self):
        for flags, cause in (
            (("--shard", "4/3", "x"), "--shard '4/3': expected"),
            (("--rules", "chinese", "x"), "--rules 'chinese': expected"),
            (("--epochs", "1", "x"), "does not take --epochs"),
            (("--games",), "needs a value"),
            ((), "usage"),
        ):
            self.assert_refused(tool("generate", *flags), cause)

    def test_openings_are_legal_and_even(self):
        flags = ("--nodes", "2000", "--games", "4")
        openings = tool("openings", *flags).stdout
        halves = [tool("openings", *flags, "--shard", f"{i}/2").stdout for i in (1, 2)]
        self.assertEqual("".join(halves), openings)
        self.assertEqual(len(set(openings.splitlines())), 4)
        for moves in openings.splitlines():
            self.assertLess(abs(answer("analyze", "--moves", moves, "--nodes", "2k")["score"]), 400)

    def test_tuning_goes_on_from_its_file(self):
        flags = ("--size", "15")  # on a small board every game is drawn
        first = self.made("tune", "parts", *flags, "--games", "20")
        whole = self.made("tune", "whole", *flags, "--games", "40")
        self.written("edited", first.replace(b"\n", b" \r\n").strip())
        for path in ("parts", "edited"):
            self.assertEqual(self.made("tune", path, *flags, "--games", "40"), whole)
        self.assertNotEqual(first.splitlines()[1:], whole.splitlines()[1:])
        self.assert_refused(tool("tune", self.written("bad", b"games 2\nx\n")), "quiet_cost")

    def test_fitting_starts_from_the_tables_and_lowers_the_error(self):
        self.made("generate", "games", "--games", "8")
        tables = (SOURCE / "core/gomoku/board/weights.c").read_text()
        self.assertEqual(tool("fit", "--epochs", "0", self.folder / "games").stdout, tables)
        done = tool("fit", "--epochs", "4", self.folder / "games")
        errors = [float(line.split()[4]) for line in done.stderr.splitlines()]
        self.assertLess(errors[-1], errors[0])
        self.assertNotEqual(done.stdout, tables)


class Weights(InFolder):
    POSITION = ("--moves", "h8 i9 h9 h10", "--nodes", "2k")

    def line(self, *flags):
        found = answer("analyze", *self.POSITION, *flags)
        return found["score"], found["pv"]

    def test_the_flag_and_a_player_choose_the_weights(self):
        network, tables = self.line(), self.line("--weights", "none")
        self.assertNotEqual(network, tables)
        self.assertEqual(self.line("--weights", WEIGHTS), network)
        self.assertEqual(self.line("--player", "engine:weights=none"), tables)
        own = f"engine:weights={WEIGHTS}"
        self.assertEqual(self.line("--weights", "none", "--player", own), network)

    def test_one_players_weights_do_not_pass_to_the_next(self):
        done = run("compare", "engine", "engine:weights=none", "engine", *self.POSITION, "--json")
        first, second, third = (
            line.split('"pv"')[1].split("]")[0] for line in done.stdout.splitlines()
        )
        self.assertEqual(first, third)
        self.assertNotEqual(first, second)

    def test_every_command_names_the_file_and_the_cause(self):
        whole = WEIGHTS.read_bytes()
        cut = self.written("cut", whole[:-1])
        for command in ("analyze", "bench", "gomocup", "gtp", "play", "solve", "compare"):
            self.assert_refused(run(command, "--weights", cut), "cut: the weights are cut off")
        self.assert_refused(run("match", "engine", f"engine:weights={cut}"), "cut off")
        for path, cause in (
            (self.written("foreign", b"PK\3\4" + whole), "not a file of Quinstone's weights"),
            (self.written("long", whole + b"\n"), "damaged"),
            (self.folder / "absent", "No such file"),
            (self.folder, "directory"),
        ):
            self.assert_refused(run("analyze", "--weights", path), cause)

    def test_the_brain_plays_by_the_weights_given(self):
        typed = (
            "INFO max_node 2000\nINFO timeout_turn 600000\nSTART 15\nTURN 7,7\nTURN 3,4\nTURN 9,2\n"
        )

        def said(*flags):
            lines = run("gomocup", *flags, typed=typed).stdout.splitlines()
            return [line.split(" ms: ")[-1] for line in lines]

        self.assertEqual(said("--weights", WEIGHTS), said())
        self.assertNotEqual(said("--weights", "none"), said())


if __name__ == "__main__":
    unittest.main()
