// Draws one input at random. Each value is taken from what the rules leave for it, given the values
// so far. That can still end in an input that is not legal, so the caller must be ready to retry.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <unordered_set>
#include <utility>
#include <vector>

#include "judge/made/picking.h"
#include "judge/made/scene.h"

namespace kata_judge::made {

enum class Shape { kRandom, kAscending, kDescending, kBalanced };

struct Recipe {
  Number longest;        // of any list, unless the limits ask for more
  bool isFull;           // each list is as long as that
  Taste items, singles;  // for the numbers in lists, and for the others
  Shape shape = Shape::kRandom;
  Number mostItems = kMostItems;
};

class Drawing {
 public:
  Drawing(const Limits& limits, const Recipe& recipe, Random& random)
      : limits_(limits), recipe_(recipe), random_(random), picker_(random), scene_(limits) {}

  // Nothing if it is not legal.
  std::optional<Datum> input() {
    Datum input;
    if (!addCall(input, 0, recipe_.mostItems)) return std::nullopt;
    if (limits_.isDesign) addMethods(input);
    return input;
  }

  Number longestDrawn() const { return longestDrawn_; }

 private:
  static constexpr int kTries = 8;

  struct DeadEnd {};

  // What a rule of kind kUnique has seen.
  struct Taken {
    std::unordered_set<std::uint64_t> hashes;
    Number lowestFree = -kEndless;
  };

  // ---- Calls ----

  void addMethods(Datum& input) {
    std::vector<int> methods;  // some are called more often than others
    for (int method = 1; method < std::ssize(limits_.calls); ++method) {
      methods.insert(methods.end(), random_.between(1, 3), method);
    }
    const Number most =
        std::min(kMostCalls, recipe_.isFull ? recipe_.longest : 4 * recipe_.longest);
    const Number wanted = recipe_.isFull ? most : random_.between(1, std::max<Number>(most, 1));
    std::vector<Number> earlier(limits_.calls.size());
    for (int refused = 0; std::ssize(input.items) <= wanted && refused < 3 * kTries;) {
      const int method = methods[random_.below(methods.size())];
      scene_.countCalls(earlier);
      const bool isAdded = addCall(input, method, recipe_.mostItems / wanted);
      earlier[method] += isAdded;
      refused = isAdded ? 0 : refused + 1;
    }
    longestDrawn_ = std::max<Number>(longestDrawn_, input.items.size() - 1);
  }

  bool addCall(Datum& input, int index, Number share) {
    const Call& call = limits_.calls[index];
    rules_ = &call.rules;
    taken_.clear();
    try {
      drawArguments(call, share);
    } catch (const DeadEnd&) {
      return false;
    }
    if (!scene_.keepsAll(call.rules)) return false;
    input.items.push_back({index});
    for (const int each : call.parameters) input.items.back().items.push_back(scene_[each]);
    return true;
  }

  // Lengths come first, so that a small case stays small. Single numbers often bound the items.
  void drawArguments(const Call& call, Number share) {
    for (const int each : call.parameters) scene_[each] = Datum::unset();
    for (const int each : call.parameters) drawFirstLengths(scene_[each], {each}, share);
    for (int turn = 0; turn < 3; ++turn) {
      for (const int each : call.parameters) {
        Place spot = {each};
        if (turnOf(each) == turn) fill(scene_[each], spot, share);
      }
    }
  }

  int turnOf(int variable) const {
    const bool isAList = limits_.variables[variable].type.hasItems();
    for (const Rule& rule : *rules_) {
      const bool waitsForAList = rule.property ? rule.places.size() > 1 : !rule.summed.empty();
      if (waitsForAList && !rule.places.empty() && (rule.property || !isAList) &&
          limits_.places[rule.places[0]].variable == variable) {
        return 2;
      }
    }
    return isAList ? 1 : 0;
  }

  // ---- Lists ----

  void drawFirstLengths(Datum& datum, Place spot, Number share) {
    if (!limits_.typeAt(spot).hasItems() || ruleAt(spot, Rule::kChoice)) return;
    drawLength(datum, spot, share);
    if (datum.items.empty()) return;
    spot.steps.push_back(0);
    drawFirstLengths(datum.items[0], spot, share / std::ssize(datum.items));
  }

  void drawLength(Datum& list, Place& spot, Number share) {
    if (limits_.typeAt(spot).item().hasItems()) {
      const Place rowLength = {spot.variable, spot.eachItem().steps, true};
      share /= std::max<Number>(scene_.rangeAt(rowLength, *rules_).low, 1);
    }
    spot.isLength = true;
    const Range allowed = scene_.rangeAt(spot, *rules_) & Range{0, recipe_.mostItems};
    if (allowed.isEmpty()) throw DeadEnd();
    const Number most = allowed.nearest(std::min(recipe_.longest, share));
    const Number wanted = recipe_.isFull ? most : picker_.between({allowed.low, most});
    settle(spot, allowed, wanted, [&list](Number length) {
      list.items.resize(length, Datum::unset());
      list.isSet = true;
    });
    spot.isLength = false;
    longestDrawn_ = std::max<Number>(longestDrawn_, list.items.size());
    if (!limits_.typeAt(spot).item().hasItems()) itemsDrawn_ += list.items.size();
    if (itemsDrawn_ > 2 * recipe_.mostItems) throw DeadEnd();
  }

  void drawItems(Datum& list, Place& spot, Number share, int tried) {
    if (!list.isSet) drawLength(list, spot, share);
    for (int index = 0; index < std::ssize(list.items); ++index) {
      spot.steps.push_back(index);
      fill(list.items[index], spot, share / std::ssize(list.items), tried);
      spot.steps.pop_back();
    }
    if (limits_.typeAt(spot).kind == Type::kTree) {
      shapeTree(list);
    } else if (spot.steps.empty() && recipe_.shape == Shape::kAscending) {
      makeSorted(list, {}, random_);
    } else if (spot.steps.empty() && recipe_.shape == Shape::kDescending) {
      makeDescending(list, {}, random_);
    }
  }

  void shapeTree(Datum& tree) {
    if (recipe_.shape == Shape::kBalanced) return makeComplete(tree, {}, random_);
    for (int index = 0; Datum & node : tree.items) {
      node.depth = recipe_.shape == Shape::kAscending    ? ++index
                   : recipe_.shape == Shape::kDescending ? --index
                                                         : random_.below(INT32_MAX);
    }
  }

  // ---- Any value ----

  bool isAbout(const Rule& rule, const Place& spot) const {
    const Place& place = limits_.places[rule.places[0]];
    return place.variable == spot.variable && Binding().fit(place, spot);
  }

  const Rule* ruleAt(const Place& spot, Rule::Kind kind) const {
    for (const Rule& rule : *rules_) {
      if (rule.kind == kind && isAbout(rule, spot)) return &rule;
    }
    return nullptr;
  }

  static std::uint64_t hashOf(const Datum& datum) {
    std::uint64_t hash = datum.number;
    for (const Datum& item : datum.items) hash = (hash + hashOf(item) + 1) * 0x9e3779b97f4a7c15u;
    return hash;
  }

  // `tried` counts the draws of it, or of a list around it, that came out as repeats.
  void fill(Datum& datum, Place& spot, Number share, int tried = 0) {
    const Rule* unique = ruleAt(spot, Rule::kUnique);
    for (int again = 0; again < kTries; ++again) {
      draw(datum, spot, share, tried + again);
      if (!unique || taken_[unique].hashes.insert(hashOf(datum)).second) return;
      itemsDrawn_ -= datum.items.size();
      datum = Datum::unset();
    }
    if (limits_.typeAt(spot).hasItems()) throw DeadEnd();
    // Few numbers are left, as near the end of a permutation.
    Taken& taken = taken_[unique];
    const Range allowed = allowedAt(spot);
    Number& free = taken.lowestFree = std::max(taken.lowestFree, allowed.low);
    while (!taken.hashes.insert(free).second) ++free;
    if (free > allowed.high) throw DeadEnd();
    datum = {free};
  }

  void draw(Datum& datum, Place& spot, Number share, int tried) {
    const Taste taste = (spot.steps.empty() ? recipe_.singles : recipe_.items).widened(tried);
    if (const Rule* choice = ruleAt(spot, Rule::kChoice)) {
      datum = picker_.choice(choice->choices, taste);
    } else if (limits_.typeAt(spot).hasItems()) {
      drawItems(datum, spot, share, tried);
    } else {
      const Range allowed = allowedAt(spot);
      settle(spot, allowed, picker_.number(allowed, taste), [&datum](Number it) { datum = {it}; });
    }
    for (const Rule& rule : *rules_) {
      if (!rule.property || !isAbout(rule, spot)) continue;
      rule.property->arrange(datum, scene_.listOf(rule), random_);
    }
  }

  Range allowedAt(const Place& spot) const {
    const Range allowed = scene_.rangeAt(spot, *rules_) & limits_.typeAt(spot).range;
    if (allowed.isEmpty()) throw DeadEnd();
    return allowed;
  }

  // Sets the number, or one close to it that suits a rule such as n % 3 == 0 or a != b.
  template <class Set>
  void settle(const Place& spot, Range allowed, Number wanted, Set set) {
    for (const int offset : {0, -1, 1, -2, 2, -3, 3}) {
      if (!allowed.has(wanted + offset)) continue;
      set(wanted + offset);
      if (scene_.suits(spot, *rules_)) return;
    }
    throw DeadEnd();
  }

  const Limits& limits_;
  const Recipe recipe_;
  Random& random_;
  Picker picker_;
  Scene scene_;
  const std::vector<Rule>* rules_ = nullptr;  // of the call at hand
  std::map<const Rule*, Taken> taken_;
  Number itemsDrawn_ = 0, longestDrawn_ = 0;
};

}  // namespace kata_judge::made
