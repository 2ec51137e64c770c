// The parts of the spec of 37: its cases, oracle, checker and validator.

#include <algorithm>
#include <array>

#include "judge/variant_suite.h"

namespace kata_judge {
namespace {

const std::string kCells =
    "...264.7.27693.8.4.39...26.38.7.6.9.16..2.7.89.7.581..7.3592.81...6.7...65......7";

std::string withCell(std::string cells, int cell, char letter) {
  cells[cell] = letter;
  return cells;
}

// The orders in which plain solutions take the cells.
constexpr CellOrder kCellOrders[] = {
    byRows,
    byColumns,
    [](int i) { return byRows(80 - i); },
    [](int i) { return byColumns(80 - i); },
    [](int i) { return (i / 27 * 3 + i % 9 / 3) * 9 + i / 9 % 3 * 3 + i % 3; },  // box by box
};

// Plain backtracking must pass in any order. One that gives up must fail in any, on a long board.
TEST(Cases, LetNoPlainSearchTimeOutAndNoneGiveUp) {
  skipIfCasesAreUnreadable();
  if (IsSkipped()) return;
  constexpr int kMostSteps = 6'000'000, kMostCheckedSteps = 20'000;
  for (const CellOrder order : kCellOrders) {
    int mostUpwards = 0, mostDownwards = 0;  // with the digits from 1 to 9, and from 9 to 1
    for (const Case& each : problem().cases) {
      if (each.family == "adversarial") continue;
      const BacktrackingCost cost = backtrackingCost(std::get<0>(each.input), order, kMostSteps);
      ASSERT_LE(cost.wholeTree, kMostSteps) << each.name << " needs \"family: adversarial\"";
      // The judge would build each plain solution three times for such a board.
      if (order == byRows && cost.toSolution > kMostCheckedSteps) {
        EXPECT_EQ(each.tier, "challenge") << each.name;
      }
      mostUpwards = std::max(mostUpwards, cost.toSolution);
      mostDownwards = std::max(mostDownwards, cost.wholeTree - cost.toSolution);
    }
    EXPECT_GT(mostUpwards, order == byRows ? 5'000'000 : 300'000);
    EXPECT_GT(mostDownwards, 300'000);
  }
}

bool hasAClash(const Board& board, int cell) {
  for (int other = 0; other < 81; ++other) {
    if (other == cell || at(board, other) != at(board, cell)) continue;
    if (other / 9 == cell / 9 || other % 9 == cell % 9 || boxOf(other) == boxOf(cell)) return true;
  }
  return false;
}

// Up to two, by trying every digit in every blank.
int plainCount(Board& board, int cell = 0) {
  if (cell == 81) return 1;
  if (at(board, cell) != '.') return plainCount(board, cell + 1);
  int count = 0;
  for (char digit = '1'; digit <= '9' && count < 2; ++digit) {
    at(board, cell) = digit;
    if (!hasAClash(board, cell)) count += plainCount(board, cell + 1);
  }
  at(board, cell) = '.';
  return std::min(count, 2);
}

TEST(Oracle, CountsAsAPlainSearchDoes) {
  Random random(5);
  std::array<int, 3> boardsWith{};
  for (int round = 0; round < 60; ++round) {
    const Board puzzle = randomPuzzle(random, 34);
    for (int edits = 0; edits < 30; ++edits) {
      Board board = puzzle;
      for (int i = 0; i < edits % 5; ++i)
        at(board, random.below(81)) = "..123456789"[random.below(11)];
      if (!brokenRule(board).empty()) continue;
      const int count = SudokuOracle::solutions(board).size();
      ASSERT_EQ(plainCount(board), count) << literal(board);
      ++boardsWith[count];
    }
  }
  for (const int boards : boardsWith) EXPECT_GT(boards, 20);
}

TEST(Checker, NamesTheCellAtFault) {
  const Board puzzle = boardOf(kCells);
  const auto faultWith = [&puzzle](int cell, char letter) {
    Board answer = solvedBoard(puzzle);
    at(answer, cell) = letter;
    return checkBoard(puzzle, answer);
  };
  EXPECT_EQ(faultWith(3, '2'), "");
  EXPECT_EQ(faultWith(3, '9'), "the given 2 at board[0][3] was changed");
  EXPECT_EQ(faultWith(0, '2'), "two 2s in row 1: board[0][0] and board[0][3]");
  EXPECT_EQ(faultWith(1, '.'), "1 cell left empty, starting at board[0][1]");
  EXPECT_EQ(faultWith(0, 5),
            "board[0][0] holds the character with code 5, which is not '1' to '9'");
  EXPECT_EQ(checkBoard(puzzle, puzzle), "the board came back unchanged: board[0][0] is empty");
  EXPECT_EQ(checkBoard(puzzle, {}), "the board has 0 rows, not 9");
}

TEST(Validator, NamesTheCause) {
  const auto refusalOf = [](const std::string& cells) { return refusal(literal(boardOf(cells))); };
  const std::string corner = withCell(std::string(81, '.'), 0, '5');
  EXPECT_EQ(refusalOf(withCell(corner, 8, '5')), "two 5s in row 1: board[0][0] and board[0][8]");
  EXPECT_EQ(refusalOf(withCell(corner, 72, '5')),
            "two 5s in column 1: board[0][0] and board[8][0]");
  EXPECT_EQ(refusalOf(withCell(corner, 10, '5')), "two 5s in box 1: board[0][0] and board[1][1]");
  EXPECT_EQ(refusalOf("12345678.........9" + std::string(63, '.')),
            "the board has no solution, though no two givens clash");
  EXPECT_EQ(refusal("[['1']]"), "the board has 1 row, not 9");
  EXPECT_NE(validateBoard(boardOf(corner)).find("several solutions"), std::string::npos);
}

}  // namespace
}  // namespace kata_judge
