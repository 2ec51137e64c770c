"""The two commands that a new user types first."""

import json

from support import KataTest, counting


class Smoke(KataTest):
    def test_the_judge_passes_right_code_and_fails_wrong_code(self):
        self.judge(52, counting(), "accepted")
        self.assertEqual(
            self.judge(52, counting("if (n == 6) n = 5;"), "wrong_answer")["input"], "6"
        )

    def test_compare_times_two_variants(self):
        names = ["bitmask-count", "mirror-symmetry"]
        said = self.kata("compare", 52, *names, "--input", "-", "--json", stdin="8")
        self.assertEqual(
            [it["solution"] for it in json.loads(said)["results"] if it["ratio"]], names
        )
