"""Boards, and morphology."""

import copy
import pickle
import random
from xml.etree import ElementTree

import numpy as np
from common import Case

import quinstone
from quinstone import Board, Record

KO = dict(rules="chinese", size=5, black="B3 C4 C2", white="D4 D2 E3 C3", to_move="black")


def random_boards():
    draw = random.Random(1)
    for rules in quinstone.RULES:
        board = Board(rules, (7, 6))
        while not board.is_over and len(board.moves) < 120:
            board.play(draw.choice(board.legal_moves()))
            yield board


def count_games(board):
    total = int(board.is_over)
    for move in board.legal_moves():
        board.play(move)
        total += count_games(board)
        assert board.undo() == move
    return total


class Boards(Case):
    def test_tic_tac_toe_has_the_published_games_after_the_centre(self):
        self.assertEqual(count_games(Board("tictactoe", moves="b2")), 25_872)

    def test_it_describes_a_game(self):
        board = Board("go", **{key: KO[key] for key in KO if key != "rules"}, moves="D3")
        self.assertEqual(
            (board.rules, board.size, board.k, board.komi), ("chinese", (5, 5), None, 7.5)
        )
        self.assertEqual((board["D3"], board["C3"], board.to_move), ("black", None, "white"))
        self.assertEqual(board.captures, {"black": 1, "white": 0})
        self.assertNotIn("C3", board.legal_moves())
        self.assertEqual(str(board).splitlines()[2], " 3 . X . X O")
        self.assertEqual(Board("japanese", 9, handicap=2).to_move, "white")
        self.assertEqual(Board("renju", black="g8 h8 i7 i6").forbidden, {"i8": "double three"})

    def test_a_list_with_an_illegal_move_plays_nothing(self):
        board = Board(**KO)
        self.refuses("move 2, C3: .*ko", board.play, "D3 C3")
        self.assertEqual(board, Board(**KO))
        board.dead = "E3"
        self.refuses("occupied", board.play, "A1 A1")
        self.assertEqual(board.dead, ("E3",))

    def test_errors_name_the_cause(self):
        for cause, setup in {
            "rules must be one of .*renju": dict(rules="chess"),
            "size must be from 1 to 25": dict(size=26),
            "5 in a row do not fit": dict(size=3),
            "k is for row games": dict(rules="go", k=4),
            "need the rules of Go": dict(komi=0),
            "komi must be": dict(rules="go", komi=float("nan")),
            r"move 2 \('z99'\)": dict(moves="h8 z99"),
            "Go skips the letter I": dict(rules="go", moves="I5"),
            "null character": dict(moves="h8\0 h9"),
            "occupied": dict(moves=["h8", "h8"]),
            "see move_of": dict(moves=[3]),
            "no white stone can be set up on a1": dict(black="a1", white="a1"),
            "no stone on A1": dict(rules="go", dead="A1"),
        }.items():
            with self.subTest(cause):
                self.refuses(cause, Board, **setup)
        self.refuses("undo", Board().undo)

    def test_copies_and_pickles_are_whole_and_independent(self):
        broken_ko = Record.parse("(;SZ[5]RU[Japanese]HA[2]KM[3]AB[aa][ee];W[bb];W[];B[cc];B[dd])")
        turned = Record.parse("(;GM[1]SZ[9];B[aa];PL[B];B[cc];W[bb];PL[W])").board()
        special = [
            turned,
            Board(**KO, moves="D3", captures={"white": 4}, dead="E3"),
            broken_ko.board(),
        ]
        for board in [*special, *(each.copy() for each in random_boards())]:
            for twin in (copy.copy(board), copy.deepcopy(board), pickle.loads(pickle.dumps(board))):
                for name in "moves to_move outcome komi handicap captures dead rules".split():
                    self.assertEqual(getattr(twin, name), getattr(board, name))
                self.assertEqual(
                    (twin.key(), twin.legal_moves()), (board.key(), board.legal_moves())
                )
                twin.undo()
                self.assertNotEqual(twin, board)

    def test_the_legal_moves_are_those_that_can_be_played(self):
        for board in random_boards():
            if board.is_over or not board.is_go:
                continue
            playable = set()
            for move in map(board.move_of, range(board.action_count)):
                try:
                    board.copy().play(move)
                    playable.add(move)
                except quinstone.IllegalMoveError:
                    pass
            self.assertEqual(set(board.legal_moves()), playable)

    def test_arrays_have_the_top_row_first(self):
        board = Board("go", (3, 2), moves="A2 C1 pass")
        self.assertEqual(board.stones.tolist(), [[1, 0, 0], [0, 0, -1]])
        planes = [[0, 0, 0, 0, 0, 1], [1, 0, 0, 0, 0, 0], [0] * 6, [1] * 6]
        self.assertEqual(board.observation().reshape(4, -1).tolist(), planes)
        self.assertEqual([board.action_of(move) for move in board.moves], [0, 5, 6])
        self.assertEqual(board.liberties("A2").tolist(), [[0, 1, 0], [1, 0, 0]])
        self.assertEqual(Board.from_array(board.stones, "go")["C1"], "white")

    def test_mirror_images_share_a_key(self):
        left, right = Board(moves="a1 b3"), Board(moves="o1 n3")
        self.assertEqual(left.key(symmetric=True), right.key(symmetric=True))
        self.assertNotEqual(left.key(), right.key())

    def test_it_draws_each_stone(self):
        picture = ElementTree.fromstring(Board(size=6, moves="a1 b2 c3")._repr_svg_())
        self.assertEqual(len(picture.findall("{*}circle")), 3)


class Morphology(Case):
    def test_it_agrees_with_the_definitions(self):
        draw = np.random.default_rng(1)
        for _ in range(100):
            image = draw.random(draw.integers(1, 26, 2)) < draw.random()
            element = draw.random(draw.integers(1, 5, 2)) < 0.6
            offsets = np.argwhere(element) - np.array(element.shape) // 2
            dilated, eroded = np.zeros_like(image), np.ones_like(image)
            for offset in offsets:
                dilated |= np.roll(np.pad(image, 4), offset, (0, 1))[4:-4, 4:-4]
                eroded &= ~np.roll(np.pad(~image, 4), -offset, (0, 1))[4:-4, 4:-4]
            np.testing.assert_equal(quinstone.dilation(image, element), dilated)
            np.testing.assert_equal(quinstone.erosion(image, element), eroded)
            np.testing.assert_equal(
                quinstone.opening(image, element), quinstone.dilation(eroded, element)
            )
            np.testing.assert_equal(
                quinstone.closing(image, element), quinstone.erosion(dilated, element)
            )

    def test_a_large_image_is_refused(self):
        self.refuses("sides of 1 to 25", quinstone.dilation, np.zeros((26, 3)))
