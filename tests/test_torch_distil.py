"""Distillation: KataGo's input features and file, the episodes, and a short run."""

import gzip
import io
import os
import signal
import sys
import tempfile
import unittest
from contextlib import redirect_stderr
from pathlib import Path
from unittest import mock

import numpy as np
import torch
from programs import answer
from test_go_reference import COUNTED, label
from torch.nn import functional

SOURCE = Path(__file__).parent.parent
sys.path.insert(0, str(SOURCE))

from train.go import agreement, distil, katago_file, layout  # noqa: E402
from train.go.batches import Dataset  # noqa: E402
from train.go.episodes import POINTS, Archive, Cohort  # noqa: E402
from train.go.katago_model import new_network  # noqa: E402
from train.go.model import Model  # noqa: E402

BOARD, MOVER, OTHER, LAST_MOVE, LADDERED, LADDER_START, AREA = 0, 1, 2, 9, 14, 17, 18
KOMI, TERRITORY = 5, 9
# Black can chase the stone at dd across the board. In the far corner Black is pass-alive, with a
# white stone in one eye.
LADDER = "AB[cd][dc][ec][aq][bq][cq][dq][eq][er][es][cr][cs][ar][br][dr]AW[dd][as]"

torch.set_num_threads(1)


class Distillation(unittest.TestCase):
    def setUp(self):
        torch.manual_seed(1)
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.archive = self.folder / "games.sgf"

    def cohort(self, stones=LADDER, count=64):
        self.archive.write_text(f"not a game\r\n(;GM[1]SZ[19]KM[7.5]PL[B]{stones})\r\n")
        return Cohort(Archive([self.archive]), count, 1, "cpu").step()

    def test_the_features_of_a_known_position(self):
        for breaker, laddered in (("", 1), ("[op][pp][po]", 0)):
            samples = self.cohort(LADDER + breaker).samples()
            counts = samples.spatial_features(torch.int32).sum((1, 2))
            is_whole = (counts[:, BOARD] == POINTS) & (counts[:, MOVER] == 15)
            territory = samples.global_features[is_whole, TERRITORY]
            self.assertEqual(set(territory.tolist()), {0, 1})
            for count, is_territory, komi in zip(
                counts[is_whole], territory, samples.global_features[is_whole, KOMI], strict=True
            ):
                whites = count[OTHER].item()
                self.assertEqual(count[LADDERED], laddered + 1)  # the one in the eye is in atari
                self.assertEqual(count[LADDER_START], laddered)
                areas = [0, 0] if is_territory else [15 + 3, whites - 1]
                self.assertEqual(count[AREA : AREA + 2].tolist(), areas)
                self.assertAlmostEqual(
                    20 * komi, -7.5 - is_territory * (15 - whites), delta=20 / 2**16
                )

    def test_both_students_see_one_board_and_the_reply_is_played(self):
        cohort = self.cohort()
        played = 0
        for _ in range(4):
            samples = cohort.samples()
            spatial = samples.spatial_features(torch.bool)
            self.assertTrue(torch.equal(spatial[..., :3], samples.planes[..., :3] > 0))
            is_stone = spatial[..., MOVER] | spatial[..., OTHER]
            is_empty = (spatial[..., BOARD] & ~is_stone).flatten(1)
            self.assertFalse((samples.is_legal()[:, :POINTS] & ~is_empty).any())
            replies = torch.zeros(len(spatial), 4)  # a corner, whatever the symmetry
            cohort.reply(replies)
            spatial = cohort.step().samples().spatial_features(torch.int32)
            last = spatial[..., LAST_MOVE]
            sides = functional.pad(spatial[..., BOARD], (1, 1, 1, 1))
            in_corner = (sides[:, :-2, 1:-1] + sides[:, 2:, 1:-1] == 1) & (
                sides[:, 1:-1, :-2] + sides[:, 1:-1, 2:] == 1
            )
            played += torch.tensor([(last * in_corner).sum(), last.sum()])
        self.assertGreater(played[0], max(0.8 * played[1], 60))  # the rest are stray moves

    def test_a_board_is_judged_alike_on_the_canvas_and_alone(self):
        samples = self.cohort().samples()
        spatial = samples.spatial_features(torch.float32)
        index = spatial[..., BOARD].sum((1, 2)).tolist().index(81)
        features = samples.global_features[index : index + 1]
        network, spatial = new_network(1, 32), spatial[index : index + 1]
        wide, alone = (network(each, features) for each in (spatial, spatial[:, :9, :9]))
        torch.testing.assert_close(wide.scores, alone.scores)
        torch.testing.assert_close(wide.policy[0, -1], alone.policy[0, -1])

    @torch.no_grad()
    def test_the_small_model_on_a_canvas_is_the_engine(self):
        self.archive.write_text(COUNTED)
        shard, file = self.folder / "games.qsl", (SOURCE / "train/weights/go.qsn").read_bytes()
        label("--size", "9", "--games", "1", self.archive, shard)
        dataset, weights = Dataset([shard]), layout.decode(file)
        small = Model(*layout.sizes_of(weights))
        small.load(weights)
        file = layout.encode(small.weights())

        indices = np.arange(len(dataset.samples))
        batch = dataset.batch(indices, 0)
        planes = functional.pad(torch.from_numpy(batch.planes), (0, 0, 0, 2, 0, 2))
        regions = torch.from_numpy(batch.regions).view(layout.PARTITIONS, -1, 9, 9) + 1
        head = small.head(planes, functional.pad(regions, (0, 2, 0, 2)).flatten(1), False)
        head = head.detach()[..., : layout.OUTPUTS].view(-1, 11, 11, layout.OUTPUTS)
        sums = dataset.evaluate(indices, 0, file) / layout.VALUE_ONE
        errors = abs(head - functional.pad(torch.from_numpy(sums), (0, 0, 0, 2, 0, 2)))
        self.assertLess(errors.mean(), 0.03)  # the engine's pooling rounds its divisors
        self.assertLess(errors.max(), 0.5)

    def test_the_file_reads_back_but_for_rounding(self):
        network = new_network(3, 32)
        file = katago_file.encode(network, "test")
        again = katago_file.decode(file)
        self.assertEqual(katago_file.encode(again, "test"), file)
        for before, after in zip(network.parameters(), again.parameters(), strict=True):
            self.assertLessEqual((before - after).abs().max(), before.abs().max() / 127)
        content = gzip.decompress(file)
        for bad in (b"", file[:-9], gzip.compress(content[:-9]), gzip.compress(b"a 15 22 19")):
            self.assertRaisesRegex(ValueError, "not a KataGo network", katago_file.decode, bad)

    def test_a_network_agrees_with_itself_alone(self):
        samples = self.cohort(count=8).samples()
        one, other = (
            agreement.katago_evaluator(katago_file.encode(new_network(1, 32), "test"))(samples)
            for _ in range(2)
        )
        self.assertEqual([*agreement.compared(one, one, samples).values()], [1, 0, 0, 0, 0])
        same_move, *errors = agreement.compared(one, other, samples).values()
        self.assertLess(same_move, 1)
        self.assertGreater(min(errors), 0)

    def test_a_run_learns_and_resumes_after_a_stop(self):
        self.cohort(count=1)
        teacher, output = self.folder / "teacher.bin.gz", self.folder / "student"
        teacher.write_bytes(katago_file.encode(new_network(1, 32), "teacher"))
        flags = "--steps 20 --batch 4 --blocks 1 --channels 32 --small-blocks 1 --threads 1"
        command = ["distil", *map(str, (output, teacher, self.archive)), *flags.split()]
        with mock.patch.object(sys, "argv", command):
            arguments = distil.read_arguments()

        class StopsAtStep4(io.StringIO):
            def write(self, text):
                if text.startswith("step 4,"):
                    os.kill(os.getpid(), signal.SIGTERM)
                return super().write(text)

        with redirect_stderr(StopsAtStep4()) as log:
            self.assertRaisesRegex(SystemExit, "stopped", distil.distil, arguments)
            distil.distil(arguments)
        lines = [line.replace(",", "").split() for line in log.getvalue().splitlines()]
        self.assertEqual([int(line[1]) for line in lines], list(range(2, 21, 2)))
        self.assertLess(float(lines[-1][5]), 0.9 * float(lines[0][5]))
        self.assertEqual(len(katago_file.decode(Path(f"{output}.bin.gz").read_bytes()).blocks), 1)
        position = ("score", "--size", "9", "--moves", "E5 C3 G3")
        self.assertNotEqual(answer(*position, "--weights", f"{output}.qsn"), answer(*position))
        self.assertFalse(output.with_name("student.checkpoint").exists())


if __name__ == "__main__":
    unittest.main()
