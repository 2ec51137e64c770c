// A global result: boards of earlier calls are returned again.
//
// From:    board-scan
// Mistake: LeetCode runs all cases in one process. A new Solution object does not clear a global.
// Verdict: wrong_answer
// Says:    state is kept between calls

#include <string>
#include <vector>
using namespace std;

vector<vector<string>> solutions;  // wrong: outlives the call

class Solution {
 public:
  vector<vector<string>> solveNQueens(int n) {
    vector<string> board(n, string(n, '.'));
    placeQueens(0, board);
    return solutions;
  }

 private:
  // Adds every way to fill the rows from `row` down, and leaves `board` as it found it.
  void placeQueens(int row, vector<string>& board) {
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
      placeQueens(row + 1, board);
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
