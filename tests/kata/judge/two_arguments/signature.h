// A made-up signature, so that the shared code is tested apart from any real problem.
#pragma once

#include <string>
#include <tuple>
#include <vector>

namespace kata_judge {

using Input = std::tuple<std::vector<std::vector<std::string>>, int>;
using Answer = std::vector<std::vector<int>>;

}  // namespace kata_judge
