// Reads or skips one value of a pasted text, as a literal or in the spec's plain form.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#include "judge/interface.h"
#include "judge/literal_reader.h"
#include "judge/referee/labels.h"
#include "judge/referee/markup.h"

namespace kata_judge {

template <class T>
inline constexpr int kNesting = 0;
template <class T>
inline constexpr int kNesting<std::vector<T>> = kNesting<T> + 1;

}  // namespace kata_judge

namespace kata_judge::pasted {

class ValueReader {
 public:
  explicit ValueReader(const Spec& spec) : spec_(spec) {}

  // Nothing means a title or a rule of the plain form. After an error, too, `text` has moved on.
  std::optional<Input> read(Cursor& text) const {
    std::optional<Input> input = isPlain(text) ? spec_.readPlain(text) : readLiteral(text);
    if (input && spec_.normalise) std::apply(spec_.normalise, *input);
    return input;
  }

  // Skips markup and bullets, unless they may be part of the plain form or of a number.
  void skipDecoration(Cursor& text, bool atLineStart) const {
    for (text.skipSpaces(); skipTag(text);) text.skipSpaces();
    Cursor ahead = text;
    const bool bullets =
        atLineStart && !(std::is_floating_point_v<First> && isNumeral(text.peek()));
    for (skipMarkup(ahead); bullets && skipBullet(ahead);) skipMarkup(ahead);
    if (!spec_.readPlain && atLineStart && isRule(text)) {
      text.takeUntil("\n");
    } else if (ahead.rest().size() < text.rest().size() && !isPlain(ahead)) {
      text = ahead;
    }
  }

  // Whether the line, right or wrong, looks more like an input than like prose.
  bool mayBeInput(Cursor text) const {
    if (isPlain(text)) return !isPlainTitle(text);
    const bool named = !takeName(text).empty();
    const std::string_view line = text.restOfLine();
    if (named && !line.starts_with('=') && line.find(' ') == line.npos) return true;
    if (!opensLiteral(text)) return false;
    Cursor tail(line.substr(line.find_last_of("]}\"'") + 1));
    do {
      skipArgumentName(tail);
      skipMarkup(tail);
    } while (!tail.takeWhile("0123456789,;.-[{").empty() || tail.skip("true") ||
             tail.skip("false"));
    return tail.atEnd();
  }

  // Takes "name =" and the markup around it. Returns the name.
  static std::string_view takeName(Cursor& text) {
    if (!isLatin(text.peek())) return "";
    Cursor ahead = text;
    while (isLatin(ahead.peek()) || isNumeral(ahead.peek()) || ahead.peek() == '_') ahead.take(1);
    const std::string_view name = ahead.before().substr(text.before().size());
    skipMarkup(ahead);
    if (!ahead.skip("=")) return "";
    ahead.skipBlank();
    skipMarkup(ahead);
    ahead.skipBlank();
    text = ahead;
    return name;
  }

  // Skips an answer, which has any type and may have been cut short. False if it was only a rule.
  bool skipAnswer(Cursor& text) const {
    const std::string_view line = text.restOfLine();
    Cursor ahead = text;
    long long depth = depthOf(ahead.takeLine());
    if (depth == 0 && isPlain(text) && !text.atOneOf("[")) {
      return !isPlainTitle(text) || std::any_of(line.begin(), line.end(), isLatin);
    }
    text = ahead;
    while (depth > 0 && !ahead.atEnd() && !opensLabel(ahead)) depth += depthOf(ahead.takeLine());
    if (depth <= 0) text = ahead;
    return true;
  }

 private:
  using First = std::tuple_element_t<0, Input>;
  using Last = std::tuple_element_t<std::tuple_size_v<Input> - 1, Input>;

  static long long depthOf(std::string_view line) {
    long long depth = 0;
    // A bracket in a string does not count, unless a missing quote makes strings of the rest.
    const bool paired = std::count(line.begin(), line.end(), '"') % 2 == 0;
    bool quoted = false;
    for (const char letter : line) {
      if (paired && letter == '"') quoted = !quoted;
      if (!quoted) depth += (letter == '[' || letter == '{') - (letter == ']' || letter == '}');
    }
    return depth;
  }

  // Takes what the plain reader takes.
  bool isPlainTitle(Cursor& text) const {
    try {
      return !spec_.readPlain(text);
    } catch (const BadInput&) {
      return false;
    }
  }

  static bool opensLists(Cursor text, std::string_view brackets) {
    for (int depth = 0; depth < kNesting<First>; ++depth) {
      if (depth > 0) text.skipBlank();
      if (!text.atOneOf(brackets)) return false;
      text.take(1);
    }
    return true;
  }

  static bool opensLiteral(Cursor text) {
    if (kNesting < First >> 0) return opensLists(text, LiteralReader::kOpeningBrackets);
    if (std::is_same_v<First, bool>) return text.skip("true") || text.skip("false");
    if (std::is_same_v<First, char>) return text.atOneOf("\"'0123456789");
    if (!std::is_arithmetic_v<First>) return text.atOneOf("\"'");
    text.skip("-");
    if (std::is_floating_point_v<First>) text.skip(".");
    return isNumeral(text.peek());
  }

  // Braces without a name are left to the plain form, which may use them in its own way.
  bool isPlain(Cursor text) const {
    if (!spec_.readPlain) return false;
    const bool named = !takeName(text).empty();
    return !opensLists(text, named ? LiteralReader::kOpeningBrackets : "[");
  }

  bool opensAnotherInput(Cursor text) const {
    if (opensLabel(text)) return true;
    skipDecoration(text, true);
    if (text.atLineEnd() || text.atComment()) return false;
    takeName(text);
    if (opensLists(text, LiteralReader::kOpeningBrackets)) return true;
    const bool inList = text.restOfLine().find_first_of("[]{},") != std::string_view::npos;
    return spec_.readPlain && !inList && !isPlainTitle(text);
  }

  // Skips whole lines until the brackets close. If they never do, it stops where another input
  // opens, and returns false.
  bool skipDamaged(Cursor& text) const {
    long long depth = 0;
    do {
      depth += depthOf(text.takeLine());
    } while (depth > 0 && !text.atEnd() && !opensAnotherInput(text));
    return depth <= 0;
  }

  // A number has no closing mark, so it may be only the start of "2 ms", "2**3" or "1 <= n".
  static void requireEndOfNumber(Cursor text) {
    text.skipSpaces();
    const Cursor start = text;
    skipMarkup(text);
    if (text.atLineEnd() || text.atComment() || text.atOneOf(",;") || opensLabel(text)) return;
    text = start;
    takeName(text);
    if (opensLiteral(text)) return;
    throw BadInput("unexpected " + excerpt(start.restOfLine()) + " after a number", start.line());
  }

  Input readLiteral(Cursor& text) const {
    const Cursor start = text;
    try {
      Input input;
      takeName(text);
      LiteralReader(text, spec_.longestList).read(input);
      if (std::is_arithmetic_v<Last>) requireEndOfNumber(text);
      skipMarkup(text);
      return input;
    } catch (const BadInput&) {
      const std::size_t leftAtError = text.rest().size();
      text = start;
      takeName(text);
      if (text.line() > start.line() && opensLabel(text)) {
        throw BadInput("the argument named here has no value", start.line());
      }
      // An error found only in the next input is the fault of this one's missing bracket.
      if (skipDamaged(text) || leftAtError > text.rest().size()) throw;
      throw BadInput("a [ that opens here is never closed", start.line());
    }
  }

  const Spec& spec_;
};

}  // namespace kata_judge::pasted
