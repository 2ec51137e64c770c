// The middle column doubled: an odd board counts it twice.
//
// From:    mirror-symmetry
// Mistake: The mirror image of a solution that starts in the middle starts there too, so the search
//          has already counted it.
// Verdict: wrong_answer
// Says:    too high

#include <bit>
using namespace std;

class Solution {
 public:
  int totalNQueens(int n) {
    const unsigned allColumns = (1u << n) - 1;
    int ways = 0;
    for (int col = 0; col < (n + 1) / 2;
         ++col) {  // wrong: what is doubled must stop before the middle
      ways += countWithFirstQueen(allColumns, col);
    }
    // @mirror()
    ways *= 2;  // wrong: the loop took in the middle column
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
