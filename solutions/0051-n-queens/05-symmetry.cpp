// Symmetry: search for one board in eight, and get the others by turning and mirroring it.
//
// Idea:  Once the boards with a queen on some square of the top row are known, so are those with
//        a queen on any image of that square, and later searches leave them all empty (after
//        Takaken's border rule). The bitmask search runs on eight boards at once, one in each
//        lane of a vector, and no string is made until the size of the answer is known.
// Time:  O(n!)
// Space: O(n) batches and a word a board
// Tuned: explained in notes/0051-n-queens/symmetry.md

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <vector>
#ifdef __x86_64__
#include <immintrin.h>
#endif

using namespace std;

class Solution {
 public:
  vector<vector<string>> solveNQueens(int n) {
    if (n == 1) return {{"Q"}};
    Search search(n);
    // No board keeps all its border queens in corners and in the middles of edges, so neither of
    // those squares needs a search of its own.
    for (int col = n / 2 - 1; col > 0; --col) {
      search.findBoardsWithTopQueenAt(col);
      search.closeImagesOfTopSquare(col);
    }
    return draw<kMaxSize>(n, search.boards);
  }

 private:
  static constexpr int kMaxSize = 14;

  // ---- Whole boards ----

  // Hexadecimal digit r, counted from the right, is the column of the queen in row r.
  using Board = uint64_t;

  static int columnIn(Board board, int row) { return board >> 4 * row & 15; }

  // Left to right: every digit is subtracted from n - 1, and none has to borrow.
  static Board mirror(int n, Board board) {
    constexpr Board kAllOnes = 0x1111'1111'1111'1111;
    return (n - 1) * (kAllOnes >> 4 * (16 - n)) - board;
  }

  // Upside down: reverse the bytes, then the two digits in each byte.
  static Board flip(int n, Board board) {
    constexpr Board kLowDigits = 0x0F0F'0F0F'0F0F'0F0F;
    board = __builtin_bswap64(board);
    return ((board & kLowDigits) << 4 | (board >> 4 & kLowDigits)) >> 4 * (16 - n);
  }

  static Board transpose(int n, Board board) {
    Board image = 0;
    for (int row = 0; row < n; ++row, board >>= 4) image |= Board(row) << 4 * (board & 15);
    return image;
  }

  // The board after 0, 1, 2 and 3 quarter turns, each followed by its mirror image.
  static array<Board, 8> imagesOf(int n, Board board) {
    const Board transposed = transpose(n, board);
    const Board once = mirror(n, transposed);
    const Board twice = mirror(n, flip(n, board));
    const Board thrice = flip(n, transposed);
    return {board, mirror(n, board), once,   mirror(n, once),
            twice, mirror(n, twice), thrice, mirror(n, thrice)};
  }

  // ---- Partial boards, eight at a time ----

  // One 16-bit mask for each of eight boards. An operator acts on all the lanes at once.
  using Lanes = uint16_t __attribute__((vector_size(16)));
  static constexpr int kLanes = 8;

  static Lanes load(const uint16_t* from) {
    Lanes lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
  }

  static void store(uint16_t* to, Lanes lanes) { memcpy(to, &lanes, sizeof lanes); }

  static bool any(Lanes lanes) {
    const auto [low, high] = bit_cast<array<uint64_t, 2>>(lanes);
    return (low | high) != 0;
  }

  // Partial boards whose next queen belongs in the same row. Each remembers only its parent, the
  // board in the batch above that it grew from. The arrays are left uninitialised to save time.
  struct Batch {
    static constexpr size_t kFull = 1024;
    // Room to finish the eight parents that fill the batch, and for the lanes that end it.
    static constexpr size_t kCapacity = kFull + kLanes * kMaxSize;

    explicit Batch(const Batch* batchAbove) : above(batchAbove) {}

    const Batch* above;
    size_t size = 0;
    uint16_t columns[kCapacity];
    uint16_t diagonals[kCapacity];
    uint16_t antiDiagonals[kCapacity];
    uint16_t freeColumns[kCapacity];
    uint16_t parent[kCapacity];
  };

  // Appends every child of the eight boards that start at `first`. A lane that runs out of free
  // columns before the others goes on producing dead ends: boards with no free column.
  static void addChildren(const Batch& batch, size_t first, uint16_t openBelow, Batch& children) {
    const Lanes parent = Lanes{0, 1, 2, 3, 4, 5, 6, 7} + uint16_t(first);
    const Lanes columns = load(batch.columns + first);
    const Lanes diagonals = load(batch.diagonals + first);
    const Lanes antiDiagonals = load(batch.antiDiagonals + first);
    size_t end = children.size;
    for (Lanes freeColumns = load(batch.freeColumns + first); any(freeColumns); end += kLanes) {
      const Lanes queen = freeColumns & -freeColumns;
      freeColumns ^= queen;
      const Lanes nextColumns = columns | queen;
      const Lanes nextDiagonals = (diagonals | queen) << 1;
      const Lanes nextAntiDiagonals = (antiDiagonals | queen) >> 1;
      const Lanes attacked = nextColumns | nextDiagonals | nextAntiDiagonals | Lanes(queen == 0);
      store(children.columns + end, nextColumns);
      store(children.diagonals + end, nextDiagonals);
      store(children.antiDiagonals + end, nextAntiDiagonals);
      store(children.freeColumns + end, openBelow & ~attacked);
      store(children.parent + end, parent);
    }
    children.size = end;
  }

  // Moves the boards that still have a free column to the front, and returns their number. Every
  // board is copied and only some are counted, which leaves the CPU no branch to guess wrong.
  static size_t packPortably(Batch& batch) {
    size_t kept = 0;
    for (size_t i = 0; i < batch.size; ++i) {
      batch.columns[kept] = batch.columns[i];
      batch.diagonals[kept] = batch.diagonals[i];
      batch.antiDiagonals[kept] = batch.antiDiagonals[i];
      batch.freeColumns[kept] = batch.freeColumns[i];
      batch.parent[kept] = batch.parent[i];
      kept += batch.freeColumns[i] != 0;
    }
    return kept;
  }

#ifdef __x86_64__
  // For each set of dead lanes, the shuffle that moves the others to the front.
  struct Packing {
    array<uint8_t, sizeof(Lanes)> bytes;
    uint8_t survivors;
  };
  static constexpr auto kPackings = [] {
    array<Packing, 1 << kLanes> packings{};
    for (int dead = 0; dead < 1 << kLanes; ++dead) {
      int size = 0;
      for (int i = 0; i < 2 * kLanes; ++i) {
        if ((dead >> i / 2 & 1) == 0) packings[dead].bytes[size++] = i;
      }
      packings[dead].survivors = size / 2;
    }
    return packings;
  }();

  [[gnu::target("ssse3")]] static Lanes shuffle(Lanes lanes, const Packing& packing) {
    return Lanes(_mm_shuffle_epi8(__m128i(lanes), bit_cast<__m128i>(packing.bytes)));
  }

  [[gnu::target("ssse3")]] static size_t packWithShuffles(Batch& batch) {
    size_t kept = 0;
    for (size_t i = 0; i < batch.size; i += kLanes) {
      const auto dead = __m128i(load(batch.freeColumns + i) == 0);
      const Packing packing = kPackings[_mm_movemask_epi8(_mm_packs_epi16(dead, __m128i{}))];
      store(batch.columns + kept, shuffle(load(batch.columns + i), packing));
      store(batch.diagonals + kept, shuffle(load(batch.diagonals + i), packing));
      store(batch.antiDiagonals + kept, shuffle(load(batch.antiDiagonals + i), packing));
      store(batch.freeColumns + kept, shuffle(load(batch.freeColumns + i), packing));
      store(batch.parent + kept, shuffle(load(batch.parent + i), packing));
      kept += packing.survivors;
    }
    return kept;
  }
#endif

  static void dropDeadEnds(Batch& batch) {
#ifdef __x86_64__
    batch.size = __builtin_cpu_supports("ssse3") ? packWithShuffles(batch) : packPortably(batch);
#else
    batch.size = packPortably(batch);
#endif
    // The last vector may reach past the end, and its spare lanes must have no children.
    store(batch.freeColumns + batch.size, Lanes{});
  }

  // Completes board i of a batch at the last row. The queen of every other row is the column
  // that a board has and its parent lacks.
  static Board traceBack(const Batch* batch, size_t i) {
    Board board = countr_zero(batch->freeColumns[i]);
    for (; batch->above; batch = batch->above) {
      const uint32_t columns = batch->columns[i];
      i = batch->parent[i];
      board = board << 4 | countr_zero(columns ^ batch->above->columns[i]);
    }
    return board;
  }

  // ---- The search ----

  class Search {
   public:
    explicit Search(int size) : n(size) { openColumns.fill((1 << n) - 1); }

    void findBoardsWithTopQueenAt(int col) {
      Batch empty(nullptr);
      empty.size = 1;
      store(empty.columns, Lanes{});
      store(empty.diagonals, Lanes{});
      store(empty.antiDiagonals, Lanes{});
      store(empty.freeColumns, Lanes{uint16_t(1 << col)});
      fillRow(0, empty);
    }

    // Two images lie in the top row, which no later search tries again. These are the other six.
    void closeImagesOfTopSquare(int col) {
      const int last = n - 1;
      openColumns[col] &= ~(1 | 1 << last);
      openColumns[last - col] &= ~(1 | 1 << last);
      openColumns[last] &= ~(1 << col | 1 << (last - col));
    }

    vector<Board> boards;

   private:
    void fillRow(int row, const Batch& batch) {
      if (row == n - 1) {
        for (size_t i = 0; i < batch.size; ++i) addImages(traceBack(&batch, i));
        return;
      }
      for (size_t first = 0; first < batch.size;) {
        Batch children(&batch);
        for (; first < batch.size && children.size < Batch::kFull; first += kLanes) {
          addChildren(batch, first, openColumns[row + 1], children);
        }
        dropDeadEnds(children);
        fillRow(row + 1, children);
      }
    }

    void addImages(Board board) {
      const array<Board, 8> images = imagesOf(n, board);
      // This search also finds any image with the same top queen. The smallest speaks for all.
      const auto outranks = [board](Board image) {
        return columnIn(image, 0) == columnIn(board, 0) && image < board;
      };
      if (any_of(images.begin(), images.end(), outranks)) return;
      // If a quarter turn or a half turn gives the same board, the list repeats from there.
      const int distinct = images[2] == board ? 2 : images[4] == board ? 4 : 8;
      boards.insert(boards.end(), images.begin(), images.begin() + distinct);
    }

    int n;
    array<uint16_t, kMaxSize> openColumns{};
  };

  // ---- The answer ----

  // Turns n into the constant Size. A string of constant length is built by a few inline stores,
  // and any other by a call of memcpy, which costs more than finding the board did.
  template <int Size>
  static vector<vector<string>> draw(int n, const vector<Board>& boards) {
    if constexpr (Size > 2) {
      if (n < Size) return draw<Size - 1>(n, boards);
    }
    vector<vector<string>> answer(boards.size());
    for (size_t i = 0; i < boards.size(); ++i) drawRows<Size>(boards[i], answer[i]);
    return answer;
  }

  template <int Size>
  [[gnu::flatten]] static void drawRows(Board board, vector<string>& rows) {
    // Every row is a window on this text that starts `col` characters before the queen.
    constexpr const char* kQueen = &".............Q............."[kMaxSize - 1];
    rows.reserve(Size);
    for (int row = 0; row < Size; ++row) rows.emplace_back(kQueen - columnIn(board, row), Size);
  }
};
