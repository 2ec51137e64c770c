// 51. N-Queens: what every solution must do.
//
// The named cases live in problems/0051-n-queens/cases.txt, and
// tests/support/common_tests.cpp runs every variant on each of them, and on seeded random inputs.
// spec_test.cpp tests the checker and the other parts that these tests rely on.

#include <algorithm>
#include <string>
#include <vector>

#include "judge/variant_suite.h"

namespace kata_judge {
namespace {

using Boards = std::vector<std::vector<std::string>>;

// The boards may come in any order.
Boards sorted(Boards boards) {
  std::sort(boards.begin(), boards.end());
  return boards;
}

// ---- Examples ----

TEST_P(EveryVariant, FindsBothBoardsOfFourQueens) {
  // clang-format off
  EXPECT_EQ(sorted(solve(4)), (Boards{{"..Q.",
                                       "Q...",
                                       "...Q",
                                       ".Q.."},

                                      {".Q..",
                                       "...Q",
                                       "Q...",
                                       "..Q."}}));
  // clang-format on
}

TEST_P(EveryVariant, PlacesALoneQueen) { EXPECT_EQ(solve(1), Boards{{"Q"}}); }

// An empty list, and not a list with one empty board.
TEST_P(EveryVariant, FindsNoBoardForTwoOrThreeQueens) {
  EXPECT_EQ(solve(2), Boards());
  EXPECT_EQ(solve(3), Boards());
}

// ---- Properties ----

TEST_P(EveryVariant, FindsTheMirrorImageOfEachBoard) {
  for (int n = 4; n <= 7; ++n) {
    const Boards boards = solve(n);
    Boards mirrored = boards;
    for (auto& board : mirrored) {
      for (std::string& row : board) std::reverse(row.begin(), row.end());
    }
    ASSERT_EQ(sorted(boards), sorted(mirrored)) << "n = " << n;
  }
}

// ---- Every size that there is time for ----

// OEIS A000170, from n = 1.
constexpr std::size_t kCounts[] = {1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712};

void expectPublishedBoards(const Variant& variant, int smallest, int largest) {
  for (int n = smallest; n <= largest; ++n) {
    const Boards boards = solveCopy(variant, n);
    ASSERT_TRUE(isRight(n, boards));
    ASSERT_EQ(boards.size(), kCounts[n - 1]) << "n = " << n;
  }
}

TEST_P(EveryVariant, MatchesThePublishedCountsTo11) { expectPublishedBoards(GetParam(), 1, 11); }

TEST_P(TunedVariant, MatchesThePublishedCountsTo13) { expectPublishedBoards(GetParam(), 12, 13); }

// With no variant, every test above would pass.
TEST(Ladder, IsNotEmpty) { EXPECT_FALSE(variants().empty()); }

}  // namespace
}  // namespace kata_judge
