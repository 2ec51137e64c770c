"""What kata new makes of a paste, short of building it. The problems are our own inventions."""

import random
import unittest

from support import pasted_problem

from kata_cli.adding import files
from kata_cli.adding.errors import NeedsOwnSpec, NoExample, Unreadable
from kata_cli.adding.wording import Guess, Order
from kata_cli.catalog import Problem
from kata_cli.display import statement

PAIRS = "vector<vector<int>> pairs(vector<int>& nums, int gap)"
EXAMPLE = ("nums = [1,2,3], gap = 1", "[[1,2],[2,3]]")
CHINESE = """\ufeff9001.\u00a0找数对
给你数组 nums 。你可以按 任意顺序 返回答案。
示例 1：

输入：gap = 1，nums = [1,
  2, 3]

输出：[[1,2],[2,3]]。
解释：输出：其实也可以是别的写法
提示：
1 <= gap <= 10⁴
"""


def draft(text, any_order=False):
    return files.draft(Problem("9001-pairs"), text, any_order)


class Drafts(unittest.TestCase):
    def test_either_language_and_either_order_give_the_same_spec(self):
        english = draft(pasted_problem(PAIRS, EXAMPLE, about="Return them in any order."))
        starter = f"class Solution {{\npublic:\n\u00a0\u00a0{PAIRS} {{\n  return mine;\n}}\n}};\n"
        for text in (CHINESE + starter, starter + CHINESE):
            made = draft(text).files
            for name in ("signature.h", "spec.h", "cases.txt"):
                self.assertEqual(made[name], english.files[name])
            self.assertNotIn("mine", "".join(made.values()))
        self.assertTrue(
            draft(CHINESE[1:] + starter).files["README.md"].startswith("# 9001. 找数对")
        )

    def test_the_order_and_its_doubt_come_from_the_statement(self):
        exact, items, inside = Order
        for about, answer, order, in_doubt in (
            ("Return the pairs in any order.", "[[1,2]]", items, inside),
            ("Return the pairs in any order.Thanks", "[[1,2]]", items, inside),
            ("List every subset, in any order.", "[[1,2]]", inside, inside),
            ("Generate all the combinations.", "[[1,2]]", inside, inside),
            ("找出 所有 和为 gap 的 组合 。", "[[1,2]]", inside, inside),
            ("返回这些组合。输出的顺序并不重要。", "[[1,2]]", inside, inside),
            ("返回的解集中，子集可以按 任意顺序 排列。", "[[1,2]]", inside, inside),
            ("Return the combinations in any order.", "[[1,2],[2,1]]", items, items),
            ("You may swap them in any order. Return the pairs.", "[[1,2]]", exact, inside),
            ("Merging in any order gives the same result.", "[[1,2]]", exact, inside),
            ("Return all the pairs on the board.", "[[1,2]]", exact, inside),
            ("Return them in any order that keeps the gap.", "[[1,2]]", exact, inside),
            ("Return all the combinations, sorted.", "[[1,2]]", exact, exact),
            ("Return all the cells in spiral order.", "[[1,2]]", exact, exact),
            ("按螺旋顺序，返回所有元素。", "[[1,2]]", exact, exact),
        ):
            guess = draft(pasted_problem(PAIRS, (EXAMPLE[0], answer), about=about)).guess
            self.assertEqual((guess.order, guess.order_in_doubt), (order, in_doubt), about)
        self.assertIs(draft(pasted_problem(PAIRS, EXAMPLE), any_order=True).guess.order, items)
        in_place = draft(pasted_problem("void shift(vector<int>& nums)", ("nums = [1]", "[1]")))
        self.assertEqual(in_place.guess, Guess(exact, exact))

    def test_several_answers_are_noticed(self):
        for about, several in {
            "If there are several, return any of them.": True,
            "[[2,3],[1,2]] is also accepted.": True,
            "返回 任意一个 即可。": True,
            "返回任意顺序的答案。": False,
            "If there are multiple answers, return the lexicographically smallest.": False,
            "Only one valid answer exists. Do not return anything else.": False,
            "请不要返回任何别的东西。": False,
            "请就地修改，不要从函数返回任何东西。": False,
            "无需返回任何值。": False,
            "Don't return any value.": False,
            "You do not need to return any value.": False,
            "Do not return them all, but return any of them.": True,
            "不需要返回全部，返回任意一个。": True,
        }.items():
            made = draft(pasted_problem(PAIRS, EXAMPLE, about=about))
            self.assertEqual(bool(made.guess.several_answers), several, about)

    def test_a_free_choice_allows_several_answers_even_of_a_number(self):
        for about, words in {
            "If several places hold the maximum, any of them will do.": "any of them will do",
            "When two fit then either is fine.": "either is fine",
            "Find a place (any one is accepted).": "any one is accepted",
            "If two fit, returning whichever is OK.": "returning whichever is ok",
            "It does not matter which one you return.": "which one you return",
            "若有多个位置，任意一个即可。": "任意一个即可",
            "若有多个最大值则输出其中之一就行。": "输出其中之一就行",
            "如果两处都满足，两者均可。": "两者均可",
            "If two piles tie, emptying any of them is fine.": "",
            "Any method is fine if it takes linear time.": "",
            "Any other answer is not accepted.": "",
            "Any order is fine.": "",
            "Any value within 1 of the truth is accepted.": "",
            "如果两堆一样多，拿走任意一堆即可。": "",
            "任意两个位置都可以交换。": "",
        }.items():
            made = draft(pasted_problem("int f(vector<int>& nums)", ("[1]", "0"), about=about))
            self.assertEqual(made.guess.several_answers, words, about)

    def test_work_in_place_is_read_from_the_argument_that_the_output_names(self):
        move = "void move(vector<int>& from, vector<int>& to)"
        for output, holder in (("to = [1]", "to"), ("[]", "from")):
            made = draft(pasted_problem(move, ("from = [1], to = []", output)))
            self.assertIn(f"return std::move({holder});", made.files["signature.h"])

    def test_a_title_stays_as_it_was_typed(self):
        title = r"9001. a < b > c \ [d](e) *f* `g` \<"
        readme = draft(f"{title}\n{pasted_problem(PAIRS, EXAMPLE)}").files["README.md"]
        self.assertEqual(statement.render(readme).partition("\n")[0], title)
        linked = draft(f"# [9001. Pairs](https://a.b/c)\n{pasted_problem(PAIRS, EXAMPLE)}")
        self.assertTrue(linked.files["README.md"].startswith("# 9001. Pairs\n"))

    def test_older_examples_join_their_arguments_with_a_word(self):
        for given in ("[1] and gap = 2", "[1] 和 gap = 2"):
            made = draft(pasted_problem(PAIRS, (given, "[]")))
            self.assertIn("input:  nums = [1], gap = 2\n", made.files["cases.txt"])

    def test_a_drawing_below_an_input_is_no_argument(self):
        made = draft(pasted_problem("int f(TreeNode* root)", ("[1,2]\n\n  1\n /\n2", "3")))
        self.assertIn("input:  root = [1,2]\n", made.files["cases.txt"])

    def test_a_starter_that_would_pass_returns_nothing(self):
        for answer, returns in (("0", False), ("7", True)):
            made = draft(pasted_problem("int f(int n)", ("n = 1", answer)))
            self.assertEqual("return {};" in made.files["starter.cpp"], returns)

    def test_what_cannot_be_read_gets_its_line_and_cause(self):
        good = pasted_problem(PAIRS, EXAMPLE)
        for text, error, line, cause in (
            (good.replace("3],", "3,"), Unreadable, 5, "nums"),
            (good.replace("Output:", "Outptu:"), Unreadable, 5, "Output"),
            (good.replace("[[1,2],[2,3]]", "see above"), Unreadable, 6, "see above"),
            (good.replace("};", ""), Unreadable, 8, "class"),
            (good.partition("class")[0] + "class Solution:\n  def f():", Unreadable, 8, r"C\+\+"),
            ("class" + good.partition("class")[2], NoExample, 0, "Input"),
            (good.replace("gap = 1", "gap = 1, secret = 5"), NeedsOwnSpec, 5, "secret"),
            (good.replace("int gap", "Node* gap"), NeedsOwnSpec, 8, "Node"),
            (good.replace("class Solution", "class Codec"), NeedsOwnSpec, 5, "Codec"),
        ):
            with self.subTest(cause), self.assertRaisesRegex(error, cause) as raised:
                draft(text)
            self.assertEqual((type(raised.exception), raised.exception.line), (error, line), cause)

    def test_a_damaged_paste_is_read_or_refused(self):
        chance, refused = random.Random(1), 0
        for _ in range(1500):
            letters = list(pasted_problem(PAIRS, EXAMPLE))
            for _ in range(chance.randint(1, 3)):
                at = chance.randrange(len(letters))
                letters[at : at + chance.randint(0, 9)] = chance.choice(["", *'[]{}()",=*/\n'])
            try:
                draft("".join(letters))
            except Unreadable:
                refused += 1
        self.assertTrue(100 < refused < 1400, refused)
