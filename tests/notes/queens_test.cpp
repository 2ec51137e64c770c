// What the notes on 51, 52, backtracking and bits say, against the rules and against brute force.

#include "queens.h"

#include <gtest/gtest.h>

#include <bit>
#include <cstdlib>
#include <numeric>
#include <set>

#include "backtracking.h"
#include "masks.h"

namespace notes {
namespace {

bool isSafeBelow(const Placement& above, int row, int col) {
  for (int other = 0; other < row; ++other) {
    if (above[other] == col || abs(above[other] - col) == row - other) return false;
  }
  return true;
}

bool isSolution(const Placement& columnOf, int n) {
  if (ssize(columnOf) != n) return false;
  for (int row = 0; row < n; ++row) {
    const int col = columnOf[row];
    if (col < 0 || col >= n || !isSafeBelow(columnOf, row, col)) return false;
  }
  return true;
}

// In lexical order.
vector<Placement> everySolution(int n) {
  Placement columnOf(n);
  iota(columnOf.begin(), columnOf.end(), 0);
  vector<Placement> solutions;
  do {
    if (isSolution(columnOf, n)) solutions.push_back(columnOf);
  } while (next_permutation(columnOf.begin(), columnOf.end()));
  return solutions;
}

// Each subset of the items, found by counting in binary.
set<vector<int>> everySubset(const vector<int>& items) {
  set<vector<int>> subsets;
  for (unsigned bits = 0; bits < 1u << items.size(); ++bits) {
    vector<int> subset;
    for (size_t i = 0; i < items.size(); ++i) {
      if ((bits >> i) & 1) subset.push_back(items[i]);
    }
    subsets.insert(subset);
  }
  return subsets;
}

// N-Queens in the template's terms, with the three-loop check.
struct QueensState {
  vector<string> board;
  Placement columnOf;

  bool isComplete() const { return columnOf.size() == board.size(); }
  vector<int> choices() const {
    vector<int> columns(board.size());
    iota(columns.begin(), columns.end(), 0);
    return columns;
  }
  bool allows(int col) const { return isValid(board, columnOf.size(), col); }
  void make(int col) {
    board[columnOf.size()][col] = 'Q';
    columnOf.push_back(col);
  }
  void undo(int col) {
    columnOf.pop_back();
    board[columnOf.size()][col] = '.';
  }
};

TEST(BacktrackingNote, TheTemplateWithThreeLoopsAndNoRowCheckFindsEverySolution) {
  for (int n = 1; n <= 7; ++n) {
    QueensState state{vector<string>(n, string(n, '.')), {}};
    vector<QueensState> answers;
    backtrack(state, answers);
    vector<Placement> found;
    found.reserve(answers.size());
    for (const QueensState& answer : answers) found.push_back(answer.columnOf);
    EXPECT_EQ(found, everySolution(n));
  }
}

TEST(BacktrackingNote, StartIndexGivesEachCombinationOnce) {
  vector<int> numbers, path;
  for (int n = 1; n <= 6; ++n) {
    numbers.push_back(n);
    for (size_t k = 0; k <= numbers.size(); ++k) {
      vector<vector<int>> found, expected;
      choose(n, k, 1, path, found);
      for (const vector<int>& subset : everySubset(numbers)) {
        if (subset.size() == k) expected.push_back(subset);
      }
      EXPECT_EQ(found, expected);
    }
  }
}

// Combinations in the template's terms, part by part as the note's table names them.
struct CombinationState {
  int n;
  size_t k;
  vector<int> path;

  bool isComplete() const { return path.size() == k; }
  vector<int> choices() const {
    const int startIndex = path.empty() ? 1 : path.back() + 1;
    vector<int> numbers(n + 1 - startIndex);
    iota(numbers.begin(), numbers.end(), startIndex);
    return numbers;
  }
  static bool allows(int /*number*/) { return true; }
  void make(int number) { path.push_back(number); }
  void undo(int /*number*/) { path.pop_back(); }
};

TEST(BacktrackingNote, TheTemplateIsTheFirstExampleWithItsPartsNamed) {
  for (size_t k = 0; k <= 6; ++k) {
    CombinationState state{6, k, {}};
    vector<CombinationState> answers;
    backtrack(state, answers);
    vector<vector<int>> found, expected;
    found.reserve(answers.size());
    for (const CombinationState& answer : answers) found.push_back(answer.path);
    vector<int> path;
    choose(6, k, 1, path, expected);
    EXPECT_EQ(found, expected);
  }
}

TEST(BacktrackingNote, SkippingAnEqualNeighbourDropsOnlyRepeatedSubsets) {
  for (const vector<int>& sorted : everySubset({1, 1, 1, 2, 2, 3, 4, 4})) {
    vector<int> path;
    vector<vector<int>> found;
    addSubsets(sorted, 0, path, found);
    const set<vector<int>> expected = everySubset(sorted);
    ASSERT_EQ(found, vector<vector<int>>(expected.begin(), expected.end()));
  }
}

TEST(QueensNote, TheConstructionSolvesEverySizeThatHasASolution) {
  EXPECT_EQ(construct(6), (Placement{1, 3, 5, 0, 2, 4}));
  for (int n = 4; n <= 100; ++n) EXPECT_TRUE(isSolution(construct(n), n)) << n;
  for (const int n : {1, 998, 999, 1000}) EXPECT_TRUE(isSolution(construct(n), n)) << n;
}

TEST(QueensNote, OddThenEvenColumnsFailOnlyAtRemaindersTwoAndThree) {
  for (int n = 1; n <= 100; ++n) {
    Placement plain;
    for (const int first : {1, 0}) {
      for (int col = first; col < n; col += 2) plain.push_back(col);
    }
    EXPECT_EQ(isSolution(plain, n), n % 6 != 2 && n % 6 != 3) << n;
  }
}

TEST(QueensNote, MinConflictsPlacesAThousandQueensInUnderAThousandMoves) {
  for (const unsigned seed : {1, 2, 3}) {
    mt19937 random(seed);
    EXPECT_TRUE(isSolution(minConflicts(1000, 1000, random).value_or(Placement{}), 1000)) << seed;
  }
}

TEST(QueensNote, MinConflictsCanGetStuckThoughASolutionExists) {
  mt19937 random(51);
  int stuck = 0;
  for (int round = 0; round < 20; ++round) {
    if (!minConflicts(6, 1000, random)) ++stuck;
  }
  EXPECT_GT(stuck, 0);
  EXPECT_LT(stuck, 20);
}

TEST(QueensNote, GivenQueensAreCompletedAndCountedLikeAFilterOverAllSolutions) {
  constexpr int kSize = 7;
  const vector<Placement> solutions = everySolution(kSize);
  mt19937 random(51);
  for (int round = 0; round < 300; ++round) {
    Placement given(kSize, kEmpty);
    vector<unsigned> allowed(kSize, lowBits(kSize));
    vector<Placement> fitting = solutions;
    for (int row = 0; row < kSize; ++row) {
      if (random() % 4 != 0) continue;
      given[row] = random() % kSize;
      allowed[row] = 1u << given[row];
      erase_if(fitting, [&](const Placement& each) { return each[row] != given[row]; });
    }
    ASSERT_EQ(complete(given), fitting.empty() ? nullopt : optional(fitting.front()));
    ASSERT_EQ(countAllowed(allowed), ssize(fitting));
  }
}

TEST(QueensNote, EightQueensHaveTwelveSolutionsUpToSymmetry) {
  const vector<Placement> solutions = everySolution(8);
  EXPECT_EQ(solutions.size(), 92u);
  int different = 0, unchangedByAHalfTurn = 0;
  for (const Placement& solution : solutions) {
    if (!isSmallestOfItsImages(solution)) continue;
    ++different;
    if (turned(turned(solution)) == solution) ++unchangedByAHalfTurn;
  }
  EXPECT_EQ(different, 12);  // OEIS A002562
  EXPECT_EQ(unchangedByAHalfTurn, 1);
}

TEST(MasksNote, ForbiddenSquaresRemoveJustTheSolutionsThatUseThem) {
  const vector<Placement> solutions = everySolution(7);
  mt19937 random(52);
  for (int round = 0; round < 100; ++round) {
    vector<unsigned> allowed(7, lowBits(7));
    vector<Placement> fitting = solutions;
    for (int square = 0; square < 6; ++square) {
      const int row = random() % 7, col = random() % 7;
      allowed[row] &= ~(1u << col);
      erase_if(fitting, [&](const Placement& each) { return each[row] == col; });
    }
    ASSERT_EQ(countAllowed(allowed), ssize(fitting));
  }
}

TEST(MasksNote, AStackOfMasksCountsLikeTheRecursion) {
  for (int n = 1; n <= 7; ++n) EXPECT_EQ(countWithoutRecursion(n), ssize(everySolution(n)));
}

TEST(MasksNote, GuardedUnsignedMasksAreRightOnABoardOf32) {
  const Placement columnOf = construct(32);
  Attacks attacks;
  for (int row = 0; row < 32; ++row) {
    const unsigned freeColumns = lowBits(32) & ~attacks.any();
    for (int col = 0; col < 32; ++col) {
      ASSERT_EQ(((freeColumns >> col) & 1) == 1, isSafeBelow(columnOf, row, col));
    }
    attacks = attacks.after(1u << columnOf[row]);
  }
  EXPECT_EQ(attacks.columns, lowBits(32));
}

TEST(MasksNote, LowBitsHasThatManyOnes) {
  for (int n = 0; n <= 32; ++n) {
    EXPECT_EQ(countr_one(lowBits(n)), n);
    EXPECT_EQ(popcount(lowBits(n)), n);
  }
}

TEST(MasksNote, BothSpellingsGiveTheLowestBit) {
  EXPECT_EQ(lowestBit(0), 0u);
  mt19937 random(52);
  for (int bit = 0; bit < 32; ++bit) {
    const unsigned x = (random() | 1) << bit;
    EXPECT_EQ(lowestBit(x), 1u << bit);
    EXPECT_EQ(x & -x, 1u << bit);
  }
}

}  // namespace
}  // namespace notes
