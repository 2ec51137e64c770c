// An 8-bit mask: enough for a chessboard, one bit short for n = 9.
//
// From:    bitmask-count
// Mistake: The ninth column is cut off, so the search solves the 8 x 8 board instead.
// Verdict: wrong_answer
// Says:    too low

#include <bit>
#include <cstdint>
using namespace std;

class Solution {
 public:
  int totalNQueens(int n) {
    const uint8_t allColumns = (1u << n) - 1;  // wrong: too narrow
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
