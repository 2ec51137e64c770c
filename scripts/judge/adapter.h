// Turns a Solution class into plain functions that code built without it can call.
#pragma once

#include <memory>
#include <tuple>
#include <utility>
#include <vector>

// With <>, a header of the same name beside a solution is not taken for it.
#include <signature.h>

// What Adapter makes for each input. A design class's signature.h names it as KATA_CLASS.
#ifdef KATA_CLASS
#define KATA_SUBJECT kata_judge::Unmade<KATA_CLASS>
#else
#define KATA_SUBJECT Solution
#endif

namespace kata_judge {

struct Variant {
  const char* path;
  // On a fresh object, as LeetCode does. The input may come back changed.
  Answer (*solve)(Input& input);
  void (*solveTwiceOnOneObject)(Input& first, Input& second, Answer* answers);
  bool carriesOurHeader;  // the suite then asks more of it
};

// Defined by the program that uses the solutions: the runner, or a test suite.
void enrol(const Variant& variant);

// A huge member array would overflow the stack, and a small class is quicker to make there.
constexpr std::size_t kMostBytesOnTheStack = 1 << 20;

template <class Class>
struct Adapter {
  using Indices = std::make_index_sequence<std::tuple_size_v<Input>>;

  explicit Adapter(const char* path, bool carriesOurHeader = true) {
    enrol({path, solve, solveTwice, carriesOurHeader});
  }

  // Not by std::apply, which would put five long frames into a debugger's backtrace.
  template <std::size_t... Index>
  static Answer callOn(Class& solution, Input& input, std::index_sequence<Index...>) {
    return call(solution, std::get<Index>(input)...);
  }

  static Answer solve(Input& input) {
    if constexpr (sizeof(Class) > kMostBytesOnTheStack) {
      return callOn(*std::make_unique<Class>(), input, Indices());
    } else {
      Class solution = Class();
      return callOn(solution, input, Indices());
    }
  }

  static void solveTwice(Input& first, Input& second, Answer* answers) {
    const auto solution = std::make_unique<Class>();
    answers[0] = callOn(*solution, first, Indices());
    answers[1] = callOn(*solution, second, Indices());
  }
};

}  // namespace kata_judge
