"""Learns the life-and-death network from samples of life_samples, and writes it as C source."""

import argparse
import itertools
import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, smooth_l1_loss

from train import trainer
from train.go.optimisers import optimisers_for
from train.life.model import Graphs, Network
from train.network_file import write_atomically

BATCH, VALIDATION_BATCHES, DECAY = 384, 30, 0.01
LOSER_POLICY_WEIGHT, SIZE_WEIGHT = 0.4, 0.15

HEADER_MARK = 255
NODE = np.dtype([("links", "u1", (2, 8)), ("features", "u1", 7), ("share", "u1")])
HEADER = np.dtype(
    [("nodes", "<i4"), ("empty", "<i4"), ("wins", "<i4"), ("size", "<f4"), ("", "V8")]
)


class Batch(NamedTuple):
    graphs: Graphs
    shares: Tensor
    wins: Tensor
    size: Tensor


class Samples:
    """A batch has graphs of about one size, so that little of it is padding."""

    def __init__(self, records: NDArray[np.void], device: torch.device):
        self.records, self.device = records, device
        self.starts = np.flatnonzero(records["features"][:, 0] == HEADER_MARK)
        self.counts = records[self.starts].view(HEADER)["nodes"]

    def split_off(self, count: int) -> "Samples":
        if count < BATCH:
            raise ValueError("there are too few samples")
        last = Samples(self.records[self.starts[-count] :], self.device)
        self.starts, self.counts = self.starts[:-count], self.counts[:-count]
        return last

    def batch(self, chosen: NDArray[np.int64]) -> Batch:
        starts, counts = self.starts[chosen, None], self.counts[chosen, None]
        places = np.arange(counts.max() + 1)
        records = self.records[starts + np.minimum(places, counts)]
        header, nodes = self.records[starts[:, 0]].view(HEADER), records[:, 1:]
        links = np.unpackbits(nodes["links"], -1, len(places) - 1, "little")
        present, shares = places[1:] <= counts, records["share"] * (places <= counts)

        def tensor(array: NDArray[np.generic], kind: torch.dtype = torch.float32) -> Tensor:
            return torch.from_numpy(np.ascontiguousarray(array)).to(self.device, kind)

        graphs = Graphs(tensor(nodes["features"], torch.int64), tensor(links), tensor(present))
        return Batch(graphs, tensor(shares), tensor(header["wins"]), tensor(header["size"]))

    def epoch(self, seed: Sequence[int]) -> NDArray[np.int64]:
        random = np.random.default_rng(seed)
        order = random.permutation(len(self.starts))[: len(self.starts) // BATCH * BATCH]
        order = order[np.argsort(self.counts[order], kind="stable")]
        return random.permutation(order.reshape(-1, BATCH))

    def batches(self, seed: int, first: int) -> Iterator[Batch]:
        every = itertools.chain.from_iterable(self.epoch([seed, n]) for n in itertools.count())
        return map(self.batch, itertools.islice(every, first, None))


def read_samples(path: Path) -> NDArray[np.void]:
    """Leaves out the last, which a stop may have cut short."""
    records = np.fromfile(path, NODE, path.stat().st_size // NODE.itemsize)
    return records[: np.flatnonzero(records["features"][:, 0] == HEADER_MARK).max(initial=0)]


def losses(network: Network, batch: Batch) -> trainer.Metrics:
    network.keep_in_range()
    outputs = network(batch.graphs)
    logits = (math.log(2) * outputs.logits).masked_fill(batch.shares == 0, -1e4)
    target = (batch.shares - 1).clamp(min=0) / 254
    weights = LOSER_POLICY_WEIGHT + (1 - LOSER_POLICY_WEIGHT) * batch.wins
    policy = -(weights * (target * logits.log_softmax(1)).sum(1)).mean()
    value = binary_cross_entropy_with_logits(math.log(2) * outputs.win, batch.wins)
    size = smooth_l1_loss(outputs.size, batch.size)
    found = target.gather(1, logits.argmax(1, keepdim=True))[:, 0] * batch.wins
    return {
        "loss": policy + value + SIZE_WEIGHT * size,
        "policy": policy,
        "value": value,
        "size": size,
        "same move": found.sum() / batch.wins.sum().clamp(min=1),
    }


def learn(arguments: argparse.Namespace) -> None:
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    network = Network()
    if arguments.weights:
        network.load_source(arguments.weights.read_text())
    network.to(device)
    records = np.concatenate([read_samples(path) for path in arguments.games])
    samples = Samples(records, device)
    validation = samples.split_off(len(samples.starts) // 30)
    hidden = [*network.layers, *network.pools]
    others = [network.embeddings, network.biases, network.outputs]
    with trainer.trained(
        optimisers_for(hidden, others, arguments.rate, DECAY),
        lambda batch: losses(network, batch),
        lambda step: samples.batches(arguments.seed, step),
        [*itertools.islice(validation.batches(0, 0), VALIDATION_BATCHES)],
        trainer.Config(arguments.steps, arguments.rate, arguments.seed, len(samples.starts)),
        arguments.output,
    ):
        network.keep_in_range()
        write_atomically(arguments.output, network.source().encode())


if __name__ == "__main__":
    trainer.run_main(learn, trainer.argument_parser("life", __doc__, 30000, 0.02).parse_args())
