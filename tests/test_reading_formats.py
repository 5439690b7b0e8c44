"""Each record format, and typed moves, as the commands read them."""

import json
import unittest

from programs import run
from record_files import CLEAN, SAMPLES, WithFiles, sample


class Formats(WithFiles):
    EXPECTED = (
        ("gib/handicap.gib", "R4 pass C10", "김민수", "white one", 0.5, 3, "W+3.5"),
        ("ngf/even.ngf", "C8 pass G4", "black", "white one", 6.5, 0, "B+T"),
        ("ngf/old.ngf", "R17", "张大伟", "王小明", 0, 2, None),
        ("ugf/handicap.ugf", "E2 pass", "山田", "white", -3.5, 2, "W+R"),
        ("psq/second-begins.psq", "a15t1c14", "two.zip", "one.exe", None, 0, None),
        ("rec/names.rec", "a20k11", "one", "two", None, 0, None),
        ("playok/swap.txt", "h8h9j10i9g9i7i8j8", "Level 5", "Level 4", None, 0, "B+"),
        ("sgf/fox.sgf", "O17 R14", "李明", None, 7.5, 6, None),
        ("sgf/dialect.sgf", "Q16 D4", "山本 能", None, 6.5, 0, None),
    )

    def test_each_reads_as_saved_and_as_people_mangle_it(self):
        manglings = [
            lambda text: text,
            lambda text: text.replace(b"\n", b"\r\n"),
            lambda text: text.replace(b"\n", b"\r") + b"\x1a",
            lambda text: text.replace(b"\n", b" \n\n"),
            lambda text: b"Here it is (;-)\n\n" + text + b"\n\nBest wishes,\nA. Friend\n-- \n",
        ]
        for name, moves, black, white, komi, handicap, result in self.EXPECTED:
            for number, mangle in enumerate(manglings):
                if name == "ngf/old.ngf" and number == 3:
                    continue  # its comment would be a line further off
                with self.subTest(name=name, mangling=number):
                    content = mangle(sample(name).replace(b"\r\n", b"\n"))
                    self.assertEqual(self.moves(content), moves)
                    found = self.info(content)
                    self.assert_has(found, black=black, white=white, komi=komi, result=result)
                    self.assertEqual(found["handicap"], handicap)

    def test_a_second_conversion_changes_nothing(self):
        for path in SAMPLES.glob("*/*"):
            if path.parent.name not in ("gtp", "gomocup", "analysis", "network"):
                with self.subTest(path=path.name):
                    once = self.convert(path.read_bytes())
                    self.assertEqual(self.convert(once), once)

    def test_a_library_keeps_its_tree_and_texts(self):
        self.assertEqual(
            self.convert(sample("renlib/tree.lib")),
            "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Renju];B[hh]\n"
            "(;W[hg]N[T]C[Белые проигрывают];B[];W[ab])\n(;W[ig]MA[ig]LB[ig:A]))\n",
        )

    def test_renju_programs_small_files_keep_passes_offers_and_every_game(self):
        self.assertEqual(self.moves(sample("pos/pass.pos")), "h8h9i9passi10")
        games = self.convert(sample("bdt/two.bdt")).replace("\n", "")
        self.assertIn(
            "EV[Club]PB[Level 4]PW[Level 5]RE[B+]OF[gg][gi]OR[rif]OS[R]GC[a comment]", games
        )
        self.assertTrue(
            games.endswith(";W[ig];B[gg])(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Renju]RE[0];B[hh])")
        )
        self.assertEqual(self.moves(sample("lines/two.txt"), "--index", "2"), "h8i9j10i8")

    def test_a_library_is_written_as_it_was_read(self):
        written = self.folder / "copy.lib"
        run("convert", SAMPLES / "renlib/tree.lib", written)
        self.assertEqual(
            self.convert(written.read_bytes()), self.convert(sample("renlib/tree.lib"))
        )

    def test_what_is_no_record_is_named(self):
        self.assert_refused(b"\x89PNG\r\n\x1a\n\0\0(;B[aa])", "byte 9: the file is binary")
        self.assert_refused(b"\x1f\x8b\x08", "the file is compressed")
        self.assert_refused("a shopping list\n", "no game record starts in this file")
        self.assert_refused("Rated game\n19\np8", "no game record starts in this file")
        self.assert_refused("A4 paper\nB12 pills for two\n", "no game record starts in this file")
        self.assert_refused("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6\n", "move 3: 'Nf3' is not a move")
        self.assert_refused("h8 i9 g7 h8 i9 g8 h8 h9 g7\n", "4 of its 9 moves cannot be played")
        self.assert_refused("Piskvorky 30x30, 0:0, 0\n", "the limit is 25x25")

    def test_other_games_are_refused_by_name(self):
        for content, name in [
            ("(;GM[11];B[aa])", "Hex"),
            ("(;GM[2]SZ[8];B[d3])", "Othello"),
            ("(;FF[4]AP[HexGui:0.9]SZ[19];B[ff];W[gg])", "Hex"),
            ("(;FF[4]EV[hex.ch.12.1.1]SZ[13];W[mc];B[dd])", "Hex"),
            ("(;SZ[11];B[f6];W[e7])", "Hex"),
            ("(;SZ[19];B[i9];W[e7])", "Hex"),
            ("(;SZ[13];B[ac];W[swap];B[dd])", "Hex"),
            ("(;EV[twixt.ld.DEFAULT]SZ[24];b[lm])", "Twixt"),
            ("(;FF[4];B[31hefe];W[42qusu])", "another game"),
        ]:
            with self.subTest(content=content):
                self.assert_refused(content, name)
                self.assert_refused(content, "; --game decides")
        for content in [
            "(;EV[Hexham Open]SZ[13];B[dd])",
            "(;SZ[13];B[D4])",
            "(;SZ[11]KM[7];B[f6])",
        ]:
            self.assert_has(self.info(content), game="go", moves=1)

    def test_a_collection_keeps_its_order_and_goes_on_after_faults(self):
        games = [CLEAN.replace("KM[7]", f"KM[{number}.5]") for number in range(600)]
        games[1] = games[1][:-1]
        games[300] = games[300].replace("cg", "cc")
        games[400] = games[400].replace("SZ[9]", "SZ[99]")
        done = run("info", self.write("\n".join(games)), "--json", "--threads", "3")
        found = [json.loads(line) for line in done.stdout.splitlines()]
        kept = [number for number in range(600) if number != 400]
        self.assertEqual([each["komi"] - 0.5 for each in found], kept)
        self.assertEqual([each["index"] - 1 for each in found], kept)
        self.assertEqual([each["index"] for each in found if each["repairs"]], [2, 301])
        self.assertEqual([each["index"] for each in found if each["moves"] != 3], [301])
        self.assertIn(":3:1: warning: game 2, after move 3: the record is cut off", done.stderr)
        self.assertIn("game 301, move 3: C7 is occupied", done.stderr)
        self.assertIn("game 401, the board is 99x99", done.stderr)
        self.assertEqual(done.returncode, 1)
        self.assertEqual(self.info("\n".join(games), "--index", "9")["komi"], 8.5)


class TypedMoves(WithFiles):
    SPELLINGS = (
        "1. h8 2. i9 3. j10",
        "1. h8 i9 2. j10 1-0",
        "1.h8 swap 2.i9\n3) j10",
        "1 h8\n2 i9\n3 j10\n",
        "1. B h8 2. W i9 3. B j10",
        "1. Black h8\n2. White i9\n3. Black j10\n",
        "Black: H8, White: I9, Black: J10.",
        "1. h8 1... i9 2. j10!",
        "B1 h8, W2 i9, B3 j10",
        "X h8 O i9 X j10",
        "1,black,h8\n2,white,i9\n3,black,j10\n",
        "H-8 I-9 J-10",
        "h 8, i 9, j 10",
        "(h,8) (i,9) (j,10)",
        "h8_i9_j10",
        "h8-i9-j10",
        "h8 -> i9 → j10",
        '["h8", "i9", "j10"]',
        "h8 (a good start) i9 {or g7} j10",
        "ｈ８　ｉ９　Ｊ１０",
        "１．黑Ｈ８、２．白Ｉ９、３．黑Ｊ１０",
        "第1手 ●h8 第2手 ○i9 第3手 ●j10",
        "h8i9j1\n0\n",
        "Move 1: h8 Move 2: i9\nMove 3: j10",
        "Moves: h8 i9 j10",
        "1.Bh8 2.Wi9 3.Bj10",
        "8h 9i 10j",
        "1. 8H 2. 9I 3. 10J",
        "8h9i10j",
        "B 8h, W 9i, B 10j",
    )

    def typed(self, text, *flags):
        return run("play", "--black", "human", "--white", "human", "--moves", text, *flags)

    def test_a_file_and_the_flag_read_them_alike(self):
        plain = self.typed("h8 i9 j10").stdout
        self.assertNotEqual(plain, self.typed("h8 i9").stdout)
        for text in self.SPELLINGS:
            with self.subTest(text=text):
                self.assertEqual(self.moves(text), "h8i9j10")
                self.assertEqual(self.typed(text).stdout, plain)
        for encoding in ["gb18030", "shift_jis", "utf-16"]:
            self.assertEqual(self.moves("ｈ８　ｉ９　Ｊ１０".encode(encoding)), "h8i9j10")

    def test_ranks_and_remarks_are_no_moves(self):
        self.assertEqual(self.moves("3d\n1. h8 2. i9\n"), "h8i9")
        self.assertEqual(self.moves("9d vs 3k\nh8 i9\nLee 9d\nMove 2 h9 was not so good\n"), "h8i9")

    def test_the_flag_says_how_to_give_a_handicap(self):
        go = ["--game", "go", "--size", "9"]
        self.assertIn("--handicap N --setup-black", self.typed("B C3 B C7 W F1", *go).stderr)
        self.assertEqual(self.typed("W F1", *go, "--handicap=2", "--setup-black=C3 C7").stderr, "")

    def test_colours_are_obeyed(self):
        self.assertIn(";W[dp];B[pd];B[pp]", self.convert("W D4\nB Q16\nB Q4\n"))
        self.assertEqual(
            self.typed("W h8 B i9").stdout, self.typed("h8 i9", "--to-move=white").stdout
        )

    def test_the_flag_refuses_what_a_file_repairs(self):
        for text, refusal, moves, repair in [
            ("h8 i9 1o10 j3", "point 3", 3, "move 3: '1o10' is not a move"),
            ("h8 9 j10", "point 2, '9'", 2, "move 2: '9' is not a move"),
            ("h8 oops i9", "point 2, 'oops'", 2, "after move 1: 'oops' cannot be read"),
            ("1. h8 beats g7\n2. i9", "point 2", 2, "after move 1: 'beats' cannot be read"),
            ("1. h8 3. j10", "a move is missing", 2, "move 2 is numbered 3"),
        ]:
            with self.subTest(text=text):
                self.assertIn(refusal, self.typed(text).stderr)
                found = self.info(text)
                self.assertEqual(found["moves"], moves)
                self.assertIn(repair, found["repairs"][0])
        self.assertIn("a move is missing", self.typed("B h8 B i9").stderr)
        self.assertIn("point 1, '7'", self.typed("7,7 8,8").stderr)
        for commas in range(55, 66):
            self.assertEqual(run("info", self.write("," * commas + "L819")).returncode, 1)

    def test_a_last_move_that_may_be_cut_short(self):
        self.assertEqual(self.moves("h8 i9 h1"), "h8i9h1")
        self.assertIn("may be cut off", " ".join(self.info("h8 i9 h1")["repairs"]))
        for whole in ["h8i9h1\n", "h8i9h2", "a1a3b1b3c1c3d1d3e1"]:
            self.assertEqual(self.moves(whole), whole.strip())
        self.assertEqual(self.moves("e5 a1", "--size", "9"), "e5a1")


if __name__ == "__main__":
    unittest.main()
