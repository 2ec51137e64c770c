// What a "// @name(arguments)" comment becomes in the copy built for a replay or a step count.
#pragma once

#include <sstream>
#include <string>
#include <vector>

namespace kata_judge {

// True while events are still wanted; past that, steps are only counted. Line 0 counts calls.
bool countStep(int line);
bool wantsEvent();
void sendRecord(const std::string& record);
void sendEvent(int line, const std::vector<std::string>& nameAndArguments);

template <class... Arguments>
bool mark(int line, const char* name, const Arguments&... arguments) {
  if (!countStep(line)) return false;
  [[maybe_unused]] const auto asText = [](const auto& argument) {
    std::ostringstream text;
    text << argument;
    return text.str();
  };
  sendEvent(line, {name, asText(arguments)...});
  return true;
}

}  // namespace kata_judge
