"""Trains the five-in-a-row network on self-play games, and writes its file."""

import argparse
import sys
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from train.descent import Plan, descend
from train.gomoku import layout, reference
from train.gomoku.batches import Course
from train.gomoku.model import Model
from train.network_file import Integers, write_atomically

POLICY_SHARE = 0.1  # of the loss, beside the value's 1
SHARED_DECAY, OWN_DECAY = 0.01, 0.15
HELD_OUT_LOTS = 4  # of 256
MOST_HELD_OUT, MOST_CHECKED = 30_000, 500


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python3 -m train.gomoku.learn",
        description=__doc__,
        epilog="Run the same command again to go on after a stop.",
    )
    parser.add_argument("output", type=Path, help="the file of weights to write")
    parser.add_argument("games", type=Path, nargs="+", help="shards from `generate`")
    parser.add_argument("--weights", type=Path, help="weights to start from; usually random ones")
    parser.add_argument("--steps", type=int, default=10_000, help="batches; usually 10000")
    parser.add_argument("--rate", type=float, default=0.005, help="at its peak; usually 0.005")
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def learn(given: argparse.Namespace) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(given.seed)
    course = Course(given.games)
    lessons = np.flatnonzero(course.lots >= HELD_OUT_LOTS)
    held_out = np.flatnonzero(course.lots < HELD_OUT_LOTS)
    if not len(lessons) or not len(held_out):
        raise ValueError("too few games to learn from, and to hold some out")
    held_out = np.random.default_rng(0).permutation(held_out)[:MOST_HELD_OUT]
    print(f"{len(lessons)} positions, and {len(held_out)} held out", file=sys.stderr)

    model = Model(course.views)
    if given.weights:
        model.load(layout.decode(given.weights.read_bytes()))

    def losses(chosen: Integers) -> dict[str, Tensor]:
        value, policy = model.losses(course.batch(chosen))
        return {"loss": value + POLICY_SHARE * policy, "value": value, "policy": policy}

    groups = [
        {"params": list(model.shared.values()), "weight_decay": SHARED_DECAY},
        {"params": list(model.own.values()), "weight_decay": OWN_DECAY},
    ]
    checkpoint = given.output.with_name(given.output.name + ".checkpoint")
    descend(
        groups, losses, lessons, held_out, Plan(given.steps, given.rate, given.seed), checkpoint
    )

    file = layout.encode(model.quantised())
    if wrong := reference.differences(course, held_out[:MOST_CHECKED], file):
        raise ValueError(f"the engine differs from the reference in {wrong} numbers")
    write_atomically(given.output, file)
    checkpoint.unlink(missing_ok=True)


if __name__ == "__main__":
    try:
        learn(read_arguments())
    except (OSError, ValueError) as error:
        sys.exit(f"learn: {error}")
