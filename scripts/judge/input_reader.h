// Reads the inputs of a text, from which kata has removed any labels and outputs. A bad input never
// hides the ones after it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#include "judge/interface.h"
#include "judge/literal_reader.h"

namespace kata_judge {

struct FoundInput {
  int line = 0;
  std::optional<Input> input;  // or else `error` says why not
  std::string error;
};

class InputReader {
 public:
  InputReader(const Spec& spec, std::string_view text) : spec_(spec), text_(text) {}
  InputReader(const Spec& spec, const Cursor& text) : spec_(spec), text_(text) {}

  const Cursor& position() const { return text_; }
  // How much of the text no literal has reached, not even a bad one.
  std::size_t unseen() const { return std::min(leftAtError_, text_.rest().size()); }

  // The next input, read but not yet validated; nothing at the end of the text.
  std::optional<FoundInput> next() {
    while (skipToInput()) {
      FoundInput found{text_.line(), std::nullopt, ""};
      try {
        found.input =
            spec_.readPlain && !opensInput(text_) ? spec_.readPlain(text_) : readLiteral();
        if (!found.input) continue;
        if (spec_.normalise) std::apply(spec_.normalise, *found.input);
      } catch (const BadInput& error) {
        found = {error.line != 0 ? error.line : found.line, std::nullopt, error.what()};
      }
      return found;
    }
    return std::nullopt;
  }

 private:
  using First = std::tuple_element_t<0, Input>;
  using Last = std::tuple_element_t<std::tuple_size_v<Input> - 1, Input>;
  static constexpr int kDepth = kNesting<First>;

  static bool opensFirstArgument(Cursor text) {
    try {
      LiteralReader(text).next<First>();
      return true;
    } catch (const BadInput&) {
      return false;
    }
  }

  // Braces without a name are left to a plain form, which may use them in its own way.
  bool opensInput(Cursor text) const {
    text.skipSpaces();
    if (text.atLineEnd() || text.atComment()) return false;
    const std::size_t left = text.rest().size();
    skipArgumentName(text);
    const bool mayBePlain = spec_.readPlain && text.rest().size() == left;
    if (kDepth == 0 && mayBePlain) return opensFirstArgument(text);  // no bracket tells
    for (int depth = 0; depth < kDepth; ++depth) {
      text.skipBlank();
      if (!text.atOneOf(mayBePlain ? "[" : LiteralReader::kOpeningBrackets)) return false;
      text.take(1);
    }
    return true;
  }

  // False at the end.
  bool skipToInput() {
    do {
      text_.skipBlank();
    } while (text_.skip(",") || text_.skip(";"));
    return !text_.atEnd();
  }

  // A number has no closing mark, so it may be only the start of "2 ms" or "1 <= n".
  static void requireEndOfNumber(Cursor text) {
    text.skipSpaces();
    const Cursor rest = text;
    if (text.atLineEnd() || text.atComment()) return;
    skipArgumentName(text);
    if (text.atOneOf(",;-.0123456789[{(\"'") || text.skip("true") || text.skip("false")) return;
    throw BadInput(tr("unexpected {found} after a number", {{"found", excerpt(rest.restOfLine())}}),
                   rest.line());
  }

  // Skips whole lines until the brackets close. If they never do, it stops where another input
  // opens, and returns false.
  bool skipValue() {
    long long depth = 0;
    do {
      for (const char letter : text_.takeLine()) {
        depth += (letter == '[' || letter == '{') - (letter == ']' || letter == '}');
      }
    } while (depth > 0 && !text_.atEnd() && !opensInput(text_));
    return depth <= 0;
  }

  Input readLiteral() {
    const Cursor start = text_;
    try {
      Input input;
      LiteralReader(text_, spec_.longestList).read(input);
      if (std::is_arithmetic_v<Last>) requireEndOfNumber(text_);
      return input;
    } catch (const BadInput&) {
      leftAtError_ = text_.rest().size();
      text_ = start;
      // An error found only in the next input is the fault of this one's missing bracket.
      if (skipValue() || leftAtError_ > text_.rest().size()) throw;
      throw BadInput(tr("a [ that opens here is never closed"), start.line());
    }
  }

  const Spec& spec_;
  Cursor text_;
  std::size_t leftAtError_ = SIZE_MAX;
};

}  // namespace kata_judge
