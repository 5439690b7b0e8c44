"""Networks in KataGo's format, converted and run in integers, against floating point."""

import json
import subprocess
import unittest

import numpy as np
from katago_network import Network
from programs import BUILD, PATIENCE_S

# Mean errors with 16 bits. That of the policy is the sum over its moves.
TOLERANCES = {"policy": 0.01, "ownership": 0.004, "win_rate": 0.001, "lead": 0.1, "deviation": 0.1}


def probe(file, bits=16, positions=0):
    command = [BUILD / "tests" / "katago_probe", str(bits), str(positions)]
    return subprocess.run(command, input=file, capture_output=True, timeout=PATIENCE_S, check=False)


class Converted(unittest.TestCase):
    def check(self, network, bits=16, positions=8, slack=1):
        done = probe(network.file, bits, positions)
        self.assertEqual((done.returncode, done.stderr), (0, b""))
        cases = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual(len(cases), positions)
        for case in cases:
            self.assertTrue(case["is_as_scalar"])
            spatial = np.reshape(case["spatial"], (-1, case["width"], 22))
            outputs = network(spatial, np.array(case["global"]))
            most, komi = len(case["ownership"]) + abs(case["bonus"]), case["komi"]
            outputs["lead"] = np.clip(outputs["lead"] + komi, -most, most) - komi
            for name, expected in outputs.items():
                errors = np.abs(case[name] - expected)
                error = errors.sum() if name == "policy" else errors.mean()
                self.assertLess(error, TOLERANCES[name] * slack, name)

    def test_every_version_gives_the_floats_numbers_on_any_board_and_rules(self):
        for version in range(8, 17):
            with self.subTest(version):
                self.check(Network(version, seed=version), positions=12 if version == 15 else 3)

    def test_eight_bits_are_a_little_further_off(self):
        for version in (8, 15):
            self.check(Network(version), bits=8, positions=3, slack=4)

    def test_text_gives_the_same_however_it_was_saved(self):
        expected, text = probe(Network().file, positions=1).stdout, Network(is_text=True).file
        self.assertIn(b"policy", expected)
        for file in (text, b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n")):
            self.assertEqual(probe(file, positions=1).stdout, expected)

    def test_any_start_of_a_file_is_cut_off(self):
        for file in (Network().file, Network(8, is_text=True).file):
            for length in (0, 3, 8, 9, 75, 120, 123, len(file) // 2, len(file) - 2):
                self.assertIn(b"cut off", probe(file[:length]).stderr, length)

    def test_what_is_unknown_or_damaged_is_named_so(self):
        file, text = Network().file, Network(is_text=True).file
        first = file.index(b"@BIN@") + 5
        for changed, cause in (
            (b"\0" * 100, b"not a file"),
            (b"(;GM[1] SZ[19] KM[6.5] RU[Japanese] )", b"not a file"),
            (file.replace(b"random\n15", b"random\n17"), b"version"),
            (file.replace(b"random\n15", b"random\n7"), b"version"),
            (file.replace(b"150.0\n0", b"150.0\n1"), b"version"),  # wants a player's rank
            (file.replace(b"ordinary_block", b"transformer_ffn_block"), b"version"),
            (file.replace(b"MISH", b"SILU"), b"version"),
            (file.replace(b"40\n1\n1\n@", b"40\n2\n2\n@"), b"version"),  # dilated
            (file.replace(b"norm\n24", b"norm\n25"), b"damaged"),
            (file[:first] + np.float32("nan").tobytes() + file[first + 4 :], b"damaged"),
            (text.replace(b" 0.1", b" 0,1", 1), b"damaged"),
        ):
            self.assertIn(cause, probe(changed).stderr, changed[:40])


if __name__ == "__main__":
    unittest.main()
