// Compares an answer with the expected one, for a spec that has no checker.
#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "judge/bad_input.h"
#include "judge/value.h"

namespace kata_judge {

inline bool areClose(const Value& yours, const Value& right) {
  const bool areWhole = (yours.text + right.text).find_first_of(".e") == std::string::npos;
  if (areWhole || !yours.isNumber() || !right.isNumber()) return yours.text == right.text;
  // A double cannot hold five decimals of a very large number.
  const double allowed = std::max(1e-5, 1e-12 * std::abs(right.number()));
  return std::abs(yours.number() - right.number()) <= allowed;
}

// Two strings that are too long to be shown whole, from where they part.
inline std::string whereTheyPart(const std::string& yours, const std::string& right,
                                 const std::string& path) {
  std::size_t at =
      std::mismatch(yours.begin(), yours.end(), right.begin(), right.end()).first - yours.begin();
  while (at > 0 && at < yours.size() && continuesALetter(yours[at])) --at;
  const Named place("place", path + "[" + literal(at) + "]");
  const Named mine("yours", literal(excerpt(yours.substr(at))));
  const Named theirs("expected", literal(excerpt(right.substr(at))));
  if (at == yours.size()) {
    return tr("the answers differ at {place}: yours has nothing more, not {expected}",
              {place, theirs});
  }
  if (at == right.size()) {
    return tr("the answers differ at {place}: yours goes on with {yours}", {place, mine});
  }
  return tr("the answers differ at {place}: yours has {yours}, not {expected}",
            {place, mine, theirs});
}

inline std::string lengthsDiffer(std::size_t yours, std::size_t right, const std::string& path) {
  if (path.empty()) {
    return trN("the answers differ: yours has {count} item, not {expected}",
               "the answers differ: yours has {count} items, not {expected}", yours,
               {{"expected", right}});
  }
  return trN("the answers differ at {place}: yours has {count} item, not {expected}",
             "the answers differ at {place}: yours has {count} items, not {expected}", yours,
             {{"place", path}, {"expected", right}});
}

// The first difference as a sentence, which is "" for two short scalars; nothing if there is none.
inline std::optional<std::string> difference(const Value& yours, const Value& right,
                                             const std::string& path = "") {
  if (!yours.isList() || !right.isList()) {
    if (areClose(yours, right)) return std::nullopt;
    const bool isLong = std::max(yours.text.size(), right.text.size()) > kLongestExcerpt;
    if (isLong && yours.isString() && right.isString()) {
      return whereTheyPart(parse<std::string>(yours.text), parse<std::string>(right.text), path);
    }
    if (path.empty()) return "";
    return tr(
        "the answers differ at {place}: yours has {yours}, not {expected}",
        {{"place", path}, {"yours", excerpt(yours.json())}, {"expected", excerpt(right.json())}});
  }
  for (std::size_t i = 0; i < std::min(yours.items.size(), right.items.size()); ++i) {
    if (yours.items[i] == right.items[i]) continue;
    auto found = difference(yours.items[i], right.items[i], path + "[" + literal(i) + "]");
    if (found) return found;
  }
  if (yours.items.size() == right.items.size()) return std::nullopt;
  return lengthsDiffer(yours.items.size(), right.items.size(), path);
}

// Numbers go by size, so that two that are close take the same place.
inline std::pair<double, std::string> placeOf(const Value& item) {
  const bool hasSize = item.isNumber() && !std::isnan(item.number());
  return {hasSize ? item.number() : 0, item.json()};
}

// Sorts the outermost `levels` of lists.
inline Value sorted(Value value, int levels) {
  if (levels == 0) return value;
  std::multimap<std::pair<double, std::string>, Value> inOrder;
  for (Value& item : value.items) {
    item = sorted(std::move(item), levels - 1);
    inOrder.emplace(placeOf(item), item);
  }
  value.items.clear();
  for (auto& [place, item] : inOrder) value.items.push_back(std::move(item));
  return value;
}

using Tally = std::map<std::string, std::size_t>;  // of items, as literals

inline Tally tally(const Value& list) {
  Tally times;
  for (const Value& item : list.items) ++times[item.json()];
  return times;
}

inline Named firstFew(std::vector<std::string> items) {
  constexpr std::size_t kMostNamed = 3;
  if (items.size() > kMostNamed) {
    items.resize(kMostNamed);
    items.emplace_back("...");
  }
  return {"items", joined(items, ", ")};
}

// What one sorted list has too few or too many of; nothing if it has the other's items.
inline std::optional<std::string> unmatched(const Value& yours, const Value& right) {
  const Tally given = tally(yours), wanted = tally(right);
  std::vector<std::string> missing, extra, repeated;
  std::string lastSurplus;
  auto mine = yours.items.begin(), theirs = right.items.begin();
  while (mine != yours.items.end() || theirs != right.items.end()) {
    const bool hasBoth = mine != yours.items.end() && theirs != right.items.end();
    if (hasBoth && !difference(*mine, *theirs)) {
      ++mine;
      ++theirs;
    } else if (hasBoth ? placeOf(*theirs) < placeOf(*mine) : mine == yours.items.end()) {
      missing.push_back(excerpt(theirs++->json()));
    } else if (const std::string item = mine++->json(); std::exchange(lastSurplus, item) != item) {
      if (wanted.contains(item)) {
        repeated.push_back(
            tr("{item} ({times} times)", {{"item", excerpt(item)}, {"times", given.at(item)}}));
      } else {
        extra.push_back(excerpt(item));
      }
    }
  }
  std::vector<std::string> parts;
  if (!missing.empty()) {
    parts.push_back(
        tr("{number} missing: {items}", {{"number", missing.size()}, firstFew(missing)}));
  }
  if (!extra.empty()) {
    parts.push_back(tr("{number} extra: {items}", {{"number", extra.size()}, firstFew(extra)}));
  }
  if (!repeated.empty()) {
    parts.push_back(
        tr("{number} there too often: {items}", {{"number", repeated.size()}, firstFew(repeated)}));
  }
  if (parts.empty()) return std::nullopt;
  return tr("the answers differ, whatever their order: {list}", {{"list", joined(parts, "; ")}});
}

// As difference(), but order is ignored in the outermost `freeLevels` of lists.
inline std::optional<std::string> mismatch(const Value& yours, const Value& right, int freeLevels) {
  if (freeLevels == 0 || !yours.isList() || !right.isList()) return difference(yours, right);
  // Where two right items differ only in their order, as permutations do, that order counts.
  if (freeLevels > 1 && tally(sorted(right, freeLevels)).size() < tally(right).size()) {
    freeLevels = 1;
  }
  return unmatched(sorted(yours, freeLevels), sorted(right, freeLevels));
}

}  // namespace kata_judge
