// Ranges of whole numbers, and what arithmetic does to them.
#pragma once

#include <algorithm>
#include <cmath>
#include <initializer_list>

namespace kata_judge::made {

using Number = long long;

// Stands for "no bound". Twice as much still fits in a Number.
inline constexpr Number kEndless = 4'000'000'000'000'000'000;

inline bool isEndless(Number number) { return std::abs(number) >= kEndless; }

inline Number plus(Number left, Number right) {
  if (isEndless(left)) return left;
  return isEndless(right) ? right : std::clamp(left + right, -kEndless, kEndless);
}

inline Number times(Number left, Number right) {
  const double product = static_cast<double>(left) * static_cast<double>(right);
  if (std::abs(product) < static_cast<double>(kEndless)) return left * right;
  return product < 0 ? -kEndless : kEndless;
}

inline Number over(Number left, Number right) { return isEndless(left) ? left : left / right; }

struct Range {
  Number low = -kEndless, high = kEndless;

  static Range of(Number only) { return {only, only}; }
  static Range around(std::initializer_list<Number> all) { return {std::min(all), std::max(all)}; }

  bool isEmpty() const { return low > high; }
  bool isOneNumber() const { return low == high; }
  bool isBounded() const { return !isEndless(low) && !isEndless(high); }
  bool has(Number number) const { return low <= number && number <= high; }
  Number nearest(Number number) const { return std::max(low, std::min(number, high)); }
};

inline Range operator&(Range left, Range right) {
  return {std::max(left.low, right.low), std::min(left.high, right.high)};
}

inline Range operator+(Range left, Range right) {
  return {plus(left.low, right.low), plus(left.high, right.high)};
}

inline Range operator-(Range left, Range right) { return left + Range{-right.high, -right.low}; }

inline Range operator*(Range left, Range right) {
  return Range::around({times(left.low, right.low), times(left.low, right.high),
                        times(left.high, right.low), times(left.high, right.high)});
}

// Nothing is known of a quotient unless the divisor is positive.
inline Range operator/(Range left, Range right) {
  if (right.low <= 0 || right.isEmpty()) return {};
  return Range::around({over(left.low, right.low), over(left.low, right.high),
                        over(left.high, right.low), over(left.high, right.high)});
}

inline Range operator%(Range left, Range right) {
  const bool isKnown = left.isOneNumber() && right.isOneNumber() && right.low > 0;
  return isKnown ? Range::of(left.low % right.low) : Range();
}

inline Number raised(Number base, Number exponent) {
  constexpr Number kMostFactors = 64;  // 2 to this power is endless already
  Number power = 1;
  for (Number left = std::min(exponent, kMostFactors); left > 0; --left) power = times(power, base);
  return power;
}

inline Range raised(Range base, Range exponent) {
  if (base.low < 1 || exponent.low < 0) return {};
  return {raised(base.low, exponent.low), raised(base.high, exponent.high)};
}

}  // namespace kata_judge::made
