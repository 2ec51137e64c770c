// A position in a text that knows its line. Copy it to look ahead.
#pragma once

#include <algorithm>
#include <string_view>

namespace kata_judge {

class Cursor {
 public:
  explicit Cursor(std::string_view text) : start_(text.data()), rest_(text) {}

  std::string_view rest() const { return rest_; }
  std::string_view restOfLine() const { return rest_.substr(0, rest_.find('\n')); }
  std::string_view before() const { return {start_, rest_.data()}; }
  int line() const { return line_; }
  bool atEnd() const { return rest_.empty(); }
  char peek() const { return atEnd() ? '\0' : rest_.front(); }
  bool atLineEnd() const { return atEnd() || peek() == '\n'; }
  // The # in [1,#,2,3,#] is an item.
  bool atComment() const {
    if (peek() == '#') return !rest_.starts_with("#,") && !rest_.starts_with("#]");
    return rest_.starts_with("//");
  }
  bool atOneOf(std::string_view letters) const {
    return std::find(letters.begin(), letters.end(), peek()) != letters.end();
  }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    line_ += std::count(taken.begin(), taken.end(), '\n');
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view takeUntil(std::string_view stops) { return take(rest_.find_first_of(stops)); }

  std::string_view takeLine() {
    const std::string_view text = take(rest_.find('\n'));
    take(1);
    return text;
  }

  bool skip(std::string_view prefix) {
    // The first byte settles nearly every call, and a reader makes several for each character.
    if (peek() != prefix.front() || !rest_.starts_with(prefix)) return false;
    take(prefix.size());
    return true;
  }

  // Within the line. Text copied from a web page brings no-break and ideographic spaces.
  void skipSpaces() {
    while (skip(" ") || skip("\t") || skip("\r") || skip("\u00a0") || skip("\u3000")) {
    }
  }

  // Spaces, line ends and comments.
  void skipBlank() {
    if (peek() == '"' || peek() == ',' || peek() == '[' || peek() == ']') return;  // the usual case
    skipSpaces();
    while (peek() == '\n' || atComment()) {
      takeLine();
      skipSpaces();
    }
  }

 private:
  const char* start_;
  std::string_view rest_;
  int line_ = 1;
};

}  // namespace kata_judge
