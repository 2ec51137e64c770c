"""kata log, and the learner's own notes."""

import json
import re
from datetime import datetime, timedelta
from pathlib import Path

from stored import RecordTest, in_days
from support import COUNT, QUEENS, counting

from kata_cli.review.agenda import Stage

WRONG = {"verdict": "wrong_answer", "cause": "one too few"}


class Log(RecordTest):
    def test_a_review_remembers_the_last(self):
        def sitting(*bodies):
            attempt = Path(self.kata("start", 52).strip())
            self.assertNotIn("小心", self.errors + self.kata("log", 52))
            for body in bodies:
                attempt.write_text(counting(body), encoding="utf-8")
                said = self.kata("test", status=int(body != bodies[-1]))
                self.assertTrue(body == bodies[-1] or "小心" not in said)
            return said

        slip = "if (n == 4) return 1;"
        self.assertRegex(sitting(slip, "// first"), r"(?s)took you 1 min\..*Write down")
        with open(self.home / f"{COUNT}.md", "a", encoding="utf-8") as notes:
            notes.write("小心 the shift\r\n")
        said = sitting(slip, "// ```second")
        self.assertIn("It took you 1 min; last time, 1 min.", said)
        self.assertIn(".md:\n  ## Summary\n  \n  小心 the shift\n", said)
        self.write(f"home/{COUNT}.cpp", "an experiment after the pass")

        log = self.kata("log", 52)
        self.assertRegex(log, r"passed in 1 min\n +wrong answer, on n = 4\n.*\n.*-passed\.cpp\n")
        self.assertIn("Keeps coming back\n    wrong answer in 2 attempts, on n = 4", log)
        self.assertIn("-    // first\n+    // ```second\n", log)
        write_up = self.kata("log", 52, "--markdown")
        self.assertIn("## Summary\n\n小心 the shift\n\n", write_up)
        self.assertRegex(write_up, r"(?m)^- .*\b2\b.*`n = 4`")
        self.assertIn(f"````cpp\n{counting('// ```second').strip()}\n````", write_up)

        self.kata("start", 52)
        self.assertNotIn("second", self.kata("log", 52))

    def test_times_leave_out_long_breaks_and_only_equal_failures_are_one(self):
        def at(minute):
            return datetime(2020, 1, 1, 9) + timedelta(minutes=minute)

        self.with_events(
            (at(0), QUEENS, "start"),
            (at(10), QUEENS, "fail", {**WRONG, "input": "n = 10"}),
            (at(12), QUEENS, "hint"),
            (at(600), QUEENS, "fail", {**WRONG, "input": "n = 9"}),
            (at(600), QUEENS, "fail", {**WRONG, "input": "n = 9"}),
            (at(601), QUEENS, "fail", {"verdict": "time_limit", "too_slow": True}),
            (at(605), QUEENS, "pass"),
            (at(606), QUEENS, "fail", {"verdict": "runtime_error"}),
            (at(2000), QUEENS, "start"),
            (at(5000), QUEENS, "pass"),
        )
        self.assertEqual(
            self.kata("log", 51).splitlines()[1:],
            [
                "2020-01-01  passed in 17 min, 1 hint",
                "    wrong answer, on n = 10",
                "      one too few",
                "    wrong answer 2 times, on n = 9",
                "      one too few",
                "    too slow",
                "2020-01-02  passed",
            ],
        )
        overview = self.kata("log")
        self.assertRegex(overview, r"51\. .* 2 of 2 +17 min +due since 2020-01-07\n52\. .* new\n")
        self.assertRegex(overview, r"1 of \d+ problems passed")

    def test_a_file_that_has_failed_since_does_not_stand_in_for_an_unrecorded_pass(self):
        self.with_events(("2020-01-01", COUNT, "pass"))
        self.write(f"home/{COUNT}.cpp", "int inTheFile;")
        self.assertIn("inTheFile", self.kata("log", 52, "--markdown"))
        self.with_events(("2020-01-01", COUNT, "pass"), ("2020-01-02", COUNT, "fail"))
        self.assertNotIn("My solution", self.kata("log", 52, "--markdown"))

    def test_with_nothing_to_show(self):
        self.assertEqual(self.kata("log", 37).split()[-2:], ["start", "37"])
        self.kata("log", "--markdown", status=2)
        self.assertFalse(self.home.exists())

    def test_notes_in_another_encoding_get_a_message(self):
        self.kata("start", 52)
        self.write(f"home/{COUNT}.md", "小心".encode("gbk") + b"\xff")
        self.write(f"home/{COUNT}.cpp", counting())
        self.assertRegex(self.kata("test"), rf"{COUNT}\.md.*UTF-8")

    def test_different_crashes_do_not_keep_coming_back_as_one(self):
        crashes = [{"verdict": "runtime_error", "input": f"n = {n}", "cause": "x"} for n in (1, 8)]
        self.with_events(
            *(("2020-01-01", QUEENS, *it) for each in crashes for it in (["start"], ["fail", each]))
        )
        self.assertEqual(re.findall(r"n = \d", self.kata("log", 51)), ["n = 1", "n = 8"])

    def test_a_case_that_disproves_a_pass_makes_the_problem_due(self):
        wrong_at_10 = "if (n == 10) return 0;"
        for edit in ("", "cout << n;"):  # the learner may have begun to look for the slip
            with self.subTest(edit):
                self.kata("start", 52)
                self.write(f"home/{COUNT}.txt", "")
                self.write(f"home/{COUNT}.cpp", counting(wrong_at_10))
                self.kata("test")
                self.write(f"home/{COUNT}.txt", "10")
                self.write(f"home/{COUNT}.cpp", counting(edit + wrong_at_10))
                self.kata("test", status=1)
                self.assertEqual(self.place(52), (Stage.DUE, in_days(0)))
                self.assertEqual(self.suggested(), "test 52")
                self.assertFalse(self.item(52).was_passed)
                headings = re.findall(
                    "(?m)^## (.*code.*)", self.kata("log", 52, "--markdown").lower()
                )
                self.assertEqual(headings, ["code that has not passed yet"])
        self.write(f"home/{COUNT}.cpp", counting())
        self.assertIn(str(in_days(1)), self.kata("test"))

    def test_a_failed_experiment_leaves_the_pass(self):
        self.kata("start", 52)
        self.write(f"home/{COUNT}.txt", "10")
        for body, status in (("", 0), ("return 0;", 1)):
            self.write(f"home/{COUNT}.cpp", counting(body))
            self.kata("test", status=status)
        self.assertEqual(self.place(52), (Stage.LATER, in_days(1)))

    def test_code_in_another_encoding_is_judged_but_not_stored(self):
        self.kata("start", 52)
        self.write(f"home/{COUNT}.cpp", counting("// 小心").encode("gbk"))
        self.assertEqual(json.loads(self.kata("test", "--json", status=2))["verdict"], "accepted")
        self.assertRegex(self.errors, r"\b5\b.*UTF-8")
        self.assertEqual(self.events(), ["start"])

    def test_what_is_left_open_in_the_notes_is_closed_in_the_write_up(self):
        self.with_events(("2020-01-01", COUNT, "pass", {"code": "int x;"}))
        for notes, ending in (
            ("```cpp\nint y;", "\n```"),
            ("~~~~\n~~~\n```", "\n~~~~"),
            ("<!-- later", "\n-->"),
            ("```\n<!--\n```\n```a``` b", ""),
        ):
            self.write(f"home/{COUNT}.md", notes)
            self.assertIn(f"{notes}{ending}\n\n## My solution", self.kata("log", 52, "--markdown"))
