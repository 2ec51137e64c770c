// An empty board for "none": returns {{}} when there is no solution.
//
// From:    board-scan
// Mistake: {{}} is a list of one board with no rows. A list of no boards is {}.
// Verdict: wrong_answer
// Says:    has 0 rows

#include <string>
#include <vector>
using namespace std;

class Solution {
 public:
  vector<vector<string>> solveNQueens(int n) {
    vector<vector<string>> solutions;
    vector<string> board(n, string(n, '.'));
    placeQueens(0, board, solutions);
    if (solutions.empty()) return {{}};  // wrong: this is one board
    return solutions;
  }

 private:
  // Adds every way to fill the rows from `row` down, and leaves `board` as it found it.
  void placeQueens(int row, vector<string>& board, vector<vector<string>>& solutions) {
    const int n = board.size();
    if (row == n) {
      // @solution()
      solutions.push_back(board);
      return;
    }
    for (int col = 0; col < n; ++col) {
      if (isAttacked(board, row, col)) continue;
      // @place(row, col)
      board[row][col] = 'Q';
      placeQueens(row + 1, board, solutions);
      // @remove(row, col)
      board[row][col] = '.';
    }
  }

  bool isAttacked(const vector<string>& board, int row, int col) {
    const int n = board.size();
    for (int up = 1; up <= row; ++up) {
      const string& above = board[row - up];
      if (above[col] == 'Q') return true;
      if (col - up >= 0 && above[col - up] == 'Q') return true;
      if (col + up < n && above[col + up] == 'Q') return true;
    }
    return false;
  }
};
