"""A full disk, a closed pipe, a kill, and each stated limit under a memory cap."""

import os
import resource
import signal
import subprocess
import unittest

from programs import BUILD, PATIENCE_S, SOURCE, InFolder, run

FINISHED, BLUNDER = SOURCE / "examples/finished.sgf", SOURCE / "examples/blunder.sgf"
MIB = 1 << 20

# Each writes more than ROOM bytes to the file whose name is added.
ROOM = 200
WRITERS = {
    "game.sgf": ("convert", FINISHED, "--force"),
    "game.svg": ("convert", FINISHED, "--force"),
    "score.svg": ("score", FINISHED, "--force", "--svg"),
    "review.sgf": ("review", BLUNDER, "--nodes", "20k", "--force", "--output"),
    "review.svg": ("review", BLUNDER, "--nodes", "20k", "--force", "--svg"),
    "tree.json": ("analyze", "--player", "mcts", "--nodes", "300", "--force", "--tree"),
}


def with_room(on_overflow):
    """Writing past ROOM fails as on a full disk, or else kills the program at that very byte."""

    def limit():
        signal.signal(signal.SIGXFSZ, on_overflow)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (ROOM, ROOM))

    return {"preexec_fn": limit, "restore_signals": False}


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (1024 * MIB, 1024 * MIB))


class Files(InFolder):
    def contents(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}

    def can_write_unnamed(self):
        try:
            os.close(os.open(self.folder, os.O_TMPFILE | os.O_WRONLY))
        except (AttributeError, OSError):
            return False
        return True

    def assert_harmless(self, *command):
        before = self.contents()
        full = run(*command, **with_room(signal.SIG_IGN))
        self.assertEqual(full.returncode, 1, command)
        self.assertIn(f"{command[-1]}: File too large", full.stderr)
        self.assertEqual(self.contents(), before)

        killed = run(*command, **with_room(signal.SIG_DFL))
        self.assertEqual(killed.returncode, -signal.SIGXFSZ)
        for draft in [] if self.can_write_unnamed() else self.folder.glob("*.part"):
            draft.unlink()
        self.assertEqual(self.contents(), before)

    def test_a_full_disk_or_a_kill_in_mid_write_leaves_what_was_there(self):
        for name, command in WRITERS.items():
            self.assert_harmless(*command, self.folder / name)
            (self.folder / name).write_text("precious")
            self.assert_harmless(*command, self.folder / name)

    def test_no_file_is_replaced_without_force(self):
        for name, command in WRITERS.items():
            (self.folder / name).write_text("precious")
            done = run(*(word for word in command if word != "--force"), self.folder / name)
            self.assertEqual((done.returncode, (self.folder / name).read_text()), (1, "precious"))

    def test_a_full_disk_or_a_kill_leaves_a_match_as_it_was(self):
        match = ("match", "greedy", "random", "--size", "7")
        self.assertEqual(run(*match, "--games", "4", "--save", self.folder / "m.sgf").returncode, 0)
        self.assert_harmless(*match, "--games", "8", "--save", self.folder / "m.sgf")

    def test_a_replaced_file_stays_private(self):
        path = self.folder / "game.sgf"
        path.touch(0o600)
        self.assertEqual(run(*WRITERS["game.sgf"], path).returncode, 0)
        self.assertEqual(path.stat().st_mode & 0o777, 0o600)

    def test_output_that_goes_nowhere_ends_every_command_and_spoils_no_file(self):
        reading, closed = os.pipe()
        os.close(reading)
        self.addCleanup(os.close, closed)
        full = self.enterContext(open("/dev/full", "w"))
        saved = self.folder / "games.sgf"
        match = ("match", "greedy", "random", "--size", "7", "--games", "4", "--save", saved)
        talks = {"gtp": b"name\nname\n", "gomocup": b"ABOUT\nABOUT\n", "play": b"quit\n"}
        for command in [("score", FINISHED), ("info", FINISHED), match, *zip(talks)]:
            for output in (closed, full):
                done = subprocess.run(
                    [BUILD / "quinstone", *command],
                    input=talks.get(command[0], b""),
                    stdout=output,
                    stderr=subprocess.PIPE,
                    timeout=PATIENCE_S,
                )
                self.assertIn(done.returncode, (1, -signal.SIGPIPE), command)
        self.assertEqual(len(run("info", "--json", saved).stdout.splitlines()), 4)


class UnderOneGibibyte(InFolder):
    def assert_names(self, cause, *command, typed=""):
        done = run(*command, typed=typed, preexec_fn=cap_memory)
        self.assertIn(
            done.returncode, (0,) if command[0] in ("gtp", "gomocup") else (1, 2), command
        )
        self.assertIn(cause, done.stdout + done.stderr)

    def test_files_that_are_too_large(self):
        huge, weights = self.folder / "huge.sgf", self.folder / "huge.bin"
        for path, limit in ((huge, 256 * MIB), (weights, 1024 * MIB)):
            with path.open("w") as file:
                file.truncate(limit + 1)
        for path in (weights, "/dev/zero"):
            self.assert_names("1 GiB", "analyze", "--weights", path)
        for path in (huge, "/dev/zero"):
            self.assert_names("256 MiB", "info", path)
            self.assert_names("16 MiB", "match", "greedy", "random", "--openings", path)
        self.assert_names("256 MiB", "match", "greedy", "random", "--save", huge)

    def test_boards_games_and_engines_that_are_too_large(self):
        self.assert_names("25", "analyze", "--size", "26")
        self.assert_names("25", "info", "-", typed="(;GM[1]SZ[26])")
        self.assert_names("25", "gomocup", typed="START 26\n")
        self.assert_names("unacceptable size", "gtp", typed="boardsize 26\n")
        self.assert_names("4096", "score", "-", typed="(;GM[1]" + ";B[];W[]" * 2049 + ")")
        self.assert_names("--memory", "analyze", "--memory", "2G")
        self.assert_names("256", "analyze", "--threads", "257")
        self.assert_names("32 players", "compare", *["random"] * 33)

    def test_lines_that_are_too_long(self):
        for protocol in ("gtp", "gomocup"):
            self.assert_names("1 MiB", protocol, typed="x" * (MIB + 1) + "\n")

    def test_any_depth_of_nesting_is_read(self):
        nested = "(;GM[1]KM[6.5]" + "(;C[x]" * MIB + ")" * (MIB + 1)
        done = run("info", "-", typed=nested, preexec_fn=cap_memory)
        self.assertEqual((done.returncode, done.stderr), (0, ""))


if __name__ == "__main__":
    unittest.main()
