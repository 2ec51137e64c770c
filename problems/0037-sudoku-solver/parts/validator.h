// Refuses a board that has no answer.
#pragma once

#include <algorithm>
#include <string>

#include "oracle.h"

namespace kata_judge {

inline void normaliseBlanks(Board& board) {
  for (auto& row : board) {
    std::replace(row.begin(), row.end(), '0', '.');
    std::replace(row.begin(), row.end(), '_', '.');
  }
}

inline std::string validateBoard(const Board& board) {
  if (const std::string fault = brokenRule(board); !fault.empty()) throw BadInput(fault);
  const std::size_t solutions = SudokuOracle::solutions(board).size();
  if (solutions == 0) {
    throw BadInput(tr("the board has no solution, though no two givens clash"));
  }
  return solutions == 1 ? "" : tr("the board has several solutions; any one of them is accepted");
}

}  // namespace kata_judge
