// A spec with its cases, and the defaults for the parts that the spec leaves out.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "judge/cases.h"
#include "judge/comparing.h"
#include "judge/flaw_words.h"
#include "judge/interface.h"

namespace kata_judge {

// What can be said of one answer.
struct Ruling {
  enum Kind { kRight, kWrong, kUndecided, kUnchecked };
  Kind kind;
  std::string why;  // for kWrong and kUndecided
};

struct Problem {
  Spec spec;
  std::vector<Case> cases;
  bool hasOwnWorkloads = !spec.workloads.empty();

  // `specFile` is the path of spec.h, as the learner should read it.
  Problem(Spec given, std::string_view casesText, const std::string& specFile)
      : spec(std::move(given)), cases(readCases(spec, casesText)), specFile_("file", specFile) {
    if (spec.nameResult) spec.longestList = std::min(spec.longestList, kMostCalls);
    for (const Case& each : cases) {
      for (const Answer& other : each.also) {
        pasted_[inputLiteral(each.input)].right.push_back(literal(other));
      }
    }
    if (hasOwnWorkloads) return;
    std::vector<Input> inputs;
    for (const Case& each : cases) {
      if (each.tier == "standard") inputs.push_back(each.input);
    }
    spec.workloads.push_back({"cases", "cases", 0, [inputs](Random&) { return inputs; }});
  }

  std::string validate(const Input& input) const {
    return spec.validate ? std::apply(spec.validate, input) : "";
  }

  // As a made case.
  bool allows(const Input& input) const {
    try {
      if (!validate(input).empty()) return false;
      return !spec.isWithinConstraints || std::apply(spec.isWithinConstraints, input);
    } catch (const BadInput&) {
      return false;
    }
  }

  // Whether a pasted answer can tell what the spec cannot.
  bool needsAnswers() const { return !spec.check && (!spec.oracle || leavesDoubt()); }

  std::optional<Answer> expected(const Input& input) const {
    for (const Case& each : cases) {
      if (each.answer && each.input == input) return each.answer;
    }
    if (spec.oracle) return std::apply(spec.oracle, input);
    const std::vector<std::string>& right = pastedFor(input).right;
    return right.empty() ? std::nullopt : std::optional(parse<Answer>(right.front()));
  }

  // Takes a pasted answer as a right one. An input may have several only where the spec has doubts.
  void expect(const Input& input, std::string_view text) {
    const auto answer = parse<Answer>(text);
    const std::optional<Answer> known = expected(input);
    if (known && compared(input, answer, *known).kind == Ruling::kWrong) {
      throw BadInput(tr("the same input already has the answer {answer}",
                        {{"answer", excerpt(literal(*known))}}));
    }
    pasted_[inputLiteral(input)].right.push_back(literal(answer));
  }

  // Takes a pasted answer as one that LeetCode called wrong.
  void reject(const Input& input, std::string_view text) {
    pasted_[inputLiteral(input)].wrong.push_back(literal(parse<Answer>(text)));
  }

  Ruling rule(const Input& input, const Answer& answer) const {
    if (const std::string flaw = flawIn(answer); !flaw.empty()) return {Ruling::kWrong, flaw};
    if (spec.check) {
      const auto check = [&](const auto&... each) { return spec.check(each..., answer); };
      const std::string why = std::apply(check, input);
      return {why.empty() ? Ruling::kRight : Ruling::kWrong, why};
    }
    const Pasted& pasted = pastedFor(input);
    if (isAmong(input, answer, pasted.right)) return {Ruling::kRight, ""};
    const std::optional<Answer> known = expected(input);
    Ruling found = known ? compared(input, answer, *known) : Ruling{Ruling::kUnchecked, ""};
    if (found.kind == Ruling::kRight && spec.hasRandomAnswers && pasted.right.empty()) {
      return {Ruling::kUndecided, tr("the answers agree, which may be chance") + "\n" + doubt()};
    }
    const bool isOpen = found.kind == Ruling::kUndecided || found.kind == Ruling::kUnchecked;
    if (isOpen && isAmong(input, answer, pasted.wrong)) {
      return {Ruling::kWrong, tr("this is the output that you pasted under Wrong Answer")};
    }
    return found;
  }

  // Beside another solution's answer. Where the two differ, a checker has the last word.
  Ruling against(const Input& input, const Answer& answer, const Answer& theirs) const {
    if (const std::string flaw = flawIn(answer); !flaw.empty()) return {Ruling::kWrong, flaw};
    const Ruling found = compared(input, answer, theirs);
    return spec.check && found.kind != Ruling::kRight ? rule(input, answer) : found;
  }

  // What is wrong with `answer`, "" if it is right, or nothing if the spec cannot tell.
  std::optional<std::string> fault(const Input& input, const Answer& answer) const {
    const Ruling found = rule(input, answer);
    if (found.kind != Ruling::kRight && found.kind != Ruling::kWrong) return std::nullopt;
    return found.why;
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
  static constexpr std::size_t kMostCalls = 250'000;  // of a design class, in one input

  // Answers, as literals.
  struct Pasted {
    std::vector<std::string> right, wrong;
  };

  template <class T>
  static constexpr int listLevelsIn() {
    if constexpr (requires { T::kListLevels; }) return T::kListLevels;
    return std::min(kNesting<T>, 2);
  }

  bool leavesDoubt() const {
    return spec.hasSeveralAnswers || spec.hasRandomAnswers || spec.orderInDoubt > spec.order;
  }

  std::string doubt() const {
    if (spec.hasRandomAnswers) {
      return tr("The answers may be random (spec.hasRandomAnswers in {file}).", {specFile_});
    }
    if (spec.hasSeveralAnswers) {
      return tr("Several answers may be right (spec.hasSeveralAnswers in {file}).", {specFile_});
    }
    return tr(
        "Only the order differs, and it is not known if that counts (spec.orderInDoubt in {file}).",
        {specFile_});
  }

  const Pasted& pastedFor(const Input& input) const {
    static const Pasted none;
    const auto found = pasted_.empty() ? pasted_.end() : pasted_.find(inputLiteral(input));
    return found == pasted_.end() ? none : found->second;
  }

  bool isAmong(const Input& input, const Answer& answer,
               const std::vector<std::string>& listed) const {
    return std::any_of(listed.begin(), listed.end(), [&](const std::string& each) {
      return !differs(input, answer, parse<Answer>(each), spec.order);
    });
  }

  Ruling compared(const Input& input, const Answer& answer, const Answer& right) const {
    const std::optional<std::string> how = differs(input, answer, right, spec.order);
    if (!how) return {Ruling::kRight, ""};
    const auto agreeIn = [&](Order order) { return !differs(input, answer, right, order); };
    if (spec.hasSeveralAnswers || spec.hasRandomAnswers || agreeIn(spec.orderInDoubt)) {
      return {Ruling::kUndecided, *how + "\n" + doubt()};
    }
    if (agreeIn(Order::kAnyInsideItemsToo)) {
      const std::string why =
          tr("The items are right, but their order counts (spec.order in {file}).", {specFile_});
      return {Ruling::kWrong, *how + "\n" + why};
    }
    if (std::is_same_v<Answer, bool>) return {Ruling::kWrong, *how};
    const std::string why =
        tr("If other answers are right too, set spec.hasSeveralAnswers in {file}", {specFile_});
    return {Ruling::kWrong, *how + "\n" + why};
  }

  std::optional<std::string> differs(const Input& input, const Answer& answer,
                                     const Answer& expectedOne, Order order) const {
    if (answer == expectedOne) return std::nullopt;
    const Value yours = anyValue(answer), right = anyValue(expectedOne);
    const int free =
        std::min(static_cast<int>(order), spec.nameResult ? 2 : listLevelsIn<Answer>());
    if (!spec.nameResult || yours.items.size() != right.items.size()) {
      const auto found = mismatch(yours, right, free);
      return found == "" ? tr("the answers differ") : found;
    }
    for (std::size_t i = 0; i < right.items.size(); ++i) {
      const auto found = mismatch(yours.items[i], right.items[i], free);
      if (!found) continue;
      const auto name = [&](const auto&... each) { return spec.nameResult(each..., i); };
      const std::string returned = tr("{call}, returned {yours}, not {expected}",
                                      {{"call", std::apply(name, input)},
                                       {"yours", excerpt(yours.items[i].json())},
                                       {"expected", excerpt(right.items[i].json())}});
      return found->empty() ? returned : returned + "\n" + *found;
    }
    return std::nullopt;
  }

  Named specFile_;
  std::map<std::string, Pasted> pasted_;  // by their inputs' literals
};

}  // namespace kata_judge
