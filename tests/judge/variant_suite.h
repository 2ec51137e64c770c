// The tests that every variant of every problem gets. A problem's one test file includes this,
// and adds its own tests to the same fixtures.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "judge/adapter.h"
#include "judge/problem.h"
#include "spec.h"

namespace kata_judge {

inline const Problem& problem() {
  static const Problem loaded(makeSpec(), KATA_PROBLEM_FOLDER "/cases.txt");
  return loaded;
}

inline std::vector<Variant>& variants() {
  static std::vector<Variant> enrolled;
  return enrolled;
}

// Those without our header. They must do what the judge asks, and no more.
inline std::vector<Variant>& ownFiles() {
  static std::vector<Variant> enrolled;
  return enrolled;
}

// NOLINTNEXTLINE(misc-definitions-in-headers): the variants link to it, and one file includes this
void enrol(const Variant& variant) {
  (variant.carriesOurHeader ? variants() : ownFiles()).push_back(variant);
}

inline std::string identifier(std::string name) {
  std::replace_if(
      name.begin(), name.end(), [](unsigned char c) { return !std::isalnum(c); }, '_');
  return name;
}

// "dancing_links" for 05-dancing-links.cpp.
inline std::string testName(const Variant& variant) {
  const std::string stem = std::filesystem::path(variant.path).stem().string();
  const std::size_t start = stem.find_first_not_of("0123456789-");
  return identifier(start == std::string::npos ? stem : stem.substr(start));
}

inline std::string headerField(const Variant& variant, const std::string& key) {
  const std::string source = readFile(variant.path);
  for (Cursor text(source); text.skip("//"); text.takeLine()) {
    if (text.skip(" " + key + ":")) return std::string(text.takeLine());
  }
  return "";
}

// The field reads "Slow: family, family (reason)".
inline std::set<std::string> slowFamilies(const Variant& variant) {
  const std::string field = headerField(variant, "Slow");
  std::set<std::string> named;
  for (Cursor text(field); text.skipSpaces(), !text.atEnd() && text.peek() != '('; text.skip(",")) {
    named.emplace(text.takeUntil(" ,("));
  }
  return named;
}

inline std::vector<Variant> tunedVariants() {
  std::vector<Variant> tuned = variants();
  std::erase_if(tuned, [](const Variant& each) { return headerField(each, "Tuned").empty(); });
  return tuned;
}

inline std::set<std::string> families() {
  std::set<std::string> names;
  for (const Case& each : problem().cases) names.insert(each.family);
  return names;
}

inline Answer solveCopy(const Variant& variant, Input input) { return variant.solve(input); }

inline testing::AssertionResult isRight(const Input& input, const Answer& answer) {
  const std::string fault = problem().fault(input, answer).value_or("it cannot be checked");
  if (fault.empty()) return testing::AssertionSuccess();
  return testing::AssertionFailure() << fault << "\ninput: " << inputLiteral(input).substr(0, 500);
}

inline testing::AssertionResult solves(const Variant& variant, const Input& input) {
  return isRight(input, solveCopy(variant, input));
}

// Why the validator refuses an input, or "".
inline std::string refusal(const std::string& text) {
  try {
    problem().validate(parse<Input>(text));
    return "";
  } catch (const BadInput& error) {
    return error.what();
  }
}

class EveryVariant : public testing::TestWithParam<Variant> {};
class TunedVariant : public testing::TestWithParam<Variant> {};
class OwnFile : public testing::TestWithParam<Variant> {};
class NamedCases : public testing::TestWithParam<std::tuple<Variant, std::string>> {};

TEST_P(NamedCases, AreSolved) {
  const auto& [variant, family] = GetParam();
  if (slowFamilies(variant).contains(family)) {
    GTEST_SKIP() << "declared too slow:" << headerField(variant, "Slow");
  }
  for (const Case& each : problem().cases) {
    if (each.family != family) continue;
    EXPECT_TRUE(solves(variant, each.input)) << each.name;
  }
}

TEST_P(EveryVariant, SolvesSeededRandomInputs) {
  const std::vector<Case> cases = randomCases(problem().spec);
  if (cases.empty()) GTEST_SKIP() << "the spec has no generator";
  for (const Case& each : cases) ASSERT_TRUE(solves(GetParam(), each.input)) << each.name;
}

// Each case follows the one after it in the file, which is the larger or the harder.
TEST_P(EveryVariant, AnswersTwiceOnOneObject) {
  std::vector<Case> cases = problem().cases;
  const std::set<std::string> slow = slowFamilies(GetParam());
  std::erase_if(cases, [&slow](const Case& each) { return slow.contains(each.family); });
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const Input &larger = cases[(i + 1) % cases.size()].input, &smaller = cases[i].input;
    Input first = larger, second = smaller;
    Answer answers[2];
    GetParam().solveTwiceOnOneObject(first, second, answers);
    EXPECT_TRUE(isRight(larger, answers[0]));
    EXPECT_TRUE(isRight(smaller, answers[1]));
  }
}

TEST_P(EveryVariant, IsExcusedOnlyFromFamiliesThatExist) {
  for (const std::string& family : slowFamilies(GetParam())) {
    EXPECT_TRUE(families().contains(family)) << family;
  }
}

TEST_P(OwnFile, SolvesTheCasesOfTheJudge) {
  for (const auto& cases : {problem().cases, randomCases(problem().spec)}) {
    for (const Case& each : cases) {
      if (each.tier != "standard") continue;
      ASSERT_TRUE(solves(GetParam(), each.input)) << each.name;
    }
  }
}

TEST(Cases, AreValidAndAgreeWithTheSpec) {
  std::set<std::string> names;
  for (const Case& each : problem().cases) {
    EXPECT_TRUE(names.insert(each.name).second) << each.name;
    EXPECT_EQ(problem().validate(each.input), "") << each.name;
    EXPECT_TRUE(isRight(each.input, problem().expected(each.input).value())) << each.name;
    if (!problem().spec.oracle) continue;
    EXPECT_TRUE(isRight(each.input, std::apply(problem().spec.oracle, each.input))) << each.name;
  }
  for (const Case& each : randomCases(problem().spec)) {
    EXPECT_EQ(problem().validate(each.input), "") << each.name;
  }
}

inline std::string variantLabel(const testing::TestParamInfo<Variant>& test) {
  return testName(test.param);
}

inline std::string familyLabel(const testing::TestParamInfo<NamedCases::ParamType>& test) {
  return testName(std::get<0>(test.param)) + "_on_" + identifier(std::get<1>(test.param));
}

INSTANTIATE_TEST_SUITE_P(, EveryVariant, testing::ValuesIn(variants()), variantLabel);
INSTANTIATE_TEST_SUITE_P(, TunedVariant, testing::ValuesIn(tunedVariants()), variantLabel);
INSTANTIATE_TEST_SUITE_P(, NamedCases,
                         testing::Combine(testing::ValuesIn(variants()),
                                          testing::ValuesIn(families())),
                         familyLabel);
INSTANTIATE_TEST_SUITE_P(, OwnFile, testing::ValuesIn(ownFiles()));
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(EveryVariant);
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(TunedVariant);
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(NamedCases);
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(OwnFile);

}  // namespace kata_judge
