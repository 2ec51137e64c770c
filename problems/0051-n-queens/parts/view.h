// Draws lists of boards, and collects them during a replay.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "0051-n-queens/parts/queens_view.h"

namespace kata_judge {

// As many boards as fit side by side.
inline std::string drawBoards(const Answer& boards) {
  constexpr std::size_t kWidth = 36, kMostRows = 14;
  std::vector<std::string> lines;
  std::size_t left = 0, drawn = 0;
  for (; drawn < boards.size(); ++drawn) {
    const auto& rows = boards[drawn];
    std::size_t width = 1;
    for (const std::string& row : rows) width = std::max(width, row.size());
    if (left + width > kWidth || rows.size() > kMostRows) break;
    lines.resize(std::max(lines.size(), rows.size()));
    for (std::size_t row = 0; row < rows.size(); ++row) {
      lines[row].resize(left, ' ');
      lines[row] += rows[row];
    }
    left += width + 2;
  }
  const std::string heading =
      drawn == boards.size()
          ? trN("{count} board", "{count} boards", drawn)
          : trN("{count} board, the first {drawn} drawn", "{count} boards, the first {drawn} drawn",
                boards.size(), {{"drawn", drawn}});
  lines.insert(lines.begin(), heading);
  return joined(lines, "\n");
}

class BoardsView : public QueensView {
 public:
  using QueensView::QueensView;

  Answer answer() const override {
    Answer boards;
    for (const Placement& placement : solutions()) boards.push_back(rowsOf(placement));
    return boards;
  }

 private:
  std::vector<Fact> facts() const override {
    return {{tr("found so far"), literal(solutions().size())}};
  }
};

}  // namespace kata_judge
