#include <cstdlib>

#include "judge/reading.h"
#include "judge/variant_suite.h"

namespace kata_judge {
namespace {

const std::string kPuzzle =
    "...264.7.27693.8.4.39...26.38.7.6.9.16..2.7.89.7.581..7.3592.81...6.7...65......7";

std::string withCell(std::string cells, int cell, char letter) {
  cells[cell] = letter;
  return cells;
}

TEST_P(EveryVariant, MatchesTheOracleOnSparseBoards) {
  Random random(3);
  for (int round = 0; round < 10; ++round) {
    const Board puzzle = randomPuzzle(random, 17);
    ASSERT_EQ(solveCopy(GetParam(), puzzle), solvedBoard(puzzle)) << literal(puzzle);
  }
}

TEST_P(EveryVariant, CompletesBoardsWithSeveralSolutions) {
  for (const int kept : {0, 9, 27, 45}) {
    const std::string cells = kPuzzle.substr(0, kept) + std::string(81 - kept, '.');
    EXPECT_TRUE(solves(GetParam(), boardOf(cells)));
  }
}

TEST_P(TunedVariant, SolvesManyHardBoards) {
  Random random(4);
  for (int round = 0; round < 200; ++round) {
    ASSERT_TRUE(solves(GetParam(), randomPuzzle(random, 17)));
    ASSERT_TRUE(solves(GetParam(), adversarialPuzzle(random)));
  }
}

// Public collections are other people's data, so they are used only where they are at hand.
TEST_P(TunedVariant, SolvesTheCollectionsAtHand) {
  const char* folder = std::getenv("KATA_PUZZLES");
  if (folder == nullptr) GTEST_SKIP() << "set KATA_PUZZLES to a folder of .txt puzzle files";
  int solved = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
    if (file.path().extension() != ".txt") continue;
    const std::string text = readFile(file.path().string());
    InputReader reader(problem().spec, text);
    for (; const auto found = reader.next(); ++solved) {
      ASSERT_TRUE(found->input) << file.path() << ":" << found->line << ": " << found->error;
      ASSERT_TRUE(solves(GetParam(), *found->input)) << file.path();
    }
  }
  EXPECT_GT(solved, 0);
}

TEST(Cases, HaveExactlyOneSolution) {
  for (const Case& each : problem().cases) {
    EXPECT_EQ(SudokuOracle::solutions(std::get<0>(each.input)),
              std::vector<Board>(1, each.answer.value()));
  }
}

TEST(Checker, NamesTheCellAtFault) {
  const Board puzzle = boardOf(kPuzzle);
  const auto faultWith = [&puzzle](int cell, char letter) {
    Board answer = solvedBoard(puzzle);
    at(answer, cell) = letter;
    return checkBoard(puzzle, answer);
  };
  EXPECT_EQ(faultWith(3, '2'), "");
  EXPECT_EQ(faultWith(3, '9'), "the given 2 at board[0][3] was changed");
  EXPECT_EQ(faultWith(0, '2'), "two 2s in row 1: board[0][0] and board[0][3]");
  EXPECT_EQ(faultWith(1, '.'), "1 cell left empty, starting at board[0][1]");
  EXPECT_EQ(faultWith(0, 5),
            "board[0][0] holds the character with code 5, which is not '1' to '9'");
  EXPECT_EQ(checkBoard(puzzle, puzzle), "the board came back unchanged: board[0][0] is empty");
  EXPECT_EQ(checkBoard(puzzle, {}), "the board has 0 rows, not 9");
}

TEST(Validator, NamesTheCause) {
  const auto refusalOf = [](const std::string& cells) { return refusal(literal(boardOf(cells))); };
  const std::string corner = withCell(std::string(81, '.'), 0, '5');
  EXPECT_EQ(refusalOf(withCell(corner, 8, '5')), "two 5s in row 1: board[0][0] and board[0][8]");
  EXPECT_EQ(refusalOf(withCell(corner, 72, '5')),
            "two 5s in column 1: board[0][0] and board[8][0]");
  EXPECT_EQ(refusalOf(withCell(corner, 10, '5')), "two 5s in box 1: board[0][0] and board[1][1]");
  EXPECT_EQ(refusalOf("12345678.........9" + std::string(63, '.')),
            "the board has no solution, though no two givens clash");
  EXPECT_EQ(refusal("[['1']]"), "the board has 1 row, not 9");
  EXPECT_NE(validateBoard(boardOf(corner)).find("several solutions"), std::string::npos);
}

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

Lines boardsOf(const std::string& text) { return readAll(problem().spec, text); }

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
