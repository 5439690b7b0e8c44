"""Labelling Go games, and the engine's network against a plain one."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np
from programs import BUILD, PATIENCE_S, answer, run

SOURCE = Path(__file__).parent.parent
sys.path.insert(0, str(SOURCE))

import go_version1  # noqa: E402

from train import network_file  # noqa: E402
from train.go import layout  # noqa: E402
from train.go.batches import Dataset  # noqa: E402

WEIGHTS = SOURCE / "train" / "weights"
RELEASED = SOURCE / "tests" / "released" / "training"
VERSION_1 = (RELEASED / "go.qsn").read_bytes()
TEACHER = f"{sys.executable} -B {SOURCE / 'tests' / 'plain_teacher.py'}"

# Black holds four columns with a dead stone in them, and White five.
WALLS = "".join(f";B[d{y}];W[e{y}]" for y in "abcdefghi") + ";B[];W[bb];B[];W[]"
COUNTED = f"(;GM[1]SZ[9]RU[Chinese]KM[0.5]RE[W+9.5]{WALLS})\n"
MOVER, OTHER = 1, 2  # planes


def label(*arguments):
    command = [BUILD / "train" / "label", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_S, check=False)


class Labelled(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.archive = cls.folder / "archive.sgf"
        cls.archive.write_text(f"not a game\n{COUNTED}")
        cls.shards = [cls.made(size, "--size", size, "--games", "12") for size in ("9", "7")]
        cls.dataset = Dataset(cls.shards)
        samples = cls.dataset.samples
        cls.by_size = [np.flatnonzero(samples["size"] == size)[:40] for size in (9, 7)]

    @classmethod
    def made(cls, name, *flags):
        done = label(*flags, cls.archive, cls.folder / name, TEACHER)
        assert done.returncode == 0, done.stderr
        return cls.folder / name

    def labels(self, is_count, dataset=None):
        samples = (dataset := dataset or self.dataset).samples
        is_wanted = (samples["distance"] == 0) & (samples["is_count"] == is_count)
        return dataset.batch(np.flatnonzero(is_wanted & (samples["size"] == 9)), seed=1)

    def assert_has_the_teachers_view(self, batch):
        stones = (batch.planes[..., MOVER] > 0).astype(int) - (batch.planes[..., OTHER] > 0)
        self.assertGreater(len(stones), 10)
        wrong = batch.ownership != stones.reshape(-1, 81)
        self.assertFalse(stones.reshape(-1, 81)[wrong].any())
        self.assertLess(wrong.mean(), 0.01)  # this teacher knows no captures
        np.testing.assert_array_equal(batch.policy.sum(1), 1)
        np.testing.assert_array_equal(batch.policy[:, :81] * batch.ownership, 0)
        margins = batch.targets["lead"] - batch.targets["needed_lead"] - batch.targets["extra_komi"]
        np.testing.assert_allclose(margins, np.where(batch.targets["win_rate"] > 0.5, -2, 2))

    def test_the_teachers_view_turns_with_the_board_and_the_mover(self):
        batch = self.labels(is_count=0)
        self.assert_has_the_teachers_view(batch)
        self.assertTrue(batch.targets["has_whole_policy"].all())

    def test_the_teacher_is_told_a_komi_that_makes_the_game_even(self):
        samples = self.dataset.samples
        is_taught = (samples["distance"] == 0) & (samples["is_count"] == 0)
        indices = np.flatnonzero(is_taught & (samples["size"] == 9))
        targets = self.dataset.batch(indices, 0).targets
        file = layout.encode(layout.decode((WEIGHTS / "go.qsn").read_bytes()))
        raw = self.dataset.evaluate(indices, 0, file)
        ownership, _, _, leads, _ = np.moveaxis(raw / layout.VALUE_ONE, 3, 0)
        expected = (np.tanh(ownership / 2) + layout.LEAD_POINTS * leads).sum((1, 2)).clip(-27, 27)
        told = targets["needed_lead"] + targets["extra_komi"]
        self.assertLess(np.median(abs(told - expected)), 3)  # it saw another symmetry
        self.assertGreater(np.median(abs(targets["extra_komi"])), 3)

    def test_a_released_shard_is_read_and_grows(self):
        released = self.labels(0, Dataset([RELEASED / "games.qsl"]))
        self.assert_has_the_teachers_view(released)
        self.assertFalse(released.targets["has_whole_policy"].any())
        (self.folder / "grown").write_bytes(start := (RELEASED / "games.qsl").read_bytes())
        grown = self.made("grown", "--size", "9", "--games", "20")
        self.assertTrue(grown.read_bytes().startswith(start))
        mixed = self.labels(0, Dataset([grown]))
        self.assert_has_the_teachers_view(mixed)
        self.assertEqual(set(mixed.targets["has_whole_policy"]), {0, 1})

    def test_the_released_network_answers_as_it_did(self):
        expected = json.loads((RELEASED / "score.json").read_text())
        position = ("--size", "9", "--moves", "E5 C3 G3")
        found = answer("score", *position, "--weights", RELEASED / "go.qsn")
        found["groups"] = [
            {key: each[key] for key in expected["groups"][0]} for each in found["groups"]
        ]
        self.assertEqual({key: found[key] for key in expected}, expected)

    def test_a_count_gives_the_recorded_result(self):
        batch = self.labels(is_count=1)
        self.assertEqual(set(batch.ownership.sum(1)), {-9})
        self.assertEqual(set(batch.targets["lead"]), {-9})

    def test_a_count_follows_the_record_where_the_scorer_would_not(self):
        for result, leads in (("W+37.5", [-37]), ("W+20.5", [])):
            archive, games = self.folder / f"{result}.sgf", self.folder / result
            archive.write_text(COUNTED.replace("W+9.5", result))
            self.assertEqual(label("--size", "9", "--games", "1", archive, games).returncode, 0)
            dataset = Dataset([games])
            counts = np.flatnonzero(dataset.samples["distance"] == 0)
            found = [dataset.batch(counts[[i]], 0).targets["lead"][0] for i in range(len(counts))]
            self.assertEqual(found, leads)

    def test_shards_join_and_go_on_from_a_cut(self):
        flags, whole = ("--size", "9", "--games", "12"), self.shards[0].read_bytes()
        regions = [self.made(f"part{i}", *flags, "--shard", f"{i}/2").read_bytes() for i in (1, 2)]
        self.assertEqual(b"".join(regions), whole)
        (self.folder / "cut").write_bytes(whole[: len(whole) // 2])
        self.assertEqual(self.made("cut", *flags).read_bytes(), whole)

    def test_failures_name_their_cause(self):
        for size, teacher, cause in (
            ("9", "true", "the teacher does not answer"),
            ("9", "echo '? no'; echo; cat", "the teacher refuses a command: ? no"),
            ("9", f"{TEACHER} whiteOwnership", "the teacher leaves out: whiteOwnership"),
            ("13", TEACHER, "the archive has no game"),
        ):
            done = label("--size", size, self.archive, self.folder / "failed", teacher)
            self.assertEqual(done.returncode, 1)
            self.assertIn(cause, done.stderr)

    def test_the_file_reads_back_whole(self):
        random = np.random.default_rng(1)
        shapes = layout.layout_of(2, 64)
        weights = {
            name: random.normal(0, 0.1, shape).astype("f4") for name, shape in shapes.items()
        }
        for bits, tolerance in ((16, 0.0005), (8, 0.003)):
            again = layout.decode(layout.encode(weights, bits))
            self.assertEqual(again.keys(), weights.keys())
            for name, array in weights.items():
                np.testing.assert_allclose(again[name], array, atol=tolerance)
        for bad in (VERSION_1[:-1], VERSION_1 + b"\0", b"", (WEIGHTS / "gomoku.qsn").read_bytes()):
            self.assertRaises(ValueError, layout.decode, bad)

    def test_version_1_runs_exactly_as_it_is_defined_even_where_sums_wrap(self):
        random = np.random.default_rng(1)
        size = network_file.parameter_count(layout.layout_of(4, 32))
        senseless = [random.integers(-most, most, size, np.int8).tobytes() for most in (12, 128)]
        for file in (VERSION_1, *(network_file.seal(1, layout.KIND, body) for body in senseless)):
            for indices in self.by_size:
                self.assertEqual(go_version1.differences(self.dataset, indices, file), 0)
                self.assertGreater(len(np.unique(self.dataset.evaluate(indices, 0, file))), 100)

    def test_commands_take_weights_for_go_alone(self):
        position = ("--size", "9", "--moves", "E5 C3 G3")
        own = answer("score", *position)
        self.assertEqual(answer("score", *position, "--weights", WEIGHTS / "go.qsn"), own)
        self.assertNotEqual(answer("score", *position, "--weights", "none"), own)
        for command, name in (("score", "gomoku"), ("gtp", "gomoku"), ("analyze", "go")):
            flags = () if command == "gtp" else position
            done = run(command, *flags, "--weights", WEIGHTS / f"{name}.qsn")
            self.assertEqual(done.returncode, 1)
            self.assertIn(f"{name}.qsn: these weights are for", done.stderr)


if __name__ == "__main__":
    unittest.main()
