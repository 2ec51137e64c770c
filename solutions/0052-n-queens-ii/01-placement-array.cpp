// Placement array: a count needs no board, only the column of each row's queen.
//
// Idea:  Two queens share a diagonal exactly when they are as many rows apart as columns apart.
//        Try each column of a row against the queens above it.
// Time:  O(n^2 * n!)
// Space: O(n)

#include <cstdlib>
#include <vector>
using namespace std;

class Solution {
 public:
  int totalNQueens(int n) {
    vector<int> columnOf(n);
    return countWays(0, columnOf);
  }

 private:
  // The number of ways to fill the rows from `row` down.
  int countWays(int row, vector<int>& columnOf) {
    const int n = columnOf.size();
    if (row == n) {
      // @solution()
      return 1;
    }
    int ways = 0;
    for (int col = 0; col < n; ++col) {
      if (isAttacked(columnOf, row, col)) continue;
      // @place(row, col)
      columnOf[row] = col;
      ways += countWays(row + 1, columnOf);
      // @remove(row, col)
    }
    return ways;
  }

  bool isAttacked(const vector<int>& columnOf, int row, int col) {
    for (int above = 0; above < row; ++above) {
      const int columnsApart = abs(col - columnOf[above]);
      if (columnsApart == 0 || columnsApart == row - above) return true;
    }
    return false;
  }
};
