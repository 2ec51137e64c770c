// Takes the runner's place under a debugger: it has no limits, and its inputs are built in.

#include <csignal>
#include <iostream>
#include <sstream>
#include <string>

#include "judge/adapter.h"
#include "judge/literal_reader.h"
#include "judge/literal_writer.h"
#include "judge/runner/host.h"

// One literal a line. kata defines it after the solution's last line.
extern const char* const kataJudgeInputs;

// A fault must raise a signal, or else the debugger would only see the program exit.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the sanitizers' names
extern "C" [[gnu::visibility("default")]] const char* __asan_default_options() {
  return "abort_on_error=1:detect_leaks=0";
}
extern "C" [[gnu::visibility("default")]] const char* __ubsan_default_options() {
  return "abort_on_error=1";
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace kata_judge {
namespace {
Answer (*solve)(Input&) = nullptr;
}

void enrol(const Variant& variant) { solve = variant.solve; }

std::size_t sizeOfBlock(void* block) { return host::sizeOfBlock(block); }

}  // namespace kata_judge

int main() {
  using namespace kata_judge;
  std::signal(SIGABRT, [](int) { __builtin_trap(); });  // not every debugger stops for abort()
  std::cout << std::unitbuf;
  std::istringstream inputs(kataJudgeInputs);
  for (std::string line; std::getline(inputs, line);) {
    auto input = parse<Input>(line);
    const std::string answer = literal(solve(input));
    std::cout << "=> " << answer << '\n';
  }
}
