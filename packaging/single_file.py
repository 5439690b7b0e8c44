#!/usr/bin/env python3
"""Writes the core as quinstone.c and quinstone.h, with the weights beside them.

Sources share private names such as `play`, so each one's own get its path as a prefix.
"""

import argparse
import re
import shutil
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^#include (?:"(.*)"|<(quinstone/.*)>)\n', re.MULTILINE)
FRAGMENT = re.compile(r'^#include "(.*\.inc)"\n', re.MULTILINE)
TOKEN = re.compile(r"""/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|->|\S""", re.DOTALL)
DIRECTIVE = re.compile(r"^#(?:.*\\\n)*.*", re.MULTILINE)
NOT_OURS = re.compile(
    r"_\w+|\w+_t|bool|char|const|enum|inline|int|long|short|signed|static|struct|typedef|union"
    r"|unsigned|void|va_list"
)


@cache
def source_of(path: Path) -> str:
    """A fragment (.inc) is part of each source that includes it."""
    return FRAGMENT.sub(lambda found: (ROOT / "core" / found[1]).read_text(), path.read_text())


def included(path: Path) -> Iterator[Path]:
    for quoted, public in INCLUDE.findall(source_of(path)):
        folder = ROOT / "include" if public else ROOT / "core" if "/" in quoted else path.parent
        yield folder / (quoted or public)


def headers_of(paths: Iterable[Path], found: list[Path]) -> list[Path]:
    """Adds all that they include to a list, each after what it includes itself."""
    for header in (header for path in paths for header in included(path)):
        if header not in found:
            headers_of([header], found).append(header)
    return found


def opens(tokens: list[str], index: int, *keywords: str) -> bool:
    """Whether a token is the brace after one of the keywords, or after its tag."""
    return tokens[index] == "{" and bool({*keywords} & {*tokens[max(index - 2, 0) : index]})


@cache
def names_at_file_scope(text: str) -> frozenset[str]:
    names = set(re.findall(r"^#define (\w+)", text, re.MULTILINE))
    tokens = [token for token in TOKEN.findall(DIRECTIVE.sub("", text)) if token[:2] != "/*"]
    brackets: list[str] = []
    is_value = False
    for index, token in enumerate(tokens):
        if token in "([{":
            brackets.append("enum" if opens(tokens, index, "enum") else "")
        elif token in ")]}":
            is_value &= brackets.pop() != "enum" or bool(brackets)
        elif brackets in ([], ["enum"]):
            is_value = token == "=" or (is_value and token not in ",;")
            if token.isidentifier() and not is_value:
                names.add(token)
    return frozenset(name for name in names if not NOT_OURS.fullmatch(name))


def prefixed(text: str, names: frozenset[str], prefix: str) -> str:
    """Members have names of their own, so they are left alone."""
    tokens = [token for token in TOKEN.finditer(text) if token[0][:2] != "/*"]
    words = [token[0] for token in tokens] + [""]
    brackets: list[str] = []
    pieces, copied = [], 0
    for index, word in enumerate(words[:-1]):
        if word in "[{":
            brackets.append("struct" if opens(words, index, "struct", "union") else "")
        elif word in "]}":
            brackets.pop()
        is_declared = brackets[-1:] == ["struct"] and words[index + 1] in ";,[:)"
        if word in names and words[index - 1] not in (".", "->") and not is_declared:
            pieces += [text[copied : tokens[index].start()], prefix]
            copied = tokens[index].start()
    return "".join(pieces) + text[copied:]


def section(path: Path) -> str:
    text = INCLUDE.sub("", source_of(path))
    if path.suffix == ".c":
        names = names_at_file_scope(text)
        for header in headers_of([path], []):
            names -= names_at_file_scope(header.read_text())
        module = path.relative_to(ROOT / "core").with_suffix("")
        text = prefixed(text, names, "_".join(module.parts) + "__")
    return f"\n/* ---- {path.relative_to(ROOT)} ---- */\n\n{text}"


def write(folder: Path) -> None:
    licence = (ROOT / "LICENSE").read_text()
    top = f"/* Quinstone's core, generated from its sources. */\n\n/*\n{licence}*/\n"
    public = headers_of([ROOT / "include/quinstone/quinstone.h"], [])
    public.remove(ROOT / "include/quinstone/host.h")
    sources = sorted(ROOT.glob("core/**/*.c"))
    private = headers_of(sources, public.copy())[len(public) :]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "quinstone.h").write_text(top + "".join(map(section, public)))
    body = "".join(map(section, private + sources))
    (folder / "quinstone.c").write_text(f'{top}\n#include "quinstone.h"\n{body}')
    for weights in ("go.qsn", "gomoku.qsn"):
        shutil.copyfile(ROOT / "train/weights" / weights, folder / weights)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    write(parser.parse_args().folder)
