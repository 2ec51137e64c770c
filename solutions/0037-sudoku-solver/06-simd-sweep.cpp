// SIMD sweep: apply every rule to all nine boxes at once, and guess only when stuck.
//
// Idea:  A vector holds the same cell of all nine boxes, so the board is nine vectors and a sweep
//        of the rules has no branch. Boxes talk through their triads, as in Tom Dillon's tdoku.
// Time:  O(9^m) for m blanks
// Space: O(m)
// Tuned: explained in notes/0037-sudoku-solver/simd-sweep.md

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

using namespace std;

#pragma GCC diagnostic ignored "-Wpsabi"

class Solution {
 public:
  void solveSudoku(vector<vector<char>>& board) {
#if defined(__x86_64__) && !defined(NOAVX)
    if (__builtin_cpu_supports("avx2")) return solveWithAvx2(board);
#endif
    solve(board);
  }

 private:
  using Lanes [[gnu::vector_size(32)]] = int16_t;
  using Bands [[gnu::vector_size(32)]] = uint64_t;
  using Triads = array<Lanes, 3>;
  using Cells = array<Triads, 3>;
  static constexpr int16_t kAllDigits = 0x1ff;

#ifdef __x86_64__
  [[gnu::target("avx2")]] static void solveWithAvx2(vector<vector<char>>& board) { solve(board); }
#endif

  [[gnu::always_inline]] static bool any(const Lanes& lanes) {
    const Bands bands = Bands(lanes);
    return ((bands[0] | bands[1] | bands[2]) << 16) != 0;
  }
  [[gnu::always_inline]] static Lanes nextStack(const Lanes& x) {
    return __builtin_shufflevector(x, x, 1, 2, 0, 3, 5, 6, 4, 7, 9, 10, 8, 11, 13, 14, 12, 15);
  }
  [[gnu::always_inline]] static Lanes nextBand(const Lanes& x) {
    return Lanes(__builtin_shufflevector(Bands(x), Bands(x), 1, 2, 0, 3));
  }
  template <bool Across>
  [[gnu::always_inline]] static Lanes next(const Lanes& x) {
    return Across ? nextStack(x) : nextBand(x);
  }

  // A digit takes one triad in each box of a band or stack, each on a different line.
  template <bool Across>
  [[gnu::always_inline]] static void restrict(Triads& may, const Triads& must) {
    Triads second, third;
#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i) {
      may[i] &= ~(must[(i + 1) % 3] | must[(i + 2) % 3]);
      second[i] = next<Across>(may[i]);
      third[i] = next<Across>(second[i]);
    }
#pragma GCC unroll 3
    for (int i = 0; i < 3; ++i) {
      const int j = (i + 1) % 3, k = (i + 2) % 3;
      may[i] &= (second[j] & third[k]) | (second[k] & third[j]);
    }
  }

  [[gnu::always_inline]] static bool propagate(Cells& cells) {
    for (;;) {
      Triads rows{}, cols{}, rowsMust{}, colsMust{};
#pragma GCC unroll 9
      for (int i = 0; i < 9; ++i) {
        const Lanes cell = cells[i / 3][i % 3], single = cell & ((cell & (cell - 1)) == 0);
        rows[i / 3] |= cell, cols[i % 3] |= cell;
        rowsMust[i / 3] |= single, colsMust[i % 3] |= single;
      }
      restrict<true>(rows, rowsMust);
      restrict<false>(cols, colsMust);
      Lanes changed{}, failed = (rows[0] | rows[1] | rows[2]) ^ kAllDigits;
#pragma GCC unroll 9
      for (int i = 0; i < 9; ++i) {
        const int r = i / 3, c = i % 3;
        Lanes cell = cells[r][c] & rows[r] & cols[c];
        const Lanes hidden = cell & ~(rows[(r + 1) % 3] | rows[(r + 2) % 3]) &
                             ~(cols[(c + 1) % 3] | cols[(c + 2) % 3]);
        cell = hidden | (cell & (hidden == 0));
        changed |= cell ^ cells[r][c];
        failed |= cell == 0;
        cells[r][c] = cell;
      }
      if (any(failed)) return false;
      if (!any(changed)) return true;
    }
  }

  [[gnu::always_inline]] static void solve(vector<vector<char>>& board) {
    Cells cells{};
    for (int row = 0; row < 9; ++row) {
      for (int col = 0; col < 9; ++col) {
        const char clue = board[row][col];
        cells[row % 3][col % 3][row / 3 * 4 + col / 3] =
            clue == '.' ? kAllDigits : 1 << (clue - '1');
      }
    }
    array<Cells, 81> untried;
    for (int depth = 0;;) {
      if (!propagate(cells)) {
        if (depth == 0) return;
        cells = untried[--depth];
        continue;
      }
      int best = -1, fewest = 10;
      for (int i = 0; i < 9 * 12; ++i) {
        const int count = popcount(unsigned(cells[i / 36][i / 12 % 3][i % 12]));
        if (count > 1 && count < fewest) best = i, fewest = count;
      }
      if (best < 0) break;
      const int r = best / 36, c = best / 12 % 3, box = best % 12, digits = cells[r][c][box];
      untried[depth] = cells;
      untried[depth++][r][c][box] = digits & (digits - 1);
      cells[r][c][box] = digits & -digits;
    }
    for (int row = 0; row < 9; ++row) {
      for (int col = 0; col < 9; ++col) {
        board[row][col] =
            '1' + countr_zero(unsigned(cells[row % 3][col % 3][row / 3 * 4 + col / 3]));
      }
    }
  }
};
