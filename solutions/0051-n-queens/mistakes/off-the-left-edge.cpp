// Off the left edge: the upper-left diagonal is followed past column 0.
//
// From:    board-scan
// Mistake: above[-1] is outside the string. It often looks harmless, which makes it easy to miss.
// Verdict: runtime_error
// Says:    index out of range
// At:      above[col - up]

#include <string>
#include <vector>
using namespace std;

class Solution {
 public:
  vector<vector<string>> solveNQueens(int n) {
    vector<vector<string>> solutions;
    vector<string> board(n, string(n, '.'));
    placeQueens(0, board, solutions);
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
      if (above[col - up] == 'Q') return true;  // wrong: col - up can be negative
      if (col + up < n && above[col + up] == 'Q') return true;
    }
    return false;
  }
};
