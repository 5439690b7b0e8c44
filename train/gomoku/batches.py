"""Self-play games as batches of samples. batches.h describes the library behind this."""

import ctypes
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from train.native import address, library, open_dataset
from train.network_file import Integers

MAX_POINTS, RULE_SETS = 25 * 25, 5
ENTRY = np.dtype(
    [
        ("win_probability", "f4"),
        ("search_logit", "f4"),
        ("has_value_target", "i4"),
        ("turn", "i4"),
        ("is_threatened", "i4"),
        ("threat_levels", "i4", (2,)),
        ("move_count", "i4"),
        ("point_count", "i4"),
        ("line_count", "i4"),
    ]
)
POINT = np.dtype([("rows", "u2", (4,)), ("lines", "u1", (4,)), ("places", "u1", (2,))])

library.dataset_length.restype = ctypes.c_int64


class _Batch(ctypes.Structure):
    _fields_ = (
        ("count", ctypes.c_int32),
        ("entries", ctypes.c_void_p),
        ("points", ctypes.c_void_p),
    )


class Features(NamedTuple):
    """A rule set's features. Each array is by colour, and then by feature."""

    variants: Integers
    patterns: Integers  # negative where the colour sees no stone of its own
    shapes: Integers
    joint_patterns: Integers


class Batch:
    """Samples of one rule set, with their points end to end."""

    def __init__(self, dataset: "Dataset", samples: Integers):
        self.features = dataset.features[dataset.rules_of(samples)]
        self.entries = np.empty(len(samples), ENTRY)
        room = np.empty(len(samples) * MAX_POINTS, POINT)
        self.native = ctypes.byref(_Batch(len(samples), address(self.entries), address(room)))
        samples = np.ascontiguousarray(samples)
        library.dataset_batch(dataset.handle, address(samples), self.native)
        self.points = room[: self.entries["point_count"].sum()]

    def owners(self) -> Integers:
        """The sample that each point belongs to."""
        return np.repeat(np.arange(len(self.entries)), self.entries["point_count"])

    def moves(self) -> Integers:
        """The points that are moves."""
        counts, owners = self.entries["point_count"], self.owners()
        ends = np.cumsum(counts) - counts + self.entries["move_count"]
        return np.flatnonzero(np.arange(len(owners)) < ends[owners])

    def lines(self) -> Integers:
        """Each point's four lines, numbered through the whole batch."""
        counts = self.entries["line_count"]
        return np.array((np.cumsum(counts) - counts)[self.owners(), None] + self.points["lines"])

    def line_owners(self) -> Integers:
        return np.repeat(np.arange(len(self.entries)), self.entries["line_count"])


class Dataset:
    handle = ctypes.c_void_p()

    def __init__(self, shards: Sequence[Path]):
        self.handle = open_dataset("dataset_open", shards)
        self.features = [self._features(rules) for rules in range(RULE_SETS)]
        self.rules, self.buckets = np.empty((2, library.dataset_length(self.handle)), np.uint8)
        library.dataset_describe(self.handle, address(self.rules), address(self.buckets))

    def __del__(self) -> None:
        if self.handle:
            library.dataset_close(self.handle)

    def _features(self, rules: int) -> Features:
        views, variants = ctypes.POINTER(ctypes.c_int16)(), np.empty(2, np.int32)
        count = library.dataset_features(self.handle, rules, ctypes.byref(views), address(variants))
        numbers = np.array(views[: 6 * count], np.int64).reshape(count, 2, 3)
        return Features(variants.astype(np.int64), *numbers.T.copy())

    def rules_of(self, samples: Integers) -> int:
        (rules,) = np.unique(self.rules[samples])
        return int(rules)

    def by_rules(self, samples: Integers) -> list[Integers]:
        """Splits samples by rule set, as a batch needs."""
        rules = self.rules[samples]
        return [samples[rules == each] for each in np.unique(rules)]

    def evaluate(self, samples: Integers, file: bytes) -> tuple[Integers, Integers, Integers]:
        """The C engine's own values, risks and policy logits, with the weights of a file."""
        samples, count = np.ascontiguousarray(samples), len(samples)
        values = np.empty((2, count), np.int32)
        policy = np.empty(len(Batch(self, samples).moves()), np.int32)
        size = ctypes.c_size_t(len(file))
        if library.dataset_evaluate(
            self.handle, address(samples), count, file, size, address(values), address(policy)
        ):
            raise ValueError("the engine refuses the weights")
        return values[0].astype(np.int64), values[1].astype(np.int64), policy.astype(np.int64)
