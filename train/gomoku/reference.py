"""The quantised NNUE in plain NumPy. The C engine must give exactly these numbers."""

import numpy as np

from train.gomoku import layout
from train.gomoku.batches import Batch, Dataset, Features
from train.gomoku.layout import Weights
from train.network_file import Integers


def rows_of(weights: Weights, features: Features) -> Integers:
    """By feature and colour."""
    variants = features.variants[:, None]
    views = weights["patterns"][variants, features.patterns]
    views = views + weights["shapes"][variants, features.shapes]
    black, white = np.where(features.patterns[..., None, None] < 0, 0, views)
    return np.array(black + white[:, ::-1] + weights["joint_patterns"][features.joint_patterns.T])


def sums_by(groups: Integers, values: Integers, count: int) -> Integers:
    sums = np.zeros((count, *values.shape[groups.ndim :]), np.int64)
    np.add.at(sums, groups, values)
    return sums


def for_heads(turns: Integers, *kinds: Integers) -> Integers:
    """Joins kinds of channels, with the side to move's half of each first."""
    turned = [np.where(turns[:, None, None], each[:, ::-1], each) for each in kinds]
    return np.hstack([each.reshape(len(each), -1) for each in turned])


def dense(inputs: Integers, matrices: Integers, biases: Integers, floor: int = 0) -> Integers:
    sums = np.einsum("si,sij->sj", inputs, matrices) >> layout.DENSE_BITS
    return np.array(np.clip(sums + biases, floor, layout.NEURON_CEILING))


def evaluate(weights: Weights, batch: Batch) -> tuple[Integers, Integers, Integers]:
    """A value and a risk for each position, and a policy logit for each of its moves."""
    turns, count, owners = batch.entries["turn"], len(batch.entries), batch.owners()
    rows = rows_of(weights, batch.features)[batch.points["rows"]]
    pooled, sent, thresholds, gates = np.split(rows, np.cumsum(layout.ROW_PARTS[:-1]), axis=-1)
    activations = (pooled.sum(1) + weights["channel_biases"]).clip(0, layout.CHANNEL_CEILING)
    excess = np.maximum(sent.sum(1, keepdims=True) - thresholds, 0)
    lines = sums_by(batch.lines(), excess, len(batch.line_owners())).astype(np.int16).astype(int)
    active_lines = lines.clip(layout.LINE_FLOOR, layout.LINE_CEILING) - layout.LINE_FLOOR

    shift = layout.CHANNEL_BITS + layout.POOL_BITS - layout.NEURON_BITS
    inputs = for_heads(
        turns,
        sums_by(owners, activations, count) >> shift,
        sums_by(batch.line_owners(), active_lines, count) >> shift + 1,
    )
    variants, levels = batch.features.variants[turns], batch.entries["threat_levels"]
    heads = {name: weights[name][variants, batch.entries["is_threatened"]] for name in layout.HEAD}
    biases = weights["biases"][variants, levels[:, 0], levels[:, 1]]
    hidden = dense(np.minimum(inputs, layout.NEURON_CEILING), heads["hidden"], biases)

    value_hidden = dense(hidden, heads["value_hidden"], heads["value_hidden_biases"])
    logits = (value_hidden @ weights["value"] >> layout.DENSE_BITS) + weights["value_bias"]
    values = logits * layout.SCORE_PER_LOGIT >> layout.NEURON_BITS
    risks = (value_hidden * heads["risk"]).sum(1) >> layout.DENSE_BITS

    moves = batch.moves()
    query = dense(hidden, heads["policy"], heads["policy_biases"], -layout.NEURON_CEILING)
    gated = lines[batch.lines()[moves]] * gates[moves].clip(-layout.MAX_GATE, layout.MAX_GATE)
    gated = (gated + (1 << layout.CHANNEL_BITS) >> layout.CHANNEL_BITS + 1).sum(1).astype(np.int16)
    channels = for_heads(turns[owners[moves]], activations[moves], gated)
    products = (channels * query[owners[moves]]).sum(1).astype(np.int32).astype(np.int64)
    policy = products >> layout.CHANNEL_BITS + layout.NEURON_BITS - layout.POLICY_BITS
    nearness = np.pad(weights["nearness"], ((0, 0), (0, 0), (0, 1)))
    for ago in (0, 1):
        policy += nearness[variants[owners[moves]], ago, batch.points["places"][moves, ago]]
    return (
        values.clip(-layout.MAX_EVAL, layout.MAX_EVAL),
        risks.clip(layout.MIN_RISK, layout.MAX_RISK),
        policy.clip(-layout.MAX_POLICY, layout.MAX_POLICY),
    )


def differences(dataset: Dataset, samples: Integers, file: bytes) -> int:
    """How many of the engine's values, risks and policy logits differ from the reference's."""
    weights = layout.decode(file)
    return sum(
        int(np.count_nonzero(expected != found))
        for some in dataset.by_rules(samples)
        for expected, found in zip(
            evaluate(weights, Batch(dataset, some)), dataset.evaluate(some, file), strict=True
        )
    )
