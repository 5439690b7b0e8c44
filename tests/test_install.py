"""The installed files, moved elsewhere, as other projects and shells use them."""

import os
import re
import tempfile
import unittest
from pathlib import Path

from programs import BUILD, SOURCE, InFolder, output_of

# A program of the release, built here in each way that its manual showed.
EXAMPLE, ITS_ANSWER = SOURCE / "tests/released/docs/examples/score_array.c", "B6 is dead"


def setUpModule():
    global PREFIX, LIBRARIES
    top = Path(unittest.enterModuleContext(tempfile.TemporaryDirectory()))
    output_of("cmake", "--install", BUILD, "--prefix", top / "first")
    PREFIX = (top / "first").rename(top / "moved")
    LIBRARIES = next(PREFIX.rglob("libquinstone.so")).parent


class Library(InFolder):
    def flags(self, *wanted):
        found = os.environ | {"PKG_CONFIG_PATH": str(LIBRARIES / "pkgconfig")}
        return output_of("pkg-config", *wanted, "quinstone", env=found).split()

    def test_pkg_config_links_it_by_its_soname(self):
        program = self.folder / "program"
        flags = (*self.flags("--cflags", "--libs"), f"-Wl,-rpath,{LIBRARIES}")
        output_of("cc", EXAMPLE, "-o", program, *flags)
        self.assertIn("[libquinstone.so.0]", output_of("readelf", "-d", program))
        self.assertIn(ITS_ANSWER, output_of(program))

    def test_only_a_program_that_reads_a_network_needs_zlib(self):
        archive, program = LIBRARIES / "libquinstone.a", self.folder / "program"
        output_of("cc", EXAMPLE, "-o", program, *self.flags("--cflags"), archive, "-pthread")
        flags = self.flags("--cflags", "--libs", "--static")
        output_of("cc", SOURCE / "examples/go_network.c", "-o", program, archive, *flags)

    def test_each_header_stands_alone_in_c_and_links_from_c_plus_plus(self):
        strict = ("-Wall", "-Wextra", "-pedantic", "-Werror", *self.flags("--cflags"))
        headers = list(PREFIX.glob("include/quinstone/*.h"))
        output_of("cc", "-std=c99", "-fsyntax-only", *strict, *headers)
        source = "#include <quinstone/quinstone.h>\nint main() { return !qs_board_size(nullptr); }"
        compiler = ("c++", "-std=c++11", *strict, "-x", "c++", "-", "-o", self.folder / "program")
        output_of(*compiler, *self.flags("--libs"), input=source)

    def build_with_cmake(self, finding, *targets):
        lines = ["cmake_minimum_required(VERSION 3.16)", "project(user C)", finding]
        for target in targets:
            lines.append(f'add_executable(with_{target} "{EXAMPLE}")')
            lines.append(f"target_link_libraries(with_{target} quinstone::{target})")
        lines.append(f'add_executable(reader "{SOURCE}/examples/go_network.c")')
        lines.append("target_link_libraries(reader quinstone::quinstone)")
        (self.folder / "CMakeLists.txt").write_text("\n".join(lines))
        output_of("cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={PREFIX}", cwd=self.folder)
        output_of("cmake", "--build", "build", cwd=self.folder)
        for target in targets:
            self.assertIn(ITS_ANSWER, output_of(self.folder / f"build/with_{target}"))

    def test_cmake_finds_it(self):
        self.build_with_cmake("find_package(quinstone 0.1 REQUIRED)", "quinstone", "shared")

    def test_cmake_fetches_it(self):
        self.build_with_cmake(
            f'include(FetchContent)\nFetchContent_Declare(quinstone SOURCE_DIR "{SOURCE}")\n'
            "FetchContent_MakeAvailable(quinstone)",
            "quinstone",
        )


class Command(unittest.TestCase):
    def test_the_man_page_is_sound(self):
        page = PREFIX / "share/man/man1/quinstone.1"
        self.assertEqual(output_of("sh", "-c", 'groff -man -ww -z "$0" 2>&1', page), "")
        self.assertIn("--threats KIND", output_of("groff", "-man", "-Tascii", "-P-cbou", page))

    def assert_completes(self, complete):
        self.assertEqual(complete("an"), ["analysis", "analyze"])
        self.assertEqual(complete("solve --threa"), ["--threads", "--threats"])
        self.assertEqual(complete("score --method bo"), ["bouzy", "bouzy-edges"])

    def test_bash_completes(self):
        script = """. "$0"; COMP_WORDS=(quinstone "$@"); COMP_CWORD=$#
            _quinstone quinstone "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo ${COMPREPLY[*]}"""
        path = PREFIX / "share/bash-completion/completions/quinstone.bash"
        self.assert_completes(
            lambda typed: sorted(output_of("bash", "-c", script, path, *typed.split()).split())
        )

    def test_fish_completes(self):
        script = 'source $argv[1]; complete -C "quinstone $argv[2]" | cut -f1'
        path = PREFIX / "share/fish/vendor_completions.d/quinstone.fish"
        self.assert_completes(
            lambda typed: sorted(output_of("fish", "-N", "-c", script, path, typed).split())
        )

    def test_zsh_reads_its_completion(self):
        script = '_arguments() { print -l -- "$@" }; words=(quinstone solve -); CURRENT=3; . "$0"'
        specified = output_of("zsh", "-fc", script, PREFIX / "share/zsh/site-functions/_quinstone")
        self.assertRegex(specified, r"\*--threats\[.*\]:KIND:\(vcf vct\)")

    def test_every_word_that_is_offered_is_taken(self):
        script = (PREFIX / "share/bash-completion/completions/quinstone.bash").read_text()
        offers = re.findall(r"(\w+):(--[\w-]+):\*\) words='(.*)'", script)
        self.assertGreater(len(offers), 20)
        for command, flag, words in offers:
            given = [part for word in words.split() for part in (flag, word)]
            output_of(PREFIX / "bin/quinstone", command, *given, "--help")


if __name__ == "__main__":
    unittest.main()
