// A negative shift: row - col numbers a diagonal, but cannot number a bit.
//
// From:    placement-array
// Mistake: Right of the main diagonal row - col is negative, and such a shift is undefined.
//          Add n - 1.
// Verdict: runtime_error
// Says:    shift exponent -1 is negative
// At:      1u << (row - col)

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
    // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult)
    const unsigned diagonal = 1u << (row - col);  // wrong: row - col can be negative
    for (int above = 0; above < row; ++above) {
      const int other = columnOf[above];
      if (other == col || above + other == row + col) return true;
      if (diagonal == 1u << (above - other)) return true;
    }
    return false;
  }
};
