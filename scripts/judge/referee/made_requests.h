// The referee's requests about made cases. Only a problem with a limits.txt is built with them.
#pragma once

#include <fstream>
#include <optional>
#include <string>
#include <vector>

#include "judge/made_cases.h"
#include "judge/referee/requests.h"

namespace kata_judge {

inline JsonObject listDoubts(const MadeCases& cases) {
  std::vector<JsonObject> listed;
  for (const made::Doubt& each : cases.doubts()) {
    listed.push_back(
        JsonObject().add("line", each.line).add("text", each.text).add("cause", each.cause));
  }
  return JsonObject().add("doubts", listed).add("answerMayNotFit", cases.answerMayNotFit());
}

// One input a line, after its family and its shape.
inline void writeMadeCases(const MadeCases& cases, std::ofstream& out) {
  for (const made::Family family : made::kFamilies) {
    for (const made::MadeInput& each : cases.of(family)) {
      out << made::nameOf(family) << '\t' << each.shape << '\t' << each.text << '\n';
    }
  }
}

// One input a line, after the size of its batch.
inline void writeGrowingSizes(const MadeCases& cases, std::ofstream& out) {
  for (const std::vector<made::MadeInput>& batch : cases.growing()) {
    for (const made::MadeInput& each : batch) out << batch[0].size << '\t' << each.text << '\n';
  }
}

// The request goes on with the path of limits.txt, and then with an input or a file to write.
inline JsonObject serveMadeCases(const Problem& problem, const Fields& request) {
  const MadeCases cases(problem, readFile(std::string(request.at(2))));
  const std::string_view verb = request.at(1);
  if (verb == "doubts") return listDoubts(cases);
  const std::string argument(request.at(3));
  if (verb == "smaller") return JsonObject().add("inputs", cases.smaller(argument));
  std::ofstream out(argument, std::ios::binary);
  if (verb == "cases") {
    writeMadeCases(cases, out);
  } else {
    writeGrowingSizes(cases, out);
  }
  requireWritten(out);
  return {};
}

}  // namespace kata_judge
