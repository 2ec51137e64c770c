// A static counter: each call adds to the total of the calls before it.
//
// From:    bitmask-count
// Mistake: A static variable is set to 0 once in a process, not once a call.
// Verdict: wrong_answer
// Says:    state is kept between calls

#include <bit>
using namespace std;

class Solution {
 public:
  int totalNQueens(int n) {
    const unsigned allColumns = (1u << n) - 1;
    return countWays(allColumns, 0, 0, 0);
  }

 private:
  // The number of ways to fill the remaining rows. The masks hold the attacks on the next one.
  int countWays(unsigned allColumns, unsigned columns, unsigned diagonals, unsigned antiDiagonals) {
    static int ways = 0;  // wrong: outlives the call
    if (columns == allColumns) {
      // @solution()
      return ++ways;
    }
    unsigned freeColumns = allColumns & ~(columns | diagonals | antiDiagonals);
    while (freeColumns != 0) {
      const unsigned queen = freeColumns & -freeColumns;  // the lowest set bit
      freeColumns ^= queen;
      // @place(popcount(columns), countr_zero(queen))
      countWays(allColumns, columns | queen, (diagonals | queen) << 1,
                (antiDiagonals | queen) >> 1);
      // @remove(popcount(columns), countr_zero(queen))
    }
    return ways;
  }
};
