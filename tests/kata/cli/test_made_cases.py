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
ENDLESS_ON_LONG_LISTS = "for (volatile int spin = 0; coins.size() > 999;) spin = 1;" + TABLE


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
        work = "for (clock_t start = clock(); clock() - start < 0.4 * CLOCKS_PER_SEC;) {}"
        descends = "coins.size() > 999 && is_sorted(coins.rbegin(), coins.rend())"
        descends += " && coins[0] > coins.back()"
        result = self.verdict(
            f"if (coins.size() > 999) {work}" + spin % descends + TABLE, "time_limit"
        )
        self.assertIn("descending", result["case"])

    def test_a_wrong_answer_names_the_guess_that_it_rests_on(self):
        message = self.verdict("return 1;", "wrong_answer")["message"]
        self.assertRegex(message, r"spec\.hasSeveralAnswers in .*9322-coins/spec\.h")

    def test_a_marked_line_turns_a_failure_into_a_remark_until_it_is_replaced(self):
        self.add_a_limit("? Every coin is small")
        message = self.verdict(OVERFLOWS, "accepted")["message"]
        self.assertIn("[2147483647]", message)
        self.assertIn("Every coin is small", message)
        self.limits.write_text(
            self.limits.read_text().replace("? Every coin is small", "coins[i] < 9")
        )
        self.assertNotIn("overflow", self.verdict(OVERFLOWS, "accepted")["message"])

    def test_an_overflow_is_excused_where_the_answer_is_promised_to_fit(self):
        self.add_a_limit("the answer fits in its type")
        self.verdict(OVERFLOWS, "accepted")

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
        result = self.verdict(GREEDY, "wrong_answer")
        self.assertTrue(result["case"].startswith("line 1 of"), result)

    def test_a_pasted_answer_sets_a_wrong_reference_aside(self):
        self.put_among_the_kept("greedy", GREEDY)
        self.write("home/9322-coins.txt", "Input: coins = [2,3], amount = 4\nExpected: 2")
        result = self.verdict(TABLE, "accepted")
        self.assertEqual(result["passed"], 3)
        self.assertIn("greedy is not used", result["message"])

    def test_a_crash_that_the_reference_shares_is_a_remark(self):
        self.put_among_the_kept("same", "int unused;" + OVERFLOWS)
        self.assertIn("same crashes on it too", self.verdict(OVERFLOWS, "accepted")["message"])

    def test_a_review_that_differs_from_the_earlier_pass_is_undecided(self):
        for body, status in ((TABLE, 0), (GREEDY, 3)):
            self.kata("start", 9322)
            self.write("home/9322-coins.cpp", solution(body))
            self.kata("test", status=status)
        self.assertEqual(self.events(), ["start", "pass", "start"])

    def test_a_pass_that_a_made_case_disproves_is_due_again(self):
        self.kata("start", 9322)
        self.write("home/9322-coins.cpp", solution(GREEDY))
        self.kata("test")
        self.assertIn("due again", self.kata("test", "--against", "table.cpp", status=1))


class Comparing(Coins):
    def results(self, *arguments, stdin=""):
        output = self.kata("compare", 9322, *arguments, "--json", stdin=stdin)
        return json.loads(output)["results"]

    def test_wrong_code_gets_no_time_and_right_code_its_growing_sizes(self):
        self.put_among_the_kept("table", TABLE)
        results = self.results("table", "greedy.cpp")
        self.assertEqual({each["verdict"] for each in results[1::2]}, {"wrong_answer"})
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
