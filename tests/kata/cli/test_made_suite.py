"""The made cases in a problem's GoogleTest suite."""
# Slow: it builds a suite.

from support import KataTest
from test_made_cases import COINS, ENDLESS_ON_LONG_LISTS, GREEDY, TABLE, solution


class MadeSuite(KataTest):
    def test_each_alternative_is_compared_with_the_earlier_and_a_slow_one_passes(self):
        self.use_a_copy()
        self.kata("new", 9322, "coins", "--from", "-", stdin=COINS)
        (self.home / "solutions" / "9322-coins").mkdir(parents=True)
        for name, body in (("a", ENDLESS_ON_LONG_LISTS), ("b", TABLE), ("c", GREEDY)):
            self.write(f"home/solutions/9322-coins/{name}.cpp", solution(body))
        results = {"Cases": "Passed", "Kept/a": "Passed", "Kept/b": "Passed", "Kept/c": "Failed"}
        self.assert_suite(9322, results)
