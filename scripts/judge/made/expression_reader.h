// Reads the arithmetic of limits.txt, such as n * (n - 1) / 2 or grid[i].length.
#pragma once

#include <cctype>
#include <map>
#include <string>
#include <string_view>

#include "judge/made/rules.h"

namespace kata_judge::made {

// Names that the file gives to parts of the input, as in n == nums.length.
using Aliases = std::map<std::string, Expression>;

inline bool skipWords(Cursor& text, std::string_view words) {
  text.skipSpaces();
  return text.skip(words);
}

inline BadInput unexpected(const Cursor& text) {
  if (text.atEnd()) return BadInput(tr("the line ends too soon"));
  return BadInput(tr("it cannot be read from {found} on", {{"found", excerpt(text.rest())}}));
}

inline void require(Cursor& text, std::string_view words) {
  if (!skipWords(text, words)) throw unexpected(text);
}

inline void requireEnd(Cursor& text) {
  text.skipSpaces();
  if (!text.atEnd()) throw unexpected(text);
}

// Or "", if no name stands next.
inline std::string takeName(Cursor& text) {
  text.skipSpaces();
  std::string name;
  while (std::isalnum(static_cast<unsigned char>(text.peek())) || text.peek() == '_') {
    name += text.take(1);
  }
  return name;
}

class ExpressionReader {
 public:
  ExpressionReader(Limits& limits, const Aliases& aliases, Cursor& text)
      : limits_(limits), aliases_(aliases), text_(text) {}

  Expression sum() {
    Expression left = product();
    while (true) {
      if (skip("+")) {
        left = operation(Expression::kPlus, left, product());
      } else if (skip("-")) {
        left = operation(Expression::kMinus, left, product());
      } else {
        return left;
      }
    }
  }

  // It may hold a list, as a number's place may not.
  Place place() { return placeAfter(takeName(text_)); }

 private:
  static constexpr int kMostOperands = 50;

  bool skip(std::string_view words) { return skipWords(text_, words); }

  // 10^5 is worked out now, and not for each item of a list.
  static Expression operation(Expression::Kind kind, const Expression& left,
                              const Expression& right) {
    if (left.kind == Expression::kNumber && right.kind == Expression::kNumber) {
      const Range result = applied(kind, Range::of(left.value), Range::of(right.value));
      if (result.isOneNumber()) return {Expression::kNumber, result.low};
    }
    return {kind, 0, {left, right}};
  }

  Expression product() {
    Expression left = power();
    while (true) {
      if (skip("*")) {
        left = operation(Expression::kTimes, left, power());
      } else if (skip("/")) {
        left = operation(Expression::kOver, left, power());
      } else if (skip("%")) {
        left = operation(Expression::kRest, left, power());
      } else {
        return left;
      }
    }
  }

  Expression power() {
    if (++operands_ > kMostOperands) throw BadInput(tr("the formula is too long"));
    if (skip("-")) return operation(Expression::kMinus, {}, power());
    Expression base = atom();
    if (!skip("^")) return base;
    return operation(Expression::kPower, base, power());
  }

  Expression atom() {
    if (skip("(")) return closed(sum());
    if (text_.peek() == '\'') return {Expression::kNumber, LiteralReader(text_).next<char>()};
    const std::string name = takeName(text_);
    if (!name.empty() && std::isdigit(static_cast<unsigned char>(name[0]))) {
      return {Expression::kNumber, std::min(parse<Number>(name), kEndless)};
    }
    if (skip("(")) return closed(function(name));
    const auto alias = aliases_.find(name);
    if (alias != aliases_.end() && alias->second.kind != Expression::kPlace) return alias->second;
    const Place named = placeAfter(name);
    if (!named.isLength && limits_.typeAt(named).hasItems()) {
      throw BadInput(tr("{name} is not a number", {{"name", limits_.nameOf(named)}}));
    }
    return {Expression::kPlace, limits_.indexOf(named)};
  }

  Expression closed(Expression inside) {
    require(text_, ")");
    return inside;
  }

  Expression function(const std::string& name) {
    if (name == "sum") return {Expression::kSum, limits_.indexOf(limits_.innermost(place()))};
    if (name != "min" && name != "max") throw unknown(name);
    const Expression first = sum();
    require(text_, ",");
    return operation(name == "min" ? Expression::kMin : Expression::kMax, first, sum());
  }

  static BadInput unknown(const std::string& name) {
    return BadInput(tr("{name} is not known", {{"name", excerpt(name)}}));
  }

  Place startNamed(const std::string& name) {
    if (name.empty()) throw unexpected(text_);
    if (text_.skip(".calls")) return {limits_.calls[limits_.callNamed(name)].count};
    if (const int variable = limits_.variableNamed(name); variable >= 0) return {variable};
    const auto alias = aliases_.find(name);
    if (alias == aliases_.end() || alias->second.kind != Expression::kPlace) throw unknown(name);
    return limits_.places[alias->second.value];
  }

  Place placeAfter(const std::string& name) {
    Place found = startNamed(name);
    while (text_.atOneOf("[.")) {
      if (found.isLength || !limits_.typeAt(found).hasItems()) {
        throw BadInput(tr("{name} has no items", {{"name", limits_.nameOf(found)}}));
      }
      if (text_.skip(".length") || text_.skip(".nodes")) {
        found.isLength = true;
      } else if (text_.skip(".val")) {
        found = found.eachItem();
      } else {
        require(text_, "[");
        found.steps.push_back(step());
        require(text_, "]");
      }
    }
    return found;
  }

  int step() {
    const std::string index = takeName(text_);
    if (index.size() == 1 && index[0] >= 'a' && index[0] <= 'z') return stepOf(index[0]);
    return parse<int>(index);
  }

  Limits& limits_;
  const Aliases& aliases_;
  Cursor& text_;
  int operands_ = 0;
};

}  // namespace kata_judge::made
