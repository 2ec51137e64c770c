"""The write-up of several problems, or of a day. No compiler is needed."""

import re
from itertools import product

from added import TOTAL, add
from support import COUNT, QUEENS, SHIPPED, TRIP, KataTest

WRONG = {"verdict": "wrong_answer", "input": "n = 4", "cause": "the count is 1 too high"}
SLOW = {"verdict": "time_limit", "input": "tickets = " + '["JFK","AAA"],' * 31, "too_slow": True}
NOTES = """# 题目描述
# 思路分析
## 剪枝
```cpp
# include <x>
```
# AC 代码
# 总结
位运算
"""


class WriteUp(KataTest):
    def setUp(self):
        super().setUp()
        self.with_events(
            ("2020-01-01T09:00", QUEENS, "pass", {"code": "int first;"}),
            ("2020-01-01T23:50", COUNT, "start"),
            ("2020-01-01T23:55", COUNT, "fail", {**WRONG, "input": "n = 1"}),
            ("2020-01-02T08:00", TRIP, "start"),
            ("2020-01-02T08:10", TRIP, "fail", SLOW),
            ("2020-01-02T09:00", COUNT, "fail", WRONG),
            ("2020-01-02T09:10", COUNT, "pass", {"code": "int passed;"}),
        )
        self.write(f"home/{TRIP}.cpp", "int unfinished;")
        self.write(f"home/{COUNT}.md", NOTES)

    def headings(self, text):
        return re.findall(r"(?m)^#+ .*", re.sub(r"(?s)```.*?```", "", text))

    def test_a_day_has_its_problems_in_order_under_the_learners_own_headings(self):
        self.environment["KATA_LANG"] = "zh"
        text = self.kata("log", "--day", "2020-01-02", "--markdown")
        self.assertEqual(
            self.headings(text),
            [
                "# 2020-01-02 刷题记录",
                "## 332. 重新安排行程 (Reconstruct Itinerary)",
                *("### 犯过的错误", "### 代码（尚未通过）", "### 练习记录（共 1 次）"),
                "## 52. N 皇后 II (N-Queens II)",
                *("### 思路分析", "#### 剪枝", "### 犯过的错误", "### AC 代码", "### 总结"),
                "### 练习记录（共 1 次）",
            ],
        )
        blocks = re.findall(r"```cpp\n(.*)\n```", text)
        self.assertEqual(blocks, ["int unfinished;", "# include <x>", "int passed;"])
        mistakes = re.findall(r"(?m)^- [^\d].*", text)
        self.assertEqual(
            mistakes, ["- 太慢", "- 解答错误，输入是 `n = 4`：`the count is 1 too high`"]
        )

    def test_several_problems_keep_their_order_and_one_alone_has_the_top_heading(self):
        titles = [it for it in self.headings(self.kata("log", 52, 51, "--markdown")) if "Q" in it]
        self.assertEqual(titles, ["## 52. N-Queens II (N 皇后 II)", "## 51. N-Queens (N 皇后)"])
        alone = self.headings(self.kata("log", 51, "--markdown"))
        self.assertEqual(alone, ["# 51. N-Queens (N 皇后)", "## My solution", "## 1 attempt"])

    def test_each_of_our_problems_is_linked_by_its_own_address(self):
        for problem, language in product(SHIPPED, ("en", "zh")):
            self.environment["KATA_LANG"] = language
            links = re.findall("<(.*?)>", self.kata("log", problem.number, "--markdown"))
            own = [f"https://leetcode.{site}/problems/{problem.slug}/" for site in ("com", "cn")]
            self.assertEqual(links[:2], own[::-1] if language == "zh" else own)

    def test_an_added_problem_is_linked_and_not_copied(self):
        (add(self.home) / "README.md").write_text("# 9001. Running Total\n\nAdd them up.\n")
        self.with_events(("2020-01-03", TOTAL, "start"))
        self.assertEqual(
            self.kata("log", 9001, "--markdown").split("\n\n")[1:3],
            ["<https://leetcode.com/problemset/?search=9001>", "## 1 attempt"],
        )

    def test_brackets_that_hold_no_translation_stay_where_they_are(self):
        self.environment["KATA_LANG"] = "zh"
        page = add(self.home) / "README.md"
        for title in ("9001. Running Total (Prefix Sums)", "9001. 实现 Total (前缀和)"):
            page.write_text(f"# {title}\n", encoding="utf-8")
            self.assertEqual(self.headings(self.kata("log", 9001, "--markdown")), [f"# {title}"])

    def test_a_day_without_work_or_that_is_no_date_is_refused(self):
        for day in ("today", "2020-02-30", "yesterday"):
            self.assertEqual(self.kata("log", "--day", day, "--markdown", status=2), "")
