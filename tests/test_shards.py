"""Joined shards equal the whole run. test_training.py has those of self-play."""

import subprocess
import time
import unittest

from programs import BUILD, SOURCE, InFolder, answer, output_of, run

MATCH = ("match", "engine", "mcts", "--size", "9", "--nodes", "300", "--games", "14")


class Matches(InFolder):
    def joined(self, *match):
        paths = [self.folder / f"{index}.sgf" for index in (1, 2, 3)]
        for index, path in enumerate(paths, 1):
            part = answer(*match, "--shard", f"{index}/3", "--save", path, "--parallel", "3")
            self.assertFalse(part["incomplete"])
        return "".join(path.read_text() for path in paths)

    def test_shards_make_the_same_file_and_standings(self):
        for match in (
            MATCH,
            (*MATCH, "--game", "go", "--size", "5", "--nodes", "8", "--games", "6"),
        ):
            whole, joined = self.folder / "whole.sgf", self.folder / "joined.sgf"
            expected = answer(*match, "--save", whole)
            joined.write_text(self.joined(*match))
            self.assertEqual(joined.read_text(), whole.read_text())
            self.assertEqual(answer(*match, "--save", joined), expected)
            self.assertEqual(joined.read_text(), whole.read_text())
            for path in self.folder.iterdir():
                path.unlink()

    def test_a_killed_shard_is_run_again(self):
        shard = (*MATCH, "--games", "60", "--shard", "2/2", "--parallel", "2", "--save")
        killed, whole = self.folder / "killed.sgf", self.folder / "whole.sgf"
        with subprocess.Popen([BUILD / "quinstone", *shard, killed]) as process:
            while process.poll() is None and not (killed.exists() and killed.stat().st_size):
                time.sleep(0.001)
            process.kill()
        self.assertEqual(answer(*shard, killed), answer(*shard, whole))
        self.assertEqual(killed.read_text(), whole.read_text())

    def test_shards_that_make_no_sense_are_refused(self):
        save = ("--save", self.folder / "games.sgf")
        for flags, cause in [
            (("--shard", "0/2", *save), "from 1/N to N/N"),
            (("--shard", "3/2", *save), "from 1/N to N/N"),
            (("--shard", "1/8", *save), "7 pairs of games are too few"),
            (("--shard", "1/2"), "needs --save"),
            (("--shard", "1/2", "--sprt", "0,5", *save), "--sprt"),
        ]:
            done = run(*MATCH, *flags)
            self.assertEqual(done.returncode, 2)
            self.assertIn(cause, done.stderr)


class Scores(InFolder):
    def test_shards_print_each_game_and_fault_once_and_in_order(self):
        games = [f"(;GM[1]SZ[5]KM[{komi}];B[cc];W[bb])\n" for komi in range(12)]
        games[7] = "(;GM[1]SZ[5];B[cc];W[cc])\n"
        games[2] = "(;GM[1]SZ[99])\n"
        files = [self.folder / name for name in ("many.sgf", "one.sgf", "few.sgf")]
        for path, count in zip(files, (12, 1, 4), strict=True):
            path.write_text("".join(games[:count]))
        for score in (("score", *files), ("score", "--json", files[0])):
            whole = run(*score)
            for count in (2, 7):
                parts = [run(*score, "--shard", f"{i + 1}/{count}") for i in range(count)]
                self.assertTrue(parts[0].stdout and any(part.stdout for part in parts[1:]))
                self.assertEqual("".join(part.stdout for part in parts), whole.stdout)
                self.assertEqual("".join(part.stderr for part in parts), whole.stderr)

    def test_the_job_array_gives_each_task_its_number(self):
        script = SOURCE / "examples/job-array.sh"
        printed = output_of("env", "SLURM_ARRAY_TASK_ID=3", script, "echo", "{}/8", "a  b-{}")
        self.assertEqual(printed, "3/8 a  b-3\n")


if __name__ == "__main__":
    unittest.main()
