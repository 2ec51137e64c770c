// Bitmask, counting: each call returns how many solutions lie below it.
//
// Idea:  The three masks are all that the remaining rows depend on, so no placement is stored.
//        The board is full when every column is taken.
// Time:  O(n!)
// Space: O(n)
// Pick:  the shortest, with nothing to undo

class Solution {
 public:
  int totalNQueens(int n) {
    const unsigned allColumns = (1u << n) - 1;
    return countWays(allColumns, 0, 0, 0);
  }

 private:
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
