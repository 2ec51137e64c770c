// What limits.txt says, once it is read.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "judge/made/datum.h"
#include "judge/made/properties.h"

namespace kata_judge::made {

// In one input, whatever the limits allow. A verdict must not wait long for the largest cases.
inline constexpr Number kMostItems = 400'000, kMostCalls = 100'000;

// A step to an item is its index. A letter, as in nums[i], stands for every index: it is negative.
using Steps = std::vector<int>;
inline constexpr int kLetters = 26;
inline int stepOf(char letter) { return 'a' - letter - 1; }
inline bool isLetter(int step) { return step < 0; }
inline char letterOf(int step) { return static_cast<char>('a' - step - 1); }

// As in grid[i].length. With no letter among its steps, it is one spot in an input.
struct Place {
  int variable = 0;
  Steps steps = {};
  bool isLength = false;
  Range range = {};  // in any input at all

  bool hasALetter() const { return std::any_of(steps.begin(), steps.end(), isLetter); }

  // By a letter that it does not have yet.
  Place eachItem() const {
    Place item = {variable, steps};
    int letter = stepOf('i');
    while (std::find(steps.begin(), steps.end(), letter) != steps.end()) --letter;
    item.steps.push_back(letter);
    return item;
  }
};

inline Number numberOf(const Datum& datum, const Place& place) {
  return place.isLength ? std::ssize(datum.items) : datum.number;
}

// What each letter stands for at the moment. At first, it stands for itself.
class Binding {
 public:
  Binding() {
    for (int i = 0; i < kLetters; ++i) steps_[i] = -i - 1;
  }

  int resolved(int step) const { return isLetter(step) ? steps_[-step - 1] : step; }
  void bind(int letter, int step) { steps_[-letter - 1] = step; }

  // Whether `place` speaks of `spot`. If so, its letters are bound to the steps of the spot.
  bool fit(const Place& place, const Place& spot) {
    if (place.variable != spot.variable || place.isLength != spot.isLength) return false;
    if (place.steps.size() != spot.steps.size()) return false;
    for (std::size_t i = 0; i < spot.steps.size(); ++i) {
      if (isLetter(place.steps[i])) bind(place.steps[i], spot.steps[i]);
    }
    for (std::size_t i = 0; i < spot.steps.size(); ++i) {
      if (resolved(place.steps[i]) != spot.steps[i]) return false;
    }
    return true;
  }

 private:
  std::array<int, kLetters> steps_;
};

struct Expression {
  enum Kind { kNumber, kPlace, kSum, kPlus, kMinus, kTimes, kOver, kRest, kPower, kMin, kMax };
  Kind kind = kNumber;
  Number value = 0;  // or the index of a place in Limits::places
  std::vector<Expression> parts = {};

  bool operator==(const Expression& other) const {
    return kind == other.kind && value == other.value && parts == other.parts;
  }
};

inline Range applied(Expression::Kind operation, Range left, Range right) {
  switch (operation) {
    case Expression::kPlus:
      return left + right;
    case Expression::kMinus:
      return left - right;
    case Expression::kTimes:
      return left * right;
    case Expression::kOver:
      return left / right;
    case Expression::kRest:
      return left % right;
    case Expression::kPower:
      return raised(left, right);
    case Expression::kMin:
      return {std::min(left.low, right.low), std::min(left.high, right.high)};
    default:
      return {std::max(left.low, right.low), std::max(left.high, right.high)};
  }
}

struct Rule {
  enum Kind { kLess, kAtMost, kEqual, kUnequal, kChoice, kUnique, kProperty };
  Kind kind = kAtMost;
  std::vector<int> places = {};  // all that it speaks of, but for those inside a sum
  std::vector<int> summed = {};  // and those
  Expression left = {}, right = {};
  std::vector<Items> choices = {};  // 'a'-'z' is one group of them
  const Property* property = nullptr;
  std::vector<int> onlyFor = {};  // those calls, if there are any

  bool compares() const { return kind <= kUnequal; }
  // As in 0 <= nums[i], which a number from its range cannot break.
  bool isABound() const {
    return kind < kUnequal && places.size() == 1 && summed.empty() && left.parts.empty() &&
           right.parts.empty();
  }
};

struct Variable {
  std::string name;
  Type type;
};

// The method of a problem, or else the constructor or a method of a design class.
struct Call {
  std::string name;
  std::vector<int> parameters;
  int count = 0;                 // the variable that counts the earlier calls of it
  std::vector<Rule> rules = {};  // that a call of it must keep
};

struct Limits {
  static constexpr int kCalls = 0;  // the variable that counts the calls of all methods
  std::vector<Variable> variables = {{"calls", {}}};
  std::vector<Call> calls;
  std::vector<Place> places;
  std::vector<Rule> rules;
  bool isDesign = false;
  bool answerFits = false;  // in its type, as a statement may promise

  // Or -1.
  int variableNamed(const std::string& name) const {
    const auto isIt = [&name](const Variable& each) { return each.name == name; };
    const auto found = std::find_if(variables.begin(), variables.end(), isIt);
    return found == variables.end() ? -1 : found - variables.begin();
  }

  int callNamed(const std::string& name) const {
    for (int index = 0; index < std::ssize(calls); ++index) {
      if (calls[index].name == name) return index;
    }
    throw BadInput(tr("{name} is not known", {{"name", excerpt(name)}}));
  }

  // In `places`, to which it is added if it is new.
  int indexOf(const Place& place) {
    for (int index = 0; index < std::ssize(places); ++index) {
      if (nameOf(places[index]) == nameOf(place)) return index;
    }
    places.push_back({place.variable, place.steps, place.isLength});
    return places.size() - 1;
  }

  Place innermost(Place place) const {
    while (!place.isLength && typeAt(place).hasItems()) place = place.eachItem();
    return place;
  }

  const Type& typeAt(const Place& place) const {
    const Type* type = &variables[place.variable].type;
    for (std::size_t left = place.steps.size(); left > 0; --left) type = &type->item();
    return *type;
  }

  std::string nameOf(const Place& place) const {
    std::string name = variables[place.variable].name;
    for (const int step : place.steps) {
      name += "[" + (isLetter(step) ? std::string{letterOf(step)} : literal(step)) + "]";
    }
    return place.isLength ? name + ".length" : name;
  }
};

}  // namespace kata_judge::made
