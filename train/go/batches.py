"""Labelled games as batches of samples. batches.c describes the library behind this."""

import ctypes
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from train.go import layout
from train.native import address, library, open_dataset
from train.network_file import Integers

SAMPLE = np.dtype(
    [(name, "i4") for name in ("game", "after", "label", "distance", "size", "is_count", "bucket")]
)
TARGETS = np.dtype(
    [(name, "f4") for name in ("lead", "needed_lead", "win_rate", "outcome", "extra_komi")]
    + [(name, "i4") for name in ("has_whole_policy", "move")]
)

library.go_dataset_samples.restype = ctypes.c_int64


@dataclass
class Batch:
    samples: NDArray[np.void]
    planes: NDArray[np.uint8]
    regions: Integers
    ownership: NDArray[np.float32]
    policy: NDArray[np.float32]
    targets: NDArray[np.void]


class Dataset:
    handle = ctypes.c_void_p()

    def __init__(self, shards: Sequence[Path]):
        self.handle = open_dataset("go_dataset_open", shards)
        start = ctypes.c_void_p()
        size = library.go_dataset_samples(self.handle, ctypes.byref(start)) * SAMPLE.itemsize
        self.samples = np.frombuffer(ctypes.string_at(start, size), SAMPLE)

    def __del__(self) -> None:
        if self.handle:
            library.go_dataset_close(self.handle)

    def batch(self, indices: Integers, seed: int) -> Batch:
        """Of samples on one size of board. The seed chooses their symmetries."""
        indices, count = np.ascontiguousarray(indices), len(indices)
        size = int(self.samples["size"][indices[0]])
        out = Batch(
            self.samples[indices],
            np.zeros((count, size, size, layout.PLANES), np.uint8),
            np.zeros((layout.PARTITIONS, count * size * size), np.int64),
            np.zeros((count, size * size), np.float32),
            np.zeros((count, size * size + 1), np.float32),
            np.zeros(count, TARGETS),
        )
        arrays: list[NDArray[Any]] = [
            out.planes,
            out.regions,
            out.ownership,
            out.policy,
            out.targets,
        ]
        native = (ctypes.c_void_p * len(arrays))(*map(address, arrays))
        library.go_dataset_batch(
            self.handle, address(indices), count, ctypes.c_uint64(seed), native
        )
        return out

    def evaluate(self, indices: Integers, seed: int, file: bytes) -> Integers:
        """The engine's own raw outputs."""
        indices, count = np.ascontiguousarray(indices), len(indices)
        size = int(self.samples["size"][indices[0]])
        sums = np.empty((count, size, size, layout.OUTPUTS), np.int32)
        given = (address(indices), count, ctypes.c_uint64(seed), file, ctypes.c_size_t(len(file)))
        if library.go_dataset_evaluate(self.handle, *given, address(sums)):
            raise ValueError("the engine refuses the weights")
        return sums.astype(np.int64)
