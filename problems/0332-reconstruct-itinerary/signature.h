// How LeetCode calls a solution.
#pragma once

#include <string>
#include <tuple>
#include <vector>

namespace kata_judge {

using Tickets = std::vector<std::vector<std::string>>;
using Trip = std::vector<std::string>;
using Input = std::tuple<Tickets>;
using Answer = Trip;

template <class Solution>
Answer call(Solution& solution, Tickets& tickets) {
  return solution.findItinerary(tickets);
}

}  // namespace kata_judge
