"""kata keep."""

import json
import os
from pathlib import Path
from unittest import mock

from added import TOTAL, add, summing
from support import COUNT, SHIPPED, KataTest, counting

from kata_cli.catalog import Problem
from kata_cli.review import alternatives
from kata_cli.source.code import Code
from kata_cli.system.errors import KataError

SLOW = "for (volatile long i = 0; i >= 0; i = i + 1) {}"


class Keep(KataTest):
    def keep(self, number, name, source, status=0):
        return self.kata("keep", number, name, self.write("try.cpp", source), status=status)

    def stored(self):
        return sorted(path.name for path in self.home.glob("solutions/*/*.cpp"))

    def test_the_attempt_becomes_a_solution_in_every_command(self):
        source = counting("// 我的")
        Path(self.kata("start", 52).strip()).write_text(source, encoding="utf-8")
        self.kata("keep", 52, "位运算")
        self.assertEqual(self.events(), ["start"])
        self.kata("start", 52)
        self.assertIn("\n位运算\n", self.kata("list", 52))
        self.assertEqual(self.kata("run", 52, "位运算", stdin="8"), "92\n")
        self.assertEqual(self.events(), ["start", "start"])
        self.assertEqual(self.kata("show", 52, "位运算"), source)
        self.assertEqual(self.events(), ["start", "start", "peek"])

    def test_it_displaces_neither_the_default_nor_the_recommended_variant(self):
        problem = SHIPPED[2]
        before = self.kata("show", 52), problem.default_solution()
        (pick,) = (each for each in problem.variants() if Code.of(each).is_recommended)
        self.kata("keep", 52, "a-copy", pick.name)
        self.write(f"home/solutions/{COUNT}/99-by-hand.cpp", counting())
        with mock.patch.dict(os.environ, KATA_HOME=str(self.home)):
            self.assertEqual((self.kata("show", 52), problem.default_solution()), before)
            picks = [each for each in problem.variants() if Code.of(each).is_recommended]
        self.assertEqual(picks, [pick])

    def test_on_an_added_problem_the_attempt_stays_the_default_and_compare_takes_both(self):
        add(self.home)
        self.keep(9001, "mine", summing())
        self.assertEqual(self.kata("run", 9001, stdin="[7]"), "7\n")
        self.write(f"home/{TOTAL}.cpp", summing("if (nums[0] == 7) return 1;"))
        self.assertEqual(self.kata("run", 9001, stdin="[7]"), "1\n")
        compared = json.loads(self.kata("compare", 9001, "--json", "--input", "-", stdin="[5]"))
        self.assertEqual([each["solution"] for each in compared["results"]], ["mine", "attempt"])

    def test_a_bad_or_taken_name_is_refused_and_replaces_nothing(self):
        self.keep(52, "mine", counting())
        bad = ("", "../up", "a/b", "a b", "mine.cpp", "07-top", "x" * 41, "AUX")
        for name in (*bad, "mine", "Mine", "attempt", "bitmask-count"):
            self.keep(52, name, counting("// another"), status=2)
        self.assertIn("03-bitmask-count.cpp", self.errors)
        self.assertEqual(self.stored(), ["mine.cpp"])
        self.assertEqual(self.kata("show", 52, "mine"), counting())

    def test_a_file_put_there_by_hand_hides_neither_the_attempt_nor_a_variant(self):
        (self.home / "solutions" / COUNT).mkdir(parents=True)
        self.write(f"home/{COUNT}.cpp", "// the attempt")
        for name in ("attempt", "bitmask-count"):
            self.write(f"home/solutions/{COUNT}/{name}.cpp", "// by hand")
            self.assertNotEqual(self.kata("show", 52, name), "// by hand")
            self.assertEqual(self.kata("show", 52, f"{name}.cpp"), "// by hand")

    def test_a_file_that_appears_during_the_judging_is_not_replaced(self):
        with mock.patch.dict(os.environ, KATA_HOME=str(self.home)):
            kept = alternatives.named(Problem(COUNT), "mine")
        alternatives.store(Code(kept, "first"), kept, [])
        self.assertRaises(KataError, alternatives.store, Code(kept, "second"), kept, [])
        self.assertEqual(kept.path.read_text(), "first")

    def test_what_fails_is_refused(self):
        for source in (counting("return 1;"), counting("abort();"), counting(SLOW), "class {"):
            self.keep(52, "mine", source, status=1)
        self.assertEqual(self.stored(), [])

    def test_own_cases_count_and_must_all_be_readable(self):
        add(self.home)
        for own, status in (("Input: [7]\nExpected: 7\n", 1), ("Input: [7\n", 2)):
            self.write(f"home/{TOTAL}.txt", own)
            self.keep(9001, "mine", summing("if (nums[0] == 7) return 1;"), status)
        self.assertEqual(self.stored(), [])

    def test_an_undecided_one_is_kept_only_once_it_is_settled(self):
        spec = add(self.home) / "spec.h"
        several = "spec.hasSeveralAnswers = true;\n  return spec;"
        spec.write_text(spec.read_text().replace("return spec;", several))
        other = summing("if (nums[0] == 5) return 1;")
        self.keep(9001, "mine", other, status=3)
        self.assertEqual(self.stored(), [])
        self.write(f"home/{TOTAL}.txt", "Input: [5]\nExpected: 1\n")
        self.keep(9001, "mine", other)

    def test_one_that_is_only_too_slow_is_kept_and_says_on_which_family(self):
        cases = add(self.home) / "cases.txt"
        cases.write_text(cases.read_text() + "\nname: big\nfamily: large\ninput: [9]\nanswer: 9\n")
        self.keep(9001, "brute", summing(f"if (nums[0] == 9) {SLOW}"))
        self.assertIn("\n// Slow: large\n", self.kata("show", 9001, "brute"))

    def test_a_slow_case_hides_no_wrong_answer_after_it(self):
        add(self.home)
        self.write(f"home/{TOTAL}.txt", "Input: [9]\nExpected: 9\nInput: [7]\nExpected: 7\n")
        slow = f"if (nums[0] == 9) {SLOW}"
        self.keep(9001, "brute", summing(slow + "if (nums[0] == 7) return 1;"), status=1)
        self.keep(9001, "brute", summing(slow))

    def test_a_header_beside_it_must_be_beside_the_copy_too(self):
        source = counting("n += NOTHING;", '#include "helper.h"')
        self.write("helper.h", "#define NOTHING 0")
        (self.home / "solutions" / COUNT).mkdir(parents=True)
        self.write(f"home/solutions/{COUNT}/helper.h", "#define NOTHING 1")
        self.keep(52, "mine", source, status=2)
        self.assertIn("helper.h", self.errors)
        self.write(f"home/solutions/{COUNT}/helper.h", "#define NOTHING 0")
        self.keep(52, "mine", source)
        (self.folder / "helper.h").unlink()
        self.kata("test", 52, "mine")

    def test_a_file_that_is_not_utf8_is_refused(self):
        self.keep(52, "mine", counting("// 小心").encode("gbk"), status=2)
        self.assertEqual(self.stored(), [])
