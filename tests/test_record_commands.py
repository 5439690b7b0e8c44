"""info, convert and review, and records as the input of other commands."""

import json
import shutil
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as ET
from pathlib import Path

from programs import BUILD, answer, run

SAMPLES = Path(__file__).parent / "fuzz" / "seeds"
FAULTS = Path(__file__).parent / "faults"
CLEAN = "(;GM[1]FF[4]SZ[9]KM[7]PB[one];B[cc];W[gg];B[cg])"
BLUNDER = "h8 h9 i8 g9 j8 a1 k8 l8 g8"


class WithFiles(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def write(self, content, name="game.dat"):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(path)

    def info(self, content, *flags):
        return answer("info", self.write(content), *flags)

    def convert(self, content, *flags):
        done = run("convert", self.write(content), "-", *flags)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def moves(self, content, *flags):
        return self.convert(content, "--format", "moves", *flags).strip()

    def assert_has(self, found, **expected):
        self.assertEqual({key: found[key] for key in expected}, expected)

    def assert_refused(self, content, message, *flags):
        done = run("info", self.write(content), *flags)
        self.assertEqual((done.returncode, done.stdout), (1, ""), done.stderr)
        self.assertIn(message, done.stderr)


def sample(name):
    return (SAMPLES / name).read_bytes()


class Formats(WithFiles):
    EXPECTED = (
        ("gib/handicap.gib", "R4 pass C10", "김민수", "white one", 0.5, 3, "W+3.5"),
        ("ngf/even.ngf", "C8 pass G4", "black", "white one", 6.5, 0, "B+T"),
        ("ngf/old.ngf", "R17", "张大伟", "王小明", 0, 2, None),
        ("ugf/handicap.ugf", "E2 pass", "山田", "white", -3.5, 2, "W+R"),
        ("psq/second-begins.psq", "a15t1c14", "two.zip", "one.exe", None, 0, None),
        ("rec/names.rec", "a20k11", "one", "two", None, 0, None),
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
            if path.parent.name not in ("gtp", "gomocup"):
                with self.subTest(path=path.name):
                    once = self.convert(path.read_bytes())
                    self.assertEqual(self.convert(once), once)

    def test_a_library_keeps_its_tree_and_texts(self):
        self.assertEqual(
            self.convert(sample("renlib/tree.lib")),
            "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Renju];B[hh]\n"
            "(;W[hg]N[T]C[Белые проигрывают];B[];W[ab])\n(;W[ig]MA[ig]LB[ig:A]))\n",
        )

    def test_what_is_no_record_is_named(self):
        self.assert_refused(b"\x89PNG\r\n\x1a\n\0\0(;B[aa])", "byte 9: the file is binary")
        self.assert_refused(b"\x1f\x8b\x08", "the file is compressed")
        self.assert_refused("a shopping list\n", "no game record starts in this file")
        self.assert_refused("Rated game\n19\np8", "no game record starts in this file")
        self.assert_refused("A4 paper\nB12 pills for two\n", "no game record starts in this file")
        self.assert_refused("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6\n", "move 3: 'Nf3' is not a move")
        self.assert_refused("h8 i9 g7\nh8 i9 g8\nh8 h9 g7\n", "4 of its 9 moves cannot be played")
        self.assert_refused('[Site "kurnik"]\n\n1. h8 -- 2. h9 --\n', "PlayOK's records")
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


class Damage(WithFiles):
    def test_every_way_in_gives_what_can_be_read(self):
        for name, moves, words in [
            ("no-last-bracket.sgf", 5, "after move 5: the record is cut off"),
            ("last-move-occupied.sgf", 5, "move 6: Q16 is occupied"),
            ("bad-variation.sgf", 4, "move 3 of a variation: it is off the 19x19 board"),
            ("rule-line.sgf", 4, "after move 2: '---' cannot be read"),
            ("comma-points.sgf", 2, "points such as 'dp,pd'"),
        ]:
            with self.subTest(name=name):
                path = FAULTS / name
                for found in answer("info", path), answer("score", path, "--method", "bouzy"):
                    self.assertEqual((found["moves"], len(found["repairs"])), (moves, 1))
                    self.assertIn(words, found["repairs"][0])
                said = run("gtp", typed=f"loadsgf {path}\nplay b D4\n").stdout
                self.assertRegex(said, r"^=.*\n\n\? illegal move")
        self.assertEqual(answer("info", FAULTS / "comma-points.sgf")["handicap"], 2)

    def test_set_up_stones_as_people_write_them(self):
        for points in ["[dp,pd]", "[dp pd]", "[D4][Q16]", "[d4, q16]", "[DP][pd]", "[D4Q16]"]:
            self.assertIn("AB[dp][pd];W", self.convert(f"(;GM[1]HA[2]AB{points};W[pp])"), points)

    def test_a_set_up_in_mid_record_does_not_restart_the_count(self):
        path = self.write("(;SZ[9]KM[7];B[aa];W[bb];AB[cc]AE[aa];B[dd];PL[B];B[ee])")
        self.assertEqual(answer("info", path)["moves"], 4)
        for flags, moves in [((), 4), (("--move", "3"), 3)]:
            self.assertEqual(answer("score", path, "--method", "bouzy", *flags)["moves"], moves)

    def test_a_library_may_lack_its_end_flag(self):
        found = self.info(sample("renlib/tree.lib")[:20] + b"\x78\x00\x79\x08ok\0\0")
        self.assertEqual(found["moves"], 2)
        self.assertIn("lacks its end flag", found["repairs"][0])

    def test_a_file_that_has_lost_its_start_or_its_terms(self):
        for content, moves in [
            (";B[pd];W[dp](;B[pp])(;B[dd]))", "Q16 D4 Q4"),
            ("(;SZ[big];B[pd])", "Q16"),
            (sample("gib/handicap.gib")[10:], "R4 pass C10"),
            (sample("gib/handicap.gib")[:-5] + bytes(99), "R4 pass C10"),
            (sample("ngf/even.ngf")[30:], "C18 pass G14"),
        ]:
            self.assertEqual(self.moves(content), moves)

    def test_a_value_that_lacks_its_bracket_swallows_no_move(self):
        for content in [
            "(;SZ[9KM[6.5];B[aa];W[bb])",
            "(;SZ[9]KM[6.5;B[aa];W[bb])",
            "(;SZ[9]KM[6.5]RE[B+R\n;\nB[aa];W[bb])",
            "(;SZ[9]KM[6.5];B[aa]C[so;\nW[bb])",
            "(;SZ[9]KM[6.5];B[aa]C[:-\\];W[bb])",
        ]:
            found = self.info(content)
            self.assert_has(found, width=9, komi=6.5, moves=2)
            self.assertIn("lacks its ']'", found["repairs"][0])
        quoting = self.convert("(;KM[7];B[aa]C[try ;W\\[bb]GC[(;GM\\[1])")
        self.assert_has(self.info(quoting), moves=1, repairs=[])

    def test_any_bracket_of_the_header_may_be_missing(self):
        header = "GM[1]CA[UTF-8]AP[CGoban:3]SZ[9]PB[Lee]\nPW[曹薰铉]"
        header += "RU[AGA]KM[5.5]BR[9d]HA[2]AB[cg][gc]C[hi]"
        clean = self.convert(f"(;{header};W[cc])")
        for place, char in enumerate(header[:-1]):
            if char == "]" and header[place + 1] != "[":
                content = f"(;{header[:place]}{header[place + 1 :]};W[cc])"
                done = run("convert", self.write(content), "-")
                self.assertEqual(done.stdout, clean, content)
                self.assertIn("lacks its ']'", done.stderr)
        found = self.info("(;PB[Lee PW[Cho SZ[9]KM[7]RU[Chinese(;B[aa])(;B[bb]))")
        self.assert_has(found, black="Lee", white="Cho", width=9, rules="chinese", moves=1)

    def test_brackets_in_names_and_comments_stay(self):
        for name in ["Lee [9d", "MISHA[3k", "GOD[KR", "Lee PW[x]"]:
            self.assert_has(self.info(f"(;KM[7]PB[{name}];B[aa])"), black=name, white=None)
        kept = self.convert("(;KM[7]PB[one PW\\[a\\[b\\]c\\[d])")
        self.assertEqual(self.convert(kept), kept)
        for comment in ["use SZ[9\\]", "use KM[5"]:
            self.assert_has(self.info(f"(;KM[7]C[{comment}];B[aa])"), width=19, komi=7, repairs=[])
        self.assertIn("'SZ[9]' is read as text", self.info("(;C[hi SZ[9]KM[7])")["repairs"][0])

    def test_a_misnamed_move_is_listed(self):
        for moves, number in [
            (";B[pd];W[dp];B[pp];V[dd];B[fq]", 4),
            (";B[pd];W[dp];BB[pp];W[dd];B[fq]", 3),
            (";B[pd];W[dp][pp];W[dd];B[fq]", 3),
            (";V[pd];W[dp];B[pp];W[dd];B[fq]", 1),
            (";B[pd];W[dp];B[pp];W[dd];V[]", 5),
        ]:
            found = self.info(f"(;KM[7]{moves})")
            self.assert_has(found, moves=4, handicap=0)
            self.assertIn(f"move {number}: ", found["repairs"][-1])
        for node in ["C[ok]", "TR[dd]", "V[1.5]", "XX[ab]", "AW[dd]", "M[dd]"]:
            self.assert_has(self.info(f"(;KM[7];B[pd];{node};W[dp])"), moves=2, repairs=[])
        self.assert_has(self.info("(;B[pd][dp];W[pp])"), handicap=2, moves=3)

    def test_a_stray_bracket_does_not_end_the_game(self):
        for stray in [");", "));", ")", ") )\n; ", ")C[so];", ");C[so]"]:
            self.assertEqual(self.moves(f"(;B[pd];W[dp]{stray}B[pp];W[dd])"), "Q16 D4 Q4 D16")
        found = self.info("(;KM[7];B[pd])\nPS[1] is a note")
        self.assertEqual([each[:12] for each in found["repairs"]], ["text outside"])

    def test_a_lost_move_of_whites_is_no_handicap(self):
        lost = [";Wdp]", ";W[zz]", ";W[pd]", ";V[dp]", ";C[dp]", ";XYZ[dp]", "[dp]", ";", ";B[pd]"]
        for content in [f"(;GM[1];B[pd]{each};B[pp];W[dd])" for each in lost] + [
            "(;GM[1];B[pd];Wdp];B[pp];B[dd])",
            "(;GM[1];B[pd];WL[30];B[pp];W[dd])",
            "1. B Q16 3. B Q4 4. W D16\n",
        ]:
            for each in content, self.convert(content):
                self.assert_has(self.info(each), handicap=0, komi=6.5, moves=3)

    def test_many_losses_of_a_kind_are_counted(self):
        repairs = self.info("(;KM[7];B[aa]" + ";W[aa]" * 50 + ")")["repairs"]
        self.assertEqual([each[:6] for each in repairs], ["move 2", "move 3", "move 4"])
        self.assertIn("(and 47 more like it)", repairs[2])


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


class Quirks(WithFiles):
    def test_a_clean_file_has_no_repairs(self):
        done = run("info", self.write(CLEAN), "--json")
        self.assertEqual((json.loads(done.stdout)["repairs"], done.stderr), ([], ""))

    def test_each_repair_is_listed_and_warned_of(self):
        for content, words in [
            (CLEAN.replace("[7]", "[7,0]"), "the komi '7,0' is read as 7"),
            (CLEAN.replace("[7]", "[350]"), "the komi '350' is read as 7"),
            (CLEAN.replace("[cc]", "[CC]"), "capitals"),
            (CLEAN.replace("[cc]", "[c7]"), "board coordinates"),
            (CLEAN.replace(";B[cc]", "B[cc]"), "shares its node"),
            (CLEAN.replace("[one]", "[one [3k]]"), "lacks its backslash"),
            (CLEAN + " the end", "text outside the game is skipped: 'the end'"),
            (CLEAN.replace("[gg]", "[gg"), "the move 'gg' lacks its ']'"),
            (CLEAN[1:], "lacks its first '('"),
        ]:
            with self.subTest(words=words):
                done = run("info", self.write(content), "--json")
                found = json.loads(done.stdout)
                self.assertEqual((found["komi"], len(found["repairs"])), (7, 1))
                self.assertIn(words, found["repairs"][0])
                self.assertIn("warning: " + found["repairs"][0], done.stderr)
                self.assertEqual(self.moves(content), "C7 G3 C3")

    def test_mail_may_break_a_line_anywhere(self):
        game = "(;GM[1]SZ[13]KM[6.5]HA[2]AB[dj][jd];W[cc];B[gg];W[];B[lm])"
        for place in range(1, len(game)):
            with self.subTest(place=place):
                broken = game[:place] + "\r\n" + game[place:]
                self.assert_has(self.info(broken), width=13, komi=6.5, handicap=2, moves=4)
                self.assertIn(
                    "AB[dj][jd];W[cc];B[gg];W[];B[lm]", self.convert(broken).replace("\n", "")
                )
        for place in range(1, 9):
            self.assertEqual(
                self.moves("h8i10j11k9"[:place] + "\n" + "h8i10j11k9"[place:]), "h8i10j11k9"
            )

    def test_fox_komi(self):
        for stated, meant in [
            (375, 7.5),
            (750, 7.5),
            (325, 6.5),
            (275, 5.5),
            (3.75, 7.5),
            (0, 6.5),
        ]:
            self.assertEqual(self.info(f"(;KM[{stated}]AP[GNU Go:3.8]AP[foxwq])")["komi"], meant)
        for stated in ["0", "375.00", "98"]:
            self.assertEqual(self.info(f"(;KM[{stated}])")["komi"], float(stated))
        self.assert_has(self.info("(;KM[0]HA[1]AP[foxwq];B[aa])"), komi=0, handicap=0)
        self.assert_has(self.info("(;KM[375])", "--komi", "2"), komi=2, repairs=[])

    def test_komi_as_people_spell_it(self):
        for text, komi in [
            (".5", 0.5),
            ("7½", 7.5),
            ("5 1/2", 5.5),
            ("1/2", 0.5),
            ("3又3/4子", 7.5),
            ("\u22126.5", -6.5),
            ("６目半", 6.5),
            ("白5目半", -5.5),
            ("6집반", 6.5),
            ("6.5 points", 6.5),
            ("6.5][0.5", 6.5),
            ("5点5", 5.5),
            ("5·5", 5.5),
            ("5。5", 5.5),
            ("七点五", 7.5),
            ("十目", 10),
            ("十五目半", 15.5),
            ("二十目", 20),
        ]:
            self.assertEqual(self.info(f"(;KM[{text}])")["komi"], komi, text)

    def test_a_number_in_an_events_name_is_no_komi(self):
        for event in ["3rd Komi Cup", "Round 3 Komi Cup", "Komi 2nd Open", "Komi 9x9", "5 Komitet"]:
            self.assertEqual(self.info(f"(;EV[{event}])")["komi"], 6.5, event)
        for event in ["3rd Cup, 5 komi", "Komi 5pts"]:
            self.assertEqual(self.info(f"(;EV[{event}])")["komi"], 5, event)

    def test_the_first_rules_that_are_not_denied_hold(self):
        for game, text, rules in [
            (1, "Chinese (not Japanese)", "chinese"),
            (1, "AGA, like Chinese", "aga"),
            (1, "not Japanese but AGA", "aga"),
            (1, "area scoring (AGA)", "aga"),
            (4, "Standard (not freestyle)", "standard"),
            (4, "Renju, not Caro", "renju"),
        ]:
            self.assertEqual(self.info(f"(;GM[{game}]RU[{text}])")["rules"], rules, text)
        for terms, name in [
            ("GM[4]RU[Pente]", "Pente"),
            ("GM[4]RU[Ninuki-renju]", "Ninuki"),
            ("GM[1]SZ[19]RU[Connect6]", "Connect6"),
        ]:
            self.assert_refused(f"(;{terms};B[jj])", "a record of " + name)
        self.assert_has(self.info("(;GM[4]RU[Pente])", "--rules", "caro"), rules="caro")

    def test_terms_may_follow_the_root(self):
        found = self.info("(;FF[4];GM[4]SZ[9]RU[Renju, free opening]PB[one];B[aa])")
        self.assert_has(found, game="gomoku", width=9, rules="renju", black="one", repairs=[])

    def test_what_may_have_been_lost_is_warned_of(self):
        for content, words in [
            ("(;KM[7]C[one\\]PW[two];B[pp])", "'PW[two]' is read as text"),
            ("(;KM[7]HA[3]AB[dd];W[ee])", "the handicap is 3, but Black starts with 1"),
            (sample("gib/handicap.gib").replace(b"SKI 0 3", b""), "move 2 is numbered 3"),
            (sample("ugf/handicap.ugf").replace(b"EB,W1,1,0", b""), "move 1 is numbered 2"),
        ]:
            self.assertIn(words, " ".join(self.info(content)["repairs"]))

    def test_files_that_are_quoted_wrapped_or_joined(self):
        self.assertEqual(self.moves("> (;SZ[9]\n> ;B[aa]\u00a0;W[bb]\n> )"), "A9 B8")
        self.assertEqual(self.moves("Piskvorky results\n1,2,3\n" + CLEAN), "C7 G3 C3")
        self.assertEqual(
            self.info(sample("gib/handicap.gib").replace(b"SU:3", b"SU:3\n"))["result"], "W+3.5"
        )
        for name in ["psq/second-begins.psq", "gib/handicap.gib", "ugf/handicap.ugf"]:
            second = self.info(sample(name) * 2, "--index", "2")
            self.assertEqual(second["moves"], self.info(sample(name))["moves"])
        done = run("info", self.write("(;PB[one];B[d])\n(;PB[two];B[dd])"), "--json")
        self.assertEqual(json.loads(done.stdout.splitlines()[1])["black"], "two")

    def test_a_komi_that_is_given_is_never_repaired_later(self):
        for komi in ["0", "375", "3.75", "0.01"]:
            written = self.convert("(;AP[foxwq])", "--komi", komi)
            self.assert_has(self.info(written), komi=float(komi), repairs=[])

    def test_implied_handicap_stones_keep_clear_of_the_moves(self):
        self.assertIn("AB[dp][pd][dd]", self.convert("(;HA[3];W[pp])"))
        self.assertIn("AB[dp][pd][pp]", self.convert("(;HA[3];W[dd])"))
        self.assertIn("[jp][jd]", self.convert(sample("sgf/fox.sgf")))
        self.assertNotIn("AB", self.convert("(;HA[2];B[aa];B[bb];W[cc])"))

    def test_the_game_is_told_from_the_content(self):
        five = ";B[hh];W[hi];B[ih];W[ii];B[jh];W[ji];B[kh];W[ki];B[lh])"
        for content, game, is_guess in [
            ("(;GM[1]SZ[15]KM[6.5]RU[Japanese]" + five, "gomoku", True),
            ("(;GM[1]SZ[15]RE[B+1]" + five, "gomoku", True),
            ("(;GM[1]SZ[15]KM[6.5]RU[Japanese]RE[B+12.5]" + five, "go", False),
            ("(;GM[1]SZ[15]HA[2]" + five, "go", False),
            ("(;GM[1]SZ[15]" + five[:-1] + "TB[aa])", "go", False),
            ("(;GM[1]SZ[15];B[hh];W[hi];B[];W[tt])", "go", False),
            ("(;GM[1]SZ[15];B[hh];W[hi];B[gi];W[gh];B[ii];W[ih];B[hj])", "go", True),
            ("(;GM[1]SZ[15];B[hh];W[hi];B[gi];W[gh];B[ii];W[ih];B[hj];W[jj];B[hi])", "go", False),
            ("(;GM[1]SZ[19]KM[6.5]" + five, "go", False),
            ("(;GM[1]SZ[15]KM[6.5];B[dd];W[ll];B[dl])", "go", False),
            ((FAULTS / "go-15x15.sgf").read_text(), "go", False),
            ("(;GM[1]SZ[15]KM[六目半];B[hh];W[hi];B[ih])", "go", False),
            ("(;GM[1]SZ[15];B[hh];W[hi];B[ih])", "gomoku", True),
            ("(;GM[1]SZ[15];B[dd];W[ll];B[dl])", "go", True),
            ("(;GM[5]SZ[15];B[hh])", "gomoku", True),
            ("(;GM[4]SZ[7:6]KR[4])", "mnk", False),
            ("(;GM[4]SZ[3])", "tictactoe", False),
            ("Q16 D4 pass C17", "go", True),
            ("H8, I9", "gomoku", False),
            ("h8g7", "gomoku", True),
        ]:
            with self.subTest(content=content):
                done = run("info", self.write(content), "--json")
                self.assertEqual(json.loads(done.stdout)["game"], game)
                self.assertEqual("--game decides" in done.stderr, is_guess)
        self.assert_has(self.info("h8g7", "--game", "go", "--size", "9"), game="go", width=9)
        as_go = self.convert("(;SZ[15]" + five, "--game", "go", "--komi", "7")
        self.assert_has(self.info(as_go), game="go", repairs=[])
        self.assert_has(self.info("(;GM[4]RU[4])", "--rules", "caro"), rules="caro")
        self.assert_has(self.info("(;GM[4]RU[4];B[tt])"), rules="renju", width=20)

    def test_a_game_that_outlasts_an_overline_is_not_freestyle(self):
        six = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1\n"
        self.assertEqual(self.info(six)["rules"], "freestyle")
        self.assertEqual(self.info(six + " k9")["rules"], "standard")
        self.assertIn(
            "rest is not played", self.info(six + " k9", "--rules", "freestyle")["repairs"][-1]
        )


class CharacterSets(WithFiles):
    NAMES = (
        ("gb18030", "古力", "常昊"),
        ("gb18030", "刘䶮", "周睿羊"),
        ("big5", "周俊勳", "許皓鋐"),
        ("big5", "陳詩淵", "王元均"),
        ("shift_jis", "一力遼", "芝野虎丸"),
        ("shift_jis", "たなか", "スズキ"),
        ("euc-kr", "신진서", "변상일"),
        ("euc-kr", "최정", "오유진"),
        ("latin-1", "José Müller", "Åsa"),
        ("cp1251", "Иванов", "Пётр"),
        ("utf-8", "李昌鎬", "Zoë"),
    )

    def test_names_come_through_whatever_is_declared(self):
        for encoding, black, white in self.NAMES:
            for declared in ["", f"CA[{encoding}]", "CA[UTF-8]", "CA[ISO-8859-1]", "CA[what]"]:
                with self.subTest(black=black, declared=declared):
                    text = f"(;PB[{black}]PW[{white}]{declared}KM[7];B[aa])"
                    found = self.info(text.encode(encoding))
                    self.assert_has(found, black=black, white=white, moves=1)
                    is_right = encoding in declared.lower() or (encoding, declared) in [
                        ("utf-8", ""),
                        ("latin-1", "CA[ISO-8859-1]"),
                    ]
                    self.assertEqual(len(found["repairs"]), 0 if is_right else 1)

    def test_a_wrong_declaration_that_decodes_is_still_seen_through(self):
        for encoding, black, white in self.NAMES[:8]:
            for declared in ["GB2312", "EUC-KR", "Shift_JIS", "Big5"]:
                with self.subTest(black=black, declared=declared):
                    text = f"(;CA[{declared}]PB[{black}]PW[{white}]C[{black} {white}])"
                    self.assert_has(self.info(text.encode(encoding)), black=black, white=white)

    def test_sets_that_shift(self):
        found = self.info((FAULTS / "iso-2022-jp.sgf").read_bytes())
        self.assert_has(found, black="山田", white="本田", moves=1)
        for encoding, declared, name in [
            ("iso2022_jp", "CA[ISO-2022-JP]", "表と裏 a ぽぼ"),  # with bytes like ] and \\
            ("iso2022_jp", "", "井山裕太"),
            ("iso2022_jp_ext", "CA[JIS]", "ｲﾔﾏ"),
            ("iso2022_kr", "CA[ISO-2022-KR]", "이세돌 9단"),
        ]:
            found = self.info(f"(;{declared}KM[7]PB[{name}]PW[{name}];B[aa])".encode(encoding))
            self.assert_has(found, black=name, white=name, moves=1)
            self.assertEqual(len(found["repairs"]), 0 if declared else 1)

    def test_marks_and_wide_characters(self):
        text = CLEAN.replace("one", "𠀀é")
        for encoding in ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]:
            self.assert_has(self.info(text.encode(encoding)), black="𠀀é", moves=3)
        self.assertEqual(
            self.info(sample("psq/second-begins.psq").decode().encode("utf-16"))["moves"], 3
        )

    def test_second_bytes_like_a_backslash_or_bracket(self):
        for encoding, letters in [("shift_jis", "ソゾ"), ("gb18030", "昞奭"), ("big5", "功因")]:
            self.assertEqual([letter.encode(encoding)[1] for letter in letters], [0x5C, 0x5D])
            for name in [*letters, letters, letters[::-1], letters[0] * 2 + "x"]:
                bare = name.encode(encoding)
                for spelt in [bare, bare.replace(b"\\", b"\\\\").replace(b"]", b"\\]")]:
                    with self.subTest(spelt=spelt):
                        text = b"(;CA[%s]PB[%s]PW[%s];B[aa]C[%s])\n" % (
                            encoding.encode(),
                            *[spelt] * 3,
                        )
                        self.assert_has(self.info(text), black=name, white=name, moves=1)

    def test_the_flag_decides_and_broken_bytes_are_told(self):
        text = CLEAN.replace("one", "Łukasz").encode("iso-8859-2")
        self.assertEqual(self.info(text, "--encoding", "ISO-8859-2")["black"], "Łukasz")
        self.assert_refused(text, "the character set 'what' is unknown", "--encoding", "what")
        self.assertEqual(self.info("(;CA[GB2312]PB[José])")["black"], "José")
        found = self.info("(;KM[7]PW[古力九段]PB[柯洁".encode()[:-1] + b"];B[aa])")
        self.assert_has(found, black="柯\ufffd", white="古力九段", moves=1)
        self.assertIn("U+FFFD", found["repairs"][0])

    def test_each_game_of_a_collection_has_its_own(self):
        games = [
            f"(;GM[1]PB[{black}]PW[{white}])".encode(each) for each, black, white in self.NAMES
        ]
        lines = run("info", self.write(b"\n".join(games)), "--json").stdout.splitlines()
        self.assertEqual(
            [json.loads(line)["black"] for line in lines], [each[1] for each in self.NAMES]
        )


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
