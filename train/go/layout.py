"""The built-in design of Go network as a file: a list of layers, which core/net/resnet.h describes.

A trunk runs through residual blocks of two 3x3 convolutions. Each block also pools the trunk over
the regions of a partition, and adds what it makes of that between the two."""

import math
import struct
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from train import network_file
from train.network_file import Layout

Floats = NDArray[np.floating[Any]]
Weights = dict[str, Floats]

KIND, VERSION = 2, 2
PLANES, PLANE_ONE, PARTITIONS, MAX_BLOCKS = 32, 16, 3, 48
CHANNEL_BLOCK, VALUE_ONE, SCALE_ONE, STEP_ONE = 32, 1 << 16, 1 << 20, 1 << 32
INPUT_SCALE = 1024  # brings the planes' whole numbers into the range of values

OWNERSHIP, POLICY, PASS_POLICY, LEAD, VARIANCE = range(OUTPUTS := 5)
# What an output of one stands for.
POLICY_LOGITS, LEAD_POINTS = 4 * math.log(2), 1 / 16
MIN_VARIANCE = 0.25

HEADER, FIELDS = struct.Struct("<5H62s"), struct.Struct("<10H")
CONVOLVE, COPY, POOL_REGIONS = range(3)
IDENTITY, RELU = range(2)
ACCUMULATES, HAS_SCALES, HAS_BIASES, HAS_STEPS = 1, 2, 4, 8
HIDDEN, TRUNK, REGIONS = 0, 2, 3  # slots; the first also has the inputs and the outputs
# By a filter's side: the largest weight, and the largest norm whose sums are safe.
LIMITS = {3: (668, 8700), 1: (8191, 65000)}


def layout_of(blocks: int, channels: int) -> Layout:
    """Filters are by output, row, column and input."""
    wide = (channels, 3, 3, channels)
    block = {
        "pooled": (channels, 1, 1, channels),
        "biases": (channels,),
        "first": wide,
        "second": wide,
    }
    ends = {"stem": (channels, 3, 3, PLANES), "head": (CHANNEL_BLOCK, 1, 1, channels)}
    return ends | {f"{name}{i}": shape for i in range(blocks) for name, shape in block.items()}


def sizes_of(weights: Weights) -> tuple[int, int]:
    """The blocks and the channels."""
    return sum(name.startswith("first") for name in weights), len(weights["stem"])


class Layer(NamedTuple):
    name: str  # of its array, if it has one
    operation: int
    activation: int
    input: int
    output: int
    flags: int
    partition: int = 0


def layers_of(blocks: int) -> Iterator[Layer]:
    yield Layer("stem", CONVOLVE, IDENTITY, HIDDEN, TRUNK, HAS_SCALES | HAS_STEPS)
    for i in range(blocks):
        yield Layer(f"first{i}", CONVOLVE, RELU, TRUNK, HIDDEN, HAS_STEPS)
        yield Layer("", POOL_REGIONS, RELU, TRUNK, REGIONS, 0, i % PARTITIONS)
        yield Layer(f"pooled{i}", CONVOLVE, IDENTITY, REGIONS, REGIONS, HAS_STEPS)
        yield Layer(f"biases{i}", COPY, IDENTITY, REGIONS, HIDDEN, HAS_BIASES | ACCUMULATES)
        yield Layer(f"second{i}", CONVOLVE, RELU, HIDDEN, TRUNK, HAS_STEPS | ACCUMULATES)
    yield Layer("head", CONVOLVE, RELU, TRUNK, HIDDEN, HAS_STEPS)


def gain_of(name: str) -> float:
    return VALUE_ONE / (INPUT_SCALE * PLANE_ONE) if name == "stem" else 1


def filter_bytes(filters: Floats, bits: int) -> bytes:
    """The step of each output, and then the weights by block of outputs, word and output."""
    rows, (largest, safe_norm) = filters.reshape(len(filters), -1), LIMITS[filters.shape[1]]
    least = np.maximum(
        abs(rows).max(1) / (127 if bits == 8 else largest), np.linalg.norm(rows, axis=1) / safe_norm
    )
    steps = np.ceil(least.astype(float) * STEP_ONE).clip(1)
    whole = np.rint(rows / steps[:, None] * STEP_ONE).astype(f"<i{bits // 8}")
    words = whole.view("<u4").reshape(len(rows) // CHANNEL_BLOCK, CHANNEL_BLOCK, -1)
    return bytes(steps.astype("<u4").tobytes() + words.swapaxes(1, 2).tobytes())


def whole_filters(content: bytes, shape: tuple[int, ...], bits: int) -> Floats:
    words = np.frombuffer(content, "<u4").reshape(shape[0] // CHANNEL_BLOCK, -1, CHANNEL_BLOCK)
    whole = words.swapaxes(1, 2).copy().view(f"<i{bits // 8}")
    return whole.reshape(shape).astype(np.float32)


def encode(weights: Weights, bits: int = 16) -> bytes:
    """Only the blocks' 3x3 filters, which are most of a file, ever have eight bits."""
    if not all(np.isfinite(array).all() for array in weights.values()):
        raise ValueError("the training has diverged")
    blocks, channels = sizes_of(weights)
    layers = [*layers_of(blocks)]
    body = HEADER.pack(
        0, len(layers), PLANES, 0, PARTITIONS, f"quinstone-b{blocks}c{channels}".encode()
    )
    for layer in layers:
        if layer.operation != CONVOLVE:
            body += FIELDS.pack(*layer[1:6], channels, channels, layer.partition, 0, 0)
            if layer.name:
                body += np.rint(weights[layer.name] * VALUE_ONE).astype("<i4").tobytes()
            continue
        outputs, side, _, inputs = weights[layer.name].shape
        own_bits = bits if layer.name.startswith(("first", "second")) else 16
        body += FIELDS.pack(*layer[1:6], inputs, outputs, 0, side, own_bits)
        if layer.flags & HAS_SCALES:
            body += np.full(inputs, INPUT_SCALE * SCALE_ONE, "<i4").tobytes()
        body += filter_bytes(weights[layer.name] * gain_of(layer.name), own_bits)
    return network_file.seal(VERSION, KIND, body)


def decode_version_1(body: bytes) -> Weights:
    """It has 32 channels, and a byte for each number. Biases have 6 bits after the point, and
    weights 7."""
    ends, with_one = (network_file.parameter_count(layout_of(i, PLANES)) for i in (0, 1))
    layout = layout_of((len(body) - ends) // (with_one - ends), PLANES)
    arrays = network_file.unflatten(layout, np.frombuffer(body, np.int8).astype(np.int64))
    return {
        name: whole_filters(array.astype(np.int8).tobytes(), array.shape, 8) / 128
        if array.ndim > 1
        else array.astype(np.float32) / 64
        for name, array in arrays.items()
    }


def decode(file: bytes) -> Weights:
    version, body = network_file.unseal(KIND, file)
    if version == 1:
        return decode_version_1(body)
    design, layer_count, *_ = HEADER.unpack_from(body)
    weights: dict[str, Floats] = {}
    at = HEADER.size
    for layer in layers_of(layer_count // 5):
        *fields, inputs, outputs, _, side, bits = FIELDS.unpack_from(body, at)
        if design or fields != [*layer[1:6]]:
            raise ValueError("these weights are not of the built-in design")
        at += FIELDS.size + 4 * inputs * bool(layer.flags & HAS_SCALES)
        if layer.name:
            numbers = np.frombuffer(body, "<u4" if side else "<i4", outputs, at).astype(np.float32)
            start, at = at + 4 * outputs, at + (4 + side * side * inputs * bits // 8) * outputs
            weights[layer.name] = numbers / VALUE_ONE
        if side:
            steps = numbers[:, None, None, None] / STEP_ONE / gain_of(layer.name)
            weights[layer.name] = steps * whole_filters(
                body[start:at], (outputs, side, side, inputs), bits
            )
    return weights
