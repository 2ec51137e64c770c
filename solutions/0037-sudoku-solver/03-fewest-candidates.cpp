// Fewest candidates: fill the most constrained cell next, not the first empty one.
//
// Idea:  A cell with no candidate ends the branch at once, and a cell with one is no guess at all.
//        Looking for that cell costs a pass over the board, and saves most of the search tree.
// Time:  O(9^m), m empty cells
// Space: O(m)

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
    solve(board, used);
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

  // Fills the empty cells, or returns false and leaves the board as it was.
  bool solve(vector<vector<char>>& board, UsedDigits& used) {
    const int cell = mostConstrainedCell(board, used);
    if (cell == 81) return true;
    const int row = cell / 9, col = cell % 9;
    for (unsigned untried = used.candidates(row, col); untried != 0; untried &= untried - 1) {
      const char digit = '1' + countr_zero(untried);
      // @place(row, col, digit)
      board[row][col] = digit;
      used.toggle(row, col, digit);
      if (solve(board, used)) return true;
      // @remove(row, col)
      board[row][col] = '.';
      used.toggle(row, col, digit);
    }
    return false;
  }

  // The empty cell with the fewest candidates, or 81 if the board is full.
  int mostConstrainedCell(const vector<vector<char>>& board, const UsedDigits& used) {
    int best = 81, fewest = 10;
    for (int row = 0; row < 9; ++row) {
      for (int col = 0; col < 9; ++col) {
        if (board[row][col] != '.') continue;
        const int count = popcount(used.candidates(row, col));
        if (count <= 1) return row * 9 + col;  // no guess is needed, so look no further
        if (count < fewest) {
          fewest = count;
          best = row * 9 + col;
        }
      }
    }
    return best;
  }
};
