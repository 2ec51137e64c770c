// Meet in the middle: list half boards, then count the pairs that fit, a vector at a time.
//
// Idea:  A solution is a top half on one set of columns and a bottom half on the others, with
//        no diagonal in common. Sorting the halves by their central diagonals skips most clashes
//        in bulk, and bit-transposed tables (from Evgeny Kluev's N-Queens-Count-Sol) test the
//        rest. Each way to split the columns is a job that any core can take.
// Time:  O(n!), with a tiny constant
// Space: O(2^n (n/2)!) at most
// Tuned: explained in notes/0052-n-queens-ii/meet-in-the-middle.md

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <future>
#include <new>
#include <optional>
#include <span>
#include <system_error>
#include <thread>
#include <vector>
// GCC on Windows misaligns 32-byte vectors on the stack (its bug 54412). That is harmless in a
// build with -Wa,-muse-unaligned-vector-move, which says so by defining UNALIGNED_MOVES.
#if defined(__x86_64__) && (defined(__clang__) || !defined(_WIN32) || defined(UNALIGNED_MOVES))
#define MAY_USE_AVX2
#include <immintrin.h>
#endif
#ifdef __SSE2__
#include <emmintrin.h>
#endif
#ifdef __linux__
#include <sched.h>
#endif

using namespace std;

class Solution {
 public:
  int totalNQueens(int n) {
    if (n < kMinSizeToSplit) return countByBacktracking(n);
    try {
      return countOnThreads(Plan(n), allowedCores());
    } catch (const bad_alloc&) {
      // Many threads can use up a capped address space with their stacks alone.
      return countOnThreads(Plan(n), 1);
    }
  }

 private:
  static constexpr int kMinSizeToSplit = 10;
  static constexpr size_t kMinJobsPerThread = 64;

  using Columns = uint32_t;  // Bit c stands for column c.

  // ---- The idea: count the pairs of a top half and a bottom half that fit ----

  // A job is one way to split the columns between the halves, and the plan lists the jobs.
  struct Job;
  struct Plan;
  struct Worker;

  template <class Cpu>
  [[gnu::always_inline]] static int countPairs(const Job& job, Worker& worker) {
    auto& [unsorted, tops, bottoms] = worker;
    const Halves& halves = job.halves->get();
    // Bottoms are listed as tops, and the opposite turn puts them upside down.
    tops.sort(halves.list<Cpu>(job.top, unsorted), job.turn, 1);
    bottoms.sort(halves.list<Cpu>(job.bottom, unsorted), 32 - job.turn, kBottomsAtOnce);
    int pairs = 0;
    Block<Cpu> block;
    for (size_t first = 0; first < tops.size(); first += Block<Cpu>::kSize) {
      block.load(tops.from(first));
      pairs += block.countFits(bottoms);
    }
    return pairs;
  }

  // ---- The sum over all jobs, on every core ----

  // Jobs differ in size, so each thread, this one included, takes the next until none is left.
  static int countOnThreads(const Plan& plan, size_t cores) {
    const vector<Job>& jobs = plan.jobs;
    const size_t threads = min(cores, jobs.size() / kMinJobsPerThread);
    atomic<size_t> nextHalves = 0, nextJob = 0;
    const auto work = [&] {
      for (size_t i = nextHalves++; i < plan.halves.size(); i = nextHalves++) plan.halves[i].wait();
      Worker worker;
      int count = 0;
      for (size_t i = nextJob++; i < jobs.size(); i = nextJob++) {
        count += jobs[i].copies * worker.count(jobs[i]);
      }
      return count;
    };
    vector<future<int>> helpers;
    while (helpers.size() + 1 < threads) {
      try {
        helpers.push_back(async(launch::async, work));
      } catch (const system_error&) {
        break;  // The threads that did start will take every job.
      }
    }
    int count = work();
    for (future<int>& helper : helpers) count += helper.get();
    return count;
  }

  static size_t allowedCores() {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return thread::hardware_concurrency();
  }

  // ---- Half boards ----

  // The diagonals (low 32 bits) and anti-diagonals (high 32) that some queens of the top half hold.
  // Turning the board upside down swaps the two, which is a rotation by 32.
  using Lines = uint64_t;

  // At most this many lines of a direction cross the cut. They come first, longest first.
  static constexpr int kCrossing = 17;

  static Lines linesThrough(int n, int row, int col) {
    // A line lies `offset` columns to the right of the long line parallel to it.
    const auto rank = [n](int offset) {
      const int pastTheCut = abs(offset) - n / 2;
      return pastTheCut < 0 ? 2 * abs(offset) - (offset < 0) : kCrossing + pastTheCut;
    };
    return Lines{1} << rank(col - row) | Lines{1} << (32 + rank(col - (n - 1 - row)));
  }

  // Lists are read and written a whole vector at a time, so this much room follows each one.
  static constexpr size_t kSlack = 8;

  // ---- Listing the halves ----

  // An odd board has a middle row, whose queen is placed before either half. This is her column.
  struct MiddleQueen {
    int col;

    bool allows(int n, int row, int otherCol) const {
      if (otherCol == col || abs(otherCol - col) == n / 2 - row) return false;
      // A quarter turn makes her trade places with the queen of the middle column, so it is
      // enough to count the boards on which she is the nearer of the two to the centre.
      return otherCol != n / 2 || row < col;
    }
  };

  // Every way to fill some consecutive rows of the top half, filed under the columns it takes.
  // A set of more columns than the band has rows must not be looked up.
  class Band {
   public:
    Band(int n, optional<MiddleQueen> middle, int firstRow, int rows) : starts((1u << n) + 1) {
      placements.push_back(0);  // No columns can be filled in one way.
      starts[1] = 1;
      for (Columns columns = 1, next = 0; columns < 1u << n; columns = next) {
        const int queens = popcount(columns);
        const int row = firstRow + queens - 1;
        for (Columns rest = columns; rest; rest &= rest - 1) {
          const int col = countr_zero(rest);
          if (middle && !middle->allows(n, row, col)) continue;
          extend(columns ^ 1u << col, linesThrough(n, row, col));
        }
        // A set that fills the band has no room for lower columns, so jump over all those sets.
        next = columns + (queens == rows ? columns & -columns : 1);
        starts[columns + 1] = starts[next] = placements.size();
      }
      placements.resize(placements.size() + kSlack);
    }

    span<const Lines> on(Columns columns) const {
      return span(placements).subspan(starts[columns], starts[columns + 1] - starts[columns]);
    }

   private:
    // Appends the placements on `columns` that have room for one more queen, with her added.
    void extend(Columns columns, Lines queen) {
      const size_t size = placements.size();
      placements.resize(size + on(columns).size());
      const Lines* end = Portable::combine({&queen, 1}, on(columns), placements.data() + size);
      placements.resize(end - placements.data());
    }

    vector<uint32_t> starts;
    vector<Lines> placements;
  };

  // All the half boards would take gigabytes, so they are kept as two bands to join on demand.
  struct Halves {
    Halves(int n, optional<MiddleQueen> middle)
        : outer(n, middle, 0, n / 2 - 3), inner(n, middle, n / 2 - 3, 3) {}

    template <class Cpu>
    span<const Lines> list(Columns columns, vector<Lines>& buffer) const {
      size_t size = 0;
      const vector<Join> joins = joinsOn(columns);
      for (size_t i = 0; i < joins.size(); ++i) {
        // The outer band is larger than the caches, so ask for long lists two joins ahead.
        const span<const Lines> later = joins[min(i + 2, joins.size() - 1)].many;
        const size_t words = later.size() > kLongList ? later.size() : 0;
        for (size_t at = 0; at < words; at += 8) __builtin_prefetch(&later[at]);
        const auto [few, many] = joins[i];
        grow(buffer, size + few.size() * many.size() + kSlack);
        size = Cpu::combine(few, many, &buffer[size]) - buffer.data();
      }
      return span(buffer).first(size);
    }

    static constexpr size_t kLongList = 64;
    struct Join {
      span<const Lines> few, many;
    };

    // The inner band takes any three of the columns, and the outer band the rest.
    vector<Join> joinsOn(Columns columns) const {
      vector<Join> joins;
      joins.reserve(9 * 8 * 7 / 6);  // Three out of at most nine.
      for (Columns a = columns; a; a &= a - 1) {
        for (Columns b = a & (a - 1); b; b &= b - 1) {
          for (Columns c = b & (b - 1); c; c &= c - 1) {
            const Columns three = (a & -a) | (b & -b) | (c & -c);
            joins.push_back({inner.on(three), outer.on(columns ^ three)});
            __builtin_prefetch(joins.back().many.data());  // so that the cache misses overlap
          }
        }
      }
      return joins;
    }

    Band outer, inner;
  };

  // Never shrinks, so that a buffer is not filled with zeros again for every job.
  template <class T>
  static void grow(vector<T>& buffer, size_t size) {
    if (buffer.size() < size) buffer.resize(size);
  }

  // ---- The splits of the columns, one from each symmetric family ----

  struct Job {
    const shared_future<Halves>* halves;
    Columns top, bottom;
    int copies;  // The number of boards that each one counted here stands for.
    int turn;    // 32 if the anti-diagonals are the more crowded, and so sort the halves better.
  };

  struct Plan {
    explicit Plan(int n) {
      if (n % 2 == 0) {
        addJobs(n, nullopt);
      } else {
        // In column 0 she could not be the nearer to the centre, and right of it she is mirrored.
        for (int col = 1; col <= n / 2; ++col) addJobs(n, MiddleQueen{col});
      }
    }

    void addJobs(int n, optional<MiddleQueen> middle) {
      // Deferred: the first thread that needs these halves builds them.
      const auto* source =
          &halves.emplace_back(async(launch::deferred, [=] { return Halves(n, middle); }));
      const Columns toShare = ((1u << n) - 1) ^ (middle ? 1u << middle->col : 0);
      // Upside down, the halves trade columns: stopping where top < bottom halves the work.
      for (Columns top = toShare; top > (toShare ^ top); top = (top - 1) & toShare) {
        if (popcount(top) != n / 2) continue;
        const Columns bottom = toShare ^ top;
        const int turn = 2 * popcount(top % (1u << n / 2)) >= n / 2 ? 0 : 32;
        if (middle && middle->col != n / 2) {
          jobs.push_back({source, top, bottom, 8, turn});
        } else if (const Columns image = max(mirror(n, top), mirror(n, bottom)); image <= top) {
          jobs.push_back({source, top, bottom, image == top ? 2 : 4, turn});
        }
      }
    }

    deque<shared_future<Halves>> halves;  // A deque, because jobs point into it while it grows.
    vector<Job> jobs;
  };

  static Columns mirror(int n, Columns columns) {
    Columns image = 0;
    for (; columns; columns &= columns - 1) image |= 1u << (n - 1 - countr_zero(columns));
    return image;
  }

  // ---- Testing a bottom half against a block of tops at once ----

  // The 34 lines on which two halves can clash: six name a half's bucket, then four chunks.
  static constexpr int kBucketLines = 6, kBuckets = 1 << kBucketLines;
  static constexpr int kChunkLines = 7, kChunkValues = 1 << kChunkLines, kChunks = 4;

  // One bit for each half in a block. An operator acts on all of them at once.
  using Bits128 = uint64_t __attribute__((vector_size(16)));
  using Bits256 = uint64_t __attribute__((vector_size(32), aligned(32)));
  static constexpr size_t kLargestBlock = 256;
  static constexpr int kBottomsAtOnce = 4;
  static constexpr Lines kEveryLine = ~Lines{0};  // Such a half fits nothing, so it can pad a list.

  // A list of halves after a counting sort by the six longest lines of one direction.
  class Buckets {
   public:
    // Each half is first rotated by `turn`, and only its crossing lines are kept, side by side.
    // Each bucket is padded to a multiple of `group`, and the end to a whole block.
    [[gnu::always_inline]] void sort(span<const Lines> unsorted, int turn, size_t group) {
      grow(ranks, unsorted.size());
      grow(halves, unsorted.size() + kBuckets * group + kLargestBlock);
      sizes = {};
      // Noting each rank now spares the last loop from waiting on its own counters.
#pragma GCC unroll 4
      for (size_t i = 0; i < unsorted.size(); ++i)
        ranks[i] = sizes[(unsorted[i] >> turn) % kBuckets]++;
      // In Gray-code order neighbours differ in one line, and least often in the longest.
      total = 0;
      for (uint32_t i = 1, bucket = 0; i <= kBuckets; ++i) {
        starts[bucket] = total;
        fill_n(&halves[total + sizes[bucket]], group - 1, kEveryLine);
        sizes[bucket] = (sizes[bucket] + group - 1) / group * group;
        total += sizes[bucket];
        bucket ^= kBuckets / 2 >> countr_zero(i);
      }
#pragma GCC unroll 4
      for (size_t i = 0; i < unsorted.size(); ++i) {
        const Lines lines = rotl(unsorted[i], turn);
        halves[starts[lines % kBuckets] + ranks[i]] =
            lines % (1 << kCrossing) | lines >> 32 << kCrossing;
      }
      fill_n(&halves[total], kLargestBlock, kEveryLine);
    }

    span<const Lines> bucket(int i) const { return span(halves).subspan(starts[i], sizes[i]); }
    span<const Lines> from(size_t first) const { return span(halves).subspan(first); }
    size_t size() const { return total; }

   private:
    size_t total = 0;
    vector<Lines> halves;
    vector<uint32_t> ranks;
    array<uint32_t, kBuckets> starts{}, sizes{};
  };

  // Counts the tops in many sets. Each top has a counter of two bits, one in `ones` and one in
  // `twos`, so four sets need only one popcount: that of the counters which overflow.
  template <class Cpu>
  class Tally {
    using BlockSet = typename Cpu::BlockSet;

   public:
    [[gnu::always_inline]] void addFour(BlockSet (&sets)[kBottomsAtOnce]) {
      addWithCarry(ones, sets[0], sets[1]);
      addWithCarry(ones, sets[2], sets[3]);
      addWithCarry(twos, sets[0], sets[2]);
      Cpu::addPopcounts(sets[0], overflows);
    }

    [[gnu::always_inline]] int finish() {
      BlockSet pairs = 2 * overflows;
      Cpu::addPopcounts(twos, pairs);
      BlockSet counts = 2 * pairs;
      Cpu::addPopcounts(ones, counts);
      int total = 0;
      for (size_t i = 0; i < sizeof counts / sizeof(uint64_t); ++i) total += counts[i];
      return total;
    }

   private:
    // For each top, sum + a + b has two bits. The low one goes to `sum`, and the carry to `a`.
    [[gnu::always_inline]] static void addWithCarry(BlockSet& sum, BlockSet& a, const BlockSet& b) {
      const BlockSet justOne = a ^ b;
      a = (a & b) | (sum & justOne);
      sum ^= justOne;
    }

    BlockSet ones{}, twos{};
    BlockSet overflows{};  // One number in each word.
  };

  // As many top halves as a vector has bits, indexed by the lines of a bottom half: each entry of a
  // table is the set of tops that keep clear of those lines. Its methods are always inlined, so
  // that they are compiled for the same instructions as their caller.
  template <class Cpu>
  class Block {
    using BlockSet = typename Cpu::BlockSet;
    static constexpr size_t kWords = sizeof(BlockSet) / sizeof(uint64_t);

   public:
    static constexpr size_t kSize = 64 * kWords;

    [[gnu::always_inline]] void load(span<const Lines> tops) {
      BlockSet holders[64];
#pragma GCC unroll 64
      for (int i = 0; i < 64; ++i) memcpy(&holders[i], &tops[kWords * i], sizeof holders[i]);
      transpose(holders);
      tabulate(holders, 0, kBucketLines, byBucket);
      for (int chunk = 0; chunk < kChunks; ++chunk) {
        tabulate(holders, firstLineOf(chunk), kChunkLines, byChunk[chunk]);
      }
    }

    [[gnu::always_inline]] int countFits(const Buckets& bottoms) const {
      Tally<Cpu> tally;
      for (int bucket = 0; bucket < kBuckets; ++bucket) {
        // The tops of a block are alike, so most buckets clash with every one of them.
        if (isEmpty(byBucket[bucket])) continue;
        const span<const Lines> listed = bottoms.bucket(bucket);
        for (size_t first = 0; first < listed.size(); first += kBottomsAtOnce) {
          BlockSet fits[kBottomsAtOnce];
#pragma GCC unroll 4
          for (int i = 0; i < kBottomsAtOnce; ++i) {
            findFits(byBucket[bucket], listed[first + i], fits[i]);
          }
          tally.addFour(fits);
        }
      }
      return tally.finish();
    }

   private:
    static constexpr int firstLineOf(int chunk) { return kBucketLines + chunk * kChunkLines; }

    [[gnu::always_inline]] static bool isEmpty(const BlockSet& set) {
      uint64_t any = 0;
#pragma GCC unroll 4
      for (size_t i = 0; i < kWords; ++i) any |= set[i];
      return any == 0;
    }

    [[gnu::always_inline]] void findFits(const BlockSet& candidates, Lines bottom,
                                         BlockSet& fits) const {
      fits = candidates;
#pragma GCC unroll 4
      for (int chunk = 0; chunk < kChunks; ++chunk) {
        fits &= byChunk[chunk][(bottom >> firstLineOf(chunk)) % kChunkValues];
      }
    }

    // Transposes several 64 x 64 bit matrices side by side, so that words[line] becomes the set of
    // tops that hold the line. Each round swaps two opposite quarters of ever smaller squares.
    [[gnu::always_inline]] static void transpose(BlockSet (&words)[64]) {
      uint64_t lowHalves = 0xFFFF'FFFF;
#pragma GCC unroll 6
      for (int side = 32; side > 0; side /= 2) {
#pragma GCC unroll 4
        for (int i = 0; i < 64; i = (i + side + 1) & ~side) {
          const BlockSet difference = (words[i] >> side ^ words[i + side]) & lowHalves;
          words[i] ^= difference << side;
          words[i + side] ^= difference;
        }
        lowHalves ^= lowHalves << side / 2;
      }
    }

    // Each line doubles the table: the new entries are the old ones, less the holders of the line.
    [[gnu::always_inline]] static void tabulate(const BlockSet* holders, int firstLine, int lines,
                                                BlockSet* table) {
      table[0] = ~BlockSet{};
      for (int bit = 0; bit < lines; ++bit) {
        const BlockSet clear = ~holders[firstLine + bit];
        const int size = 1 << bit;
#pragma GCC unroll 4
        for (int i = 0; i < size; ++i) table[size + i] = table[i] & clear;
      }
    }

    BlockSet byBucket[kBuckets];
    BlockSet byChunk[kChunks][kChunkValues];
  };

  // ---- The two steps that depend on the CPU ----

  struct Portable {
    using BlockSet = Bits128;

    // Writes the union of every pair that shares no line, and returns the end. A clashing pair is
    // written too, then overwritten, which leaves the CPU no branch to guess wrong.
    static Lines* combine(span<const Lines> few, span<const Lines> many, Lines* out) {
      size_t size = 0;
      for (const Lines one : few) {
#pragma GCC unroll 8
        for (const Lines other : many) {
          out[size] = one + other;  // Their union, if they fit. Adding needs no spare copy.
          size += (one & other) == 0;
        }
      }
      return out + size;
    }

    // Counts bits in pairs, then nibbles, then bytes, and adds up the bytes of each word.
    static void addPopcounts(const BlockSet& set, BlockSet& counts) {
      BlockSet sums = set - (set >> 1 & 0x5555'5555'5555'5555);
      sums = (sums & 0x3333'3333'3333'3333) + (sums >> 2 & 0x3333'3333'3333'3333);
      sums = (sums + (sums >> 4)) & 0x0F0F'0F0F'0F0F'0F0F;
#ifdef __SSE2__
      counts += BlockSet(_mm_sad_epu8(__m128i(sums), __m128i{}));
#else
      sums += sums >> 8;
      sums += sums >> 16;
      counts += (sums + (sums >> 32)) & 0xFF;
#endif
    }
  };

#ifdef MAY_USE_AVX2
  struct Avx2 {
    using BlockSet = Bits256;

    // For each subset of four words, the order of 32-bit parts that moves it to the front.
    static constexpr auto kPackings = [] {
      array<array<int32_t, 8>, 16> packings{};
      for (int keep = 0; keep < 16; ++keep) {
        for (int part = 0, size = 0; part < 8; ++part) {
          if (keep >> part / 2 & 1) packings[keep][size++] = part;
        }
      }
      return packings;
    }();

    [[gnu::target("avx2")]] static __m256i load(const void* from) {
      return _mm256_loadu_si256(static_cast<const __m256i*>(from));
    }

    [[gnu::target("avx2")]] static Lines* combine(span<const Lines> few, span<const Lines> many,
                                                  Lines* out) {
      for (size_t i = 0; i < many.size(); i += 4) {
        // Words past the end of the list hold every line, and so fit nothing.
        const __m256i others = load(&many[i]) | (__m256i{1, 2, 3, 4} > int64_t(many.size() - i));
        for (const Lines& lines : few) {
          const __m256i one = _mm256_set1_epi64x(lines);
          const unsigned keep = _mm256_movemask_pd(__m256d((one & others) == 0));
          const __m256i kept = _mm256_permutevar8x32_epi32(one | others, load(&kPackings[keep]));
          memcpy(out, &kept, sizeof kept);
          out += popcount(keep);
        }
      }
      return out;
    }

    // Looks up every nibble in a table held in a register (Wojciech Mula's method). The last step
    // sums differences, so the high nibbles count down from where the low ones count up.
    [[gnu::target("avx2")]] static void addPopcounts(const BlockSet& set, BlockSet& counts) {
      const __m256i bitsIn = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,  //
                                              0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
      const __m256i nibble = _mm256_set1_epi8(0x0F);
      const __m256i four = _mm256_set1_epi8(4);
      const __m256i low = _mm256_shuffle_epi8(four + bitsIn, __m256i(set) & nibble);
      const __m256i high = _mm256_shuffle_epi8(four - bitsIn, __m256i(set >> 4) & nibble);
      counts += BlockSet(_mm256_sad_epu8(low, high));
    }
  };

  // It has an instruction for each step: one that packs the chosen words, and one that counts bits.
  struct Avx512 {
    using BlockSet = Bits256;

    [[gnu::target("avx512f")]] static Lines* combine(span<const Lines> few, span<const Lines> many,
                                                     Lines* out) {
      for (size_t i = 0; i < many.size(); i += 8) {
        const __mmask8 present = (1u << min<size_t>(8, many.size() - i)) - 1;
        const __m512i others = _mm512_mask_loadu_epi64(~__m512i{}, present, &many[i]);
        for (const Lines& lines : few) {
          const __m512i one = _mm512_set1_epi64(lines);
          const __mmask8 keep = _mm512_testn_epi64_mask(one, others);
          _mm512_storeu_si512(out, _mm512_maskz_compress_epi64(keep, one | others));
          out += popcount(keep);
        }
      }
      return out;
    }

    [[gnu::target("avx512vl,avx512vpopcntdq")]] static void addPopcounts(const BlockSet& set,
                                                                         BlockSet& counts) {
      counts += BlockSet(_mm256_popcnt_epi64(__m256i(set)));
    }
  };
#endif

  // One thread's buffers, kept from job to job. It picks the instructions that the CPU has.
  struct Worker {
    int count(const Job& job) {
#ifdef MAY_USE_AVX2
      if (__builtin_cpu_supports("avx512vpopcntdq")) return withAvx512(job);
      if (__builtin_cpu_supports("avx2")) return withAvx2(job);
#endif
      return countPairs<Portable>(job, *this);
    }

#ifdef MAY_USE_AVX2
    [[gnu::target("avx2,bmi2")]] int withAvx2(const Job& job) {
      return countPairs<Avx2>(job, *this);
    }
    [[gnu::target("avx512vl,avx512vpopcntdq,bmi2")]] int withAvx512(const Job& job) {
      return countPairs<Avx512>(job, *this);
    }
#endif

    vector<Lines> unsorted;
    Buckets tops, bottoms;
  };

  // ---- Small boards, where tables cost more than they save ----

  static int countByBacktracking(int n) {
    if (n == 1) return 1;
    const Columns allColumns = (1u << n) - 1;
    const Columns leftColumns = (1u << n / 2) - 1;
    int count = countFrom(allColumns, leftColumns, 0, 0, 0);
    if (n % 2 == 1) {
      // A first queen in the middle is its own mirror image, so the second one picks the side.
      const Columns queen = 1u << n / 2;
      count += countFrom(allColumns, leftColumns >> 1, queen, queen << 1, queen >> 1);
    }
    return 2 * count;
  }

  static int countFrom(Columns allColumns, Columns freeColumns, Columns columns, Columns diagonals,
                       Columns antiDiagonals) {
    int count = 0;
    for (; freeColumns; freeColumns &= freeColumns - 1) {
      const Columns queen = freeColumns & -freeColumns;
      const Columns taken = columns | queen;
      if (taken == allColumns) return 1;
      const Columns down = (diagonals | queen) << 1;
      const Columns antiDown = (antiDiagonals | queen) >> 1;
      const Columns freeBelow = allColumns & ~(taken | down | antiDown);
      if (freeBelow) count += countFrom(allColumns, freeBelow, taken, down, antiDown);
    }
    return count;
  }
};
