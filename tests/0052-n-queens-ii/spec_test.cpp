// The parts of the spec of 52: its oracle, checker and validator.

#include <algorithm>
#include <climits>
#include <numeric>

#include "judge/variant_suite.h"

namespace kata_judge {
namespace {

int countByTryingEveryPermutation(int n) {
  Placement columns(n);
  std::iota(columns.begin(), columns.end(), 0);
  int count = 0;
  do {
    bool peaceful = true;
    for (int row = 1; row < n && peaceful; ++row) {
      for (int above = 0; above < row; ++above) {
        peaceful &= !attack(row, columns[row], above, columns[above]);
      }
    }
    count += peaceful;
  } while (std::next_permutation(columns.begin(), columns.end()));
  return count;
}

TEST(Oracle, AgreesWithBruteForce) {
  for (int n = 1; n <= 9; ++n) EXPECT_EQ(publishedCount(n), countByTryingEveryPermutation(n));
}

TEST(Checker, SaysHowFarOffACountIs) {
  EXPECT_EQ(checkCount(5, 10), "");
  EXPECT_EQ(checkCount(5, 12), "the count is 2 too high");
  EXPECT_EQ(checkCount(1, INT_MIN), "the count is 2147483649 too low");
}

TEST(Validator, TakesOneToEighteen) {
  EXPECT_EQ(refusal("1") + refusal("18"), "");
  EXPECT_EQ(refusal("-1"), "n is -1, but must be from 1 to 18");
  EXPECT_EQ(refusal("19"), "n is 19, but must be from 1 to 18");
}

}  // namespace
}  // namespace kata_judge
