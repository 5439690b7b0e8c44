"""Measures how closely networks agree with a teacher, on positions from games that none has learnt
from. The positions are those with which the episodes of distillation start."""

import argparse
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor

from train.go import katago_file, layout
from train.go.distil import ILLEGAL, divergence, win_rate
from train.go.episodes import Archive, Cohort, Samples
from train.go.katago_model import LEAD, SCORE_POINTS
from train.go.model import Model
from train.trainer import Means, run_main

BATCH = 32

# Gives the policy's logits, the win rate, the lead in points and the ownership.
Evaluator = Callable[[Samples], tuple[Tensor, Tensor, Tensor, Tensor]]


def small_evaluator(file: bytes) -> Evaluator:
    weights = layout.decode(file)
    model = Model(*layout.sizes_of(weights))
    model.load(weights)

    def evaluate(samples: Samples) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        output = model(samples.planes, samples.regions())
        lead = output.lead - samples.needed_lead
        return (
            output.policy,
            (lead / output.lead_scale).sigmoid(),
            lead,
            (output.ownership / 2).tanh(),
        )

    return evaluate


def katago_evaluator(file: bytes) -> Evaluator:
    network = katago_file.decode(file)

    def evaluate(samples: Samples) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        output = network(samples.spatial_features(torch.float32), samples.global_features)
        lead = SCORE_POINTS * output.scores[:, LEAD]
        return output.policy, win_rate(output), lead, output.ownership.tanh()

    return evaluate


def evaluator(path: Path) -> Evaluator:
    return (small_evaluator if path.suffix == ".qsn" else katago_evaluator)(path.read_bytes())


def compared(
    own: tuple[Tensor, ...], taught: tuple[Tensor, ...], samples: Samples
) -> dict[str, Tensor]:
    policy, target = (each[0].where(samples.is_legal(), ILLEGAL) for each in (own, taught))
    win, lead, ownership = ((a - b).abs() for a, b in zip(own[1:], taught[1:], strict=True))
    figures = {
        "same first move": (policy.argmax(1) == target.argmax(1)).float(),
        "policy divergence": divergence(policy, target),
        "win rate error": win,
        "lead error": lead,
        "ownership error": samples.mean_on_board(ownership),
    }
    return {name: figure[samples.is_plain()].mean() for name, figure in figures.items()}


def measure(arguments: argparse.Namespace) -> None:
    teacher, archive = evaluator(arguments.teacher), Archive(arguments.games)
    networks = [(path, evaluator(path), Means()) for path in arguments.networks]
    cohort = Cohort(archive, BATCH, arguments.seed, "cpu")
    with torch.no_grad():
        for _ in range(max(arguments.positions // BATCH, 1)):
            taught = teacher(samples := cohort.step().samples())
            for _, evaluate, means in networks:
                means.add(compared(evaluate(samples), taught, samples))
    for path, _, means in networks:
        print(f"{path.name}: {means}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python3 -m train.go.agreement", description=__doc__)
    parser.add_argument("teacher", type=Path, help="a network: .bin.gz or .qsn")
    parser.add_argument("networks", type=Path, nargs="+", help="those to compare with it")
    parser.add_argument("--games", type=Path, nargs="+", required=True, help="SGF, a game a line")
    parser.add_argument("--positions", type=int, default=2048, help="default 2048")
    parser.add_argument("--seed", type=int, default=1)
    run_main(measure, parser.parse_args())
