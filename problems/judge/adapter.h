// Turns a Solution class into plain functions that code built without it can call.
#pragma once

#include <tuple>
#include <vector>

#include "signature.h"

namespace kata_judge {

struct Variant {
  const char* path;
  // On a fresh object, as LeetCode does. The input may come back changed.
  Answer (*solve)(Input& input);
  void (*solveTwiceOnOneObject)(Input& first, Input& second, Answer* answers);
};

// Defined by the program that uses the solutions: the runner, or a test suite.
void enrol(const Variant& variant);

template <class Class>
struct Adapter {
  explicit Adapter(const char* path) { enrol({path, solve, solveTwice}); }

  static Answer callOn(Class& solution, Input& input) {
    return std::apply([&](auto&... arguments) { return call(solution, arguments...); }, input);
  }

  static Answer solve(Input& input) {
    Class solution = Class();
    return callOn(solution, input);
  }

  static void solveTwice(Input& first, Input& second, Answer* answers) {
    Class solution = Class();
    answers[0] = callOn(solution, first);
    answers[1] = callOn(solution, second);
  }
};

}  // namespace kata_judge
