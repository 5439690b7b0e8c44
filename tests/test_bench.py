"""The signatures of quinstone bench."""

import unittest

from programs import answer

# A change that is meant to alter the search updates this, and gives its match result.
SIGNATURE, TABLES_SIGNATURE = "dea439e9", "cb774f1c"


class Bench(unittest.TestCase):
    def test_the_signature_is_the_recorded_one(self):
        bench = ("bench", "--nodes", "30k")
        self.assertEqual(answer(*bench)["signature"], SIGNATURE)
        self.assertEqual(answer(*bench, "--weights", "none")["signature"], TABLES_SIGNATURE)


if __name__ == "__main__":
    unittest.main()
