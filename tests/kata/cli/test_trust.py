"""A pass here means a pass on LeetCode, and the reverse; a failure names its cause."""

# Slow: it judges many faults, some in all three builds.

import re

from support import ROOT, SUDOKU, KataTest, counting

from kata_cli.toolchain.compiler import compiler

SWITCH = "enum class Line { Row, Column };\nint f(Line line, int n) {\nswitch (%s) { %s }\n}"
BOTH_CASES = "case Line::Row: return 1; case Line::Column: return 2;"


class WrongCodeFails(KataTest):
    def assert_crash(self, body, words):
        result = self.judge(52, counting(body), "runtime_error")
        self.assertIn(words, result["message"])
        self.assertEqual((result["line"], result["printed"]), (5, None))

    def test_use_after_pop_back(self):
        self.assert_crash("vector<long> v(4); long& x = v.back(); v.pop_back(); n = x;", "pop_back")

    def test_what_only_the_debug_mode_of_libstdcxx_sees(self):
        if compiler().accepts("#include <version>\n#ifdef __GLIBCXX__\n#error\n#endif"):
            self.skipTest("libc++ does not check these")
        self.assert_crash("vector<bool> v(3); v[3] = true;", "the index is 3, and the size is 3")
        dead = "vector<int> v(3); auto it = v.begin(); v.erase(it); n += *it;"
        self.assert_crash(dead, "a dead iterator")

    def test_a_case_that_is_slow_unoptimised_is_still_checked(self):
        body = "\n#ifndef __OPTIMIZE__\nwhile (n == 9) {}\n#endif\nvector<char> v(9); v[n] = 1;"
        result = self.judge(52, counting(body), "runtime_error")
        self.assertEqual((result["input"], result["line"]), ("9", 9))

    def test_a_missing_return_even_in_a_method_that_is_never_called(self):
        source = counting().replace(" public:", " public: int band(int row) { if (row) return 1; }")
        result = self.judge(52, source, "compile_error")
        self.assertEqual(result["line"], 3)
        self.assertIn("a return is missing", result["message"])

    def test_a_switch_that_can_be_left_still_needs_a_return(self):
        for tested, cases in (
            ("line", "case Line::Row: return 1;"),
            ("line", "case Line::Row: return 1; case Line::Column: break;"),
            ("n", "case 0: return 1; case 1: return 2;"),
        ):
            result = self.judge(52, counting("", SWITCH % (tested, cases)), "compile_error")
            self.assertEqual(result["line"], 4)
            self.assertIn("a return is missing", result["message"])

    def test_a_switch_that_covers_its_enum_excuses_no_other_function(self):
        before = SWITCH % ("line", BOTH_CASES) + "\nint g(int n) { if (n) return 1; }"
        self.assertEqual(self.judge(52, counting("", before), "compile_error")["line"], 5)

    def test_what_only_gcc_allows(self):
        body = "int a[n] = {0};\nvector<int> v{n, n + 0L};\nregister int r = 0;\nint fine[n];"
        result = self.judge(
            52, counting(body), "compile_error" if compiler().is_clang else "accepted"
        )
        if not compiler().is_clang:
            remarked = [line.split(": ")[:2] for line in result["message"].splitlines()]
            said = "LeetCode's clang will not compile this"
            self.assertEqual(remarked, [[f"my try.cpp:{line}", said] for line in (5, 6, 7)])


class RightFilesPass(KataTest):
    def test_a_switch_that_covers_its_enum_needs_no_return_after_it(self):
        inner = BOTH_CASES.replace("return 1;", "switch (n) { default: return 1; }")
        source = counting("f(Line::Row, n);", SWITCH % ("line", inner))
        self.assertIsNone(self.judge(52, source, "accepted")["message"])

    def test_only_what_a_plugin_submits_is_judged_and_shown(self):
        def plugin_file(inside):
            region = f"// @lc code=start\n{inside}// @lc code=end\n"
            text = '#include "absent.h"\n' + region + "int main() { x; }"
            return self.write("plugin.cpp", text.replace("\n", "\r\n"))

        self.assertIsNone(self.judge(52, plugin_file(counting()), "accepted")["message"])
        shown = self.kata("show", 52, "plugin.cpp")
        self.assertEqual(shown, counting().replace("\n", "\r\n"))
        result = self.judge(52, plugin_file(counting("x;")), "compile_error")
        self.assertEqual(result["line"], 7)
        self.assertIn("Only lines 3 to 18 are judged", result["message"])

    def test_globals_headers_and_members_of_any_name_and_size(self):
        for name in ("signature", "checker", "prelude"):
            self.write(f"{name}.h", f"int from_{name};")
        before = """#include "signature.h"
            #include "checker.h"
            #include "prelude.h"
            vector<int> open; int setitimer, mallopt, mmap, poll; int main() {}"""
        source = counting("n += from_signature + from_checker + from_prelude + memo[n];", before)
        source = source.replace(" public:", " int memo[1 << 22]; public:")
        message = self.judge(52, source, "accepted")["message"]
        self.assertIn("my try.cpp:1: LeetCode does not have signature.h", message)
        self.assertIn("my try.cpp:4: main must not be pasted", message)


class CausesAreNamed(KataTest):
    def test_a_full_width_comma(self):
        result = self.judge(52, counting("n = max(n，1);"), "compile_error")
        self.assertEqual(result["line"], 5)
        self.assertIn("U+FF0C", result["message"])

    def test_a_global_that_the_standard_library_has_too(self):
        message = self.judge(52, counting("count = 0;", "int count, y1;"), "compile_error")[
            "message"
        ]
        self.assertEqual(re.findall(r"the name (\w+) is already taken", message), ["y1", "count"])

    def test_the_old_signature(self):
        source = """class Solution { public:
            vector<string> findItinerary(vector<pair<string, string>> t) { return {}; } };"""
        result = self.judge(332, source, "compile_error")
        self.assertEqual(result["line"], 2)
        self.assertIn("t is a vector<pair<string, string>>, but LeetCode passes", result["message"])

    def test_a_missing_ampersand(self):
        source = (ROOT / "solutions" / SUDOKU / "01-board-scan.cpp").read_text()
        source = source.replace(
            "solveSudoku(vector<vector<char>>& ", "solveSudoku(vector<vector<char>> "
        )
        self.assertIn("the & is missing", self.judge(37, source, "wrong_answer")["message"])

    def test_a_huge_local_array_is_no_endless_recursion(self):
        source = counting("int huge[1 << 24] = {}; n += huge[n];")
        self.assertIn(
            "a local array is too large", self.judge(52, source, "runtime_error")["message"]
        )

    def test_a_value_never_set_is_told_from_one_set_later(self):
        body = "int later[2];\nint never[4];\nlater[0] = n; if (never[1] == 1) return later[0] + 1;"
        self.write("a.cpp", counting(body))
        said = self.spawn("test", 52, "a.cpp").communicate()[0].decode()  # the verdict is luck
        self.assertIn("a.cpp:6: never: read before being set", said)
        self.assertNotIn("a.cpp:5", said)

    def test_warnings_come_with_a_failure_and_without_noise(self):
        slips = (
            "n == 3;\nvector<int> v; int unused; if (n < v.size() || n && n) n += 0;\nif (n = 4) {}"
        )
        message = self.judge(52, counting(slips), "wrong_answer")["message"]
        self.assertEqual(
            [line.split(": ")[0] for line in message.splitlines()[1:]],
            ["my try.cpp:5", "my try.cpp:7"],
        )
        self.assertIn("Did you mean ==?", message)
        self.assertIsNone(self.judge(52, counting("n == 3;"), "accepted")["message"])
