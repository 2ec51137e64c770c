// Draws boards, and follows @place, @nakedSingle, @hiddenSingle (row, col, digit) and
// @remove(row, col), which also takes back everything written after that cell.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "judge/interface.h"
#include "rules.h"

namespace kata_judge {

inline std::string drawBoard(const Board& board) {
  if (!shapeFault(board).empty()) return literal(board);
  std::string picture;
  for (int cell = 0; cell < 81; ++cell) {
    if (cell > 0) picture += cell % 9 == 0 ? "\n" : cell % 3 == 0 ? " | " : " ";
    if (cell == 27 || cell == 54) picture += "------+-------+------\n";
    const char letter = at(board, cell);
    picture += letter >= ' ' && letter <= '~' ? letter : '?';
  }
  return picture;
}

class SudokuView : public View {
 public:
  explicit SudokuView(const Board& puzzle) : puzzle_(puzzle), board_(puzzle) {}

  std::string follow(const Event& event) override {
    undone_.clear();
    const bool single = event.name == "nakedSingle" || event.name == "hiddenSingle";
    if (!single && event.name != "place" && event.name != "remove") return "";
    const int cell = event.number(0, 0, 8) * 9 + event.number(1, 0, 8);
    if (event.name == "remove") return remove(cell);

    const char digit = '0' + event.number(2, 1, 9);
    const std::string caption = reason(event.name, cell, digit);
    at(board_, cell) = digit;
    written_.push_back(cell);
    return caption + deadEnd();
  }

  Frame frame() const override {
    Frame frame;
    frame.boxSize = 3;
    frame.depth = written_.size();
    frame.grid.resize(9);
    int empty = 0;
    for (int cell = 0; cell < 81; ++cell) {
      const char digit = at(board_, cell);
      empty += digit == '.';
      frame.grid[cell / 9].push_back({digit == '.' ? "" : std::string(1, digit), styleOf(cell)});
    }
    frame.facts = {{tr("empty cells"), std::to_string(empty)}};
    return frame;
  }

  Answer answer() const override { return board_; }

 private:
  // A single is called one only if it is one.
  std::string reason(const std::string& event, int cell, char digit) const {
    const std::string fitting = candidates(cell);
    const NamedValues move = {
        {"digit", digit - '0'}, {"cell", cellName(cell)}, {"digits", fitting}};
    if (fitting.find(digit) == fitting.npos) {
      return tr("Write {digit} at {cell}, though its row, column or box already has a {digit}.",
                move);
    }
    if (event == "hiddenSingle" && isOnlyPlace(cell, digit)) {
      return tr("Hidden single: {digit} at {cell}, its only place in a row, column or box.", move);
    }
    if (fitting.size() > 1) return tr("Try {digit} at {cell}, where {digits} fit.", move);
    if (event == "nakedSingle") {
      return tr("Naked single: {digit} at {cell}, the only digit that fits.", move);
    }
    return tr("Write {digit} at {cell}, the only digit that fits.", move);
  }

  bool isOnlyPlace(int cell, char digit) const {
    bool inRow = true, inColumn = true, inBox = true;
    for (int other = 0; other < 81; ++other) {
      if (other == cell || at(board_, other) != '.' || !sees(cell, other) || clashes(other, digit))
        continue;
      inRow &= other / 9 != cell / 9;
      inColumn &= other % 9 != cell % 9;
      inBox &= boxOf(other) != boxOf(cell);
    }
    return inRow || inColumn || inBox;
  }

  static bool sees(int cell, int other) {
    return other / 9 == cell / 9 || other % 9 == cell % 9 || boxOf(other) == boxOf(cell);
  }

  bool clashes(int cell, char digit) const {
    for (int peer = 0; peer < 81; ++peer) {
      if (at(board_, peer) == digit && peer != cell && sees(cell, peer)) return true;
    }
    return false;
  }

  // The reader learns of a dead end at once, however long the solution takes to notice it.
  std::string deadEnd() const {
    for (int cell = 0; cell < 81; ++cell) {
      if (at(board_, cell) != '.' || !candidates(cell).empty()) continue;
      return " " + tr("No digit fits {cell} any more.", {{"cell", cellName(cell)}});
    }
    return "";
  }

  std::string remove(int cell) {
    const auto first = std::find(written_.begin(), written_.end(), cell);
    if (first == written_.end()) {
      throw BadInput(tr("nothing was placed at {cell}", {{"cell", cellName(cell)}}));
    }
    const char digit = at(board_, cell);
    undone_.assign(first, written_.end());
    written_.erase(first, written_.end());
    for (const int each : undone_) at(board_, each) = '.';
    const std::size_t followers = undone_.size() - 1;
    const NamedValues move = {{"digit", digit - '0'}, {"cell", cellName(cell)}};
    if (followers == 0) return tr("Erase the {digit} at {cell}.", move);
    return trN("Erase the {digit} at {cell}, with the {count} digit that followed.",
               "Erase the {digit} at {cell}, with the {count} digits that followed.", followers,
               move);
  }

  std::string candidates(int cell) const {
    std::vector<std::string> listed;
    for (char digit = '1'; digit <= '9'; ++digit) {
      if (!clashes(cell, digit)) listed.emplace_back(1, digit);
    }
    return joined(listed, ", ");
  }

  Style styleOf(int cell) const {
    if (std::count(undone_.begin(), undone_.end(), cell) > 0) return Style::Undone;
    if (at(board_, cell) == '.') return Style::Open;
    if (clashes(cell, at(board_, cell))) return Style::Clash;
    if (at(puzzle_, cell) == at(board_, cell)) return Style::Given;
    return undone_.empty() && cell == written_.back() ? Style::Latest : Style::Chosen;
  }

  Board puzzle_, board_;
  std::vector<int> written_, undone_;
};

}  // namespace kata_judge
