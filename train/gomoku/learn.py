"""Trains the five-in-a-row network on self-play games, and writes its file."""

import argparse
import itertools
import sys
from collections.abc import Iterator
from functools import partial

import numpy as np
import torch
from torch import Tensor

from train.gomoku import gradient, layout, model, reference
from train.gomoku.batches import Batch, Dataset
from train.network_file import Integers, write_atomically
from train.trainer import Config, argument_parser, run_main, trained

BATCH = 1024
SHARED_DECAY, SPECIFIC_DECAY, SPECIFIC_RATE = 0.01, 0.3, 0.4
VALIDATION_BUCKETS = 2  # of 256
MAX_VALIDATION, MAX_CHECKED = 30_000, 500


def chunks(dataset: Dataset, samples: Integers) -> list[Integers]:
    """Batches of one rule set each."""
    return [
        chunk
        for some in dataset.by_rules(samples)
        for chunk in np.array_split(some, len(some) // BATCH + 1)
    ]


def batches(dataset: Dataset, samples: Integers, seed: int, first: int) -> Iterator[Integers]:
    first_epoch, skipped = divmod(first, len(chunks(dataset, samples)))
    for epoch in itertools.count(first_epoch):
        random = np.random.default_rng([seed, epoch])
        drawn = chunks(dataset, random.permutation(samples))
        order = random.permutation(len(drawn))[skipped if epoch == first_epoch else 0 :]
        yield from (drawn[index] for index in order)


def learn(arguments: argparse.Namespace) -> None:
    torch.set_num_threads(1)
    dataset = Dataset(arguments.games)
    samples = np.flatnonzero(dataset.buckets >= VALIDATION_BUCKETS)
    validation = np.flatnonzero(dataset.buckets < VALIDATION_BUCKETS)
    if not len(samples):
        raise ValueError("too few games to learn from")
    validation = np.random.default_rng(0).permutation(validation)[:MAX_VALIDATION]
    print(f"{len(samples)} positions, and {len(validation)} held out", file=sys.stderr)

    student = model.Model(dataset.features[0], arguments.device)
    if arguments.weights:
        student.load(layout.decode(arguments.weights.read_bytes()))
    losses_of = gradient.losses if arguments.device == "cpu" else model.losses

    def losses(indices: Integers) -> dict[str, Tensor]:
        batch = Batch(dataset, indices)
        return losses_of(student.network(batch.features), batch)

    optimisers = [
        torch.optim.AdamW(list(tensors.values()), rate, (0.9, 0.99), weight_decay=decay, fused=True)
        for tensors, rate, decay in (
            (student.shared, arguments.rate, SHARED_DECAY),
            (student.specific, SPECIFIC_RATE * arguments.rate, SPECIFIC_DECAY),
        )
    ]
    config = Config(arguments.steps, arguments.rate, arguments.seed, len(samples))
    training = partial(batches, dataset, samples, arguments.seed)
    held_out = chunks(dataset, validation)
    checked = (validation if len(validation) else samples)[:MAX_CHECKED]
    with trained(optimisers, losses, training, held_out, config, arguments.output):
        file = layout.encode(student.quantised())
        if wrong := reference.differences(dataset, checked, file):
            raise ValueError(f"the engine differs from the reference in {wrong} numbers")
        write_atomically(arguments.output, file)


if __name__ == "__main__":
    parser = argument_parser("gomoku", __doc__, 10_000, 0.005)
    parser.add_argument("--device", default="cpu", help="or cuda, for a graphics card")
    run_main(learn, parser.parse_args())
