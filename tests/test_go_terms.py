"""The rules, komi, handicap and prisoners that a record gives."""

import json
import unittest

from programs import SOURCE, answer, run

FAULTS = SOURCE / "tests" / "faults"
WALLS = "SZ[5]AB[ba:be]AW[ca:ce]"


def told(command, records):
    """What a command says of each record, in one run."""
    done = run(command, "--json", "-", typed="".join(f"(;CA[UTF-8]{text})" for text in records))
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


class Terms(unittest.TestCase):
    def check(self, key, template, cases, command="info"):
        found = told(command, [template.format(case) for case in cases])
        self.assertEqual({case: it[key] for case, it in zip(cases, found, strict=True)}, cases)

    def test_the_files_that_were_misread(self):
        self.assertEqual(answer("info", FAULTS / "komi-in-words.sgf")["komi"], 6.5)
        self.assertEqual(answer("info", FAULTS / "caro.sgf")["rules"], "caro")
        self.assertEqual(answer("info", FAULTS / "no-fouls.sgf")["rules"], "freestyle")
        self.assertEqual(answer("score", FAULTS / "removed-at-end.sgf")["result"], "W+6.5")

    def test_komi_in_words(self):
        cases = {
            "六目半": 6.5,
            "黒五目半": 5.5,
            "先番４目半コミ出し": 4.5,
            "白六目半": -6.5,
            "半目": 0.5,
            "なし": 0,
            "三又四分之三子": 7.5,
            "黑贴2又3/4子": 5.5,
            "3.75子": 7.5,
            "여섯집반": 6.5,
            "six and a half": 6.5,
            "Seven point five": 7.5,
            "5 1/2 points": 5.5,
            "none": 0,
        }
        self.check("komi", "GM[1]RU[NZ]KM[{}];B[pd]", cases)

    def test_a_komi_that_cannot_be_read_is_not_half_read(self):
        found = told("info", ["GM[1]KM[百目半]", "GM[1]KM[unknown]"])
        self.assertEqual([it["komi"] for it in found], [6.5, 6.5])
        self.assertTrue(all("cannot be read" in it["repairs"][0] for it in found))

    def test_komi_among_the_other_texts(self):
        cases = {
            "EV[第30期名人戦 コミ5目半]": 5.5,
            "EV[第三期 六目半]": 6.5,
            "EV[3rd Cup (komi: 5.5), round 2]": 5.5,
            "EV[Castle game, no komi]": 0,
            "GN[第一届 黑贴3又3/4子]": 7.5,
            "GC[Played with 4.5 komi in 1965.]": 4.5,
            "RU[NZ, komi 6]": 6,
            "C[덤 6집반]": 6.5,
            "KM[?]EV[komi 5.5]": 5.5,
            # These are no komi, or not this game's, so the rules' own holds.
            "EV[白5目半勝ち]": 7,
            "EV[Komi Republic Open 2015]": 7,
            "EV[Komi 2015]": 7,
            "C[Without komi Black leads by 3]": 7,
            "KM[7]EV[komi 5.5]": 7,
        }
        self.check("komi", "GM[1]{}PB[a];RU[NZ]", cases)

    def test_names_of_go_rules(self):
        cases = {
            **dict.fromkeys(["Ing", "GOE", "Ing's SST", "应氏", "area scoring"], "chinese"),
            **dict.fromkeys(["BGA", "French", "British", "AGA (area)"], "aga"),
            **dict.fromkeys(["territory counting", "Japanese 1989", "JPN"], "japanese"),
            "TT--": "tromp-taylor",
            "koSIMPLEscoreAREAtaxNONEsui0whbN": "chinese",
            "koSITUATIONALscoreAREAtaxNONEsui0whbN-1": "aga",
            "koPOSITIONALscoreAREAtaxNONEsui1": "new-zealand",
            "koSIMPLEscoreTERRITORYtaxSEKIsui0": "japanese",
        }
        self.check("rules", "GM[1]KM[7.5]RU[{}];B[pd]", cases)

    def test_rules_given_by_their_parts_keep_their_compensation(self):
        record = "GM[1]SZ[5]KM[0]HA[2]RU[koSIMPLEscoreAREAtaxNONEsui0{}]AB[bb][dd];W[];B[]"
        self.check("result", record, {"": "B+25", "whbN": "B+23", "whbN-1": "B+24"}, "score")

    def test_names_of_row_rules(self):
        cases = {
            **dict.fromkeys(["Standard Caro", "Freestyle caro", "Cờ caro"], "caro"),
            **dict.fromkeys(["無禁手", "Renju, no fouls", "Freestyle Swap2"], "freestyle"),
            **dict.fromkeys(["Standard Renju", "Free Renju", "有禁手", "RIF rule"], "renju"),
            "Caro, exactly five": "caro-exact",
            "无禁手 标准": "standard",
        }
        self.check("rules", "GM[4]RU[{}];B[hh]", cases)

    def test_a_handicap_that_is_not_stated(self):
        cases = {
            ";B[dd];B[pp];B[dp];W[pd];B[qf]": 3,
            "AB[dd][pp];W[pd];B[qf]": 2,
            "HA[0];B[dd];B[pp];W[pd]": 0,
            ";B[dd];B[pp];W[pd];W[dp]": 0,
            ";B[dd];B[pp];W[pd];B[qf];B[dp]": 0,
            "AB[dd][pp];B[pd];W[qf]": 0,
            "AB[dd][pp]AW[dp];W[pd]": 0,
        }
        self.check("handicap", "GM[1]{}", cases)

    def test_a_handicap_brings_half_a_point_of_komi(self):
        for flags, komi in ([], 0.5), (["--rules", "chinese"], 0.5), (["--komi", "3"], 3):
            count = answer("score", "--handicap", "4", *flags)["count"]
            self.assertEqual(count["white"]["komi"], komi)

    def test_stones_lifted_at_the_end_are_prisoners(self):
        cases = {
            ";B[ec];W[];B[]": "W+6",
            ";B[ec];W[];B[];AE[ec]": "W+6",
            ";B[ec];W[ac];B[];W[];AE[ec];AE[ac]": "W+5",
            ";B[ec];AE[ec];W[];B[]": "W+6",
            # An edit in the middle of a game takes no prisoner.
            ";B[ec];AE[ec];W[ac];B[];W[]": "W+4",
        }
        self.check("result", f"GM[1]KM[0]{WALLS}{{}}", cases, "score")

    def test_marked_territory_gives_the_dead_stones(self):
        cases = {
            ";B[ec];W[];B[]TW[da:ee]": ["E3"],
            ";B[ec];W[];B[]TB[aa:ae]TW[]": [],
            ";B[ec]TB[]TW[]": [],
            ";B[ec]TB[aa]": ["E3"],  # a commentator's mark
        }
        self.check("dead", f"GM[1]KM[0]{WALLS}{{}}", cases, "score")


if __name__ == "__main__":
    unittest.main()
