// "n < 4 has none": a shortcut that forgets the smallest board.
//
// From:    board-scan
// Mistake: n = 2 and n = 3 have no solution, but n = 1 has one.
// Verdict: wrong_answer
// Says:    1 board missing

#include <string>
#include <vector>
using namespace std;

class Solution {
 public:
  vector<vector<string>> solveNQueens(int n) {
    if (n < 4) return {};  // wrong: a lone queen attacks nobody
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
      if (col - up >= 0 && above[col - up] == 'Q') return true;
      if (col + up < n && above[col + up] == 'Q') return true;
    }
    return false;
  }
};
