// One line of a Sudoku in plain text. Cells are 1 to 9 and the blanks . 0 _, and punctuation only
// parts words. A long word is a puzzle. Prose is a title, and dashes are a gap. Any other line is
// taken for a row or a puzzle, so that its fault is reported.
#pragma once

#include <algorithm>
#include <bit>
#include <cctype>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/cursor.h"
#include "rules.h"

namespace kata_judge::plain {

using Words = std::vector<std::string_view>;

inline constexpr std::size_t kFewestGivens = 17;  // of any proper puzzle
inline constexpr std::size_t kLongestHash = 40;

inline bool isCell(char letter) {
  return isDigit(letter) || letter == '0' || letter == '.' || letter == '_';
}
inline bool isSeparator(char letter) { return letter == ',' || letter == ';' || letter == '\t'; }
inline std::size_t cellsIn(std::string_view text) {
  return std::count_if(text.begin(), text.end(), isCell);
}
inline bool isSolved(std::string_view cells) {
  return std::all_of(cells.begin(), cells.end(), isDigit);
}

// Two different letters make a word. One letter, as in 53xx7xxxx, is a blank of another kind.
inline bool isProse(std::string_view text) {
  const auto isLetter = [](unsigned char byte) { return std::isalpha(byte) || byte >= 0x80; };
  const auto first = std::find_if(text.begin(), text.end(), isLetter);
  return std::any_of(first, text.end(),
                     [&](char next) { return isLetter(next) && next != *first; });
}

// A damaged puzzle counts too, or else the solution beside it would be read in its place.
inline bool isLong(std::string_view word) {
  const std::size_t cells = cellsIn(word);
  return cells >= kFewestGivens && (word.size() > kLongestHash || cells == word.size());
}

inline bool isUnsolved(std::string_view word) {
  return word.size() > kLongestHash && !isSolved(word) && isLong(word) && !isProse(word);
}

// A row with a name beside it, or with a blank from another script, as in 53□□7□□□□.
inline bool holdsRow(const Words& words, std::string letters) {
  std::size_t run = 0;
  for (const std::string_view word : words) {
    const bool fits = cellsIn(word) == word.size() && (word.size() <= 3 || word.size() == 9);
    run = fits ? run + word.size() : 0;
    if (run >= 9) return true;
  }
  const std::size_t cells = std::erase_if(letters, isCell);
  const std::size_t width = std::countl_one<unsigned char>(letters[0]);  // in UTF-8
  return cells > 0 && width > 0 && cells + letters.size() / width >= 9 &&
         letters.starts_with(letters.substr(std::min(width, letters.size())));
}

inline bool skipPunctuation(Cursor& text) {
  const std::size_t before = text.rest().size();
  text.skipSpaces();
  // A box-drawing character is one of these two prefixes and a third byte.
  if (text.atOneOf(",;:|+!\"'[](){}") || text.skip("\xe2\x94") || text.skip("\xe2\x95"))
    text.take(1);
  return text.rest().size() < before;
}

// Up to the line's end, a comment, or a second puzzle.
inline Words takeWords(Cursor& text) {
  Words words;
  bool hasPuzzle = false;
  while (!text.atLineEnd() && !text.atComment()) {
    const Cursor start = text;
    std::size_t length = 0;
    while (!text.atLineEnd() && !text.atComment() && !skipPunctuation(text)) {
      const std::string_view rest = text.rest();
      length +=
          text.take(std::find_if_not(rest.begin() + 1, rest.end(), isCell) - rest.begin()).size();
    }
    const std::string_view word = start.rest().substr(0, length);
    if (isUnsolved(word) && std::exchange(hasPuzzle, true)) {
      text = start;
      break;
    }
    if (length > 0) words.push_back(word);
  }
  return words;
}

// A spreadsheet's fields in the `length` bytes from here, and in the separators just before, which
// the shared reader has skipped. The separator is the most frequent of tab, semicolon and comma.
inline Words fieldsOf(const Cursor& text, std::size_t length) {
  const std::string_view before = text.before();
  std::size_t start = before.find_last_not_of(" \t,;") + 1;
  if (start > 0 && before[start - 1] != '\n') start = before.size();
  Cursor line({before.data() + start, before.size() - start + length});
  const auto count = [&line](char letter) {
    return std::count(line.rest().begin(), line.rest().end(), letter);
  };
  const char separator =
      std::max({'\t', ';', ','}, [&](char a, char b) { return count(a) < count(b); });
  constexpr std::string_view kPadding = " \t\r\"'";
  Words fields;
  do {
    std::string_view field = line.take(line.rest().find(separator));
    field = field.substr(0, field.find_last_not_of(kPadding) + 1);
    fields.push_back(field.substr(std::min(field.find_first_not_of(kPadding), field.size())));
  } while (!line.take(1).empty());
  return fields;
}

inline std::size_t countFilled(const Words& fields) {
  return fields.size() - std::count(fields.begin(), fields.end(), "");
}

struct Line {
  // An empty row, of a spreadsheet, is a gap or nine blanks: only the rows around it can tell.
  enum class Kind { kGap, kEmptyRow, kTitle, kRow, kPuzzle };

  Kind kind = Kind::kGap;
  int number;
  std::string cells;  // not yet checked
  bool hasEmptyFields = false, opensWithSeparator = false, endsInSeparator = false;

  // Takes the line, or the part of it before a second puzzle.
  explicit Line(Cursor& text) : number(text.line()) {
    const Cursor start = text;
    const Words words = takeWords(text);
    const std::string_view line = text.before().substr(start.before().size());
    if (text.atLineEnd() || text.atComment()) text.takeLine();
    for (const std::string_view word : words) cells += word;

    const auto first = std::find_if(words.begin(), words.end(), isLong);
    const std::size_t count = cellsIn(cells);
    if (count == 81 && cells.size() == 81) {
      kind = Kind::kPuzzle;
    } else if (first != words.end()) {
      const auto unsolved = std::find_if(first, words.end(), isUnsolved);
      cells = isSolved(*first) && unsolved != words.end() ? *unsolved : *first;
      kind = Kind::kPuzzle;
    } else if (count < std::min(cells.size(), kFewestGivens) && isProse(cells) &&
               !holdsRow(words, cells)) {
      kind = Kind::kTitle;
    } else if (!isRule(line)) {
      if (!cells.empty()) kind = cells.size() < kFewestGivens ? Kind::kRow : Kind::kPuzzle;
      const bool isBareRow =
          cells.size() == 9 && std::none_of(line.begin(), line.end(), isSeparator);
      if (!isBareRow) readFields(fieldsOf(start, line.size()));
    }
  }

 private:
  // A rule between boxes may be drawn with dots and stars too, as in .-------.-------.
  bool isRule(std::string_view line) const {
    const bool hasDashes = line.find("--") != line.npos || line.find("==") != line.npos;
    return hasDashes && cells.find_first_not_of("-=.*") == cells.npos;
  }

  // In a spreadsheet's row an empty field is a blank, unless the row is whole without it.
  void readFields(const Words& fields) {
    opensWithSeparator = fields.front().empty();
    endsInSeparator = fields.size() == 10 && fields.back().empty();
    const std::size_t written = countFilled(fields);
    if (fields.size() < 8 || (written == 0 && fields.size() != 9 && !endsInSeparator)) return;
    const bool isWhole = written == 9 && fields.size() != 81;
    std::string row;
    for (std::string_view field : fields) {
      if (field.size() == 3 && field.ends_with(".0")) field.remove_suffix(2);  // as pandas writes
      if (field.size() > 1 || cellsIn(field) < field.size()) return;
      row += field.empty() && !isWhole ? "." : field;
    }
    kind = written < kFewestGivens && row.size() != 81 ? Kind::kRow : Kind::kPuzzle;
    if (written == 0) kind = Kind::kEmptyRow;
    hasEmptyFields = row.size() > written;
    cells = row;
  }
};

}  // namespace kata_judge::plain
