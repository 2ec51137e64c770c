// Compares an answer with the expected one, for a spec that has no checker.
#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <string>
#include <utility>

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

// The first difference in words, which are "" for two scalars; nothing if there is none.
inline std::optional<std::string> difference(const Value& yours, const Value& right,
                                             const std::string& path = "") {
  const std::string where = path.empty() ? "" : " at " + path;
  if (!yours.isList() || !right.isList()) {
    if (areClose(yours, right)) return std::nullopt;
    if (path.empty()) return "";
    return where + ": yours has " + excerpt(yours.json()) + ", not " + excerpt(right.json());
  }
  for (std::size_t i = 0; i < std::min(yours.items.size(), right.items.size()); ++i) {
    auto found = difference(yours.items[i], right.items[i], path + "[" + literal(i) + "]");
    if (found) return found;
  }
  if (yours.items.size() == right.items.size()) return std::nullopt;
  return where + ": yours has " + counted(yours.items.size(), "item") + ", not " +
         literal(right.items.size());
}

// Sorts the outermost `levels` of lists.
inline Value sorted(Value value, int levels) {
  if (levels == 0) return value;
  // Numbers go by size, so that two that are close take the same place.
  std::multimap<std::pair<double, std::string>, Value> inOrder;
  for (Value& item : value.items) {
    item = sorted(std::move(item), levels - 1);
    const bool hasSize = item.isNumber() && !std::isnan(item.number());
    inOrder.emplace(std::pair(hasSize ? item.number() : 0, item.json()), item);
  }
  value.items.clear();
  for (auto& [key, item] : inOrder) value.items.push_back(std::move(item));
  return value;
}

// What follows "the answers differ", or nothing if they do not. Order is ignored in the outermost
// `freeLevels` of lists, and the spec could ignore it in `mostLevels`.
inline std::optional<std::string> mismatch(const Value& yours, const Value& right, int freeLevels,
                                           int mostLevels, const std::string& specFile) {
  const auto agreeOn = [&](int levels) {
    return !difference(sorted(yours, levels), sorted(right, levels));
  };
  if (agreeOn(freeLevels)) return std::nullopt;
  for (int levels = freeLevels + 1; levels <= mostLevels; ++levels) {
    if (!agreeOn(levels)) continue;
    return " only in order.\nIf LeetCode takes any order here, set spec.order = Order::" +
           std::string(levels == 1 ? "kAny" : "kAnyInsideItemsToo") + " in " + specFile;
  }
  return freeLevels == 0 ? difference(yours, right) : ", whatever their order";
}

}  // namespace kata_judge
