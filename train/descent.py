"""Gradient descent that is seeded, reports its progress, and goes on from a checkpoint."""

import argparse
import io
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from train.network_file import Integers, write_atomically

# Named figures for some lessons. The one called "loss" is minimised.
Losses = Callable[[Integers], dict[str, Tensor]]
# The lessons of each step, from a given one on.
Batches = Callable[[int], Iterator[Integers]]
Optimisers = Sequence[torch.optim.Optimizer]

REPORTS = 10
WARM_UP, COOL_DOWN = 0.02, 0.6  # shares of the run


class Plan(NamedTuple):
    steps: int
    rate: float
    seed: int
    lessons: int


def learning_arguments(
    game: str, description: str | None, steps: int, rate: float
) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=f"python3 -m train.{game}.learn",
        description=description,
        epilog="Run the same command again to go on after a stop.",
    )
    parser.add_argument("output", type=Path, help="the file of weights to write")
    parser.add_argument("games", type=Path, nargs="+", help="shards of games")
    parser.add_argument("--weights", type=Path, help="weights to start from; usually random ones")
    parser.add_argument("--steps", type=int, default=steps, help=f"batches; usually {steps}")
    parser.add_argument("--rate", type=float, default=rate, help=f"at its peak; usually {rate}")
    parser.add_argument("--seed", type=int, default=1)
    return parser


def run_learning(learn: Callable[[argparse.Namespace], None], given: argparse.Namespace) -> None:
    torch.set_flush_denormal(True)
    torch.manual_seed(given.seed)
    try:
        learn(given)
    except (OSError, ValueError) as error:
        sys.exit(f"learn: {error}")


def share_of_rate(plan: Plan, step: int) -> float:
    done = (step + 0.5) / plan.steps
    return min(done / WARM_UP, 1, (1 - done) / COOL_DOWN)


def means(figures: Iterable[Mapping[str, Tensor | float]]) -> str:
    sums: Counter[str] = Counter()
    count = 0
    for each in figures:
        sums.update({name: float(value) for name, value in each.items()})
        count += 1
    return ", ".join(f"{name} {total / count:.4f}" for name, total in sums.items())


class Checkpoint:
    def __init__(self, output: Path, optimisers: Optimisers, plan: Plan):
        self.path = output.with_name(output.name + ".checkpoint")
        self.optimisers, self.run = optimisers, list(plan)
        groups = [group for each in optimisers for group in each.param_groups]
        self.parameters = [each for group in groups for each in group["params"]]

    def save(self, step: int) -> None:
        buffer, states = io.BytesIO(), [each.state_dict() for each in self.optimisers]
        torch.save([self.run, step, self.parameters, states], buffer)
        write_atomically(self.path, buffer.getvalue())

    def resume(self) -> int:
        if not self.path.exists():
            return 0
        run, step, parameters, states = torch.load(self.path, weights_only=True)
        if run != self.run or len(parameters) != len(self.parameters):
            raise ValueError(f"{self.path} is from a run with other games or flags")
        for parameter, saved in zip(self.parameters, parameters, strict=True):
            parameter.data = saved.data
        for optimiser, state in zip(self.optimisers, states, strict=True):
            optimiser.load_state_dict(state)
        return int(step)


def take_step(optimisers: Optimisers, loss: Tensor, share: float) -> None:
    loss.backward()
    for optimiser in optimisers:
        for group in optimiser.param_groups:
            group["lr"] = share * optimiser.defaults["lr"]
        optimiser.step()
        optimiser.zero_grad()


@contextmanager
def descend(
    optimisers: Optimisers,
    losses: Losses,
    batches: Batches,
    held_out: Sequence[Integers],
    plan: Plan,
    output: Path,
) -> Iterator[None]:
    """Learns on entry. The checkpoint stays until the body has saved the result."""
    checkpoint = Checkpoint(output, optimisers, plan)
    first, started, recent = checkpoint.resume(), time.monotonic(), []
    for step, chosen in zip(range(first + 1, plan.steps + 1), batches(first), strict=False):
        figures = losses(chosen)
        take_step(optimisers, figures["loss"], share_of_rate(plan, step - 1))
        recent.append({name: value.item() for name, value in figures.items()})
        if step * REPORTS % plan.steps < REPORTS:
            checkpoint.save(step)
            with torch.no_grad():
                tested = means(map(losses, held_out))
            seconds = time.monotonic() - started
            print(
                f"step {step}, {seconds:.0f} s: {means(recent)}; held out: {tested}",
                file=sys.stderr,
            )
            recent.clear()
    yield
    checkpoint.path.unlink(missing_ok=True)
