// Reads one line of limits.txt: a declaration, a name for a part of the input, or some rules.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/made/expression_reader.h"

namespace kata_judge::made {

inline Type readType(Cursor& text, int depth = 0) {
  constexpr int kDeepest = 4;
  constexpr Range kPrintable = {' ', '~'}, kInt = {INT32_MIN, INT32_MAX};
  Type letter = {Type::kLetter, kPrintable}, number = {Type::kNumber, kInt};
  if (depth < kDeepest && skipWords(text, "vector<")) {
    const Type item = readType(text, depth + 1);
    require(text, ">");
    return {Type::kList, {}, {item}};
  }
  if (skipWords(text, "ListNode*")) return {Type::kList, {}, {number}};
  if (skipWords(text, "TreeNode*")) return {Type::kTree, {}, {number}};
  if (skipWords(text, "long long")) return {Type::kNumber};
  const std::string name = takeName(text);
  if (name == "int") return number;
  if (name == "uint32_t") return {Type::kNumber, {0, UINT32_MAX}};
  if (name == "bool") return {Type::kBool, {0, 1}};
  if (name == "char") return letter;
  if (name == "string") return {Type::kText, {}, {letter}};
  throw BadInput(tr("no {type} can be made", {{"type", excerpt(name)}}));
}

// Each function throws BadInput for a line that it cannot read.
class LineReader {
 public:
  explicit LineReader(Limits& limits) : limits_(limits) {}

  // "input: int n, string s", or "call: put(int key, int value)". False for any other line.
  bool declare(std::string_view line) {
    Cursor text(line);
    const bool isDesign = text.skip("call:");
    if (!isDesign && !text.skip("input:")) return false;
    limits_.isDesign = isDesign;
    Call call = {isDesign ? takeName(text) : "", {}, static_cast<int>(limits_.variables.size())};
    limits_.variables.push_back({call.name + ".calls", {}});
    if (isDesign) require(text, "(");
    while (!text.atEnd() && !skipWords(text, ")")) {
      const Type type = readType(text);
      call.parameters.push_back(variable(takeName(text), type));
      skipWords(text, ",");
    }
    limits_.calls.push_back(call);
    return true;
  }

  // Takes the new names of "n == nums.length" and of "edges[i] == [from, to]".
  void define(std::string_view line) {
    const Chain chain = chainOf(line);
    for (std::size_t i = 0; i < chain.relations.size(); ++i) {
      if (chain.relations[i] != "==") continue;
      if (isATuple(chain.sides[i + 1])) {
        nameItems(chain.sides[i], chain.sides[i + 1]);
      } else {
        nameNumber(chain.sides[i], chain.sides[i + 1]);
        nameNumber(chain.sides[i + 1], chain.sides[i]);
      }
    }
  }

  std::vector<Rule> rules(std::string_view line) {
    Cursor text(line);
    const std::vector<int> onlyFor = scope(text);
    std::vector<Rule> found = inWords(text);
    if (found.empty()) found = comparisons(chainOf(text.rest()));
    for (Rule& rule : found) rule.onlyFor = onlyFor;
    return found;
  }

 private:
  struct Chain {
    std::vector<std::string_view> sides, relations;
  };

  static Chain chainOf(std::string_view line) {
    Chain chain;
    Cursor text(line);
    for (chain.sides.push_back(text.takeUntil("<>=!")); !text.atEnd();) {
      chain.relations.push_back(text.take(text.rest().substr(1).starts_with('=') ? 2 : 1));
      chain.sides.push_back(text.takeUntil("<>=!"));
    }
    return chain;
  }

  static bool isATuple(std::string_view side) {
    Cursor text(side);
    return skipWords(text, "[");
  }

  ExpressionReader reader(Cursor& text) { return {limits_, aliases_, text}; }

  int variable(const std::string& name, const Type& type) {
    const int known = limits_.variableNamed(name);
    if (known < 0) {
      limits_.variables.push_back({name, type});
      return limits_.variables.size() - 1;
    }
    if (known != Limits::kCalls && limits_.variables[known].type == type) return known;
    throw BadInput(tr("{name} has two meanings", {{"name", name}}));
  }

  // ---- New names ----

  bool isNew(const std::string& name) const {
    const bool isAName = !name.empty() && std::isalpha(static_cast<unsigned char>(name[0]));
    return isAName && limits_.variableNamed(name) < 0 && !aliases_.contains(name);
  }

  // In n == grid[i].length, n is that of the first row, and the line then ties the others to it.
  Expression ofTheFirstItems(Expression it) {
    for (Expression& part : it.parts) part = ofTheFirstItems(part);
    if (it.kind != Expression::kPlace) return it;
    Place place = limits_.places[it.value];
    std::replace_if(place.steps.begin(), place.steps.end(), isLetter, 0);
    return {Expression::kPlace, limits_.indexOf(place)};
  }

  void nameNumber(std::string_view side, std::string_view meaning) {
    Cursor text(side), other(meaning);
    const std::string name = takeName(text);
    text.skipSpaces();
    if (text.atEnd() && isNew(name)) aliases_[name] = ofTheFirstItems(reader(other).sum());
  }

  // Returns the rule that the list has as many items as there are names.
  Rule nameItems(std::string_view side, std::string_view names) {
    Cursor text(side), listed(names);
    Place list = listAt(text, 1);
    requireEnd(text);
    require(listed, "[");
    int count = 0;
    do {
      Place item = list;
      item.steps.push_back(count++);
      const std::string name = takeName(listed);
      if (isNew(name)) aliases_[name] = {Expression::kPlace, limits_.indexOf(item)};
    } while (skipWords(listed, ","));
    require(listed, "]");
    requireEnd(listed);
    list.isLength = true;
    return compared({Expression::kPlace, limits_.indexOf(list)}, "==", {.value = count});
  }

  // ---- Comparisons ----

  static void collect(const Expression& it, Rule& rule) {
    if (it.kind == Expression::kPlace) rule.places.push_back(it.value);
    if (it.kind == Expression::kSum) rule.summed.push_back(it.value);
    for (const Expression& part : it.parts) collect(part, rule);
  }

  Rule compared(const Expression& left, std::string_view relation, const Expression& right) const {
    if (relation == ">") return compared(right, "<", left);
    if (relation == ">=") return compared(right, "<=", left);
    constexpr std::array<std::string_view, 4> kRelations = {"<", "<=", "==", "!="};
    const auto kind =
        std::find(kRelations.begin(), kRelations.end(), relation) - kRelations.begin();
    if (kind == std::ssize(kRelations)) throw unexpected(Cursor(relation));
    Rule rule = {.kind = static_cast<Rule::Kind>(kind), .left = left, .right = right};
    collect(left, rule);
    const std::vector<int> onTheLeft = rule.places;
    collect(right, rule);
    // As in "starti < starti+1", where a copy has lost the subscripts.
    for (std::size_t i = onTheLeft.size(); i < rule.places.size(); ++i) {
      const bool isTwice = std::count(onTheLeft.begin(), onTheLeft.end(), rule.places[i]) > 0;
      if (isTwice && limits_.places[rule.places[i]].hasALetter()) {
        throw BadInput(tr("it compares an item with itself"));
      }
    }
    requireOneLoop(rule);
    return rule;
  }

  // a[i] < b[j] speaks of every pair, and a long input has too many of those to check.
  void requireOneLoop(const Rule& rule) const {
    std::set<int> letters;
    std::ptrdiff_t most = 0;
    for (const int place : rule.places) {
      const Steps& steps = limits_.places[place].steps;
      std::copy_if(steps.begin(), steps.end(), std::inserter(letters, letters.end()), isLetter);
      most = std::max(most, std::count_if(steps.begin(), steps.end(), isLetter));
    }
    if (std::ssize(letters) > most) throw BadInput(tr("it compares every pair of items"));
  }

  std::vector<Expression> listed(std::string_view side) {
    Cursor text(side);
    std::vector<Expression> all;
    do {
      all.push_back(reader(text).sum());
    } while (skipWords(text, ","));
    requireEnd(text);
    return all;
  }

  std::vector<Rule> comparisons(const Chain& chain) {
    if (chain.relations.empty()) throw BadInput(tr("it is no rule that is known"));
    if (chain.sides.size() == 2 && chain.relations[0] == "==" && isATuple(chain.sides[1])) {
      return {nameItems(chain.sides[0], chain.sides[1])};
    }
    // In a[i].length == b[j].length == 2, each is held against the last.
    const bool areAllEqual = std::count(chain.relations.begin(), chain.relations.end(), "==") ==
                             std::ssize(chain.relations);
    std::vector<Rule> found;
    for (std::size_t i = 0; i < chain.relations.size(); ++i) {
      for (const Expression& left : listed(chain.sides[i])) {
        for (const Expression& right :
             listed(areAllEqual ? chain.sides.back() : chain.sides[i + 1])) {
          if (left == right && chain.relations[i] == "==") continue;  // it has named a number
          found.push_back(compared(left, chain.relations[i], right));
        }
      }
    }
    return found;
  }

  // ---- Rules in words ----

  // "pop, top:" before a rule.
  std::vector<int> scope(Cursor& text) const {
    Cursor ahead = text;
    std::vector<std::string> names;
    do {
      names.push_back(takeName(ahead));
    } while (skipWords(ahead, ","));
    if (!limits_.isDesign || !skipWords(ahead, ":")) return {};
    text = ahead;
    std::vector<int> calls(names.size());
    for (std::size_t i = 0; i < names.size(); ++i) calls[i] = limits_.callNamed(names[i]);
    return calls;
  }

  Place listAt(Cursor& text, int levels) {
    Place place = reader(text).place();
    if (!place.isLength && limits_.typeAt(place).levels() >= levels) return place;
    throw BadInput(tr("{name} is not such a list", {{"name", limits_.nameOf(place)}}));
  }

  // None if the line has no such words.
  std::vector<Rule> inWords(Cursor text) {
    Cursor words = text;
    words.skipSpaces();
    words.takeUntil(" \t");
    for (const Property& property : kProperties) {
      if (skipWords(words, property.words)) return {withProperty(text, property, words)};
    }
    if (skipWords(words, "consists of") || skipWords(words, "is one of")) {
      return {withChoices(listAt(text, 0), words)};
    }
    if (!skipWords(words, "is unique")) return {};
    requireEnd(words);
    Place place = listAt(text, 0);
    if (!place.hasALetter() && limits_.typeAt(place).hasItems()) place = place.eachItem();
    return {{Rule::kUnique, {limits_.indexOf(place)}}};
  }

  Rule withProperty(Cursor& subject, const Property& property, Cursor& rest) {
    Rule rule = {Rule::kProperty, {limits_.indexOf(listAt(subject, property.levels))}};
    rule.property = &property;
    if (property.namesAList()) {
      const Place list = listAt(rest, 1);
      if (!list.steps.empty()) throw unexpected(rest);
      rule.places.push_back(limits_.indexOf(list));
    }
    requireEnd(rest);
    return rule;
  }

  // 5, 10, 20 or 'a'-'z', ' ' or "UP", "DOWN".
  Rule withChoices(Place place, Cursor& text) {
    text.skipSpaces();
    const Type::Kind wanted = text.peek() == '"'    ? Type::kText
                              : text.peek() == '\'' ? Type::kLetter
                                                    : Type::kNumber;
    while (limits_.typeAt(place).kind != wanted) {
      if (!limits_.typeAt(place).hasItems()) throw unexpected(text);
      place = place.eachItem();
    }
    Rule rule = {Rule::kChoice, {limits_.indexOf(place)}};
    do {
      Items group = {datumOf(LiteralReader(text).next<Value>(), limits_.typeAt(place))};
      if (wanted == Type::kLetter && skipWords(text, "-")) {
        const char last = LiteralReader(text).next<char>();
        while (group.back().number < last) group.push_back({group.back().number + 1});
      }
      rule.choices.push_back(group);
    } while (skipWords(text, ","));
    requireEnd(text);
    return rule;
  }

  Limits& limits_;
  Aliases aliases_;
};

}  // namespace kata_judge::made
