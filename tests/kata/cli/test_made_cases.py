"""Made cases and second opinions, as a learner meets them."""

import json
import shutil
import tempfile
import unittest

from support import KataTest, pasted_problem

from kata_cli.comparing import growth

COINS = pasted_problem(
    "int fewest(vector<int>& coins, int amount)",
    ("coins = [1,5], amount = 7", "3"),
    ("coins = [4], amount = 6", "-1"),
    about="Pay the amount with the fewest coins, or answer -1.",
    constraints="1 <= coins.length <= 105\n1 <= coins[i] <= 231 - 1\n0 <= amount <= 50",
)
TABLE = """
    vector<int> best(amount + 1, 99);
    best[0] = 0;
    for (int sum = 1; sum <= amount; ++sum)
      for (int coin : coins)
        if (coin <= sum) best[sum] = min(best[sum], best[sum - coin] + 1);
    return best[amount] == 99 ? -1 : best[amount];
"""
GREEDY = """
    sort(coins.rbegin(), coins.rend());
    int used = 0;
    for (int coin : coins) used += amount / coin, amount %= coin;
    return amount ? -1 : used;
"""
OVERFLOWS = "volatile int next = coins[0] + 1;" + TABLE
ONLY_IF_SMALL = "if (amount > 7) return product;" + TABLE
NEEDS_THEM_SORTED = "if (!is_sorted(coins.begin(), coins.end())) return 0;"
ENDLESS_ON_LONG_LISTS = "for (volatile int spin = 0; coins.size() > 50000;) spin = 1;" + TABLE
AGAINST_SAME = ("--against", "same.cpp")


def solution(body):
    return (
        f"class Solution {{ public: int fewest(vector<int>& coins, int amount) {{ {body} }} }};\n"
    )


class Coins(KataTest):
    added = None  # a practice folder that kata new has made, for each test to copy

    def setUp(self):
        super().setUp()
        if not Coins.added:
            self.kata("new", 9322, "coins", "--from", "-", stdin=COINS)
            shelf = tempfile.mkdtemp()
            unittest.addModuleCleanup(shutil.rmtree, shelf)
            Coins.added = shutil.move(str(self.home), shelf)
        shutil.copytree(Coins.added, self.home)
        self.problem = self.home / "problems" / "9322-coins"
        self.limits = self.problem / "limits.txt"
        self.write("table.cpp", solution(TABLE))
        self.write("greedy.cpp", solution(GREEDY))

    def verdict(self, body, verdict, *options):
        return self.judge(9322, solution(body), verdict, *options)

    def settle(self, word, status=0):
        return self.kata("test", "--settle", word, status=status)

    def add_a_limit(self, line):
        self.limits.write_text(f"{self.limits.read_text()}{line}\n")

    def put_among_the_kept(self, name, body):
        (self.home / "solutions" / "9322-coins").mkdir(parents=True, exist_ok=True)
        self.write(f"home/solutions/9322-coins/{name}.cpp", solution(body))


class Alone(Coins):
    def test_a_pass_counts_only_the_examples_and_says_so_first(self):
        lines = self.kata("test", 9322, "greedy.cpp").splitlines()
        self.assertEqual(lines[0], "ACCEPTED on the examples only (2)")
        self.assertIn("--against", lines[1])

    def test_an_overflow_is_shrunk_and_the_debugger_gets_that_input(self):
        result = self.verdict(OVERFLOWS, "runtime_error")
        self.assertEqual((result["input"], result["passed"]), ("[2147483647]\n0", 2))
        self.kata("debug", 9322, "my try.cpp", "--build-only")
        self.assertIn("[2147483647]", self.errors)

    def test_slow_code_fails_on_the_largest_but_may_be_kept(self):
        result = self.verdict(ENDLESS_ON_LONG_LISTS, "time_limit")
        self.assertEqual(len(json.loads(result["input"].split("\n")[0])), 10**5)
        self.kata("keep", 9322, "slow", "my try.cpp")

    def test_a_time_out_counts_wherever_it_stands_in_its_family(self):
        spin = "for (volatile int spin = 0; %s;) spin = 1;"
        self.verdict(spin % "amount == 3" + TABLE, "time_limit")
        self.kata("keep", 9322, "endless", "my try.cpp", status=1)
        self.write("home/9322-coins.txt", "coins = [2,1], amount = 1")  # so they need not be sorted
        work = "for (clock_t start = clock(); clock() - start < 0.4 * CLOCKS_PER_SEC;) {}"
        descends = "coins.size() > 50000 && is_sorted(coins.rbegin(), coins.rend())"
        descends += " && coins[0] > coins.back()"
        result = self.verdict(
            f"if (coins.size() > 50000) {work}" + spin % descends + TABLE, "time_limit"
        )
        self.assertIn("descending", result["case"])

    def test_on_a_long_input_a_stack_overflow_counts_only_if_more_stack_does_not_help(self):
        down = """function<int(int)> down = [&](int n) {
            volatile char a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
            volatile char* volatile all[] = {&a, &b, &c, &d, &e, &f, &g, &h};
            return n ? down(n - 1) + *all[n & 7] : 0;
        };"""
        self.verdict(down + "if (coins.size() > 1000) down(150000);" + TABLE, "accepted")
        self.verdict("volatile char a[coins.size() * 9000 + 1]; a[0] = 1;" + TABLE, "accepted")
        endless = self.verdict(down + "if (coins.size() > 1000) down(-1);" + TABLE, "runtime_error")
        self.assertIn("stack overflow", endless["message"])

    def test_a_wrong_answer_names_the_guess_that_it_rests_on(self):
        message = self.verdict("return 1;", "wrong_answer")["message"]
        self.assertRegex(message, r"spec\.hasSeveralAnswers in .*9322-coins/spec\.h")

    def test_a_marked_line_makes_a_failure_undecided_until_it_is_replaced(self):
        self.add_a_limit("? Every coin is small")
        result = self.verdict(OVERFLOWS, "undecided")
        self.assertEqual(result["input"], "[2147483647]\n0")
        self.assertRegex(result["message"], "(?s)overflow.*Every coin is small")
        self.limits.write_text(
            self.limits.read_text().replace("? Every coin is small", "coins[i] < 9")
        )
        self.assertNotIn("overflow", self.verdict(OVERFLOWS, "accepted")["message"])

    def test_an_overflow_is_in_doubt_only_where_the_answers_grow_to_the_limit(self):
        grows = f"int product = 1; for (int i = 7; i < amount; ++i) product *= 2; {ONLY_IF_SMALL}"
        self.assertIn(
            "too large for the answer's type", self.verdict(grows, "undecided")["message"]
        )
        self.assertIn("the answer fits in its type", self.settle("illegal"))
        self.verdict(OVERFLOWS, "runtime_error")

    def test_where_the_answer_is_said_to_fit_any_crash_near_the_limit_is_in_doubt(self):
        gives_up = "if (amount > 37) abort(); int product = %s;" + ONLY_IF_SMALL
        self.verdict(gives_up % "1 << min(amount, 30)", "runtime_error")
        self.add_a_limit("the answer fits in its type")
        self.verdict(gives_up % "1 << min(amount, 30)", "undecided")
        self.verdict(gives_up % "amount", "runtime_error")

    def test_a_leak_that_only_hundreds_of_cases_add_up_is_no_failure(self):
        self.verdict("static char* volatile kept; kept = new char[1 << 23]();" + TABLE, "accepted")

    def test_the_specs_validator_and_oracle_outrank_the_limits(self):
        hooks = """
          spec.validate = [](const std::vector<int>& coins, int) {
            return coins[0] > 99 ? "too large" : "";
          };
          spec.oracle = [](const std::vector<int>& coins, int amount) {%s};
          return spec;"""
        spec = self.problem / "spec.h"
        oracle = TABLE.replace("vector", "std::vector").replace("min(", "std::min(")
        spec.write_text(spec.read_text().replace("return spec;", hooks % oracle))
        self.assertGreater(self.verdict(OVERFLOWS, "accepted")["passed"], 100)
        self.verdict(GREEDY, "wrong_answer")

    def test_a_problem_without_limits_gets_them_from_its_statement(self):
        written = self.limits.read_text()
        self.limits.unlink()
        self.verdict(OVERFLOWS, "runtime_error")
        self.assertEqual(self.limits.read_text(), written)


class SecondOpinion(Coins):
    def test_a_wrong_greedy_is_caught_on_two_coins_and_right_code_is_not(self):
        result = self.verdict(GREEDY, "wrong_answer", "--against", "table.cpp")
        self.assertEqual(len(json.loads(result["input"].split("\n")[0])), 2)
        passed = self.verdict("int unused;" + TABLE, "accepted", "--against", "table.cpp")["passed"]
        self.assertGreater(passed, 100)

    def test_a_copy_of_the_same_code_confirms_nothing(self):
        self.assertEqual(self.verdict(GREEDY, "accepted", "--against", "greedy.cpp")["passed"], 2)

    def test_a_kept_solution_is_used_where_it_finishes_and_answers_own_cases(self):
        self.put_among_the_kept("slow", ENDLESS_ON_LONG_LISTS)
        self.verdict(TABLE, "accepted")
        self.write("home/9322-coins.txt", "coins = [9,10,1], amount = 18")
        result = self.verdict(GREEDY, "undecided")
        self.assertTrue(result["case"].startswith("line 1 of"), result)

    def test_a_pasted_answer_sets_a_wrong_reference_aside(self):
        self.put_among_the_kept("greedy", GREEDY)
        self.write("home/9322-coins.txt", "Input: coins = [2,3], amount = 4\nExpected: 2")
        result = self.verdict(TABLE, "accepted")
        self.assertEqual(result["passed"], 3)
        self.assertIn("greedy is not used", result["message"])

    def test_a_crash_that_the_reference_shares_is_dropped_and_the_search_goes_on(self):
        self.write("same.cpp", solution("int unused;" + OVERFLOWS))
        self.assertNotIn("overflow", self.verdict(OVERFLOWS, "accepted", *AGAINST_SAME)["message"])
        self.verdict(
            "if (coins.size() > 50000) return 0;" + OVERFLOWS, "wrong_answer", *AGAINST_SAME
        )

    def test_a_checker_has_the_last_word_on_a_difference_of_any_size(self):
        spec = self.problem / "spec.h"
        check = """spec.check = [](const std::vector<int>& coins, int, int yours) {
          return coins.size() > 50000 && yours == 77 ? "not 77" : "";
        };
        return spec;"""
        spec.write_text(spec.read_text().replace("return spec;", check))
        against = ("--against", "table.cpp")
        self.verdict(GREEDY, "accepted", *against)
        self.assertIn("not 77", self.verdict("return 77;", "wrong_answer", *against)["message"])

    def test_a_review_that_differs_from_the_earlier_pass_is_undecided(self):
        for body, status in ((TABLE, 0), (GREEDY, 3)):
            self.kata("start", 9322)
            self.write("home/9322-coins.cpp", solution(body))
            self.kata("test", status=status)
        self.assertEqual(self.events(), ["start", "pass", "start"])

    def test_only_a_known_answer_revokes_a_pass(self):
        self.kata("start", 9322)
        self.write("home/9322-coins.cpp", solution(GREEDY))
        self.kata("test")
        self.assertNotIn("due again", self.kata("test", "--against", "table.cpp", status=1))
        self.put_among_the_kept("table", TABLE)
        self.kata("test", status=3)
        self.assertIn("due again", self.settle("wrong", status=1))
        self.assertEqual(self.events(), ["start", "pass", "fail", "fail"])


class Settling(Coins):
    """The coins of both examples are sorted, so that is a suspected promise."""

    def test_a_kept_greedy_is_no_authority_and_one_word_sets_it_aside(self):
        self.put_among_the_kept("greedy", GREEDY)
        self.kata("start", 9322)
        self.write("home/9322-coins.cpp", solution(TABLE))
        last = self.kata("test", status=3).splitlines()[-3:]
        self.assertEqual([line.split()[-1] for line in last], ["right", "wrong", "illegal"])
        self.assertEqual(self.events(), ["start"])
        said = self.settle("right")
        self.assertRegex(
            said, r"(?s)Added to \S*home/9322-coins.txt.*Expected: 2.*greedy is not used"
        )
        self.assertEqual(self.events(), ["start", "pass"])
        self.kata("test", "--settle", "right", status=2)

    def test_a_suspected_promise_becomes_a_rule(self):
        result = self.verdict(NEEDS_THEM_SORTED + TABLE, "undecided", "--against", "table.cpp")
        self.assertIn('breaks "coins is sorted"', result["message"])
        self.assertIn("compared with those of", self.settle("illegal"))
        self.assertEqual(self.limits.read_text().splitlines()[-1], "coins is sorted")

    def test_a_sure_find_outranks_an_earlier_one_in_doubt(self):
        self.put_among_the_kept("greedy", GREEDY)
        self.verdict(ENDLESS_ON_LONG_LISTS, "time_limit")

    def test_an_input_that_is_called_legal_joins_the_own_cases_and_then_fails(self):
        self.write("home/9322-coins.txt", "# mine, with no line end")
        self.add_a_limit("? Every coin is small")
        self.verdict(OVERFLOWS, "undecided")
        self.kata("test", "--settle", "right", status=2)
        self.assertIn("RUNTIME ERROR on line 3", self.settle("wrong", status=1))

    def test_finds_with_only_a_marked_line_to_blame_become_remarks(self):
        self.add_a_limit("? Every coin is small")
        self.verdict(OVERFLOWS, "undecided")
        self.assertRegex(self.settle("illegal"), r"(?s)ACCEPTED.*\[2147483647\]")

    def test_where_several_answers_may_be_right_a_difference_is_asked_about_once(self):
        spec = self.problem / "spec.h"
        several = "spec.hasSeveralAnswers = true;\n  return spec;"
        spec.write_text(spec.read_text().replace("return spec;", several))
        self.verdict(GREEDY, "undecided", "--against", "table.cpp")
        self.assertIn("WRONG ANSWER on line", self.settle("wrong", status=1))
        self.verdict("if (amount > 9) return 0;" + TABLE, "undecided", "--against", "table.cpp")
        self.settle("right")


class Comparing(Coins):
    def results(self, *arguments, stdin=""):
        output = self.kata("compare", 9322, *arguments, "--json", stdin=stdin)
        return json.loads(output)["results"]

    def test_wrong_code_gets_no_time_and_right_code_its_growing_sizes(self):
        self.put_among_the_kept("table", TABLE)
        results = self.results("table", "greedy.cpp")
        self.assertEqual({each["verdict"] for each in results[1::2]}, {"undecided"})
        self.assertEqual(results[-2]["workload"], "made, size 100000")
        self.assertEqual([each["verdict"] for each in results[::2]], ["accepted"] * 4)
        self.assertIsNone(results[1]["growth"])

    def test_two_that_share_a_mistake_do_not_vouch_for_each_other(self):
        self.write("twin.cpp", solution("int unused;" + GREEDY))
        results = self.results("greedy.cpp", "twin.cpp", "table.cpp")
        self.assertEqual({each["verdict"] for each in results}, {"undecided"})

    def test_inputs_without_answers_are_checked_by_the_other_solutions(self):
        both = ("table.cpp", "greedy.cpp", "--input", "-")
        agreed = self.results(*both, stdin="[1,2], 4")
        self.assertEqual(
            [(it["verdict"], it["checked"]) for it in agreed], [("accepted", True)] * 2
        )
        disputed = self.results(*both, stdin="[2,3], 4")
        self.assertEqual(
            [(it["verdict"], it["seconds"]) for it in disputed], [("undecided", None)] * 2
        )

    def test_answers_that_differ_where_several_may_be_right_are_marked_as_unchecked(self):
        spec = self.problem / "spec.h"
        several = "spec.hasSeveralAnswers = true;\n  return spec;"
        spec.write_text(spec.read_text().replace("return spec;", several))
        both = ("table.cpp", "greedy.cpp", "--input", "-")
        for given, is_checked in (("[1,2], 4", True), ("[2,3], 4", False)):
            checked = [each["checked"] for each in self.results(*both, stdin=given)]
            self.assertEqual(checked, [is_checked] * 2)
        self.assertRegex(self.kata("compare", 9322, *both, stdin="[2,3], 4"), r"greedy\.cpp +\? \d")


class Growth(unittest.TestCase):
    def test_a_power_is_found_through_some_noise(self):
        times = [(size, noise * size**2) for size, noise in ((100, 1.1), (400, 0.9), (1600, 1.1))]
        self.assertEqual(growth.exponent(times), 2)

    def test_nothing_fits_an_exponential_a_narrow_span_or_two_sizes(self):
        self.assertIsNone(growth.exponent([(size, 2.0**size) for size in (2, 4, 8, 16)]))
        self.assertIsNone(growth.exponent([(size, size**2) for size in (9, 12, 14, 16)]))
        self.assertIsNone(growth.exponent([(10, 1), (1000, 100)]))

    def test_a_projection_is_exact_for_a_power_and_low_for_an_exponential(self):
        self.assertAlmostEqual(growth.projected([(1, 9), (10, 1), (20, 4)], 60), 36)
        self.assertLess(growth.projected([(10, 2**10), (20, 2**20)], 30), 2**30)
        self.assertGreater(growth.projected([(1000, 1e-9), (1001, 1)], 10**6), 1)

    def test_nothing_is_projected_from_one_size_no_size_or_a_falling_time(self):
        for times in ([(10, 1)], [(0, 1), (0, 2)], [(10, 2), (20, 1)], [(10, 1), (40, 2)]):
            self.assertEqual(growth.projected(times, 30), 0)
