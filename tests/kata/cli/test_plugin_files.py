"""Files as editor plugins write them, and pasted solutions. The problems are our own inventions."""

import html
import tempfile
import textwrap
import unittest
from pathlib import Path

import test_hangs
from support import pasted_problem

from kata_cli.adding import files, naming, plugin_files, starter
from kata_cli.adding.errors import Unreadable
from kata_cli.adding.plugin_files import Paste
from kata_cli.adding.wording import Order
from kata_cli.catalog import Problem

DECLARATION = "vector<string> pick(vector<string>& words, vector<int>& marks)"
SOLUTION = f"""// secret: my idea
class Solution {{
  int secretCount = 0;
public:
  bool secretHelper(vector<string>& words, vector<int>& marks) {{ return true; }}
  {DECLARATION} {{
    // Input: secret, Output: secret
    return secretHelper(words, marks) ? words : words;
  }}
}};
"""
STARTER = f"""class Solution {{
public:
    {DECLARATION} {{
        // Your code here.
        return {{}};
    }}
}};
"""
DRIVER = 'int main() { cout << "Input: secret" << "Output: secret"; }\n'
WORDS = "[" + ",".join(f'"a b-c *{number} d"' for number in range(25)) + "]"
MARKS = "[" + ",".join(str(-37 * number) for number in range(60)) + "]"
INPUT = f"words = {WORDS}, marks = {MARKS}"
LINK = "https://leetcode.com/problems/pick-some/"


def cut(line, width):
    return [line[at : at + width] for at in range(0, len(line), width)]


def vscode(constraints="1 <= marks.length <= 10^5"):
    example = textwrap.wrap(f"Input: {INPUT}", 76, break_long_words=False, break_on_hyphens=False)
    lines = [
        *("@lc app=leetcode id=9001 lang=cpp", "", "[9001] Pick Words", "", f"{LINK}description/"),
        *("", "algorithms", "Medium (33.15%)", "Likes:    16", "Total Accepted:    233.9K"),
        *("Testcase Example:  '[\"a\"]\\n[1]'", "", "Return all the combinations.", "Example 1:"),
        *(*example, 'Output: ["x', 'y"]', "Constraints:", *constraints.split("\n")),
    ]
    comment = "".join(f" * {line}\n" for line in lines)
    return f"/*\n{comment} */\n\n// @lc code=start\n{SOLUTION}// @lc code=end\n{DRIVER}"


def jetbrains():
    first, *others = cut(f"//输入：{INPUT}", 80)
    example = "\n//".join([first, *others])
    return (
        f'//挑出单词。 \n//\n// 示例 1： \n{example}\n//输出：["x y"]\n// \n// 提示： \n'
        "// 1 <= marks.length <= 10⁵ Related Topics 数组 👍 15 👎 0\n\n#include <secret>\n"
        f"//leetcode submit region begin\n{SOLUTION}//leetcode submit region end\n{DRIVER}"
    )


def question(is_chinese):
    if is_chinese:
        first = f"输入：{INPUT}"  # its first three letters take two columns each
        lines = [first[:97], *cut(first[97:], 100)]
        example = ["**示例 1：**", "![](https://a.b/c.png)", "```", *lines, '输出：["x y"]', "```"]
    else:
        escaped = INPUT.replace("[", r"\[").replace("]", r"\]").replace("*", r"\*")
        lines = textwrap.wrap(f"**Input:** {escaped}", 100, break_long_words=False)
        example = ["**Example 1:**", *lines, "", r'**Output:** \["x y"\]']
    return "\n".join(
        ["Pick `words` **well**.", *example, "**Constraints:**", "- `1 <= marks.length <= 10⁵`\n"]
    )


def leetgo(statement=""):
    comment = f"/*\n9001. Pick Words (Medium)\n\n{statement}*/\n" if statement else ""
    return (
        f"// Created by secret at 2024/01/01 10:00\n// leetgo: 1.4\n// {LINK}\n\n"
        f'{comment}\n#include "secret.h"\n'
        f"// @lc code=begin\n{SOLUTION}// @lc code=end\n{DRIVER}"
    )


def added(paste):
    problem, heading = naming.name(paste, None, None)
    return problem.folder, files.draft(problem, paste.text, False, heading)


class Plugins(unittest.TestCase):
    def assert_read(self, paste, folder):
        made, draft = added(paste)
        readme = draft.files["README.md"]
        self.assertEqual(made, folder)
        self.assertIn(f'input:  {INPUT}\nanswer: ["x y"]\n', draft.files["cases.txt"])
        self.assertEqual(draft.files["starter.cpp"], STARTER)
        self.assertTrue(draft.holds_a_solution)
        self.assertTrue(readme.endswith("1 <= marks.length <= 10^5\n```\n"), readme)
        for stray in ("secret", "Likes", "Testcase", "@lc", "**", "![", "Medium", "\u2060"):
            self.assertNotIn(stray, readme)
        return draft

    def test_vscode(self):
        draft = self.assert_read(Paste(vscode(), "-"), "9001-pick-some")
        self.assertEqual((draft.guess.order, draft.cut_constraints), (Order.ANY, 0))

    def test_a_constraint_that_was_cut_off_is_marked_and_counted(self):
        _, draft = added(Paste(vscode("1 \n-10^4\n0 <=\nmarks[i] <=\nmarks[i + 1]"), "-"))
        self.assertEqual(draft.cut_constraints, 3)
        self.assertIn("1 <= ...\n-10^4 <= ...\n0 <= ...\nmarks[i] <=\n", draft.files["README.md"])

    def test_jetbrains(self):
        self.assert_read(Paste(jetbrains(), "cn/[9001]挑单词.cpp"), "9001-pick")

    def test_spaces_at_the_ends_of_lines_may_be_lost_or_added(self):
        self.assert_read(Paste(vscode().replace("\n", " \n"), "-"), "9001-pick-some")
        self.assert_read(Paste(jetbrains().replace("\n", " \n"), "[9001]挑.cpp"), "9001-pick")
        wrapped = f'//Input: s = "{"a" * 60}\n//long words"\n//Output: 1'
        text = f"{wrapped}\n//leetcode submit region begin\n{pasted_problem('int f(string s)')}"
        cases = files.draft(Problem("9001-a"), text, False).files["cases.txt"]
        self.assertIn('a long words"', cases)

    def test_empty_lines_do_not_end_a_statement_in_line_comments(self):
        paragraphs = ["Count.", "Input: 1\n// Output: 1", "Input: 2\n// Output: 4", "Note: n > 0"]
        text = "".join(f"// {each}\n\n" for each in paragraphs) + "// @lc code=start\n// secret\n"
        draft = files.draft(
            Problem("9001-a"), text + "class Solution { public: int f(int n) {} };", False
        )
        self.assertEqual(len(draft.example_lines), 2)
        self.assertRegex(draft.files["README.md"], r"(?s)Count.*n > 0\n```")

    def test_a_statement_that_is_still_html(self):
        statement = (
            f"<p>Pick.</p>\n<strong>Input:</strong> {html.escape(INPUT)}\n"
            "<strong>Output:</strong> [&quot;x y&quot;]\n<p>Constraints:</p>\n"
            "<li><code>1 &lt;= marks.length &lt;= 10<sup>5</sup></code></li>\n"
        )
        self.assert_read(Paste(leetgo(statement), "-"), "9001-pick-some")

    def test_leetgo_in_a_comment(self):
        for is_chinese in (False, True):
            self.assert_read(Paste(leetgo(question(is_chinese)), "-"), "9001-pick-some")

    def test_either_of_leetgos_files_stands_for_both_and_errors_name_the_right_one(self):
        heading = f"# [9001. Pick Words][link] (Hard)\n\n[link]: {LINK}\n\n"
        with tempfile.TemporaryDirectory() as folder:
            markdown, code = Path(folder, "question.md"), Path(folder, "solution.cpp")
            markdown.write_text(heading + question(True), encoding="utf-8")
            code.write_text(leetgo(), encoding="utf-8")
            for named in (markdown, code):
                paste = plugin_files.read(str(named))
                self.assert_read(paste, "9001-pick-some")
                self.assertEqual(paste.file, str(code))
        for old, new, place in (
            ('["x y"]', "见上图", f"{markdown}, line 16"),
            ("};\n// @lc", "// @lc", f"{code}, line 9"),
        ):
            with self.assertRaises(Unreadable) as raised:
                added(Paste(paste.text.replace(old, new), "-"))
            self.assertEqual(paste.place(raised.exception.line), place)


def drafted(comment, marker):
    code = "class Solution { public: int count(vector<string>& words) {} };"
    return files.draft(Problem("9001-a"), f"{comment}\n\n// {marker}\n{code}", False).files


class WrappedLines(unittest.TestCase):
    """Each line is parted where its plugin parts it."""

    EXAMPLE = ('Input: words = ["ab"]', "Output: 1", "", "Constraints:")

    def from_vscode(self, *constraints):
        comment = "".join(f" * {line}\n" for line in (*self.EXAMPLE, *constraints))
        return drafted(f"/*\n{comment} */", "@lc app=leetcode")

    def from_jetbrains(self, *lines):
        return drafted("\n".join(f"//{line}" for line in lines), "leetcode submit region begin")

    def test_vscode_moves_a_last_word_down_though_it_would_fit(self):
        made = self.from_vscode(
            "Each one of the strings words[i] consists of only lowercase English",
            "letters.",
            "1 <= words.length <= 9",
        )
        rules = "\nwords[i] consists of 'a'-'z'\n1 <= words.length <= 9\n"
        self.assertTrue(made["limits.txt"].endswith(rules), made["limits.txt"])

    def test_vscode_parts_a_formula_at_any_space(self):
        opening = "1 <= words.length, words[0].length, words[1].length, words[2].length"
        for end, below in ((" <=", "20000"), (" <= 2", "* 10^4")):
            made = self.from_vscode(f"{opening}, k{end}", below)
            self.assertIn(f"\n{opening}, k{end} {below}\n", made["README.md"])

    def test_long_constraints_that_vscode_left_whole_stay_apart(self):
        for constraints in (
            ("1 <= words.length + words[0].length + words[1].length <= 1000", "words[i].length+1"),
            ("Every one of the words is written in lowercase English letters only.", "words[i] x"),
            ("1 <= words.length <= 9", "words[i] 只包含小写英文字母"),
        ):
            self.assertIn("\n".join(constraints), self.from_vscode(*constraints)["README.md"])

    def test_jetbrains_cuts_a_long_word_twenty_letters_early(self):
        word = "ab" * 100
        line = f'Input: words = ["{word}"]'
        for end in ("", " "):
            made = self.from_jetbrains(line[:58], line[58:138], line[138:], f"Output: 1{end}")
            self.assertIn(f'words = ["{word}"]\n', made["cases.txt"])

    def test_jetbrains_counts_its_later_cuts_from_the_start_of_the_line(self):
        parts = (
            " Count the words that a reader can say in a single breath, and know that a ",
            "breath is long enough for all of them if their lengths add up to not more than 1000",
            "00 letters. ",
        )
        self.assertIn(
            "".join(parts).rstrip(), self.from_jetbrains(*parts, *self.EXAMPLE)["README.md"]
        )

    def test_a_space_that_an_editor_trimmed_off_a_cut_comes_back(self):
        parts = (
            " Each one of the many strings words[i] in the list consists of only small",
            "English letters.",
        )
        self.assertIn(" ".join(parts), self.from_jetbrains(*self.EXAMPLE, *parts)["README.md"])

    def test_jetbrains_counts_no_margin_in_a_block_comment(self):
        bound = "1 <= words.length".ljust(74) + "<= 100"
        lines = "\n".join([*self.EXAMPLE, bound, "00 "])
        made = drafted(f"/**\n{lines}\n*/", "leetcode submit region begin")
        self.assertIn("\n1 <= words.length <= 10000\n", made["limits.txt"])


def starter_of(example, code):
    text = f"Example 1:\nInput: {example[0]}\nOutput: {example[1]}\n\n{code}"
    return files.draft(Problem("9001-a"), text, False)


class Starters(unittest.TestCase):
    def test_the_method_is_found_among_helpers_and_alternatives(self):
        for others in (
            "int step(int n) { return n; }",
            "int print(int n, int width) { return 0; }",
            "int count_2(int n) { return 1; }",
            "Solution() : calls(0) { setUp(); }",
        ):
            code = (
                f"class Solution {{\npublic:\n{others}\nint count(int k) {{ return step(k); }} }};"
            )
            self.assertEqual(starter_of(("3", "1"), code).declarations, ["int count(int k)"])

    def test_a_design_class_keeps_only_what_leetcode_wrote(self):
        definition = "/**\n * Definition for singly-linked list.\n * struct ListNode {};\n */"
        usage = "/**\n * Your Till object will be instantiated as such:\n * obj->clear();\n */"
        code = f"""{definition}
        class Till {{
          int secretSum;
        public:
          Till(ListNode* head) : secretSum(head->val) {{}}
          ~Till() {{ secretSum = 0; }}
          int total(int secret) {{ return secret; }}
          int total() {{ return total(secretHelper()); }}
          int secretHelper() {{ return secretSum; }}
          void secretPrint() {{}}
          void clear() {{ secretSum = 0; }}
        }};\n{usage}\nclass Secret {{ public: int get() {{ return 1; }} }};"""
        draft = starter_of(('["Till","total"] [[[1]],[]]', "[null,1]"), code)
        self.assertEqual(draft.declarations, ["int total()", "void clear()"])
        written = draft.files["starter.cpp"]
        self.assertNotIn("secret", written.lower())
        for kept in (definition, "Till(ListNode* head) {", usage):
            self.assertIn(kept, written)

    def test_a_class_below_the_solution_is_not_taken_for_it(self):
        code = SOLUTION + "class Tester {\npublic:\n  int run(int a, int b) { return 0; }\n};"
        self.assertEqual(starter_of((INPUT, "[]"), code).declarations, [DECLARATION])

    def test_both_methods_of_a_round_trip_stay(self):
        code = """Input: "a"\nOutput: "a"\nclass Codec { public:
          string encode(string s) { return flip(s); }
          string flip(string s) { return s; }
          string decode(string s) { return flip(s); } };"""
        methods = starter.find(code).interface.methods
        self.assertEqual([each.name for each in methods], ["encode", "decode"])

    def test_a_node_that_was_taken_out_of_its_comment_goes_back_if_it_is_passed(self):
        node = "class Node {\npublic:\n  int val;\n  vector<Node*> children;\n};"
        for parameter, definitions in (("Node* root", [f"/*\n{node}\n*/"]), ("int n", [])):
            text = f"{node}\n{pasted_problem(f'int f({parameter})', ('[1]', '1'))}"
            self.assertEqual(starter.find(text).definitions, definitions)

    def test_a_bare_starter_holds_no_solution(self):
        draft = starter_of(("3", "1"), "class Solution {\npublic:\nint f(int n) { /* ? */ }\n};")
        self.assertFalse(draft.holds_a_solution)


class Hangs(unittest.TestCase):
    assert_ends = test_hangs.Readers.assert_ends

    def test_no_run_of_a_plugins_marks_hangs(self):
        units = [*"\n \"'[(`*-1", "\n * ", "\n//", "**", "![", "](http", "1 <= 105 ", "⁵", "\n1. a"]
        units += ["\n1", "\nHint", "/*", "\n/**/", "Definition for", "a", '\n * "', "a("]
        frames = [
            *(vscode().replace("@", "\0").replace(old, "@") for old in ("Return", "10^5")),
            jetbrains().replace("10⁵", "@"),
            leetgo(question(False).replace("well", "@")).replace("@lc", "lc"),
            pasted_problem("int f(int n)", ("n = 1", "1\nConstraints:\n@"), about="@"),
        ]

        def read(text):
            naming.name(Paste(text.replace("\0", "@"), "-"), 9001, "a")
            test_hangs.read_a_statement(text.replace("\0", "@"))

        self.assert_ends(read, units, frames)
