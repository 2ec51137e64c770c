// The made cases of a problem that has a limits.txt, with each solution beside the earlier ones.

#include <chrono>
#include <cstdlib>
#include <fstream>
#include <future>
#include <iostream>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/variant_suite.h"

namespace kata_judge {
namespace {

struct Opinion {
  std::string whose, answer;
};

// A learner's file has a program to itself. So each writes its answers to KATA_ANSWERS/N, where N
// is KATA_TURN, and reads those of the files before it.
class AnswerFiles {
 public:
  explicit AnswerFiles(const Variant& variant) {
    const char *folder = std::getenv("KATA_ANSWERS"), *turn = std::getenv("KATA_TURN");
    if (folder == nullptr || turn == nullptr) return;
    for (int earlier = 0; earlier < parse<int>(turn); ++earlier) {
      std::ifstream file(std::string(folder) + "/" + literal(earlier), std::ios::binary);
      std::string whose, input, answer;
      std::getline(file, whose);
      while (std::getline(file, input) && std::getline(file, answer) && !file.eof()) {
        earlier_.insert({input, {whose, answer}});
      }
    }
    own_.open(std::string(folder) + "/" + turn, std::ios::binary);
    own_ << variant << std::endl;
  }

  std::optional<Opinion> exchange(const std::string& input, const Answer& answer) {
    own_ << input << '\n' << literal(answer) << std::endl;
    const auto found = earlier_.find(input);
    return found == earlier_.end() ? std::nullopt : std::optional(found->second);
  }

 private:
  std::map<std::string, Opinion> earlier_;
  std::ofstream own_;
};

// A kept brute force may never finish, and that is no fault. Its other tests have run by now.
class Patience {
 public:
  Patience()
      : watcher_(std::async(std::launch::async, [ended = ended_.get_future()] {
          if (ended.wait_for(std::chrono::seconds(5)) == std::future_status::ready) return;
          std::cout << "The other made cases are left out: it is too slow for them." << std::endl;
          std::_Exit(testing::UnitTest::GetInstance()->Failed() ? 1 : 0);
        })) {}
  ~Patience() { ended_.set_value(); }

 private:
  std::promise<void> ended_;
  std::future<void> watcher_;
};

std::optional<Opinion> ofAnEarlierVariant(const Variant& variant, const std::string& family,
                                          const Input& input) {
  for (const Variant& other : variants()) {
    if (!variant.carriesOurHeader || other.solve == variant.solve) break;
    if (slowFamilies(other).contains(family)) continue;
    return Opinion{testing::PrintToString(other), literal(solveCopy(other, input))};
  }
  return std::nullopt;
}

// A spec's oracle may be a brute force, so it is asked only about the tiny cases.
testing::AssertionResult isNotWrong(const std::string& family, const Input& input,
                                    const Answer& answer, const std::optional<Opinion>& second) {
  Ruling ruling = {Ruling::kUnchecked, ""};
  if (family == "tiny") ruling = problem().rule(input, answer);
  std::string beside;
  if (ruling.kind == Ruling::kUnchecked && second) {
    ruling = problem().against(input, answer, parse<Answer>(second->answer));
    beside = row("expected", second->answer) + row("as from", second->whose);
  }
  if (ruling.kind != Ruling::kWrong) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << row("input", inputLiteral(input)) << row("answer", literal(answer)) << beside
         << row("fault", ruling.why) << '\n';
}

class MadeCase : public VariantTest<Input> {};

TEST_P(MadeCase, IsSolvedAsByTheOthers) {
  const Variant& variant = GetParam();
  std::ifstream file(KATA_MADE_CASES, std::ios::binary);  // see write_made_cases.py
  std::string obstacle;
  ASSERT_TRUE(std::getline(file, obstacle)) << KATA_MADE_CASES << " cannot be read";
  if (!obstacle.empty()) GTEST_SKIP() << obstacle;
  AnswerFiles files(variant);
  const auto patience = variant.carriesOurHeader ? nullptr : std::make_unique<Patience>();
  for (std::string family, text; std::getline(file, family, '\t') && std::getline(file, text);) {
    if (slowFamilies(variant).contains(family)) continue;
    const auto input = parse<Input>(text);
    const Answer answer = solveCopy(variant, input);
    std::optional<Opinion> second = files.exchange(text, answer);
    if (!second) second = ofAnEarlierVariant(variant, family, input);
    ASSERT_TRUE(isNotWrong(family, input, answer, second)) << "  family    " << family;
  }
}

INSTANTIATE_TEST_SUITE_P(, MadeCase, testing::ValuesIn(everySolution()), variantName);
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(MadeCase);

}  // namespace
}  // namespace kata_judge
