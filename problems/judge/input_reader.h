// Finds the inputs in a text as people paste it. A bad input never hides the ones after it.
#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "judge/interface.h"
#include "judge/literal_reader.h"

namespace kata_judge {

template <class T>
inline constexpr int kNesting = 0;
template <class T>
inline constexpr int kNesting<std::vector<T>> = kNesting<T> + 1;

struct FoundInput {
  int line = 0;
  std::optional<Input> input;  // or else `error` says why not
  std::string error;
};

class InputReader {
 public:
  InputReader(const Spec& spec, std::string_view text) : spec_(spec), text_(text) {}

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
  static constexpr int kOpeningBrackets = kNesting<std::tuple_element_t<0, Input>>;

  // Skips one of `words` with its colon, as in "Input:" or "Example 2:".
  static bool skipLabel(Cursor& text, std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words) {
      Cursor ahead = text;
      if (!ahead.skip(word)) continue;
      ahead.take(ahead.rest().find_first_not_of(" 0123456789"));
      if (!ahead.skip(":") && !ahead.skip("：")) continue;
      text = ahead;
      return true;
    }
    return false;
  }

  static bool opensInput(Cursor text) {
    text.skipSpaces();
    skipLabel(text, {"Input", "输入"});
    text.skipSpaces();
    if (text.peek() == '\n' || text.peek() == '#' || text.peek() == '/') return false;
    skipArgumentName(text);
    for (int depth = 0; depth < kOpeningBrackets; ++depth) {
      text.skipBlank();
      if (!text.skip("[")) return false;
    }
    return true;
  }

  // Moves past everything that surrounds the input in a copied example. False at the end.
  bool skipToInput() {
    while (true) {
      text_.skipBlank();
      if (skipLabel(text_, {"Output", "输出", "Explanation", "解释"})) {
        text_.skipSpaces();
        skipValue();
      } else if (text_.skip("```")) {
        text_.takeLine();
      } else if (!skipLabel(text_, {"Input", "输入", "Example", "示例"}) && !text_.skip(",") &&
                 !text_.skip(";")) {
        return !text_.atEnd();
      }
    }
  }

  // Skips whole lines until the brackets close. If they never do, it stops where another input
  // opens, and returns false.
  bool skipValue() {
    long long depth = 0;
    do {
      for (const char letter : text_.takeLine()) depth += (letter == '[') - (letter == ']');
    } while (depth > 0 && !text_.atEnd() && !opensInput(text_));
    return depth <= 0;
  }

  Input readLiteral() {
    const Cursor start = text_;
    try {
      Input input;
      LiteralReader(text_, spec_.longestList).read(input);
      return input;
    } catch (const BadInput&) {
      const std::size_t leftAtError = text_.rest().size();
      text_ = start;
      // An error found only in the next input is the fault of this one's missing bracket.
      if (skipValue() || leftAtError > text_.rest().size()) throw;
      throw BadInput("a [ that opens here is never closed", start.line());
    }
  }

  const Spec& spec_;
  Cursor text_;
};

}  // namespace kata_judge
