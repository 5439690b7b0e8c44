"""The quantised network, slowly and plainly. The engine must give exactly these numbers."""

import numpy as np

from train.gomoku import layout
from train.gomoku.batches import Batch, Course, PointLists
from train.gomoku.layout import Weights
from train.network_file import Integers


def activations(weights: Weights, views: Integers, points: PointLists) -> Integers:
    stance, pattern, shape = views.T
    rows = weights["patterns"][stance, pattern] + weights["shapes"][stance, shape]
    rows[0] = 0
    own, other = (rows[points.views[:, side]].sum(axis=1) for side in (0, 1))
    sums = own + np.roll(other, layout.HALF, axis=1) + np.tile(weights["channel_biases"], 2)
    return np.array(sums.clip(0, layout.CHANNEL_CEILING))


def dense(inputs: Integers, matrix: Integers, biases: Integers, floor: int = 0) -> Integers:
    return np.clip((inputs @ matrix >> layout.DENSE_BITS) + biases, floor, layout.NEURON_CEILING)


def judge(weights: Weights, views: Integers, batch: Batch) -> tuple[Integers, Integers]:
    """A value for each position, and a rank for each of its moves."""
    stances, (own_grades, other_grades) = batch.entries["stance"], batch.entries["grades"].T
    pooled = np.zeros((len(stances), layout.CHANNELS), np.int64)
    np.add.at(pooled, batch.active.owners, activations(weights, views, batch.active))
    shift = layout.CHANNEL_BITS + layout.POOL_BITS - layout.NEURON_BITS
    inputs = np.minimum(pooled >> shift, layout.NEURON_CEILING)
    hidden = dense(inputs, weights["hidden"], weights["biases"][stances, own_grades, other_grades])

    judged = dense(hidden, weights["judge"], weights["judge_biases"])
    logits = (judged @ weights["value"] >> layout.DENSE_BITS) + weights["value_bias"]
    values = logits * layout.SCORE_PER_LOGIT >> layout.NEURON_BITS

    owners = batch.moves.owners
    wanted = dense(hidden, weights["policy"], weights["policy_biases"], -layout.NEURON_CEILING)
    products = (activations(weights, views, batch.moves) * wanted[owners]).sum(axis=1)
    shift = layout.CHANNEL_BITS + layout.NEURON_BITS - layout.RANK_BITS
    ranks = products >> shift
    nearness = np.pad(weights["nearness"], ((0, 0), (0, 0), (0, 1)))
    for ago in (0, 1):
        ranks += nearness[stances[owners], ago, batch.places[:, ago]]
    return (
        values.clip(-layout.MAX_ESTIMATE, layout.MAX_ESTIMATE),
        ranks.clip(-layout.MAX_RANK, layout.MAX_RANK),
    )


def differences(course: Course, lessons: Integers, file: bytes) -> int:
    """How many of the engine's values and ranks differ from the reference's."""
    expected = judge(layout.decode(file), course.views, course.batch(lessons))
    found = course.judge(lessons, file)
    return sum(np.count_nonzero(a != b) for a, b in zip(expected, found, strict=True))
