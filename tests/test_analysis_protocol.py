"""KataGo's JSON analysis protocol. The name has it run under ThreadSanitizer too."""

import json
import random
import subprocess
import threading
import unittest

from programs import BUILD, PATIENCE_S, SOURCE, InFolder, run

PONDER = {"maxVisits": 10_000_000, "reportDuringSearchEvery": 0.01}
# Not quite a long search, so it holds up those below it until it is terminated.
SLOW = {**PONDER, "maxVisits": 9999, "boardXSize": 19, "boardYSize": 19}


def moves(text):
    """From "BC3 Wpass"."""
    return [[word[0], word[1:]] for word in text.split()]


def query(id="q", **fields):
    usual = {"boardXSize": 5, "boardYSize": 5, "rules": "chinese", "moves": [], "maxVisits": 8}
    return {key: value for key, value in {"id": id, **usual, **fields}.items() if value is not ...}


def restriction(points, player="B", depth=1):
    return {"player": player, "moves": points.split(), "untilDepth": depth}


def as_lines(requests):
    return "".join(f"{each if isinstance(each, str) else json.dumps(each)}\n" for each in requests)


def replies(*requests, flags=()):
    done = run("analysis", *flags, typed=as_lines(requests))
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def results(*queries, flags=()):
    """The one reply to each query, in their order."""
    found = replies(*({**each, "id": str(i)} for i, each in enumerate(queries)), flags=flags)
    found.sort(key=lambda reply: int(reply["id"]))
    assert [int(reply["id"]) for reply in found] == [*range(len(queries))], found
    return found


# Black has the three columns on the left, and White the two on the right.
WALLS = moves(" ".join(f"BC{row} WD{row}" for row in range(1, 6)))
EYES = moves("BA2 BB2 BA4 BB4 WE2 WE4")
SETTLED = {"initialStones": WALLS + EYES, "komi": 0.5}


class Results(unittest.TestCase):
    def test_a_reply_is_consistent(self):
        asked = query(boardXSize=7, moves=moves("BC3 WE4"), maxVisits=40, analysisPVLen=1)
        extras = {"includeOwnership": True, "includeMovesOwnership": True, "includePolicy": True}
        bare, full = results(asked, {**asked, **extras, "komi": 3})
        self.assertEqual({*bare}, {"id", "turnNumber", "isDuringSearch", "rootInfo", "moveInfos"})
        self.assertNotIn("ownership", bare["moveInfos"][0])
        root, lines, policy = full["rootInfo"], full["moveInfos"], full["policy"]
        self.assertEqual((full["turnNumber"], root["currentPlayer"], root["visits"]), (2, "B", 40))
        self.assertEqual(sum(line["visits"] for line in lines), 39)
        self.assertEqual([line["order"] for line in lines], [*range(len(lines))])
        self.assertEqual([i for i, prior in enumerate(policy) if prior < 0], [1 * 7 + 4, 2 * 7 + 2])
        self.assertAlmostEqual(sum(policy) + 2, 1, delta=0.01)
        self.assertEqual((len(policy), len(full["ownership"])), (36, 35))
        self.assertEqual(max(len(line["pv"]) for line in lines), 2)
        for line in lines:
            move = line["move"]
            index = -1 if move == "pass" else (5 - int(move[1])) * 7 + "ABCDEFG".index(move[0])
            self.assertAlmostEqual(line["prior"], policy[index], delta=0.001)
            self.assertEqual((line["pv"][0], len(line["ownership"])), (move, 35))
            self.assertTrue(0 <= line["lcb"] <= line["winrate"] <= 1, line)

    def test_numbers_are_for_the_side_that_is_asked_for(self):
        asked = query(**SETTLED, initialPlayer="W", includeOwnership=True)
        sides = ("BLACK", "WHITE", "SIDETOMOVE")
        found = results(
            *({**asked, "overrideSettings": {"reportAnalysisWinratesAs": s}} for s in sides), asked
        )
        for reply, sign in zip(found, (1, -1, -1, -1), strict=True):
            for part in reply["rootInfo"], reply["moveInfos"][0]:
                self.assertGreater(sign * (part["winrate"] - 0.5), 0.1)
                self.assertGreater(sign * part["scoreLead"], 1)
            owners = [sign * share > 0 for share in reply["ownership"]]
            self.assertEqual(owners, [True, True, True, False, False] * 5)

    def test_rows_run_from_the_top(self):
        stones = moves("BA4 BB4 BC4 BD4 BE4 BB5 BD5 WA2 WB2 WC2 WD2 WE2 WB1 WD1")
        by_numbers = [["black", "(1,0)"], ["w", "( 3, 4 )"]]
        named, numbered, again = results(
            query(initialStones=stones, includeOwnership=True),
            query(moves=by_numbers),
            query(moves=moves("BB5 WD1")),
        )
        self.assertGreater(min(named["ownership"][:10]), 0)
        self.assertLess(max(named["ownership"][15:]), 0)
        self.assertEqual(numbered["rootInfo"]["thisHash"], again["rootInfo"]["thisHash"])

    def test_keys_are_sorted_for_clients_that_do_not_parse(self):
        lines = run("analysis", typed=as_lines([query(komi=""), query()])).stdout.splitlines()
        self.assertRegex(lines[0], '^{"error":"')
        self.assertRegex(lines[1], '"turnNumber":0}$')

    def test_mirror_images_share_one_hash(self):
        first, second = (
            r["rootInfo"] for r in results(*(query(moves=moves(m)) for m in ("BB1", "BE4")))
        )
        self.assertEqual(first["symHash"], second["symHash"])
        self.assertNotEqual(first["thisHash"], second["thisHash"])

    def test_rules_komi_and_handicap_move_the_lead(self):
        stones = {"initialStones": moves("BB2 BD4 BB4"), "maxVisits": 1, "initialPlayer": "B"}
        cases = [
            ({"komi": 0, "whiteHandicapBonus": "0"}, 0),
            ({"komi": 0}, 3),
            ({"komi": -2.5, "rules": "AGA"}, -0.5),
            ({"rules": "new zealand"}, 7),
            ({"rules": "tromp-taylor"}, 7.5),
            ({"rules": {"scoring": "AREA", "whiteHandicapBonus": "N", "komi": 1}}, 4),
            ({"rules": {"komi": 1}, "komi": 2, "whiteHandicapBonus": "N-1"}, 4),
        ]
        found = results(*(query(**stones, **fields) for fields, _ in cases))
        leads = [reply["rootInfo"]["scoreLead"] for reply in found]
        self.assertEqual([round(leads[0] - lead, 2) for lead in leads], [owed for _, owed in cases])

    def test_black_s_first_moves_are_a_handicap(self):
        games = [("", "BB2 BD4 WC3", 2), ("BB2", "BD4 Wpass BB4 WC3", 3), ("", "BB2 WC3", 0)]
        games += [("", "BB2 BD4 WC3 WC2", 0), ("WA1", "BB2 BD4 WC3", 0)]
        for stones, played, handicap in games:
            game = {"initialStones": moves(stones), "moves": moves(played), "maxVisits": 1}
            found = results(query(**game, whiteHandicapBonus="0"), query(**game))
            plain, made_up = (reply["rootInfo"]["scoreLead"] for reply in found)
            self.assertAlmostEqual(plain - made_up, handicap, msg=played)

    def test_the_order_of_moves_counts_only_if_asked(self):
        for ignores in True, False:
            asked = {"includePolicy": True, "overrideSettings": {"ignorePreRootHistory": ignores}}
            games = ("BB2 WD4 BB4 WD2", "BB4 WD2 BB2 WD4")
            flags = ("-override-config", "nnRandomize=false")
            one, other = results(*(query(moves=moves(g), **asked) for g in games), flags=flags)
            self.assertEqual(one["policy"] == other["policy"], ignores)

    def test_an_unturned_board_gives_the_raw_network_whatever_the_seed(self):
        raw = run("gtp", "--size", "5", typed="play b B2\nkata-raw-nn 0\n").stdout
        white_lead = float(raw.split("whiteLead")[1].split()[0])
        for seed in "1", "2":
            flags = (
                "--seed",
                seed,
                "-override-config",
                "nnRandomize=false,ignorePreRootHistory=false",
            )
            reply = results(query(moves=moves("BB2"), maxVisits=1), flags=flags)[0]
            self.assertAlmostEqual(reply["rootInfo"]["scoreLead"], white_lead, places=2)

    def test_who_is_to_move(self):
        cases = [
            ({"initialStones": moves("BB2 BD4")}, "W"),
            ({"initialStones": moves("BB2")}, "B"),
            ({"initialStones": moves("BB2 BD4 WC3")}, "B"),
            ({"initialStones": moves("BB2 BD4"), "initialPlayer": "b"}, "B"),
            ({"moves": moves("BB2 BD4")}, "W"),
            ({"moves": moves("WB2"), "analyzeTurns": [0]}, "W"),
            ({"moves": moves("Bpass Wpass")}, "B"),
            ({"moves": moves("Bpass Wpass BC3"), "rules": "stone_scoring"}, "W"),
            ({"moves": moves("BA2 BB2 BC1 WA1 WB1")}, "B"),  # a suicide of two stones
            ({"moves": moves("BB1 WC1 BA2 WD2 BB3 WC3 BC2 WB2 BC2")}, "W"),  # a ko, retaken at once
            ({"moves": moves("BA2 BB1 WA1"), "rules": "new zealand"}, "B"),  # and of one
            ({"boardXSize": 2, "boardYSize": 25}, "B"),
        ]
        found = results(*(query(**fields) for fields, _ in cases))
        self.assertEqual([r["rootInfo"]["currentPlayer"] for r in found], [s for _, s in cases])

    def test_a_ko_is_illegal_in_the_policy(self):
        ko = moves("BB1 WC1 BA2 WD2 BB3 WC3 BC2 WB2")
        self.assertEqual(results(query(moves=ko, includePolicy=True))[0]["policy"][3 * 5 + 2], -1)

    def test_moves_can_be_avoided_and_allowed(self):
        centre = "B2 B3 B4 C2 C3 C4 D2 D3 D4"
        avoided, allowed, deep, none = results(
            query(avoidMoves=[restriction(centre)]),
            query(allowMoves=[restriction("A1 pass")]),
            query(allowMoves=[restriction("C3"), restriction("A5", "W", 2)]),
            query(allowMoves=[restriction("")]),
        )
        self.assertFalse({line["move"] for line in avoided["moveInfos"]} & {*centre.split()})
        self.assertEqual(avoided["rootInfo"]["visits"], 8)
        self.assertLessEqual({line["move"] for line in allowed["moveInfos"]}, {"A1", "pass"})
        self.assertEqual([line["pv"][:2] for line in deep["moveInfos"]], [["C3", "A5"]])
        self.assertEqual(none["moveInfos"], [])
        self.assertIn("winrate", none["rootInfo"])

    def test_an_earlier_search_adds_no_visits(self):
        found = results(*(query(maxVisits=visits) for visits in (30, 1, 10)))
        self.assertEqual([reply["rootInfo"]["visits"] for reply in found], [30, 1, 10])
        self.assertEqual(found[1]["moveInfos"], [])

    def test_it_runs_without_a_network(self):
        found = results(query(maxVisits=50, includePolicy=True), flags=("--weights", "none"))[0]
        self.assertEqual(found["rootInfo"]["visits"], 50)
        self.assertTrue(found["moveInfos"])


class BadInput(unittest.TestCase):
    def test_an_error_names_its_field(self):
        wrong = {
            "boardXSize": [..., 1, 26, 5.5, "5", 10**30],
            "boardYSize": [..., None],
            "moves": [..., {}, [1], [["B"]], [["X", "A1"]], [["B", 1]], moves("Bpass") * 4096]
            + [[["B", point]] for point in ("", "F1", "A6", "A1 A2", "A1\0", "(5,0)", "(", "é")],
            "initialStones": [None, moves("Bpass")],
            "initialPlayer": ["x", "", "b w", 1],
            "rules": [..., 3, "", "gomoku", {"ko": "x"}, {"x": 1}],
            "komi": [7.25, 401, "7"],
            "whiteHandicapBonus": [0, "x"],
            "analyzeTurns": [0, [], [1], [-1], ["0"]],
            "priorities": [[1], "x"],
            "priority": [1.5, 2**62],
            "maxVisits": [0, 2**51, 1e300],
            "analysisPVLen": [0],
            "includePolicy": [1],
            "reportDuringSearchEvery": [0],
            "overrideSettings": [3, {"maxTime": "nan"}, {"humanSLProfile": "rank_5k"}],
            "avoidMoves": [3, [3], [{"player": "B"}]],
            "allowMoves": [[restriction("A1")] * 2],
            "action": ["dance"],
        }
        cases = [(name, value) for name, values in wrong.items() for value in values]
        found = results(*(query(**{name: value}) for name, value in cases))
        for reply, (name, value) in zip(found, cases, strict=True):
            self.assertEqual(
                ({*reply}, reply.get("field")), ({"id", "field", "error"}, name), value
            )

    def test_an_illegal_move_refuses_every_turn(self):
        games = ("BA1 WA1", "BA2 BB1 WA1")
        found = results(*(query(moves=moves(game), analyzeTurns=[0, 1]) for game in games))
        self.assertEqual([r["error"] for r in found], ["Illegal move 1: A1", "Illegal move 2: A1"])

    def test_lines_that_are_no_request_do_not_stop_it(self):
        lines = [
            "{",
            "[]",
            "3",
            "{}",
            '{"id":1}',
            "[" * 100_000,
            "\0",
            "x" * (1 << 21),
            '"\\ud800"',
        ]
        *errors, last = replies(*lines, "", "\ufeff" + json.dumps(query()) + "\r")
        self.assertEqual([[*reply] for reply in errors], [["error"]] * len(lines))
        self.assertIn("rootInfo", last)

    def test_ids_stay_text(self):
        ids = ["", "007", '"},\n{', "%s%n", "碁\U0001f600", "a\0b"]
        self.assertEqual([reply["id"] for reply in replies(*map(query, ids))], ids)

    def test_what_has_no_effect_is_warned_of(self):
        asked = query(
            typo=1,
            includePVVisits=True,
            includeOwnershipStdev=False,
            overrideSettings={"antiMirror": True, "maxTime": 600, "wideRootNoise": 0.04},
        )
        *warnings, last = replies(asked)
        self.assertEqual(
            [w["field"] for w in warnings], ["overrideSettings", "typo", "includePVVisits"]
        )
        self.assertRegex(warnings[0]["warning"], ": antiMirror$")
        self.assertIn("rootInfo", last)
        quiet = replies(query(typo=1), flags=("-override-config", "warnUnusedFields=false"))
        self.assertEqual(len(quiet), 1)


class Starting(InFolder):
    def visits(self, *flags, **fields):
        reply = results(query(**{"maxVisits": ..., **fields}), flags=flags)[0]
        return reply["rootInfo"]["visits"]

    def test_as_katrain_starts_it(self):
        (self.folder / "base.cfg").write_text("reportAnalysisWinratesAs = BLACK\nmaxVisits = 3\n")
        config = self.folder / "my analysis.cfg"
        config.write_bytes(
            b"\xef\xbb\xbf# GPU\r\n@include base.cfg\r\nnumAnalysisThreads = 12 # many\r\n"
            b'NumSearchThreads=8\r\nmaxVisits = "6"\r\n'
            b"logErrorsAndWarnings = true\r\nconservativePass=true"
        )
        flags = (
            "-model",
            SOURCE / "train/weights/go.qsn",
            "-config",
            config,
            "-override-config",
            "homeDataDir=/a b",
        )
        asked = query(**SETTLED, initialPlayer="W", maxVisits=...)
        done = run("analysis", *flags, typed=as_lines([asked]))
        root = json.loads(done.stdout)["rootInfo"]
        self.assertEqual(root["visits"], 6)
        self.assertGreater(root["scoreLead"], 0)
        self.assertRegex(
            done.stderr, "no effect here: conservativePass homeDataDir\n.*ready to begin"
        )

    def test_a_katago_network_is_named_and_reads_the_advantage(self):
        flags = ("-model", BUILD / "tests/katago.bin")
        model = replies({"id": "m", "action": "query_models"}, flags=flags)[0]["models"][0]
        self.assertEqual(model["internalName"], flags[1].read_bytes().split()[0].decode())
        settings = [
            {"playoutDoublingAdvantage": 3},
            {"playoutDoublingAdvantage": -3, "playoutDoublingAdvantagePla": "BLACK"},
            {"playoutDoublingAdvantage": 3, "playoutDoublingAdvantagePla": "BLACK"},
        ]
        game = {"moves": moves("BC3"), "maxVisits": 1}
        found = results(*(query(**game, overrideSettings=each) for each in settings), flags=flags)
        self.assertEqual(found[0]["rootInfo"], found[1]["rootInfo"])
        self.assertNotEqual(found[0]["rootInfo"], found[2]["rootInfo"])

    def test_later_limits_overrule_earlier_ones(self):
        (self.folder / "empty.cfg").touch()
        flags = (
            "-config",
            self.folder / "empty.cfg",
            "-override-config",
            "maxVisits=2,maxTime=600",
        )
        self.assertEqual(self.visits(*flags), 2)
        self.assertEqual(self.visits(*flags, "--nodes", "3"), 3)
        self.assertEqual(self.visits(*flags, overrideSettings={"maxVisits": 4}), 4)
        self.assertEqual(self.visits(*flags, overrideSettings={"maxVisits": 4}, maxVisits=5), 5)
        self.assertEqual(self.visits(overrideSettings={"maxPlayouts": 4}, maxVisits=5), 4)
        self.assertEqual(self.visits("--weights", "none"), 500)
        endless = ("--weights", "none", "--time", "inf")
        self.assertEqual(self.visits(*endless, overrideSettings={"maxPlayouts": 600}), 600)
        self.assertGreater(self.visits(overrideSettings={"maxTime": 0}), 0)

    def test_a_bad_configuration_is_named(self):
        config = self.folder / "bad.cfg"
        for text, message in [
            ("\nmaxVisits = lots", "bad.cfg:2: maxVisits 'lots'"),
            ("maxVisits", "bad.cfg:1: expected NAME = VALUE"),
            ("@include bad.cfg", "include each other"),
            ("@include absent.cfg", "absent.cfg: No such file"),
        ]:
            config.write_text(text)
            done = run("analysis", "-config", config)
            self.assertEqual((done.returncode, done.stdout), (1, ""))
            self.assertIn(message, done.stderr)

    def test_actions_are_echoed(self):
        names = ("query_version", "query_models", "clear_cache", "terminate", "terminate_all")
        asked = [{"id": name, "action": name, "terminateId": "x", "own": [0.1]} for name in names]
        version, models, *others = replies(*asked)
        self.assertRegex(version.pop("version"), r"^\d+\.\d+\.\d+$")
        self.assertEqual([model["name"] for model in models.pop("models")], ["built-in"])
        self.assertEqual({*version} - {*asked[0]}, {"git_hash", "engine"})
        self.assertEqual([models, *others], asked[1:])

    def test_a_cleared_engine_answers_as_a_new_one(self):
        with Conversation() as engine:
            first = engine.ask(query(maxVisits=20))
            engine.ask(query(maxVisits=40, moves=moves("BC3")))
            engine.ask({"id": "c", "action": "clear_cache"})
            self.assertEqual(engine.ask(query(maxVisits=20)), first)


class Conversation:
    def __init__(self, *flags):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(
            [BUILD / "quinstone", "analysis", *flags], text=True, **pipes
        )
        self.watchdog = threading.Timer(PATIENCE_S, self.process.kill)
        self.watchdog.start()

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        if failure:
            self.process.kill()
        self.process.communicate()
        self.watchdog.cancel()
        assert failure or self.process.returncode == 0

    def send(self, *requests):
        self.process.stdin.write(as_lines(requests))
        self.process.stdin.flush()

    def read(self, **wanted):
        """The next reply that has these values."""
        while not wanted.items() <= (reply := json.loads(self.process.stdout.readline())).items():
            pass
        return reply

    def ask(self, request):
        self.send(request)
        return self.read(id=request["id"])


class Scheduling(unittest.TestCase):
    def test_turns_go_by_priority_and_then_in_order(self):
        game = {"moves": moves("BB2 WD4 BC3 WD2"), "maxVisits": 2}
        found = replies(query(**game, analyzeTurns=[4, 3, 0, 1, 4], priorities=[0, 1, -5, 1, 0]))
        self.assertEqual([reply["turnNumber"] for reply in found], [1, 3, 4, 0])

    def test_many_queries_come_out_sorted(self):
        chance = random.Random(1)
        ranks = [[chance.randrange(9) for _ in range(3)] for _ in range(40)]
        game = {"moves": moves("BB2 WD4"), "analyzeTurns": [0, 1, 2], "maxVisits": 1}
        with Conversation() as engine:
            engine.send(query("first", **SLOW, priority=9))
            engine.send(*(query(str(i), **game, priorities=each) for i, each in enumerate(ranks)))
            engine.send({"id": "t", "action": "terminate_all", "turnNumbers": [1]})
            engine.send({"id": "u", "action": "terminate", "terminateId": "first"})
            found = [engine.read(isDuringSearch=False) for _ in range(1 + 40 * 3)]
        order = [
            (r["id"], r["turnNumber"]) for r in found if "rootInfo" in r and r["id"] != "first"
        ]
        expected = sorted((-ranks[i][turn], i, turn) for i in range(40) for turn in (0, 2))
        self.assertEqual(order, [(str(i), turn) for _, i, turn in expected])

    def test_an_urgent_query_pauses_one_that_holds_up_the_rest(self):
        with Conversation() as engine:
            engine.ask(query("slow", **SLOW))
            engine.send(query("later", analyzeTurns=[0, 1], moves=moves("BC3")))
            engine.send(query("urgent", priority=1))
            self.assertEqual(engine.read(isDuringSearch=False)["id"], "urgent")
            engine.send(
                {"id": "t", "action": "terminate", "terminateId": "later", "turnNumbers": [1]}
            )
            self.assertEqual(
                engine.read(isDuringSearch=False),
                {"id": "later", "turnNumber": 1, "isDuringSearch": False, "noResults": True},
            )
            engine.send({"id": "t", "action": "terminate", "terminateId": "slow"})
            ends = [engine.read(isDuringSearch=False) for _ in range(2)]
            self.assertEqual(
                [(end["id"], "rootInfo" in end) for end in ends], [("slow", True), ("later", True)]
            )

    def test_pondering_starves_nothing_and_keeps_its_tree(self):
        for flags in (), ("--threads", "2"), ("-analysis-threads", "2"):
            with Conversation(*flags) as engine:
                engine.send(*(query(f"ponder {i}", **PONDER, priority=9) for i in range(12)))
                engine.read(id="ponder 1")
                before = engine.read(id="ponder 0")["rootInfo"]["visits"]
                engine.send(query(analyzeTurns=[0, 1], moves=moves("BC3"), priority=-9))
                for _ in range(2):
                    self.assertEqual(engine.read(id="q")["rootInfo"]["visits"], 8)
                self.assertGreater(engine.read(id="ponder 0")["rootInfo"]["visits"], before)
                engine.send({"id": "t", "action": "terminate_all"})
                ends = {
                    end["id"]: end for end in (engine.read(isDuringSearch=False) for _ in range(12))
                }
                self.assertEqual(len(ends), 12)
                self.assertGreater(ends["ponder 0"]["rootInfo"]["visits"], before)
                self.assertTrue(ends["ponder 11"]["noResults"])

    def test_it_can_quit_without_waiting(self):
        found = replies(query(maxVisits=10**12), flags=("-quit-without-waiting",))
        self.assertEqual([reply["isDuringSearch"] for reply in found], [False])

    def test_a_client_may_send_everything_before_it_reads(self):
        with Conversation() as engine:
            engine.send(*[{"id": "x" * 20_000, "action": "query_version"}] * 100, query())
            self.assertIn("rootInfo", engine.read(id="q"))


if __name__ == "__main__":
    unittest.main()
