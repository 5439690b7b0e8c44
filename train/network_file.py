"""Files of weights (.qsn): a header, named arrays of quantised integers, and a checksum."""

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
NOT_WHOLE = "not a whole file of this network's weights"
HEADER = struct.Struct("<4sHHI")
CHECKSUM = struct.Struct("<I")


def seal(version: int, kind: int, body: bytes) -> bytes:
    checked = HEADER.pack(MAGIC, version, kind, len(body)) + body
    return checked + CHECKSUM.pack(zlib.adler32(checked))


def unseal(kind: int, file: bytes) -> tuple[int, bytes]:
    """The version and the body."""
    _, version, *_ = HEADER.unpack_from(file.ljust(HEADER.size))
    body = file[HEADER.size : -CHECKSUM.size]
    if seal(version, kind, body) != file:
        raise ValueError(NOT_WHOLE)
    return version, body


def parameter_count(layout: Layout) -> int:
    return sum(math.prod(shape) for shape in layout.values())


def flatten(layout: Layout, arrays: Mapping[str, Integers]) -> Integers:
    return np.concatenate([arrays[name].reshape(shape).ravel() for name, shape in layout.items()])


def unflatten(layout: Layout, numbers: Integers) -> dict[str, Integers]:
    arrays = np.split(numbers, np.cumsum([math.prod(shape) for shape in layout.values()])[:-1])
    return {name: each.reshape(layout[name]) for name, each in zip(layout, arrays, strict=True)}


def write_atomically(path: Path, content: bytes) -> None:
    temporary = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
