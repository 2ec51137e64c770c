// Says what is wrong with a filled board. It needs only the rules, so any valid filling passes.
#pragma once

#include <string>
#include <vector>

#include "rules.h"

namespace kata_judge {

inline std::string checkBoard(const Board& puzzle, const Board& answer) {
  if (std::string fault = shapeFault(answer); !fault.empty()) return fault;
  std::vector<int> empty;
  for (int cell = 0; cell < 81; ++cell) {
    if (at(puzzle, cell) != '.' && at(answer, cell) != at(puzzle, cell)) {
      return tr("the given {digit} at {cell} was changed",
                {{"digit", std::string{at(puzzle, cell)}}, {"cell", cellName(cell)}});
    }
    if (at(answer, cell) == '.') empty.push_back(cell);
  }
  if (std::string fault = brokenRule(answer); !fault.empty()) return fault;
  if (empty.empty()) return "";
  const Named first("cell", cellName(empty[0]));
  if (answer == puzzle) return tr("the board came back unchanged: {cell} is empty", {first});
  return trN("{count} cell left empty, starting at {cell}",
             "{count} cells left empty, starting at {cell}", empty.size(), {first});
}

}  // namespace kata_judge
