// How LeetCode calls a solution. For a method that works in place, return the changed argument.
#pragma once

#include <string>
#include <tuple>
#include <vector>

namespace kata_judge {

using Input = std::tuple<std::vector<int>>;  // one type an argument
using Answer = int;

template <class Solution, class... Arguments>
Answer call(Solution& solution, Arguments&... arguments) {
  return solution.solve(arguments...);
}

}  // namespace kata_judge
