import unittest

from programs import answer


class Scalar(unittest.TestCase):
    def test_the_signature_is_that_of_the_vector_kernels(self):
        for weights in ([], ["--weights", "none"]):
            bench = ("bench", "--nodes", "30k", *weights)
            self.assertEqual(answer(*bench, "--scalar")["signature"], answer(*bench)["signature"])


if __name__ == "__main__":
    unittest.main()
