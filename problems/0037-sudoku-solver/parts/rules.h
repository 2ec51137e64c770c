// The rules of Sudoku, which both a puzzle and an answer must keep. Cells are numbered 0 to 80.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "judge/bad_input.h"
#include "signature.h"

namespace kata_judge {

inline char& at(Board& board, int cell) { return board[cell / 9][cell % 9]; }
inline char at(const Board& board, int cell) { return board[cell / 9][cell % 9]; }
inline int boxOf(int cell) { return cell / 27 * 3 + cell % 9 / 3; }
inline bool isDigit(char letter) { return letter >= '1' && letter <= '9'; }

inline Board boardOf(std::string_view cells) {
  Board board;
  board.reserve(9);
  for (int row = 0; row < 9; ++row) board.emplace_back(&cells[row * 9], &cells[row * 9] + 9);
  return board;
}

inline std::string cellName(int cell) {
  return "board[" + std::to_string(cell / 9) + "][" + std::to_string(cell % 9) + "]";
}

inline std::string shapeFault(const Board& board) {
  if (board.size() != 9) {
    return trN("the board has {count} row, not 9", "the board has {count} rows, not 9",
               board.size());
  }
  for (int row = 0; row < 9; ++row) {
    if (board[row].size() == 9) continue;
    return trN("row {row} has {count} cell, not 9", "row {row} has {count} cells, not 9",
               board[row].size(), {{"row", row + 1}});
  }
  return "";
}

inline std::string strayCharacter(const Board& board) {
  for (int cell = 0; cell < 81; ++cell) {
    const char letter = at(board, cell);
    if (letter == '.' || isDigit(letter)) continue;
    const Named place("cell", cellName(cell));
    if (letter >= ' ' && letter <= '~') {
      return tr("{cell} holds '{letter}', which is not '1' to '9'",
                {place, {"letter", std::string{letter}}});
    }
    return tr("{cell} holds the character with code {code}, which is not '1' to '9'",
              {place, {"code", letter & 0xff}});
  }
  return "";
}

enum UnitKind { kRow, kColumn, kBox };

inline std::string clashInWords(UnitKind kind, NamedValues facts) {
  if (kind == kRow) return tr("two {digit}s in row {unit}: {first} and {second}", facts);
  if (kind == kColumn) return tr("two {digit}s in column {unit}: {first} and {second}", facts);
  return tr("two {digit}s in box {unit}: {first} and {second}", facts);
}

inline std::string firstConflict(const Board& board) {
  std::array<int, 3 * 9 * 9> seenAt;
  seenAt.fill(-1);
  for (int cell = 0; cell < 81; ++cell) {
    const char digit = at(board, cell);
    if (digit == '.') continue;
    const int units[] = {cell / 9, cell % 9, boxOf(cell)};
    for (const UnitKind kind : {kRow, kColumn, kBox}) {
      int& earlier = seenAt[kind * 81 + units[kind] * 9 + digit - '1'];
      if (earlier >= 0) {
        return clashInWords(kind, {{"digit", digit - '0'},
                                   {"unit", units[kind] + 1},
                                   {"first", cellName(earlier)},
                                   {"second", cellName(cell)}});
      }
      earlier = cell;
    }
  }
  return "";
}

// The first rule that a full or partly filled board breaks, or "".
inline std::string brokenRule(const Board& board) {
  for (const auto rule : {shapeFault, strayCharacter, firstConflict}) {
    if (std::string fault = rule(board); !fault.empty()) return fault;
  }
  return "";
}

}  // namespace kata_judge
