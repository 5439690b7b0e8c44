"""Checks of arguments, whose errors name the argument."""

import math
from collections.abc import Iterable
from numbers import Real
from typing import Any

from quinstone.errors import QuinstoneError

MAX_NODES = 2**63 - 1
MAX_SECONDS = 30 * 24 * 3600


def number(name: str, value: Any, low: float, high: float) -> float:
    if not isinstance(value, Real):
        raise TypeError(f"{name} must be a number, not {value!r}")
    if not low <= float(value) <= high:
        raise QuinstoneError(f"{name} must be from {low:,} to {high:,}, not {value!r}")
    return float(value)


def whole(name: str, value: Any, low: int, high: int) -> int:
    """A float such as 1e6 will do."""
    number(name, value, low, high)
    if value != int(value):
        raise QuinstoneError(f"{name} must be a whole number, not {value!r}")
    return min(int(value), high)


def optional(name: str, value: Any, high: int) -> int:
    """The library takes 0 for none."""
    return 0 if value is None else whole(name, value, 1, high)


def choice(name: str, value: Any, choices: Iterable[str]) -> int:
    """Its place among the choices."""
    listed = list(choices)
    if not isinstance(value, str) or value.lower() not in listed:
        raise QuinstoneError(f"{name} must be one of {', '.join(listed)}; not {value!r}")
    return listed.index(value.lower())


def milliseconds(name: str, seconds: float | None) -> int:
    if seconds is None or seconds == math.inf:
        return 0
    return round(1000 * number(name, seconds, 0.001, MAX_SECONDS))


def limits(nodes: int | None, time: float | None, seed: int, usual: float | None) -> dict[str, int]:
    """The usual time holds if neither limit is given."""
    return {
        "nodes": optional("nodes", nodes, MAX_NODES),
        "time_ms": milliseconds("time", usual if nodes is None and time is None else time),
        "seed": whole("seed", seed, 0, 2**64 - 1),
    }
