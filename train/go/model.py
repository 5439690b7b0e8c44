"""The built-in design of Go network in PyTorch. It learns in floating point: the engine's integers
have bits enough to follow that closely."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from train.go import layout, winograd
from train.go.layout import Weights

# Of the first weights, times the root of their fan-in.
GAINS = {"stem": 2, "head": 0.3, "pooled": 0.3, "first": 1.2, "second": 0.17, "biases": 0}
TAUGHT_OUTPUTS = layout.OUTPUTS + 1


class Output(NamedTuple):
    """For the side to move."""

    policy: Tensor  # logits: the points, and then the pass
    ownership: Tensor  # logits
    lead: Tensor  # in points of area, without komi
    lead_scale: Tensor  # the lead that is worth odds of e to 1
    soft_policy: Tensor  # logits of the points, which the engine does not read


def pooled(values: Tensor, regions: Tensor, count: int) -> Tensor:
    """A row for each region: means, and then sums over the root of its size."""
    channels, ones = values.shape[3], values.new_ones(len(regions))
    totals = values.new_zeros(count, channels).index_add(0, regions, values.flatten(0, 2))
    sizes = values.new_zeros(count).index_add(0, regions, ones).clamp(min=1)[:, None]
    is_mean = torch.arange(channels, device=values.device) < channels // 2
    return totals * torch.where(is_mean, 1 / sizes, sizes.rsqrt())


class Model:
    """A filter is kept as a matrix, with a row for each output. `dtype` is the convolutions'."""

    def __init__(
        self, blocks: int, channels: int, dtype: torch.dtype = torch.float32, device: str = "cpu"
    ):
        self.blocks, self.channels, self.dtype = blocks, channels, dtype
        self.shapes, self.parameters = layout.layout_of(blocks, channels), {}
        for name, shape in self.shapes.items():
            values = torch.randn(shape).flatten(min(1, len(shape) - 1))
            values *= GAINS[name.rstrip("0123456789")] / values.shape[-1] ** 0.5
            if name == "head":
                values[layout.VARIANCE].abs_()
                values[TAUGHT_OUTPUTS:] = 0
            self.parameters[name] = values.to(device).requires_grad_()

    def hidden_and_others(self) -> tuple[list[Tensor], list[Tensor]]:
        others = {name: p for name, p in self.parameters.items() if p.ndim == 1 or name == "head"}
        return [p for name, p in self.parameters.items() if name not in others], [*others.values()]

    def load(self, weights: Weights) -> None:
        """Blocks and channels beyond those given start with no effect on the rest (Net2Net: Chen,
        Goodfellow and Shlens, 2016). Each half of the channels keeps its kind of pooling."""
        _, channels = layout.sizes_of(weights)
        if channels > self.channels:
            raise ValueError(
                f"the weights have {channels} channels, which is more than is asked for"
            )
        places = torch.arange(self.channels).view(2, -1)[:, : channels // 2].flatten()
        for name, shape in self.shapes.items():
            values = self.parameters[name].data.view(shape)
            rows = torch.arange(len(values)) if name == "head" else places
            if name in weights:
                given = torch.from_numpy(weights[name])
                if given.ndim > 1 and name != "stem":
                    given = torch.zeros_like(values[rows]).index_copy(3, places, given)
                values[rows] = given
            elif name.startswith("second"):
                values.zero_()

    def weights(self) -> Weights:
        return {
            name: self.parameters[name].detach().cpu().view(shape).numpy()
            for name, shape in self.shapes.items()
        }

    def convolved(self, values: Tensor, name: str) -> Tensor:
        filters = self.parameters[name].view(self.shapes[name])
        if self.dtype == torch.float32 and not values.is_cuda:
            return winograd.Convolution.apply(values, filters)
        pair = (each.to(self.dtype).permute(0, 3, 1, 2) for each in (values, filters))
        return functional.conv2d(*pair, padding=1).permute(0, 2, 3, 1).float()

    def head(self, planes: Tensor, regions: Tensor, is_full: bool) -> Tensor:
        """`planes` is by sample, row, column and plane; unless it `is_full`, a board may leave some
        places blank. `regions` is by partition and place, and numbers the regions through the whole
        batch. The result is by sample, place and output."""

        def active(values: Tensor) -> Tensor:
            return values.relu() if is_full else values.relu() * (planes[..., :1] > 0)

        trunk = self.convolved(planes / layout.PLANE_ONE, "stem")
        for block in range(self.blocks):
            inputs, region_of = active(trunk), regions[block % layout.PARTITIONS]
            by_region = functional.linear(
                pooled(inputs, region_of, int(region_of.max()) + 1 if is_full else len(region_of)),
                self.parameters[f"pooled{block}"],
                self.parameters[f"biases{block}"],
            )
            hidden = self.convolved(inputs, f"first{block}")
            hidden += by_region.index_select(0, region_of).view_as(hidden)
            trunk = self.convolved(active(hidden), f"second{block}").add_(trunk)
        head = functional.linear(active(trunk), self.parameters["head"][:TAUGHT_OUTPUTS])
        return head.flatten(1, 2)

    def __call__(self, planes: Tensor, regions: Tensor, is_full: bool = False) -> Output:
        head = self.head(planes, regions, is_full)
        ownership, points, passes, leads, variances, soft = head.unbind(2)
        area = (planes[..., 0] > 0).sum((1, 2))
        policy = layout.POLICY_LOGITS * torch.cat([points, (passes.sum(1) / area)[:, None]], dim=1)
        lead = (ownership / 2).tanh().sum(1) + layout.LEAD_POINTS * leads.sum(1)
        lead_scale = (layout.MIN_VARIANCE + variances.relu().sum(1)).sqrt()
        return Output(policy, ownership, lead, lead_scale, soft)


def binary_divergence(logits: Tensor, targets: Tensor) -> Tensor:
    """The Kullback-Leibler divergence: the cross-entropy, less the target's own entropy."""
    entropy = -torch.xlogy(targets, targets) - torch.xlogy(1 - targets, 1 - targets)
    return functional.softplus(logits) - targets * logits - entropy
