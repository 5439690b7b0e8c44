"""The engine's NNUE against the quantised reference in train/gomoku/."""

import json
import subprocess
import sys
import tempfile
import unittest
import zlib
from pathlib import Path

import numpy as np
from programs import BUILD

SOURCE = Path(__file__).parent.parent
sys.path.insert(0, str(SOURCE))

from train.gomoku import layout, reference  # noqa: E402
from train.gomoku.batches import Dataset  # noqa: E402

OWN = (SOURCE / "train" / "weights" / "gomoku.qsn").read_bytes()
RELEASED = SOURCE / "tests" / "released" / "training"
VERSION_1 = (RELEASED / "gomoku.qsn").read_bytes()
GAMES = {"freestyle": 20, "standard": 15, "renju": 15, "caro": 12, "caro-exact": 9}


def generate(path, *flags):
    subprocess.run([BUILD / "train" / "generate", "--nodes", "100", *flags, path], check=True)
    return path


class WithGames(unittest.TestCase):
    """A few self-play games under each rule set."""

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.shards = [
            generate(cls.folder / rules, "--rules", rules, "--size", str(size), "--games", "3")
            for rules, size in GAMES.items()
        ]
        cls.dataset = Dataset(cls.shards)
        cls.samples = np.arange(len(cls.dataset.buckets))
        cls.by_rules = cls.dataset.by_rules(cls.samples)


class Reference(WithGames):
    def test_the_file_reads_back_whole(self):
        self.assertEqual(layout.encode(layout.decode(OWN)), OWN)
        for bad in (OWN[:-1], OWN + b"\0", b"", OWN[:99] + bytes([OWN[99] ^ 1]) + OWN[100:]):
            self.assertRaises(ValueError, layout.decode, bad)

    def test_the_engine_equals_the_reference(self):
        self.assertGreater(len(self.samples), 200)
        self.assertEqual(reference.differences(self.dataset, self.samples, OWN), 0)

    def test_it_does_with_random_weights_too(self):
        random = np.random.default_rng(2)
        features = self.dataset.features[0]
        blank = features.joint_patterns[:, np.all(features.patterns < 0, axis=0)]
        for most in (30, 300, 1500):
            weights = {
                name: random.integers(-most, most, numbers.shape)
                for name, numbers in layout.decode(OWN).items()
            }
            weights["channel_biases"] = -abs(weights["channel_biases"])
            weights["joint_patterns"][blank, : -layout.LINE_HALF] = 0  # all but the gates
            file = layout.encode(weights)
            self.assertEqual(reference.differences(self.dataset, self.samples, file), 0)
            self.assertGreater(len(set(self.dataset.evaluate(self.by_rules[0], file)[2])), 10)

    def test_the_released_file_of_version_1_gives_the_numbers_that_it_did(self):
        dataset = Dataset([RELEASED / "games.qsg"])
        by_rules = dataset.by_rules(np.arange(len(dataset.rules)))
        expected = json.loads((RELEASED / "outputs.json").read_text())
        converted = layout.encode(layout.decode(VERSION_1))
        for file in (VERSION_1, converted):
            outputs = [dataset.evaluate(samples, file) for samples in by_rules]
            values, risks, logits = (
                np.sort(np.concatenate(each)) for each in zip(*outputs, strict=True)
            )
            self.assertEqual(values.tolist(), expected["sorted_values"])
            self.assertFalse(risks.any())
            self.assertEqual(zlib.crc32(logits.astype("<i4")), expected["crc_of_sorted_logits"])


if __name__ == "__main__":
    unittest.main()
