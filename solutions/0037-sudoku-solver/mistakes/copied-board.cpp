// A copied board: the search solves a copy, which is then dropped.
//
// From:    board-scan
// Mistake: The board is passed by value, so the caller never sees a digit.
// Verdict: wrong_answer
// Says:    the board came back unchanged

#include <vector>
using namespace std;

class Solution {
 public:
  void solveSudoku(vector<vector<char>>& board) { solve(board, 0); }

 private:
  // Fills the cells from `cell` on, or returns false and leaves the board as it was.
  bool solve(vector<vector<char>> board, int cell) {  // wrong: must be a reference
    while (cell < 81 && board[cell / 9][cell % 9] != '.') ++cell;
    if (cell == 81) return true;
    const int row = cell / 9, col = cell % 9;
    for (char digit = '1'; digit <= '9'; ++digit) {
      if (!fits(board, row, col, digit)) continue;
      // @place(row, col, digit)
      board[row][col] = digit;
      if (solve(board, cell + 1)) return true;
      // @remove(row, col)
      board[row][col] = '.';
    }
    return false;
  }

  bool fits(const vector<vector<char>>& board, int row, int col, char digit) {
    const int boxTop = row / 3 * 3, boxLeft = col / 3 * 3;
    for (int i = 0; i < 9; ++i) {
      if (board[row][i] == digit) return false;
      if (board[i][col] == digit) return false;
      if (board[boxTop + i / 3][boxLeft + i % 3] == digit) return false;
    }
    return true;
  }
};
