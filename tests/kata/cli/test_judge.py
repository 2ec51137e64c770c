"""What the judge takes, and what it says of wrong answers, crashes and compile errors."""

import re

from support import ROOT, TRIP, KataTest, counting

from kata_cli.catalog import Solution, find_problem
from kata_cli.running.workbench import workbench
from kata_cli.source.code import Code
from kata_cli.toolchain.flags import CHECKED

HIERHOLZER = (ROOT / "solutions" / TRIP / "03-hierholzer-recursive.cpp").read_text()


class WhatItTakes(KataTest):
    def test_any_file_that_leetcode_would(self):
        before = """#include <bits/stdc++.h>
            #define Input 1
            #define call 2
            // 中文注释
            struct Answer {}; struct Spec {}; struct Variant {}; int kata, judge, enrol, solve;
            static const auto fast = [] { ios::sync_with_stdio(false); cin.tie(0); return 0; }();
            """
        body = 'vector<int> v(n); for (int i = 0; i < v.size(); ++i) cout << "answer\\t0\\n";'
        body += (
            "if (__gcd(12, 18) != 6 || std::__lg(9u) != 3 || !filesystem::path().empty()) abort();"
        )
        source = "\ufeff" + counting(body, before) + "int main() {}"
        result = self.judge(52, source.replace("\n", "\r\n"), "accepted")
        self.assertEqual(result["passed"], 20)
        self.assertFalse(self.home.exists())

    def test_the_precompiled_header_is_used(self):
        code = Code(Solution("a.cpp", self.folder / "a.cpp"), counting())
        with workbench(find_problem("52"), CHECKED) as bench:
            built = bench.build(code, CHECKED, extra=("-H",))  # it lists the headers that it reads
        self.assertIn("adapter.h", built.warnings)
        self.assertNotIn("stdc++.h", built.warnings)

    def test_code_that_empties_its_argument(self):
        source = re.sub(r"#include.*|using namespace std;", "", HIERHOLZER)
        self.judge(
            332,
            source.replace("vector<string> trip;", "tickets = {}; vector<string> trip;"),
            "accepted",
        )


class WrongAnswers(KataTest):
    def test_the_input_is_shrunk_while_it_stays_valid(self):
        source = HIERHOLZER.replace(
            "return trip;", "if (tickets.size() > 8) trip.pop_back(); return trip;"
        )
        self.assertEqual(self.judge(332, source, "wrong_answer")["input"].count("]"), 9 + 1)

    def test_only_the_failing_case_s_output_is_shown_capped_and_harmless(self):
        body = 'for (int i = 0; i < 999; ++i) printf("at %d \\xff\\x1b[2J\\n", n);'
        body += "if (n == 3) return 7;"
        text = self.kata("test", 52, self.write("a.cpp", counting(body)), status=1)
        self.assertIn('WRONG ANSWER on "n = 3"', text)
        self.assertRegex(text, r"yours +7\n +expected +0")
        self.assertIn("at 3 \ufffd\ufffd[2J", text)
        self.assertNotIn("at 2", text)
        self.assertLess(text.count("\n"), 24)

    def test_a_second_run_that_times_out_does_not_undo_it(self):
        slow_alone = "while (n == 5 && calls == 1) {}"
        source = counting(f"static int calls; ++calls; {slow_alone} if (n == 5) return 7;")
        self.assertEqual(self.judge(52, source, "wrong_answer")["input"], "5")


class RuntimeErrors(KataTest):
    def assert_crash(self, body, kind, before=""):
        source = counting(f'printf("hello"); if (n == 5) {{ {body} }}', before)
        result = self.judge(52, source, "runtime_error")
        self.assertIn(kind, result["message"])
        self.assertEqual((result["input"], result["printed"]), ("5", "hello"))
        self.assertEqual(result["line"], 1 if before else 5)
        return result

    def test_uncaught_exception(self):
        self.assert_crash("vector<int>().at(1);", "uncaught exception std::out_of_range")

    def test_early_exit(self):
        self.assert_crash("exit(0);", "called exit()")

    def test_endless_recursion_is_folded(self):
        result = self.assert_crash("f(1);", "stack overflow", "int f(int x) { return f(x) + 1; }")
        self.assertIn("calls in a row", result["message"])


class CompileErrors(KataTest):
    def test_errors_are_in_the_learner_s_file(self):
        result = self.judge(52, counting("undeclared = 1;"), "compile_error")
        self.assertEqual(result["line"], 5)
        self.assertIn("undeclared", result["message"])

    def test_an_error_inside_the_library_is_charged_to_their_line(self):
        source = counting("list<int> l; sort(l.begin(), l.end());")
        self.assertEqual(self.judge(52, source, "compile_error")["line"], 5)

    def test_a_missing_method_is_said_plainly(self):
        for source, remark in (
            ("", "The method is missing"),
            (HIERHOLZER, "needs: int totalNQueens(int n)"),
            (counting().replace("(int n)", "(int n, int)"), "does not match LeetCode's signature"),
            (counting().replace("public:", ""), "private"),
        ):
            self.assertIn(remark, self.judge(52, source, "compile_error")["message"])

    def test_a_file_that_ends_too_early_never_shows_our_adapter(self):
        for ending in ("}", ""):
            source = counting().removesuffix("};\n") + ending
            said = self.kata("test", 52, self.write("a.cpp", source), status=1)
            self.assertRegex(said, "ends too early|expected ';'")
            self.assertNotRegex(said, "(?i)adapter|kata_|static const")
