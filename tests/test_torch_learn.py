"""The NNUE in PyTorch against the engine's, and each `learn` command for a few steps."""

import itertools
import multiprocessing
import os
import re
import runpy
import signal
import subprocess
import sys
import unittest

import torch
import torch._dynamo  # every optimiser loads it, which takes seconds; forked runs then need not
from programs import BUILD, PATIENCE_S, SOURCE, InFolder, answer, output_of
from test_go_reference import COUNTED, TEACHER
from test_reference import OWN, VERSION_1, WithGames, generate

from train.gomoku import gradient, layout, model
from train.gomoku.batches import Batch

torch.set_num_threads(1)  # a process with threads cannot fork


class GomokuModel(WithGames):
    def loaded(self, file):
        student = model.Model(self.dataset.features[0])
        student.load(layout.decode(file))
        return student

    def test_it_gives_back_the_file_that_it_loaded(self):
        self.assertEqual(layout.encode(self.loaded(OWN).quantised()), OWN)

    def test_it_is_the_engine_but_for_rounding(self):
        for file, samples in itertools.product((OWN, VERSION_1), self.by_rules):
            batch = Batch(self.dataset, samples)
            outputs = model.outputs(self.loaded(file).network(batch.features), batch)
            units = layout.SCORE_PER_LOGIT, 1 << layout.NEURON_BITS, 1 << layout.POLICY_BITS
            numbers = self.dataset.evaluate(samples, file)
            scaled = [each / unit for each, unit in zip(numbers, units, strict=True)]
            ranges = (-30, 30), (layout.MIN_RISK / units[1], layout.MAX_RISK / units[1]), (-30, 30)
            for found, expected, limits in zip(outputs, scaled, ranges, strict=True):
                errors = abs(found.detach().numpy().clip(*limits) - expected)
                self.assertLess(errors.mean(), 0.08)
                self.assertLess((errors - 0.05 * abs(expected)).max(), 0.5)

    def test_the_risk_foretells_a_fall_better_than_the_usual_one_does(self):
        student, learnt, usual = self.loaded(OWN), 0, 0
        for samples in self.by_rules:
            batch = Batch(self.dataset, samples)
            network = student.network(batch.features)
            learnt += model.losses(network, batch)["risk"]
            usual += model.losses(network | {"risk": 0 * network["risk"]}, batch)["risk"]
        self.assertLess(learnt, 0.9 * usual)

    def test_the_losses_and_gradients_from_c_are_those_that_pytorch_derives(self):
        torch.manual_seed(1)
        student = self.loaded(OWN)
        for samples in self.by_rules:
            batch = Batch(self.dataset, samples)
            weights = student.network(batch.features)
            # No sum then lies on a corner of a clipped ReLU.
            network = {
                name: (weights[name] + 0.001 * torch.randn_like(weights[name])).detach()
                for name in ("rows", *gradient.HEAD)
            }
            tensors = [each.requires_grad_() for each in network.values()]
            fast, plain = gradient.losses(network, batch), model.losses(network, batch)
            torch.testing.assert_close(fast, plain, atol=1e-4, rtol=1e-4, check_dtype=False)
            slopes = (torch.autograd.grad(each["loss"], tensors) for each in (fast, plain))
            for name, found, expected in zip(network, *slopes, strict=True):
                self.assertLess((found - expected).norm(), 0.02 * expected.norm(), name)


def learn(game, *arguments, killed=False):
    """Runs `python3 -m train.GAME.learn`, and gives each report's step and validation loss. It
    forks, as a new process would take longer to import PyTorch than to train."""
    reader, writer = os.pipe()

    def main():
        sys.argv[1:], sys.stderr = map(str, arguments), open(writer, "w", buffering=1)
        runpy.run_module(f"train.{game}.learn", run_name="__main__")

    process = multiprocessing.get_context("fork").Process(target=main)
    process.start()
    os.close(writer)
    log = ""
    with open(reader) as lines:
        for line in lines:
            log += line
            if killed and line.startswith("step"):
                process.kill()
    process.join(PATIENCE_S)
    assert process.exitcode == (-signal.SIGKILL if killed else 0), log
    reports = re.findall(r"^step (\d+),.*validation: loss ([\d.]+)", log, re.MULTILINE)
    return {int(step): float(loss) for step, loss in reports}


class Learn(InFolder):
    def test_gomoku_learns_and_a_killed_run_resumes_to_the_same_weights(self):
        games = generate(self.folder / "games.qsg", "--size", "9", "--games", "200")
        whole, resumed = self.folder / "whole.qsn", self.folder / "resumed.qsn"
        losses = learn("gomoku", whole, games, "--steps", 30)
        self.assertLess(losses[30], 0.9 * losses[3])

        learn("gomoku", resumed, games, "--steps", 30, killed=True)
        self.assertFalse(resumed.exists())
        self.assertNotIn(3, learn("gomoku", resumed, games, "--steps", 30))
        self.assertEqual(resumed.read_bytes(), whole.read_bytes())
        self.assertEqual(sorted(self.folder.iterdir()), [games, resumed, whole])

        new, own = self.folder / "new.qsn", SOURCE / "train/weights/gomoku.qsn"
        learn("gomoku", new, games, "--weights", own, "--steps", 1, "--rate", 0.002)
        before, after = layout.decode(OWN), layout.decode(new.read_bytes())
        self.assertIn(max(abs(after[name] - before[name]).max() for name in before), (1, 2))
        self.assertTrue(answer("analyze", "--nodes", "100", "--weights", new)["move"])

    def test_gomoku_learns_from_too_few_games_to_hold_any_out(self):
        games, new = generate(self.folder / "games.qsg", "--games", "3"), self.folder / "new.qsn"
        self.assertEqual(learn("gomoku", new, games, "--steps", 1), {})
        self.assertTrue(answer("analyze", "--nodes", "100", "--weights", new)["move"])

    def test_go_learns_and_goes_on_from_its_weights_with_more_blocks_and_channels(self):
        archive, games = self.folder / "archive.sgf", self.folder / "games.qsl"
        archive.write_text(COUNTED)
        output_of(BUILD / "train/label", "--size", "9", "--games", "200", archive, games, TEACHER)
        first, second = self.folder / "first.qsn", self.folder / "second.qsn"
        losses = learn("go", first, games, "--blocks", 1, "--steps", 2, "--rate", 0.03)
        self.assertLess(losses[2], losses[1])
        grown = "--weights", first, "--blocks", 2, "--channels", 64
        later = learn("go", second, games, *grown, "--steps", 1, "--rate", 0)
        self.assertAlmostEqual(later[1], losses[2], delta=(losses[1] - losses[2]) / 10)
        self.assertGreater(second.stat().st_size, first.stat().st_size)
        self.assertTrue(answer("score", "--moves", "E5", "--weights", second)["ownership"])

    def test_life_learns_and_its_shipped_weights_suit_the_model(self):
        archive, samples = self.folder / "archive.sgf", self.folder / "samples"
        archive.write_text(COUNTED)
        with samples.open("wb") as file:
            command = BUILD / "train/life_samples", "--games", "60", "--nodes", "400", archive
            subprocess.run(command, stdout=file, check=True, timeout=PATIENCE_S)
        own, new = SOURCE / "core/go/solve/weights.c", self.folder / "weights.c"
        fresh = learn("life", new, *[samples] * 3, "--steps", 10)
        self.assertLess(fresh[10], fresh[1])
        shipped = learn("life", new, *[samples] * 3, "--weights", own, "--steps", 1, "--rate", 0)
        self.assertLess(shipped[1], 0.7 * fresh[10])
        self.assertEqual(new.read_text(), own.read_text())


if __name__ == "__main__":
    unittest.main()
