"""Gradient descent that is seeded, reports its progress, and goes on from a checkpoint."""

import io
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from train.network_file import Integers, write_atomically

# Named figures for some lessons. The one called "loss" is minimised.
Losses = Callable[[Integers], dict[str, Tensor]]

BATCH = 1024
REPORTS = 10
WARM_UP, COOL_DOWN = 0.02, 0.6  # shares of the run


class Plan(NamedTuple):
    steps: int
    rate: float
    seed: int


def rate_at(plan: Plan, step: int) -> float:
    done = (step + 0.5) / plan.steps
    return plan.rate * min(done / WARM_UP, 1, (1 - done) / COOL_DOWN)


def batches(lessons: Integers, plan: Plan, first: int) -> Iterator[Integers]:
    """Each batch is sorted, which keeps a game's lessons and a rule's weights together."""
    per_epoch = max(len(lessons) // BATCH, 1)
    for step in range(first, plan.steps):
        epoch, index = divmod(step, per_epoch)
        if step == first or index == 0:
            order = np.random.default_rng([plan.seed, epoch]).permutation(lessons)
        yield np.sort(order[index * BATCH :][:BATCH])


def means(figures: Iterable[dict[str, Tensor]]) -> str:
    sums: Counter[str] = Counter()
    count = 0
    for each in figures:
        sums.update({name: value.item() for name, value in each.items()})
        count += 1
    return ", ".join(f"{name} {total / count:.4f}" for name, total in sums.items())


class Checkpoint:
    def __init__(self, path: Path, optimiser: torch.optim.Optimizer, run: list[float]):
        self.path, self.optimiser, self.run = path, optimiser, run
        self.parameters = [each for group in optimiser.param_groups for each in group["params"]]

    def save(self, step: int) -> None:
        buffer = io.BytesIO()
        torch.save([self.run, step, self.parameters, self.optimiser.state_dict()], buffer)
        write_atomically(self.path, buffer.getvalue())

    def resume(self) -> int:
        if not self.path.exists():
            return 0
        run, step, parameters, state = torch.load(self.path, weights_only=True)
        if run != self.run:
            raise ValueError(f"{self.path} is from a run with other games or flags")
        for parameter, saved in zip(self.parameters, parameters, strict=True):
            parameter.data = saved.data
        self.optimiser.load_state_dict(state)
        return int(step)


def descend(
    groups: list[dict[str, Any]],
    losses: Losses,
    lessons: Integers,
    held_out: Integers,
    plan: Plan,
    checkpoint_path: Path,
) -> None:
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)
    checkpoint = Checkpoint(checkpoint_path, optimiser, [*plan, len(lessons)])
    first, started, recent = checkpoint.resume(), time.monotonic(), []
    for step, chosen in enumerate(batches(lessons, plan, first), first + 1):
        for group in optimiser.param_groups:
            group["lr"] = rate_at(plan, step - 1)
        optimiser.zero_grad()
        figures = losses(chosen)
        figures["loss"].backward()
        optimiser.step()
        recent.append({name: value.detach() for name, value in figures.items()})
        if step * REPORTS % plan.steps < REPORTS:
            checkpoint.save(step)
            with torch.no_grad():
                tested = means(map(losses, np.array_split(held_out, len(held_out) // BATCH + 1)))
            seconds = time.monotonic() - started
            print(
                f"step {step}, {seconds:.0f} s: {means(recent)}; held out: {tested}",
                file=sys.stderr,
            )
            recent.clear()
