"""convert, and records as the input of other commands."""

import shutil
import subprocess
import unittest
import xml.etree.ElementTree as ET
from pathlib import Path

from programs import BUILD, SOURCE, answer, run
from record_files import BLUNDER, CLEAN, WithFiles, sample


class Convert(WithFiles):
    def test_a_file_is_replaced_only_by_force_and_only_whole(self):
        source, target = self.write(CLEAN), self.write("mine", "out.sgf")
        self.assertIn("--force replaces it", run("convert", source, target).stderr)
        broken = self.write(CLEAN + "\n(;SZ[99])", "broken.sgf")
        self.assertEqual(run("convert", broken, target, "--force").returncode, 1)
        self.assertEqual(Path(target).read_text(), "mine")
        self.assertEqual(run("convert", source, target, "--force").returncode, 0)
        self.assertEqual(answer("info", target)["moves"], 3)
        self.assertEqual(run("convert", source, "out.doc").returncode, 2)

    def test_a_damaged_file_is_not_replaced_by_what_is_left_of_it(self):
        damaged = CLEAN.replace("[gg]", "[g]")
        source = self.write(damaged, "game.sgf")
        self.assertIn("would be lost", run("convert", source, source, "--force").stderr)
        self.assertIn("would be lost", run("review", source, "--output", source, "--force").stderr)
        self.assertEqual(Path(source).read_text(), damaged)

    def test_a_file_is_not_replaced_by_a_guess_at_its_text(self):
        for text in [
            CLEAN.replace("one", "井山裕太").encode("shift_jis"),
            CLEAN.replace("one", "柯洁").encode().replace(b"\x81]", b"]"),
        ]:
            source = self.write(text, "game.sgf")
            self.assertIn("--encoding", run("convert", source, source, "--force").stderr)
            self.assertEqual(run("review", source, "--output", source, "--force").returncode, 1)
            self.assertEqual(Path(source).read_bytes(), text)
        source = self.write(CLEAN.replace("one", "井山裕太").encode("shift_jis"), "game.sgf")
        run("convert", source, source, "--force", "--encoding", "shift_jis")
        self.assertIn("PB[井山裕太]", Path(source).read_text(encoding="utf-8"))

    def test_a_format_says_what_it_drops(self):
        source = self.write("(;GM[4]SZ[9]RU[1]PB[a]PW[b];B[aa]C[x](;W[bc])(;W[cc]))(;GM[4])")
        done = run("convert", source, "-", "--format", "psq")
        self.assertEqual(
            done.stdout.split("\n")[:5], ["Piskvorky 9x9, 0:0, 0", "1,1,0", "2,3,0", "a", "b"]
        )
        self.assertIn("PSQ drops variations, comments, the rules\n", done.stderr)
        self.assertIn("only the first of its games is taken", done.stderr)
        self.assert_has(self.info(done.stdout), black="a", white="b", width=9, moves=2)
        self.assertIn(
            "cannot hold a game of Go",
            run("convert", self.write(CLEAN), "-", "--format=psq").stderr,
        )

    def test_a_diagram_numbers_the_moves_and_keeps_names_as_text(self):
        game = "(;SZ[5]PB[<b>&\x1b]PW[two]AW[ba];B[aa];W[ab];B[];W[aa])"
        texts = [each.text for each in ET.fromstring(self.convert(game, "--format", "svg")).iter()]
        self.assertEqual(texts[-4:], ["1", None, "<b>&? (Black) against two", "3 passes, 4 at A5"])
        self.assertNotIn("\x1b", run("info", self.write(game)).stdout)

    @unittest.skipUnless(
        shutil.which("gnugo", path="/usr/games:/usr/bin"), "GNU Go is not installed"
    )
    def test_gnu_go_reads_what_is_written(self):
        path = self.write(self.convert(sample("gib/handicap.gib")), "out.sgf")
        gnu_go = [shutil.which("gnugo", path="/usr/games:/usr/bin"), "--mode", "gtp"]
        said = subprocess.check_output(
            gnu_go, input=f"loadsgf {path}\nlist_stones black\n", text=True
        )
        self.assertEqual(said.split(), ["=", "black", "=", "D16", "Q16", "D4"])


class OtherCommands(WithFiles):
    def test_each_takes_any_record(self):
        rows = self.write(self.convert(BLUNDER, "--format", "psq"), "rows")
        self.assertEqual(answer("analyze", rows, "--move", "6", "--nodes", "9k")["proven"], "win")
        self.assertEqual(answer("solve", rows, "--move", "8", "--threats", "vcf")["move"], "g8")
        self.assertEqual(answer("compare", rows, "greedy", "--move", "8")["move"], "g8")
        self.assertIn("Black has won", run("play", rows, "--move", "8", typed="g8\n").stdout)
        self.assertIn("not a game of Go; --game decides", run("score", rows).stderr)
        go = self.write(sample("ugf/handicap.ugf"))
        self.assertEqual(answer("score", go)["width"], 9)
        self.assertIn("= -3.5", run("gtp", typed=f"loadsgf {go}\nget_komi\n").stdout)
        self.assertEqual(run("analyze", rows, "--moves", "a1").returncode, 2)

    def test_review_gives_text_json_a_picture_and_a_record(self):
        source, flags = self.write(BLUNDER), ["--nodes", "100k"]
        done = run("review", source, *flags)
        self.assertIn("Proven:\n  move 6 (White a1) loses by force in 3\n", done.stdout)
        self.assertIn("White's last chance was move 6", done.stdout)
        sgf, svg = self.folder / "out.sgf", self.folder / "out.svg"
        found = answer("review", source, *flags, "--output", sgf, "--svg", svg)
        self.assert_has(found["mistakes"][0], number=6, move="a1", verdict="loses-by-force")
        self.assertEqual(
            [each["outcome"] for each in found["positions"]][5:], [None] + ["black"] * 4
        )
        self.assertIn(found["mistakes"][0]["text"], [each.text for each in ET.parse(svg).iter()])
        self.assertEqual(self.moves(sgf.read_bytes()), BLUNDER.replace(" ", ""))
        self.assertIn("--force", run("review", source, "--output", sgf).stderr)

    def test_review_of_go_gives_losses_fates_and_players_in_every_form(self):
        flags = [SOURCE / "examples/corner.sgf", "--nodes", "300"]
        svg = self.folder / "out.svg"
        dies = "White's 5 stones at A8 can now be killed with B9, though B9 would have saved them"
        found = answer("review", *flags, "--svg", svg)
        start, *moves = found["positions"]
        self.assert_has(start, points_lost=None, best=None, fate_changes=[])
        self.assert_has(moves[0]["fate_changes"][0], colour="white", fate="dead", text=dies)
        self.assert_has(moves[0]["fate_changes"][0], exact=True, better="B9", reply="B9")
        self.assertEqual(moves[0]["fate_changes"][0]["stones"], ["A8", "B8", "C8", "D8", "D9"])
        self.assertAlmostEqual(
            moves[0]["lead"] - moves[0]["best"]["lead"], moves[0]["points_lost"], delta=0.005
        )
        white = found["players"]["white"]
        self.assertAlmostEqual(white["points_lost"], sum(m["points_lost"] for m in moves[::2]))
        for text in (dies, white["text"]):
            self.assertIn(text, run("review", *flags).stdout)
            self.assertIn(text, [each.text for each in ET.parse(svg).iter()])

    def test_review_loses_no_game_of_a_collection(self):
        source = self.write(CLEAN * 2)
        done = run("review", source, "--index", "1", "--output", source, "--force")
        self.assertIn("other games would be lost", done.stderr)
        self.assertEqual(Path(source).read_text(), CLEAN * 2)

    def test_review_names_a_foul_and_counts_a_finished_game(self):
        foul = self.write("h8 a1 i8 a3 j9 a5 j10 o1 j8")
        said = run("review", foul, "--rules", "renju", "--nodes", "50k").stdout
        self.assertIn("move 9 (Black j8) is forbidden, and loses at once", said)
        go = self.write("(;SZ[7]KM[0.5]AB[ca:cg]AW[da:dg];B[];W[])")
        self.assertEqual(answer("review", go, "--nodes", "30")["positions"][-1]["lead"], -7.5)

    def test_the_example_reviews_its_game(self):
        printed = subprocess.check_output([BUILD / "examples/review_game"], text=True)
        self.assertIn("move 6 (White a1) loses by force in 3", printed)


if __name__ == "__main__":
    unittest.main()
