// Bitmask: the nine flags of a row, a column or a box, as the bits of one integer.
//
// Idea:  Nine bits hold a set of digits, so three ORs give all of a cell's candidates at once.
//        The search is still the same, but its loop visits only the digits that fit.
// Time:  O(9^m), m empty cells
// Space: O(m)
// Slow:  adversarial (a fixed order of cells and digits can be made to guess wrong for minutes)

#include <bit>
#include <vector>
using namespace std;

class Solution {
 public:
  void solveSudoku(vector<vector<char>>& board) {
    UsedDigits used;
    for (int row = 0; row < 9; ++row) {
      for (int col = 0; col < 9; ++col) {
        if (board[row][col] != '.') used.toggle(row, col, board[row][col]);
      }
    }
    solve(board, used, 0);
  }

 private:
  // Bit 0 stands for the digit 1, and bit 8 for the digit 9.
  struct UsedDigits {
    unsigned inRow[9] = {}, inColumn[9] = {}, inBox[9] = {};

    unsigned candidates(int row, int col) const {
      return 0b111'111'111 & ~(inRow[row] | inColumn[col] | inBox[row / 3 * 3 + col / 3]);
    }

    void toggle(int row, int col, char digit) {
      const unsigned bit = 1u << (digit - '1');
      inRow[row] ^= bit;
      inColumn[col] ^= bit;
      inBox[row / 3 * 3 + col / 3] ^= bit;
    }
  };

  // Fills the cells from `cell` on, or returns false and leaves the board as it was.
  bool solve(vector<vector<char>>& board, UsedDigits& used, int cell) {
    while (cell < 81 && board[cell / 9][cell % 9] != '.') ++cell;
    if (cell == 81) return true;
    const int row = cell / 9, col = cell % 9;
    for (unsigned untried = used.candidates(row, col); untried != 0; untried &= untried - 1) {
      const char digit = '1' + countr_zero(untried);
      // @place(row, col, digit)
      board[row][col] = digit;
      used.toggle(row, col, digit);
      if (solve(board, used, cell + 1)) return true;
      // @remove(row, col)
      board[row][col] = '.';
      used.toggle(row, col, digit);
    }
    return false;
  }
};
