// A placement lists the column of each row's queen.
#pragma once

#include <cstdlib>
#include <string>
#include <vector>

namespace kata_judge {

using Placement = std::vector<int>;

// For two queens on different rows.
inline bool attack(int row, int col, int otherRow, int otherCol) {
  return col == otherCol || std::abs(row - otherRow) == std::abs(col - otherCol);
}

inline std::vector<std::string> rowsOf(const Placement& placement) {
  std::vector<std::string> rows(placement.size(), std::string(placement.size(), '.'));
  for (std::size_t row = 0; row < rows.size(); ++row) rows[row][placement[row]] = 'Q';
  return rows;
}

}  // namespace kata_judge
