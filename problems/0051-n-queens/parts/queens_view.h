// Follows @place(row, col), @remove(row, col) and @solution() on a chessboard.
// N-Queens II builds its view on this one.
#pragma once

#include <string>
#include <vector>

#include "0051-n-queens/parts/placement.h"
#include "judge/interface.h"

namespace kata_judge {

class QueensView : public View {
 public:
  explicit QueensView(int n) : n_(n) {}

  std::string follow(const Event& event) override {
    removed_ = -1;
    if (event.name == "place") return place(event.number(0, 0, n_ - 1), event.number(1, 0, n_ - 1));
    if (event.name == "remove") return remove(event.number(0, 0, n_ - 1));
    if (event.name != "solution") return "";
    if (depth() != n_) {
      throw BadInput(
          trN("only {count} queen was placed", "only {count} queens were placed", depth()));
    }
    for (int row = 0; row < n_; ++row) {
      if (rivalOf(row) < 0) continue;
      return tr(
          "Every row has a queen, but those in rows {row} and {other} attack each other: this is "
          "no solution.",
          {{"row", row}, {"other", rivalOf(row)}});
    }
    solutions_.push_back(queens_);
    return tr("Every row has its queen: a solution.");
  }

  Frame frame() const override {
    Frame frame;
    frame.depth = depth();
    frame.grid.assign(n_, std::vector<Cell>(n_));
    for (int row = 0; row < n_; ++row) {
      for (int col = 0; col < n_; ++col) frame.grid[row][col] = cellAt(row, col);
    }
    frame.facts = facts();
    return frame;
  }

 protected:
  virtual std::vector<Fact> facts() const = 0;

  int size() const { return n_; }
  int depth() const { return queens_.size(); }
  const Placement& queens() const { return queens_; }
  const std::vector<Placement>& solutions() const { return solutions_; }

 private:
  std::string place(int row, int col) {
    if (row > depth()) throw BadInput(tr("rows must be filled from the top"));
    queens_.resize(row);  // a search that overwrites its choice has no @remove
    queens_.push_back(col);
    std::string placed =
        tr("Place a queen in row {row}, column {column}.", {{"row", row}, {"column", col}});
    if (rivalOf(row) >= 0) {
      return placed + " " + tr("The queen in row {row} attacks her.", {{"row", rivalOf(row)}});
    }
    bool deadEnd = depth() < n_;
    for (int next = 0; next < n_; ++next) deadEnd &= isAttacked(depth(), next);
    if (!deadEnd) return placed;
    return placed + " " + tr("All of row {row} is attacked: a dead end.", {{"row", row + 1}});
  }

  std::string remove(int row) {
    if (row >= depth()) throw BadInput(tr("that row has no queen"));
    removed_ = queens_[row];
    queens_.resize(row);
    return tr("Take back the queen in row {row}, column {column}.",
              {{"row", row}, {"column", removed_}});
  }

  // The row of a queen that attacks the one in `row`, or -1.
  int rivalOf(int row) const {
    for (int other = 0; other < depth(); ++other) {
      if (other != row && attack(row, queens_[row], other, queens_[other])) return other;
    }
    return -1;
  }

  bool isAttacked(int row, int col) const {
    for (int above = 0; above < depth(); ++above) {
      if (attack(row, col, above, queens_[above])) return true;
    }
    return false;
  }

  Cell cellAt(int row, int col) const {
    if (row < depth()) {
      if (queens_[row] != col) return {};
      if (rivalOf(row) >= 0) return {"Q", Style::Clash};
      return {"Q", row == depth() - 1 && removed_ < 0 ? Style::Latest : Style::Chosen};
    }
    if (row == depth() && col == removed_) return {"", Style::Undone};
    return {"", isAttacked(row, col) ? Style::RuledOut : Style::Open};
  }

  int n_;
  int removed_ = -1;  // the column of the queen just taken back
  Placement queens_;
  std::vector<Placement> solutions_;
};

}  // namespace kata_judge
