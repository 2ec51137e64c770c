// Bitmask: three integers say which squares of the current row are attacked.
//
// Idea:  Bit c stands for column c. A diagonal moves one column sideways a row, which is a shift.
//        The loop visits only the free squares, and masks passed by value need no undo.
// Time:  O(n!) besides writing the answer
// Space: O(n) besides the answer

#include <bit>
#include <string>
#include <vector>
using namespace std;

class Solution {
 public:
  vector<vector<string>> solveNQueens(int n) {
    vector<vector<string>> solutions;
    vector<int> columnOf(n);
    placeQueens(0, 0, 0, 0, columnOf, solutions);
    return solutions;
  }

 private:
  // Adds every way to fill the rows from `row` down. The masks hold the attacks on `row`.
  void placeQueens(int row, unsigned columns, unsigned diagonals, unsigned antiDiagonals,
                   vector<int>& columnOf, vector<vector<string>>& solutions) {
    const int n = columnOf.size();
    if (row == n) {
      // @solution()
      solutions.push_back(drawBoard(columnOf));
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

  vector<string> drawBoard(const vector<int>& columnOf) {
    const int n = columnOf.size();
    vector<string> board(n, string(n, '.'));
    for (int row = 0; row < n; ++row) board[row][columnOf[row]] = 'Q';
    return board;
  }
};
