"""The name and the statement that kata new takes from a page. The problems are our inventions."""

import unittest

from support import pasted_problem

from kata_cli.adding import files, naming
from kata_cli.adding.errors import Misnumbered, Unnumbered
from kata_cli.adding.plugin_files import Paste

METHOD = "int countGoodPairs(vector<int>& nums, int gap)"
STARTER = "class" + pasted_problem(METHOD).partition("class")[2]
EXAMPLE = "Example 1:\nInput: nums = [1,2], gap = 1\nOutput: 1\n"


def page(above="Count the pairs.", below="", example=EXAMPLE):
    return f"{above}\n\n{example}\n{below}\n{STARTER}"


def added(text, number=None, slug=None, file="-"):
    """The folder, and the README."""
    problem, heading = naming.name(Paste(text, file), number, slug)
    return problem.folder, files.draft(problem, text, False, heading).files["README.md"]


def statement(text):
    return added(text, 9001)[1].partition("```text\n")[2].removesuffix("\n```\n")


class Names(unittest.TestCase):
    def test_a_title_line_gives_the_number_and_the_slug(self):
        for above, folder in {
            "9001. Good Pairs II\nCount them.": "9001-good-pairs-ii",
            "\n 9001. Pairs(x, n)\n1. Take one\n2. Take another": "9001-pairsx-n",
            "Problem List\nRun\n9001. Good Pairs\nSolved\nMedium\nCount them.": "9001-good-pairs",
            "9001. 好数对 II\n中等\n数一数。": "9001-count-good-pairs",
            "9001.好数对\nhttps://leetcode.cn/problems/good/description/\n数一数。": "9001-good",
            "# [9001. 好数对](https://leetcode.cn/problems/good/)\n数一数。": "9001-good",
            "9001. 2048\nCount them.": "9001-count-good-pairs",
            "9001. N-Queens\nCount them.": "9001-n-queens-9001",
        }.items():
            self.assertEqual(added(page(above))[0], folder, above)

    def test_a_list_or_a_sentence_is_no_title(self):
        for above in (
            "Count the pairs:\n1. Take one\nThen stop",
            "1. Take one\n2. Take another",
            "1. Take one number.",
            "3.5 is the mean",
            "[1] is a list with no pair。",
        ):
            with self.subTest(above), self.assertRaises(Unnumbered):
                added(page(above))
        with self.assertRaises(Unnumbered):
            added(page(below="Similar Questions\n1. Two Sum\nEasy"))
        self.assertIn("1. Take one", added(page("1. Take one\n2. Take another"), 1)[1])

    def test_another_number_than_the_pastes_needs_a_slug_too(self):
        text = page("9001. Good Pairs")
        self.assertEqual(added(text, 9001)[0], "9001-good-pairs")
        self.assertRaises(Misnumbered, added, text, 9002)
        folder, readme = added(text, 9002, "mine")
        self.assertEqual((folder, readme.split("\n")[0]), ("9002-mine", "# 9002. Good Pairs"))

    def test_a_title_of_another_series_is_kept_but_is_no_number(self):
        self.assertRaises(Unnumbered, added, page("100031. In a Contest"))
        text = page("LCR 007. 好数对\n中等\n数一数。")
        self.assertRaises(Unnumbered, added, text)
        self.assertTrue(added(text, 9007)[1].startswith("# 9007. LCR 007. 好数对\n"))

    def test_no_link_is_guessed(self):
        same_as = "9001. Good Pairs\nIt is the same as\nhttps://leetcode.com/problems/other/"
        self.assertNotIn("](", added(page(same_as))[1])
        self.assertIn("(https://leetcode.cn/problems/typed/)", added(page(), 9001, "typed")[1])
        readme = added(page("https://leetcode-cn.com/problems/aBc1/\nCount."), 9001, "typed")[1]
        self.assertIn("(https://leetcode.cn/problems/aBc1/)", readme)
        self.assertNotIn("problems/typed", readme)


class Statements(unittest.TestCase):
    def test_the_furniture_goes_and_the_rest_stays(self):
        for above, constraints, below in (
            (
                "9001. Pairs\nSolved\nMedium\nTopics\npremium lock icon\nCompanies\nHint\n",
                "Constraints:\n1 <= gap <= 9\nFollow up: Topics aside, can you be quick?",
                "Seen this question in a real interview before?\n1/5\nYes\nAccepted\n1,234/2.5K",
            ),
            (
                "9001. 数对\n已解答\n中等\n相关标签\npremium lock icon\n相关企业\n提示\n",
                "提示：\n1 <= gap <= 9",
                "通过次数\n1.2M\n相似题目\n两数之和\n简单",
            ),
            ("Easy\n34.5K\n12\nAdd to List\n", "Note: None.", "#include <set>\nint helper();"),
        ):
            self.assertEqual(
                statement(page(f"{above}Hard pairs count.", f"{constraints}\n{below}")),
                f"Hard pairs count.\n\n{EXAMPLE}\n{constraints}",
            )

    def test_the_furniture_does_not_sway_the_guess(self):
        text = page(below="Similar Questions\nReturn Any Pair\nEasy")
        problem, _ = naming.name(Paste(text, "-"), 9001, None)
        self.assertEqual(files.draft(problem, text, False).guess.several_answers, "")

    def constraint(self, line, gap=1):
        example = EXAMPLE.replace("gap = 1", f"gap = {gap}")
        return statement(page(below=f"Constraints:\n{line}", example=example)).split("\n")[-1]

    def test_lost_exponents_come_back(self):
        for mended in (
            "1 <= nums.length <= 10^5",
            "-2^31 <= nums[i] <= 2^31 - 1",
            "-10^9 <= gap <= 10^18",
            "0 <= gap <= 2^53 - 1",
            "At most 5 * 10^4 calls will be made.",
            "节点数在范围[0, 10^4]内",
            "Answers within 10^-5 are accepted.",
            "Follow up: beat O(n^2).",
        ):
            self.assertEqual(self.constraint(mended.replace("^", "")), mended)
        self.assertEqual(self.constraint("-2³¹ <= gap <= 10⁵, 2ⁿ⁻¹"), "-2^31 <= gap <= 10^5, 2ⁿ⁻¹")
        task = statement(page("Room 105 is empty. Return it modulo 109 + 7."))
        self.assertTrue(task.startswith("Room 105 is empty. Return it modulo 10^9 + 7."))

    def test_plain_numbers_stay(self):
        for line in (
            "1 <= gap <= 100",
            "1 <= gap <= 1000",
            "0 <= gap <= 255",
            "1 <= gap <= 1024",
            "1 <= gap <= 105.5",
            "1 <= gap <= 2,105",
            "97 <= nums[i] <= 105",
            "104 <= gap <= 200",
            "nums[0] is 105",
            "1 <= gap <= 105, and nums.length <= 10^4",
        ):
            self.assertEqual(self.constraint(line), line)

    def test_the_examples_settle_a_doubtful_bound(self):
        for line, gap, mended in (
            ("1 <= gap <= 105", 105, "1 <= gap <= 105"),
            ("1 <= gap.length <= 105", 105, "1 <= gap.length <= 10^5"),
            ("97 <= gap <= 105", 106, "97 <= gap <= 10^5"),
            ("103 <= gap <= 106", 1000, "10^3 <= gap <= 10^6"),
            ("103 <= gap <= 106", 999, "103 <= gap <= 10^6"),
        ):
            self.assertEqual(self.constraint(line, gap), mended)

    def test_the_examples_are_never_changed(self):
        example = "Example 1:\nInput: nums = [105], gap = 109\nOutput: 231\n1 < 109 + 7 < 10⁹\n"
        self.assertIn(example, statement(page(below="Constraints:", example=example)))


class Spaces(unittest.TestCase):
    def test_no_break_ones_become_plain_only_where_the_statement_speaks_of_spaces(self):
        for about, shown, passed, is_mended in (
            ("Drop the extra spaces.", "a \u00a0b", "a  b", True),
            ("去掉多余的空格。", "a \u00a0b", "a  b", True),
            ("Drop\u00a0the extra spaces.", "a  b", "a  b", False),
            ("Use constant space.", "a \u00a0b", "a \u00a0b", False),
        ):
            text = pasted_problem("int size(string s)", (f's = "{shown}"', "3"), about=about)
            problem, _ = naming.name(Paste(text, "-"), 9001, None)
            draft = files.draft(problem, text, False)
            self.assertIn(f'"{passed}"', draft.files["cases.txt"], about)
            self.assertEqual(draft.has_mended_spaces, is_mended, about)
