"""Sums over the parts of a board, and their way back. Each is the other's derivative, and far
faster than what PyTorch would derive."""

from typing import Any

import numpy as np
import torch
from torch import Tensor

from train.network_file import Integers


class Parts:
    def __init__(self, part_of: Integers):
        sizes = np.bincount(part_of)
        self.part_of = torch.from_numpy(part_of)
        self.members = torch.from_numpy(np.argsort(part_of.astype(np.int32), kind="stable"))
        self.starts = torch.from_numpy(np.cumsum(sizes) - sizes)
        self.sizes = torch.from_numpy(sizes).float()

    def total(self, by_point: Tensor) -> Tensor:
        return torch.nn.functional.embedding_bag(
            self.members, by_point.contiguous(), self.starts, mode="sum"
        )

    def share(self, by_part: Tensor) -> Tensor:
        return by_part.index_select(0, self.part_of)


class Total(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, parts: Parts, by_point: Tensor) -> Tensor:
        context.parts = parts
        return parts.total(by_point.detach())

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[None, Tensor]:
        return None, context.parts.share(gradients[0])


class Share(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, parts: Parts, by_part: Tensor) -> Tensor:
        context.parts = parts
        return parts.share(by_part)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[None, Tensor]:
        return None, context.parts.total(gradients[0])
