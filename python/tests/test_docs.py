"""The manual's Python prints what it shows, the examples run, and the package is whole."""

import contextlib
import csv
import doctest
import inspect
import re
import shutil
import unittest
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from common import FINISHED, SOURCE, Case, python

import quinstone

EXAMPLES = SOURCE / "examples/python"


class Docs(Case):
    def test_the_manual_runs(self):
        shutil.copytree(SOURCE / "examples", self.folder / "examples")
        runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
        for page in (SOURCE / "README.md", *SOURCE.glob("docs/*.md")):
            names = {"__name__": __name__}
            for kind, text in re.findall(
                r"^```(python|pycon)\n(.*?)^```", page.read_text(), re.M | re.S
            ):
                with contextlib.chdir(self.folder):
                    if kind == "python":
                        exec(text, names)
                        continue
                    test = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
                    runner.run(test, clear_globs=False)
                    names = test.globs
        self.assertEqual((runner.failures, runner.tries > 40), (0, True))

    def test_connect_four_has_its_published_value(self):
        self.assertIn("4x4 is a draw", python(EXAMPLES / "connect_four.py", "4", "4"))

    def test_the_table_keeps_names_as_text(self):
        (self.folder / "a.sgf").write_text(FINISHED.read_text().replace(";", ';PB[=1,"x"]', 1))
        (row,) = csv.DictReader(python(EXAMPLES / "go_table.py", self.folder).splitlines())
        self.assertEqual((row["black"], row["counted"]), ('\'=1,"x"', "B+3.5"))

    @unittest.skipUnless(find_spec("torch"), "PyTorch is not installed")
    def test_alphazero_plays_its_match(self):
        printed = python(EXAMPLES / "alphazero.py", "--minutes", "0.04", "--games", "2")
        counts = re.search(r"(\d) wins, (\d) draws, (\d) losses", printed).groups()
        self.assertEqual(sum(map(int, counts)), 2)

    def test_the_package_is_installed_typed_and_documented(self):
        folder = Path(quinstone.__file__).parent
        self.assertFalse(folder.is_relative_to(SOURCE))
        self.assertTrue((folder / "py.typed").exists())
        self.assertEqual(quinstone.__version__, version("quinstone"))
        for name in quinstone.__all__:
            if callable(public := getattr(quinstone, name)):
                self.assertTrue(public.__doc__, name)
                for member, value in vars(public).items():
                    if member[0] != "_" and (
                        inspect.isfunction(value) or isinstance(value, property)
                    ):
                        self.assertTrue(inspect.getdoc(getattr(public, member)), member)
