#!/usr/bin/env python3
"""Runs the commands of docs/classroom.md to make its pictures, and writes the page as a notebook.

make_classroom.py BUILD [FOLDER]

They go into FOLDER, which is otherwise the source itself.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

SOURCE = Path(__file__).resolve().parent.parent
PAGE = (SOURCE / "docs/classroom.md").read_text()
PICTURES, NOTEBOOK = Path("docs/pictures/classroom"), Path("examples/classroom.ipynb")


def make_pictures(build: Path, folder: Path) -> None:
    commands = "".join(re.findall(r"^```sh\n(.*?)^```", PAGE, re.M | re.S))
    path = {"PATH": f"{build.resolve()}{os.pathsep}{os.environ['PATH']}"}
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "examples").symlink_to(SOURCE / "examples")
        subprocess.run(
            ["sh", "-ec", commands],
            cwd=scratch,
            env=os.environ | path,
            check=True,
            stdout=subprocess.DEVNULL,
        )
        for name in re.findall(r"\(pictures/classroom/(.*?)\)", PAGE):
            shutil.copy(Path(scratch, name), folder)


def cell(number: int, kind: str, text: str) -> dict[str, Any]:
    outputs: dict[str, Any] = {"execution_count": None, "outputs": []} if kind == "code" else {}
    lines = text.strip().splitlines(keepends=True)
    return {"cell_type": kind, "id": f"cell-{number}", "metadata": {}, **outputs, "source": lines}


def notebook() -> str:
    """Its code draws the pictures, so the commands and their pictures are left out."""
    text = re.sub(r"^(```sh\n.*?^```|!\[[^\n]*)\n+", "", PAGE, flags=re.M | re.S)
    text = re.sub(r"\]\((?=[\w-]+\.md)", "](../docs/", text).replace('"examples/', '"')
    parts = re.split(r"^```python\n(.*?)^```", text, flags=re.M | re.S)
    kinds = ("markdown", "code")
    cells = [cell(i, kinds[i % 2], part) for i, part in enumerate(parts) if part.strip()]
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    whole = {"cells": cells, "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(whole, indent=1, ensure_ascii=False) + "\n"


def main() -> None:
    if not 2 <= len(sys.argv) <= 3:
        sys.exit(__doc__)
    folder = Path(sys.argv[2]) if sys.argv[2:] else SOURCE
    make_pictures(Path(sys.argv[1]), folder / PICTURES)
    (folder / NOTEBOOK).parent.mkdir(exist_ok=True)
    (folder / NOTEBOOK).write_text(notebook())


if __name__ == "__main__":
    main()
