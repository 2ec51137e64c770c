"""kata quiz."""

import os
import random
import re
import shutil
from datetime import date
from itertools import product
from unittest import mock

from added import TOTAL, add, summing
from support import COUNT, QUEENS, SHIPPED, TRIP, KataTest

from kata_cli.review import cards

COMPLEXITY = {"en": "time and space", "zh": "复杂度"}


class Quiz(KataTest):
    def test_every_question_and_mistake_is_a_card_that_gives_nothing_away(self):
        for problem in SHIPPED:
            self.assertGreaterEqual(len(cards.questions(problem)), 4)
            dealt = cards.wrong_lines(problem)
            self.assertEqual(len(dealt), len(list(problem.file("solutions").glob("mistakes/*"))))
            for card in dealt:
                self.assertNotIn("//", "\n".join(card.lines))
                self.assertLessEqual(max(card.reasons), len(card.lines))

    def test_every_folded_question_is_a_card_and_one_asks_for_the_complexity(self):
        for problem, (language, words) in product(SHIPPED, COMPLEXITY.items()):
            with self.subTest(problem, language=language):
                with mock.patch.dict(os.environ, KATA_LANG=language):
                    note, dealt = problem.note("README.md"), cards.questions(problem)
                self.assertEqual(len(dealt), note.count("<details>"))
                (answer,) = (card.answer for card in dealt if words in card.asked)
                self.assertIn("O(", answer)

    def test_an_answer_keeps_its_paragraphs_and_its_lines_of_code(self):
        self.use_a_copy()
        shutil.rmtree(self.copy / "solutions" / COUNT / "mistakes")
        code = "<!-- from: a.h -->\n```cpp\nif (x) {\n  f(**y);\n}\n```"
        note = f"<details><summary>How?</summary>\n\nLike\nthis.\n\nSo:\n\n{code}\n</details>\n"
        (self.copy / "notes" / COUNT / "README.md").write_text(note)
        self.assertEqual(
            self.kata("quiz", 52, stdin="\n").partition("Answer: ")[2],
            "Like this.\n\nSo:\n\n    if (x) {\n      f(**y);\n    }\n\n",
        )

    def test_either_neighbour_of_a_missing_line_is_right(self):
        (card,) = (c for c in cards.wrong_lines(SHIPPED[0]) if c.code.solution.name == "no-undo")
        self.assertEqual(
            [card.lines[line - 1].strip() for line in card.reasons],
            ["if (solve(board, cell + 1)) return true;", "}"],
        )

    def test_a_hand_has_five_different_cards_of_both_kinds(self):
        for seed in range(10):
            hand = cards.deal([SHIPPED[: 1 + seed % 4]], lambda _: [], random.Random(seed))
            self.assertEqual(len(set(map(repr, hand))), 5)
            self.assertEqual(len(set(map(type, hand))), 2)

    def test_it_spoils_nothing_and_records_nothing(self):
        self.assertEqual(self.kata("quiz").split()[-2:], ["quiz", "P"])
        self.with_events(
            ("2020-01-01", COUNT, "pass"),
            (date.today(), QUEENS, "pass"),
            ("2019-01-01", TRIP, "fail"),
        )
        said = self.kata("quiz", stdin="\n" * 5)
        self.assertEqual(re.findall(r": (\d+)\. ", said), ["52"] * 5)
        self.assertRegex(said, r"(WRONG ANSWER|RUNTIME ERROR) on .*\n(.*\n)? +n +\d")
        self.assertEqual(self.events(), ["pass", "pass", "fail"])

    def test_a_line_is_marked_right_or_wrong(self):
        marks = {tuple(card.lines): card.reasons for card in cards.wrong_lines(SHIPPED[2])}
        quiz, said, lines, asked = self.spawn("quiz", 52), "", [], 0
        for line in map(bytes.decode, quiz.stdout):
            said += line
            if line.startswith("Card"):
                lines = []
            if line.startswith("Card") and int(line[5]) % 2:
                quiz.stdin.write("不知道\n".encode())
            if listed := re.match(r" *\d+  (.*)", line):
                lines.append(listed[1])
            if tuple(lines) in marks:
                asked += 1
                right = f"第{min(marks[tuple(lines)])}行"
                quiz.stdin.write(f"999\n{right if asked == 1 else '１'}\n".encode())
                lines = []
            quiz.stdin.flush()
        self.assertEqual(re.findall(r"(?m)^(Right|No)\. Line", said), ["Right", "No"])
        self.assertIn("Type one number", said)
        self.assertIn("You found 1 of 2 wrong lines.", said)

    def test_the_end_of_input_ends_it(self):
        self.assertEqual(self.kata("quiz", 37).count("37. Sudoku"), 1)


class FailedInputs(KataTest):
    def cards(self, *arguments):
        """Each input with its answer."""
        said = self.kata("quiz", *arguments, stdin="\n" * 5)
        return sorted(re.findall(r"(?m)^  (nums = .*)\n.*\n.* (\S+)$", said))

    def with_failures(self, *inputs):
        """As the second release recorded them."""
        failures = ({"verdict": "wrong_answer", "input": each, "cause": "x"} for each in inputs)
        events = (("2020-01-01", TOTAL, "fail", each) for each in failures)
        self.with_events(*events, ("2020-01-02", TOTAL, "pass"))

    def test_an_input_that_failed_is_a_card_once_the_problem_is_passed(self):
        add(self.home)
        self.kata("start", 9001)
        self.kata("quiz", 9001, status=2)
        self.write(f"home/{TOTAL}.cpp", summing("return nums[0];"))
        for _ in range(2):
            self.kata("test", status=1)
        self.assertEqual(self.cards(), [])
        self.write(f"home/{TOTAL}.cpp", summing())
        self.kata("test")
        self.assertEqual(self.cards(), [("nums = [4,-1,3]", "6")])

    def test_the_answer_is_the_one_that_the_learners_cases_give_today(self):
        add(self.home)
        self.with_failures("nums = [7,1]")
        for answer in ("9", "8"):
            self.write(f"home/{TOTAL}.txt", f"Input: nums = [7,1]\nExpected: {answer}\n")
            self.assertEqual(self.cards(), [("nums = [7,1]", answer)])

    def test_a_cut_or_long_input_and_one_with_no_known_answer_are_no_cards(self):
        add(self.home)
        long = f"nums = {[1] * 100}"
        self.write(f"home/{TOTAL}.txt", f"Input: {long}\nExpected: 100\n")
        self.with_failures(long, "nums = [5...", "nums = [7]", "nums = [5] [5]", "", "nums = [5]")
        self.assertEqual(self.cards(), [("nums = [5]", "5")])

    def test_an_input_on_which_the_code_was_only_slow_is_no_card(self):
        add(self.home)
        slow = {"verdict": "time_limit", "input": "nums = [5]", "too_slow": True}
        self.with_events(("2020-01-01", TOTAL, "fail", slow), ("2020-01-02", TOTAL, "pass"))
        self.assertEqual(self.cards(), [])

    def test_a_random_answer_is_not_shown_as_the_right_one(self):
        spec = add(self.home) / "spec.h"
        random_ones = "spec.hasRandomAnswers = true;\n  return spec;"
        spec.write_text(spec.read_text().replace("return spec;", random_ones))
        self.with_failures("nums = [5]")
        self.assertEqual(self.cards(), [])

    def test_a_spec_that_does_not_build_costs_only_its_own_cards(self):
        (add(self.home) / "spec.h").write_text("#error broken")
        self.with_failures("nums = [5]")
        self.assertEqual(self.cards(), [])
        self.assertIn(TOTAL, self.errors)
