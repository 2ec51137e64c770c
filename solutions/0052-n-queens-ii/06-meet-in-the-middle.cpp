// Meet in the middle: list half boards, then count the pairs that fit, 256 at a time.
//
// Idea:  A solution is a top half on one set of columns and a bottom half on the others, with
//        no diagonal in common. Sort the halves by their central diagonals so that most clashes
//        are skipped in bulk, and test the rest against bit-transposed tables (an idea from
//        Evgeny Kluev's N-Queens-Count-Sol). Each split of the columns is a job for any core.
// Time:  O(n!), with a tiny constant
// Space: O(2^n + n^(n/3) + (n/2)! a thread)
// Tuned: explained in notes/0052-n-queens-ii/meet-in-the-middle.md

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <future>
#include <numeric>
#include <span>
#include <thread>
#include <vector>
#ifdef __x86_64__
#include <immintrin.h>
#endif
#ifdef __linux__
#include <sched.h>
#endif

using namespace std;

class Solution {
 public:
  int totalNQueens(int n) {
    if (n < kMinSizeToSplit) return countByBacktracking(n);
    vector<Half> halves;
    vector<Job> jobs;
    halves.reserve(n);
    if (n % 2 == 0) {
      addJobs(n, halves.emplace_back(n, kNoMiddleQueen), jobs);
    } else {
      for (int col = 1; col <= n / 2; ++col) addJobs(n, halves.emplace_back(n, col), jobs);
    }
    return runOnAllCores(n, jobs);
  }

 private:
  using Columns = uint32_t;
  using Lines = uint64_t;
  static constexpr int kMinSizeToSplit = 10;
  static constexpr int kNoMiddleQueen = -1;
  static constexpr int kInnerRows = 3;
  static constexpr int kMinJobsPerThread = 256;

  static int countByBacktracking(int n) {
    const Columns allColumns = (1u << n) - 1;
    int count = 0;
    for (int col = 0; 2 * col < n; ++col) {
      const Columns queen = 1u << col;
      const int copies = 2 * col + 1 == n ? 1 : 2;
      count += copies * countBelow(allColumns, queen, queen << 1, queen >> 1);
    }
    return count;
  }

  static int countBelow(Columns allColumns, Columns columns, Columns diagonals,
                        Columns antiDiagonals) {
    if (columns == allColumns) return 1;
    int count = 0;
    for (Columns freeColumns = allColumns & ~(columns | diagonals | antiDiagonals); freeColumns;
         freeColumns &= freeColumns - 1) {
      const Columns queen = freeColumns & -freeColumns;
      count += countBelow(allColumns, columns | queen, (diagonals | queen) << 1,
                          (antiDiagonals | queen) >> 1);
    }
    return count;
  }

  static Lines linesThrough(int n, int row, int col) {
    const auto rank = [n](int offset) {
      return abs(offset) < n / 2 ? 2 * abs(offset) - (offset < 0) : n / 2 - 1 + abs(offset);
    };
    return Lines{1} << 2 * rank(col - row) | Lines{2} << 2 * rank(col - (n - 1 - row));
  }

  static bool isOpen(int n, int middleQueen, int row, int col) {
    if (middleQueen == kNoMiddleQueen) return true;
    if (col == middleQueen || abs(col - middleQueen) == n / 2 - row) return false;
    return col != n / 2 || row < middleQueen;
  }

  class Band {
   public:
    Band(int n, int middleQueen, int firstRow, int rows) : starts((1u << n) + 1), placements{0} {
      starts[1] = 1;
      for (Columns columns = 1; columns < 1u << n; ++columns) {
        const int queens = popcount(columns);
        const int row = firstRow + queens - 1;
        for (Columns rest = queens <= rows ? columns : 0; rest; rest &= rest - 1) {
          const int col = countr_zero(rest);
          if (isOpen(n, middleQueen, row, col))
            extend(columns ^ 1u << col, linesThrough(n, row, col));
        }
        starts[columns + 1] = placements.size();
      }
      placements.resize(placements.size() + 4);
    }

    span<const Lines> on(Columns columns) const {
      return {&placements[starts[columns]], starts[columns + 1] - starts[columns]};
    }

   private:
    void extend(Columns columns, Lines queen) {
      size_t size = placements.size();
      placements.resize(size + starts[columns + 1] - starts[columns]);
      for (uint32_t i = starts[columns]; i < starts[columns + 1]; ++i) {
        const Lines lines = placements[i];
        placements[size] = lines | queen;
        size += (lines & queen) == 0;
      }
      placements.resize(size);
    }

    vector<uint32_t> starts;
    vector<Lines> placements;
  };

  struct Half {
    Half(int n, int middle)
        : middleQueen(middle),
          outer(n, middle, 0, n / 2 - kInnerRows),
          inner(n, middle, n / 2 - kInnerRows, kInnerRows) {}
    int middleQueen;
    Band outer, inner;
  };

  struct Job {
    const Half* half;
    Columns top, bottom;
    int copies;
  };

  static Columns mirror(int n, Columns columns) {
    Columns image = 0;
    for (; columns; columns &= columns - 1) image |= 1u << (n - 1 - countr_zero(columns));
    return image;
  }

  static void addJobs(int n, const Half& half, vector<Job>& jobs) {
    const bool centred = half.middleQueen == kNoMiddleQueen || half.middleQueen == n / 2;
    Columns shared = (1u << n) - 1;
    if (half.middleQueen != kNoMiddleQueen) shared ^= 1u << half.middleQueen;
    for (Columns top = shared; top; top = (top - 1) & shared) {
      const Columns bottom = shared ^ top;
      if (top > bottom || popcount(top) != n / 2) continue;
      if (!centred) {
        jobs.push_back({&half, top, bottom, 8});
      } else if (const Columns image = min(mirror(n, top), mirror(n, bottom)); top <= image) {
        jobs.push_back({&half, top, bottom, top == image ? 2 : 4});
      }
    }
  }

  static constexpr int kBucketBits = 6, kBuckets = 1 << kBucketBits;
  static constexpr int kChunkBits = 7, kChunks = 4;
  static constexpr int kBlockSize = 256;
  using Bits = uint64_t __attribute__((vector_size(32), aligned(32)));
  using Probe = array<uint16_t, kChunks>;

  struct Block {
    Bits byBucket[kBuckets];
    Bits byChunk[kChunks << kChunkBits];

    [[gnu::always_inline]] void load(span<const Lines> halves, int lines) {
      Bits users[64];
      memcpy(users, halves.data(), sizeof users);
      transpose(users);
      for (int line = lines; line < kBucketBits + kChunks * kChunkBits; ++line)
        users[line] = Bits{};
      tabulate(byBucket, ~users[63], users, 0, kBucketBits);
      for (int chunk = 0; chunk < kChunks; ++chunk)
        tabulate(&byChunk[chunk << kChunkBits], ~Bits{}, users, kBucketBits + chunk * kChunkBits,
                 kChunkBits);
    }

    [[gnu::always_inline]] static void transpose(Bits (&rows)[64]) {
      uint64_t mask = 0xFFFFFFFF;
#pragma GCC unroll 6
      for (int step = 32; step > 0; step /= 2, mask ^= mask << step) {
#pragma GCC unroll 4
        for (int row = 0; row < 64; row = (row + step + 1) & ~step) {
          const Bits difference = (rows[row] >> step ^ rows[row + step]) & mask;
          rows[row] ^= difference << step;
          rows[row + step] ^= difference;
        }
      }
    }

    [[gnu::always_inline]] static void tabulate(Bits* table, const Bits& all, const Bits* users,
                                                int firstLine, int lines) {
      table[0] = all;
      for (int bit = 0; bit < lines; ++bit) {
        const Bits others = ~users[(firstLine + bit) ^ 1];
#pragma GCC unroll 4
        for (int i = 0; i < 1 << bit; ++i) table[(1 << bit) + i] = table[i] & others;
      }
    }

    [[gnu::always_inline]] void narrow(Bits& fits, const Probe& probe) const {
#pragma GCC unroll 8
      for (const uint16_t offset : probe)
        fits &= *reinterpret_cast<const Bits*>(reinterpret_cast<const char*>(byChunk) + offset);
    }
  };

  struct Portable {
    static Lines* combine(span<const Lines> inner, span<const Lines> outer, Lines* out) {
      for (const Lines a : inner) {
        for (const Lines b : outer) {
          *out = a | b;
          out += (a & b) == 0;
        }
      }
      return out;
    }
    static int countFits(const Block& block, const Bits& candidates, span<const Probe> probes) {
      int count = 0;
      for (const Probe& probe : probes) {
        Bits fits = candidates;
        block.narrow(fits, probe);
        for (int i = 0; i < 4; ++i) count += popcount(fits[i]);
      }
      return count;
    }
  };

#ifdef __x86_64__
  struct Avx2 {
    static constexpr auto kPackLeft = [] {
      array<array<int32_t, 8>, 16> orders{};
      for (int keep = 0; keep < 16; ++keep)
        for (int i = 0, size = 0; i < 8; ++i)
          if (keep >> i / 2 & 1) orders[keep][size++] = i;
      return orders;
    }();

    [[gnu::target("avx2")]] static Lines* combine(span<const Lines> inner, span<const Lines> outer,
                                                  Lines* out) {
      for (size_t i = 0; i < outer.size(); i += 4) {
        const __m256i four = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&outer[i]));
        const unsigned present = (1u << min<size_t>(4, outer.size() - i)) - 1;
        for (const Lines lines : inner) {
          const __m256i one = _mm256_set1_epi64x(lines);
          const unsigned keep =
              present & _mm256_movemask_pd(_mm256_castsi256_pd((four & one) == 0));
          const __m256i order =
              _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&kPackLeft[keep]));
          _mm256_storeu_si256(reinterpret_cast<__m256i*>(out),
                              _mm256_permutevar8x32_epi32(four | one, order));
          out += popcount(keep);
        }
      }
      return out;
    }

    [[gnu::target("avx2")]] static int countFits(const Block& block, const Bits& candidates,
                                                 span<const Probe> probes) {
      const __m256i ones = _mm256_broadcastsi128_si256(
          _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
      const __m256i nibble = _mm256_set1_epi8(15);
      __m256i sums{};
      for (const Probe& probe : probes) {
        Bits fits = candidates;
        block.narrow(fits, probe);
        const __m256i low = _mm256_shuffle_epi8(ones, __m256i(fits) & nibble);
        const __m256i high = _mm256_shuffle_epi8(ones, __m256i(fits >> 4) & nibble);
        sums += _mm256_sad_epu8(low + high, __m256i{});
      }
      return sums[0] + sums[1] + sums[2] + sums[3];
    }
  };
#endif

  class Worker {
   public:
    explicit Worker(int size) : n(size) {
      size_t most = 1;
      for (int k = 2; k <= n / 2; ++k) most *= k;
      listed.resize(most + 4);
      sorted.resize(most + kBlockSize);
      probes.resize(most);
    }

    int count(const Job& job) {
#ifdef __x86_64__
      if (__builtin_cpu_supports("avx2")) return countWithAvx2(job);
#endif
      return countWith<Portable>(job);
    }

   private:
#ifdef __x86_64__
    [[gnu::target("avx2")]] int countWithAvx2(const Job& job) { return countWith<Avx2>(job); }
#endif

    template <class Cpu>
    [[gnu::always_inline]] int countWith(const Job& job) {
      sortTops(list<Cpu>(*job.half, job.top));
      const size_t bottoms = sortBottoms(list<Cpu>(*job.half, job.bottom));
      int count = 0;
      Block block;
      for (size_t first = 0; first < bottoms; first += kBlockSize) {
        block.load({&sorted[first], kBlockSize}, 4 * (n / 2) - 2);
        for (int bucket = 0; bucket < kBuckets; ++bucket) {
          const Bits& candidates = block.byBucket[bucket];
          if ((candidates[0] | candidates[1] | candidates[2] | candidates[3]) == 0) continue;
          count +=
              Cpu::countFits(block, candidates,
                             {probes.data() + starts[bucket], probes.data() + starts[bucket + 1]});
        }
      }
      return count;
    }

    template <class Cpu>
    span<const Lines> list(const Half& half, Columns columns) {
      Lines* end = listed.data();
      for (Columns inner = columns; inner; inner = (inner - 1) & columns) {
        if (popcount(inner) != kInnerRows) continue;
        end = Cpu::combine(half.inner.on(inner), half.outer.on(columns ^ inner), end);
      }
      return {listed.data(), end};
    }

    void sortTops(span<const Lines> tops) {
      starts = {};
      for (const Lines top : tops) ++starts[top % kBuckets];
      partial_sum(starts.begin(), starts.end(), starts.begin());
      for (const Lines top : tops) {
        Probe& probe = probes[--starts[top % kBuckets]];
#pragma GCC unroll 8
        for (int chunk = 0; chunk < kChunks; ++chunk) {
          const int value = (top >> (kBucketBits + chunk * kChunkBits)) % (1 << kChunkBits);
          probe[chunk] = ((chunk << kChunkBits) + value) * sizeof(Bits);
        }
      }
    }

    size_t sortBottoms(span<const Lines> bottoms) {
      array<uint32_t, kBuckets> ends{};
      for (const Lines bottom : bottoms) ++ends[bottom % kBuckets];
      uint32_t total = 0;
      for (int i = 0; i < kBuckets; ++i) {
        total = ends[i ^ i >> 1] += total;
      }
      for (const Lines bottom : bottoms) sorted[--ends[bottom % kBuckets]] = bottom;
      fill_n(&sorted[total], kBlockSize, ~Lines{0});
      return total;
    }

    int n;
    vector<Lines> listed, sorted;
    vector<Probe> probes;
    array<uint32_t, kBuckets + 1> starts{};
  };

  static size_t allowedCores() {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return thread::hardware_concurrency();
  }

  static int runOnAllCores(int n, const vector<Job>& jobs) {
    atomic<size_t> nextJob = 0;
    const auto work = [&](Worker worker) {
      int count = 0;
      for (size_t i = nextJob++; i < jobs.size(); i = nextJob++)
        count += jobs[i].copies * worker.count(jobs[i]);
      return count;
    };
    Worker own(n);
    vector<future<int>> helpers;
    const size_t threads = min(allowedCores(), jobs.size() / kMinJobsPerThread);
    try {
      while (helpers.size() + 1 < threads) helpers.push_back(async(launch::async, work, Worker(n)));
    } catch (const exception&) {
    }
    int count = work(std::move(own));
    for (future<int>& helper : helpers) count += helper.get();
    return count;
  }
};
