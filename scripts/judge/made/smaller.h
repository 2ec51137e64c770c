// Legal inputs that are a little simpler than a given one, the boldest first.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "judge/made/inputs.h"

namespace kata_judge::made {

class Smaller {
 public:
  Smaller(const Limits& limits, Datum input) : limits_(limits), input_(std::move(input)) {
    seen_.insert(textOf(limits_, input_));
    triesLeft_ = kWork / (kWork / kMostTries + seen_.begin()->size());
  }

  std::vector<std::string> all() && {
    const std::vector<Spot> spots = spotsIn(input_);
    for (Number size = kMostItems; size > 0; size /= 2) {
      if (limits_.isDesign) dropCalls(size);
      for (std::size_t spot = 0; spot < spots.size(); ++spot) dropItems(spots, spot, size);
    }
    for (std::size_t spot = 0; spot < spots.size(); ++spot) simplify(spots, spot);
    return std::move(found_);
  }

 private:
  // A long input gets few candidates at a time, since each must be copied, sent and run.
  static constexpr Number kWork = 4'000'000, kMostTries = 3'000;

  struct Spot {
    Datum* datum;
    const Type* type;
  };

  static void addSpots(Datum& datum, const Type& type, std::vector<Spot>& spots) {
    spots.push_back({&datum, &type});
    for (Datum& item : datum.items) addSpots(item, type.item(), spots);
  }

  // A list comes before its items.
  std::vector<Spot> spotsIn(Datum& input) const {
    std::vector<Spot> spots;
    for (Datum& call : input.items) {
      const std::vector<int>& parameters = limits_.calls[call.number].parameters;
      for (std::size_t i = 0; i < parameters.size(); ++i) {
        addSpots(call.items[i], limits_.variables[parameters[i]].type, spots);
      }
    }
    return spots;
  }

  static void drop(Items& items, Number first, Number size) {
    items.erase(items.begin() + first,
                items.begin() + std::min(first + size, Number(items.size())));
  }

  void dropCalls(Number size) {
    if (size >= std::ssize(input_.items)) return;
    for (Number first = 1; first < std::ssize(input_.items) && triesLeft_ > 0; first += size) {
      Datum changed = input_;
      drop(changed.items, first, size);
      offer(changed);
    }
  }

  // From that list alone, from all of its type that are as long, as the rows of a grid are, and
  // from all that are as long.
  void dropItems(const std::vector<Spot>& spots, std::size_t spot, Number size) {
    const Number length = spots[spot].datum->items.size();
    if (size > length) return;
    const auto isAsLong = [&](const Spot& it) { return std::ssize(it.datum->items) == length; };
    const auto isARow = [&](const Spot& it) { return isAsLong(it) && it.type == spots[spot].type; };
    for (Number first = 0; first < length && triesLeft_ > 0; first += size) {
      const auto change = [=](Datum& list) { drop(list.items, first, size); };
      offerEach(spots, spot, {isARow, isAsLong}, change);
    }
  }

  // That number alone, and all that equal it.
  void simplify(const std::vector<Spot>& spots, std::size_t spot) {
    const Type& type = *spots[spot].type;
    if (type.hasItems()) return;
    const Number now = spots[spot].datum->number, sign = now < 0 ? -1 : 1;
    const auto isAlike = [&](const Spot& it) {
      return *it.type == type && it.datum->number == now;
    };
    std::vector<Number> simpler = {0, 1, 2, now / 10, now / 2, now - now / 8, now - sign};
    if (type.kind == Type::kLetter) simpler = {'0', '1', 'A', 'B', 'a', 'b', 'c'};
    for (const Number number : simpler) {
      if (std::abs(number) >= std::abs(now) || triesLeft_ <= 0) continue;
      offerEach(spots, spot, {isAlike}, [number](Datum& it) { it.number = number; });
    }
  }

  using Company = std::function<bool(const Spot&)>;

  // Changes the spot alone, and then together with each company that it is the first of.
  void offerEach(const std::vector<Spot>& spots, std::size_t spot, std::vector<Company> companies,
                 const std::function<void(Datum&)>& change) {
    companies.insert(companies.begin(), [&](const Spot& it) { return &it == &spots[spot]; });
    for (const Company& belongs : companies) {
      if (std::any_of(spots.begin(), spots.begin() + spot, belongs)) continue;
      Datum changed = input_;
      const std::vector<Spot> copies = spotsIn(changed);
      for (std::size_t i = spots.size(); i-- > 0;) {  // a list moves its items, so they go first
        if (belongs(spots[i])) change(*copies[i].datum);
      }
      offer(changed);
    }
  }

  // A single number, such as k <= nums.length, follows a list that has become shorter.
  void refit(Datum& first) const {
    const Call& call = limits_.calls[0];
    Scene scene(limits_);
    for (std::size_t i = 0; i < first.items.size(); ++i) scene[call.parameters[i]] = first.items[i];
    for (std::size_t i = 0; i < first.items.size(); ++i) {
      const int variable = call.parameters[i];
      if (limits_.variables[variable].type.hasItems()) continue;
      scene[variable] = Datum::unset();
      const Number fitting = scene.rangeAt({variable}, call.rules).nearest(first.items[i].number);
      if (std::abs(fitting) < std::abs(first.items[i].number)) first.items[i].number = fitting;
      scene[variable] = first.items[i];
    }
  }

  void offer(Datum& changed) {
    --triesLeft_;
    refit(changed.items[0]);
    if (!isLegal(limits_, changed)) return;
    const std::string text = textOf(limits_, changed);
    if (seen_.insert(text).second) found_.push_back(text);
  }

  const Limits& limits_;
  Datum input_;
  Number triesLeft_ = 0;
  std::set<std::string> seen_;
  std::vector<std::string> found_;
};

}  // namespace kata_judge::made
