"""What a statement's constraints and promises become in limits.txt. No compiler is needed."""

import unittest

from support import pasted_problem

from kata_cli.adding import files, limits
from kata_cli.catalog import Problem
from kata_cli.making.limits import Limits

NUMBERS = ("int f(vector<int>& nums, int k)", ("nums = [1,2], k = 1", "1"))
TEXT = ("int f(string s, vector<string>& words)", ('s = "a", words = ["a","bc"]', "1"))
TREE = ("int f(TreeNode* root, int p)", ("root = [2,1], p = 1", "1"))
TABLE = ("int f(int n, vector<vector<int>>& edges)", ("n = 2, edges = [[1,2]]", "1"))
GRID = ("int f(vector<vector<char>>& grid)", ('grid = [["0"]]', "1"))
STACK = ("void push(int x); int pop(); int top()", ('["Stack","push"]\n[[],[1]]', "[null,null]"))
FOREST = ("void push(int x); TreeNode* all()", STACK[1])
ANY_ORDER = "Return the parts in any order."


def rules(problem, constraints, about="Work it out."):
    owner = "Stack" if problem in (STACK, FOREST) else "Solution"
    text = pasted_problem(*problem, about=about, owner=owner, constraints=constraints)
    lines = files.draft(Problem("9000-x"), text, False).files["limits.txt"].splitlines()
    return [line for line in lines if line and not line.startswith(("#", "input:", "call:"))]


class Constraints(unittest.TestCase):
    def assert_rules(self, problem, *rows):
        for constraint, *wanted in rows:
            with self.subTest(constraint):
                self.assertEqual(rules(problem, constraint)[: len(wanted) or None], wanted)

    def test_a_formula_gets_one_spelling(self):
        self.assert_rules(
            NUMBERS,
            ("1 <= nums.length <= 105", "1 <= nums.length <= 10^5"),
            ("nums.length == 2k", "nums.length == 2 * k"),
            ("nums.length is divisible by k.", "nums.length % k == 0"),
            ("• 1 ≤ nums.size() ≤ 50,000。", "1 <= nums.length <= 50000"),
            ("- `0 <= k\u200b <= 2 × 10⁴`", "0 <= k <= 2 * 10^4"),
            ("k = nums.length", "k == nums.length"),
            ("nums.length 是 3 的倍数", "nums.length % 3 == 0"),
            ("1 <= k <= floor(nums.length / 2)", "1 <= k <= (nums.length / 2)"),
            ("The input is generated such that k <= nums[0].", "k <= nums[0]"),
            ("0 < nums[i] <= nums[i + 1] < 9", "0 < nums[i] < 9", "nums is sorted"),
            ("nums[i] < nums[i+1]", "nums is sorted", "nums is unique"),
        )

    def test_order_and_repeats_in_either_language(self):
        self.assert_rules(
            NUMBERS,
            ("The values in nums are all distinct.", "nums is unique"),
            ("nums 里的整数 互不相同", "nums is unique"),
            ("nums is strictly increasing", "nums is sorted", "nums is unique"),
            ("nums is sorted in non-increasing order", "nums is descending"),
            ("nums 按 非递减 顺序排列", "nums is sorted"),
            ("nums is sorted, and possibly rotated", "nums is rotated"),
            ("nums[i] is either 5 or 10", "nums[i] is one of 5, 10"),
            ("nums[i] 不是 0 就是 1", "nums[i] is one of 0, 1"),
            ("nums.length is even", "nums.length % 2 == 0"),
            ("k is between 1 and 9", "1 <= k <= 9"),
            ("nums[i] == 0 or 1", "nums[i] is one of 0, 1"),
            ("nums[i] is a prime", "nums[i] is prime"),
            ("nums[i] is an even integer in [0, 8]", "nums[i] % 2 == 0", "0 <= nums[i] <= 8"),
        )

    def test_a_total_is_no_bound_on_each_item(self):
        self.assert_rules(
            TEXT,
            ("The total length of all words does not exceed 99", "sum(words[i].length) <= 99"),
            ("words[i].length 的和至多为 99", "sum(words[i].length) <= 99"),
        )
        self.assert_rules(
            NUMBERS,
            ("The total of nums is at most 9", "sum(nums) <= 9"),
            ("nums 中所有元素的总和不超过 9", "sum(nums) <= 9"),
        )

    def test_the_names_of_a_pair_are_unique_together(self):
        found = rules(TABLE, "edges[i] == [u, v]\n0 <= u, v <= n\nAll [u, v] are distinct")
        self.assertEqual(found[2:], ["edges is unique"])

    def test_strings(self):
        self.assert_rules(
            TEXT,
            ("s has no leading or trailing spaces", "s has single spaces between words"),
            ("s 中的单词由 单个空格 隔开", "s has single spaces between words"),
            ("s 仅由数字组成且不含前导零", "s consists of '0'-'9'", "s does not begin with 0"),
            ("words[i] 中的所有字母互不相同", "words[i][j] is unique"),
            ("s is a palindrome", "s is a palindrome"),
            ("words[0] is an anagram of s", "words[0] is a shuffle of s"),
        )

    def test_alphabets(self):
        self.assert_rules(
            TEXT,
            ("s has only lowercase letters and spaces", "s consists of 'a'-'z', ' '"),
            ("s 仅由英文字母和 '.' 组成", "s consists of 'a'-'z', 'A'-'Z', '.'"),
            ("s has only the digits '0' and '1'", "s consists of '0', '1'"),
            ("s has lowercase letters from 'a' to 'j'", "s consists of 'a'-'j'"),
            ("s has only the brackets '(['", "s consists of '(', '['"),
            ("s has only lowercase letters and '?'", "s consists of 'a'-'z', '?'"),
            ("s has only digits 1-9 or '.'", "s consists of '1'-'9', '.'"),
            ('s has lowercase letters and the symbols "!;"', "s consists of 'a'-'z', '!', ';'"),
            ('words[i] is "a" or "bc"', 'words[i] consists of "a", "bc"'),
        )

    def test_nodes(self):
        self.assert_rules(
            TREE,
            ("The number of nodes is in the range [1, 104].", "1 <= root.length <= 10^4"),
            ("树的节点数介于 1 和 50 之间", "1 <= root.length <= 50"),
            ("0 <= Node.val <= 9", "0 <= root.val <= 9"),
            ("Every Node.val is unique", "root is unique"),
            ("root 是二叉搜索树", "root is a search tree"),
            ("p exists in the tree", "p is in root"),
            ("Node.val 为 0 或 1", "root consists of 0, 1"),
        )

    def test_calls(self):
        self.assert_rules(
            STACK,
            ("There are at most 2 * 104 calls to push, pop and top.", "calls <= 2 * 10^4"),
            ("push 和 pop 最多调用 100 次", "calls <= 100"),
            ("Each call to pop is valid", "pop, top: pop.calls < push.calls"),
            ("pop 和 top 最多被调用 9 次", "calls <= 9"),
        )
        self.assert_rules(
            FOREST, ("There is at least one element when all is called", "all: 0 < push.calls")
        )

    def test_a_whole_tree_is_seldom_asked_for(self):
        self.assertEqual(rules(FOREST, "x < 9"), ["x < 9", "all: all.calls < 20"])

    def test_one_unknown_word_marks_the_whole_line(self):
        for line in (
            "nums is not sorted",
            "nums is almost sorted",
            "nums has exactly k distinct values",
            "nums 中至少有一个 1",
            "nums 的元素之和在 [1, 9] 范围内",
            "0 <= nums[i] <= 9 for some i",
        ):
            self.assertEqual(rules(NUMBERS, line), [f"? {line}"])

    def test_a_formula_with_two_meanings_is_used_and_marked(self):
        for line, about in (("k <= 2^n - 1", "Count."), ("nums[1] != 0", "It is 1-indexed.")):
            self.assertEqual(rules(NUMBERS, line, about)[:2], [line, f"? {line}"])
        self.assertEqual(rules(NUMBERS, "nums[1] != 0"), ["nums[1] != 0"])

    def test_a_follow_up_says_nothing_of_the_input(self):
        self.assertEqual(rules(NUMBERS, "k < 9\nFollow up:\nSuppose k is huge."), ["k < 9"])

    def test_a_solutions_helpers_are_no_part_of_the_statement(self):
        self.assertEqual(rules(NUMBERS, "k < 9\nstruct Heap {\n  int top;\n};"), ["k < 9"])


class Task(unittest.TestCase):
    def further(self, problem, about, constraints="0 < 1"):
        return rules(problem, constraints, about)[constraints.count("\n") + 1 :]

    def test_what_it_says_of_the_input_is_a_rule_and_of_the_answer_is_not(self):
        about = "Given a sorted array nums, return its distinct values in descending order."
        self.assertEqual(self.further(NUMBERS, about), ["nums is sorted"])

    def test_a_promise_or_a_structure_that_is_not_built_in_is_marked(self):
        for about in (
            "You may assume that some value fills half of nums",
            "题目保证存在答案",
            "You are given a mountain array nums",
            "The test cases are such that the answer is unique",
            "It is guaranteed that no '?' follows another",
            "Ones stand apart (i.e., there are no adjacent ones)",
        ):
            self.assertEqual(self.further(NUMBERS, about), [f"? {about}"])

    def test_what_says_nothing_new_of_the_input_is_not_marked(self):
        self.assertEqual(self.further(NUMBERS, "Assume that both play optimally."), [])
        about = "You are given an array nums of even length."
        self.assertEqual(self.further(NUMBERS, about, "nums.length is even"), [])
        self.assertEqual(self.further(NUMBERS, about), [f"? {about[:-1]}"])

    def test_the_built_in_promises(self):
        pair = "Find two numbers that add up to k. You may assume there is exactly one solution."
        self.assertEqual(self.further(NUMBERS, pair), ["k is the sum of one pair in nums"])
        fits = "It is guaranteed that the answer fits in a 32-bit integer."
        self.assertEqual(self.further(NUMBERS, fits), ["the answer fits in its type"])
        found = self.further(
            TABLE, "There is a tree, where edges[i] = [u, v].", "edges.length == n - 1"
        )
        self.assertEqual(found, ["edges[i] == [u, v]", "edges is a tree from 1"])

    def test_it_says_what_m_and_n_are(self):
        found = self.further(GRID, "Given an m x n grid, count.", "1 <= m, n <= 9")
        self.assertEqual(found, ["m == grid.length", "n == grid[i].length"])

    def test_a_grid_is_a_rectangle_if_its_examples_are(self):
        for constraints in ("0 < 1", "grid.length < grid[0].length == 9"):
            found = self.further(GRID, "Count.", constraints)
            self.assertEqual(found, ["grid[i].length == grid[0].length"])

    def test_the_promises_on_a_graph(self):
        for said, *wanted in (
            ("The graph is connected.", "edges is connected"),
            ("There are no self-loops or repeated edges.", "edges has no loop"),
            ("题目保证图是有向无环图", "edges has no directed cycle"),
            ("There is an undirected graph with no cycles.", "edges has no cycle"),
            ("The graph may not be connected.", "? The graph may not be connected"),
        ):
            with self.subTest(said):
                self.assertLessEqual(set(wanted), set(rules(TABLE, f"1 < n\n{said}", said)))


class Presuming(unittest.TestCase):
    LIMITS = "1 <= a.length, b.length <= 99\n0 <= a[i], b[i] <= 999"

    def further(self, about, a, b):
        problem = ("int f(vector<int>& a, vector<int>& b)", (f"a = {a}, b = {b}", "1"))
        return rules(problem, self.LIMITS, about)[2:]

    def test_a_rule_that_the_examples_keep_needs_a_hint(self):
        self.assertEqual(self.further("Work it out.", [2, 5, 9], [4, 4, 1, 7]), [])
        self.assertEqual(self.further("Count.", [1, 3, 5, 7, 9, 11], [4, 4, 1, 7]), [])
        self.assertEqual(self.further("Here b comes sorted.", [5, 2, 9], [1, 4]), ["b is sorted"])

    def test_a_word_that_promises_nothing_keeps_no_input_out(self):
        for about in (
            "Here a is not necessarily sorted.",
            "Return a in increasing order.",
            "Skip the duplicates of a.",
            "a 中可能存在 重复项",
        ):
            self.assertEqual(self.further(about, [2, 5, 9], [4, 4, 1, 7]), [], about)

    def test_the_examples_say_what_is_unique_in_a_table(self):
        def last(table, said):
            problem = ("int f(vector<vector<int>>& a)", (f"a = {table}", "1"))
            limits = "1 <= a.length, a[i].length <= 9\n0 <= a[i][j] <= 999\n"
            return rules(problem, limits + said)

        self.assertIn("a[i][j] is unique", last([[4, 1], [2, 3]], "All integers of a are unique"))
        found = last([[1, 4], [1, 3]], "a[i] is strictly increasing")
        self.assertEqual(found[-1], "a[i] repeats no item")
        self.assertNotIn("a[i][j] is unique", found)

    def test_a_permutation_of_another_list_is_a_shuffle(self):
        problem = ("int f(vector<int>& xs, vector<int>& ys)", ("xs = [2,1], ys = [1,2]", "1"))
        self.assertEqual(rules(problem, "ys is a permutation of xs"), ["ys is a shuffle of xs"])

    def test_a_list_of_parents_needs_no_bounds_and_its_name_hints_at_no_other_rule(self):
        problem = ("int f(vector<int>& parents)", ("parents = [-1,2,0,2]", "1"))
        found = rules(problem, "2 <= parents.length <= 99\nparents represents a tree")
        self.assertEqual(found[2:], ["parents lists the parents in a tree"])
        limits = Limits("\n".join(["input: vector<int> parents", *found]), ["[-1,2,0,2]"])
        self.assertEqual([each.text for each in limits.unclear], ["parents represents a tree"])

    def test_words_that_are_said_to_be_as_long_are_so(self):
        problem = ("int f(vector<string>& words)", ('words = ["ab","cd","ef"]', "1"))
        found = rules(problem, "1 <= words.length <= 9\nAll the strings are of the same length.")
        self.assertIn("words[i].length == words[0].length", found)

    def test_two_names_may_be_given_on_one_line(self):
        found = rules(TABLE, "u == edges[i][0], v == edges[i][1]")
        self.assertEqual(found[:2], ["u == edges[i][0]", "v == edges[i][1]"])

    def test_a_sentence_that_gives_two_lists_may_describe_only_one(self):
        about = "Given a list a and a sorted list b, count."
        self.assertEqual(self.further(about, [5, 2, 9], [1, 4]), ["b is sorted"])

    def test_a_line_that_is_not_understood_stays_beside_the_rule_that_it_hints_at(self):
        said = "It is guaranteed that each a[i] is an odd prime"
        self.assertEqual(self.further(said, [5, 3, 7], [4, 2, 9]), [f"? {said}", "a[i] is prime"])


class OtherReadings(unittest.TestCase):
    def last_line(self, rule, table):
        bounds = "input: vector<vector<int>> a\n0 <= a.length, a[i].length, a[i][j] <= 9\n"
        return limits.reviewed(f"{bounds}{rule}\n", [table]).text.splitlines()[-1]

    def test_the_examples_choose_between_two(self):
        for rule, table, wanted in (
            ("a repeats no edge", "[[0,1],[1,2]]", "a repeats no edge"),
            ("a repeats no edge", "[[0,1],[1,0]]", "a is unique"),
            ("a[i][j] is unique", "[[0,1],[1,2]]", "a[i] repeats no item"),
            ("a[i][j] is unique", "[[1,1]]", "? a[i][j] is unique (an example breaks it)"),
        ):
            self.assertEqual(self.last_line(rule, table), wanted)


class OtherAnswers(unittest.TestCase):
    def also(self, explanation):
        example = ("a = [1,2]", f"[1,2]\nExplanation: {explanation}")
        text = pasted_problem("vector<int> f(vector<int>& a)", example, about="Return any of them.")
        cases = files.draft(Problem("9000-x"), text, False).files["cases.txt"]
        return cases.partition("also:")[2].strip()

    def test_one_with_other_items_shows_that_several_are_right(self):
        for other, several in (("[2,1]", ""), ("[3]", "[3]")):
            example = ("a = [1,2]", f"[1,2]\nExplanation: {other} etc. are also accepted.")
            text = pasted_problem("vector<int> f(vector<int>& a)", example, about=ANY_ORDER)
            guess = files.draft(Problem("9000-x"), text, False).guess
            self.assertEqual(guess.several_answers, several)

    def test_those_that_an_explanation_calls_right_are_listed(self):
        self.assertEqual(
            self.also("We take a[0]. [2, 1] and [2] are also accepted."), "[[2,1], [2]]"
        )
        self.assertEqual(self.also("另一个正确答案是 [2,1]。"), "[[2,1]]")
        self.assertEqual(self.also("Another possible list is [2,1], but it is larger."), "")
