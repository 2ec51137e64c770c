// Says what is wrong with a list of boards, in whatever order they come.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "judge/bad_input.h"
#include "judge/literal_writer.h"
#include "oracle.h"

namespace kata_judge {

inline std::string square(int row, int col) {
  return "[" + literal(row) + "][" + literal(col) + "]";
}

// Fills in `placement`, and returns what is wrong with the board at that index, or "".
inline std::string boardFault(int n, const Answer& boards, std::size_t index,
                              Placement& placement) {
  const std::vector<std::string>& rows = boards[index];
  if (std::ssize(rows) != n) {
    return trN("board {number}, {board}, has {count} row, not {n}",
               "board {number}, {board}, has {count} rows, not {n}", rows.size(),
               {{"number", index + 1}, {"board", rows}, {"n", n}});
  }
  for (int row = 0; row < n; ++row) {
    const std::string& text = rows[row];
    if (std::ssize(text) != n || std::count(text.begin(), text.end(), '.') != n - 1 ||
        text.find('Q') == text.npos) {
      return trN("board {number}, {board}, has the row {row}, which is not one Q and {count} dot",
                 "board {number}, {board}, has the row {row}, which is not one Q and {count} dots",
                 n - 1, {{"number", index + 1}, {"board", rows}, {"row", literal(excerpt(text))}});
    }
    placement.push_back(text.find('Q'));
    for (int above = 0; above < row; ++above) {
      if (!attack(row, placement[row], above, placement[above])) continue;
      const NamedValues facts = {{"number", index + 1},
                                 {"board", rows},
                                 {"first", square(above, placement[above])},
                                 {"second", square(row, placement[row])}};
      if (placement[row] == placement[above]) {
        return tr(
            "board {number}, {board}, has queens at {first} and {second} that attack along a "
            "column",
            facts);
      }
      return tr(
          "board {number}, {board}, has queens at {first} and {second} that attack along a "
          "diagonal",
          facts);
    }
  }
  return "";
}

inline std::string checkBoards(int n, const Answer& boards) {
  std::map<Placement, std::size_t> firstSeen;
  for (std::size_t index = 0; index < boards.size(); ++index) {
    Placement placement;
    if (std::string fault = boardFault(n, boards, index, placement); !fault.empty()) return fault;
    const auto [earlier, isNew] = firstSeen.emplace(placement, index);
    if (isNew) continue;
    return tr("board {number}, {board}, repeats board {earlier}",
              {{"number", index + 1}, {"board", boards[index]}, {"earlier", earlier->second + 1}});
  }
  const std::vector<Placement> all = allPlacements(n);
  for (const Placement& placement : all) {
    if (firstSeen.contains(placement)) continue;
    return trN("{count} board missing, such as {board}", "{count} boards missing, such as {board}",
               all.size() - boards.size(), {{"board", rowsOf(placement)}});
  }
  return "";
}

}  // namespace kata_judge
