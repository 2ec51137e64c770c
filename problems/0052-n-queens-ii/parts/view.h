// The chessboard with its three masks and the running count. Beyond the events of N-Queens it
// follows @mirror(), which doubles the count, and a table's @store(ways) and @reuse(ways).
#pragma once

#include <climits>
#include <string>
#include <vector>

#include "0051-n-queens/parts/queens_view.h"

namespace kata_judge {

class CountView : public QueensView {
 public:
  using QueensView::QueensView;

  std::string follow(const Event& event) override {
    const std::size_t solutionsBefore = solutions().size();
    std::string caption = QueensView::follow(event);
    count_ += solutions().size() - solutionsBefore;
    if (event.name == "mirror") {
      count_ *= 2;
      return tr("Each solution so far has a mirror image in the right half: double the count.");
    }
    if (event.name == "store") {
      return trN("Remember that these masks have {count} completion.",
                 "Remember that these masks have {count} completions.",
                 event.number(0, 0, INT_MAX));
    }
    if (event.name == "reuse") {
      const int ways = event.number(0, 0, INT_MAX);
      count_ += ways;
      return trN("These masks were seen before, with {count} completion: no search.",
                 "These masks were seen before, with {count} completions: no search.", ways);
    }
    return caption;
  }

  Answer answer() const override { return count_; }

 private:
  // The attacks on the next row along one direction: in binary, and as a set of columns.
  std::string mask(int columnsPerRow) const {
    std::string bits(size(), '0');
    std::vector<std::string> members;
    for (int col = 0; col < size(); ++col) {
      for (int row = 0; row < depth(); ++row) {
        if (col == queens()[row] + columnsPerRow * (depth() - row)) bits[size() - 1 - col] = '1';
      }
      if (bits[size() - 1 - col] == '1') members.push_back(literal(col));
    }
    return bits + " {" + joined(members, ", ") + "}";
  }

  // The masks go by the names that they have in the code, where the call for that row holds them.
  std::vector<Fact> facts() const override {
    return {{tr("masks for row"), literal(depth())},
            {"columns", mask(0)},
            {"diagonals", mask(1)},
            {"antiDiagonals", mask(-1)},
            {tr("count"), literal(count_)}};
  }

  unsigned count_ = 0;
};

}  // namespace kata_judge
