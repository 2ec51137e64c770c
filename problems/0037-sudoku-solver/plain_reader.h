// Reads Sudoku as people keep it, by one rule. Cells are 1 to 9 and the blanks . 0 _, and
// punctuation only parts words. A line of nine cells is a row. A line of 81 cells is a puzzle, and
// so is a line's first long word. A line of prose or of dashes is skipped. Any other is an error.
#pragma once

#include <algorithm>
#include <cctype>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/cursor.h"
#include "rules.h"

namespace kata_judge {

class PlainLine {
 public:
  explicit PlainLine(Cursor& text) : number_(text.line()) {
    const std::string_view line = text.takeLine();
    const std::vector<std::string_view> words = wordsOf(line);
    for (const std::string_view word : words) letters_ += word;
    const auto longWord = std::find_if(words.begin(), words.end(), isLong);
    const bool onlyCells = cellsIn(letters_) == letters_.size();
    if (longWord != words.end() && !(onlyCells && letters_.size() == 81)) letters_ = *longWord;
    // A rule between boxes may be drawn with dots and stars too, as in .-------.-------.
    const bool dashes = line.find("--") != line.npos || line.find("==") != line.npos;
    if (dashes && letters_.find_first_not_of("-=.*") == letters_.npos) letters_.clear();
    title_ = isProse(letters_) && cellsIn(letters_) < kFewestGivens;
  }

  bool isGap() const { return letters_.empty(); }
  bool isTitle() const { return title_; }
  // Right or wrong, it is nearer in length to a row than to a puzzle.
  bool isRow() const { return !isGap() && !title_ && letters_.size() < kFewestGivens; }

  const std::string& cells() const {
    const auto stray = std::find_if_not(letters_.begin(), letters_.end(), isCell);
    if (stray != letters_.end()) {
      throw BadInput("a cell must be 1 to 9, or . 0 _ for a blank, but found " +
                         excerpt({&*stray, static_cast<std::size_t>(letters_.end() - stray)}),
                     number_);
    }
    if (letters_.size() == 9 || letters_.size() == 81) return letters_;
    throw BadInput(
        "this line has " + counted(letters_.size(), "cell") + ", but a row has 9 and a puzzle 81",
        number_);
  }

 private:
  static constexpr std::size_t kFewestGivens = 17;  // of any proper puzzle

  static bool isCell(char letter) {
    return (letter >= '0' && letter <= '9') || letter == '.' || letter == '_';
  }

  static std::size_t cellsIn(std::string_view text) {
    return std::count_if(text.begin(), text.end(), isCell);
  }

  // Longer than an identifier or a rating. A damaged puzzle still counts, or else the solution
  // column beside it would be read in its place.
  static bool isLong(std::string_view word) {
    const std::size_t cells = cellsIn(word);
    return cells >= kFewestGivens && (word.size() > 40 || cells == word.size());
  }

  // Two different letters make a word. One letter, as in 53xx7xxxx, is a blank of another kind.
  static bool isProse(std::string_view text) {
    const auto isLetter = [](unsigned char byte) { return std::isalpha(byte) || byte >= 0x80; };
    const auto first = std::find_if(text.begin(), text.end(), isLetter);
    return std::any_of(first, text.end(),
                       [&](char other) { return isLetter(other) && other != *first; });
  }

  static bool skipPunctuation(Cursor& line) {
    const std::size_t before = line.rest().size();
    line.skipSpaces();
    constexpr std::string_view kMarks = ",;:|+!\"'[](){}";
    // A box-drawing character is one of these two prefixes and a third byte.
    if (kMarks.find(line.peek()) != kMarks.npos || line.skip("\xe2\x94") || line.skip("\xe2\x95")) {
      line.take(1);
    }
    return line.rest().size() < before;
  }

  static std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    Cursor line(text.substr(0, std::min(text.find('#'), text.find("//"))));
    while (!line.atEnd()) {
      const std::string_view start = line.rest();
      std::size_t length = 0;
      while (!line.atEnd() && !skipPunctuation(line)) {
        const std::string_view rest = line.rest();
        const auto run = std::find_if_not(rest.begin() + 1, rest.end(), isCell) - rest.begin();
        length += line.take(run).size();
      }
      if (length > 0) words.push_back(start.substr(0, length));
    }
    return words;
  }

  int number_;
  std::string letters_;
  bool title_;
};

// How many rows stand together from here on, counting no further than a grid's nine.
inline std::size_t rowsAhead(Cursor text) {
  std::size_t rows = 0;
  while (rows < 9 && !text.atEnd() && PlainLine(text).isRow()) ++rows;
  return rows;
}

// Rows that follow a gap belong to this grid only if they fit, so a short grid spoils no other.
inline std::vector<PlainLine> takeRows(const PlainLine& first, Cursor& text) {
  std::vector<PlainLine> rows = {first};
  while (rows.size() < 9 && !text.atEnd()) {
    Cursor after = text;
    const PlainLine line(after);
    if (!line.isRow() && !line.isGap()) break;
    text = after;
    if (line.isRow()) rows.push_back(line);
    if (line.isGap() && rows.size() + rowsAhead(text) > 9) break;
  }
  return rows;
}

inline std::optional<Input> readPlainBoard(Cursor& text) {
  const PlainLine first(text);
  if (first.isGap() || first.isTitle()) return std::nullopt;
  if (!first.isRow()) return boardOf(first.cells());
  std::string cells;
  for (const PlainLine& row : takeRows(first, text)) cells += row.cells();
  if (cells.size() == 81) return boardOf(cells);
  throw BadInput("the grid that starts here has " + counted(cells.size() / 9, "row") + ", not 9");
}

}  // namespace kata_judge
