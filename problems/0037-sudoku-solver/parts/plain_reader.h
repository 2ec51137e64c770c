// Reads Sudoku as people keep it: a puzzle on a line, or a grid of nine rows, among titles and
// rules.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "judge/cursor.h"
#include "judge/message.h"
#include "plain_line.h"
#include "rules.h"

namespace kata_judge::plain {

using Rows = std::vector<Line>;
using enum Line::Kind;

inline constexpr std::size_t kReach = 500;  // rows each way, which are read again for every grid

inline bool all(const Rows& rows, const std::function<bool(const Line&)>& holds) {
  return std::all_of(rows.begin(), rows.end(), holds);
}

// Removes the last whole line from `before`, with what follows it, and returns that line.
inline Cursor takeLineAbove(std::string_view& before) {
  const std::size_t end = before.rfind('\n');
  if (end == before.npos) return Cursor(before = "");
  const std::size_t start = before.substr(0, end).rfind('\n') + 1;
  const Cursor line(before.substr(start, end - start));
  before = before.substr(0, start);
  return line;
}

// Tells a table's record, as in "7,,easy", from a title or a header. It opens with a number, or it
// has a digit or a hole and the shape of the line above.
inline bool isRecord(const Cursor& text) {
  const std::string_view line = text.restOfLine();
  const Words fields = fieldsOf(text, line.size());
  if (fields.size() < 2) return false;
  if (!fields[0].empty() && fields[0].find_first_not_of("0123456789") == line.npos) return true;
  const bool isSentence = line.find(", ") != line.npos;
  const bool isHeader =
      countFilled(fields) == fields.size() && line.find_first_of("0123456789") == line.npos;
  const bool isPaddedTitle = countFilled(fields) == 1 && fields.size() >= 9;
  if (isSentence || isHeader || isPaddedTitle) return false;
  std::string_view before = text.before();
  const Cursor lineAbove = takeLineAbove(before);
  const Words above = fieldsOf(lineAbove, lineAbove.rest().size());
  return above.size() == fields.size() && countFilled(above) > 1;
}

// Rows that follow a gap belong to this grid only if they fit, so a short grid spoils no other.
inline Rows takeRows(const Line& first, Cursor& text) {
  Rows rows = {first};
  for (Cursor next = text; rows.size() < 9 && !next.atEnd(); text = next) {
    const Line line(next);
    if (line.kind == kTitle || line.kind == kPuzzle) break;
    if (line.kind == kRow) {
      rows.push_back(line);
      continue;
    }
    std::size_t total = rows.size();
    for (Cursor ahead = next; total <= 9 && Line(ahead).kind == kRow;) ++total;
    if (total > 9) break;
  }
  return rows;
}

// Lays grids over a block of rows, one empty row apart or else back to back, with only empty rows
// to spare. Returns each row at which the grid that holds `row` may then start. In `shape`, an x
// is a filled row and a space an empty one.
inline std::set<int> gridStarts(std::string_view shape, int row) {
  const int count = shape.size(), firstFilled = shape.find('x'), lastFilled = shape.rfind('x');
  std::set<int> starts;
  for (const int step : {10, 9}) {
    for (int top = std::max(firstFilled - 8, 0); top <= firstFilled; ++top) {
      int end = top + 9;
      while (end <= lastFilled && (step == 9 || shape[end] == ' ')) end += step;
      if (end > lastFilled && end <= count) starts.insert(row - (row - top) % step);
    }
    if (!starts.empty()) break;
  }
  return starts;
}

// Adds the line to a block, if it is a row, empty or not.
inline bool extend(Rows& block, Cursor& text) {
  if (text.atEnd()) return false;
  const Line line(text);
  if (line.kind != kRow && line.kind != kEmptyRow) return false;
  block.push_back(line);
  return true;
}

// In a spreadsheet, the block of rows around a grid tells which empty ones are its own.
inline Rows takeGrid(const Line& first, std::string_view before, Cursor& text) {
  const Cursor second = text;
  Rows rows = takeRows(first, text), block;
  const bool standTogether = rows.size() == 9 && rows.back().number == first.number + 8;
  // Whoever writes a mark for each blank means nothing by an empty row.
  const bool marksBlanks = !all(rows, [](const Line& row) { return isSolved(row.cells); }) &&
                           all(rows, [](const Line& row) { return !row.hasEmptyFields; });
  Cursor above = takeLineAbove(before), below = second;
  Cursor justAbove = above;
  if (marksBlanks || (standTogether && Line(justAbove).kind != kEmptyRow)) return rows;

  while (block.size() < kReach && extend(block, above)) above = takeLineAbove(before);
  std::reverse(block.begin(), block.end());
  const std::size_t own = block.size();
  block.push_back(first);
  while (block.size() < own + kReach && extend(block, below)) continue;
  std::string shape;
  for (const Line& row : block) shape += row.kind == kRow ? 'x' : ' ';
  const std::size_t filled = std::count(shape.begin(), shape.end(), 'x');
  if (shape.size() < 9 || filled == shape.size() || filled == 9) return rows;

  const bool isWhole = std::max(own, block.size() - own) < kReach;
  const std::set<int> starts = isWhole ? gridStarts(shape, own) : std::set<int>();
  const std::size_t end =
      starts.empty() ? std::min(shape.find(' ', own), shape.size()) : *starts.rbegin() + 9;
  if (starts.empty() && standTogether && end == own + 9) return rows;
  text = second;
  for (std::size_t row = own + 1; row < end; ++row) text.takeLine();
  if (starts.size() == 1) return Rows(block.begin() + end - 9, block.begin() + end);
  throw BadInput(
      tr("cannot tell which empty rows belong to the grid here; write a 0 in each one that does"));
}

inline std::string checkedCells(const Line& line, bool hasSpareColumn) {
  std::string cells = line.cells;
  if (hasSpareColumn && line.hasEmptyFields) cells.pop_back();
  const auto stray = std::find_if_not(cells.begin(), cells.end(), isCell);
  if (stray != cells.end()) {
    throw BadInput(tr("a cell must be 1 to 9, or . 0 _ for a blank, but found {text}",
                      {{"text", excerpt(std::string(stray, cells.end()))}}),
                   line.number);
  }
  if (cells.size() == 9 || cells.size() == 81) return cells;
  if (line.hasEmptyFields) {
    throw BadInput(tr("this line has {count} columns, but a row has 9 and a puzzle 81",
                      {{"count", cells.size()}}),
                   line.number);
  }
  throw BadInput(trN("this line has {count} cell, but a row has 9 and a puzzle 81",
                     "this line has {count} cells, but a row has 9 and a puzzle 81", cells.size()),
                 line.number);
}

inline std::optional<Input> readBoard(Cursor& text) {
  const Cursor start = text;
  const Line first(text);
  if (first.kind == kPuzzle) return boardOf(checkedCells(first, false));
  if (first.kind == kTitle && isRecord(start)) {
    throw BadInput(tr("this row of the table holds no puzzle"));
  }
  if (first.kind != kRow) return std::nullopt;
  const Rows rows = takeGrid(first, start.before(), text);
  // Some programs end every row so. If the first column is empty too, either may be the spare one.
  const bool hasSpareColumn =
      all(rows, &Line::endsInSeparator) && !all(rows, &Line::opensWithSeparator);
  std::string cells;
  for (const Line& row : rows) cells += checkedCells(row, hasSpareColumn);
  if (rows.size() == 9) return boardOf(cells);
  throw BadInput(trN("the grid that starts here has {count} row, not 9",
                     "the grid that starts here has {count} rows, not 9", rows.size()));
}

}  // namespace kata_judge::plain
