// Picks numbers in the ways that find faults: few different ones, small ones, and the bounds.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "judge/made/properties.h"
#include "judge/random.h"

namespace kata_judge::made {

struct Taste {
  enum Style { kNearZero, kAnySize, kBounds, kAnywhere, kLowest, kMiddle, kHighest };
  Style style;
  Number spread = kEndless;  // the farthest from 0 that is wanted, if the rules allow it
  int different = 0;         // how many numbers to make do with, or 0 for any

  // After a draw that came out as a repeat.
  Taste widened(int repeats) const {
    if (repeats == 0) return *this;
    if (style != kNearZero) return {kAnywhere};
    return {kNearZero, times(spread + 1, raised(2, repeats - 1))};
  }
};

// It serves one input, whose lists then share their numbers.
class Picker {
 public:
  explicit Picker(Random& random) : random_(random) {}

  Number between(Range range) {
    std::uint64_t bits = 0;
    for (int part = 0; part < 3; ++part) bits = bits << 24 | random_.below(1 << 24);
    return range.low + bits % (range.high - range.low + 1);
  }

  Number number(Range allowed, Taste taste) { return from(numbers_, allowed, taste); }

  // Each group is as likely as another, or else the one space among 52 letters would be rare.
  const Datum& choice(const std::vector<Items>& groups, Taste taste) {
    if (taste.style == Taste::kLowest) return groups.front().front();
    if (taste.style == Taste::kHighest) return groups.back().back();
    const Number ticket =
        from(tickets_, {0, INT32_MAX}, {Taste::kAnywhere, kEndless, taste.different});
    const Items& group = groups[ticket % groups.size()];
    return group[ticket / groups.size() % group.size()];
  }

 private:
  Number from(std::vector<Number>& used, Range allowed, Taste taste) {
    if (taste.different == 0) return fresh(allowed, taste);
    std::vector<Number> fitting;
    for (const Number each : used) {
      if (allowed.has(each)) fitting.push_back(each);
    }
    if (std::ssize(fitting) >= taste.different) return fitting[random_.below(fitting.size())];
    used.push_back(fresh(allowed, taste));
    return used.back();
  }

  static Range nearZero(Range allowed, Number spread) {
    return allowed & (Range::of(allowed.nearest(0)) + Range{-spread, spread});
  }

  Number fresh(Range allowed, Taste taste) {
    const auto [low, high] = allowed = nearZero(allowed, taste.spread);
    if (taste.style == Taste::kLowest) return low;
    if (taste.style == Taste::kHighest) return high;
    if (taste.style == Taste::kMiddle) return low + (high - low) / 2;
    if (taste.style == Taste::kBounds) {
      const std::array<Number, 9> edges = {low, low, low + 1, high - 1, high, high, -1, 0, 1};
      return allowed.nearest(edges[random_.below(edges.size())]);
    }
    if (taste.style != Taste::kAnySize) return between(allowed);
    const int bits = std::bit_width(static_cast<std::uint64_t>(high - low));
    return between(nearZero(allowed, raised(2, random_.between(0, bits))));
  }

  Random& random_;
  std::vector<Number> numbers_, tickets_;
};

}  // namespace kata_judge::made
