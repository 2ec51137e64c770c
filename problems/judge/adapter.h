// Turns a Solution class into plain functions that code built without it can call.
#pragma once

#include <memory>
#include <tuple>
#include <vector>

// With <>, a header of the same name beside a solution is not taken for it.
#include <signature.h>

namespace kata_judge {

struct Variant {
  const char* path;
  // On a fresh object, as LeetCode does. The input may come back changed.
  Answer (*solve)(Input& input);
  void (*solveTwiceOnOneObject)(Input& first, Input& second, Answer* answers);
};

// Defined by the program that uses the solutions: the runner, or a test suite.
void enrol(const Variant& variant);

// A huge member array would overflow the stack, and a small class is quicker to make there.
constexpr std::size_t kMostBytesOnTheStack = 1 << 20;

template <class Class>
struct Adapter {
  explicit Adapter(const char* path) { enrol({path, solve, solveTwice}); }

  static Answer callOn(Class& solution, Input& input) {
    return std::apply([&](auto&... arguments) { return call(solution, arguments...); }, input);
  }

  static Answer solve(Input& input) {
    if constexpr (sizeof(Class) > kMostBytesOnTheStack) {
      return callOn(*std::make_unique<Class>(), input);
    } else {
      Class solution = Class();
      return callOn(solution, input);
    }
  }

  static void solveTwice(Input& first, Input& second, Answer* answers) {
    const auto solution = std::make_unique<Class>();
    answers[0] = callOn(*solution, first);
    answers[1] = callOn(*solution, second);
  }
};

}  // namespace kata_judge
