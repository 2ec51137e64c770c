"""Problems of each kind, from a paste to a verdict. They are our own inventions."""

# Slow: each problem needs a judge of its own.

import json
import random
import re

from support import TRIP, KataTest, pasted_problem

FOLDER = "9001-mine"


def solution(declaration, body, before=""):
    return f"{before}\nclass Solution {{ public: {declaration} {{ {body} }} }};\n"


class Pasted(KataTest):
    def setUp(self):
        super().setUp()
        self.use_a_copy()

    def add(self, *parts, status=0, **words):
        text = pasted_problem(*parts, **words)
        return self.kata("new", 9001, "mine", "--from", "-", stdin=text, status=status)

    def attempt(self, source, *options, status=0, stdin=""):
        """The verdict, with its wrapped lines joined again."""
        self.home.mkdir(exist_ok=True)
        self.write(f"home/{FOLDER}.cpp", source)
        self.said = self.kata("test", 9001, *options, status=status, stdin=stdin)
        return " ".join(self.said.split())

    def test_a_refused_example_creates_nothing(self):
        before = set(self.folder.rglob("*"))
        self.add("double half(int n)", ("n = 1", "0.5"), ('n = "2"', "1"), status=2)
        self.assertIn("line 9:", self.errors)
        self.assertEqual(set(self.folder.rglob("*")), before)

    def test_doubles_may_differ_a_little_and_own_cases_bring_their_answers(self):
        half = "double half(int n)"
        self.add(half, ("n = 1", "0.50000"))
        self.kata("start", 9001)
        self.assertNotIn(" hint", self.kata("test", status=1))
        self.assertIn("has no hints", self.kata("hint"))
        self.attempt(solution(half, "return 0.50002;"), status=1)
        self.assertIn("on the examples only", self.attempt(solution(half, "return 0.500009;")))
        self.assertEqual(self.kata("run", 9001, stdin="7"), "0.500009\n")

        panel = "解答错误\n输入\nn =\n3\n输出\n0.50001\n预期结果\n1.50000\n"
        self.write(f"home/{FOLDER}.txt", "5\n" + panel + "Input: n = 9\nOutput: 4.5\n")
        self.assertRegex(self.kata("test", status=1), r"n +3\n +yours +0.500009\n +expected +1.5\n")
        said = self.attempt(solution(half, "return n / 2.0;"))
        self.assertRegex(said, r"only \(3\).*line 1 of .* was not checked")
        self.assertIn("1.00x", self.kata("compare", 9001, "--input", "-", stdin=panel))
        self.kata("test", 9001, "--input", "-", stdin="5", status=3)
        self.kata("run", 9001, stdin="Input: 1\nOutput: 2\nInput: 4\nOutput: two", status=2)
        self.assertRegex(self.errors, "line 2: .*already has the answer 0.5\n.*line 4: .*a number")

    def test_an_own_wrong_output_never_becomes_the_right_answer(self):
        twice = "int twice(int n)"
        self.add(twice, ("n = 2", "4"))
        wrong, right = solution(twice, "return n * n;"), solution(twice, "return n + n;")
        for panel in (
            "Input\nn =\n3\nOutput\n9\n",
            "Input: n = 3\nYour Output: 9\n",
            "Example 1:\nInput: n = 3\nYour Output: 9\n",
            "输入：n = 3\n我的答案：9\n",
        ):
            with self.subTest(panel):  # were 9 believed, these would fail and pass
                for source in (right, wrong):
                    file = self.write("try.cpp", source)
                    self.kata("test", 9001, file, "--input", "-", stdin=panel, status=3)
        self.kata("start", 9001)
        self.write(f"home/{FOLDER}.txt", "Input\nn =\n3\nOutput\n9\n")
        self.attempt(wrong, status=2)
        self.write(f"home/{FOLDER}.txt", "Wrong Answer\nInput\nn =\n3\nOutput\n9\n")
        self.attempt(wrong, status=1)
        self.attempt(right)
        self.assertEqual(self.events(), ["start", "fail", "pass"])

    def test_work_in_place_is_wrong_in_another_order_or_with_too_long_a_length(self):
        keep = "int keepOdd(vector<int>& nums)"
        self.add(keep, ("nums = [2,3,1]", "2, nums = [3,1,_]"))
        said = self.attempt(solution(keep, "nums = {1, 3, 9}; return 2;"), status=1)
        self.assertRegex(said, r"yours 2, and the array begins \[1,3\].*their order counts")
        self.assertNotIn("kAny", said)
        self.assertIn("the length 4", self.attempt(solution(keep, "return 4;"), status=1))
        self.attempt(solution(keep, "nums = {3, 1, 9}; return 2;"))

    def test_another_answer_is_undecided_until_the_learner_settles_it(self):
        split = "vector<int> split(int n)"
        self.add(split, ("n = 5", "[1,4]"), about="Return any two numbers that add up to n.")
        self.kata("start", 9001)
        right, wrong = (solution(split, f"return {{2, {each}}};") for each in ("n - 2", "2"))
        for source in (wrong, right):
            self.assertIn("[1,4]", self.attempt(source, status=3))
        self.assertEqual(self.events(), ["start"])
        self.kata("trace", 9001, status=3)
        [cell] = json.loads(self.kata("compare", 9001, "--json"))["results"]
        self.assertEqual((cell["verdict"], cell["seconds"]), ("undecided", None))

        panel = "{}\nInput\nn =\n5\nOutput\n{}\nExpected\n[1,4]\n\n"
        settled = panel.format("Accepted", "[2,3]") + panel.format("Wrong Answer", "[2,2]")
        cases = self.write(f"home/{FOLDER}.txt", settled)
        self.attempt(right)
        self.attempt(wrong, status=1)

        cases.unlink()
        spec = self.home / "problems" / FOLDER / "spec.h"
        outline = re.sub(r"  // (?=spec|  |};)", "", spec.read_text())
        spec.write_text(
            re.sub('return ".*"', 'return yours[0] + yours[1] == n ? "" : "no"', outline)
        )
        self.attempt(right)
        self.attempt(wrong, status=1)

    def test_another_answer_that_the_statement_names_is_accepted(self):
        split = "vector<int> split(int n)"
        example = ("n = 5", "[1,4]\nExplanation: [2,3] is also accepted.")
        self.add(split, example, about="Return any two numbers that add up to n.")
        self.attempt(solution(split, "return {2, n - 2};"))
        self.attempt(solution(split, "return {0, n};"), status=3)

    def test_an_order_in_doubt_is_undecided_and_other_items_are_wrong(self):
        divisors = "vector<int> divisors(int n)"
        self.add(divisors, ("n = 4", "[1,2,4]"), about="Return all the divisors.")
        self.attempt(solution(divisors, "return {4, 2, 1};"), status=3)
        self.attempt(solution(divisors, "return {4, 2, 2};"), status=1)

    def test_chance_does_not_decide_a_verdict(self):
        toss = "int toss(int n)"
        self.add(toss, ("n = 2", "1"), about="Return a random number below n.")
        sources = [solution(toss, f"return {side};") for side in (0, 1)]
        for source in sources:
            self.attempt(source, status=3)
        self.write(f"home/{FOLDER}.txt", "Input: 2\nExpected: 0\nExpected: 1\n")
        for source in sources:
            self.attempt(source)

    def test_any_literal_reaches_the_solution_byte_for_byte(self):
        parts = [*"ab ,\t\"'\\[]#`=\u00a0\u200b\u2028，“Ａ皇👑", ", ", "  ", "**", "//", "<b>"]
        parts += ["&lt;", "None", "Output: ", "输入：", "\n", "![a](b)", "/*", "class A {"]
        chooser = random.Random(1)
        texts = ["".join(chooser.choices(parts, k=chooser.randint(0, 9))) for _ in range(150)]
        examples = []
        for text in texts:
            literal = json.dumps(text, ensure_ascii=chooser.random() < 0.3)
            examples.append((f"words = [{literal}]", f'"{text.encode().hex()}"'))
        hexed = "string hexed(vector<string>& words)"
        self.assertIn("U+00A0", self.add(hexed, *examples))
        own = "".join(f"Input: {given}\nOutput: {answer}\n" for given, answer in examples)
        self.kata("start", 9001)
        self.write(f"home/{FOLDER}.txt", own)
        body = """ostringstream out;
            for (unsigned char c : words[0]) out << hex << setw(2) << setfill('0') << +c;
            return out.str();"""
        self.assertIn("only (300)", self.attempt(solution(hexed, body)))

    def test_lists_and_trees_are_passed_drawn_and_checked_for_cycles(self):
        hang = "ListNode* hang(TreeNode* root, vector<ListNode*>& lists)"
        self.add(hang, ("root = [7,null,8], lists = [[],[1,2]]", "[8,1,2]"))
        right = "return new ListNode(root->right->val, lists[1]);"
        self.attempt(solution(hang, right))
        self.assertIn("[7,null,8]", self.kata("trace", 9001))
        own = "struct ListNode { int val; ListNode* next; };"
        said = self.attempt(solution(hang, "return new ListNode{8, lists[1]};", own))
        self.assertIn("LeetCode defines ListNode", said)
        cycle = solution(hang, "return lists[1]->next->next = lists[1];")
        self.assertIn("a cycle: the node 2 leads back to the 1", self.attempt(cycle, status=1))
        self.assertIn("expected  8 -> 1 -> 2 -> null\n  root\n  7\n   \\\n    8\n", self.said)

    def test_a_design_class_is_judged_call_by_call_in_every_command_and_the_suite(self):
        methods = "Till(vector<int>& coins); void add(int coin); long long total()"
        calls = '\n["Till","add","total","total"]\n[[[1,2]],[4],[],[]]'
        self.add(methods, (calls, "[null, null, 7, 7]"), owner="Till")
        right = """struct Till {
          vector<int>& all;
          Till(vector<int>& coins) : all(coins) {}
          void add(int coin) { all.push_back(coin); }
          long long total() { return total(0); }
          long long total(size_t at) { return at == all.size() ? 0 : all[at] + total(at + 1); }
        };"""
        wrong = right.replace("return total(0);", "auto sum = total(0); --all[0]; return sum;")
        self.assertIn("4, total()", self.attempt(wrong, status=1))
        said = self.attempt(
            right.replace("add(int coin)", "add(string coin)").replace("k(coin", "k(1"), status=1
        )
        self.assertIn("void add(int coin)", said)
        self.attempt(right)
        self.assertIn("add(coin=4)", self.kata("trace", 9001, "attempt"))
        self.kata("trace", 9001, "--tree", "tree.svg", "--html", "page.html")
        self.assertIn("breakpoint 1, Till::Till (", self.kata("debug", stdin="q\n"))
        self.kata("run", 9001, stdin='["Till","take"] [[[]],[1]]', status=2)
        self.assertIn("2, take(1)", self.errors)
        self.kata("run", 9001, stdin=json.dumps(["total"] * 250_001), status=2)
        self.assertIn("250000", self.errors)

        plugins = f"#include <nothing>\n// @lc code=start\nint open;\n{right}\n// @lc code=end\n"
        (self.home / "solutions" / FOLDER).mkdir(parents=True)
        self.write(f"home/solutions/{FOLDER}/9001.我的 解法.cpp", plugins)
        self.write(f"home/solutions/{FOLDER}/wrong.cpp", "int open;" + wrong)
        self.assertIn("9001.我的 解法\n", self.kata("list", 9001))
        results = {"Cases": "Passed", "Kept/9001.我的_解法": "Passed", "Kept/wrong": "Failed"}
        self.assert_suite(9001, results)

    def test_an_own_file_does_not_become_the_default(self):
        self.write(f"copy/solutions/{TRIP}/fleury.cpp", "no C++")
        self.assertIn("\nfleury.cpp\n", self.kata("list", 332))
        self.assertEqual(self.kata("run", 332, stdin='[["JFK","SEA"]]'), '["JFK","SEA"]\n')
