"""Muon (Jordan and others, 2024) learns a network's matrices in far fewer steps than Adam."""

from collections.abc import Sequence

import torch
from torch import Tensor

ADAM_RATE = 0.15  # times Muon's
MOMENTUM = 0.95
QUINTIC, ITERATIONS = (3.4445, -4.775, 2.0315), 5  # the paper's Newton-Schulz iteration


def orthogonalised(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    a, b, c = QUINTIC
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(ITERATIONS):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=b, alpha=c), matrix, beta=a)
    return matrix


class Muon(torch.optim.Optimizer):
    """PyTorch's own works in bfloat16, in which most processors are ten times as slow."""

    def __init__(self, matrices: Sequence[Tensor], rate: float, decay: float):
        super().__init__(matrices, {"lr": rate, "weight_decay": decay})

    def step(self) -> None:
        (group,) = self.param_groups
        for matrix in group["params"]:
            mean = self.state[matrix].setdefault("momentum_buffer", torch.zeros_like(matrix))
            ahead = matrix.grad.lerp(mean.lerp_(matrix.grad, 1 - MOMENTUM), MOMENTUM)  # Nesterov's
            tallness = max(1, matrix.shape[0] / matrix.shape[1]) ** 0.5
            matrix.data.mul_(1 - group["lr"] * group["weight_decay"])
            matrix.data.add_(orthogonalised(ahead), alpha=-group["lr"] * tallness)


def optimisers_for(
    hidden: Sequence[Tensor], others: Sequence[Tensor], rate: float, decay: float
) -> list[torch.optim.Optimizer]:
    """Adam suits the outputs, scales and biases."""
    adam = torch.optim.Adam(others, rate * ADAM_RATE, betas=(0.9, 0.99), fused=True)
    return [Muon(hidden, rate, decay), adam]
