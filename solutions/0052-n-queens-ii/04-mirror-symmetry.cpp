// Mirror symmetry: search half of the first row, and double the count.
//
// Idea:  Flipping a solution left to right moves its first queen from the left half to the right.
//        The middle column of an odd board flips onto itself, so it is searched but not doubled.
// Time:  O(n!), half of bitmask-count
// Space: O(n)
// Example: n = 5

class Solution {
 public:
  int totalNQueens(int n) {
    const unsigned allColumns = (1u << n) - 1;
    int ways = 0;
    for (int col = 0; col < n / 2; ++col) ways += countWithFirstQueen(allColumns, col);
    // @mirror()
    ways *= 2;
    if (n % 2 == 1) ways += countWithFirstQueen(allColumns, n / 2);
    return ways;
  }

 private:
  int countWithFirstQueen(unsigned allColumns, int col) {
    const unsigned queen = 1u << col;
    // @place(0, col)
    const int ways = countWays(allColumns, queen, queen << 1, queen >> 1);
    // @remove(0, col)
    return ways;
  }

  // The number of ways to fill the remaining rows. The masks hold the attacks on the next one.
  int countWays(unsigned allColumns, unsigned columns, unsigned diagonals, unsigned antiDiagonals) {
    if (columns == allColumns) {
      // @solution()
      return 1;
    }
    int ways = 0;
    unsigned freeColumns = allColumns & ~(columns | diagonals | antiDiagonals);
    while (freeColumns != 0) {
      const unsigned queen = freeColumns & -freeColumns;  // the lowest set bit
      freeColumns ^= queen;
      // @place(popcount(columns), countr_zero(queen))
      ways += countWays(allColumns, columns | queen, (diagonals | queen) << 1,
                        (antiDiagonals | queen) >> 1);
      // @remove(popcount(columns), countr_zero(queen))
    }
    return ways;
  }
};
