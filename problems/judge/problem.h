// A spec with its cases, and the defaults for the parts that the spec leaves out.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "judge/cases.h"
#include "judge/comparing.h"
#include "judge/interface.h"

namespace kata_judge {

struct Problem {
  Spec spec;
  std::vector<Case> cases;

  Problem(Spec given, const std::string& casesPath)
      : spec(std::move(given)), cases(readCases(spec, readFile(casesPath))) {
    const std::string folder = casesPath.substr(0, casesPath.find_last_of("/\\"));
    specFile_ = "problems/" + folder.substr(folder.find_last_of("/\\") + 1) + "/spec.h";
    if (!spec.workloads.empty()) return;
    std::vector<Input> inputs;
    for (const Case& each : cases) {
      if (each.tier == "standard") inputs.push_back(each.input);
    }
    spec.workloads.push_back({"cases", "cases", 0, [inputs](Random&) { return inputs; }});
  }

  std::string validate(const Input& input) const {
    return spec.validate ? std::apply(spec.validate, input) : "";
  }

  std::optional<Answer> expected(const Input& input) const {
    for (const Case& each : cases) {
      if (each.answer && each.input == input) return each.answer;
    }
    if (spec.oracle) return std::apply(spec.oracle, input);
    const auto found = pasted_.find(inputLiteral(input));
    return found == pasted_.end() ? std::nullopt : std::optional(parse<Answer>(found->second));
  }

  // Takes a pasted answer as the expected one, unless the spec can tell by itself.
  void expect(const Input& input, std::string_view text) {
    if (spec.oracle || spec.check) return;
    const auto answer = parse<Answer>(text);
    const std::optional<std::string> known = fault(input, answer);
    if (!known) pasted_[inputLiteral(input)] = literal(answer);
    if (!known || known->empty() || spec.hasSeveralAnswers) return;
    throw BadInput("the same input already has the answer " + excerpt(literal(*expected(input))));
  }

  // What is wrong with `answer`, "" if it is right, or nothing if the spec cannot tell.
  std::optional<std::string> fault(const Input& input, const Answer& answer) const {
    if (std::string cycle = cycleIn(answer); !cycle.empty()) return "the answer has " + cycle;
    if (spec.check) {
      return std::apply([&](const auto&... each) { return spec.check(each..., answer); }, input);
    }
    const std::optional<Answer> right = expected(input);
    if (!right) return std::nullopt;
    const std::string found = answer == *right ? "" : compare(input, answer, *right);
    if (found.empty() || !spec.hasSeveralAnswers) return found;
    return found + "\nThis problem has several right answers, so yours may be right too. To know," +
           " fill in spec.check in " + specFile_;
  }

  // Smaller inputs that are valid and draw no warning.
  std::vector<Input> shrink(const Input& input) const {
    std::vector<Input> smaller;
    if (!spec.shrink) return smaller;
    for (Input& candidate : std::apply(spec.shrink, input)) {
      try {
        if (validate(candidate).empty()) smaller.push_back(std::move(candidate));
      } catch (const BadInput&) {
        continue;
      }
    }
    return smaller;
  }

 private:
  template <class T>
  static std::string cycleIn(const T& answer) {
    if constexpr (requires { answer.cycle; }) return answer.cycle;
    return "";
  }

  template <class T>
  static constexpr int listLevelsIn() {
    if constexpr (requires { T::kListLevels; }) return T::kListLevels;
    return std::min(kNesting<T>, 2);
  }

  std::string compare(const Input& input, const Answer& answer, const Answer& expectedOne) const {
    const Value yours = anyValue(answer), right = anyValue(expectedOne);
    const int most = spec.nameResult ? 2 : listLevelsIn<Answer>();
    const int free = std::min(static_cast<int>(spec.order), most);
    if (!spec.nameResult || yours.items.size() != right.items.size()) {
      const auto found = mismatch(yours, right, free, most, specFile_);
      return found ? "the answers differ" + *found : "";
    }
    for (std::size_t i = 0; i < right.items.size(); ++i) {
      const auto found = mismatch(yours.items[i], right.items[i], free, most, specFile_);
      if (!found) continue;
      const auto name = [&](const auto&... each) { return spec.nameResult(each..., i); };
      return std::apply(name, input) + ", returned " + excerpt(yours.items[i].json()) + ", not " +
             excerpt(right.items[i].json()) + (found->empty() ? "" : ". They differ" + *found);
    }
    return "";
  }

  std::string specFile_;
  std::map<std::string, std::string> pasted_;  // answers by their inputs, as literals
};

}  // namespace kata_judge
