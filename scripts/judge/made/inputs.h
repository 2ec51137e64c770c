// A whole input: a list of calls, each with the index of its Call as its number, and its arguments
// as its items. Only a design class has more than one.
#pragma once

#include <string>
#include <vector>

#include "judge/made/scene.h"

namespace kata_judge::made {

inline Datum callOf(const Limits& limits, int index, const Value& arguments) {
  const Call& call = limits.calls[index];
  if (arguments.items.size() != call.parameters.size()) {
    throw BadInput(tr("the number of arguments differs"));
  }
  Datum made{index};
  for (std::size_t i = 0; i < call.parameters.size(); ++i) {
    made.items.push_back(datumOf(arguments.items[i], limits.variables[call.parameters[i]].type));
  }
  return made;
}

// Throws BadInput if the literal does not fit what the limits declare.
inline Datum inputOf(const Limits& limits, const std::string& text) {
  const auto all = parse<Value>("[" + text + "]");
  if (!limits.isDesign) return {.items = {callOf(limits, 0, all)}};
  if (all.items.size() != 2 || all.items[0].items.size() != all.items[1].items.size()) {
    throw BadInput(tr("it is not a list of calls"));
  }
  Datum input;
  for (const Value& name : all.items[0].items) {
    const int index = limits.callNamed(parse<std::string>(name.text));
    input.items.push_back(callOf(limits, index, all.items[1].items[input.items.size()]));
  }
  return input;
}

inline void writeArguments(std::string& out, const Limits& limits, const Datum& call) {
  const std::vector<int>& parameters = limits.calls[call.number].parameters;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (i > 0) out += limits.isDesign ? "," : ", ";
    write(out, call.items[i], limits.variables[parameters[i]].type);
  }
}

// As inputLiteral() writes it.
inline std::string textOf(const Limits& limits, const Datum& input) {
  std::string arguments;
  if (!limits.isDesign) {
    writeArguments(arguments, limits, input.items[0]);
    return arguments;
  }
  std::vector<std::string> names;
  for (const Datum& call : input.items) {
    arguments += names.empty() ? "[" : ",[";
    writeArguments(arguments, limits, call);
    arguments += "]";
    names.push_back(limits.calls[call.number].name);
  }
  return literal(names) + ", [" + arguments + "]";
}

// Shows each call in its scene, until `visit` returns false. Returns whether it never did.
template <class Visit>
bool play(const Limits& limits, const Datum& input, Visit visit) {
  Scene scene(limits);
  std::vector<Number> earlier(limits.calls.size());
  for (const Datum& made : input.items) {
    const Call& call = limits.calls[made.number];
    scene.countCalls(earlier);
    for (std::size_t i = 0; i < made.items.size(); ++i) scene[call.parameters[i]] = made.items[i];
    if (!visit(call, scene)) return false;
    ++earlier[made.number];
  }
  return true;
}

inline bool isLegal(const Limits& limits, const Datum& input) {
  return play(limits, input, [](const Call& call, Scene& it) { return it.keepsAll(call.rules); });
}

}  // namespace kata_judge::made
