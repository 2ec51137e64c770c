// An argument in the one form that making and shrinking work on, and the way to and from literals.
#pragma once

#include <algorithm>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "judge/made/range.h"
#include "judge/value.h"

namespace kata_judge::made {

struct Type {
  enum Kind { kNumber, kBool, kLetter, kText, kList, kTree };
  Kind kind = kNumber;
  Range range = {};               // of what C++ can hold in it
  std::vector<Type> inside = {};  // the type of its items, if it has items

  bool hasItems() const { return !inside.empty(); }
  int levels() const { return hasItems() ? item().levels() + 1 : 0; }
  const Type& item() const { return inside.front(); }
  bool operator==(const Type& other) const { return kind == other.kind && inside == other.inside; }
};

// A string is a list of letters. A tree is the list of its nodes from left to right, in which the
// node of least depth is the root, and so on in each half. So any part of the list is a tree too.
struct Datum {
  Number number = 0;
  std::vector<Datum> items = {};
  int depth = 0;
  bool isSet = true;  // its number, or the number of its items

  static Datum unset() { return {.isSet = false}; }

  bool operator==(const Datum& other) const {
    return number == other.number && items == other.items;
  }
  bool operator<(const Datum& other) const {
    if (number != other.number) return number < other.number;
    return std::lexicographical_compare(items.begin(), items.end(), other.items.begin(),
                                        other.items.end());
  }
};

inline constexpr int kNoNode = -1;

// The indices of a tree's items as its literal lists them: level by level, with its gaps.
inline std::vector<int> levelOrder(const std::vector<Datum>& nodes) {
  std::vector<int> left(nodes.size(), kNoNode), right = left, rightEdge;
  for (int at = 0; at < std::ssize(nodes); ++at) {
    while (!rightEdge.empty() && nodes[rightEdge.back()].depth > nodes[at].depth) {
      left[at] = rightEdge.back();
      rightEdge.pop_back();
    }
    if (!rightEdge.empty()) right[rightEdge.back()] = at;
    rightEdge.push_back(at);
  }
  if (nodes.empty()) return {};
  std::vector<int> order = {rightEdge.front()};
  for (std::size_t i = 0; i < order.size(); ++i) {
    if (const int at = order[i]; at != kNoNode) order.insert(order.end(), {left[at], right[at]});
  }
  while (order.back() == kNoNode) order.pop_back();
  return order;
}

// The other way. It does not recurse, because a tree may be one long chain.
inline std::vector<Datum> leftToRight(const std::vector<Value>& levels) {
  std::vector<std::size_t> firstChild;
  firstChild.reserve(levels.size());
  std::size_t next = 1;
  for (const Value& each : levels) {
    firstChild.push_back(each.isNumber() ? std::exchange(next, next + 2) : 0);
  }
  std::vector<Datum> nodes;
  std::vector<std::pair<std::size_t, int>> above;  // each with its depth
  std::size_t at = 0;
  for (int depth = 0;; ++depth) {
    if (at < levels.size() && levels[at].isNumber()) {
      above.emplace_back(at, depth);
      at = firstChild[at];
      continue;
    }
    if (above.empty()) return nodes;
    std::tie(at, depth) = above.back();
    above.pop_back();
    nodes.push_back({.number = parse<Number>(levels[at].text), .depth = depth});
    at = firstChild[at] + 1;
  }
}

inline Datum lettersOf(const std::string& text) {
  Datum letters;
  for (const char letter : text) letters.items.push_back({letter});
  return letters;
}

// Throws BadInput if the value is not of that type.
inline Datum datumOf(const Value& value, const Type& type) {
  if (type.kind == Type::kNumber) return {parse<Number>(value.text)};
  if (type.kind == Type::kBool) return {parse<bool>(value.text)};
  if (type.kind == Type::kLetter) return {parse<char>(value.text)};
  if (type.kind == Type::kText) return lettersOf(parse<std::string>(value.text));
  if (!value.isList()) throw BadInput(tr("{value} is no list", {{"value", excerpt(value.text)}}));
  if (type.kind == Type::kTree) return {.items = leftToRight(value.items)};
  Datum list;
  for (const Value& item : value.items) list.items.push_back(datumOf(item, type.item()));
  return list;
}

inline void write(std::string& out, const Datum& datum, const Type& type) {
  if (type.kind == Type::kNumber) return writeLiteral(out, datum.number);
  if (type.kind == Type::kBool) return writeLiteral(out, datum.number != 0);
  if (type.kind == Type::kLetter) return writeLiteral(out, static_cast<char>(datum.number));
  if (type.kind == Type::kText) {
    std::string text;
    for (const Datum& letter : datum.items) text += static_cast<char>(letter.number);
    return writeQuoted(out, text);
  }
  out += '[';
  if (type.kind == Type::kTree) {
    for (const int at : levelOrder(datum.items)) {
      if (out.back() != '[') out += ',';
      out += at == kNoNode ? "null" : literal(datum.items[at].number);
    }
  } else {
    for (const Datum& item : datum.items) {
      if (out.back() != '[') out += ',';
      write(out, item, type.item());
    }
  }
  out += ']';
}

}  // namespace kata_judge::made
