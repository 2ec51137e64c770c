// Symmetry: search for one board in eight, and get the others by turning and flipping it.
//
// Idea:  Once the boards with a queen on some square of the top row are known, so are those with
//        a queen on any of its eight images, and later searches leave all eight empty (a cousin
//        of Takaken's border rule). The search advances a batch of boards at a time without
//        branching on any of them, and no string is made until the size of the answer is known.
// Time:  O(n!)
// Space: O(n) batches besides the answer
// Tuned: explained in notes/0051-n-queens/symmetry.md

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <vector>

using namespace std;

class Solution {
 public:
  vector<vector<string>> solveNQueens(int n) {
    if (n == 1) return {{"Q"}};
    Search search(n);
    for (int col = n / 2 - 1; col > 0; --col) search.exhaust(col);
    return draw(n, search.boards);
  }

 private:
  static constexpr int kMaxSize = 15;
  static constexpr int kSymmetries = 8;
  static constexpr int kBatchSize = 256;

  using Board = uint64_t;
  static Board queenAt(int row, int col) { return Board(col) << 4 * row; }
  static int columnIn(Board board, int row) { return board >> 4 * row & 15; }

  struct Square {
    int row, col;
  };

  static Square imageOf(int n, Square square, int symmetry) {
    if (symmetry & 4) swap(square.row, square.col);
    if (symmetry & 2) square.row = n - 1 - square.row;
    if (symmetry & 1) square.col = n - 1 - square.col;
    return square;
  }

  static array<Board, kSymmetries> imagesOf(int n, Board board) {
    array<Board, kSymmetries> images{};
    for (int row = 0; row < n; ++row) {
#pragma GCC unroll 8
      for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
        const Square square = imageOf(n, {row, columnIn(board, row)}, symmetry);
        images[symmetry] |= queenAt(square.row, square.col);
      }
    }
    return images;
  }

  struct Partial {
    Board board;
    uint32_t columns, diagonals, antiDiagonals, freeColumns;
  };

  struct Search {
    explicit Search(int size) : n(size) { openColumns.fill((1u << n) - 1); }

    void exhaust(int col) {
      for (int symmetry = 0; symmetry < kSymmetries; ++symmetry)
        orbit[symmetry] = imageOf(n, {0, col}, symmetry);
      Partial empty{0, 0, 0, 0, 1u << col};
      fillRow(0, &empty, &empty + 1);
      for (const Square square : orbit) openColumns[square.row] &= ~(1u << square.col);
    }

    void fillRow(int row, Partial* first, Partial* last) {
      if (row == n - 1) {
        for (; first != last; ++first)
          addImages(first->board | queenAt(row, countr_zero(first->freeColumns)));
        return;
      }
      Partial children[2 * kBatchSize];
      Partial* end = children;
      const uint32_t open = openColumns[row + 1];
      while (first != last) {
        Partial* const stop = first + min<ptrdiff_t>(last - first, children + 2 * kBatchSize - end);
        Partial* kept = stop;
        for (Partial* p = stop; p != first;) {
          Partial parent = *--p;
          const uint32_t queen = parent.freeColumns & -parent.freeColumns;
          Partial child{parent.board | queenAt(row, __builtin_ctz(queen)), parent.columns | queen,
                        (parent.diagonals | queen) << 1, (parent.antiDiagonals | queen) >> 1, 0};
          child.freeColumns = open & ~(child.columns | child.diagonals | child.antiDiagonals);
          *end = child;
          end += child.freeColumns != 0;
          parent.freeColumns ^= queen;
          kept[-1] = parent;
          kept -= parent.freeColumns != 0;
        }
        first = kept;
        if (end - children >= kBatchSize || first == last) {
          fillRow(row + 1, children, end);
          end = children;
        }
      }
    }

    void addImages(Board board) {
      const auto images = imagesOf(n, board);
      for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
        bool seen = false;
        for (int earlier = 0; earlier < symmetry; ++earlier)
          seen |= columnIn(images[symmetry], orbit[earlier].row) == orbit[earlier].col;
        if (!seen) boards.push_back(images[symmetry]);
      }
    }

    int n;
    array<uint32_t, kMaxSize> openColumns{};
    array<Square, kSymmetries> orbit{};
    vector<Board> boards;
  };

  static vector<vector<string>> draw(int n, const vector<Board>& boards) {
    const vector<string> blank(n, string(n, '.'));
    vector<vector<string>> answer;
    answer.reserve(boards.size());
    for (const Board board : boards) {
      vector<string>& rows = answer.emplace_back(blank);
      for (int row = 0; row < n; ++row) rows[row][columnIn(board, row)] = 'Q';
    }
    return answer;
  }
};
