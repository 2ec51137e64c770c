// Which inputs are made.

#include "judge/made/maker.h"

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "judge/made/drawing.h"
#include "judge/made/smaller.h"
#include "judge/made/understanding.h"

namespace kata_judge::made {
namespace {

constexpr int kCases = 250;  // are drawn for each family but the largest. Repeats are dropped.
constexpr Number kFewItems = 2'000;

template <class T>
T oneOf(Random& random, std::initializer_list<T> all) {
  return all.begin()[random.below(all.size())];
}

Shape anyShape(Random& random) {
  if (random.below(4) > 0) return Shape::kRandom;
  return oneOf(random, {Shape::kAscending, Shape::kDescending, Shape::kBalanced});
}

Recipe nearZero(Number longest, Number spread, Random& random) {
  const Taste items = {Taste::kNearZero, spread, oneOf(random, {0, 0, 0, 2, 3, 5})};
  const Taste singles = {Taste::kNearZero, spread * random.between(1, 3), random.below(2) * 3};
  return {longest, random.below(4) == 0, items, singles, anyShape(random), kFewItems};
}

Recipe tiny(int index, Random& random) {
  return nearZero(std::min(index / 4, 6), oneOf(random, {1, 2, 3, 5}), random);
}

Recipe small(int index, Random& random) {
  Recipe recipe = nearZero(5 + index * 8 / kCases, oneOf(random, {2, 4, 7, 12, 20}), random);
  // An input that is one number has few small values to offer.
  if (index > kCases / 2) recipe.singles.spread *= oneOf(random, {1, 1, 5, 20});
  return recipe;
}

// It begins with the edges: the shortest lists and a few more, with every number at a bound.
Recipe wide(int index, Random& random) {
  constexpr std::array kEdges = {Taste::kLowest, Taste::kHighest};
  if (index < 12) {
    const Taste items = {kEdges[index % 2]}, singles = {kEdges[index / 2 % 2]};
    return {index / 4 * 2, true, items, singles, Shape::kRandom, kFewItems};
  }
  const auto anyTaste = [&random] {
    return Taste{
        oneOf(random, {Taste::kAnySize, Taste::kAnySize, Taste::kBounds, Taste::kAnywhere}),
        kEndless, oneOf(random, {0, 0, 2, 4})};
  };
  const Number longest = random.between(3, 4 + index / 5);
  return {longest, false, anyTaste(), anyTaste(), anyShape(random), kFewItems};
}

struct Largest {
  const char* name;
  Taste::Style items, singles;
  Shape shape;
};

constexpr std::array<Largest, 4> kLargest = {{
    {"random", Taste::kAnywhere, Taste::kMiddle, Shape::kRandom},
    {"equal", Taste::kHighest, Taste::kHighest, Shape::kBalanced},
    {"ascending", Taste::kAnywhere, Taste::kHighest, Shape::kAscending},
    {"descending", Taste::kAnywhere, Taste::kAnySize, Shape::kDescending},
}};

// A design class's numbers must differ from call to call, or it would never hold much.
Recipe largest(const Limits& limits, const Largest& kind) {
  const Taste singles = {limits.isDesign ? Taste::kAnywhere : kind.singles};
  return {kMostItems, true, {kind.items}, singles, kind.shape};
}

Number itemsIn(const Datum& datum) {
  Number count = 0;
  for (const Datum& item : datum.items) count += std::max<Number>(itemsIn(item), 1);
  return count;
}

Number sizeOf(const Limits& limits, const Datum& input) {
  if (limits.isDesign) return input.items.size() - 1;
  Number items = 0, greatest = 0;
  for (const Datum& argument : input.items[0].items) {
    items += itemsIn(argument);
    greatest = std::max(greatest, argument.number);
  }
  return items > 0 ? items : greatest;
}

struct Drawn {
  MadeInput input;
  Number longest;  // of its lists
};

// After a dead end, a recipe for a large input is tried on a smaller one.
std::optional<Drawn> draw(const Limits& limits, Recipe recipe, const Maker::Filter& accepts,
                          Random& random) {
  constexpr int kTries = 20;
  constexpr Number kShort = 12;
  for (int tried = 0; tried < kTries; ++tried) {
    Drawing drawing(limits, recipe, random);
    if (const std::optional<Datum> input = drawing.input()) {
      const MadeInput made = {textOf(limits, *input), "", sizeOf(limits, *input)};
      if (!accepts || accepts(made.text)) return Drawn{made, drawing.longestDrawn()};
    }
    if (drawing.longestDrawn() > kShort) recipe.longest = drawing.longestDrawn() * 2 / 3;
    if (tried == kTries / 2) recipe.shape = Shape::kRandom;
    if (tried > kTries / 2 && recipe.isFull)
      recipe.items = {Taste::kNearZero, kShort};  // for a sum
  }
  return std::nullopt;
}

}  // namespace

Maker::Maker(std::string_view limits, const std::vector<std::string>& examples, Filter accepts)
    : known_(std::make_shared<Understanding>(limits, examples)), accepts_(std::move(accepts)) {}

const std::vector<Doubt>& Maker::doubts() const { return known_->doubts; }

bool Maker::answerMayNotFit() const { return known_->limits.answerFits; }

std::vector<MadeInput> Maker::cases(Family family) const {
  const Limits& limits = known_->limits;
  Random random(static_cast<int>(family) + 1);
  std::vector<MadeInput> made;
  std::set<std::string> seen;
  const auto add = [&](const Recipe& recipe, const char* shape) {
    const std::optional<Drawn> drawn = draw(limits, recipe, accepts_, random);
    if (!drawn || !seen.insert(drawn->input.text).second) return;
    made.push_back({drawn->input.text, shape, drawn->input.size});
  };
  if (family != Family::kLargest) {
    const auto recipe = family == Family::kTiny ? tiny : family == Family::kSmall ? small : wide;
    for (int index = 0; index < kCases; ++index) add(recipe(index, random), "");
  } else if (limits.isDesign) {
    add(largest(limits, kLargest[0]), kLargest[0].name);
  } else {
    for (const Largest& kind : kLargest) add(largest(limits, kind), kind.name);
  }
  return made;
}

std::vector<std::vector<MadeInput>> Maker::growing() const {
  constexpr int kInputs = 3;  // of each size, since one may happen to be easy
  const Limits& limits = known_->limits;
  Random random(0);
  Recipe recipe = largest(limits, kLargest[0]);
  const bool hasLists = draw(limits, recipe, accepts_, random).value_or(Drawn()).longest > 0;
  if (!hasLists) recipe.singles = {Taste::kHighest};
  const std::optional<Drawn> top = draw(limits, recipe, accepts_, random);
  if (!top) return {};
  const Number most = hasLists ? top->longest : top->input.size;
  const Number factor = most >= 1'000 ? 4 : 2;
  std::vector<std::vector<MadeInput>> batches;
  for (Number part = raised(factor, 3); part > 0; part /= factor) {
    (hasLists ? recipe.longest : recipe.singles.spread) = most / part;
    std::vector<MadeInput> batch;
    for (int i = 0; i < (hasLists ? kInputs : 1); ++i) {
      if (const auto drawn = draw(limits, recipe, accepts_, random)) batch.push_back(drawn->input);
    }
    const Number before = batches.empty() ? 0 : batches.back()[0].size;
    if (!batch.empty() && batch[0].size > before) batches.push_back(batch);
  }
  return batches;
}

std::vector<std::string> Maker::smaller(const std::string& input) const {
  std::vector<std::string> found = Smaller(known_->limits, inputOf(known_->limits, input)).all();
  if (accepts_) std::erase_if(found, [this](const std::string& each) { return !accepts_(each); });
  return found;
}

}  // namespace kata_judge::made
