"""Builds the Python wheel, installs it outside the source, and runs python/tests on it."""

import os
import subprocess
import unittest

from programs import BUILD, SOURCE, InFolder, output_of

TOOLS = [SOURCE / "build-tools" / name for name in ("pytorch", "wheel")]


class Wheel(InFolder):
    def test_the_installed_package_passes_its_tests(self):
        pythons = [tool / "bin/python" for tool in TOOLS if (tool / ".installed").exists()]
        self.assertTrue(pythons, "run scripts/install-tool wheel")
        pip, offline = [pythons[0], "-m", "pip"], ["--no-deps", "--no-index"]
        built = BUILD.resolve()
        output_of(
            *(*pip, "wheel", *offline, "--no-build-isolation", "-w", self.folder, SOURCE),
            f"--config-settings=build-dir={built}/python-{{cache_tag}}",
            f"--config-settings=cmake.define.QS_PREBUILT={built}/libquinstone.a",
        )
        (wheel,) = self.folder.glob("*.whl")
        output_of(*pip, "install", *offline, "--target", self.folder / "site", wheel)
        paths = {"PYTHONPATH": str(self.folder / "site"), "QS_BUILD": str(built)}
        subprocess.run(
            [pythons[0], "-B", "-X", "dev", "-m", "unittest", "discover", SOURCE / "python/tests"],
            cwd=self.folder,
            env={**os.environ, **paths, "OMP_NUM_THREADS": "1"},
            check=True,
        )


if __name__ == "__main__":
    unittest.main()
