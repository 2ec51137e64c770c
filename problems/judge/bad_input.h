// The one exception for input that cannot be answered, and helpers to word it.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace kata_judge {

struct BadInput : std::runtime_error {
  int line;  // 0 if the thrower does not know it
  explicit BadInput(const std::string& cause, int atLine = 0)
      : std::runtime_error(cause), line(atLine) {}
};

// A user's text, short enough for a message.
inline std::string excerpt(std::string_view text) {
  constexpr std::size_t kLongest = 24;
  return std::string(text.substr(0, kLongest)) + (text.size() > kLongest ? "..." : "");
}

// "1 ticket", "2 tickets".
inline std::string counted(long long count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

inline void requireRange(const std::string& name, long long value, long long low, long long high) {
  if (value >= low && value <= high) return;
  throw BadInput(name + " is " + std::to_string(value) + ", but must be from " +
                 std::to_string(low) + " to " + std::to_string(high));
}

}  // namespace kata_judge
