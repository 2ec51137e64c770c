"""Text as it is copied from a web page or a spreadsheet, through kata run."""

import random
import re
import unittest
from types import SimpleNamespace

from support import KataTest

from kata_cli.pasting import pastes
from kata_cli.pasting.asides import Doubt
from kata_cli.pasting.outputs import Output
from kata_cli.pasting.plain_text import plain_text
from kata_cli.running.pasted_answers import hand_over
from kata_cli.running.referee import Reading

PUZZLE = "...264.7.27693.8.4.39...26.38.7.6.9.16..2.7.89.7.581..7.3592.81...6.7...65......7"


def inputs_only(*blocks):
    pieces = list(pastes.pieces(blocks))
    return SimpleNamespace(
        text="".join(each for each in pieces if isinstance(each, str)),
        doubts=[each for each in pieces if isinstance(each, Doubt)],
        outputs=[each for each in pieces if isinstance(each, Output)],
    )


class PlainText(unittest.TestCase):
    def test_lookalikes_become_ascii_and_lines_keep_their_numbers(self):
        self.assertEqual(plain_text("ｎ\u3000＝ １\u200b０\u2028\n\ufeff−４"), "n = 10 \n-4")
        self.assertEqual(plain_text("【“ＪＦＫ”、‘SEA’】"), """["JFK",'SEA']""")

    def test_other_numerals_do_not_become_digits(self):
        self.assertEqual(plain_text("10⁴ ① ½ ２"), "10⁴ ① ½ 2")

    def test_a_string_in_straight_quotes_is_data(self):
        for string in ('"Ａ\u200b，"', "'“Ａ”'", '"\\"Ａ"'):
            self.assertEqual(plain_text(f"{string}，５"), f"{string},5")


# In these forms, @ stands for an input and $ for an answer that could pass for one.
ONE_INPUT = (
    "Input:\n@\nOutput:\n$\nExpected:\n$",
    "INPUT\n\n@\n\nOUTPUT\n\n$\n\nEXPECTED OUTPUT\n\n$",
    "target_case: 0\n\ninput:\n@\noutput:\n",
    "Input @\nOutput $\nExpected $",
    "Input: @, Output: $",
    "\tInput: @\n\tOutput: $",
    "输入：n = @ 输出：$预期结果：$",
    "Testcase 1\nn = @\nexpected = $",
    "[Input]\n@\n__Output:__\n$",
    "Wrong Answer\n3 / 9 testcases passed\n\nEditorial\nInput\nn =\n@\n\nUse Testcase",
    "Input\n@\nStdout\n$\n\n$\nOutput\nExpected\n$",
    "Accepted\nRuntime: 0 ms\nCase 1\nCase 2\nInput\n@\nOutput\n$",
    "Runtime Error\nLine 7: a crash\n0x10: fa fa\nLast Executed Input\nUse Testcase\n@",
    "解答错误\n3 / 9 个通过的测试用例\n输入\n@\n添加到测试用例",
    "输入\n@\n标准输出\n$\n输出\n$\n预期结果\n$",
    "示例 1：\n输入：n = @\n输出：$\n解释：略",
    "超出时间限制\n最后执行的输入\n添加到测试用例\n@",
    "解答失败: 测试用例:@ 测试结果:$ 期望结果:$ stdout:",
    "✘ Wrong Answer\n✘ 3/9 cases passed (N/A)\n✘ Testcase: @\n✘ Answer: $\n✘ Stdout: 1\n$",
    "Your Input\n@\nOutput (4 ms)\n$\nExpected Answer\n$",
    "**Example 1:**\n\n![a picture](a.png)\n\n**Input:** `n = @`\n**Output**: `$`",
    "### Input\n```text\n@\n```\n### Output\n```\n$\n```",
    "> *Input:* @\n> *Output:*\n> $",
    "<pre>\n<strong>Input:</strong> @\n<strong>Output:</strong> $\n</pre>",
    "7. A Title\nEasy\nSome prose.\n\nExample 1:\nInput: @\nOutput: $\nExplanation: none.",
    "Input: @\nOutput: [\n$,\n$]\nExplanation: First,\n[1] is tried.\nThen:\n$",
    "Input: @\nOutput: $\n\nConstraints:\n\n1 <= k <= 9\n\nFollow-up: faster?",
    "# output\n# $\n\nInput: @",
)
TWO_INPUTS = (
    "Input: @\nOutput: $\n@",
    "Input:\n@\nOutput:\n$\n\n@",
    "Input:\n@\nOutput:\nn = @",
    "Input: @\nOutput: [[1,\nn = @",
    "Input: @\nOutput: $\nExplanation: one line.\n@",
    "Input: @\nOutput: $\nExplanation: two\nlines.\n\n@",
    "Your input\n@\n@\nOutput\n$\n$\nExpected\n$\n$",
    "n\texpected\n@\t$\n@\t$",
    "1. @\n2) @",
    "- @\n- @",
)
DOUBTFUL_LINE_5 = (
    "Input:\n@\nOutput:\n$\n@",
    "Input:\n@\nOutput:\n\n@",
    "Input: @\nStdout:\n1\n\n@",
    "Input: @\nOutput: [[1,\n\n\n@",
    "Input: @\nOutput: $\nExplanation: two\nlines.\n@",
    "Input: @\nExplanation: one line.\n\nMy own case:\n@",
)


class Labels(unittest.TestCase):
    def assert_keeps(self, forms, count, doubtful=()):
        for given, answer in (("4", "2"), ('[["a","Output: b"]]', '[["z"]]'), (PUZZLE, "5" * 81)):
            for form in forms:
                with self.subTest(form=form, given=given):
                    text = form.replace("@", given).replace("$", answer)
                    paste = inputs_only(text)
                    left = re.sub(r"n =|#.*|,\s|\s", "", paste.text.replace(given, "@"))
                    lines = [each.line for each in paste.doubts if not each.is_announced]
                    self.assertEqual((left, lines), ("@" * count, list(doubtful)))
                    for kept, line in zip(paste.text.split("\n"), text.split("\n")):
                        self.assertTrue(given in line or given not in kept)

    def test_only_the_input_of_an_example_or_panel_is_kept(self):
        self.assert_keeps(ONE_INPUT, 1)
        self.assert_keeps([f"{form}\n\n{form}" for form in ONE_INPUT if form[0] != "7"], 2)

    def test_an_input_may_follow_without_a_label(self):
        self.assert_keeps(TWO_INPUTS, 2)

    def test_what_may_be_an_input_or_not_is_reported(self):
        self.assert_keeps(DOUBTFUL_LINE_5, 1, [5])

    def test_data_under_a_note_is_set_aside_for_the_referee(self):
        paste = inputs_only("Runtime: 4\nNote: 5\nNote:\n[6,\n7\n]\nand prose 8")
        found = {each.line: each.text for each in paste.doubts}
        self.assertEqual(found, {2: "5", 4: "[6,", 5: "7", 6: "]"})

    def test_an_output_is_right_only_where_nothing_says_otherwise(self):
        for text, standings in {
            "Input: 1\nOutput: 2": "PLAIN",
            "Example 1:\nInput\n1\nOutput\n2": "PLAIN",
            "Example 1:\nInput: 1\nYour Output: 2": "UNKNOWN",
            "Example 1:\nInput: 1\nOutput: 2\nExpected: 3": "PLAIN EXPECTED",
            "解答错误\n3 / 9 个通过的测试用例\n输入\n1\n输出\n2": "WRONG",
            "Input\n1\nOutput\n2": "UNKNOWN",
            "Input: 1\nYour Output: 2\nExpected: 3": "UNKNOWN EXPECTED",
            "通过\n执行用时: 0 ms\nCase 1\n输入\n1\n输出\n2": "RIGHT",
            "解答错误\n通过测试用例：3 / 9\n输入：1\n输出：2": "WRONG",
            "Wrong Answer\nInput: 1\nOutput: 2\nInput: 3\nOutput: 4": "WRONG PLAIN",
        }.items():
            found = [each.claim.name for each in inputs_only(text).outputs]
            self.assertEqual(found, standings.split(), text)

    def test_a_damaged_input_is_kept_for_the_referee_to_report(self):
        self.assertIn("[[JFK,SEA]]", inputs_only("Mine\n[[JFK,SEA]]\nInput: 4").text)

    def test_two_numbers_that_a_label_parts_stay_two(self):
        self.assertEqual(inputs_only("Input:1Input:2").text.split(), ["1", "2"])

    def test_text_without_labels_is_left_alone(self):
        for text in (
            "5. .. 7\n- - 3\n\t\t4",
            '"**a**", "<b>"',
            "id,puzzle,solution\n1,2,3",
            "2**3",
        ):
            self.assertEqual(inputs_only(text).text, text)

    def test_any_mixture_keeps_its_line_count(self):
        chooser = random.Random(1)
        pieces = re.split(r"(\s)", "\n".join(ONE_INPUT).replace("@", "[4]"))
        for _ in range(1000):
            text = "".join(chooser.choices(pieces, k=30))
            self.assertEqual(inputs_only(text).text.count("\n"), text.count("\n"), text)


class PastedAnswers(unittest.TestCase):
    def handed_over(self, text):
        """The answers that the referee is told are right, and wrong, and the lines reported."""
        paste, told = inputs_only(text), {True: [], False: []}
        referee = SimpleNamespace(expect=lambda _, answer, is_right: told[is_right].append(answer))
        line = paste.text[: paste.text.index("4")].count("\n") + 1
        complaints = hand_over(referee, Reading(["4"], [line], []), paste.outputs)
        return told[True], told[False], [each.line for each in complaints]

    def test_the_learners_own_output_is_never_taken_as_right(self):
        for label in ("Your Output:", "my_answer:", "Actual:", "Got:", "测试结果：", "我的输出："):
            for heading in ("", "Example 1:"):
                with self.subTest(label=label, heading=heading):
                    text = f"{heading}\nInput: 4\n{label} 7"
                    self.assertEqual(self.handed_over(text), ([], [], [3]))
                    self.assertEqual(self.handed_over(text + "\nExpected: 2"), (["2"], [], []))

    def test_a_plain_output_is_right_only_with_nothing_against_it(self):
        for text, told in {
            "Input: 4\nOutput: 7": (["7"], [], []),
            "Input: 4\nOutput: 7\nExpected: 2": (["2"], [], []),
            "Wrong Answer\nInput: 4\nOutput: 7": ([], ["7"], []),
            "Accepted\nInput: 4\nOutput: 7\nExpected: 2": (["2", "7"], [], []),
            "Input\n4\nOutput\n7": ([], [], [3]),
            "Input: 4\nExpected:\n2\n7": ([], [], [2]),
        }.items():
            self.assertEqual(self.handed_over(text), told, text)


class Blocks(unittest.TestCase):
    def test_a_text_read_in_blocks_gives_what_it_gives_whole(self):
        chooser = random.Random(1)
        forms = [*ONE_INPUT, *TWO_INPUTS, *DOUBTFUL_LINE_5, "n,output" + "\n@,$" * 9, "@\n" * 99]
        for _ in range(300):
            text = "\n\n".join(["Input: 1", *chooser.choices(forms, k=5)])
            lines = text.replace("@", "4").replace("$", "2").splitlines(keepends=True)
            size = chooser.randint(2, 9)
            blocks = ["".join(lines[at : at + size]) for at in range(0, len(lines), size)]
            parted, whole = inputs_only(*blocks), inputs_only("".join(lines))
            self.assertEqual(parted.text.replace(" ", ""), whole.text.replace(" ", ""), blocks)
            self.assertEqual((parted.doubts, parted.outputs), (whole.doubts, whole.outputs))

    def test_a_long_run_of_inputs_is_handed_on_before_its_end(self):
        for opening in ("", "Input:\n", "Input: 1\nExplanation: so.\n\n", "Input: 1\nOutput: [\n"):
            blocks = iter([opening, *["4\n" * 50_000] * 20])
            next(each for each in pastes.pieces(blocks) if isinstance(each, str) and "4" in each)
            self.assertGreater(len(list(blocks)), 10)


class Pastes(KataTest):
    def lines_named(self):
        return [int(number) for number in re.findall(r"line (\d+):", self.errors)]

    def test_a_doubtful_line_is_named_and_the_rest_answered(self):
        self.assertEqual(self.kata("run", 52, stdin="Input\n4\nOutput\n2\n5", status=2), "2\n")
        self.assertEqual(self.lines_named(), [5])

    def test_a_doubtful_line_is_named_even_if_it_is_no_valid_input(self):
        text = "Input: 4\nExplanation: so.\n\nMy own case:\nn = 99"
        self.assertEqual(self.kata("run", 52, stdin=text, status=2), "2\n")
        self.assertEqual(self.lines_named(), [5])

    def test_inputs_under_a_verdict_are_named(self):
        text = "4\nTime Limit Exceeded\nn = 8\nn = 9\n"
        self.assertEqual(self.kata("run", 52, stdin=text, status=2), "2\n")
        self.assertEqual(self.lines_named(), [3, 4])

    def test_an_output_that_never_closes_is_named_once(self):
        self.kata("run", 52, stdin="Input: n = 4\nOutput:\n" + "[\n" * 8000, status=2)
        self.assertEqual(self.lines_named(), [4])

    def test_a_solved_grid_under_its_label_is_no_input(self):
        solved = self.kata("run", 37, stdin=PUZZLE)
        grids = [re.sub(r"(.{9})", r"\1\n", cells) for cells in (PUZZLE, re.sub(r"\D", "", solved))]
        self.assertEqual(
            self.kata("run", 37, stdin="Puzzle:\n{}Solution:\n{}".format(*grids)), solved
        )

    def test_panels_and_examples_give_only_their_inputs(self):
        text = (
            "解答错误\n3 / 9 个通过的测试用例\n输入\nn =\n４\n标准输出\n7\n输出\n1\n预期结果\n2\n\n"
            "input:\n1\noutput:\n1\n\n"
            "**Input:** `n = 5`\u200b\n**Output:** 10\n**Explanation:** One is:\n[1,3,5,2,4]\n"
            "\nConstraints:\n1 <= n <= 9\n\n6\n"
            "✘ Wrong Answer\n\nPassed cases: ✘✔\nInput: 7↩ 8\nOutput: 3↩ 9\nExpected: 40↩ 92\n"
        )
        self.assertEqual(self.kata("run", 52, stdin=text), "2\n1\n10\n4\n40\n92\n")

    def test_what_only_begins_like_a_number_is_reported(self):
        self.assertEqual(self.kata("run", 52, stdin="1²\n①\n1 <= n\n4", status=2), "2\n")
        self.assertEqual(self.lines_named(), [1, 2, 3])

    def test_a_sudoku_with_full_width_commas_and_empty_cells(self):
        rows = [PUZZLE[start : start + 9] for start in range(0, 81, 9)]
        text = "\n".join("，".join(row).replace(".", "") for row in rows)
        self.assertEqual(self.kata("run", 37, stdin=text), self.kata("run", 37, stdin=PUZZLE))

    def test_odd_characters_in_a_string_that_cannot_hold_them(self):
        text = '[[“JFK”，“SEA”]]\n[["ＪＦＫ\u200b","SEA"]]\n[[&quot;JFK&quot;,"SEA"]]'
        self.assertEqual(self.kata("run", 332, stdin=text), '["JFK","SEA"]\n' * 3)
