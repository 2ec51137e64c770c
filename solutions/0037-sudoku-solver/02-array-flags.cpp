// Array flags: remember the digits of each row, column and box instead of scanning for them.
//
// Idea:  One flag for each digit of each row, column and box answers "does this digit fit?" in
//        constant time. The search is board-scan's, step for step; each step is cheaper.
// Time:  O(9^m), m empty cells
// Space: O(m)
// Pick:  short, plain, and quick enough for ordinary boards
// Slow:  adversarial (a fixed order of cells and digits can be made to guess wrong for minutes)

#include <array>
#include <vector>
using namespace std;

class Solution {
 public:
  void solveSudoku(vector<vector<char>>& board) {
    inRow = inColumn = inBox = {};
    for (int row = 0; row < 9; ++row) {
      for (int col = 0; col < 9; ++col) {
        if (board[row][col] != '.') setFlags(row, col, board[row][col] - '0', true);
      }
    }
    solve(board, 0);
  }

 private:
  array<array<bool, 10>, 9> inRow, inColumn, inBox;  // inRow[2][7]: row 2 holds a 7

  // Fills the cells from `cell` on, or returns false and leaves the board as it was.
  bool solve(vector<vector<char>>& board, int cell) {
    while (cell < 81 && board[cell / 9][cell % 9] != '.') ++cell;
    if (cell == 81) return true;
    const int row = cell / 9, col = cell % 9;
    for (int digit = 1; digit <= 9; ++digit) {
      if (inRow[row][digit] || inColumn[col][digit] || inBox[boxOf(row, col)][digit]) continue;
      // @place(row, col, digit)
      board[row][col] = '0' + digit;
      setFlags(row, col, digit, true);
      if (solve(board, cell + 1)) return true;
      // @remove(row, col)
      board[row][col] = '.';
      setFlags(row, col, digit, false);
    }
    return false;
  }

  int boxOf(int row, int col) { return row / 3 * 3 + col / 3; }

  void setFlags(int row, int col, int digit, bool used) {
    inRow[row][digit] = inColumn[col][digit] = inBox[boxOf(row, col)][digit] = used;
  }
};
