// The cases that are made for a problem from its limits.txt, within what its spec allows.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/made/maker.h"
#include "judge/problem.h"

namespace kata_judge {

class MadeCases {
 public:
  // Throws BadInput if no input can be made.
  MadeCases(const Problem& problem, std::string_view limits)
      : problem_(problem), maker_(limits, examplesOf(problem), filterOf(problem.spec)) {}

  // A spec's own generator is trusted.
  std::vector<made::Doubt> doubts() const {
    return problem_.spec.generate ? std::vector<made::Doubt>() : maker_.doubts();
  }
  bool answerMayNotFit() const { return !problem_.spec.generate && maker_.answerMayNotFit(); }

  std::vector<made::MadeInput> of(made::Family family) const {
    const Spec& spec = problem_.spec;
    if (!spec.generate) return maker_.cases(family);
    // With a checker or an oracle, they are the random cases already.
    if (family != made::Family::kSmall || spec.check || spec.oracle) return {};
    std::vector<made::MadeInput> generated;
    for (const Input& input : generatedInputs(spec)) {
      generated.push_back({inputLiteral(input), "", 0});
    }
    return generated;
  }

  std::vector<std::vector<made::MadeInput>> growing() const {
    if (problem_.spec.generate || problem_.hasOwnWorkloads) return {};
    return maker_.growing();
  }

  std::vector<std::string> smaller(const std::string& input) const {
    if (!problem_.spec.shrink && !problem_.spec.generate) return maker_.smaller(input);
    return literalsOf(problem_.shrink(parse<Input>(input)));
  }

 private:
  static std::vector<std::string> examplesOf(const Problem& problem) {
    std::vector<std::string> examples;
    for (const Case& each : problem.cases) {
      if (each.tier == "standard") examples.push_back(inputLiteral(each.input));
    }
    return examples;
  }

  static made::Maker::Filter filterOf(const Spec& spec) {
    if (!spec.validate && !spec.isWithinConstraints) return {};
    return [&spec](const std::string& text) {
      try {
        const auto input = parse<Input>(text);
        if (spec.validate && !std::apply(spec.validate, input).empty()) return false;
        return !spec.isWithinConstraints || std::apply(spec.isWithinConstraints, input);
      } catch (const BadInput&) {
        return false;
      }
    };
  }

  const Problem& problem_;
  made::Maker maker_;
};

}  // namespace kata_judge
