// 37. Sudoku Solver: what every solution must do.
//
// The named cases live in problems/0037-sudoku-solver/cases.txt, and
// tests/support/common_tests.cpp runs every variant on each of them, and on seeded random inputs.
// spec_test.cpp tests the checker and the other parts that these tests rely on.

#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

#include "judge/input_reader.h"
#include "judge/variant_suite.h"

namespace kata_judge {
namespace {

// A board with each row as a string, which is easier to write and to read in a failure.
using Grid = std::vector<std::string>;

Board toBoard(const Grid& rows) { return boardOf(joined(rows, "")); }

Grid toGrid(const Board& board) {
  Grid rows;
  for (const auto& row : board) rows.emplace_back(row.begin(), row.end());
  return rows;
}

// ---- Examples ----

// clang-format off
const Grid kGivens = {"...264.7.",
                      "27693.8.4",
                      ".39...26.",
                      "38.7.6.9.",
                      "16..2.7.8",
                      "9.7.581..",
                      "7.3592.81",
                      "...6.7...",
                      "65......7"};

const Grid kSolution = {"518264379",
                        "276935814",
                        "439871265",
                        "385716492",
                        "164329758",
                        "927458136",
                        "743592681",
                        "891647523",
                        "652183947"};
// clang-format on

TEST_P(EveryVariant, FillsInAPuzzle) { EXPECT_EQ(toGrid(solve(toBoard(kGivens))), kSolution); }

TEST_P(EveryVariant, FillsTheVeryLastCell) {
  Grid puzzle = kSolution;
  puzzle[8][8] = '.';
  EXPECT_EQ(toGrid(solve(toBoard(puzzle))), kSolution);
}

TEST_P(EveryVariant, LeavesAFullBoardAsItIs) {
  EXPECT_EQ(toGrid(solve(toBoard(kSolution))), kSolution);
}

// ---- Properties ----

// A puzzle has one solution, so a change that keeps the rules must change it in the same way.
TEST_P(EveryVariant, TurnsTheSolutionOverWithThePuzzle) {
  const Grid puzzle(kGivens.rbegin(), kGivens.rend());
  EXPECT_EQ(toGrid(solve(toBoard(puzzle))), Grid(kSolution.rbegin(), kSolution.rend()));
}

TEST_P(EveryVariant, MatchesTheOracleOnSparseBoards) {
  Random random(3);
  for (int round = 0; round < 10; ++round) {
    const Board puzzle = randomPuzzle(random, 17);
    ASSERT_EQ(toGrid(solve(puzzle)), toGrid(solvedBoard(puzzle))) << "board = " << literal(puzzle);
  }
}

// LeetCode never asks this. Any filling that keeps the rules and the givens will do.
TEST_P(EveryVariant, CompletesBoardsWithSeveralSolutions) {
  for (const int rowsKept : {0, 1, 3, 5}) {
    Grid puzzle(kGivens.begin(), kGivens.begin() + rowsKept);
    puzzle.resize(9, ".........");
    EXPECT_TRUE(solves(GetParam(), toBoard(puzzle)));
  }
}

// ---- Many hard boards ----

TEST_P(TunedVariant, SolvesManyHardBoards) {
  Random random(4);
  for (int round = 0; round < 200; ++round) {
    ASSERT_TRUE(solves(GetParam(), randomPuzzle(random, 17)));
    ASSERT_TRUE(solves(GetParam(), adversarialPuzzle(random)));
  }
}

// Public collections are other people's data, so they are used only where they are at hand.
TEST_P(TunedVariant, SolvesTheCollectionsAtHand) {
  const char* folder = std::getenv("KATA_PUZZLES");
  if (folder == nullptr) GTEST_SKIP() << "set KATA_PUZZLES to a folder of .txt puzzle files";
  int solved = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
    if (file.path().extension() != ".txt") continue;
    const std::string text = readFile(file.path().string());
    InputReader reader(problem().spec, text);
    for (; const auto found = reader.next(); ++solved) {
      ASSERT_TRUE(found->input) << file.path() << ":" << found->line << ": " << found->error;
      ASSERT_TRUE(solves(GetParam(), *found->input)) << file.path();
    }
  }
  EXPECT_GT(solved, 0);
}

// With no variant, every test above would pass.
TEST(Ladder, IsNotEmpty) { EXPECT_FALSE(variants().empty()); }

}  // namespace
}  // namespace kata_judge
