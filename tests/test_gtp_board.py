"""Setting up, ruling and counting a game by GTP."""

import json
import shutil
import unittest

from programs import SOURCE, InFolder, answer, run

FAULTS = SOURCE / "tests" / "faults"
FINISHED = "(;GM[1]SZ[5]KM[7.5]AB[ba:be][ec]AW[ca:ce];W[];B[])"


def column(letter):
    return [f"{letter}{row}" for row in range(1, 10)]


def plays(colour, points):
    return [f"play {colour} {point}" for point in points]


def replies(lines, *flags):
    done = run("gtp", *flags, typed="".join(f"{line}\n" for line in lines))
    assert done.returncode == 0, done.stderr
    return [reply.strip() for reply in done.stdout.split("\n\n")[:-1]]


class Conversation(InFolder):
    def converse(self, exchanges, *flags):
        said = replies([line for line, _ in exchanges], *flags)
        self.assertEqual(said, [reply for _, reply in exchanges if reply])


class Board(Conversation):
    def test_setting_up(self):
        self.converse(
            [
                ("protocol_version", "= 2"),
                ("known_command undo", "= true"),
                ("dance", "? unknown command"),
                ("boardsize 26", "? unacceptable size"),
                ("boardsize nine", "? syntax error"),
                ("boardsize 9", "="),
                ("fixed_handicap 10", "? invalid number of stones"),
                ("fixed_handicap 2", "= C3 G7"),
                ("get_komi", "= 0.5"),
                ("undo", "? cannot undo"),
                ("set_free_handicap A1 B1", "? board not empty"),
                ("play W c3", "? illegal move"),
                ("play white K1", "? illegal move"),
                ("play red A1", "? syntax error"),
                ("play\tb pass", "="),
                ("undo", "="),
                ("clear_board", "="),
                ("get_komi", "= 7.5"),
                ("set_free_handicap A1 A1", "? bad vertex list"),
                ("place_free_handicap 81", "? invalid number of stones"),
                ("clear_cache", "="),
            ]
        )

    def test_a_free_handicap_has_as_many_stones_as_were_asked_for(self):
        cases = [(19, 10), (19, 25), (9, 12), (8, 5), (7, 9), (5, 2), (3, 8), (2, 3)]
        said = replies(
            line
            for size, stones in cases
            for line in (
                f"boardsize {size}",
                f"place_free_handicap {stones}",
                "komi 0",
                "final_score",
            )
        )
        for (size, stones), placed, score in zip(cases, said[1::4], said[3::4], strict=True):
            self.assertEqual(len(set(placed.split()[1:])), stones)
            if stones < size * size - 1:  # or else they are in atari
                self.assertEqual(score, f"= B+{size * size - stones}")

    def test_a_position_is_set_whole_or_not_at_all(self):
        self.converse(
            [
                ("set_position b A1 b B2 w C3", "="),
                ("set_position b A2 w A1 b B1", "? illegal position"),
                ("set_position b A1 w A1", "? illegal position"),
                ("set_position b A1 w", "? syntax error"),
                ("undo", "? cannot undo"),
                ("gogui-rules_side_to_move", "= black"),
                ("gogui-rules_board", "= . . O\n. X .\nX . ."),
                ("set_position", "="),
                ("gogui-rules_board", "= . . .\n. . .\n. . ."),
            ],
            *("--size", "3"),
        )

    def test_it_can_be_goguis_ruler(self):
        self.converse(
            [
                ("gogui-rules_game_id", "= Go"),
                ("gogui-rules_board_size", "= 2"),
                *((line, "=") for line in ("play w A1", "play b A2", "play w pass", "play b B1")),
                ("gogui-rules_captured_count", "= 1 0"),
                ("gogui-rules_side_to_move", "= white"),
                ("gogui-rules_legal_moves", "= pass"),
                *((line, "=") for line in ("play w pass", "play b pass")),
                ("gogui-rules_legal_moves", "="),
                ("gogui-rules_final_result", "= B+3.5"),
            ],
            *("--size", "2", "--komi", "0.5"),
        )

    def test_what_guis_ask_of_the_program(self):
        name, version, cputime = replies(["name", "version", "cputime"], "--name", "KataGo")
        self.assertEqual(name, "= KataGo")
        self.assertGreaterEqual(int(version.split(".")[1]), 15)  # or Lizzie objects
        self.assertIn(run("--version").stdout.split()[-1], version)
        self.assertRegex(cputime, r"^= \d+\.\d+$")


class Count(unittest.TestCase):
    def score(self, *lines):
        return replies(["boardsize 9", *lines, "final_score"])[-1]

    def test_open_ground_is_nobodys(self):
        moves = ["play b C3", "play w G7", "play b pass", "play w pass"]
        self.assertEqual(self.score("komi 0.5", *moves), "= W+0.5")

    def test_a_position_sent_colour_by_colour_is_no_handicap(self):
        white = plays("w", column("F"))
        for black in plays("b", column("E")), ["set_free_handicap " + " ".join(column("E"))]:
            self.assertEqual(self.score("komi 7.5", *black, *white), "= B+1.5")

    def test_a_run_of_black_moves_is_a_handicap(self):
        run_of_two = [*plays("b", ["C3", "E5", "C5"]), "undo"]
        self.assertEqual(self.score("komi 0", *run_of_two), "= B+79")
        self.assertEqual(self.score("komi 0", *run_of_two, "play w pass", "play b G7"), "= B+79")

    def test_the_rules_can_change_in_the_middle_of_a_game(self):
        position = [
            "komi 0",
            "set_position "
            + " ".join(f"b {b} w {w}" for b, w in zip(column("C"), column("D"), strict=True)),
            "play b A1",
        ]
        self.assertEqual(self.score(*position, "kata-set-rules Japanese"), "= W+28")
        self.assertEqual(self.score(*position, "kgs-rules new_zealand"), "= W+27")


class Rules(InFolder):
    def test_every_form_of_katagos_rules(self):
        area = {"scoring": "AREA", "suicide": False, "whiteHandicapBonus": "N"}
        territory = {"scoring": "TERRITORY", "ko": "SIMPLE", "tax": "SEKI"}
        forms = {
            "JAPANESE": territory,
            "chinese-kgs": area,
            "chinese_ogs": area,
            "korean": territory,
            "tromp_taylor": {"suicide": True, "friendlyPassOk": False},
            "bga": {"ko": "SITUATIONAL", "whiteHandicapBonus": "N-1"},
            '"japanese"': territory,
            "chinese": {"ko": "SIMPLE", "whiteHandicapBonus": "N"},
            "chinese-ogs": {"ko": "POSITIONAL"},
            "goe": {"suicide": True, "friendlyPassOk": True},
            "stone_scoring": {"scoring": "AREA", "tax": "ALL", "whiteHandicapBonus": "0"},
            "ancientterritory": {"scoring": "TERRITORY", "tax": "ALL"},
            "aga-button": {"hasButton": True, "ko": "SITUATIONAL"},
            '{"ko":"SIMPLE","komi":-3.5}': {"ko": "SIMPLE", "scoring": "AREA", "suicide": True},
            '{"scoring":"TERRITORY"}': {"ko": "POSITIONAL", "tax": "SEKI"},
            "koSIMPLEscoreAREAtaxSEKIsui0button1whbN-1fpok0": {
                "tax": "SEKI",
                "hasButton": True,
                "whiteHandicapBonus": "N-1",
                "friendlyPassOk": False,
            },
            "koSIMPLEscoreTERRITORYtaxSEKIsui0": territory,
            '{"ko": "POSITIONAL", "suicide": false, "whiteHandicapBonus": "N"}': area,
        }
        said = replies(line for it in forms for line in (f"kata-set-rules {it}", "kata-get-rules"))
        self.assertEqual(set(said[::2]), {"="})
        for (form, wanted), reply in zip(forms.items(), said[1::2], strict=True):
            self.assertLessEqual(wanted.items(), json.loads(reply[2:]).items(), form)

    def test_the_rules_that_it_gives_can_be_given_back(self):
        names = ["japanese", "chinese", "aga", "new-zealand", "tromp-taylor"]
        given = replies(line for it in names for line in (f"kgs-rules {it}", "kata-get-rules"))[
            1::2
        ]
        again = replies(
            line for it in given for line in (f"kata-set-rules {it[2:]}", "kata-get-rules")
        )
        self.assertEqual(again[1::2], given)

    def test_suicide_is_as_the_parts_say_whatever_rule_set_is_nearest(self):
        corner = [*plays("b", ["A2", "B2", "C1"]), *plays("w", ["A1", "B1"])]
        for rules, reply in [
            ("koSIMPLEscoreAREAtaxNONEsui0", "? illegal move"),
            ("koPOSITIONALscoreTERRITORYtaxSEKIsui1", "="),
            ("koSIMPLEscoreAREAtaxNONEsui1whbN", "="),
        ]:
            asked = [f"kata-set-rules {rules}", "fixed_handicap 2", *corner, "kata-get-rules"]
            *_, played, told = replies(asked, "--size", "9")
            self.assertEqual((played, json.loads(told[2:])["suicide"]), (reply, reply == "="))

    def test_rules_that_it_does_not_know_are_refused(self):
        refused = ['{"ko":"SPIGHT"}', '{"area":1}', "koSIMPLEscoreTERRITORYbutton1", "chess", ""]
        for reply in replies(f"kata-set-rules {name}" for name in refused):
            self.assertRegex(reply, r"^\? .*rules")

    def test_one_rule_changes_alone_and_lasts(self):
        *said, told = replies(
            [
                "kata-set-rules japanese",
                "kata-set-rule tax none",
                "kata-set-rule hasButton true",
                "kata-set-rule tax heavy",
                "boardsize 9",
                "kata-get-rules",
            ]
        )
        self.assertEqual([reply[0] for reply in said], [*"==??="])
        wanted = {"scoring": "TERRITORY", "tax": "NONE", "hasButton": False}
        self.assertLessEqual(wanted.items(), json.loads(told[2:]).items())

    def test_the_count_follows_the_tax(self):
        """At the top left is a seki. Outside it Black has one group, and White two."""
        rows = [".X.O.OX.X", "XXXOOOXX.", "OOOXXXXXX", ".OOXOOOOO", "O.OXO.O.O"]
        stones = " ".join(
            f"{'bw'[sign == 'O']} {'ABCDEFGHJ'[x]}{5 - y}"
            for y, row in enumerate(rows)
            for x, sign in enumerate(row)
            if sign != "."
        )
        game = ["rectangular_boardsize 9 5", "komi 0", f"set_position {stones}"]
        # Black has 16 stones and White 20. Each has an eye in seki, and each other group has two.
        saved = self.folder / "game.sgf"
        for scoring, tax, totals in [
            ("AREA", "NONE", [19, 25]),
            ("AREA", "SEKI", [18, 24]),
            ("AREA", "ALL", [16, 20]),
            ("TERRITORY", "NONE", [3, 5]),
            ("TERRITORY", "SEKI", [2, 4]),
            ("TERRITORY", "ALL", [0, 0]),
        ]:
            rules = f"kata-set-rules koSIMPLEscore{scoring}tax{tax}sui0"
            replies([*game, rules, "play b pass", "play w pass", f"printsgf {saved}"])
            count = answer("score", saved)["count"]
            self.assertEqual([count["black"]["total"], count["white"]["total"]], totals, rules)

    def test_the_first_pass_takes_the_button_and_ends_nothing(self):
        game = ["boardsize 2", "kata-set-rules aga-button", "play b pass", "play w pass"]
        asked = ["gogui-rules_legal_moves", "final_score"]
        *_, moves, result = replies([*game, *asked])
        self.assertEqual((moves, result), ("= A1 B1 A2 B2 pass", "= W+6.5"))
        self.assertEqual(replies([*game, "play b pass", *asked])[-2:], ["=", "= W+6.5"])
        again = replies([*game, "undo", "undo", "play b A1", "play w pass", *asked])
        self.assertEqual(again[-1], "= W+3.5")


class Files(Conversation):
    def test_a_loaded_game_is_scored(self):
        (game := self.folder / "game.sgf").write_text(FINISHED)
        self.converse(
            [
                (f"7 loadsgf {game} # a comment", "=7"),
                ("# nothing", None),
                ("final_status_list dead", "= E3"),
                ("final_status_list seki", "="),
                ("final_score", "= W+13.5"),
                ("komi -6", "="),
                ("final_score", "= 0"),
                ("loadsgf nowhere.sgf", "? cannot load file"),
                ("final_score", "= 0"),
                ("quit", "="),
                ("name", None),
            ]
        )

    def test_a_file_that_names_no_rules_is_counted_as_the_command_counts_it(self):
        game = FAULTS / "no-rules.sgf"
        for flags in [], ["--rules", "chinese"]:
            said = replies([f"loadsgf {game}", "final_score"], *flags)
            self.assertEqual(said[1], "= " + answer("score", game, *flags)["result"])

    def test_a_name_may_have_spaces(self):
        for name in "my game.sgf", "game 2":
            game = shutil.copy(FAULTS / "no-rules.sgf", self.folder / name)
            loads = [
                f"loadsgf {game}",
                f'loadsgf "{game}"',
                f"loadsgf {game} 3",
                f'loadsgf "{game}" 3',
            ]
            said = replies(line for load in loads for line in (load, "gogui-rules_board"))
            self.assertEqual([board.count("O") for board in said[1::2]], [5, 5, 1, 1])

    def test_the_loaded_file_is_not_replaced_by_its_main_line(self):
        (game := self.folder / "game.sgf").write_text(text := "(;GM[1]C[notes](;B[aa])(;B[bb]))")
        said = replies([f"loadsgf {game}", f"printsgf {self.folder}/./game.sgf"])
        self.assertEqual((said[1][:13], game.read_text()), ("? cannot save", text))

    def test_a_printed_game_loads_as_it_was(self):
        for rules in "chinese-ogs", "koSIMPLEscoreAREAtaxALLsui1button1whbN-1fpok0":
            self.check_printed_game(rules)

    def check_printed_game(self, rules):
        game = ["boardsize 7", "komi 3", "fixed_handicap 2", "play w D4", "play b pass"]
        game.append(f"kata-set-rules {rules}")
        asked = ["gogui-rules_board", "gogui-rules_side_to_move", "kata-get-rules", "final_score"]
        saved = self.folder / "saved game.sgf"
        *before, _, printed = replies([*game, *asked, f"printsgf {saved}", "printsgf"])
        self.assertEqual(printed, "= " + saved.read_text().strip())
        self.assertEqual(replies([f"loadsgf {saved}", *asked])[1:], before[len(game) :])
        self.assertEqual(replies([f"printsgf {self.folder}/no/such"]), ["? cannot save file"])


if __name__ == "__main__":
    unittest.main()
