"""A Go network of version 1 in plain NumPy. The engine must give exactly these numbers."""

import math

import numpy as np

from train.go import layout

FILTER_BITS, BIAS_SHIFT, POOL_BITS, CEILING = 7, 4, 16, 127


def convolved(values, filters):
    side, reach = values.shape[1], filters.shape[1] // 2
    padded = np.pad(values, [(0, 0), (reach, reach), (reach, reach), (0, 0)])
    sums = np.zeros(values.shape)  # floats hold these exactly, and multiply far faster
    for y, x in np.ndindex(filters.shape[1:3]):
        sums += padded[:, y : y + side, x : x + side] @ filters[:, y, x].T.astype(float)
    return sums.astype(np.int64)


def wrapped(sums):
    return sums.astype(np.int16).astype(np.int64)


def activation(sums):
    rounded = (wrapped(sums) + (1 << FILTER_BITS - 1)) >> FILTER_BITS
    return np.clip(rounded, 0, CEILING)


def pooled(values, regions):
    """Each point gets its part's."""
    sizes = np.bincount(regions)
    totals = np.zeros((len(sizes), layout.PLANES), np.int64)
    np.add.at(totals, regions, values.reshape(-1, layout.PLANES))
    for_mean = (1 << POOL_BITS) // sizes
    for_count = [math.isqrt(int(each) << POOL_BITS) for each in for_mean]
    scales = np.repeat(np.stack([for_mean, for_count], axis=1), layout.PLANES // 2, axis=1)
    rounded = (totals * scales + (1 << POOL_BITS - 1)) >> POOL_BITS
    return np.minimum(rounded, CEILING)[regions].reshape(values.shape)


def head_sums(weights, batch):
    trunk = convolved(batch.planes.astype(np.int64), weights["stem"])
    for i in range(layout.sizes_of(weights)[0]):
        active = activation(trunk)
        regions = pooled(active, batch.regions[i % layout.PARTITIONS])
        sums = convolved(regions, weights[f"pooled{i}"]) + convolved(active, weights[f"first{i}"])
        hidden = activation(sums + (weights[f"biases{i}"] << BIAS_SHIFT))
        trunk += convolved(hidden, weights[f"second{i}"])
    return wrapped(convolved(activation(trunk), weights["head"]))[..., : layout.OUTPUTS]


def differences(dataset, indices, file):
    weights = {name: (each * 128).astype(int) for name, each in layout.decode(file).items()}
    expected = head_sums(weights, dataset.batch(indices, seed=0))
    return int(np.count_nonzero(wrapped(dataset.evaluate(indices, 0, file)) != expected))
