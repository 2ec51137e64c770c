// Reads LeetCode literals. The wanted type directs the reading.
#pragma once

#include <cctype>
#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#include "judge/bad_input.h"
#include "judge/cursor.h"

namespace kata_judge {

// Skips "name =" if it stands next.
inline void skipArgumentName(Cursor& text) {
  text.skipBlank();
  if (!std::isalpha(static_cast<unsigned char>(text.peek()))) return;
  Cursor ahead = text;
  while (std::isalnum(static_cast<unsigned char>(ahead.peek())) || ahead.peek() == '_') {
    ahead.take(1);
  }
  ahead.skipSpaces();
  if (!ahead.skip("=")) return;
  text = ahead;
  text.skipBlank();
}

inline std::string inUtf8(unsigned code) {
  if (code < 0x80) return {static_cast<char>(code)};
  const int further = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;  // bytes, of six bits each
  std::string bytes{static_cast<char>(0xff80 >> further | code >> 6 * further)};
  for (int left = further - 1; left >= 0; --left) {
    bytes += static_cast<char>(0x80 | (code >> 6 * left & 0x3f));
  }
  return bytes;
}

class LiteralReader {
 public:
  // A list may be written as in C++, or as a Python tuple.
  static constexpr std::string_view kOpeningBrackets = "[{(", kClosingBrackets = "]})";

  explicit LiteralReader(Cursor& text, std::size_t longestList = SIZE_MAX)
      : text_(text), longestList_(longestList) {}

  template <class T>
  void read(T& value) {
    text_.skipBlank();
    if constexpr (std::is_same_v<T, bool>) {
      value = text_.skip("true");
      if (!value && !text_.skip("false")) {
        fail(tr("expected true or false, but found {found}", {found()}));
      }
    } else if constexpr (std::is_same_v<T, char>) {
      value = readCharacter();
    } else if constexpr (std::is_arithmetic_v<T>) {
      readNumber(value);
    } else if constexpr (std::is_same_v<T, std::string>) {
      value = readQuoted();
    } else if constexpr (requires { value.readFrom(*this, text_); }) {
      value.readFrom(*this, text_);
    } else {
      readList(value);
    }
  }

  template <class T>
  T next() {
    T value{};
    read(value);
    return value;
  }

  // Arguments may be named, and stand apart by a comma or by blank space.
  template <class First, class... Others>
  void read(std::tuple<First, Others...>& input) {
    std::apply(
        [this](First& first, Others&... others) {
          skipArgumentName(text_);
          read(first);
          ((text_.skipBlank(), text_.skip(","), skipArgumentName(text_), read(others)), ...);
        },
        input);
  }

  void requireEnd() {
    text_.skipBlank();
    if (!text_.atEnd()) fail(tr("unexpected {found}", {found()}));
  }

 private:
  static constexpr int kDeepest = 64;
  // \xc2 opens a no-break space.
  static constexpr std::string_view kEndOfWord = " \t\r\n,;]})#\xc2";

  [[noreturn]] void fail(const std::string& cause) const { throw BadInput(cause, text_.line()); }

  // What stands where a value should.
  Named found() const {
    if (text_.atEnd()) fail(tr("the input ends where a value should stand"));
    const std::string_view ahead = text_.rest().substr(0, 32);
    return {"found", excerpt(ahead.substr(0, ahead.find('\n')))};
  }

  [[noreturn]] void failToClose(std::string_view closing) const {
    const Named bracket("bracket", closing);
    if (text_.atEnd()) fail(tr("expected , or {bracket}, but the input ends", {bracket}));
    fail(tr("expected , or {bracket}, but found {found}", {bracket, found()}));
  }

  // A number written as all of its 32 bits, as the problems on bits have it.
  static bool isBinary(std::string_view word) {
    return word.size() == 32 && word.find_first_not_of("01") == word.npos;
  }

  [[noreturn]] void failToReadWhole(std::string_view word, bool isTooLarge) const {
    if (!isTooLarge) fail(tr("expected a whole number, but found {found}", {found()}));
    fail(tr("{number} is too far from 0 for its C++ type", {{"number", excerpt(word)}}));
  }

  template <class T>
  void readNumber(T& value) {
    const std::string word(Cursor(text_).takeUntil(kEndOfWord));
    const char* const end = word.c_str() + word.size();
    if constexpr (std::is_floating_point_v<T>) {
      char* stop = nullptr;
      value = std::strtod(word.c_str(), &stop);
      if (word.empty() || stop != end) fail(tr("expected a number, but found {found}", {found()}));
    } else if (sizeof(T) == 4 && isBinary(word)) {
      value = static_cast<T>(std::strtoul(word.c_str(), nullptr, 2));
    } else if (const auto result = std::from_chars(word.c_str(), end, value);
               result.ptr != end || result.ec != std::errc()) {
      failToReadWhole(word, !word.empty() && result.ptr == end);
    }
    text_.take(word.size());
    // Their answers repeat the number in bits: 5 (00000000000000000000000000000101)
    if (text_.rest().starts_with(" (") && isBinary(text_.rest().substr(2, 32))) text_.take(35);
  }

  char readCharacter() {
    const bool quoted = text_.atOneOf("\"'");
    const std::string letters = quoted ? readQuoted() : std::string(text_.takeUntil(kEndOfWord));
    if (letters.size() == 1 && (quoted || (letters[0] >= '0' && letters[0] <= '9'))) {
      return letters[0];
    }
    const std::string written = quoted ? '"' + excerpt(letters) + '"' : excerpt(letters);
    fail(tr(
        "expected one character in quotes, such as \"5\", or \".\" for a blank, but found {found}",
        {written.empty() ? found() : Named("found", written)}));
  }

  std::string readQuoted() {
    const char quote = text_.peek();
    if (quote != '"' && quote != '\'') {
      fail(tr("expected text in straight quotes, but found {found}", {found()}));
    }
    text_.take(1);
    std::string letters;
    while (text_.peek() != quote) {
      if (text_.atEnd() || text_.peek() == '\n') fail(tr("a quote is never closed"));
      if (text_.skip("\\")) {
        letters += readEscape();
      } else {
        letters += text_.take(1)[0];
      }
    }
    text_.take(1);
    return letters;
  }

  // As in JSON.
  std::string readEscape() {
    constexpr std::string_view kWritten = "ntrbf\"'\\/", kMeant = "\n\t\r\b\f\"'\\/";
    if (text_.atOneOf(kWritten)) return {kMeant[kWritten.find(text_.take(1))]};
    if (!text_.skip("u")) {
      fail(tr("this backslash begins no escape; for a backslash, write \\\\"));
    }
    unsigned code = readCodeUnit();
    if (code >= 0xd800 && code < 0xe000) {  // a pair of them stands for one letter
      const unsigned low = text_.skip("\\u") ? readCodeUnit() : 0;
      if (code >= 0xdc00 || low < 0xdc00 || low >= 0xe000) {
        fail(tr("an escape is half of a letter"));
      }
      code = 0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00);
    }
    return inUtf8(code);
  }

  unsigned readCodeUnit() {
    const std::string_view hex = text_.rest().substr(0, 4);
    const char* const end = hex.data() + hex.size();
    unsigned code = 0;
    if (hex.size() != 4 || std::from_chars(hex.data(), end, code, 16).ptr != end) {
      fail(tr("expected four hexadecimal digits, but found {found}", {found()}));
    }
    text_.take(4);
    return code;
  }

  // A shortcut for grids, where nearly every item looks like "5", with nothing around it.
  void takeTidyCharacters(std::vector<char>& list) {
    const std::string_view rest = text_.rest();
    const auto isTidy = [rest](std::size_t at) {
      return at + 3 < rest.size() && rest[at] == '"' && rest[at + 1] > '"' &&
             rest[at + 1] != '\\' && rest[at + 2] == '"' &&
             (rest[at + 3] == ',' || rest[at + 3] == ']');
    };
    std::size_t count = 0;
    bool isLast = false;
    for (; !isLast && count < longestList_ && isTidy(4 * count); ++count) {
      isLast = rest[4 * count + 3] == ']';
    }
    list.resize(count);
    for (std::size_t i = 0; i < count; ++i) list[i] = rest[4 * i + 1];
    text_.take(4 * count - isLast);
  }

  template <class Item>
  void readList(std::vector<Item>& list) {
    if (!text_.atOneOf(kOpeningBrackets)) {
      fail(tr("expected [, but found {found}", {found()}));
    }
    const std::size_t kind = text_.peek() == '[' ? 0 : kOpeningBrackets.find(text_.peek());
    const std::string_view closing = kClosingBrackets.substr(kind, 1);
    text_.take(1);
    if (++depth_ > kDeepest) {
      fail(tr("lists are nested more than {limit} times", {{"limit", kDeepest}}));
    }
    if constexpr (std::is_same_v<Item, char>) takeTidyCharacters(list);
    for (text_.skipBlank(); !text_.skip(closing); text_.skipBlank()) {
      if (list.size() == longestList_) {
        fail(trN("a list is longer than the limit of {count} item",
                 "a list is longer than the limit of {count} items", longestList_));
      }
      Item item{};
      read(item);
      list.push_back(std::move(item));
      text_.skipBlank();
      if (!text_.skip(",") && !text_.atOneOf(closing)) failToClose(closing);
    }
    --depth_;
  }

  Cursor& text_;
  std::size_t longestList_;
  int depth_ = 0;
};

// Reads a text that holds exactly one value, or one input.
template <class T>
T parse(std::string_view source) {
  Cursor text(source);
  T value{};
  LiteralReader reader(text);
  reader.read(value);
  reader.requireEnd();
  return value;
}

}  // namespace kata_judge
