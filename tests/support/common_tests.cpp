// The tests that every problem gets, and the functions of judge/variant_suite.h.
// This file is compiled once for each problem, with that problem's spec.h.

#include <algorithm>
#include <cctype>
#include <set>

#include "judge/variant_suite.h"

namespace kata_judge {
namespace {

constexpr const char* kCasesFile = KATA_PROBLEM_FOLDER "/cases.txt";

const Spec& spec() {
  static const Spec made = makeSpec();
  return made;
}

// Those without our header are a learner's own files, which must do what the judge asks, no more.
std::vector<Variant>& enrolled(bool carriesOurHeader) {
  static std::vector<Variant> ladder, ownFiles;
  return carriesOurHeader ? ladder : ownFiles;
}

// None if the file has a fault.
const std::vector<Case>& namedCases() {
  static const std::vector<Case> cases = [] {
    try {
      return problem().cases;
    } catch (const BadInput&) {
      return std::vector<Case>();
    }
  }();
  return cases;
}

// ---- Names and messages ----

// "dancing-links" for 05-dancing-links.cpp.
std::string nameOf(const Variant& variant) {
  std::string stem = variant.path;
  stem = stem.substr(stem.rfind('/') + 1);
  stem.resize(stem.rfind('.'));
  const std::size_t afterRung = stem.find_first_not_of("0123456789");
  return afterRung != stem.npos && stem[afterRung] == '-' ? stem.substr(afterRung + 1) : stem;
}

// What GoogleTest allows in a name: "n_4" for "n = 4".
std::string identifier(const std::string& name) {
  std::string kept;
  for (const unsigned char letter : name) {
    if (std::isalnum(letter)) {
      kept += letter;
    } else if (!kept.ends_with('_')) {
      kept += '_';
    }
  }
  return kept.empty() ? "_" : kept;
}

std::string drawn(const Answer& answer) {
  return spec().drawAnswer ? spec().drawAnswer(answer) : literal(answer);
}

// `heading` holds the rows that say whose answer it is, and to what.
testing::AssertionResult judged(const std::string& heading, const Input& input,
                                const Answer& answer) {
  const std::string fault = problem()
                                .fault(input, answer)
                                .value_or(
                                    "undecided: the spec cannot tell whether this is right, until "
                                    "spec.check is filled in");
  if (fault.empty()) return testing::AssertionSuccess();
  const std::optional<Answer> expected = problem().expected(input);
  return testing::AssertionFailure()
         << heading << row("input", inputLiteral(input)) << row("answer", drawn(answer))
         << row("expected", expected ? drawn(*expected) : "not known") << row("fault", fault)
         << '\n';
}

std::string heading(const Variant& variant) {
  return row("variant", testing::PrintToString(variant));
}

std::string heading(const Variant& variant, const Case& given) {
  const std::string place = given.line > 0 ? " (cases.txt, line " + literal(given.line) + ")" : "";
  return heading(variant) + row("case", given.name + place) +
         (given.about.empty() ? "" : row("about", given.about));
}

testing::AssertionResult solvesCase(const Variant& variant, const Case& given) {
  return judged(heading(variant, given), given.input, solveCopy(variant, given.input));
}

// ---- A variant's header ----

std::string headerField(const Variant& variant, const std::string& key) {
  const std::string source = readFile(variant.path);
  Cursor text(source);
  for (text.skip("\ufeff"); text.skip("//"); text.takeLine()) {
    if (text.skip(" " + key + ":")) return std::string(text.takeLine());
  }
  return "";
}

std::vector<Variant> tunedVariants() {
  std::vector<Variant> tuned = variants();
  std::erase_if(tuned, [](const Variant& each) { return headerField(each, "Tuned").empty(); });
  return tuned;
}

// ---- Every variant on every named case, each a test of its own ----

struct Pairing {
  Variant variant;
  const Case* given;
  std::string testName;  // "bitmask_count_on_n_4"
};

std::ostream& operator<<(std::ostream& out, const Pairing& pairing) {
  return out << pairing.variant << " on " << literal(pairing.given->name);
}

std::vector<Pairing> pairings() {
  std::vector<Pairing> all;
  std::set<std::string> testNames;
  for (const Variant& variant : variants()) {
    for (const Case& given : namedCases()) {
      std::string name = identifier(nameOf(variant)) + "_on_" + identifier(given.name);
      // Two names in Chinese, for example, leave the same identifier.
      while (!testNames.insert(name).second) name += "_line_" + literal(given.line);
      all.push_back({variant, &given, name});
    }
  }
  return all;
}

class NamedCase : public testing::TestWithParam<Pairing> {};

TEST_P(NamedCase, IsSolved) {
  const auto& [variant, given, testName] = GetParam();
  if (slowFamilies(variant).contains(given->family)) {
    GTEST_SKIP() << "declared too slow:" << headerField(variant, "Slow");
  }
  EXPECT_TRUE(solvesCase(variant, *given));
}

// ---- What every variant must do besides ----

TEST_P(EveryVariant, SolvesSeededRandomInputs) {
  const std::vector<Case> cases = randomCases(spec());
  if (cases.empty()) GTEST_SKIP() << "the spec has no generator";
  for (const Case& each : cases) ASSERT_TRUE(solvesCase(GetParam(), each));
}

// Each case follows the one after it in the file, which is the larger or the harder.
TEST_P(EveryVariant, AnswersTwiceOnOneObject) {
  std::vector<Case> cases = namedCases();
  const std::set<std::string> slow = slowFamilies(GetParam());
  std::erase_if(cases, [&slow](const Case& each) { return slow.contains(each.family); });
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const Case &larger = cases[(i + 1) % cases.size()], &smaller = cases[i];
    Input first = larger.input, second = smaller.input;
    Answer answers[2];
    GetParam().solveTwiceOnOneObject(first, second, answers);
    ASSERT_TRUE(judged(heading(GetParam(), larger), larger.input, answers[0]));
    ASSERT_TRUE(judged(heading(GetParam(), smaller) + row("after", larger.name), smaller.input,
                       answers[1]));
  }
}

TEST_P(EveryVariant, IsExcusedOnlyFromFamiliesThatExist) {
  std::set<std::string> unknown = slowFamilies(GetParam());
  for (const Case& each : namedCases()) unknown.erase(each.family);
  if (std::ifstream(KATA_PROBLEM_FOLDER "/limits.txt")) {
    for (const char* family : {"tiny", "small", "wide", "largest"}) unknown.erase(family);
  }
  EXPECT_EQ(unknown, std::set<std::string>());
}

class OwnFile : public VariantTest<Input> {};

TEST_P(OwnFile, SolvesTheCasesOfTheJudge) {
  for (const auto& cases : {namedCases(), randomCases(spec())}) {
    for (const Case& each : cases) {
      if (each.tier != "standard") continue;
      ASSERT_TRUE(solvesCase(GetParam(), each));
    }
  }
}

// ---- The cases themselves ----

testing::AssertionResult isSound(const Case& given) {
  if (const std::string warning = problem().validate(given.input); !warning.empty()) {
    return testing::AssertionFailure() << warning;
  }
  if (given.tier == "standard" && spec().isWithinConstraints &&
      !std::apply(spec().isWithinConstraints, given.input)) {
    return testing::AssertionFailure()
           << "it lies beyond LeetCode's constraints, so it needs \"tier: challenge\"";
  }
  if (given.answer) {
    const std::string fault = problem().fault(given.input, *given.answer).value_or("");
    if (!fault.empty()) return testing::AssertionFailure() << "its answer is wrong: " << fault;
  }
  if (!spec().oracle) return testing::AssertionSuccess();
  return judged("the oracle disagrees", given.input, std::apply(spec().oracle, given.input));
}

TEST(Cases, AreValidAndAgreeWithTheSpec) {
  try {
    problem();
  } catch (const BadInput& error) {
    GTEST_FAIL_AT(kCasesFile, std::max(error.line, 1)) << error.what();
  }
  std::set<std::string> names;
  for (const Case& each : namedCases()) {
    if (!names.insert(each.name).second) {
      ADD_FAILURE_AT(kCasesFile, each.line) << each.name << ": an earlier case has this name";
    } else if (const testing::AssertionResult sound = isSound(each); !sound) {
      ADD_FAILURE_AT(kCasesFile, each.line) << each.name << ": " << sound.message();
    }
  }
  for (const Case& each : randomCases(spec())) EXPECT_TRUE(isSound(each)) << each.name;
}

INSTANTIATE_TEST_SUITE_P(, EveryVariant, testing::ValuesIn(variants()), variantName);
INSTANTIATE_TEST_SUITE_P(, TunedVariant, testing::ValuesIn(tunedVariants()), variantName);
INSTANTIATE_TEST_SUITE_P(, OwnFile, testing::ValuesIn(enrolled(false)), variantName);
INSTANTIATE_TEST_SUITE_P(, NamedCase, testing::ValuesIn(pairings()),
                         [](const auto& test) { return test.param.testName; });
// A problem that a learner has just added has no solution yet. Our own suites ask for some.
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(EveryVariant);
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(TunedVariant);
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(OwnFile);
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(NamedCase);

}  // namespace

// ---- judge/variant_suite.h and judge/adapter.h ----

void enrol(const Variant& variant) { enrolled(variant.carriesOurHeader).push_back(variant); }

const std::vector<Variant>& variants() { return enrolled(true); }

std::vector<Variant> everySolution() {
  std::vector<Variant> all = enrolled(true);
  all.insert(all.end(), enrolled(false).begin(), enrolled(false).end());
  return all;
}

// The field reads "Slow: family, family (reason)".
std::set<std::string> slowFamilies(const Variant& variant) {
  const std::string field = headerField(variant, "Slow");
  std::set<std::string> named;
  for (Cursor text(field); text.skipSpaces(), !text.atEnd() && text.peek() != '('; text.skip(",")) {
    named.emplace(text.takeUntil(" ,("));
  }
  return named;
}

std::string variantName(const testing::TestParamInfo<Variant>& test) {
  return identifier(nameOf(test.param));
}

std::string row(std::string label, const std::string& value) {
  constexpr std::size_t kLabelWidth = 10, kLongest = 1000;
  label.resize(kLabelWidth, ' ');
  std::string text = "\n  " + label;
  for (const char letter : value.substr(0, kLongest)) {
    text += letter;
    if (letter == '\n') text.append(2 + kLabelWidth, ' ');
  }
  return value.size() > kLongest ? text + "..." : text;
}

const Problem& problem() {
  static const Problem loaded(spec(), readFile(kCasesFile), KATA_PROBLEM_FOLDER "/spec.h");
  return loaded;
}

std::ostream& operator<<(std::ostream& out, const Variant& variant) {
  const std::string path = variant.path;
  std::string text = nameOf(variant) + " (" + path.substr(path.rfind("/solutions/") + 1) + ")";
  const auto garblesATerminal = [](unsigned char byte) { return std::iscntrl(byte); };
  std::replace_if(text.begin(), text.end(), garblesATerminal, '?');
  return out << text;
}

testing::AssertionResult isRight(const Input& input, const Answer& answer) {
  return judged("", input, answer);
}

testing::AssertionResult solves(const Variant& variant, const Input& input) {
  return judged(heading(variant), input, solveCopy(variant, input));
}

std::string refusal(const std::string& text) {
  try {
    const auto input = parse<Input>(text);
    if (spec().validate) std::apply(spec().validate, input);
    return "";
  } catch (const BadInput& error) {
    return error.what();
  }
}

void skipIfCasesAreUnreadable() {
  if (namedCases().empty()) GTEST_SKIP() << "cases.txt must be mended first: see the test of Cases";
}

}  // namespace kata_judge
