// Dynamic programming: count each state once, and remember the result.
//
// Idea:  Different placements that leave the same three masks have the same number of completions,
//        so a table merges them. Too few states repeat: this is slower than the plain recursion.
// Time:  O(states), at most O(n!)
// Space: O(states)
// Example: n = 5

#include <cstdint>
#include <unordered_map>
using namespace std;

class Solution {
 public:
  int totalNQueens(int n) {
    const unsigned allColumns = (1u << n) - 1;
    unordered_map<uint64_t, int> waysFrom;
    return countWays(allColumns, 0, 0, 0, waysFrom);
  }

 private:
  // The number of ways to fill the remaining rows. The masks hold the attacks on the next one.
  int countWays(unsigned allColumns, unsigned columns, unsigned diagonals, unsigned antiDiagonals,
                unordered_map<uint64_t, int>& waysFrom) {
    if (columns == allColumns) {
      // @solution()
      return 1;
    }
    // Diagonals that have left the board must not keep equal states apart.
    const uint64_t state = pack(columns, diagonals & allColumns, antiDiagonals);
    if (const auto known = waysFrom.find(state); known != waysFrom.end()) {
      // @reuse(known->second)
      return known->second;
    }
    int ways = 0;
    unsigned freeColumns = allColumns & ~(columns | diagonals | antiDiagonals);
    while (freeColumns != 0) {
      const unsigned queen = freeColumns & -freeColumns;  // the lowest set bit
      freeColumns ^= queen;
      // @place(popcount(columns), countr_zero(queen))
      ways += countWays(allColumns, columns | queen, (diagonals | queen) << 1,
                        (antiDiagonals | queen) >> 1, waysFrom);
      // @remove(popcount(columns), countr_zero(queen))
    }
    // @store(ways)
    waysFrom[state] = ways;
    return ways;
  }

  // 21 bits a mask is enough: past n = 18 the count no longer fits an int.
  uint64_t pack(uint64_t columns, uint64_t diagonals, uint64_t antiDiagonals) {
    return columns << 42 | diagonals << 21 | antiDiagonals;
  }
};
