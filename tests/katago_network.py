"""A small random network in KataGo's format, and what it computes in floating point.

As a program, it writes one: katago_network.py FILE [VERSION], where FILE ends in .bin or .txt, and
perhaps .gz. Each part below writes itself and returns its function. Arrays are by y, x and
channel."""

import gzip
import sys
from pathlib import Path

import numpy as np

TRUNK, SCORE_POINTS, LEAD_POINTS = 40, 20, 30  # widths are no multiples of 32, to try the padding


def mish(values):
    return values * np.tanh(np.logaddexp(0, values))


def pooled(values, is_for_value=False):
    mean, width = values.mean((0, 1)), (np.sqrt(values[..., 0].size) - 14) / 10
    last = mean * (width**2 - 0.1) if is_for_value else values.max((0, 1))
    return np.concatenate([mean, mean * width, last])


class Network:
    """From version 11 it has Mish and nested blocks; before, ReLU and a 5x5 convolution."""

    def __init__(self, version=15, is_text=False, seed=1):
        self.version, self.is_text, self.random = version, is_text, np.random.default_rng(seed)
        self.pieces = []
        self.words("random", version, 22, 19)
        self.lead_points = LEAD_POINTS if version >= 13 else SCORE_POINTS
        if version >= 13:
            self.words(20.0, SCORE_POINTS, SCORE_POINTS, self.lead_points, 40.0, 0.25, 150.0)
        self.words(*[0] * 8 * (version >= 15))
        self.trunk, self.policy, self.value = self.new_trunk(), self.new_policy(), self.new_value()
        self.file = b"".join(self.pieces)

    def words(self, *words):
        self.pieces += [f"{word}\n".encode() for word in words]

    def floats(self, shape, mean=0.0, deviation=1.0):
        array = self.random.normal(mean, deviation, shape).astype("<f4")
        text = " ".join(f"{each:.9g}" for each in array.flat).encode() if self.is_text else None
        self.pieces += [text or b"@BIN@" + array.tobytes(), b"\n"]
        return array.astype(float)

    def convolution(self, side, inputs, outputs):
        self.words("convolution", side, side, inputs, outputs, 1, 1)
        weights = self.floats((side, side, inputs, outputs), 0, 1.3 / side / inputs**0.5)

        def run(values):
            height, width, _ = values.shape
            padded = np.pad(values, [(side // 2,) * 2, (side // 2,) * 2, (0, 0)])
            taps = np.ndindex(side, side)
            return sum(padded[y : y + height, x : x + width] @ weights[y, x] for y, x in taps)

        return run

    def matrix(self, inputs, outputs):
        self.words("matrix", inputs, outputs)
        return self.floats((inputs, outputs), 0, inputs**-0.5)

    def bias(self, channels):
        self.words("bias", channels)
        return self.floats(channels, 0, 0.3)

    def activation(self):
        self.words("activation", *["ACTIVATION_MISH"] * (self.version >= 11))
        return mish if self.version >= 11 else lambda values: np.maximum(values, 0)

    def norm(self, channels):
        has_scale, has_bias = self.random.integers(0, 2, 2)
        self.words("norm", channels, "1e-01", has_scale, has_bias)
        mean, variance = self.floats(channels, 0, 0.3), self.floats(channels, 1.5, 0.2)
        scale = self.floats(channels, 1, 0.2) if has_scale else 1
        bias = self.floats(channels, 0, 0.3) if has_bias else 0
        activation = self.activation()
        return lambda values: activation((values - mean) / np.sqrt(variance + 0.1) * scale + bias)

    def global_pooling(self, side, inputs, outputs):
        branch, norm = self.convolution(side, inputs, 12), self.norm(12)
        return lambda values: pooled(norm(branch(values))), self.matrix(36, outputs)

    def block(self, kind, channels):
        inner_kinds = ["gpool_block", "ordinary_block"] * (kind == "nested_bottleneck_block")
        self.words(kind, "block", *[2] * bool(inner_kinds))
        side, middle = (1, 24) if inner_kinds else (3, channels - 4)
        norm, first = self.norm(channels), self.convolution(side, channels, middle)
        pooling = kind == "gpool_block" and self.global_pooling(3, channels, middle)
        inner = [self.block(each, middle) for each in inner_kinds]
        middle_norm, second = self.norm(middle), self.convolution(side, middle, channels)

        def run(trunk):
            values = first(norm(trunk)) + (pooling[0](norm(trunk)) @ pooling[1] if pooling else 0)
            for block in inner:
                values = block(values)
            return trunk + second(middle_norm(values))

        return run

    def new_trunk(self):
        is_new = self.version >= 11
        kinds = ["ordinary_block", "nested_bottleneck_block" if is_new else "gpool_block"]
        self.words("trunk", len(kinds), *[TRUNK] * 5, *[0] * 6 * (self.version >= 15))
        stem, from_global = self.convolution(3 if is_new else 5, 22, TRUNK), self.matrix(19, TRUNK)
        blocks, norm = [self.block(kind, TRUNK) for kind in kinds], self.norm(TRUNK)

        def run(spatial, global_features):
            values = stem(spatial) + global_features @ from_global
            for block in blocks:
                values = block(values)
            return norm(values)

        return run

    def new_policy(self):
        policies = 4 if self.version >= 16 else 2 if self.version >= 12 else 1
        self.words("policy")
        first, (pool, to_bias) = self.convolution(1, TRUNK, 8), self.global_pooling(1, TRUNK, 8)
        norm, to_points = self.norm(8), self.convolution(1, 8, policies)
        to_pass = self.matrix(36, 8 if self.version >= 15 else policies)
        if self.version >= 15:
            bias, activation, last = self.bias(8), self.activation(), self.matrix(8, policies)

        def run(trunk):
            points = to_points(norm(first(trunk) + pool(trunk) @ to_bias))
            passes = pool(trunk) @ to_pass
            passes = activation(passes + bias) @ last if self.version >= 15 else passes
            return np.append(points[..., 0], passes[0])

        return run

    def new_value(self):
        scores = 6 if self.version >= 9 else 4
        self.words("value")
        first, norm = self.convolution(1, TRUNK, 8), self.norm(8)
        to_hidden, bias, activation = self.matrix(24, 36), self.bias(36), self.activation()
        ends = [(self.matrix(36, count), self.bias(count)) for count in (3, scores)]
        to_ownership = self.convolution(1, 8, 1)

        def run(trunk):
            values = norm(first(trunk))
            hidden = activation(pooled(values, is_for_value=True) @ to_hidden + bias)
            return *(hidden @ matrix + end for matrix, end in ends), to_ownership(values)

        return run

    def __call__(self, spatial, global_features):
        """The policy by point and then the pass, and the rest, all for the side to move."""
        trunk = self.trunk(spatial, global_features)
        policy = np.exp(self.policy(trunk))
        results, scores, ownership = self.value(trunk)
        superko, territory = global_features[6], global_features[9]
        odds = np.exp(results) * [1, 1, not superko or territory]
        win, _, no_result = odds / odds.sum()
        return {
            "policy": policy / policy.sum(),
            "ownership": np.tanh(ownership).ravel(),
            "win_rate": win + no_result / 2,
            "lead": scores[2] * self.lead_points * (1 - no_result),
            "deviation": np.logaddexp(0, scores[1]) * SCORE_POINTS,
        }


if __name__ == "__main__":
    path = Path(sys.argv[1])
    file = Network(int(sys.argv[2]) if sys.argv[2:] else 15, ".txt" in path.suffixes).file
    path.write_bytes(gzip.compress(file) if path.suffix == ".gz" else file)
