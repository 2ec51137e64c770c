// The answer of a method that rewrites the front of an array, and returns how long that part is.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "judge/value.h"

namespace kata_judge {

template <class Item>
struct Prefix {
  static constexpr int kListLevels = 1;
  std::vector<Item> items;

  bool operator==(const Prefix&) const = default;
  std::string json() const { return literal(items); }
  std::string drawn() const { return literal(items.size()) + ", and the array begins " + json(); }

  // Either [1,2] or, as in a statement, 2, nums = [1,2,_]
  void readFrom(LiteralReader& reader, Cursor& source) {
    if (source.atOneOf(LiteralReader::kOpeningBrackets)) return reader.read(items);
    const auto length = reader.next<std::size_t>();
    source.skipBlank();
    source.skip(",");
    skipArgumentName(source);
    auto all = reader.next<std::vector<Value>>();
    all.resize(std::min(length, all.size() + 1));  // a missing item is a null, which is refused
    items = parse<std::vector<Item>>(literal(all));
  }
};

template <class Item>
Prefix<Item> prefixOf(const std::vector<Item>& array, long long length) {
  if (length < 0 || length > std::ssize(array)) {
    throw std::out_of_range("the length " + literal(length) + " was returned, but the array has " +
                            counted(array.size(), "item"));
  }
  return {{array.begin(), array.begin() + length}};
}

}  // namespace kata_judge
