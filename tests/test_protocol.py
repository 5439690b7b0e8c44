import random
import re
import sys
import time
import unittest
from itertools import product
from pathlib import Path

from programs import BUILD, Brain

MOVE = r"^\d+,\d+$"
SIDE = 11


def stones(own, opposing):
    return [f"{p},1" for p in own.split()] + [f"{p},2" for p in opposing.split()]


def in_order(moves):
    """The lines of a 15x15 game written as h8g6, with the brain to move."""
    points = re.findall(r"([a-o])(\d+)", moves)
    return [
        f"{ord(column) - ord('a')},{15 - int(row)},{1 + (len(points) - i) % 2}"
        for i, (column, row) in enumerate(points)
    ]


def peak_bytes(brain):
    status = Path(f"/proc/{brain.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024


class ContinuousGame:
    """Each point's owner is 1, 2, or 3 once it is part of a five."""

    def __init__(self):
        self.owners = {}
        starts = product(range(SIDE), range(SIDE), [(1, 0), (0, 1), (1, 1), (1, -1)])
        rows = ([(x + i * dx, y + i * dy) for i in range(5)] for x, y, (dx, dy) in starts)
        self.rows = [row for row in rows if all(0 <= n < SIDE for n in row[-1])]

    def play(self, point, owner):
        self.owners[point] = owner
        for row in self.rows:
            if all(self.owners.get(p) == owner for p in row):
                self.owners |= dict.fromkeys(row, 3)

    def fives(self, owner):
        gaps = ([p for p in row if self.owners.get(p) != owner] for row in self.rows)
        return {gap[0] for gap in gaps if len(gap) == 1 and gap[0] not in self.owners}

    def keen_move(self, chance):
        """For owner 2, in the best of some rows."""
        worth = {2: 1, None: 0, 1: -9, 3: -9}
        rows = chance.sample(self.rows, 60)
        rows.sort(key=lambda row: -sum(worth[self.owners.get(p)] for p in row))
        return next(p for row in rows for p in row if p not in self.owners)


class Conversation(unittest.TestCase):
    def brain(self, start="START 15", *lines):
        brain = Brain()
        self.addCleanup(lambda: self.assertEqual(brain.close(), 0))
        self.assertEqual(brain.ask(start, *lines), "OK")
        return brain


class Gomocup(Conversation):
    def test_a_game_starts_in_the_centre_and_can_be_taken_back(self):
        brain = self.brain("START 20")
        self.assertRegex(brain.ask("ABOUT"), r'^name="Quinstone", version="[\d.]+"')
        centre = brain.ask("BEGIN")
        self.assertRegex(centre, r"^(9|10),(9|10)$")
        self.assertEqual(brain.ask(f"TURN {centre}"), f"ERROR {centre} is occupied")
        self.assertEqual(brain.ask(f"TAKEBACK {centre}"), "OK")
        self.assertRegex(brain.ask(f"TURN {centre}"), MOVE)
        self.assertEqual(brain.ask("RESTART"), "OK")
        self.assertEqual(brain.ask(f"PLAY {centre}"), centre)

    def test_x_runs_along_the_width_of_a_rectangle(self):
        brain = self.brain("RECTSTART 25,5")
        position = stones("21,4 22,4 23,4 24,4", "0,0 0,1 0,2 0,3")
        self.assertEqual(brain.ask("BOARD", *position, "DONE"), "20,4")

    def test_the_rule_may_come_after_the_size(self):
        position = ["BOARD", *stones("0,0 1,0 2,0 4,0 5,0", "0,9 1,9 2,9 3,9 9,5"), "DONE"]
        brain = self.brain()
        for rule, move in {0: "3,0", 1: "4,9", 4: "4,9", 8: "3,0", 9: "4,9"}.items():
            self.assertEqual(brain.ask(f"INFO rule {rule}", *position), move, rule)

    def test_a_forbidden_block_is_not_played(self):
        brain = self.brain("START 15", "INFO rule 4")
        move = brain.ask("BOARD", *in_order("h8g6f6g5f7g4h7g3g2a1"), "DONE")
        self.assertRegex(move, MOVE)
        self.assertNotEqual(move, "6,8")
        self.assertIn("loss in 2", brain.messages[-1])

    def test_a_finished_game_gets_a_verdict_and_a_full_board_an_error(self):
        brain = self.brain("START 5")
        self.assertRegex(brain.ask("BOARD", *stones("", "0,0 1,0 2,0 3,0 4,0"), "DONE"), MOVE)
        self.assertIn("the game is over", brain.messages[0])
        full = [f"{x},{y},{1 + (x // 2 + y) % 2}" for x in range(5) for y in range(5)]
        self.assertRegex(brain.ask("BOARD", *full, "DONE"), "^ERROR .*full")

    def test_bad_lines_name_their_cause_and_change_nothing(self):
        brain = self.brain()
        brain.send("YXBOARD", *stones("0,0 1,0 2,0 3,0", "9,9 9,11 11,9"), "DONE")
        for lines, cause in [
            (["TURN 15,0"], "15,0 is off the 15x15 board"),
            (["TURN 99999999999999999999,0"], "is off the"),
            (["TURN 9,9"], "occupied"),
            (["TURN 7"], "not a point"),
            (["TURN 7,7,7"], "not a point"),
            (["TURN \x1b[2J"], r"'\x1b[2J'"),
            (["TURN -1,0"], "is off the"),
            (["TAKEBACK 5,5"], "empty"),
            (["TAKEBACK -1,-1"], "nobody has passed"),
            (["BOARD", *["-1,-1,1"] * 626, "DONE"], "too many passes"),
            (["START 4"], "5 to 25"),
            (["START x"], "not a board size"),
            (["BOARD", "1,1,1", "1,1,2", "DONE"], "line 2 of the list, '1,1,2': the point is occ"),
            (["BOARD", "1,1,3", "DONE"], "continuous"),
            (["BOARD", "1,1", "DONE"], "expected x,y,owner"),
            (["SWAP2BOARD", "1,1", "DONE"], "0, 3 or 5"),
            (["YXNBEST 0"], "not a number of lines"),
            (["TURN " + "7" * (1 << 20)], "longer than 1 MiB"),
            (["TURN 7,7\0"], "zero byte"),
            (["INFO rule 12", "TURN 12,12"], "rule 12 is not offered"),
            (["INFO rule 0", "INFO max_memory 9", "BOARD", "DONE"], "max_memory 9 is too little"),
        ]:
            reply = brain.ask(*lines)
            self.assertRegex(reply, "^ERROR ")
            self.assertIn(cause, reply)
        self.assertEqual(brain.ask("INFO new_key 1", "DANCE"), "UNKNOWN command 'DANCE'")
        self.assertEqual(brain.ask("INFO max_memory 0", "INFO max_depth x", "TURN 12,12"), "4,0")
        self.assertIn("INFO max_depth", brain.messages[0])

    def test_nothing_moves_before_start(self):
        brain = Brain()
        for lines in (["BEGIN"], ["TURN 1,1"], ["BOARD", "1,1,1", "DONE"], ["RESTART"]):
            self.assertIn("send START first", brain.ask(*lines))
        self.assertEqual(brain.close(), 0)

    def test_a_pass_is_a_turn_and_so_decides_who_is_black(self):
        brain = self.brain("START 15", "INFO rule 4")
        six = [f"{x},0" for x in (0, 1, 2, 4, 5)]
        others = ["9,9", "9,11", "11,9", "12,12", "-1,-1"]
        game = [line for pair in zip(six, others, strict=True) for line in stones(*pair)]
        self.assertNotEqual(brain.ask("BOARD", *game, "DONE"), "3,0")
        self.assertEqual(brain.ask("BOARD", "-1,-1,2", *game, "DONE"), "3,0")
        self.assertEqual(brain.ask("TAKEBACK 3,0"), "OK")
        self.assertEqual(brain.ask("TAKEBACK -1,-1"), "OK")
        self.assertEqual(brain.ask("TURN -1,-1"), "3,0")

    def test_swap2(self):
        brain = self.brain("START 15", "INFO rule 1")
        self.assertRegex(brain.ask("SWAP2BOARD", "DONE"), r"^\d+,\d+ \d+,\d+ \d+,\d+$")
        self.assertEqual(brain.ask("SWAP2BOARD", "7,7", "0,0", "7,8", "DONE"), "SWAP")
        five = ["0,0", "7,7", "14,0", "7,8", "0,14"]
        self.assertRegex(brain.ask("SWAP2BOARD", *five, "DONE"), MOVE)

    def test_end_and_the_end_of_input_stop_an_endless_search(self):
        for last in ([], ["END"]):
            brain = self.brain("START 15", "INFO max_node 0", "INFO timeout_turn 2000000000")
            brain.send("TURN 0,0", *last)
            self.assertEqual(brain.close(), 0)

    def assert_it_ponders(self, brain):
        def ticks():
            return int(Path(f"/proc/{brain.process.pid}/stat").read_text().split()[13])

        enough = ticks() + 40
        self.assertTrue(any(time.sleep(0.05) or ticks() > enough for _ in range(200)))

    def test_pondering_is_silent_ends_with_any_line_and_serves_the_next_move(self):
        moves = in_order("h8i9j8i8i7h6k9l10j7j9")  # Black wins, which so few nodes cannot show

        def proves_the_win(pondering):
            brain = self.brain("START 15", f"INFO pondering {pondering}", "INFO max_node 600")
            for _ in range(100 if pondering else 3):
                self.assertRegex(brain.ask("BOARD", *moves, "DONE"), MOVE)
                if "win" in brain.messages[-1]:
                    return True
                time.sleep(0.1)
                self.assertTrue(brain.replies.empty())
            return False

        self.assertFalse(proves_the_win(0))
        self.assertTrue(proves_the_win(1))

    @unittest.skipUnless(sys.platform == "linux", "reads /proc")
    def test_it_ponders_after_a_move_that_took_all_its_time(self):
        brain = self.brain(
            "START 15", "INFO pondering 1", "INFO max_node 0", "INFO timeout_turn 400"
        )
        self.assertRegex(brain.ask("TURN 7,7"), MOVE)
        self.assert_it_ponders(brain)

    @unittest.skipUnless(sys.platform == "linux", "reads /proc")
    def test_max_memory_holds_for_the_whole_process(self):
        if "-fsanitize" in (BUILD / "CMakeCache.txt").read_text():
            self.skipTest("sanitizers add their own memory")
        limit = 11_000_000  # the least that the manual allows
        brain = self.brain("START 20", f"INFO max_memory {limit}", "INFO thread_num 2")
        brain.send("INFO rule 4", "INFO max_node 1500000", "INFO hash_size 999999")
        self.assertRegex(brain.ask("TURN 3,3"), MOVE)
        brain.ask("x" * (1 << 20))
        self.assertLess(peak_bytes(brain), limit)

    @unittest.skipUnless(sys.platform == "linux", "reads /proc")
    def test_pondering_touches_no_more_memory_than_the_moves_do(self):
        """Fresh memory is slow to touch, and would delay the next move."""
        brain = self.brain("START 15", "INFO pondering 1", "INFO max_memory 1000000000")
        brain.send("INFO max_node 0", "INFO timeout_turn 5000", "INFO timeout_match 1000")
        self.assertRegex(brain.ask("TURN 7,7"), MOVE)
        before = peak_bytes(brain)
        self.assert_it_ponders(brain)
        self.assertLess(peak_bytes(brain), before + (50 << 20))

    def test_random_talk_never_kills_it(self):
        chance = random.Random(1)
        words = (
            "START RECTSTART RESTART BEGIN TURN TURN TURN PLAY TAKEBACK BOARD DONE DONE SWAP2BOARD "
            "yxboard yxnbest yxblock yxblockundo yxshowforbid yxbalanceone yxbalancetwo "
            "yxswap2step1 yxswap2step2 yxswap2step3 yxhashclear yxquerydatabaseallt STOP"
        ).split() + ["INFO rule", "INFO time_left", "INFO strength", "", "", ""]
        brain = self.brain("START 6", "INFO max_node 200")
        for _ in range(4000):
            numbers = [chance.choice([0, 1, 2, 4, 5, 6, -1, 1 << 70]) for _ in range(3)]
            listed = ",".join(map(str, numbers[: chance.choice([0, 1, 2, 2, 3])]))
            brain.send(f"{chance.choice(words)} {listed}")
        brain.send("DONE", "ABOUT")
        while not brain.read().startswith("name="):
            pass


class Piskvork(Conversation):
    def continuous(self, size, rule):
        limits = ["INFO max_memory 83886080", "INFO timeout_match 0", "INFO game_type 1"]
        return self.brain(f"START {size}", *limits, f"INFO rule {rule}", "INFO max_node 300")

    def test_2_adds_a_continuous_game_to_any_rule(self):
        position = ["BOARD", *stones("0,0 1,0 2,0 4,0 5,0", "0,9 1,9 2,9 3,9 9,5"), "DONE"]
        for rule, move in {2: "3,0", 3: "4,9", 6: "4,9", 10: "3,0", 11: "4,9"}.items():
            self.assertEqual(self.continuous(15, rule).ask(*position), move, rule)
        self.assertEqual(self.brain("START 15", "INFO rule 2").ask(*position), "3,0")

    def test_fives_are_made_and_blocked_among_stones_that_are_out_of_play(self):
        brain, chance, forced = self.continuous(SIDE, 2), random.Random(1), 0
        for _ in range(3):
            game = ContinuousGame()
            while len(game.owners) < 90:
                game.play(game.keen_move(chance), 2)
                wanted = game.fives(1) or game.fives(2)
                lines = [f"{x},{y},{owner}" for (x, y), owner in game.owners.items()]
                move = tuple(map(int, brain.ask("BOARD", *lines, "DONE").split(",")))
                self.assertNotIn(move, game.owners)
                if 3 in game.owners.values():
                    self.assertIn(move, wanted or [move])
                    self.assertEqual(brain.messages, [])
                    forced += bool(wanted)
                game.play(move, 1)
        self.assertGreater(forced, 10)

    def test_a_five_that_is_out_of_play_does_not_hide_an_open_three(self):
        five = [f"{x},3,3" for x in range(3, 8)]
        position = ["BOARD", *five, *stones("0,0 14,0", "6,9 7,9 8,9"), "DONE"]
        self.assertIn(self.continuous(15, 2).ask(*position), ["5,9", "9,9"])


class Yixin(Conversation):
    def boards(self):
        """Each version as it starts up, and the line that it sends before a position."""
        for detail, size in ((1, "15 15"), (3, "15")):
            first = [f"info show_detail {detail}", "yxshowinfo", f"START {size}"]
            yield self.brain(*first, "INFO rule 2", "info usedatabase 1"), f"start {size}"

    def test_both_versions_get_renju_and_points_named_as_they_show_them(self):
        position = stones("0,0 0,1 0,2 0,4 0,5", "9,0 9,1 9,2 9,3 5,9")
        for brain, start in self.boards():
            self.assertEqual(brain.ask(start), "OK")
            self.assertEqual(brain.ask("board", *position, "done"), "9,4")
            self.assertRegex(brain.messages[-1], "ms: e6")
            marks = {f"MESSAGE REALTIME {mark} 9,4" for mark in ("POS", "DONE", "BEST")}
            self.assertLessEqual(marks, {*brain.messages})
            self.assertEqual("INFO PV DONE" in brain.messages, start == "start 15")

    def test_a_clock_sent_before_start_is_kept(self):
        brain = self.brain("start 15 15", "INFO max_node -1", "INFO timeout_turn 2000000000")
        brain.ask("INFO timeout_match 2000000000", "INFO time_left 50", "start 15 15")
        self.assertRegex(brain.ask("board", "1,11,2", "2,8,1", "4,7,2", "done"), MOVE)

    def test_the_database_is_empty(self):
        brain = self.brain("start 15 15")
        for query, answers in {
            "all": ["REFRESH", "DONE"],
            "allt": ["REFRESH", "DONE", 'TEXT ""'],
            "one": ["ONE 0 0 0 0"],
            "text": ['TEXT ""'],
        }.items():
            lines = [f"yxquerydatabase{query}", "7,7", "7,8", "done", "yxblockpathreset"]
            self.assertEqual(brain.ask(*lines, "start 15 15"), "OK")
            self.assertEqual(brain.messages, [f"MESSAGE DATABASE {each}" for each in answers])

    def test_what_is_not_offered_gets_one_line_however_many_it_has(self):
        brain = self.brain("start 15 15")
        for lines in [
            ['yxedittextdatabase "a \\"b\\"', "", "done", 'c\\\\"7,7', "7,8", "done"],
            ['yxedittextdatabase ""done'],
            ["yxeditlabeldatabase 7,8 A", "7,7", "done"],
            ["yxdeletedatabaseall wlinstep 3", "done"],
            ["yxsetdatabase", "C:\\my games\\end.db"],
            ["yxsavedatabase"],
            ["yxforbid add 7 7 0"],
            ["yxshowhashusage"],
            ["yxprintfeature"],
            ["yxblockpath", "7,7", "7,8", "done"],
        ]:
            self.assertRegex(brain.ask(*lines), "^ERROR .* (not offered|offered only by)")
            self.assertEqual(brain.ask("start 15 15"), "OK")

    def test_a_draw_offer_is_declined_and_a_resignation_needs_no_answer(self):
        brain = self.brain("start 15 15")
        self.assertRegex(brain.ask("yxdraw", "turn 7,7"), MOVE)
        self.assertIn("no draw offers", brain.messages[0])
        self.assertEqual((brain.ask("yxresign", "start 15 15"), brain.messages), ("OK", []))

    def test_a_search_for_defences_ends_with_a_move(self):
        brain = self.brain("start 15 15", "yxboard", *stones("0,4 5,5 7,9", "0,0 0,1 0,2 0,3"))
        self.assertRegex(brain.ask("done", "yxsearchdefend"), MOVE)
        self.assertGreater(len(brain.messages), 9)

    def test_points_are_row_first_and_settings_outlive_start(self):
        brain = self.brain("start 15 15", "INFO rule 2")
        self.assertEqual(brain.ask("start 15 15"), "OK")
        self.assertEqual(brain.ask("yxshowforbid"), "FORBID .")
        position = ["3,5,1", "0,0,2", "3,6,1", "0,2,2", "4,7,1", "0,4,2", "5,7,1", "0,6,2"]
        self.assertEqual(brain.ask("yxboard", *position, "done", "yxshowforbid"), "FORBID 0307.")
        brain.ask("yxboard", "0,1,1", "0,2,1", "0,3,1", "0,4,1", "0,5,2", "done", "yxnbest 1")
        self.assertRegex(brain.messages[-1], "win in 1, .*: a15$")

    def test_a_stop_ends_an_endless_search_that_shows_its_progress(self):
        brain = self.brain("start 15 15", "INFO max_node -1", "INFO timeout_turn 2000000000")
        for stop in ("yxstop", "STOP"):
            brain.send("INFO show_detail 1", "yxboard", "1,11,2", "2,8,1", "4,7,2", "done")
            brain.send("yxnbest 3")
            while not brain.read().startswith("MESSAGE REALTIME BEST "):
                pass
            self.assertRegex(brain.ask(stop), MOVE)
            self.assertEqual(brain.ask(stop, "start 15 15"), "OK")

    def test_gomocalc_sends_a_position_on_one_line_and_column_first(self):
        brain = self.brain("INFO RULE 2", "INFO SHOW_DETAIL 3", "START 15")
        position = " ".join(in_order("h8g6f6g5f7g4h7g3g2a1"))
        self.assertIn("0608", brain.ask(f"YXBOARD {position} DONE", "YXSHOWFORBID"))
        move = brain.ask("YXNBEST 1")
        self.assertIn(f"MESSAGE REALTIME LOST {move}", brain.messages)

    def test_gomocalc_gets_a_block_for_each_line(self):
        brain = self.brain("START 15", "INFO SHOW_DETAIL 2", "INFO MAX_DEPTH 1")
        brain.ask("YXBOARD", "7,7,2", "DONE", "YXNBEST 2")
        self.assertEqual(brain.messages.count("INFO PV DONE"), 2)
        self.assertIn("INFO PV 1", brain.messages)

    def test_blocked_moves_are_left_out_until_released(self):
        position = ["board", *stones("5,5 5,6 5,7 5,8", "0,0 0,2 0,4 0,6"), "done"]
        brain = self.brain("start 15 15", "yxblock", "5,4", "5,9", "done")
        self.assertNotIn(brain.ask(*position), ["5,4", "5,9"])
        self.assertEqual(brain.ask("yxblockundo", "5,9", "done", *position), "5,9")
        self.assertEqual(brain.ask("yxblockreset", "yxblock", "5,9", "done", *position), "5,4")

    def test_balance_and_swap2_steps(self):
        brain = self.brain(
            "start 15 15", "INFO max_node 30000", "yxboard", "7,7,2", "7,8,1", "done"
        )
        self.assertRegex(brain.ask("yxbalanceone 0"), MOVE)
        self.assertLess(abs(int(brain.messages[-1].split(", ")[1])), 60)
        self.assertRegex(brain.ask("yxbalancetwo 0"), r"^\d+,\d+ \d+,\d+$")
        brain.ask(
            "yxswap2step1", "yxboard", "7,7,2", "0,0,1", "7,8,2", "done", "yxswap2step2", "ABOUT"
        )
        self.assertEqual(
            [line.split()[2] for line in brain.messages[:3]], ["MOVE1", "MOVE2", "MOVE3"]
        )
        self.assertEqual(brain.messages[3], "MESSAGE SWAP2 SWAP1 YES")


if __name__ == "__main__":
    unittest.main()
