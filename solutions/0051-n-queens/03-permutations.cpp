// Permutations: the queens' columns are an ordering of 0 to n - 1, built by swaps.
//
// Idea:  columnOf[0..row) holds the placed queens and the rest holds the unused columns, so a
//        taken column is never even looked at. Only the diagonals still need flags.
// Time:  O(n!) besides writing the answer
// Space: O(n) besides the answer

#include <numeric>
#include <string>
#include <utility>
#include <vector>
using namespace std;

class Solution {
 public:
  vector<vector<string>> solveNQueens(int n) {
    vector<vector<string>> solutions;
    vector<int> columnOf(n);
    iota(columnOf.begin(), columnOf.end(), 0);
    diagonals.assign(2 * n - 1, false);
    antiDiagonals.assign(2 * n - 1, false);
    placeQueens(0, columnOf, solutions);
    return solutions;
  }

 private:
  vector<bool> diagonals, antiDiagonals;  // true where a queen stands on that line

  // Adds every way to fill the rows from `row` down, and leaves `columnOf` as it found it.
  void placeQueens(int row, vector<int>& columnOf, vector<vector<string>>& solutions) {
    const int n = columnOf.size();
    if (row == n) {
      // @solution()
      solutions.push_back(drawBoard(columnOf));
      return;
    }
    for (int unused = row; unused < n; ++unused) {
      const int col = columnOf[unused];
      const int diagonal = row - col + n - 1;  // n - 1 makes the lowest index 0
      const int antiDiagonal = row + col;
      if (diagonals[diagonal] || antiDiagonals[antiDiagonal]) continue;
      // @place(row, col)
      swap(columnOf[row], columnOf[unused]);
      diagonals[diagonal] = antiDiagonals[antiDiagonal] = true;
      placeQueens(row + 1, columnOf, solutions);
      // @remove(row, col)
      swap(columnOf[row], columnOf[unused]);
      diagonals[diagonal] = antiDiagonals[antiDiagonal] = false;
    }
  }

  vector<string> drawBoard(const vector<int>& columnOf) {
    const int n = columnOf.size();
    vector<string> board(n, string(n, '.'));
    for (int row = 0; row < n; ++row) board[row][columnOf[row]] = 'Q';
    return board;
  }
};
