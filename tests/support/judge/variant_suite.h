// What a problem's tests are written with. TEST_P(EveryVariant, Name) runs once for each variant.
// tests/support/common_tests.cpp defines the functions, and holds the tests that every problem
// gets.
#pragma once

#include <gtest/gtest.h>

#include <ostream>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "judge/adapter.h"
#include "judge/problem.h"
#include "spec.h"

namespace kata_judge {

// The spec, with the cases of cases.txt.
const Problem& problem();

// The files of solutions/P/ that carry our header.
const std::vector<Variant>& variants();

// Those, and then a learner's own files.
std::vector<Variant> everySolution();

// The families of cases that its header calls Slow.
std::set<std::string> slowFamilies(const Variant& variant);

// The last part of the name of its tests.
std::string variantName(const testing::TestParamInfo<Variant>& test);

// One row of a failure's message. Further lines of the value stay in its column.
std::string row(std::string label, const std::string& value);

// How GoogleTest shows one: "bitmask-count (solutions/0052-n-queens-ii/03-bitmask-count.cpp)".
std::ostream& operator<<(std::ostream& out, const Variant& variant);

inline Answer solveCopy(const Variant& variant, Input input) { return variant.solve(input); }

// By the spec's checker, or else the expected answer. A failure shows the input and both answers.
testing::AssertionResult isRight(const Input& input, const Answer& answer);
testing::AssertionResult solves(const Variant& variant, const Input& input);

// Why the validator refuses an input, or "".
std::string refusal(const std::string& text);

// A fault in cases.txt fails one test, and the tests that need the file wait for it.
void skipIfCasesAreUnreadable();

template <class Tuple>
class VariantTest;

template <class... Arguments>
class VariantTest<std::tuple<Arguments...>> : public testing::TestWithParam<Variant> {
 protected:
  void SetUp() override { skipIfCasesAreUnreadable(); }

  // Calls the variant as LeetCode would, on a fresh object.
  static Answer solve(Arguments... arguments) {
    return solveCopy(GetParam(), {std::move(arguments)...});
  }
};

class EveryVariant : public VariantTest<Input> {};
// Only those with a "Tuned:" field in their header, which are quick enough for large inputs.
class TunedVariant : public VariantTest<Input> {};

}  // namespace kata_judge
