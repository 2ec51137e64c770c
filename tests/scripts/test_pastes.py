"""Text as it is copied from a web page or a spreadsheet, through kata run."""

import unittest

from support import KataTest

from kata_cli.judging.plain_text import plain_text

PUZZLE = "...264.7.27693.8.4.39...26.38.7.6.9.16..2.7.89.7.581..7.3592.81...6.7...65......7"


class PlainText(unittest.TestCase):
    def test_lookalikes_become_ascii_and_lines_keep_their_numbers(self):
        self.assertEqual(plain_text("ｎ\u3000＝ １\u200b０\u2028\n\ufeff−４"), "n = 10 \n-4")
        self.assertEqual(plain_text("【“ＪＦＫ”、‘SEA’】"), """["JFK",'SEA']""")

    def test_other_numerals_do_not_become_digits(self):
        self.assertEqual(plain_text("10⁴ ① ½ ２"), "10⁴ ① ½ 2")

    def test_a_string_in_straight_quotes_is_data(self):
        for string in ('"Ａ\u200b，"', "'“Ａ”'", '"\\"Ａ"'):
            self.assertEqual(plain_text(f"{string}，５"), f"{string},5")


class Pastes(KataTest):
    def test_panels_and_examples_give_only_their_inputs(self):
        text = (
            "解答错误\n3 / 9 个通过的测试用例\n输入\nn =\n４\n标准输出\n7\n输出\n1\n预期结果\n2\n\n"
            "input:\n1\noutput:\n1\n\n"
            "**Input:** `n = 5`\u200b\n**Output:** 10\n**Explanation:** One is:\n1 3 5 2 4\n"
            "\nConstraints:\n1 <= n <= 9\n\n6\n"
            "✘ Wrong Answer\n\nPassed cases: ✘✔\nInput: 7↩ 8\nOutput: 3↩ 9\nExpected: 40↩ 92\n"
        )
        self.assertEqual(self.kata("run", 52, stdin=text), "2\n1\n10\n4\n40\n92\n")

    def test_what_only_begins_like_a_number_is_reported(self):
        self.assertEqual(self.kata("run", 52, stdin="1²\n①\n1 <= n\n4", status=2), "2\n")
        for line in (1, 2, 3):
            self.assertIn(f"line {line}: error", self.errors)

    def test_a_sudoku_with_full_width_commas_and_empty_cells(self):
        rows = [PUZZLE[start : start + 9] for start in range(0, 81, 9)]
        text = "\n".join("，".join(row).replace(".", "") for row in rows)
        self.assertEqual(self.kata("run", 37, stdin=text), self.kata("run", 37, stdin=PUZZLE))

    def test_an_invisible_character_in_a_string_is_named(self):
        text = '[[“JFK”，“SEA”]]\n[["JFK\u200b","SEA"]]'
        self.assertEqual(self.kata("run", 332, stdin=text, status=2), '["JFK","SEA"]\n')
        self.assertRegex(self.errors, r"line 2: error: .*U\+200B")
