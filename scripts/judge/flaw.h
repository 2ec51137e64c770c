// What makes an answer wrong, whatever was expected. Only the runner can see it, in the real nodes.
// It travels as the last item of the answer's literal, as in [5,6,["listCycle",6,5,0]].
#pragma once

#include <array>
#include <string>
#include <vector>

#include "judge/value.h"

namespace kata_judge {

struct Flaw {
  // judge/flaw_words.h shows what the numbers of each kind are.
  enum Kind {
    kNone,
    kListCycle,
    kTreeCycle,
    kTooLarge,
    kBadLength,
    kMetTwice,
    kNullLink,
    kStrayLink,
    kTwins,
    kMisnumbered,
    kWrongStart,
    kNotACopy,
    kInputChanged,
    kNotTheMeeting,
  };
  static constexpr std::array kNames = {"none",         "listCycle",    "treeCycle",  "tooLarge",
                                        "badLength",    "metTwice",     "nullLink",   "strayLink",
                                        "twins",        "misnumbered",  "wrongStart", "notACopy",
                                        "inputChanged", "notTheMeeting"};

  Kind kind = kNone;
  std::vector<long long> numbers = {};

  explicit operator bool() const { return kind != kNone; }
  bool operator==(const Flaw&) const = default;

  // The literal of a list, with this flaw after its items.
  std::string after(std::string list) const {
    if (kind == kNone) return list;
    list.pop_back();
    if (list != "[") list += ',';
    list += '[' + literal(kNames[kind]);
    for (const long long number : numbers) list += ',' + literal(number);
    return list + "]]";
  }

  // Removes it from the end of a list, if one stands there.
  static Flaw takenFrom(std::vector<Value>& items) {
    if (items.empty() || items.back().items.empty()) return {};
    const std::vector<Value>& written = items.back().items;
    for (std::size_t kind = 1; kind < kNames.size(); ++kind) {
      if (written[0].text != literal(kNames[kind])) continue;
      Flaw found{static_cast<Kind>(kind)};
      for (std::size_t i = 1; i < written.size(); ++i) {
        found.numbers.push_back(parse<long long>(written[i].text));
      }
      items.pop_back();
      return found;
    }
    return {};
  }
};

}  // namespace kata_judge
