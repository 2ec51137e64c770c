// The answer of a method that rewrites the front of an array, and returns how long that part is.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "judge/flaw.h"

namespace kata_judge {

template <class Item>
struct Prefix {
  static constexpr int kListLevels = 1;
  std::vector<Item> items;
  Flaw flaw = {};

  bool operator==(const Prefix&) const = default;
  std::string json() const { return flaw.after(literal(items)); }

  std::string drawn() const {
    if (flaw) return literal(flaw.numbers.at(0));
    return tr("{length}, and the array begins {items}",
              {{"length", items.size()}, {"items", items}});
  }

  // Either [1,2] or, as in a statement, 2, nums = [1,2,_]
  void readFrom(LiteralReader& reader, Cursor& source) {
    std::vector<Value> all;
    if (source.atOneOf(LiteralReader::kOpeningBrackets)) {
      reader.read(all);
      flaw = Flaw::takenFrom(all);
    } else {
      const auto length = reader.next<std::size_t>();
      source.skipBlank();
      source.skip(",");
      skipArgumentName(source);
      reader.read(all);
      all.resize(std::min(length, all.size() + 1));  // a missing item is a null, which is refused
    }
    items = parse<std::vector<Item>>(literal(all));
  }
};

template <class Item>
Prefix<Item> prefixOf(const std::vector<Item>& array, long long length) {
  const long long size = std::ssize(array);
  if (length < 0 || length > size) return {{}, {Flaw::kBadLength, {length, size}}};
  return {{array.begin(), array.begin() + length}};
}

}  // namespace kata_judge
