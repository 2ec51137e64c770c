// 52. N-Queens II: what every solution must do.
//
// The named cases live in problems/0052-n-queens-ii/cases.txt, and
// tests/support/common_tests.cpp runs every variant on each of them, and on seeded random inputs.
// spec_test.cpp tests the checker and the other parts that these tests rely on.

#include "judge/variant_suite.h"

namespace kata_judge {
namespace {

// ---- Examples ----

//   . Q . .     . . Q .
//   . . . Q     Q . . .
//   Q . . .     . . . Q
//   . . Q .     . Q . .
TEST_P(EveryVariant, CountsTwoWaysForFourQueens) { EXPECT_EQ(solve(4), 2); }

TEST_P(EveryVariant, CountsALoneQueen) { EXPECT_EQ(solve(1), 1); }

TEST_P(EveryVariant, CountsNoWayForTwoOrThreeQueens) {
  EXPECT_EQ(solve(2), 0);
  EXPECT_EQ(solve(3), 0);
}

// Two of the ten have their first queen in the middle column. They are each other's mirror image,
// so a solution that doubles one half of the board must not double them.
TEST_P(EveryVariant, CountsTheMiddleColumnOnce) { EXPECT_EQ(solve(5), 10); }

// ---- Every size that there is time for ----

TEST_P(EveryVariant, MatchesThePublishedCountsTo11) {
  for (int n = 1; n <= 11; ++n) EXPECT_EQ(solve(n), publishedCount(n)) << "n = " << n;
}

TEST_P(TunedVariant, MatchesThePublishedCountsTo16) {
  for (int n = 12; n <= 16; ++n) EXPECT_EQ(solve(n), publishedCount(n)) << "n = " << n;
}

// With no variant, every test above would pass.
TEST(Ladder, IsNotEmpty) { EXPECT_FALSE(variants().empty()); }

}  // namespace
}  // namespace kata_judge
