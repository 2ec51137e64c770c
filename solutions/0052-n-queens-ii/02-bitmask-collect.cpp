// Bitmask, collecting: solve N-Queens as before, and return how many placements it kept.
//
// Idea:  Three masks hold the attacked squares of the current row, so the search is fast.
//        Keeping every placement only to count them is what costs the memory.
// Time:  O(n!) besides copying placements
// Space: O(n) for each solution

#include <bit>
#include <vector>
using namespace std;

class Solution {
 public:
  int totalNQueens(int n) {
    vector<vector<int>> solutions;
    vector<int> columnOf(n);
    placeQueens(0, 0, 0, 0, columnOf, solutions);
    return solutions.size();
  }

 private:
  // Adds every way to fill the rows from `row` down. The masks hold the attacks on `row`.
  void placeQueens(int row, unsigned columns, unsigned diagonals, unsigned antiDiagonals,
                   vector<int>& columnOf, vector<vector<int>>& solutions) {
    const int n = columnOf.size();
    if (row == n) {
      // @solution()
      solutions.push_back(columnOf);
      return;
    }
    const unsigned allColumns = (1u << n) - 1;
    unsigned freeColumns = allColumns & ~(columns | diagonals | antiDiagonals);
    while (freeColumns != 0) {
      const unsigned queen = freeColumns & -freeColumns;  // the lowest set bit
      freeColumns ^= queen;
      // @place(row, countr_zero(queen))
      columnOf[row] = countr_zero(queen);
      placeQueens(row + 1, columns | queen, (diagonals | queen) << 1, (antiDiagonals | queen) >> 1,
                  columnOf, solutions);
      // @remove(row, countr_zero(queen))
    }
  }
};
