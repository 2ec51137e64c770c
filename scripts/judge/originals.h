// For answers in which it counts which nodes they are, and not only what they hold.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/linking.h"

namespace kata_judge {

// The nodes of an input, as they were before the call.
template <class Real>
class Originals {
 public:
  template <class... Others>
  explicit Originals(Real* first, Others... others) : before_({first, others...}) {}

  // `answer`, which was read from `first`, with a flaw if it shares a node with the input.
  template <class Written>
  Written sharingNone(Real* first, Written answer) const {
    const Survey<Real> made({first});
    for (Real* node : made.nodes) {
      if (!before_.indices.contains(node)) continue;
      answer.flaw = {Flaw::kNotACopy, {node->val}};
      break;
    }
    return answer;
  }

  // `answer`, with a flaw if the input is no longer what it was.
  template <class Written>
  Written leftAlone(Written answer) const {
    for (std::size_t i = 0; i < before_.nodes.size() && !answer.flaw; ++i) {
      if (isChanged(i)) answer.flaw = {Flaw::kInputChanged, {before_.sketch[i].value}};
    }
    return answer;
  }

 private:
  bool isChanged(std::size_t index) const {
    std::vector<Real*> then, now;
    for (const int link : before_.sketch[index].links) {
      then.push_back(link == kNowhere ? nullptr : before_.nodes[link]);
    }
    eachLink(*before_.nodes[index], [&](Real* pointer) { now.push_back(pointer); });
    return now != then || before_.nodes[index]->val != before_.sketch[index].value;
  }

  Survey<Real> before_;
};

// The value of the node at which two lists meet, if they do.
struct Meeting {
  std::optional<int> value;
  Flaw flaw = {};

  template <class Real>
  static Meeting of(Real* returned, Real* shared) {
    if (returned == nullptr) return {};
    if (returned == shared) return {returned->val};
    return {returned->val, {Flaw::kNotTheMeeting, {returned->val}}};
  }

  bool operator==(const Meeting&) const = default;
  std::string drawn() const { return value ? literal(*value) : "null"; }
  std::string json() const { return flaw ? flaw.after("[" + drawn() + "]") : drawn(); }

  // LeetCode writes a sentence, such as Intersected at '8'. One with no number means null.
  void readFrom(LiteralReader& reader, Cursor& source) {
    constexpr std::string_view kDigits = "-0123456789";
    std::string text(source.restOfLine());
    if (source.atOneOf("[")) {
      auto items = reader.next<std::vector<Value>>();
      flaw = Flaw::takenFrom(items);
      text = literal(items);
    } else {
      source.takeLine();
    }
    text.erase(0, text.find_first_of(kDigits));
    if (!text.empty()) value = parse<int>(text.substr(0, text.find_first_not_of(kDigits)));
  }
};

// Two lists are given whole, with the value at which they meet, or 0 if they do not, and the number
// of nodes that each has before it. These two serve as Spec::oracle and Spec::validate.
inline Meeting meetingOf(int value, const List&, const List&, int, int) {
  return value == 0 ? Meeting() : Meeting{value};
}

inline std::string requireMeeting(int value, const List& first, const List& second, int skipFirst,
                                  int skipSecond) {
  const auto tail = [](const List& list, int skip) {
    if (skip < 0 || skip >= std::ssize(list.values)) return NodeValues();
    return NodeValues(list.values.begin() + skip, list.values.end());
  };
  const NodeValues shared = tail(first, skipFirst);
  if (value == 0 || (!shared.empty() && shared[0] == value && shared == tail(second, skipSecond))) {
    return "";
  }
  throw BadInput(
      tr("after the nodes that are skipped, both lists must be the same and begin with {value}",
         {{"value", value}}));
}

// Gives the second list the first one's own tail. Returns the first node of that, or null.
template <class Real>
Real* joinTails(int value, Real* first, Real*& second, int skipFirst, int skipSecond) {
  if (value == 0) return nullptr;
  Real* const shared = firstNodes(first, skipFirst + 1).back();
  Real*& link = skipSecond == 0 ? second : firstNodes(second, skipSecond).back()->next;
  link = shared;
  return shared;
}

}  // namespace kata_judge
