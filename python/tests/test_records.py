"""Reading, walking, editing and writing records."""

import pickle
import warnings
from importlib.util import find_spec

from common import BLUNDER, FINISHED, SOURCE, Case, command

import quinstone
from quinstone import Board, Record, RecordError, RecordWarning

TREE = "(;GM[1]SZ[9]PB[甲]RE[B+R];B[cc]C[good](;W[gg];B[])(;W[cg]))"


class Records(Case):
    def test_it_iterates_the_main_line_and_has_the_variations(self):
        record = Record.parse(TREE)
        moves = [(node.colour, node.move) for node in record]
        self.assertEqual(moves, [("black", "C7"), ("white", "G3"), ("black", "pass")])
        self.assertEqual((len(record), record.black, record.result), (3, "甲", "B+R"))
        (first,) = record.root.children
        self.assertEqual((first["C"], first.parent), ("good", record.root))
        self.assertEqual(first.children[1].board().moves, ["C7", "C3"])
        self.assertEqual(record.board(1).moves, ["C7"])

    def test_edits_of_any_size_survive_a_save_and_a_pickle(self):
        record, comment = Record(Board("go")), "a]b\\c <é>\n" * 20_000 + "."
        node = record.root
        for _ in range(150):
            node = node.add(node.board().legal_moves()[0])
        node["C"] = comment
        record.save(self.folder / "game.sgf")
        for twin in (quinstone.read(self.folder / "game.sgf"), pickle.loads(pickle.dumps(record))):
            self.assertEqual(
                (twin.board().moves, [*twin][-1]["C"]), (record.board().moves, comment)
            )
        self.refuses("occupied", node.add, node.move)
        self.refuses("'SZ' cannot be set", node.__setitem__, "SZ", "9")

    def test_every_format_reads_as_in_the_command(self):
        files = [
            path
            for path in SOURCE.glob("tests/fuzz/seeds/*/*")
            if path.suffix in (".gib", ".lib", ".psq")
        ]
        self.assertGreater(len(files), 2)
        for path in [*files, FINISHED, BLUNDER]:
            with self.subTest(path.name), warnings.catch_warnings(action="ignore"):
                record, expected = quinstone.read(path), command("info", path)
                self.assertEqual(
                    (len(record), record.format), (expected["moves"], expected["format"])
                )

    def test_a_character_set_is_declared_given_or_else_named_as_a_guess(self):
        text = "(;GM[1]%sPB[申眞ソ]PW[井山 裕太];B[aa])"
        self.assertEqual(Record.parse((text % "CA[Shift_JIS]").encode("cp932")).black, "申眞ソ")
        self.assertEqual(Record.parse((text % "").encode("utf-16")).black, "申眞ソ")
        undeclared = (text % "").encode("cp932")
        self.assertEqual(Record.parse(undeclared, encoding="shift_jis").black, "申眞ソ")
        if not find_spec("chardet"):
            with self.assertWarnsRegex(RecordWarning, "give an encoding"):
                Record.parse(undeclared)

    def test_a_folder_gives_every_game_that_can_be_read(self):
        (self.folder / "deep").mkdir()
        (self.folder / "a.sgf").write_text(f"{TREE}\n(;SZ[99])\n{TREE}")
        (self.folder / "deep/B.SGF").write_text(TREE)
        (self.folder / "empty.sgf").touch()
        (self.folder / "notes.txt").write_text("no game")
        errors = []
        found = quinstone.records(self.folder, on_error=errors.append)
        self.assertEqual([each.path.name for each in found], ["a.sgf", "a.sgf", "B.SGF"])
        self.assertRegex(f"{errors[0]} {errors[1]}", "a.sgf: line 2, .*99x99.*empty.sgf")
        self.assertRaises(RecordError, list, quinstone.records(self.folder))
        self.assertRaises(FileNotFoundError, quinstone.read, self.folder / "missing.sgf")

    def test_what_is_lost_is_a_warning(self):
        (self.folder / "cut.sgf").write_text("(;GM[1]SZ[9];B[cc];W[gg];B[")
        with self.assertWarnsRegex(RecordWarning, "damaged"):
            quinstone.score(self.folder / "cut.sgf")
        with self.assertWarns(RecordWarning):
            text = Record.parse("(;GM[4]SZ[15];B[hh]C[why](;W[ii])(;W[jj]))").text("moves")
        self.assertEqual(text.strip(), "h8i7")
