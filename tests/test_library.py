"""The position library, and the commands that take many games."""

import json
import random
import re
import signal
import sqlite3
import subprocess
import time
import unittest
from collections import Counter
from contextlib import closing

from programs import BUILD, PATIENCE_S, SOURCE, InFolder, answer, run

SEASON = SOURCE / "examples/season.rif"
SEASON_GAMES = [text.split() for text in re.findall(r"<move>(.*?)<", SEASON.read_text())]
FREESTYLE = ("--rules", "freestyle", "--size", "15")
WON = ("--rules", "renju", "--moves", "h8 a1 i8 a15 h9 o1")


def images(moves):
    """The eight orientations of a line on 15x15."""
    points = [(ord(move[0]) - ord("a"), int(move[1:]) - 1) for move in moves]
    for turn in range(8):
        points = [(14 - y, x) if turn != 4 else (y, x) for x, y in points]
        yield [f"{chr(ord('a') + x)}{y + 1}" for x, y in points]


def position_of(moves):
    return min((sorted(line[::2]), sorted(line[1::2])) for line in images(moves))


def random_games(seed, count):
    chance = random.Random(seed)
    points = [f"{column}{row}" for column in "acegikmo" for row in range(1, 16)]
    return "".join(" ".join(chance.sample(points, 8)) + "\n" for _ in range(count))


class WithLibrary(InFolder):
    def setUp(self):
        super().setUp()
        self.library = self.folder / "library.sqlite"

    def add(self, *files, library=None):
        return answer("library", "import", library or self.library, *files)

    def show(self, moves, *flags, library=None):
        return answer("library", "show", library or self.library, "--moves", moves, *flags)

    def written(self, name, text):
        (self.folder / name).write_text(text)
        return self.folder / name

    def dump(self):
        with closing(sqlite3.connect(self.library)) as database:
            self.assertEqual(database.execute("PRAGMA integrity_check").fetchone(), ("ok",))
            return [line for line in database.iterdump() if '"boards"' not in line]


class Games(WithLibrary):
    def test_counts_agree_with_a_plain_search_in_any_orientation(self):
        self.assertEqual(self.add(SEASON)["games"], len(SEASON_GAMES))
        for number, game in enumerate(SEASON_GAMES[:16]):
            plies = 1 + number % 4
            reaching = [
                each
                for each in SEASON_GAMES
                if position_of(each[:plies]) == position_of(game[:plies])
            ]
            expected = Counter(str(position_of(each[: plies + 1])) for each in reaching)
            line = list(images(game[:plies]))[number % 8]
            shown = self.show(" ".join(line))
            counts = {
                str(position_of([*line, each["move"]])): each["games"] for each in shown["moves"]
            }
            self.assertEqual((shown["games"], counts), (len(reaching), expected))

    def test_importing_twice_adds_nothing(self):
        self.add(SEASON)
        run("library", "comment", self.library, "Kagetsu 花月", "--moves", "h8 h9 i9")
        before = self.dump()
        self.assertEqual(self.add(SEASON)["games"], 0)
        exported = self.folder / "games.sgf"
        run("library", "games", self.library, "--output", exported)
        self.assertEqual(self.add(exported)["known_games"], len(SEASON_GAMES))
        self.assertEqual(self.dump(), before)

    def test_a_rif_file_keeps_names_offers_and_swaps(self):
        text = SEASON.read_text().replace('"Level" surname="6"', '"Õie" surname="]&amp;;"')
        for encoding in ("utf-8-sig", "utf-16", "iso-8859-15"):
            path = self.folder / "season.rif"
            path.write_text(
                text.replace("UTF-8", encoding if "iso" in encoding else "UTF-8"),
                encoding,
                newline="\r\n",
            )
            record = run("convert", path, "-", "--format", "sgf", "--index", "3").stdout.replace(
                "\n", ""
            )
            for part in (
                "PB[Õie \\]&;]",
                "RE[B+]",
                "OR[taraguchi-10]",
                "OS[--R]",
                "OF[gi][gf][ig]",
            ):
                self.assertIn(part, record)

    def test_a_file_that_is_cut_off_gives_its_whole_games_and_says_so(self):
        text = SEASON.read_text()
        done = run(
            "library",
            "import",
            self.library,
            self.written("cut.rif", text[: text.index('<game id="5"') + 150]),
        )
        self.assertIn("Added 4 games", done.stdout)
        self.assertIn("cut.rif", done.stderr)

    def test_a_slip_in_a_list_of_games_is_named_and_changes_no_size(self):
        listed = self.written("games.txt", "h8 h9 i9\nh8 i9 j10\nh8 h9 h6 i8 i77 j7\n")
        self.assertIn("games.txt:3:13", run("library", "import", self.library, listed).stderr)
        self.assertEqual(self.show("h8")["games"], 3)

    def test_what_is_no_library_is_left_alone(self):
        record = self.written("game.sgf", "(;GM[4]SZ[15];B[hh])" * 50)
        self.assertEqual(run("library", "import", record, SEASON).returncode, 1)
        self.assertEqual(record.read_text(), "(;GM[4]SZ[15];B[hh])" * 50)
        self.assertEqual(run("library", "show", self.library).returncode, 1)
        self.assertFalse(self.library.exists())

    def importer(self, path):
        command = [BUILD / "quinstone", "library", "import", self.library, path, *FREESTYLE]
        return subprocess.Popen(command, stdout=subprocess.DEVNULL)

    def assert_has_games(self, count):
        self.dump()
        shown = self.show("")
        self.assertEqual(
            (shown["games"], sum(each["games"] for each in shown["moves"])), (count, count)
        )

    def test_two_writers_lose_nothing(self):
        files = [
            self.written(f"{seed}.txt", random_games(seed, 3000) + random_games(9, 500))
            for seed in (1, 2)
        ]
        writers = [self.importer(path) for path in files]
        self.assertEqual([writer.wait(PATIENCE_S) for writer in writers], [0, 0])
        self.assert_has_games(6500)

    def test_a_kill_loses_nothing_that_was_committed(self):
        self.add(self.written("first.txt", random_games(1, 100)), *FREESTYLE)
        many = self.written("many.txt", random_games(2, 6000))
        for wait in (0, 0.002, 0.02):
            writer = self.importer(many)
            while (
                writer.poll() is None and not self.library.with_suffix(".sqlite-journal").exists()
            ):
                pass
            time.sleep(wait)
            writer.send_signal(signal.SIGKILL)
            writer.wait()
            kept = self.show("")["games"]
            self.assertGreaterEqual(kept, 100)
            self.assert_has_games(kept)
        self.add(many, *FREESTYLE)
        self.assert_has_games(6100)


class Analysis(WithLibrary):
    def analyze(self, moves, depth):
        flags = ("--library", self.library, "--rules", "renju", "--depth", str(depth))
        return answer("analyze", "--moves", moves, *flags)

    def test_a_deeper_result_replaces_a_shallower_one(self):
        deepest = 0
        for depth, moves in zip((3, 8, 5), images(["h8", "h9", "j10", "i9"]), strict=False):
            deepest = max(deepest, depth)
            self.analyze(" ".join(moves), depth)
            self.assertEqual(self.show("h8 h9 j10 i9")["verdict"]["depth"], deepest)

    def test_a_proof_backs_up_the_tree_and_comes_out_whole(self):
        self.add(self.written("line.txt", "h8 a1 i8 a15 h9 o1 i9 o15\n"), "--rules", "renju")
        flags = ("--rules", "renju", "--moves", "h8 a1 i8 a15 h9 o1 i9", "--memory", "32M")
        answer("solve", *flags, "--proof", self.folder / "a.qsp", "--library", self.library)
        self.assertEqual(self.show(WON[-1])["verdict"]["proven"], "win")
        self.assertIsNone(self.show("h8 a1 i8 a15 h9")["verdict"])
        turned = " ".join(next(images(flags[3].split())))
        run("library", "export", self.library, self.folder / "b.qsp", "--moves", turned)
        self.assertTrue(answer("verify", self.folder / "b.qsp")["valid"])

    def test_a_proof_as_sgf_is_no_game_and_solve_then_knows_it(self):
        answer("solve", *WON, "--proof", self.folder / "a.sgf", "--memory", "32M")
        added = self.add(self.folder / "a.sgf")
        self.assertEqual((added["games"], added["proofs"]), (0, 1))
        found = answer("solve", *WON, "--library", self.library, "--nodes", "1")
        self.assertEqual(found["proven"], "win")

    def test_exports_are_imported_with_their_notes(self):
        self.add(SEASON)
        run("library", "comment", self.library, 'Kagetsu ] "花月"', "--moves", "h8 g8 g7")
        self.analyze("h8 h9 i9", 6)
        for ending in ("db", "lib", "sgf"):
            copy, path = self.folder / f"{ending}.sqlite", self.folder / f"tree.{ending}"
            run("library", "export", self.library, path, "--depth", "4")
            self.add(path, library=copy)
            self.assertEqual(self.show("h8 h9 i9", library=copy)["comment"], 'Kagetsu ] "花月"')
            self.assertEqual(self.add(path, library=copy)["positions"], 0)
            self.assertEqual(self.add(path)["games"], 0)
            self.assertEqual(self.show("h8 h9 i9")["comment"], 'Kagetsu ] "花月"')
        theirs = self.show("h8 h9 i9", library=self.folder / "db.sqlite")["verdict"]
        self.assertEqual(
            (theirs["score"], theirs["imported"]), (self.show("h8 h9 i9")["verdict"]["score"], True)
        )

    def test_a_win_that_another_file_claims_is_no_proof(self):
        answer("analyze", *WON, "--library", self.library, "--nodes", "20k")
        run("library", "export", self.library, self.folder / "a.db", *WON)
        self.add(self.folder / "a.db", library=self.folder / "copy")
        verdict = self.show(WON[-1], library=self.folder / "copy")["verdict"]
        self.assertEqual((verdict["proven"], verdict["claimed"]), (None, "win"))

    def test_yixin_board_reads_and_edits_it(self):
        self.add(SEASON)
        moves = ("7,7", "7,6", "DONE")
        typed = [
            *("START 15", "INFO rule 2", 'yxedittextdatabase "two', 'lines \\" here"', *moves),
            *("yxeditlabeldatabase 8,6 A", *moves, "yxedittvddatabase 7 119 -29990 9", *moves),
            *("yxquerydatabaseallt", *moves, "END"),
        ]
        shown = run("gomocup", "--library", self.library, typed="\n".join(typed)).stdout
        self.assertIn('DATABASE TEXT "two\nlines \\" here"', shown)
        self.assertIn("DATABASE ONE 119 -29990 9", shown)
        self.assertEqual(sorted(re.findall(r"DATABASE (\d+) 6 .* A$", shown, re.M)), ["6", "8"])
        self.assertEqual(self.show("h8 i8")["verdict"]["claimed"], "loss")


class ManyGames(WithLibrary):
    def review(self, *flags):
        done = run("review", "--nodes", "20k", "--json", *flags)
        self.assertEqual(done.returncode, 0, done.stderr)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def test_a_review_is_the_same_in_parallel_and_when_resumed(self):
        flags = (SEASON, "--by", "level 4", "--moves", "h8 i9")
        alone = self.review(*flags, "--parallel", "1")
        saved = self.folder / "reviews.jsonl"
        self.review(*flags, "--save", saved, "--shard", "1/2")
        saved.write_bytes(saved.read_bytes()[:-40])
        resumed = self.review(*flags, "--save", saved, "--parallel", "3")
        self.assertEqual(resumed[-1], alone[-1])
        self.assertEqual([each["name"] for each in alone[-1]["by_player"]], ["Level 4"])
        self.assertEqual(sum(each["games"] for each in alone[-1]["by_opening"]), len(alone) - 1)

    def test_a_review_adds_to_the_library(self):
        self.add(SEASON)
        *games, _ = self.review("--library", self.library, "--opening", "kagetsu")
        self.assertEqual(len(games), self.show("h8 h9 i9")["games"])
        last = " ".join(SEASON_GAMES[games[0]["index"] - 1][:-1])
        self.assertEqual(self.show(last)["verdict"]["proven"], "win")

    def test_puzzles_are_won_by_their_solutions(self):
        record, sheet = self.folder / "puzzles.sgf", self.folder / "puzzles.html"
        season = self.written("s.rif", SEASON.read_text().replace('"Level"', '"&lt;b>"'))
        flags = ("--count", "2", "--nodes", "100k", "--output", record, "--sheet", sheet)
        self.assertEqual(run("puzzles", season, *flags).returncode, 0)
        self.assertEqual(sheet.read_text().count("<svg"), 2)
        self.assertNotIn("<b> ", sheet.read_text())
        for index in "12":
            self.assertEqual(
                answer("solve", record, "--index", index, "--move", "1", "--nodes", "1M")["proven"],
                "loss",
            )


if __name__ == "__main__":
    unittest.main()
