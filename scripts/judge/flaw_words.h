// The sentence for each flaw of an answer.
#pragma once

#include <string>
#include <vector>

#include "judge/flaw.h"
#include "judge/message.h"

namespace kata_judge {

inline std::string inWords(Flaw flaw) {
  flaw.numbers.resize(3);  // a pasted one may be short of some
  const long long first = flaw.numbers[0], second = flaw.numbers[1], third = flaw.numbers[2];
  switch (flaw.kind) {
    case Flaw::kNone:
      break;
    case Flaw::kListCycle:
      return tr("the answer has a cycle: the node {from} leads back to the {to} at index {index}",
                {{"from", first}, {"to", second}, {"index", third}});
    case Flaw::kTreeCycle:
      return tr("the answer has a cycle: node {from} leads back up to {to}",
                {{"from", first}, {"to", second}});
    case Flaw::kTooLarge:
      return tr(
          "the answer is too large to write out, since it holds the same subtrees many times");
    case Flaw::kBadLength:
      return trN("the length {length} was returned, but the array has {count} item",
                 "the length {length} was returned, but the array has {count} items", second,
                 {{"length", first}});
    case Flaw::kMetTwice:
      return tr("node {from} leads to node {to}, which was already reached in another way",
                {{"from", first}, {"to", second}});
    case Flaw::kNullLink:
      return tr("node {node} has a null pointer in its vector of nodes", {{"node", first}});
    case Flaw::kStrayLink:
      return tr("the random pointer of node {from} leads to a node {to} that is not in the list",
                {{"from", first}, {"to", second}});
    case Flaw::kTwins:
      return tr("two different nodes have the value {value}", {{"value", first}});
    case Flaw::kMisnumbered:
      return trN("{count} node can be reached, so its value must be 1, but it is {value}",
                 "{count} nodes can be reached, so their values must be 1 to {count}, but one is "
                 "{value}",
                 second, {{"value", first}});
    case Flaw::kWrongStart:
      return tr("node {node} was returned, but a graph is given by its node 1", {{"node", first}});
    case Flaw::kNotACopy:
      return tr("the answer is not a copy: its node {node} is one of the input's own nodes",
                {{"node", first}});
    case Flaw::kInputChanged:
      return tr("the input must be left as it was, but its node {node} was changed",
                {{"node", first}});
    case Flaw::kNotTheMeeting:
      return tr(
          "the node {node} that was returned is not the first one that both lists share; compare "
          "the nodes themselves, not their values",
          {{"node", first}});
  }
  return "";
}

// The sentence for an answer's first flaw, or "".
template <class T>
std::string flawIn(const T& answer) {
  if constexpr (requires { Flaw{answer.flaw}; }) return inWords(answer.flaw);
  return "";
}

template <class Item>
std::string flawIn(const std::vector<Item>& answer) {
  for (const Item& each : answer) {
    if (std::string words = flawIn(each); !words.empty()) return words;
  }
  return "";
}

}  // namespace kata_judge
