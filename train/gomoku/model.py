"""The network in PyTorch. Its weights are rounded on the way forward, as the file will be."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from train.gomoku import layout
from train.gomoku.batches import Batch
from train.gomoku.bilinear import Pool, Weigh
from train.gomoku.layout import Weights
from train.network_file import Integers

# Bits after the binary point.
BITS = {
    **dict.fromkeys(("patterns", "shapes", "channel_biases"), layout.CHANNEL_BITS),
    **dict.fromkeys(("biases", "judge_biases", "policy_biases", "value_bias"), layout.NEURON_BITS),
    **dict.fromkeys(("hidden", "judge", "policy", "value"), layout.DENSE_BITS),
    "nearness": layout.RANK_BITS,
}
# Standard deviations at the start. The others start at zero.
SPREADS = {
    "patterns": 0.03,
    "shapes": 0.1,
    "hidden": 0.1,
    "judge": 0.2,
    "policy": 0.05,
    "value": 0.2,
}
CEILING = layout.NEURON_CEILING / (1 << layout.NEURON_BITS)
VIEWS_PER_POINT = 8


def pick(table: Tensor, *indices: NDArray[np.integer[Any]]) -> Tensor:
    """As table[indices], whose gradient PyTorch adds up far more slowly."""
    flat = np.ravel_multi_index(indices, table.shape[: len(indices)])
    return table.flatten(0, len(indices) - 1).index_select(0, torch.from_numpy(flat))


class Model:
    """A stance's weights are shared ones plus its own, so that rules learn from each other."""

    def __init__(self, views: Integers):
        self.views = views
        shapes = {**layout.EACH_STANCE, **layout.HEAD}
        self.shared = {name: torch.randn(shapes[name]) * SPREADS.get(name, 0) for name in shapes}
        self.shared["biases"] += 0.5
        self.own = {name: torch.zeros(layout.STANCES, *shapes[name]) for name in layout.EACH_STANCE}
        for parameter in self.parameters():
            parameter.requires_grad_()

    def parameters(self) -> list[Tensor]:
        return [*self.shared.values(), *self.own.values()]

    def load(self, weights: Weights) -> None:
        for name, numbers in weights.items():
            values = torch.from_numpy(numbers).float() / (1 << BITS[name])
            self.shared[name].data = values.mean(0) if name in self.own else values
            if name in self.own:
                self.own[name].data = values - values.mean(0)

    def rounded(self) -> dict[str, Tensor]:
        self.shared["channel_biases"].data.clamp_(max=0)
        exact = self.shared | {name: self.shared[name] + own for name, own in self.own.items()}
        square = exact["nearness"].unflatten(2, (layout.NEARNESS_SIDE, layout.NEARNESS_SIDE))
        exact["nearness"] = (square + square.transpose(2, 3)).flatten(2) / 2
        return {
            name: torch.fake_quantize_per_tensor_affine(values, 2 ** -BITS[name], 0, -32767, 32767)
            for name, values in exact.items()
        }

    def quantised(self) -> Weights:
        return {
            name: (values * (1 << BITS[name])).round().long().numpy()
            for name, values in self.rounded().items()
        }

    def table(self, weights: dict[str, Tensor]) -> Tensor:
        """A row for each view, with its share of the bias."""
        stance, pattern, shape = self.views[1:].T
        rows = pick(weights["patterns"], stance, pattern) + pick(weights["shapes"], stance, shape)
        rows = torch.cat([torch.zeros(1, layout.CHANNELS), rows])
        return rows + weights["channel_biases"].repeat(2) / VIEWS_PER_POINT

    def logits(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Of each position's value, and of each of its moves."""
        weights = self.rounded()
        table = self.table(weights)
        stances = batch.entries["stance"]
        inputs = (Pool.apply(batch.active, table) / (1 << layout.POOL_BITS)).clamp(max=CEILING)
        biases = pick(weights["biases"], stances, *batch.entries["grades"].T)
        hidden = (inputs @ weights["hidden"] + biases).clamp(0, CEILING)
        judged = (hidden @ weights["judge"] + weights["judge_biases"]).clamp(0, CEILING)

        wanted = (hidden @ weights["policy"] + weights["policy_biases"]).clamp(-CEILING, CEILING)
        ranks = Weigh.apply(batch.moves, table, wanted)
        nearness = torch.nn.functional.pad(weights["nearness"], (0, 1))
        movers = stances[batch.moves.owners]
        for ago in (0, 1):
            ranks = ranks + pick(nearness[:, ago], movers, batch.places[:, ago])
        most = layout.MAX_RANK >> layout.RANK_BITS
        return judged @ weights["value"] + weights["value_bias"], ranks.clamp(-most, most)

    def losses(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The value's cross-entropy, less the target's own entropy; and the best move's."""
        values, ranks = self.logits(batch)
        chances = torch.from_numpy(batch.entries["chance"].copy())
        counted = torch.from_numpy(batch.entries["teaches_value"].astype(np.float32))
        entropy = torch.special.entr(chances) + torch.special.entr(1 - chances)
        errors = torch.nn.functional.softplus(values) - chances * values - entropy

        odds = torch.zeros(len(values)).index_add(
            0, torch.from_numpy(batch.moves.owners), ranks.exp()
        )
        taught = np.flatnonzero(np.diff(batch.moves.starts))
        surprises = pick(odds, taught).log() - pick(ranks, batch.moves.starts[taught])
        return errors @ counted / counted.sum().clamp(min=1), surprises.sum() / max(len(taught), 1)
