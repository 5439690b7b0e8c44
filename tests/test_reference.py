"""The engine's network against the plain one in train/, and the trainer where PyTorch is."""

import importlib.util
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np
from programs import BUILD, PATIENCE_S

SOURCE = Path(__file__).parent.parent
sys.path.insert(0, str(SOURCE))

from train.gomoku import layout, reference  # noqa: E402
from train.gomoku.batches import Course  # noqa: E402

OWN = (SOURCE / "train" / "weights" / "gomoku.qsn").read_bytes()
GAMES = {"freestyle": 20, "standard": 15, "renju": 15, "caro": 12, "caro-exact": 9}
needs_torch = unittest.skipUnless(importlib.util.find_spec("torch"), "PyTorch is not installed")


def generate(path, *flags):
    subprocess.run([BUILD / "train" / "generate", "--nodes", "100", *flags, path], check=True)
    return path


class Network(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.shards = [
            generate(cls.folder / rules, "--rules", rules, "--size", str(size), "--games", "3")
            for rules, size in GAMES.items()
        ]
        cls.course = Course(cls.shards)
        cls.lessons = np.arange(len(cls.course.lots))

    def test_the_file_reads_back_whole(self):
        self.assertEqual(layout.encode(layout.decode(OWN)), OWN)
        for bad in (OWN[:-1], OWN + b"\0", b"", OWN[:99] + bytes([OWN[99] ^ 1]) + OWN[100:]):
            self.assertRaises(ValueError, layout.decode, bad)

    def test_the_engine_equals_the_reference(self):
        self.assertGreater(len(self.lessons), 200)
        self.assertEqual(reference.differences(self.course, self.lessons, OWN), 0)

    def test_it_does_with_random_weights_too(self):
        random = np.random.default_rng(1)
        for most in (30, 300, 1500):
            weights = {
                name: random.integers(-most, most, numbers.shape)
                for name, numbers in layout.decode(OWN).items()
            }
            weights["channel_biases"] = -abs(weights["channel_biases"])
            file = layout.encode(weights)
            self.assertEqual(reference.differences(self.course, self.lessons, file), 0)
            self.assertGreater(len(set(self.course.judge(self.lessons, file)[1])), 10)

    @needs_torch
    def test_the_model_is_the_engine_but_for_rounding(self):
        from train.gomoku.model import Model

        model = Model(self.course.views)
        model.load(layout.decode(OWN))
        self.assertEqual(layout.encode(model.quantised()), OWN)
        logits = [each.detach().numpy() for each in model.logits(self.course.batch(self.lessons))]
        values, ranks = self.course.judge(self.lessons, OWN)
        np.testing.assert_allclose(values / layout.SCORE_PER_LOGIT, logits[0], atol=0.15)
        errors = abs(ranks / (1 << layout.RANK_BITS) - logits[1])
        self.assertLess(errors.mean(), 0.05)
        self.assertLess(errors.max(), 0.5)

    @needs_torch
    def test_a_killed_run_goes_on_to_the_same_weights(self):
        games = generate(self.folder / "more", "--size", "9", "--games", "200")

        def start(name):
            command = [sys.executable, "-Bm", "train.gomoku.learn", self.folder / name, games]
            return subprocess.Popen([*command, "--steps", "30"], cwd=SOURCE, stderr=subprocess.PIPE)

        with start("killed") as killed:
            next(line for line in killed.stderr if line.startswith(b"step"))
            killed.kill()
        self.assertEqual(killed.returncode, -signal.SIGKILL)
        for name in ("killed", "whole"):
            with start(name) as process:
                _, progress = process.communicate(timeout=PATIENCE_S)
            self.assertEqual(b"step 3," in progress, name == "whole")
        self.assertEqual(*((self.folder / name).read_bytes() for name in ("killed", "whole")))


if __name__ == "__main__":
    unittest.main()
