// A spec with its cases, and the defaults for the parts that the spec leaves out.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "judge/cases.h"
#include "judge/interface.h"

namespace kata_judge {

struct Problem {
  Spec spec;
  std::vector<Case> cases;

  Problem(Spec given, const std::string& casesPath)
      : spec(std::move(given)), cases(readCases(spec, readFile(casesPath))) {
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
    return std::nullopt;
  }

  // What is wrong with `answer`, "" if it is right, or nothing if the spec cannot tell.
  std::optional<std::string> fault(const Input& input, const Answer& answer) const {
    if (spec.check) {
      return std::apply([&](const auto&... each) { return spec.check(each..., answer); }, input);
    }
    const std::optional<Answer> right = expected(input);
    if (!right) return std::nullopt;
    return answer == *right ? "" : "the answers differ";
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
};

}  // namespace kata_judge
