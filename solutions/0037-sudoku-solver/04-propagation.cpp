// Propagation: write down everything that is forced, and guess only when nothing is.
//
// Idea:  A cell with one candidate must take it (a naked single), and a digit with one place in a
//        row, column or box must go there (a hidden single). A guess works on a copy of the grid,
//        so dropping the copy undoes the guess with all that followed from it.
// Time:  O(9^m), m empty cells
// Space: O(m) copies of the grid
// Example: 978612543152834697643759182724.6.9.831..78...86.2..7..437..68.558.3.7..929..8537.

#include <array>
#include <bit>
#include <vector>
using namespace std;

class Solution {
 public:
  void solveSudoku(vector<vector<char>>& board) {
    Grid grid;
    for (int cell = 0; cell < 81; ++cell) {
      if (const char given = board[cell / 9][cell % 9]; given != '.') grid.place(cell, given);
    }
    solve(grid);
    for (int cell = 0; cell < 81; ++cell) board[cell / 9][cell % 9] = grid.digits[cell];
  }

 private:
  // Bit 0 stands for the digit 1, and bit 8 for the digit 9.
  static constexpr unsigned kAllDigits = 0b111'111'111;

  // The cells of the 27 units: rows, then columns, then boxes.
  static constexpr auto kUnits = [] {
    array<array<int, 9>, 27> units{};
    for (int cell = 0; cell < 81; ++cell) {
      const int row = cell / 9, col = cell % 9;
      units[row][col] = cell;
      units[9 + col][row] = cell;
      units[18 + row / 3 * 3 + col / 3][row % 3 * 3 + col % 3] = cell;
    }
    return units;
  }();

  struct Grid {
    array<char, 81> digits{};  // 0 while empty
    array<unsigned, 81> candidates;
    array<unsigned, 27> usedInUnit{};
    int emptyCells = 81;

    Grid() { candidates.fill(kAllDigits); }

    void place(int cell, char digit) {
      const int row = cell / 9, col = cell % 9;
      const unsigned bit = 1u << (digit - '1');
      for (const int unit : {row, 9 + col, 18 + row / 3 * 3 + col / 3}) {
        usedInUnit[unit] |= bit;
        for (const int peer : kUnits[unit]) candidates[peer] &= ~bit;
      }
      digits[cell] = digit;
      candidates[cell] = 0;
      --emptyCells;
    }
  };

  // Fills the grid, or returns false and leaves it fit only to be dropped.
  bool solve(Grid& grid) {
    if (!propagate(grid)) return false;
    if (grid.emptyCells == 0) return true;
    const int cell = mostConstrainedCell(grid);
    for (unsigned untried = grid.candidates[cell]; untried != 0; untried &= untried - 1) {
      Grid guess = grid;
      // @place(cell / 9, cell % 9, lowestDigit(untried))
      guess.place(cell, lowestDigit(untried));
      if (solve(guess)) {
        grid = guess;
        return true;
      }
      // @remove(cell / 9, cell % 9)
    }
    return false;
  }

  // Places singles until none is left. False on a contradiction.
  bool propagate(Grid& grid) {
    while (true) {
      const int emptyBefore = grid.emptyCells;
      if (!placeNakedSingles(grid)) return false;
      if (grid.emptyCells < emptyBefore) continue;  // use up the cheaper rule first
      if (!placeHiddenSingles(grid)) return false;
      if (grid.emptyCells == emptyBefore) return true;
    }
  }

  bool placeNakedSingles(Grid& grid) {
    for (int cell = 0; cell < 81; ++cell) {
      if (grid.digits[cell] != 0) continue;
      const unsigned candidates = grid.candidates[cell];
      if (candidates == 0) return false;
      if ((candidates & (candidates - 1)) == 0) {
        // @nakedSingle(cell / 9, cell % 9, lowestDigit(candidates))
        grid.place(cell, lowestDigit(candidates));
      }
    }
    return true;
  }

  bool placeHiddenSingles(Grid& grid) {
    for (int unit = 0; unit < 27; ++unit) {
      unsigned seen = 0, seenTwice = 0;
      for (const int cell : kUnits[unit]) {
        seenTwice |= seen & grid.candidates[cell];
        seen |= grid.candidates[cell];
      }
      if ((seen | grid.usedInUnit[unit]) != kAllDigits) return false;  // a digit has no place
      for (const int cell : kUnits[unit]) {
        if (const unsigned onlyHere = grid.candidates[cell] & ~seenTwice; onlyHere != 0) {
          // @hiddenSingle(cell / 9, cell % 9, lowestDigit(onlyHere))
          grid.place(cell, lowestDigit(onlyHere));
        }
      }
    }
    return true;
  }

  int mostConstrainedCell(const Grid& grid) {
    int best = 0, fewest = 10;
    for (int cell = 0; cell < 81 && fewest > 2; ++cell) {  // no single is left, so 2 is the least
      if (grid.digits[cell] != 0) continue;
      if (const int count = popcount(grid.candidates[cell]); count < fewest) {
        fewest = count;
        best = cell;
      }
    }
    return best;
  }

  char lowestDigit(unsigned digits) { return '1' + countr_zero(digits); }
};
