// Helpers for the tests of readers.
#pragma once

#include <string>
#include <vector>

#include "judge/input_reader.h"

namespace kata_judge {

using Lines = std::vector<std::string>;

// Each input as its clean literal, and each error as "line: cause".
template <class Reader>
Lines readAll(Reader&& reader) {
  Lines found;
  while (const auto next = reader.next()) {
    found.push_back(next->input ? inputLiteral(*next->input)
                                : literal(next->line) + ": " + next->error);
  }
  return found;
}

inline Lines readAll(const Spec& spec, std::string_view text) {
  return readAll(InputReader(spec, text));
}

// Overwrites, deletes or inserts a few bytes, and sometimes cuts the text short.
inline std::string damaged(std::string text, Random& random) {
  constexpr std::string_view kBytes = "[],\"'\\\n\r #=-.09xQu\xe2\x94\xff";
  for (int edits = random.between(1, 4); edits > 0 && !text.empty(); --edits) {
    text.replace(random.below(text.size()), random.below(2), random.below(2),
                 kBytes[random.below(kBytes.size())]);
  }
  if (random.below(4) == 0) text.resize(random.below(text.size() + 1));
  return text;
}

}  // namespace kata_judge
