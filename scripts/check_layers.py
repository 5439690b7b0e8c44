#!/usr/bin/env python3
"""Checks that includes point down the layers only, and that the core is freestanding."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Parts of one layer may not include each other, except as listed in BESIDE.
LAYERS = [
    {"include"},
    {"base", "kernels"},
    {"rules", "search"},
    {"mnk", "gomoku", "go", "record"},
    {"analysis"},
    {"api"},
    {"host"},
    {"cli"},
]
BESIDE = {("kernels", "base")}
FREESTANDING = {"limits.h", "stdarg.h", "stdatomic.h", "stdbool.h", "stddef.h", "stdint.h"}
INTRINSICS = {"arm_neon.h", "cpuid.h", "immintrin.h", "wasm_simd128.h"}
HEIGHT = {part: height for height, parts in enumerate(LAYERS) for part in parts}


def may_include(part: str, header: str, is_quoted: bool) -> bool:
    if header.startswith("quinstone/"):
        return part in ("host", "cli") or header not in (
            "quinstone/host.h",
            "quinstone/quinstone.h",
        )
    if not is_quoted:
        allowed = FREESTANDING | (INTRINSICS if part == "kernels" else set())
        return part in ("host", "cli") or header in allowed
    if part == "include":
        return "/" not in header
    target = header.split("/")[0]
    is_lower = HEIGHT.get(target, len(LAYERS)) < HEIGHT[part]
    return ".." not in header and (target == part or is_lower or (part, target) in BESIDE)


def faults(root: Path) -> Iterator[str]:
    for top in ("include", "core", "host", "cli"):
        for path in sorted((root / top).rglob("*.[ch]")):
            name = path.relative_to(root)
            part = name.parts[1] if top == "core" else top
            for number, line in enumerate(path.read_text().splitlines(), 1):
                found = re.match(r'\s*#\s*include\s*(["<])(.*?)[">]', line)
                if found and not may_include(part, found[2], found[1] == '"'):
                    yield f"{name}:{number}: {part} may not include {found[2]}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1] if sys.argv[1:] else "."))) or 0)
