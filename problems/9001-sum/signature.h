// How LeetCode calls a solution.
#pragma once

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

namespace kata_judge {

using Input = std::tuple<std::vector<int>>;
using Answer = int;

template <class Solution>
Answer call(Solution& solution, std::vector<int>& nums) {
  return solution.solve(nums);
}

}  // namespace kata_judge
