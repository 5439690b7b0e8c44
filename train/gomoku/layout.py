"""The network's sizes and its file, as core/gomoku/nnue/ has them."""

import numpy as np

from train import network_file
from train.network_file import Integers, Layout

Weights = dict[str, Integers]

KIND, VERSION = 1, 2
CHANNELS, LINE_CHANNELS, NEURONS = 64, 32, 32
HALF, LINE_HALF = CHANNELS // 2, LINE_CHANNELS // 2
# Each colour's half of a row has its two kinds of channels, its thresholds and its gates.
ROW_PARTS = (HALF, LINE_HALF, LINE_HALF, LINE_HALF)
HALF_ROW = sum(ROW_PARTS)
VARIANTS, PATTERNS, JOINT_PATTERNS, SHAPES, THREAT_LEVELS = 5, 496, 1653, 14, 7
HEAD_BUCKETS, NEARNESS_SIDE = 2, 6
PLACES = NEARNESS_SIDE**2

CHANNEL_BITS, NEURON_BITS, DENSE_BITS, POLICY_BITS, POOL_BITS = 7, 8, 10, 6, 4
CHANNEL_CEILING, MAX_GATE = 6 << CHANNEL_BITS, 255
LINE_FLOOR, LINE_CEILING = 1 << CHANNEL_BITS, 13 << CHANNEL_BITS
NEURON_CEILING = (8 << NEURON_BITS) - 1
SCORE_PER_LOGIT, MAX_EVAL, MAX_POLICY = 200, 6000, 30 << POLICY_BITS
MIN_RISK, MAX_RISK = -1 << NEURON_BITS, 4 << NEURON_BITS
DENSE = "hidden", "value_hidden", "policy"
HEAD = *DENSE, "value_hidden_biases", "policy_biases", "risk"


def _layouts(line_channels: int) -> tuple[Layout, Layout]:
    """Of each variant's weights, and of those that follow. Version 1 has no line channels,
    no risk, and one head."""
    heads = (VARIANTS, HEAD_BUCKETS) if line_channels else (1, 1)
    half_row, inputs = (CHANNELS + 3 * line_channels) // 2, CHANNELS + line_channels
    return {
        "patterns": (PATTERNS, 2, half_row),
        "shapes": (SHAPES, 2, half_row),
        "biases": (THREAT_LEVELS, THREAT_LEVELS, NEURONS),
        "nearness": (2, PLACES),
    }, {
        "hidden": (*heads, inputs, NEURONS),
        "value_hidden": (*heads, NEURONS, NEURONS),
        "policy": (*heads, NEURONS, inputs),
        "value_hidden_biases": (*heads, NEURONS),
        "policy_biases": (*heads, inputs),
        "risk": (*heads, NEURONS if line_channels else 0),
        "channel_biases": (HALF,),
        "value": (NEURONS,),
        "value_bias": (1,),
        "joint_patterns": (JOINT_PATTERNS if line_channels else 0, half_row),
    }


EACH_VARIANT, COMMON = _layouts(LINE_CHANNELS)
SHAPES_OF = {**{name: (VARIANTS, *shape) for name, shape in EACH_VARIANT.items()}, **COMMON}


def _paired(matrices: Integers) -> Integers:
    """From inputs by outputs to blocks of weight_pairs."""
    inputs, outputs = matrices.shape[-2:]
    blocks = matrices.reshape(-1, inputs // 2, 2, outputs // NEURONS, NEURONS)
    return blocks.transpose(0, 3, 1, 4, 2)


def _unpaired(matrices: Integers) -> Integers:
    inputs, outputs = matrices.shape[-2:]
    blocks = matrices.reshape(-1, outputs // NEURONS, inputs // 2, NEURONS, 2)
    return blocks.transpose(0, 2, 4, 1, 3).reshape(matrices.shape)


def encode(weights: Weights) -> bytes:
    variants = [
        network_file.flatten(EACH_VARIANT, {name: weights[name][variant] for name in EACH_VARIANT})
        for variant in range(VARIANTS)
    ]
    rest = network_file.flatten(COMMON, weights | {name: _paired(weights[name]) for name in DENSE})
    numbers = np.concatenate([*variants, rest])
    if np.any(numbers.astype("<i2") != numbers):
        raise ValueError("a weight does not fit 16 bits")
    return network_file.seal(VERSION, KIND, numbers.astype("<i2").tobytes())


def decode(file: bytes) -> Weights:
    """The one head of version 1 serves for all, and what else it lacks is zero."""
    version, body = network_file.unseal(KIND, file)
    each_variant, common = _layouts(0 if version == 1 else LINE_CHANNELS)
    size = network_file.parameter_count(each_variant)
    count = VARIANTS * size + network_file.parameter_count(common)
    if version not in (1, VERSION) or len(body) != 2 * count:
        raise ValueError(network_file.NOT_WHOLE)
    numbers = np.frombuffer(body, "<i2").astype(np.int64)
    variants = [
        network_file.unflatten(each_variant, numbers[i * size :][:size]) for i in range(VARIANTS)
    ]
    weights = network_file.unflatten(common, numbers[VARIANTS * size :])
    weights |= {name: _unpaired(weights[name]) for name in DENSE}
    for name in HEAD:
        weights[name] = np.broadcast_to(
            weights[name], (VARIANTS, HEAD_BUCKETS, *weights[name].shape[2:])
        )
    weights |= {name: np.stack([variant[name] for variant in variants]) for name in each_variant}
    return {
        name: np.pad(each, [(0, lack) for lack in np.subtract(SHAPES_OF[name], each.shape)])
        for name, each in weights.items()
    }
