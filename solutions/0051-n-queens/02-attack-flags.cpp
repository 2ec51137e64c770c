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
    Taken taken{vector<char>(n), vector<char>(2 * n - 1), vector<char>(2 * n - 1)};
    placeQueens(0, taken, board, solutions);
    return solutions;
  }

 private:
  // One flag a line. They are chars because vector<bool> packs bits, which is slower to reach.
  struct Taken {
    vector<char> columns, diagonals, antiDiagonals;
  };

  // Adds every way to fill the rows from `row` down, and leaves `board` as it found it.
  void placeQueens(int row, Taken& taken, vector<string>& board,
                   vector<vector<string>>& solutions) {
    const int n = board.size();
    if (row == n) {
      // @solution()
      solutions.push_back(board);
      return;
    }
    for (int col = 0; col < n; ++col) {
      char& column = taken.columns[col];
      char& diagonal = taken.diagonals[row - col + n - 1];  // n - 1 lifts the lowest index to 0
      char& antiDiagonal = taken.antiDiagonals[row + col];
      if (column || diagonal || antiDiagonal) continue;
      // @place(row, col)
      board[row][col] = 'Q';
      column = diagonal = antiDiagonal = true;
      placeQueens(row + 1, taken, board, solutions);
      // @remove(row, col)
      board[row][col] = '.';
      column = diagonal = antiDiagonal = false;
    }
  }
};
