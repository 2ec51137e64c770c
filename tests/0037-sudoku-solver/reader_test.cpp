// Sudoku in the forms that people keep.

#include <gtest/gtest.h>

#include "judge/reading.h"
#include "spec.h"

namespace kata_judge {
namespace {

const std::string kPuzzle =
    "...264.7.27693.8.4.39...26.38.7.6.9.16..2.7.89.7.581..7.3592.81...6.7...65......7";

// Writes kPuzzle as rows, with the given text after each cell, box, row and band.
std::string grid(const char* cellGap, const char* boxGap, const char* rowGap, const char* bandGap) {
  std::string text;
  for (int next = 1; next <= 81; ++next) {
    text += kPuzzle[next - 1];
    text += next % 27 == 0 ? bandGap : next % 9 == 0 ? rowGap : next % 3 == 0 ? boxGap : cellGap;
  }
  return text;
}

std::string withBlanks(std::string text, char blank) {
  std::replace(text.begin(), text.end(), '.', blank);
  return text;
}

const std::string kClean = literal(boardOf(kPuzzle));
const std::string kRows = grid("", "", "\n", "\n");

Lines boardsOf(const std::string& text) { return readAll(makeSpec(), text); }

TEST(Reader, TakesEachFormThatPeopleKeep) {
  for (const std::string& text : {
           kPuzzle,
           withBlanks(kPuzzle, '0') + "\r\n",
           withBlanks(kPuzzle, '_') + "\tfrom Tuesday's paper (no. 12)",
           "id,puzzle,solution\n17,\"" + kPuzzle + "\"," + std::string(81, '1'),
           "00015097c6c3 " + kPuzzle + "  7.2",
           "# 2024-01-31\n\nGrid 01\n" + kRows,
           "数独 1\n" + grid(",", ",", "\r\n", "\r\n\r\n"),
           ".-------.-------.\n" + grid(" ", " | ", "\n", "\n------+-------+------\n"),
           grid(" ", " │ ", "\n\n", "\n──────┼───────┼──────\n"),
           grid("", "", "", " "),
           "Input: board = " + withBlanks(kClean, '0'),
           "[[" + withBlanks(grid(", ", ", ", "],\n[", "],\n["), '0').substr(0, 260) + "]",
       }) {
    EXPECT_EQ(boardsOf(text), Lines{kClean}) << text;
  }
  EXPECT_EQ(boardsOf(kRows + kRows + kPuzzle + "\n" + kClean), Lines(4, kClean));
}

TEST(Reader, ReportsWhatLooksLikeAPuzzleAndIsNot) {
  const std::pair<std::string, std::string> errors[] = {
      {kPuzzle.substr(1), "1: this line has 80 cells"},
      {kPuzzle.substr(0, 30) + "," + std::string(81, '1'), "1: this line has 30 cells"},
      {withBlanks(kPuzzle, 'x'), "1: a cell must be 1 to 9"},
      {withBlanks(kRows, 'x'), "1: a cell must be 1 to 9"},
      {kRows.substr(0, 20) + kRows.substr(21), "3: this line has 8 cells"},
      {kRows.substr(10), "1: the grid that starts here has 8 rows"},
  };
  for (const auto& [text, error] : errors) {
    const Lines found = boardsOf(joined({text, kRows}, "\n"));
    ASSERT_EQ(found.size(), 2u) << text;
    EXPECT_EQ(found[0].substr(0, error.size()), error);
    EXPECT_EQ(found[1], kClean);
  }
}

TEST(Reader, NeverCrashesOnDamageOrSkipsItInSilence) {
  Random random(5);
  for (int round = 0; round < 1000; ++round) {
    for (const std::string& form : {kPuzzle, kRows, kClean}) {
      const std::string text = damaged(form, random);
      if (text.size() < 60 || text.find('#') != text.npos) continue;  // a stub, or now a comment
      ASSERT_FALSE(boardsOf(text).empty()) << text;
    }
  }
}

}  // namespace
}  // namespace kata_judge
