// The template and the examples of notes/backtracking.md. queens_test.cpp checks them.

#pragma once

#include <vector>

namespace notes {
using namespace std;

// Adds every way to extend `path` to k numbers, with numbers from startIndex to n.
inline void choose(int n, size_t k, int startIndex, vector<int>& path,
                   vector<vector<int>>& answers) {
  if (path.size() == k) {
    answers.push_back(path);
    return;
  }
  for (int number = startIndex; number <= n; ++number) {
    path.push_back(number);
    choose(n, k, number + 1, path, answers);
    path.pop_back();
  }
}

template <class State>
void backtrack(State& state, vector<State>& answers) {
  if (state.isComplete()) {
    answers.push_back(state);
    return;
  }
  for (const auto& choice : state.choices()) {
    if (!state.allows(choice)) continue;
    state.make(choice);
    backtrack(state, answers);
    state.undo(choice);
  }
}

// Adds each different subset once, though `sorted` may repeat a value.
inline void addSubsets(const vector<int>& sorted, size_t startIndex, vector<int>& path,
                       vector<vector<int>>& answers) {
  answers.push_back(path);
  for (size_t i = startIndex; i < sorted.size(); ++i) {
    if (i > startIndex && sorted[i] == sorted[i - 1]) continue;
    path.push_back(sorted[i]);
    addSubsets(sorted, i + 1, path, answers);
    path.pop_back();
  }
}

}  // namespace notes
