"""The signatures of quinstone bench."""

import unittest

from programs import SOURCE, answer

# A change that is meant to alter the search updates this, and gives its match result.
SIGNATURE, TABLES_SIGNATURE = "dea439e9", "cb774f1c"


class Bench(unittest.TestCase):
    def test_the_signature_is_the_recorded_one(self):
        bench = ("bench", "--nodes", "30k")
        self.assertEqual(answer(*bench)["signature"], SIGNATURE)
        self.assertEqual(answer(*bench, "--weights", "none")["signature"], TABLES_SIGNATURE)

    def test_the_manual_shows_it(self):
        self.assertIn(f"signature  {SIGNATURE}", (SOURCE / "docs/performance.md").read_text())


if __name__ == "__main__":
    unittest.main()
