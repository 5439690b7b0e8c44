#!/usr/bin/env python3
"""Checks that includes follow the arrows between folders, and that the core is freestanding."""

import re
import sys
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

# What each folder may include, besides itself, base and the public headers. The core's folders are
# named without core/. A line may name only lines above it, so there can be no circle.
ARROWS = {
    "base": "",
    "kernels": "",
    "net": "kernels",
    "rules": "",
    # Searches that know no game
    "search": "",
    "search/classic": "search",
    "search/mcts": "search",
    "search/puct": "search",
    "mnk/prover": "rules search",
    "mnk": "rules search search/classic mnk/prover",
    # Gomoku and Renju
    "gomoku/board": "kernels rules",
    "gomoku/nnue": "net gomoku/board",
    "gomoku/solve": "search gomoku/board gomoku/nnue",
    "gomoku/search": "search gomoku/*",
    # Go
    "go/morphology": "kernels",
    "go/reading": "rules",
    "go/playout": "kernels rules go/morphology go/reading",
    "go/life": "go/reading go/playout",
    "go/solve": "kernels rules search go/life",
    "go/net": "kernels net rules go/morphology go/reading go/life",
    "go/scoring": "go/morphology go/life go/solve go/net",
    "go/player": "rules search search/mcts search/puct go/*",
    # Game records
    "record": "rules",
    "record/input": "rules record",
    "record/repair": "rules record record/input",
    "record/formats": "rules record record/input record/repair",
    "record/reader": "record/*",
    # What serves every game
    "engine": "kernels net rules search* mnk* gomoku/search gomoku/nnue go/*",
    "review": "rules search gomoku/search engine record go/*",
    "proof/verify": "",
    "proof": "rules record proof/verify",
    "proof/prover": "rules search gomoku/search engine proof proof/verify",
    "opening": "rules search engine record",
    "api": "kernels net rules search mnk go/* record* engine review proof* opening",
    # Outside the core
    "host/katago": "net go/net",
    "host": "net host/katago",
    "host/charsets": "",
    "host/rif": "host/charsets",
    "host/library": "rules host host/charsets",
    "support": "net go/net host",
    "support/draw": "support",
    "support/traces": "",
    "support/figures": "search search/mcts mnk host support support/draw support/traces",
    "support/study": "search search/mcts mnk api host support*",
    # The command
    "cli/gomocup": "host support",
    "cli/server": "support",
    "cli/options": "support",
    "cli/io": "host* support cli/options",
    "cli/setup": "host* support cli/options cli/io",
    "cli/render": "host* support* cli/options cli/io",
    "cli/proof": "host* support* cli/options cli/io cli/setup cli/render",
    "cli/library": "rules host* support cli/gomocup cli/options cli/io cli/setup cli/render"
    " cli/proof",
    "cli/collection": "host* support* cli/options cli/io cli/setup cli/render cli/library",
    "cli/play": "host support cli/options cli/io cli/setup cli/render cli/proof",
    "cli/gtp": "rules record host support cli/options cli/io cli/setup cli/render",
    "cli/analysis": "host support cli/options cli/setup",
    "cli/match": "host support cli/options cli/io cli/setup cli/render cli/proof",
    "cli/commands": "host* support* cli/*",
    "cli/manual": "support cli/commands",
    "cli": "support cli/io cli/commands",
}
# These may include any folder above but the command's.
CLIENTS = ("bench", "examples", "python/native", "train", "web/bridge")

FREESTANDING = {"limits.h", "stdarg.h", "stdatomic.h", "stdbool.h", "stddef.h", "stdint.h"}
INTRINSICS = {"arm_neon.h", "cpuid.h", "immintrin.h", "wasm_simd128.h"}
NEEDS_HOST = {"quinstone/host.h", "quinstone/quinstone.h"}
INCLUDE = re.compile(r'\s*#\s*include\s*(["<])(.*?)[">]')


def allowed_folders(folder: str) -> set[str]:
    above = [*ARROWS][: [*ARROWS].index(folder)]
    patterns = ARROWS[folder].split()
    return {"base", folder} | {each for each in above if any(fnmatch(each, p) for p in patterns)}


def core_may_use(path: Path, header: str) -> bool:
    """Whether a file of the core may include a header in angle brackets."""
    if header.startswith("quinstone/"):
        return header not in NEEDS_HOST
    is_intrinsic = path.parent.name == "kernels" and header in INTRINSICS
    return header in FREESTANDING or is_intrinsic or path.name == header == "assert.h"


def may_include(path: Path, header: str, is_quoted: bool) -> bool:
    top, target = path.parts[0], header.rpartition("/")[0]
    if not is_quoted:
        return top not in ("core", "include") or core_may_use(path, header)
    if top == "include":
        return not target
    if path.as_posix().startswith(CLIENTS):
        return "cli" not in target.split("/")
    return target in allowed_folders(path.parent.as_posix().removeprefix("core/"))


def faults(root: Path) -> Iterator[str]:
    for top in ("include", "core", "host", "support", "cli", *CLIENTS):
        for file in sorted((root / top).rglob("*.[ch]")):
            path = file.relative_to(root)
            folder = path.parent.as_posix().removeprefix("core/")
            if top not in ("include", *CLIENTS) and folder not in ARROWS:
                yield f"{path}: {folder} needs a line in {Path(__file__).name}"
                continue
            for number, line in enumerate(file.read_text().splitlines(), 1):
                found = INCLUDE.match(line)
                if found and not may_include(path, found[2], found[1] == '"'):
                    yield f"{path}:{number}: {folder} may not include {found[2]}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1] if sys.argv[1:] else "."))) or 0)
