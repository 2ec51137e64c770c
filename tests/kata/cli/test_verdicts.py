"""What a verdict holds besides its kind: its lines, its count, and how to repeat it."""

import re
import subprocess
import unittest

from catalogues import fields_of
from support import COUNT, KataTest, counting

from kata_cli.explaining import crashes, wording
from kata_cli.running.runner import OUTPUT_BYTES

USE_AFTER_FREE = """void drop(int* p) { delete p; }
int read(int* p) { return *p; }"""


class Crashes(KataTest):
    def test_the_fault_comes_first_then_where_it_was_freed_and_then_its_caller(self):
        source = counting("int* p = new int; drop(p); n = read(p);", USE_AFTER_FREE)
        self.assertEqual(self.judge(52, source, "runtime_error")["line"], 2)
        said = self.kata("test", 52, "my try.cpp", status=1)
        self.assertEqual(re.findall(r"try\.cpp:(\d+)", said), ["2", "1", "6"])

    def test_a_report_is_found_after_the_most_that_may_be_printed(self):
        body = f"cout << string({OUTPUT_BYTES - 1}, 'x') << flush; vector<int>().at(n);"
        result = self.judge(52, counting(body), "runtime_error")
        self.assertEqual(result["line"], 5)
        self.assertIn("std::out_of_range", result["message"])


class Causes(unittest.TestCase):
    def test_each_pattern_finds_the_fields_of_its_message(self):
        for pattern, message in crashes._CAUSES.items():
            self.assertEqual(set(re.compile(pattern).groupindex), fields_of(message), pattern)


class Decisions(KataTest):
    def test_an_endless_loop_on_an_own_case_is_not_called_correct(self):
        self.home.mkdir()
        self.write(f"home/{COUNT}.txt", "4 10")
        result = self.judge(52, counting("for (volatile int i; n == 10;) i = 0;"), "time_limit")
        self.assertEqual((result["input"], result["line"], result["passed"]), ("10", 5, 1 + 20))
        self.assertIn(wording.LONGER, result["message"])

    def test_the_debugger_gets_the_call_that_left_state_behind(self):
        source = counting("static int last; if (exchange(last, n) == 4) return -7;")
        program = self.kata("debug", 52, self.write("a.cpp", source), "--build-only").strip()
        answers = re.findall(r"-?\d+", subprocess.check_output([program], text=True))
        self.assertEqual(answers, ["2", "-7"])
