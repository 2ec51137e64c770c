"""The cases catch solutions that are wrong only in a far corner of the constraints."""

# Slow: it shrinks large inputs.

import json

from support import ROOT, SUDOKU, TRIP, KataTest


class Cases(KataTest):
    def changed(self, folder, variant, *edits):
        source = (ROOT / "solutions" / folder / variant).read_text(encoding="utf-8")
        for old, new in edits:
            self.assertIn(old, source)
            source = source.replace(old, new)
        return source

    def test_a_sudoku_solver_that_nests_only_ten_guesses(self):
        source = self.changed(
            SUDOKU,
            "04-propagation.cpp",
            ("bool solve(Grid& grid)", "bool solve(Grid& grid, int guessesLeft = 10)"),
            ("if (solve(guess))", "if (guessesLeft > 0 && solve(guess, guessesLeft - 1))"),
        )
        self.judge(37, source, "wrong_answer")

    def test_a_sudoku_solver_that_gives_up(self):
        upwards = "int digit = 1; digit <= 9; ++digit"
        for digits, steps in (
            (upwards, 1_000_000),
            ("int digit = 9; digit >= 1; --digit", 100_000),
        ):
            with self.subTest(digits):
                source = self.changed(
                    SUDOKU,
                    "02-array-flags.cpp",
                    (upwards, digits),
                    (" private:", " private: int steps = 0;"),
                    (
                        "    while (cell < 81",
                        f"if (++steps > {steps}) return false; while (cell < 81",
                    ),
                )
                result = self.judge(37, source, "wrong_answer", "--challenge")
                self.assertEqual(result["case"], "millions of steps")

    def smallest_failure_with_key(self, key):
        """Judges a solution that files each airport's tickets under `key`, made from `code`."""
        source = self.changed(
            TRIP,
            "03-hierholzer-recursive.cpp",
            ("class Solution", f"int keyOf(string code) {{ return {key}; }}\nclass Solution"),
            ("unordered_map<string,", "unordered_map<int,"),
            ("unusedTickets[ticket[0]]", "unusedTickets[keyOf(ticket[0])]"),
            ("unusedTickets[from]", "unusedTickets[keyOf(from)]"),
        )
        return json.loads(self.judge(332, source, "wrong_answer")["input"])

    def test_airport_keys_in_base_25(self):
        tickets = self.smallest_failure_with_key("(code[0] * 25 + code[1]) * 25 + code[2]")
        self.assertLessEqual(len(tickets), 4)

    def test_airport_keys_that_seldom_collide(self):
        self.smallest_failure_with_key("((code[0] * 26 + code[1]) * 26 + code[2]) % 10007")
