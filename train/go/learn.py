"""Trains the Go network on labelled games, and writes its file."""

import argparse
import math
import sys
from collections.abc import Iterator
from itertools import count

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from train.go import layout
from train.go.batches import Batch, Dataset
from train.go.model import Model, Output, binary_divergence
from train.go.optimisers import optimisers_for
from train.network_file import Integers, write_atomically
from train.trainer import Config, argument_parser, run_main, trained

POINTS_PER_BATCH = 32 * 19 * 19
HALVING_MOVES = 12  # a label so far ahead counts half
LEAD_SCALE = 0.25  # times the board's side: errors beyond it count in a straight line
CENTRING = 0.85
SOFT_TEMPERATURE = 4
LOSS_WEIGHTS = {
    "ownership": 20,
    "policy": 1,
    "soft_policy": 8,
    "lead": 0.4,
    "win_rate": 1,
    "outcome": 0.03,
}
WEIGHT_DECAY = 0.04
ENGINE_TOLERANCE = 0.05  # the mean error of its outputs, in units of their spread
VALIDATION_BUCKETS, VALIDATION_BATCHES = 4, 24  # of 256; in all


def read_arguments() -> argparse.Namespace:
    parser = argument_parser("go", __doc__, steps=40_000, rate=0.007)
    parser.add_argument(
        "--blocks", type=int, default=8, choices=range(1, layout.MAX_BLOCKS + 1), metavar="N"
    )
    parser.add_argument(
        "--channels",
        type=int,
        choices=range(32, 257, 32),
        metavar="N",
        help="default as --weights, or 32",
    )
    parser.add_argument("--weight-bits", type=int, choices=(8, 16), default=16, help="in the file")
    parser.add_argument(
        "--unlabelled",
        type=int,
        default=40,
        choices=range(100),
        metavar="PERCENT",
        help="of a batch, drawn from all of people's positions; default 40",
    )
    parser.add_argument("--minutes", type=float, default=math.inf, help="ends the schedule sooner")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--bfloat16", action="store_true", help="faster where the processor has it")
    return parser.parse_args()


class Sampler:
    """A batch has one size of board. Sizes take turns by their share of the labelled points."""

    def __init__(self, dataset: Dataset, is_wanted: np.typing.NDArray[np.bool_], labelled: float):
        sizes, is_labelled = dataset.samples["size"], dataset.samples["distance"] == 0
        self.labelled_share = labelled
        self.sizes = np.unique(sizes[is_wanted & is_labelled])
        if not len(self.sizes):
            raise ValueError("too few labels to learn from, and to hold some out")
        self.anywhere = [np.flatnonzero(is_wanted & (sizes == size)) for size in self.sizes]
        self.labelled = [samples[is_labelled[samples]] for samples in self.anywhere]
        points = self.sizes.astype(float) ** 2 * [len(samples) for samples in self.labelled]
        self.chances = points / points.sum()

    def draw(self, *seed: int) -> Integers:
        random = np.random.default_rng(seed)
        index = random.choice(len(self.sizes), p=self.chances)
        wanted = POINTS_PER_BATCH // int(self.sizes[index]) ** 2
        labelled = int(wanted * self.labelled_share)
        return np.concatenate(
            [
                random.choice(self.labelled[index], labelled),
                random.choice(self.anywhere[index], wanted - labelled),
            ]
        )


def cross_entropy(logits: Tensor, odds: Tensor) -> Tensor:
    """Less the target's own entropy. A row of zeros teaches nothing."""
    taught = functional.normalize(odds, p=1)
    return (torch.xlogy(taught, taught) - taught * logits.log_softmax(1)).sum(1).mean()


def policy_errors(output: Output, batch: Batch) -> dict[str, Tensor]:
    """A person's move stands in for a teacher's. The soft policy is an auxiliary output, as in
    KataGo. It teaches shape all over the board, where the policy speaks of a few points."""
    taught, moves = batch.policy.copy(), batch.targets["move"]
    played = np.flatnonzero((moves >= 0) & ~taught.any(1))
    taught[played, moves[played]] = 1
    soft = batch.targets["has_whole_policy"][:, None] * taught[:, :-1] ** (1 / SOFT_TEMPERATURE)
    return {
        "policy": cross_entropy(output.policy, torch.from_numpy(taught)),
        "soft_policy": cross_entropy(output.soft_policy, torch.from_numpy(soft).float()),
    }


def centred(leads: Tensor, taught: Tensor) -> Tensor:
    """A lead is a sum over the board, so each step moves all of them together, by more than their
    own errors. Most of that shared error is taken off, or it would drown what each has to teach."""
    return leads - CENTRING * (leads - taught).detach().median()


def errors_of(output: Output, batch: Batch) -> dict[str, Tensor]:
    lead, needed, extra, win_rate, outcome = (
        torch.from_numpy(batch.targets[name].copy())
        for name in ("lead", "needed_lead", "extra_komi", "win_rate", "outcome")
    )
    distance = torch.from_numpy(batch.samples["distance"].astype(np.float32))
    trust = (distance >= 0) / (1 + distance.abs() / HALVING_MOVES)
    is_taught = torch.from_numpy(batch.policy.any(1))
    owned = (1 + torch.from_numpy(batch.ownership)) / 2
    scale = LEAD_SCALE * batch.planes.shape[1]
    found = centred(output.lead, lead)
    lead_errors = functional.huber_loss(found / scale, lead / scale, reduction="none")
    as_told = (found - needed - extra) / output.lead_scale
    as_played = (found.detach() - needed) / output.lead_scale  # teaches the scale alone
    return {
        "ownership": (trust * binary_divergence(output.ownership, owned).mean(1)).mean(),
        **policy_errors(output, batch),
        "lead": (trust**2 * lead_errors).mean(),
        "win_rate": (is_taught * binary_divergence(as_told, win_rate)).mean(),
        "outcome": ((outcome >= 0) * binary_divergence(as_played, outcome.clamp(min=0))).mean(),
    }


def tensors_of(batch: Batch) -> tuple[Tensor, Tensor]:
    return torch.from_numpy(batch.planes), torch.from_numpy(batch.regions)


def engine_error(model: Model, file: bytes, dataset: Dataset, indices: Integers) -> float:
    """How far the engine is from the model, as a share of the spread of the outputs."""
    expected = model.head(*tensors_of(dataset.batch(indices, 0)), is_full=True).detach()
    expected = expected[..., : layout.OUTPUTS]
    found = torch.from_numpy(dataset.evaluate(indices, 0, file)).flatten(1, 2) / layout.VALUE_ONE
    return float((found - expected).abs().mean() / expected.std())


def learn(arguments: argparse.Namespace) -> None:
    torch.set_num_threads(arguments.threads)
    dataset = Dataset(arguments.games)
    is_validation = dataset.samples["bucket"] < VALIDATION_BUCKETS
    sampler, validator = (
        Sampler(dataset, ~is_validation, 1 - arguments.unlabelled / 100),
        Sampler(dataset, is_validation, 1),
    )
    validation = [validator.draw(0, index) for index in range(VALIDATION_BATCHES)]
    labels = sum(map(len, sampler.labelled))
    print(f"{np.count_nonzero(~is_validation)} positions, {labels} with labels", file=sys.stderr)

    start = arguments.weights and layout.decode(arguments.weights.read_bytes())
    channels = arguments.channels or (layout.sizes_of(start)[1] if start else layout.CHANNEL_BLOCK)
    model = Model(
        arguments.blocks, channels, torch.bfloat16 if arguments.bfloat16 else torch.float32
    )
    if start:
        model.load(start)

    def batches(first: int) -> Iterator[Integers]:
        return (sampler.draw(arguments.seed, step) for step in count(first))

    def losses(indices: Integers) -> dict[str, Tensor]:
        seed = int(indices.sum())
        batch = dataset.batch(indices, seed)
        errors = errors_of(model(*tensors_of(batch), is_full=True), batch)
        total = torch.stack([LOSS_WEIGHTS[name] * error for name, error in errors.items()]).sum()
        return {"loss": total, **errors}

    config = Config(arguments.steps, arguments.rate, arguments.seed, len(dataset.samples))
    optimisers = optimisers_for(*model.hidden_and_others(), arguments.rate, WEIGHT_DECAY)
    with trained(
        optimisers, losses, batches, validation, config, arguments.output, arguments.minutes
    ):
        file = layout.encode(model.weights(), arguments.weight_bits)
        if (error := engine_error(model, file, dataset, validation[0])) > ENGINE_TOLERANCE:
            raise ValueError(f"the engine differs from the model by {error:.0%}")
        write_atomically(arguments.output, file)


if __name__ == "__main__":
    run_main(learn, read_arguments())
