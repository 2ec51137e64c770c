// Checks a count against the published ones: recounting n = 18 would take minutes.
#pragma once

#include <array>
#include <string>

#include "judge/message.h"

namespace kata_judge {

// OEIS A000170 from n = 1, up to the last count that fits an int.
constexpr std::array kPublishedCounts = {1,     0,      0,       2,        10,       4,
                                         40,    92,     352,     724,      2680,     14200,
                                         73712, 365596, 2279184, 14772512, 95815104, 666090624};

inline int publishedCount(int n) { return kPublishedCounts.at(n - 1); }

inline std::string checkCount(int n, int count) {
  const long long excess = static_cast<long long>(count) - publishedCount(n);
  if (excess == 0) return "";
  if (excess > 0) return tr("the count is {excess} too high", {{"excess", excess}});
  return tr("the count is {shortfall} too low", {{"shortfall", -excess}});
}

}  // namespace kata_judge
