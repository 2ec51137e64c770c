// How LeetCode calls a solution. The answer is the board as the call leaves it.
#pragma once

#include <tuple>
#include <vector>

namespace kata_judge {

using Board = std::vector<std::vector<char>>;
using Input = std::tuple<Board>;
using Answer = Board;

template <class Solution>
Answer call(Solution& solution, Board& board) {
  solution.solveSudoku(board);
  return std::move(board);
}

}  // namespace kata_judge
