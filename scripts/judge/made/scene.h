// The values of the variables during one call, of which some may not be drawn yet, and what the
// rules say of them.
#pragma once

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>
#include <vector>

#include "judge/made/rules.h"

namespace kata_judge::made {

class Scene {
 public:
  explicit Scene(const Limits& limits)
      : limits_(limits), values_(limits.variables.size(), Datum::unset()) {}

  Datum& operator[](int variable) { return values_[variable]; }

  // Before each call of a design class's method.
  void countCalls(const std::vector<Number>& earlier) {
    values_[Limits::kCalls] = {std::accumulate(earlier.begin() + 1, earlier.end(), Number{1})};
    for (std::size_t i = 0; i < earlier.size(); ++i) values_[limits_.calls[i].count] = {earlier[i]};
  }

  bool keepsAll(const std::vector<Rule>& rules) const {
    return std::all_of(rules.begin(), rules.end(), [this](const Rule& it) { return keeps(it); });
  }

  // Null if it is not drawn yet, or if a letter is not bound.
  const Datum* find(const Place& place, const Binding& binding) const {
    const Datum* datum = &values_[place.variable];
    for (const int step : place.steps) {
      const int index = binding.resolved(step);
      if (isLetter(index) || index >= std::ssize(datum->items)) return nullptr;
      datum = &datum->items[index];
    }
    return datum->isSet ? datum : nullptr;
  }

  // All the values at a place.
  std::vector<const Datum*> findAll(int place) const {
    std::vector<const Datum*> found;
    Binding binding;
    always({place}, binding, [&] {
      found.push_back(find(limits_.places[place], binding));
      return true;
    });
    return found;
  }

  // The list that a property names.
  const Items& listOf(const Rule& rule) const {
    return values_[limits_.places[rule.places.back()].variable].items;
  }

  // The numbers that the comparisons leave for a spot that is not set.
  Range rangeAt(const Place& spot, const std::vector<Rule>& rules) const {
    Range range;
    eachComparison(spot, rules, [&](const Rule& rule, int place, const Binding& binding) {
      range = range & narrowed(rule, place, binding);
    });
    return range;
  }

  // False if what was just put at that spot breaks a comparison.
  bool suits(const Place& spot, const std::vector<Rule>& rules) const {
    bool suits = true;
    eachComparison(spot, rules, [&](const Rule& rule, int, const Binding& binding) {
      suits = suits && (rule.isABound() || mayHold(rule, binding));
    });
    return suits;
  }

  // Once all is drawn.
  bool keeps(const Rule& rule) const {
    if (rule.kind == Rule::kUnique) return areAllDifferent(findAll(rule.places[0]));
    Binding binding;
    return always(rule.places, binding, [&] {
      if (rule.compares()) return mayHold(rule, binding);
      const Datum& datum = *find(limits_.places[rule.places[0]], binding);
      if (rule.property) return rule.property->holds(datum, listOf(rule));
      const auto offers = [&datum](const Items& group) { return isIn(datum, group); };
      return std::any_of(rule.choices.begin(), rule.choices.end(), offers);
    });
  }

 private:
  static bool areAllDifferent(std::vector<const Datum*> all) {
    std::sort(all.begin(), all.end(), [](auto* left, auto* right) { return *left < *right; });
    const auto areEqual = [](auto* left, auto* right) { return *left == *right; };
    return std::adjacent_find(all.begin(), all.end(), areEqual) == all.end();
  }

  // Whether it holds for every index of every letter in those places.
  bool always(const std::vector<int>& places, Binding& binding,
              const std::function<bool()>& holds) const {
    for (const int place : places) {
      const Datum* datum = &values_[limits_.places[place].variable];
      for (const int step : limits_.places[place].steps) {
        const int index = binding.resolved(step), length = datum->items.size();
        if (index >= length) return true;  // a rule says nothing of an item that is not there
        if (!isLetter(index)) {
          datum = &datum->items[index];
          continue;
        }
        bool holdsSoFar = true;
        for (int each = 0; each < length && holdsSoFar; ++each) {
          binding.bind(step, each);
          holdsSoFar = always(places, binding, holds);
        }
        binding.bind(step, step);
        return holdsSoFar;
      }
    }
    return holds();
  }

  template <class Visit>
  void eachComparison(const Place& spot, const std::vector<Rule>& rules, Visit visit) const {
    for (const Rule& rule : rules) {
      // A sum is too slow to take again for each item of a list.
      if (!rule.compares() || (!rule.summed.empty() && !spot.steps.empty())) continue;
      for (const int place : rule.places) {
        if (limits_.places[place].variable != spot.variable) continue;
        if (Binding binding; binding.fit(limits_.places[place], spot)) visit(rule, place, binding);
      }
    }
  }

  Range sumAt(int place) const {
    const Range unknown = limits_.places[place].range * Range{0, kMostItems};
    if (!values_[limits_.places[place].variable].isSet) return unknown;
    Number sum = 0;
    for (const Datum* each : findAll(place)) {
      if (each == nullptr) return unknown;
      sum = plus(sum, numberOf(*each, limits_.places[place]));
    }
    return Range::of(sum);
  }

  Range valueOf(const Expression& it, const Binding& binding) const {
    if (it.kind == Expression::kNumber) return Range::of(it.value);
    if (it.kind == Expression::kSum) return sumAt(it.value);
    if (it.kind == Expression::kPlace) {
      const Place& place = limits_.places[it.value];
      const Datum* datum = find(place, binding);
      return datum ? Range::of(numberOf(*datum, place)) : place.range;
    }
    return applied(it.kind, valueOf(it.parts[0], binding), valueOf(it.parts[1], binding));
  }

  bool mayHold(const Rule& rule, const Binding& binding) const {
    const Range left = valueOf(rule.left, binding), right = valueOf(rule.right, binding);
    if (rule.kind == Rule::kLess) return left.low < right.high;
    if (rule.kind == Rule::kAtMost) return left.low <= right.high;
    if (rule.kind == Rule::kEqual) return !(left & right).isEmpty();
    return !left.isOneNumber() || !right.isOneNumber() || left.low != right.low;
  }

  Range narrowed(const Rule& rule, int place, const Binding& binding) const {
    if (rule.kind == Rule::kUnequal) return {};
    const Range left = valueOf(rule.left, binding), right = valueOf(rule.right, binding);
    Range forLeft = right, forRight = left;
    if (rule.kind != Rule::kEqual) {
      const Number gap = rule.kind == Rule::kLess ? 1 : 0;
      forLeft = {-kEndless, plus(right.high, -gap)};
      forRight = {plus(left.low, gap), kEndless};
    }
    return solved(rule.left, forLeft, place, binding) &
           solved(rule.right, forRight, place, binding);
  }

  // The numbers at `place` with which the expression can come out as wanted. It may name too many.
  Range solved(const Expression& it, Range wanted, int place, const Binding& binding) const {
    if (it.kind == Expression::kPlace && it.value == place) return wanted;
    if (it.parts.empty()) return {};
    const Range left = valueOf(it.parts[0], binding), right = valueOf(it.parts[1], binding);
    std::pair<Range, Range> parts;
    if (it.kind == Expression::kPlus) parts = {wanted - right, wanted - left};
    if (it.kind == Expression::kMinus) parts = {wanted + right, left - wanted};
    if (it.kind == Expression::kTimes) parts = {wanted / right, wanted / left};
    if (it.kind == Expression::kOver && right.low > 0) {
      parts.first = (wanted + Range{-1, 1}) * right;
    }
    return solved(it.parts[0], parts.first, place, binding) &
           solved(it.parts[1], parts.second, place, binding);
  }

  const Limits& limits_;
  std::vector<Datum> values_;
};

}  // namespace kata_judge::made
