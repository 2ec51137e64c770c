// Reads all of limits.txt, holds it against the examples, and notes what is in doubt.
#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "judge/made/inputs.h"
#include "judge/made/line_reader.h"
#include "judge/made/maker.h"

namespace kata_judge::made {

class Understanding {
 public:
  Limits limits;
  std::vector<Datum> examples;
  std::vector<Doubt> doubts;

  // Throws BadInput if the declarations are not of any use.
  Understanding(std::string_view text, const std::vector<std::string>& exampleTexts) {
    const std::vector<Line> lines = undeclared(text);
    if (std::ssize(lines) > kMostLines) {
      throw BadInput(
          tr("limits.txt has more than the limit of {limit} rules", {{"limit", kMostLines}}));
    }
    if (limits.calls.empty()) throw BadInput(tr("limits.txt does not declare the input"));
    for (const std::string& each : exampleTexts) examples.push_back(inputOf(limits, each));
    // Twice, because a name may be given by means of one that comes later.
    for (const Line& line : lines) define(line);
    for (const Line& line : lines) define(line);
    for (const Line& line : lines) take(line);
    if (limits.rules.empty()) throw BadInput(tr("limits.txt holds no rule that can be used"));
    findRanges();
    for (int variable = 0; variable < std::ssize(limits.variables); ++variable) {
      if (!isACount(variable)) fillGaps({variable});
    }
    if (limits.isDesign && isEndless(rangeAt({Limits::kCalls}).high)) guess("calls <= 100");
    handOut(limits);
  }

 private:
  static constexpr int kMostLines = 200;

  struct Line {
    int number;
    std::string text;
  };

  static std::string trimmed(std::string_view line) {
    Cursor text(line.substr(0, line.find_last_not_of(" \t\r") + 1));
    text.skipSpaces();
    return std::string(text.rest());
  }

  // Takes the declarations, and returns the lines that are left.
  std::vector<Line> undeclared(std::string_view source) {
    std::vector<Line> lines;
    Cursor text(source);
    for (text.skip("\ufeff"); text.skipBlank(), !text.atEnd();) {
      const Line line = {text.line(), trimmed(text.takeLine())};
      if (!reader_.declare(line.text)) lines.push_back(line);
    }
    return lines;
  }

  void define(const Line& line) {
    try {
      if (!line.text.starts_with('?')) reader_.define(line.text);
    } catch (const BadInput&) {
      return;  // take() will name the fault
    }
  }

  void take(const Line& line) {
    if (line.text.starts_with('?')) {
      doubts.push_back({line.number, trimmed(line.text.substr(1)), ""});
    } else if (line.text == "the answer fits in its type") {
      limits.answerFits = true;
    } else if (const std::string fault = takeRules(line.text); !fault.empty()) {
      doubts.push_back({line.number, line.text, fault});
    }
  }

  // Returns what is wrong with them, or "". The half of a chain that holds is still of use.
  std::string takeRules(const std::string& line) {
    std::string fault;
    try {
      for (const Rule& rule : reader_.rules(line)) {
        const std::string found = faultOf(rule);
        if (found.empty()) limits.rules.push_back(rule);
        if (fault.empty()) fault = found;
      }
    } catch (const BadInput& error) {
      return error.what();
    }
    return fault;
  }

  std::string faultOf(const Rule& rule) const {
    Limits alone = limits;
    alone.rules = {rule};
    if (!handOut(alone)) return tr("it speaks of no single call");
    for (const Datum& example : examples) {
      if (!isLegal(alone, example)) return tr("an example breaks it");
    }
    return "";
  }

  // ---- Which rules a call must keep ----

  bool isACount(int variable) const {
    const auto counts = [variable](const Call& call) { return call.count == variable; };
    return variable == Limits::kCalls ||
           std::any_of(limits.calls.begin(), limits.calls.end(), counts);
  }

  static bool has(const std::vector<int>& list, int item) {
    return std::find(list.begin(), list.end(), item) != list.end();
  }

  // A method's rule may also speak of what the constructor was given.
  bool concerns(const Rule& rule, int call) const {
    if (!rule.onlyFor.empty() && !has(rule.onlyFor, call)) return false;
    bool isOfThisCall = false;
    for (const auto& places : {rule.places, rule.summed}) {
      for (const int place : places) {
        const int variable = limits.places[place].variable;
        if (has(limits.calls[call].parameters, variable) || (call > 0 && isACount(variable))) {
          isOfThisCall = true;
        } else if (!has(limits.calls[0].parameters, variable)) {
          return false;
        }
      }
    }
    return isOfThisCall;
  }

  // Returns whether any call got a rule.
  bool handOut(Limits& to) const {
    bool isAnyGiven = false;
    for (int call = 0; call < std::ssize(to.calls); ++call) {
      for (const Rule& rule : to.rules) {
        if (!concerns(rule, call)) continue;
        to.calls[call].rules.push_back(rule);
        isAnyGiven = true;
      }
    }
    return isAnyGiven;
  }

  // ---- Bounds ----

  Range rangeAt(const Place& spot) const {
    std::vector<Rule> forAll = limits.rules;
    std::erase_if(forAll, [](const Rule& rule) { return !rule.onlyFor.empty(); });
    return Scene(limits).rangeAt(spot, forAll);
  }

  // Each round carries a bound one rule further.
  void findRanges() {
    constexpr int kRounds = 5;
    for (int round = 0; round < kRounds; ++round) {
      for (Place& place : limits.places) place.range = place.range & rangeAt(place);
    }
  }

  bool isChosen(const Place& spot) const {
    return std::any_of(limits.rules.begin(), limits.rules.end(), [&](const Rule& rule) {
      const bool isTaken = rule.property && rule.property->takesFromTheList();
      return (rule.kind == Rule::kChoice || isTaken) &&
             Binding().fit(limits.places[rule.places[0]], spot);
    });
  }

  // What the examples have there, or 0 if they have nothing.
  std::set<Number> shownAt(const Place& spot) {
    const int place = limits.indexOf(spot);
    std::set<Number> shown;
    for (const Datum& example : examples) {
      play(limits, example, [&](const Call& call, const Scene& scene) {
        if (!has(call.parameters, spot.variable)) return true;
        for (const Datum* each : scene.findAll(place)) shown.insert(numberOf(*each, spot));
        return true;
      });
    }
    return shown.empty() ? std::set<Number>{0} : shown;
  }

  void guess(const std::string& line) {
    doubts.push_back({0, line, ""});
    takeRules(line);
    findRanges();
  }

  void boundByExamples(const Place& spot) {
    const Range known = rangeAt(spot);
    if (known.isBounded()) return;
    const std::set<Number> shown = shownAt(spot);
    if (!spot.isLength && limits.typeAt(spot).kind == Type::kLetter) {
      std::vector<std::string> letters;
      for (const Number each : shown) {
        const char letter = limits.typeAt(spot).range.nearest(each);
        letters.push_back(letter == '\'' || letter == '\\' ? std::string{'\'', '\\', letter, '\''}
                                                           : std::string{'\'', letter, '\''});
      }
      return guess(limits.nameOf(spot) + " is one of " + joined(letters, ", "));
    }
    const Number low = isEndless(known.low) ? *shown.begin() : known.low;
    const Number high = isEndless(known.high) ? *shown.rbegin() : known.high;
    guess(literal(low) + " <= " + limits.nameOf(spot) + " <= " + literal(high));
  }

  void fillGaps(const Place& spot) {
    const Type& type = limits.typeAt(spot);
    if (type.kind == Type::kBool || isChosen(spot)) return;
    if (!type.hasItems()) return boundByExamples(spot);
    const Place length = {spot.variable, spot.steps, true};
    boundByExamples(length);
    constexpr Number kLongestTuple = 6;
    const Range items = rangeAt(length);
    if (!items.isOneNumber() || items.low > kLongestTuple || type.kind == Type::kText) {
      return fillGaps(spot.eachItem());
    }
    for (int index = 0; index < items.low; ++index) {
      Place item = spot;
      item.steps.push_back(index);
      fillGaps(item);
    }
  }

  LineReader reader_{limits};
};

}  // namespace kata_judge::made
