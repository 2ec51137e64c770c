// Attack flags: remember which lines are taken instead of scanning the board.
//
// Idea:  Squares on one diagonal share row - col, and on one anti-diagonal row + col,
//        so three flag arrays answer "is this square attacked?" in constant time.
// Time:  O(n * n!)
// Space: O(n^2) besides the answer
// Pick:  short, quick, and easy to explain

#include <string>
#include <vector>
using namespace std;

class Solution {
 public:
  vector<vector<string>> solveNQueens(int n) {
    vector<vector<string>> solutions;
    vector<string> board(n, string(n, '.'));
    columns.assign(n, false);
    diagonals.assign(2 * n - 1, false);
    antiDiagonals.assign(2 * n - 1, false);
    placeQueens(0, board, solutions);
    return solutions;
  }

 private:
  vector<bool> columns, diagonals, antiDiagonals;  // true where a queen stands on that line

  // Adds every way to fill the rows from `row` down, and leaves `board` as it found it.
  void placeQueens(int row, vector<string>& board, vector<vector<string>>& solutions) {
    const int n = board.size();
    if (row == n) {
      // @solution()
      solutions.push_back(board);
      return;
    }
    for (int col = 0; col < n; ++col) {
      const int diagonal = row - col + n - 1;  // n - 1 makes the lowest index 0
      const int antiDiagonal = row + col;
      if (columns[col] || diagonals[diagonal] || antiDiagonals[antiDiagonal]) continue;
      // @place(row, col)
      board[row][col] = 'Q';
      columns[col] = diagonals[diagonal] = antiDiagonals[antiDiagonal] = true;
      placeQueens(row + 1, board, solutions);
      // @remove(row, col)
      board[row][col] = '.';
      columns[col] = diagonals[diagonal] = antiDiagonals[antiDiagonal] = false;
    }
  }
};
