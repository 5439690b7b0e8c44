"""Distils a KataGo network into two students at once (Hinton, Vinyals and Dean, 2015): one of
KataGo's own kind, and a small one of the built-in design. The teacher labels each batch as it is
made, so no sample is seen twice."""

import argparse
import math
import os
from collections.abc import Iterator
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from train.go import episodes, katago_file, katago_model, layout, model
from train.go.episodes import Archive, Cohort, Samples
from train.go.katago_model import LEAD, SCORE_POINTS, Network
from train.go.model import Model, binary_divergence
from train.go.optimisers import optimisers_for
from train.network_file import write_atomically
from train.trainer import Config, run_main, trained

LOSS_WEIGHTS = {
    "policy": 1,
    "soft policy": 1,
    "value": 4,
    "ownership": 15,
    "scores": 0.25,
    "small policy": 1,
    "small soft policy": 0.5,
    "small value": 1.5,
    "small ownership": 20,
    "small lead": 0.25,
}
SCORE_WEIGHTS = (0.5, 0.3, 1, 0.05)  # in the order of the outputs
LEAD_SCALE = 5  # points: errors beyond it count in a straight line
SOFT_TEMPERATURE = 2.5  # teaches the order of the moves that only a search would try
WEIGHT_DECAY = 0.03
COHORTS_PER_THREAD = 2
ILLEGAL = -1e4  # a logit


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python3 -m train.go.distil",
        description=__doc__,
        epilog="Run the same command again to resume after a stop.",
    )
    parser.add_argument("output", type=Path, help="writes OUTPUT.bin.gz and OUTPUT.qsn")
    parser.add_argument("teacher", type=Path, help="a KataGo network of version 8 (.bin.gz)")
    parser.add_argument("archives", type=Path, nargs="+", help="games in SGF, one a line")
    for name, default, meaning in (
        ("steps", 50_000, "batches"),
        ("minutes", math.inf, "ends the schedule sooner"),
        ("batch", 1024, "samples in a step"),
        ("rate", 0.004, "the peak learning rate"),
        ("blocks", 7, "nested bottleneck blocks in the student"),
        ("channels", 128, "of the student's trunk"),
        ("small-blocks", 8, "residual blocks in the small student"),
        ("small-channels", 64, "of the small student's trunk"),
        ("threads", max((os.cpu_count() or 1) - 2, 1), "that make positions"),
    ):
        parser.add_argument(
            f"--{name}", type=type(default), default=default, help=f"{meaning}; default {default}"
        )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--device", choices=("cpu", "cuda"), default="cpu")
    arguments = parser.parse_args()
    for name, value in vars(arguments).items():
        if name != "seed" and isinstance(value, int | float) and not value > 0:
            parser.error(f"--{name.replace('_', '-')} must be above zero")
    if arguments.channels % 32 or arguments.small_channels % 32:
        parser.error("--channels and --small-channels take multiples of 32")
    return arguments


def divergence(logits: Tensor, taught: Tensor) -> Tensor:
    """The Kullback-Leibler divergence of each row."""
    return (taught.softmax(1) * (taught.log_softmax(1) - logits.log_softmax(1))).sum(1)


def lead_error(points: Tensor) -> Tensor:
    return functional.huber_loss(points / LEAD_SCALE, torch.zeros_like(points), reduction="none")


def win_rate(output: katago_model.Output) -> Tensor:
    win, _, no_result = output.value.softmax(1).unbind(1)
    return (win + no_result / 2).clamp(max=1)


def shared_errors(
    policy: Tensor, ownership: Tensor, taught: katago_model.Output, samples: Samples
) -> dict[str, Tensor]:
    """The policies must have their illegal moves masked."""
    by_point = binary_divergence(ownership, (2 * taught.ownership).sigmoid())
    return {
        "policy": divergence(policy, taught.policy),
        "soft policy": divergence(policy / SOFT_TEMPERATURE, taught.policy / SOFT_TEMPERATURE),
        "ownership": samples.mean_on_board(by_point),
    }


def student_errors(
    output: katago_model.Output, taught: katago_model.Output, samples: Samples
) -> dict[str, Tensor]:
    scores = lead_error(SCORE_POINTS * (output.scores - taught.scores)).unbind(1)
    return shared_errors(output.policy, 2 * output.ownership, taught, samples) | {
        "value": divergence(output.value, taught.value),
        "scores": sum(weight * error for weight, error in zip(SCORE_WEIGHTS, scores, strict=True)),
    }


def small_errors(
    output: model.Output, taught: katago_model.Output, samples: Samples
) -> dict[str, Tensor]:
    lead, is_plain = output.lead - samples.needed_lead, samples.is_plain()
    errors = shared_errors(output.policy, output.ownership, taught, samples) | {
        "value": binary_divergence(lead / output.lead_scale, win_rate(taught)),
        "lead": lead_error(lead - SCORE_POINTS * taught.scores[:, LEAD]),
    }
    return {name: is_plain * error for name, error in errors.items()}


def losses_and_replies(
    teacher: Network, student: Network, small: Model, samples: Samples
) -> tuple[dict[str, Tensor], Tensor]:
    teacher_type = torch.float16 if samples.bits.is_cuda else torch.float32
    outputs = [
        teacher(samples.spatial_features(teacher_type), samples.global_features),
        student(samples.spatial_features(small.dtype), samples.global_features),
        small(samples.planes, samples.regions()),
    ]
    taught, own, smaller = outputs = [
        each._replace(policy=each.policy.where(samples.is_legal(), ILLEGAL)) for each in outputs
    ]
    errors = student_errors(own, taught, samples)
    errors |= {f"small {name}": e for name, e in small_errors(smaller, taught, samples).items()}
    means = {name: error.mean() for name, error in errors.items()}
    loss = sum(LOSS_WEIGHTS[name] * mean for name, mean in means.items())

    policies = torch.stack([each.policy.detach() for each in outputs], dim=1)
    moves = (policies - (-torch.rand_like(policies).log()).log()).argmax(2)  # the Gumbel-max trick
    replies = torch.cat([moves, SCORE_POINTS * taught.scores[:, LEAD, None]], dim=1)
    return {"loss": loss} | {name: mean.detach() for name, mean in means.items()}, replies


def distil(arguments: argparse.Namespace) -> None:
    device, is_cuda = arguments.device, arguments.device == "cuda"
    if is_cuda and not torch.cuda.is_available():
        raise ValueError("PyTorch finds no CUDA device")
    torch.backends.cudnn.benchmark = True
    torch.set_float32_matmul_precision("high" if is_cuda else "highest")
    archive = Archive(arguments.archives)
    teacher = katago_file.decode(arguments.teacher.read_bytes()).to(device).requires_grad_(False)
    student = katago_model.new_network(arguments.blocks, arguments.channels).to(device)
    dtype = torch.bfloat16 if is_cuda else torch.float32
    small = Model(arguments.small_blocks, arguments.small_channels, dtype, device)
    forward = torch.compile(losses_and_replies, fullgraph=True) if is_cuda else losses_and_replies

    def batches(first: int) -> Iterator[Cohort]:
        seeds = [
            hash((arguments.seed, first, index))
            for index in range(COHORTS_PER_THREAD * arguments.threads)
        ]
        cohorts = [Cohort(archive, arguments.batch, seed, device) for seed in seeds]
        return episodes.in_turn(cohorts, arguments.threads)

    def losses(cohort: Cohort) -> dict[str, Tensor]:
        metrics, replies = forward(teacher, student, small, cohort.samples())
        cohort.reply(replies)
        return dict(metrics)

    hidden, others = (
        a + b for a, b in zip(student.hidden_and_others(), small.hidden_and_others(), strict=True)
    )
    optimisers = optimisers_for(hidden, others, arguments.rate, WEIGHT_DECAY)
    config = Config(arguments.steps, arguments.rate, arguments.seed, archive.count)
    output, name = arguments.output, f"quinstone-b{arguments.blocks}c{arguments.channels}nbt"
    with trained(optimisers, losses, batches, [], config, output, arguments.minutes):
        write_atomically(Path(f"{output}.bin.gz"), katago_file.encode(student, name))
        write_atomically(Path(f"{output}.qsn"), layout.encode(small.weights()))


if __name__ == "__main__":
    run_main(distil, read_arguments())
