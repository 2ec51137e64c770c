// How LeetCode calls a solution.
#pragma once

#include <tuple>

namespace kata_judge {

using Input = std::tuple<int>;
using Answer = int;

template <class Solution>
Answer call(Solution& solution, int n) {
  return solution.totalNQueens(n);
}

}  // namespace kata_judge
