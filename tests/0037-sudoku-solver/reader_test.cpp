// Sudoku in the forms that people keep.

#include <gtest/gtest.h>

#include <cstdio>
#include <fstream>

#include "judge/reading.h"
#include "judge/referee/file_reader.h"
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
           "Note\nfrom Monday\n" + kPuzzle,
           "board = " + withBlanks(kClean, '0'),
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
      {",5,,,7,,,,,\n" + kRows.substr(10), "1: this line has 10 columns"},
      {kRows.substr(10), "1: the grid that starts here has 8 rows"},
  };
  for (const auto& [text, error] : errors) {
    const Lines found = boardsOf(joined({text, kRows}, "\n"));
    ASSERT_EQ(found.size(), 2u) << text;
    EXPECT_EQ(found[0].substr(0, error.size()), error);
    EXPECT_EQ(found[1], kClean);
  }
}

// As a spreadsheet saves it: a blank is an empty field.
std::string sheet(const std::string& cells, char separator = ',',
                  const std::string& rowEnd = "\n") {
  std::string text;
  for (int cell = 0; cell < 81; ++cell) {
    if (cells[cell] != '.') text += cells[cell];
    text += cell % 9 == 8 ? rowEnd : std::string{separator};
  }
  return text;
}

std::string withEmptyRow(std::string cells, int row) { return cells.replace(row * 9, 9, 9, '.'); }

const std::string kEmptyRow = ",,,,,,,,\n";

TEST(Reader, TakesAnEmptyFieldForABlank) {
  EXPECT_EQ(boardsOf(",,,2.0,6.0,4.0,,7.0,\n" + kRows.substr(10)), Lines{kClean});
  for (const char separator : {',', ';', '\t'}) {
    EXPECT_EQ(boardsOf(sheet(kPuzzle, separator)), Lines{kClean});
    for (int row = 0; row < 9; ++row) {
      const std::string cells = withEmptyRow(kPuzzle, row), text = sheet(cells, separator);
      const std::string board = literal(boardOf(cells));
      EXPECT_EQ(boardsOf(text), Lines{board}) << text;
      EXPECT_EQ(boardsOf(joined({"Monday", text, text}, "\n")), Lines(2, board)) << text;
    }
  }
}

TEST(Reader, TakesAnEmptyLastRowWithNoLineEnd) {
  const std::string cells = withEmptyRow(kPuzzle, 8), text = sheet(cells);
  EXPECT_EQ(boardsOf(text.substr(0, text.size() - 1)), Lines{literal(boardOf(cells))});
}

TEST(Reader, TakesNoThreeDecimalsForNineCells) {
  const Lines found = boardsOf(",,2.0,6.0,4.0,,,\n" + kRows.substr(10));
  ASSERT_EQ(found.size(), 1u);
  EXPECT_TRUE(found[0].starts_with("1: this line has 8 columns")) << found[0];
}

TEST(Reader, TakesASeparatorAfterEveryRow) {
  for (const char separator : {',', ';', '\t'}) {
    for (const std::string& cells : {kPuzzle, withEmptyRow(kPuzzle, 0), withEmptyRow(kPuzzle, 4)}) {
      const std::string text = sheet(cells, separator, {separator, '\r', '\n'});
      EXPECT_EQ(boardsOf(text), Lines{literal(boardOf(cells))}) << text;
    }
  }
}

TEST(Reader, BlamesTheBadCellAndNotTheSeparatorsAroundIt) {
  std::string cells = kPuzzle;
  cells[20] = 'x';
  EXPECT_EQ(boardsOf(sheet(cells, ',', ",\n")),
            Lines{"3: a cell must be 1 to 9, or . 0 _ for a blank, but found x26"});
}

TEST(Reader, DropsNoCellOfALongRowAsASpareColumn) {
  const Lines found = boardsOf("5" + grid(",", ",", ",\n", ",\n"));
  ASSERT_EQ(found.size(), 1u);
  EXPECT_TRUE(found[0].starts_with("1: this line has 10 cells")) << found[0];
}

TEST(Reader, DoesNotGuessWhichOfTenColumnsIsSpare) {
  const Lines refused = {"1: this line has 10 columns, but a row has 9 and a puzzle 81"};
  EXPECT_EQ(boardsOf("," + sheet(kPuzzle)), refused);
  std::string firstColumnEmpty = kPuzzle;
  for (int cell = 0; cell < 81; cell += 9) firstColumnEmpty[cell] = '.';
  EXPECT_EQ(boardsOf(sheet(firstColumnEmpty, ',', ",\n")), refused);
}

TEST(Reader, PartsASheetOfManyGrids) {
  Random random(6);
  for (int round = 0; round < 200; ++round) {
    Lines sheets, boards;
    for (int left = random.between(1, 8); left > 0; --left) {
      const std::string cells = withEmptyRow(kPuzzle, random.below(9));
      sheets.push_back(sheet(cells));
      boards.push_back(literal(boardOf(cells)));
    }
    for (const std::string& gap : {std::string(), kEmptyRow}) {
      ASSERT_EQ(boardsOf(joined(sheets, gap)), boards) << joined(sheets, gap);
    }
  }
}

TEST(Reader, TellsAnEmptyRowFromAGap) {
  const std::string plain = sheet(kPuzzle), holed = withEmptyRow(kPuzzle, 4);
  EXPECT_EQ(boardsOf("Monday,,,,,,,,\n" + kEmptyRow + plain + kEmptyRow + sheet(holed) + kEmptyRow),
            (Lines{kClean, literal(boardOf(holed))}));
  const std::string banded = grid(",", ",", "\n", "\n,,,,,,,,\n");
  EXPECT_EQ(boardsOf(banded + banded), Lines(2, kClean));
  EXPECT_EQ(boardsOf(kEmptyRow + sheet(withEmptyRow(kPuzzle, 8))),
            Lines{"2: cannot tell which empty rows belong to the grid here; write a 0 in each one "
                  "that does"});
}

TEST(Reader, MakesNoGridOfTheEndsOfTwo) {
  const std::string lacksARow =
      sheet(withEmptyRow(kPuzzle, 2)).substr(sheet(kPuzzle).find('\n') + 1);
  const Lines found = boardsOf(lacksARow + sheet(kPuzzle));
  ASSERT_FALSE(found.empty());
  for (const std::string& each : found) EXPECT_TRUE(each == kClean || each[0] != '[') << each;
}

TEST(Reader, TakesEveryPuzzleOfALineAndNoSolution) {
  const std::string solution(81, '1');
  EXPECT_EQ(boardsOf(kPuzzle + " " + kPuzzle), Lines(2, kClean));
  EXPECT_EQ(boardsOf(joined({solution, kPuzzle, solution, kPuzzle}, ",")), Lines(2, kClean));
  EXPECT_EQ(boardsOf(joined(Lines(20'000, '"' + kPuzzle + '"'), ",")).size(), 20'000u);
}

TEST(Reader, TakesNoDataForATitle) {
  for (const char* line : {"7,,easy", "7,lost,easy", "p7,,easy", "Row 1: 53..7....",
                           "Top: 5 3 . . 7 . . . .", "53□□7□□□□", "5、3、.、.、7、.、.、.、."}) {
    const Lines found = boardsOf(joined({"id,puzzle,level", line, "", kPuzzle}, "\n"));
    ASSERT_EQ(found.size(), 2u) << line;
    EXPECT_EQ(found[0].substr(0, 3), "2: ");
    EXPECT_EQ(found[1], kClean);
  }
}

TEST(Reader, TakesNoTitleForARecord) {
  for (const char* line : {"id,puzzle,level", "Monday, week 2, easy"}) {
    const std::string record = "7," + kPuzzle + ",easy";
    EXPECT_EQ(boardsOf(joined({record, line, record}, "\n")), Lines(2, kClean)) << line;
  }
  EXPECT_EQ(boardsOf(sheet(kPuzzle) + "Week 2,,,,,,,,\n" + sheet(kPuzzle)), Lines(2, kClean));
}

TEST(Reader, SaysHowToWriteABlank) {
  EXPECT_EQ(boardsOf("[[5, -1]]"),
            Lines{R"(1: expected one character in quotes, such as "5", or "." for a blank, )"
                  "but found -1"});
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

TEST(Reader, FindsThroughASlidingWindowWhatItFindsInTheWholeText) {
  const Spec spec = makeSpec();
  Random random(1);
  const Lines forms = {kPuzzle + "\n", kRows + "\n", kClean + "\n",
                       "[" + std::string(9999, '\n') + kClean.substr(1), "A title\n"};
  std::string text;
  for (int i = 0; i < 400; ++i) {
    const std::string& form = forms[random.below(forms.size())];
    text += random.below(8) == 0 ? damaged(form, random) + "\n" : form;
  }
  const std::string path = testing::TempDir() + "kata-window.txt";
  std::ofstream(path, std::ios::binary) << text;
  EXPECT_EQ(readAll(FileReader(spec, path, 1000)), readAll(spec, text));
  std::remove(path.c_str());
}

}  // namespace
}  // namespace kata_judge
