// SIMD sweep: apply every rule to all nine boxes at once, and guess only when stuck.
//
// Idea:  One vector holds the same cell of all nine boxes, so the board is nine vectors and a
//        sweep of the rules has no branch. Boxes constrain each other through their triads, an
//        idea from Tom Dillon's tdoku, by the band rule that JCZSolve is built on.
// Time:  O(9^m), m empty cells
// Space: O(m) copies of the board
// Tuned: explained in notes/0037-sudoku-solver/simd-sweep.md

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>
using namespace std;

// Code with and without AVX returns a 32-byte vector in different ways, and compilers warn of it.
// No such call is made here: every helper is inlined. (GCC warns at the end of the file, so this
// cannot be popped.)
#pragma GCC diagnostic ignored "-Wpsabi"

// GCC on Windows misaligns 32-byte vectors on the stack (its bug 54412). That is harmless in a
// build with -Wa,-muse-unaligned-vector-move, which says so by defining UNALIGNED_MOVES.
#if defined(__x86_64__) && (defined(__clang__) || !defined(_WIN32) || defined(UNALIGNED_MOVES))
#define MAY_USE_AVX2
#endif

class Solution {
 public:
  void solveSudoku(vector<vector<char>>& board) {
#ifdef MAY_USE_AVX2
    if (__builtin_cpu_supports("avx512bw")) return withAvx512(board);
    if (__builtin_cpu_supports("avx2")) return withAvx2(board);
#endif
    Sweep<TwoHalves>::solve(board);
  }

 private:
  using Board = vector<vector<char>>;

  // One 16-bit lane for each box, usually a set of digits with bit 0 for the digit 1.
  //
  //    0  1  2  .     A band is three boxes side by side, a stack three on top of each other.
  //    4  5  6  .     The lanes marked "." are padding, which no box ever reads.
  //    8  9 10  .
  //    .  .  .  .
  using Wide [[gnu::vector_size(32)]] = int16_t;

  // The same lanes for a CPU with 16-byte vectors. It is defined at the end.
  struct TwoHalves;

  enum class Along { Band, Stack };

  struct Cell {
    int spot;
    int lane;
  };

  static constexpr int16_t kAllDigits = 0b111'111'111;

#ifdef MAY_USE_AVX2
  // Inlining compiles the whole solver again in each of these, with their instructions.
  [[gnu::target("avx2,bmi")]] static void withAvx2(Board& board) { Sweep<Wide>::solve(board); }
  [[gnu::target("avx512bw,avx512vl,bmi")]] static void withAvx512(Board& board) {
    Sweep<Wide>::solve(board);
  }
#endif

  template <class Lanes>
  struct Sweep {
    // cells[spot] holds the candidates of one spot in every box: row spot / 3, column spot % 3.
    using Cells = array<Lanes, 9>;

    // A triad is one row or one column of a box. These are the three rows, or the three columns.
    struct Triads {
      array<Lanes, 3> may;   // The digits each triad may hold,
      array<Lanes, 3> must;  // and those it is known to hold in one of its cells.
    };

    // ---- The search ----

    [[gnu::always_inline]] static void solve(Board& board) {
      Cells cells = read(board);
      array<Cells, 81> untried;  // Each guess settles a cell, so no more than 81 are pending.
      int pending = 0;
      Triads rows, cols;
      for (;;) {
        if (!propagate(cells, rows, cols)) {
          if (pending == 0) return;
          cells = untried[--pending];
        } else if (const optional<Cell> cell = chooseCell(cells, rows, cols)) {
          guess(*cell, cells, untried[pending++]);
        } else {
          return write(cells, board);
        }
      }
    }

    // Gives the cell its lowest candidate, and leaves in `otherwise` the board without that one.
    [[gnu::always_inline]] static void guess(Cell cell, Cells& cells, Cells& otherwise) {
      const Lanes candidates = cells[cell.spot] & (laneNumbers() == int16_t(cell.lane));
      otherwise = cells;
      otherwise[cell.spot] ^= candidates ^ dropLowest(candidates);
      cells[cell.spot] ^= dropLowest(candidates);
    }

    // ---- The rules ----

    // Sweeps until nothing changes. Returns false at a contradiction. Unrolling turns every index
    // into a constant, which lets the arrays live in registers.
    [[gnu::always_inline]] static bool propagate(Cells& cells, Triads& rows, Triads& cols) {
      // Candidates only disappear, so any change shows in the sum of a box.
      for (Lanes before{}, sum{};; before = sum, sum = Lanes{}) {
        rows = cols = {};
#pragma GCC unroll 9
        for (int spot = 0; spot < 9; ++spot) {
          const Lanes single = cells[spot] & hasAtMost(1, cells[spot]);
          rows.may[spot / 3] |= cells[spot];
          rows.must[spot / 3] |= single;
          cols.must[spot % 3] |= single;
        }
        narrow(rows, Along::Band);

        // The columns start from what the rows have just found, which saves sweeps.
#pragma GCC unroll 9
        for (int spot = 0; spot < 9; ++spot) {
          cells[spot] &= rows.may[spot / 3];
          cols.may[spot % 3] |= cells[spot];
        }
        narrow(cols, Along::Stack);

        const Lanes digits = cols.may[0] | cols.may[1] | cols.may[2];
        Lanes least = digits;
#pragma GCC unroll 9
        for (int spot = 0; spot < 9; ++spot) {
          const Lanes rowMust = rows.must[spot / 3], colMust = cols.must[spot % 3];
          const Lanes allowed =
              cells[spot] & roomFor(rowMust) & (cols.may[spot % 3] & roomFor(colMust));
          // A hidden single: the row and the column that must hold a digit cross in this cell.
          const Lanes hidden = cells[spot] & rowMust & colMust;
          cells[spot] = hidden | (allowed & isZero(hidden));
          least = smaller(least, allowed);
          sum += cells[spot];
        }
        // A box is broken by a digit with no cell, or by a cell with no digit.
        if (anyBox((digits ^ kAllDigits) | isZero(least))) return false;
        if (!anyBox(sum ^ before)) return true;
      }
    }

    // The rules for rows along a band, which are also the rules for columns along a stack. `must`
    // comes in with the naked singles, and goes out with every digit confined to one triad.
    [[gnu::always_inline]] static void narrow(Triads& triads, Along along) {
      auto& [may, must] = triads;

      // Box rule: a digit that one triad must hold leaves the other two.
#pragma GCC unroll 3
      for (int i = 0; i < 3; ++i) may[i] &= ~otherTwo(must, i);

      // Band rule: the three boxes hold a digit on three different rows, so a box may use one row
      // only if the other two boxes can share out the other two rows.
      may = {may[0] & othersCanShare(may[1], may[2], along),
             may[1] & othersCanShare(may[0], may[2], along),
             may[2] & othersCanShare(may[0], may[1], along)};

      // Every box needs every digit, so a triad must hold those that the other two cannot.
      must = {may[0] & ~otherTwo(may, 0), may[1] & ~otherTwo(may, 1), may[2] & ~otherTwo(may, 2)};
    }

    // Triple rule: a triad that must hold three digits has no room for a fourth.
    [[gnu::always_inline]] static Lanes roomFor(const Lanes& must) {
      return must | hasAtMost(2, must);
    }

    // For each box, the digits that one of the other two boxes can put in triad `a` while the
    // remaining box puts them in triad `b`.
    [[gnu::always_inline]] static Lanes othersCanShare(const Lanes& a, const Lanes& b,
                                                       Along along) {
      const Lanes withNextBox = (a & nextBox(b, along)) | (b & nextBox(a, along));
      return nextBox(withNextBox, along);
    }

    // ---- The choice of a guess ----

    // The open cell where a guess does most: it has few candidates, none of them confined to its
    // triads already, and many open peers. Returns nothing if the board is solved.
    [[gnu::always_inline]] static optional<Cell> chooseCell(const Cells& cells, const Triads& rows,
                                                            const Triads& cols) {
      array<Lanes, 3> openInRow{}, openInCol{};
#pragma GCC unroll 9
      for (int spot = 0; spot < 9; ++spot) {
        const Lanes open = 1 + hasAtMost(1, cells[spot]);  // A mask of all ones is -1.
        openInRow[spot / 3] += open;
        openInCol[spot % 3] += open;
      }
      const Lanes openInBox = openInRow[0] + openInRow[1] + openInRow[2];

      // An open cell bids score:spot:lane in 7 + 4 + 4 bits, so the highest bid names its cell.
      Lanes best{};
#pragma GCC unroll 9
      for (int spot = 0; spot < 9; ++spot) {
        const Lanes candidates = cells[spot], row = openInRow[spot / 3], col = openInCol[spot % 3];
        // Peers in the cell's own triads are left out, and its box counts twice: it measures best.
        const Lanes peers = ((openInBox + 1 - row - col) << 1) + sumOfOtherBoxes(row, Along::Band) +
                            sumOfOtherBoxes(col, Along::Stack);
        const Lanes confined = candidates & (rows.must[spot / 3] | cols.must[spot % 3]);
        const Lanes promise = peers + (16 & isZero(confined)) + (16 & hasAtMost(2, candidates));
        const Lanes score = 1 + ((1 + promise) & hasAtMost(3, candidates));
        const Lanes bid = (score << 8) | int16_t(spot << 4) | laneNumbers();
        best = larger(best, bid & ~hasAtMost(1, candidates));
      }

      const int winner = largestInLine(largestInLine(best, Along::Band), Along::Stack)[0];
      if (winner == 0) return nullopt;
      return Cell{.spot = (winner >> 4) & 15, .lane = winner & 15};
    }

    [[gnu::always_inline]] static Lanes sumOfOtherBoxes(const Lanes& x, Along along) {
      return nextBox(x + nextBox(x, along), along);
    }

    [[gnu::always_inline]] static Lanes largestInLine(const Lanes& x, Along along) {
      return larger(x, nextBox(larger(x, nextBox(x, along)), along));
    }

    // ---- Operations on all boxes at once ----

    // Not std::bit_cast, which may stay a call, and would return a Wide from code without AVX.
    [[gnu::always_inline]] static Lanes laneNumbers() {
      return __builtin_bit_cast(Lanes, Wide{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15});
    }

    // All ones in the lanes that are zero.
    [[gnu::always_inline]] static Lanes isZero(const Lanes& x) { return x == 0; }

    [[gnu::always_inline]] static Lanes dropLowest(const Lanes& digits) {
      return digits & (digits - 1);
    }

    // All ones in the lanes that hold no more than `count` digits.
    [[gnu::always_inline]] static Lanes hasAtMost(int count, const Lanes& digits) {
      Lanes rest = digits;
#pragma GCC unroll 3
      for (int i = 0; i < count; ++i) rest = dropLowest(rest);
      return isZero(rest);
    }

    [[gnu::always_inline]] static Lanes otherTwo(const array<Lanes, 3>& triads, int own) {
      return triads[(own + 1) % 3] | triads[(own + 2) % 3];
    }

    // ---- From and to LeetCode's board ----

    static constexpr Cell cellAt(int row, int col) {
      return {.spot = row % 3 * 3 + col % 3, .lane = row / 3 * 4 + col / 3};
    }

    [[gnu::always_inline]] static Cells read(const Board& board) {
      // By character, from '.' to '9'. A branch on "blank or clue?" would often be mispredicted.
      static constexpr int16_t kCandidates[] = {kAllDigits, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128, 256};
      array<Wide, 9> cells{};
#pragma GCC unroll 9
      for (int row = 0; row < 9; ++row) {
#pragma GCC unroll 9
        for (int col = 0; col < 9; ++col) {
          const auto [spot, lane] = cellAt(row, col);
          cells[spot][lane] = kCandidates[board[row][col] - '.'];
        }
      }
      return bit_cast<Cells>(cells);
    }

    [[gnu::always_inline]] static void write(const Cells& cells, Board& board) {
#pragma GCC unroll 9
      for (int row = 0; row < 9; ++row) {
#pragma GCC unroll 9
        for (int col = 0; col < 9; ++col) {
          const auto [spot, lane] = cellAt(row, col);
          board[row][col] = '1' + countr_zero(unsigned(cells[spot][lane]));
        }
      }
    }
  };

  // ---- What depends on the width of the CPU's vectors ----

  // Each box receives the value of the box to its right, or below it, wrapping around.
  [[gnu::always_inline]] static Wide nextBox(const Wide& x, Along along) {
    if (along == Along::Stack) {
      return __builtin_shufflevector(x, x, 4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 12, 13, 14, 15);
    }
    return __builtin_shufflevector(x, x, 1, 2, 0, 3, 5, 6, 4, 7, 9, 10, 8, 11, 13, 14, 12, 15);
  }

  template <class Lanes>
  [[gnu::always_inline]] static bool anyBox(const Lanes& x) {
    const auto bands = bit_cast<array<uint64_t, 4>>(x);
    return (bands[0] | bands[1] | bands[2]) << 16 != 0;  // The shift drops the padding.
  }

  template <class Vector>
  [[gnu::always_inline]] static Vector smaller(const Vector& a, const Vector& b) {
    return a < b ? a : b;
  }

  template <class Vector>
  [[gnu::always_inline]] static Vector larger(const Vector& a, const Vector& b) {
    return a > b ? a : b;
  }

  // GCC can split a Wide by itself, but then keeps it in memory, which takes twice as long.
  using Half [[gnu::vector_size(16)]] = int16_t;

  struct TwoHalves {
    using Self = TwoHalves;
    Half low, high;  // The first two bands, and the third with padding.

    TwoHalves() = default;
    TwoHalves(Half lowHalf, Half highHalf) : low(lowHalf), high(highHalf) {}
    TwoHalves(int16_t inEachLane) : low(Half{} + inEachLane), high(low) {}

    friend Self operator&(Self a, Self b) { return {a.low & b.low, a.high & b.high}; }
    friend Self operator|(Self a, Self b) { return {a.low | b.low, a.high | b.high}; }
    friend Self operator^(Self a, Self b) { return {a.low ^ b.low, a.high ^ b.high}; }
    friend Self operator+(Self a, Self b) { return {a.low + b.low, a.high + b.high}; }
    friend Self operator-(Self a, Self b) { return {a.low - b.low, a.high - b.high}; }
    Self operator==(Self b) const { return {low == b.low, high == b.high}; }
    Self operator<<(int bits) const { return {low << bits, high << bits}; }
    Self operator>>(int bits) const { return {low >> bits, high >> bits}; }
    Self operator~() const { return {~low, ~high}; }
    void operator&=(Self b) { *this = *this & b; }
    void operator|=(Self b) { *this = *this | b; }
    void operator^=(Self b) { *this = *this ^ b; }
    void operator+=(Self b) { *this = *this + b; }
    int16_t operator[](int lane) const { return lane < 8 ? low[lane] : high[lane - 8]; }
  };

  static TwoHalves nextBox(const TwoHalves& x, Along along) {
    if (along == Along::Stack) {
      return {__builtin_shufflevector(x.low, x.high, 4, 5, 6, 7, 8, 9, 10, 11), x.low};
    }
    // One band at a time, since SSE2 has no shuffle for both.
    const Half partly = __builtin_shufflevector(x.low, x.low, 1, 2, 0, 3, 4, 5, 6, 7);
    return {__builtin_shufflevector(partly, partly, 0, 1, 2, 3, 5, 6, 4, 7),
            __builtin_shufflevector(x.high, x.high, 1, 2, 0, 3, 4, 5, 6, 7)};
  }

  static TwoHalves smaller(const TwoHalves& a, const TwoHalves& b) {
    return {smaller(a.low, b.low), smaller(a.high, b.high)};
  }

  static TwoHalves larger(const TwoHalves& a, const TwoHalves& b) {
    return {larger(a.low, b.low), larger(a.high, b.high)};
  }
};
