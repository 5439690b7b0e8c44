"""Files of weights: named arrays of 16-bit integers, in a checked envelope."""

import math
import os
import struct
import zlib
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Layout = Mapping[str, tuple[int, ...]]

MAGIC = b"QSNN"
VERSION = 1
HEADER = struct.Struct("<4sHHI")
CHECKSUM = struct.Struct("<I")


def sealed(kind: int, numbers: Integers) -> bytes:
    if numbers.min() < -(1 << 15) or numbers.max() >= 1 << 15:
        raise ValueError("a weight does not fit 16 bits")
    body = numbers.astype("<i2").tobytes()
    checked = HEADER.pack(MAGIC, VERSION, kind, len(body)) + body
    return checked + CHECKSUM.pack(zlib.adler32(checked))


def unsealed(kind: int, file: bytes, count: int) -> Integers:
    body = file[HEADER.size : HEADER.size + 2 * count]
    numbers = np.frombuffer(body.ljust(2 * count, b"\0"), "<i2").astype(np.int64)
    if sealed(kind, numbers) != file:
        raise ValueError("not a whole file of this network's weights")
    return numbers


def count_of(layout: Layout) -> int:
    return sum(math.prod(shape) for shape in layout.values())


def joined(layout: Layout, arrays: Mapping[str, Integers]) -> Integers:
    return np.concatenate([arrays[name].reshape(shape).ravel() for name, shape in layout.items()])


def split(layout: Layout, numbers: Integers) -> dict[str, Integers]:
    parts = np.split(numbers, np.cumsum([math.prod(shape) for shape in layout.values()])[:-1])
    return {name: part.reshape(layout[name]) for name, part in zip(layout, parts, strict=True)}


def write_atomically(path: Path, content: bytes) -> None:
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
