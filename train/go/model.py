"""The Go network in PyTorch. Its weights are rounded on the way forward, as the file will be."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from train.go import layout
from train.go.batches import Batch
from train.go.layout import PLANES, Weights
from train.go.parts import Parts, Share, Total

CEILING = layout.PLANE_CEILING / (1 << layout.PLANE_BITS)
SAFE_SUM = 11  # the engine's sums wrap at 16
SPREADS = {"stem": 0.12, "head": 0.05, "pooled": 0.05, "first": 0.07, "second": 0.01}


class Forecast(NamedTuple):
    """For the side to move. The first two are logits."""

    ownership: Tensor
    moves: Tensor
    lead: Tensor
    spread: Tensor
    excess: Tensor  # of the sums that were watched, over what is safe


def bits_of(name: str) -> int:
    return layout.BIAS_BITS if "biases" in name else layout.FILTER_BITS


class Model:
    """A filter is kept as a matrix, with a row for each output."""

    def __init__(self, blocks: int, dtype: torch.dtype):
        self.blocks, self.dtype, self.shapes = blocks, dtype, layout.layout_of(blocks)
        self.parameters = {
            name: torch.randn(shape).flatten(min(1, len(shape) - 1))
            * SPREADS.get(name.rstrip("0123456789"), 0)
            for name, shape in self.shapes.items()
        }
        self.parameters["head"][layout.DOUBT].abs_()
        for parameter in self.parameters.values():
            parameter.requires_grad_()

    def load(self, weights: Weights) -> None:
        """Blocks beyond those given start with no effect."""
        for name, parameter in self.parameters.items():
            if name in weights:
                values = torch.from_numpy(weights[name]).float() / (1 << bits_of(name))
                parameter.data = values.reshape(parameter.shape)
            elif name.startswith("second"):
                parameter.data.zero_()

    def rounded(self) -> dict[str, Tensor]:
        weights = {}
        for name, exact in self.parameters.items():
            step = 2.0 ** -bits_of(name)
            exact.data.clamp_(-127 * step, 127 * step)
            rounded = torch.fake_quantize_per_tensor_affine(exact, step, 0, -127, 127)
            weights[name] = rounded.view(self.shapes[name])
        return weights

    def quantised(self) -> Weights:
        return {
            name: (values * (1 << bits_of(name))).round().long().numpy()
            for name, values in self.rounded().items()
        }

    def head(self, batch: Batch, watched: int) -> tuple[Tensor, Tensor]:
        """Watching every block's sums would be slow, so each batch watches one's."""
        weights = self.rounded()

        def convolved(values: Tensor, name: str) -> Tensor:
            filters = weights[name].to(self.dtype).permute(0, 3, 1, 2)
            planes = values.view(batch.planes.shape).permute(0, 3, 1, 2)
            sums = functional.conv2d(planes, filters, padding=1)
            return sums.permute(0, 2, 3, 1).reshape(-1, PLANES)

        def from_parts(active: Tensor, parts: Parts, block: int) -> Tensor:
            scales = torch.stack([1 / parts.sizes, parts.sizes.rsqrt()], dim=1)
            pooled = Total.apply(parts, active) * scales.repeat_interleave(PLANES // 2, dim=1)
            sums = functional.linear(
                pooled.clamp(max=CEILING),
                weights[f"pooled{block}"].flatten(1),
                weights[f"biases{block}"],
            )
            shared: Tensor = Share.apply(parts, sums.to(self.dtype))
            return shared

        partitions = [Parts(part_of) for part_of in batch.parts]
        inputs = torch.from_numpy(batch.planes).to(self.dtype) / (1 << layout.PLANE_BITS)
        stream = convolved(inputs, "stem")
        for block in range(self.blocks):
            active = functional.hardtanh(stream, 0, CEILING)
            sums = convolved(active, f"first{block}")
            sums = sums + from_parts(active, partitions[block % layout.PARTITIONS], block)
            stream = stream + convolved(functional.hardtanh(sums, 0, CEILING), f"second{block}")
            if block == watched % self.blocks:
                excess = excess_of(sums) + excess_of(stream)
        head = functional.linear(
            functional.hardtanh(stream, 0, CEILING).float(),
            weights["head"].flatten(1)[: layout.OUTPUTS],
        )
        return head.view(len(inputs), -1, layout.OUTPUTS), (excess + excess_of(head)) / len(inputs)

    def forecast(self, batch: Batch, watched: int) -> Forecast:
        head, excess = self.head(batch, watched)
        ownership, ranks, pass_ranks, worths, doubts = head.unbind(2)
        moves = layout.RANK_LOGITS * torch.cat([ranks, pass_ranks.mean(1, keepdim=True)], dim=1)
        lead = (ownership / 2).tanh().sum(1) + layout.WORTH_POINTS * worths.sum(1)
        spread = (layout.LEAST_DOUBT + doubts.relu().sum(1)).sqrt()
        return Forecast(ownership, moves, lead, spread, excess)


def excess_of(sums: Tensor) -> Tensor:
    return functional.softshrink(sums, SAFE_SUM).abs().sum().float()
