// How LeetCode calls a solution.
#pragma once

#include <string>
#include <tuple>
#include <vector>

namespace kata_judge {

using Input = std::tuple<int>;
using Answer = std::vector<std::vector<std::string>>;

template <class Solution>
Answer call(Solution& solution, int n) {
  return solution.solveNQueens(n);
}

}  // namespace kata_judge
