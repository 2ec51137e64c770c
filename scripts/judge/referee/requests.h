// What the referee's requests have in common.
#pragma once

#include <fstream>
#include <string_view>
#include <vector>

#include "judge/bad_input.h"

namespace kata_judge {

using Fields = std::vector<std::string_view>;

inline void requireWritten(std::ofstream& out) {
  if (!out.flush()) throw BadInput(tr("cannot write in the temporary folder; is its disk full?"));
}

}  // namespace kata_judge
