// The one exception for input that cannot be answered, and helpers to word it.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "judge/message.h"

namespace kata_judge {

struct BadInput : std::runtime_error {
  int line;  // 0 if the thrower does not know it
  explicit BadInput(const std::string& cause, int atLine = 0)
      : std::runtime_error(cause), line(atLine) {}
};

inline constexpr std::size_t kLongestExcerpt = 24;

// In UTF-8.
inline bool continuesALetter(char byte) { return (byte & 0xc0) == 0x80; }

// A user's text, short enough for a message.
inline std::string excerpt(std::string_view text) {
  if (text.size() <= kLongestExcerpt) return std::string(text);
  std::size_t end = kLongestExcerpt;
  while (end > 0 && continuesALetter(text[end])) --end;
  return std::string(text.substr(0, end)) + "...";
}

// `name` is that of an argument, as in the code.
inline void requireRange(const std::string& name, long long value, long long low, long long high) {
  if (value >= low && value <= high) return;
  throw BadInput(tr("{name} is {value}, but must be from {low} to {high}",
                    {{"name", name}, {"value", value}, {"low", low}, {"high", high}}));
}

}  // namespace kata_judge
