// No box check: only the row and the column are scanned.
//
// From:    board-scan
// Mistake: A digit can be new to its row and its column and still repeat in its box.
// Verdict: wrong_answer
// Says:    in box

#include <vector>
using namespace std;

class Solution {
 public:
  void solveSudoku(vector<vector<char>>& board) { solve(board, 0); }

 private:
  // Fills the cells from `cell` on, or returns false and leaves the board as it was.
  bool solve(vector<vector<char>>& board, int cell) {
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
    for (int i = 0; i < 9; ++i) {
      if (board[row][i] == digit) return false;
      if (board[i][col] == digit) return false;
      // wrong: the box must be scanned too
    }
    return true;
  }
};
