"""Files of weights, in every format and state, wherever the command and the library take them."""

import gzip
import json
import os
import unittest

from katago_network import Network
from programs import BUILD, SOURCE, InFolder, answer, output_of, run

BINARY, TEXT = Network().file, Network(is_text=True).file
ZIPPED = gzip.compress(BINARY, 1)
GOMOKU, GAME = SOURCE / "train/weights/gomoku.qsn", SOURCE / "examples/finished.sgf"
GO = ("--game", "go", "--size", "5")


class WithFiles(InFolder):
    def written(self, content, name="network"):
        (self.folder / name).write_bytes(content)
        return self.folder / name

    def converted(self, path, *flags):
        done = run("convert", path, self.folder / "out.qsn", "--force", *flags)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return (self.folder / "out.qsn").read_bytes()

    def assert_refused(self, done, cause, status=1):
        self.assertEqual((done.returncode, done.stdout), (status, ""))
        self.assertIn(cause, done.stderr)


class Formats(WithFiles):
    def test_every_form_of_a_network_gives_the_same_weights_whatever_its_name(self):
        own = self.converted(self.written(BINARY))
        self.assertEqual(own[:4], b"QSNN")
        forms = {
            "gzipped": ZIPPED,
            "in two members": gzip.compress(BINARY[:999]) + gzip.compress(BINARY[999:], 1),
            "padded": ZIPPED + bytes(700),
            "text": TEXT,
            "from Windows": gzip.compress(b"\xef\xbb\xbf" + TEXT.replace(b"\n", b"\r\n"), 1),
            "converted": own,
            "converted and gzipped": gzip.compress(own, 1),
        }
        for form, content in forms.items():
            with self.subTest(form):
                self.assertEqual(self.converted(self.written(content, "network.sgf")), own)
        piped = run("convert", "-", self.folder / "piped.qsn", typed=TEXT.decode())
        self.assertEqual((piped.stderr, (self.folder / "piped.qsn").read_bytes()), ("", own))

    def test_a_bad_file_is_named_with_its_cause(self):
        flipped = ZIPPED[:-6] + bytes([ZIPPED[-6] ^ 1]) + ZIPPED[-5:]
        cases = [
            *((ZIPPED[:size], "the weights are cut off") for size in (0, 1, 15, 9999, -1)),
            (BINARY[:-9], "the weights are cut off"),
            (gzip.compress(TEXT[:70_000], 1), "the weights are cut off"),
            (flipped, "the weights are damaged"),
            (BINARY.replace(b"\n15\n", b"\n99\n", 1), "this version reads no such weights"),
            (gzip.compress(GAME.read_bytes()), "this is not a file of"),
            (b"<!doctype html>\n<title>Not found</title>", "this is not a file of"),
        ]
        for content, cause in cases:
            done = run("score", GAME, "--weights", self.written(content, "bad.bin.gz"))
            self.assert_refused(done, f"bad.bin.gz: {cause}")

    def test_a_gzip_bomb_is_refused_before_it_is_unzipped(self):
        """Each would be 4 GiB. Its end is cut off, which would be the error if it were reached."""
        zeros = gzip.compress(bytes(1 << 22))
        starts = {b"": "not a file of", BINARY[:20]: "damaged", BINARY: "damaged"}
        starts[GOMOKU.read_bytes()] = "damaged"
        for start, cause in starts.items():
            bomb = self.written(gzip.compress(start, 1) + (zeros * 1024)[:-9])
            self.assert_refused(run("score", GAME, "--weights", bomb), cause)

    def test_info_says_what_a_file_is(self):
        path = self.written(ZIPPED)
        size = len(self.converted(path))
        done = run("info", "--json", path, self.folder / "out.qsn", GOMOKU, GAME)
        katago, own, gomoku, record = map(json.loads, done.stdout.splitlines())
        wanted = {"format": "katago", "game": "go", "name": "random", "bytes": size}
        self.assertEqual(katago, katago | wanted)
        self.assertEqual(own, katago | {"file": own["file"], "format": "qsn"})
        self.assertEqual(
            (gomoku["game"], gomoku["name"], record["format"]), ("gomoku", None, "sgf")
        )
        self.assertIn("(katago): weights for Go", run("info", path).stdout)
        self.assert_refused(
            run("info", self.written(ZIPPED[:5000])), "network: the weights are cut"
        )
        comment = self.written(b"(;GM[1]KM[7]C[a\ntrunk])")
        self.assertEqual(answer("info", comment)["format"], "sgf")

    def test_convert_rounds_as_asked_and_loses_nothing(self):
        path, out = self.written(ZIPPED, "network.qsn"), self.folder / "out.qsn"
        small = self.converted(path, "--bits", "8")
        self.assertLess(len(small), answer("info", path)["bytes"])
        self.assert_refused(run("convert", path, out), "--force")
        self.assert_refused(run("convert", self.written(ZIPPED[:-1]), out, "--force"), "cut off")
        for arguments, cause in (
            ((path, path, "--force"), "would be lost"),
            ((path, self.folder / "new.sgf"), "only as .qsn"),
            ((path, out, "--force", "--komi", "7"), "--komi is for a record"),
            ((path, out, "--force", "--bits", "12"), "16 or 8"),
            ((GOMOKU, out, "--force", "--bits", "8"), "--bits is for a KataGo network"),
            ((GAME, self.folder / "new.sgf", "--bits", "8"), "--bits is for a KataGo network"),
        ):
            self.assert_refused(run("convert", *arguments), cause, 2)
        self.assertEqual((out.read_bytes(), path.read_bytes()), (small, ZIPPED))
        self.assertCountEqual(os.listdir(self.folder), ["network", "network.qsn", "out.qsn"])


class Uses(WithFiles):
    def setUp(self):
        super().setUp()
        self.path = self.written(ZIPPED, "network.bin.gz")

    def test_each_command_uses_it_as_it_does_its_conversion(self):
        def without_time(found):
            return {
                key: value
                for key, value in found.items()
                if "time" not in key and "second" not in key
            }

        self.converted(self.path)
        search = (*GO, "--moves", "C3", "--nodes", "9")
        short_game = self.written(b"(;GM[1]SZ[5]KM[7];B[cc];W[bb])", "game.sgf")
        uses = {
            "analyze": lambda *flags: without_time(answer("analyze", *search, *flags)),
            "score": lambda *flags: answer("score", *GO, "--moves", "C3", *flags),
            "review": lambda *flags: without_time(
                answer("review", short_game, "--nodes", "9", *flags)
            ),
            "play": lambda *flags: (
                run("play", *search, "--seed", "1", *flags, typed="hint\nquit\n").stdout
            ),
            "gtp": lambda *flags: run("gtp", *flags, typed="boardsize 5\nestimate_score\n").stdout,
        }
        for command, use in uses.items():
            with self.subTest(command):
                found = use("--weights", self.path)
                self.assertEqual(found, use("--weights", self.folder / "out.qsn"))
                self.assertNotEqual(found, use())
        self.assertGreater(answer("bench", "--network", "--weights", self.path)["evaluation_ms"], 0)

    def lead(self, size, komi):
        game = "--game", "go", "--rules", "chinese", "--size", str(size), "--komi", str(komi)
        return answer("score", *game, "--moves", "B2", "--weights", self.path)["lead"]

    def test_a_komi_beyond_its_experience_counts_point_for_point(self):
        for sign in (1, -1):
            self.assertEqual(self.lead(9, sign * 20) - self.lead(9, sign * 120), sign * 100)

    def test_its_lead_is_one_that_the_board_allows(self):
        for komi in range(-12, 13, 4):
            self.assertLessEqual(abs(self.lead(2, komi) + komi), 4)

    def test_it_is_refused_for_five_in_a_row(self):
        for command in ("analyze", "play", "solve", "gomocup"):
            done = run(command, "--weights", self.path)
            self.assert_refused(done, "network.bin.gz: these weights are for Go, not five in a row")

    def test_too_little_memory_is_told_what_would_do(self):
        command = ("analyze", *GO, "--nodes", "2", "--weights", self.path, "--memory")
        least = run(*command, "1K").stderr.split()[-1]
        self.assertRegex(least, r"^\d+[KM]$")
        self.assertEqual(run(*command, least).returncode, 0)

    def test_a_match_between_two_resumes_only_with_the_same_two(self):
        other = self.written(Network(8).file, "other.bin")
        players = (f"engine:weights={self.path}", f"engine:weights={other}")
        match = ("match", *players, "--game", "go", "--size", "4", "--nodes", "1")
        saved = ("--save", self.folder / "games.sgf")
        answer(*match, *saved, "--games", "2")
        resumed = run(*match, *saved, "--games", "4", "--parallel", "2", "--json")
        self.assertIn("going on from 2 saved games", resumed.stderr)
        self.assertEqual(json.loads(resumed.stdout), answer(*match, "--games", "4"))
        other.write_bytes(Network(8, seed=2).file)
        self.assertEqual(run(*match, *saved, "--games", "4").returncode, 1)

    def test_the_c_example_plays_as_the_command_does(self):
        found = answer(
            "analyze",
            "--game",
            "go",
            "--size",
            "9",
            "--nodes",
            "20",
            "--lines",
            "1",
            "--weights",
            self.path,
        )
        self.assertEqual(output_of(BUILD / "examples/go_network", self.path), found["move"] + "\n")


if __name__ == "__main__":
    unittest.main()
