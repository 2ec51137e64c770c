// The readers of literals, of pasted text and of cases.txt.

#include <gtest/gtest.h>

#include <climits>
#include <cstdio>

#include "judge/cases.h"
#include "judge/reading.h"
#include "judge/referee/file_reader.h"

namespace kata_judge {
namespace {

const std::string kClean = R"([["a","b"],["c"]], 7)";

Lines inputsOf(std::string_view text) { return readAll(Spec(), text); }

template <class Read>
std::string errorOf(Read read) {
  try {
    read();
    return "";
  } catch (const BadInput& error) {
    return error.what();
  }
}

Input randomInput(Random& random) {
  std::vector<std::vector<std::string>> rows(random.below(4));
  for (auto& row : rows) {
    row.resize(random.below(4));
    for (std::string& word : row) {
      for (int left = random.below(5); left > 0; --left)
        word += static_cast<char>(random.below(256));
    }
  }
  return {rows, random.between(-1000, 1000)};
}

TEST(Literals, WhateverIsWrittenReadsBack) {
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    const Input input = randomInput(random);
    ASSERT_EQ(parse<Input>(inputLiteral(input)), input);
  }
}

TEST(Literals, EveryScalarTypeReadsBack) {
  const std::tuple<std::vector<bool>, char, double, long long> values = {
      {true, false}, '\n', 0.1, LLONG_MIN};
  EXPECT_EQ(inputLiteral(values), R"([true,false], "\u000a", 0.1, -9223372036854775808)");
  EXPECT_EQ(parse<std::remove_const_t<decltype(values)>>(inputLiteral(values)), values);
}

TEST(Literals, NumbersAreNeverRoundedOrWrapped) {
  EXPECT_EQ(errorOf([] { parse<int>("4.5"); }), "expected a whole number, but found 4.5");
  EXPECT_EQ(errorOf([] { parse<int>("4294967300"); }),
            "4294967300 is too far from 0 for its C++ type");
}

TEST(Literals, ThirtyTwoBitsAreABinaryNumber) {
  const std::string five = std::string(29, '0') + "101";
  EXPECT_EQ(parse<unsigned>(five), 5u);
  EXPECT_EQ(parse<int>(std::string(32, '1')), -1);
  EXPECT_EQ(parse<unsigned>("5 (" + five + ")"), 5u);
  EXPECT_EQ(parse<int>("101"), 101);
}

TEST(PastedText, EachFormGivesTheCleanInput) {
  for (const char* text : {
           "[['a', 'b',], ['c'],]\n7\n",
           "[\r\n  [\"a\", \"b\"],  // first\r\n  [\"c\"]\r\n]\r\n7",
           "rows\u00a0=\u00a0[[\"a\",\"b\"],[\"c\"]], k = 7;",
           "rows =\n[[\"a\",\"b\"],[\"c\"]]\nk =\n7\n",
           "{{\"a\",\"b\"},{\"c\"}}, 7",
           "[('a', 'b'), ('c',)], 7",
           "# a comment\n\n[[\"a\",\"b\"],[\"c\"]], 7,\n\n",
       }) {
    EXPECT_EQ(inputsOf(text), Lines{kClean}) << text;
  }
}

TEST(PastedText, ABadInputIsReportedByLineAndHidesNoOther) {
  EXPECT_EQ(inputsOf("[[\"a\"], 7\n" + kClean + "\n[\n[a],\n[\"b\"]\n], 7\n" + kClean),
            (Lines{"1: expected [, but found 7", kClean,
                   "4: expected text in straight quotes, but found a],", kClean}));
  EXPECT_EQ(inputsOf("[[\"a\"],\n" + kClean),
            (Lines{"1: a [ that opens here is never closed", kClean}));
}

TEST(PastedText, BracketsMustMatchAndANumberMustEnd) {
  EXPECT_EQ(inputsOf("{{\"a\"]], 7"), Lines{"1: expected , or }, but found ]], 7"});
  for (const std::string rest : {"ms", "**3", "<= n"}) {
    EXPECT_EQ(inputsOf("[[]], 2 " + rest), Lines{"1: unexpected " + rest + " after a number"});
  }
}

TEST(PastedText, DeepNestingAndLongListsAreRefused) {
  EXPECT_EQ(inputsOf(std::string(1'000'000, '[')).size(), 1u);
  Spec spec;
  spec.longestList = 1;
  EXPECT_EQ(readAll(spec, kClean), Lines{"1: a list is longer than the limit of 1 item"});
}

TEST(PastedText, DamageNeverCrashesOrCostsTheInputBeforeIt) {
  Random random(2);
  int errors = 0;
  for (int round = 0; round < 5000; ++round) {
    const Lines found =
        inputsOf(kClean + "\n" + damaged(inputLiteral(randomInput(random)), random));
    ASSERT_EQ(found.at(0), kClean);
    errors += found.back()[0] != '[';
  }
  EXPECT_GT(errors, 2500);
}

TEST(PastedText, KeepsItsLineNumbersBeyondTheFirstWindow) {
  const std::string path = testing::TempDir() + "kata-lines.txt";
  std::ofstream(path, std::ios::binary) << std::string(5000, '\n') << "oops";
  const Spec spec;
  EXPECT_EQ(FileReader(spec, path, 100).next().value().line, 5001);
  std::remove(path.c_str());
}

TEST(CasesFile, KeepsEachTierAndKnowsNoOther) {
  const std::string opening = "name: one\ninput: " + kClean + "\nanswer: []\n";
  EXPECT_EQ(readCases(Spec(), opening).at(0).tier, "standard");
  EXPECT_EQ(readCases(Spec(), opening + "tier: challenge").at(0).tier, "challenge");
  EXPECT_THROW(readCases(Spec(), opening + "tier: hard"), BadCase);
}

TEST(CasesFile, NamesTheCaseAndTheCause) {
  const std::string good =
      "name: one\nfamily: f\ntier: standard\nabout: a: b\ninput: " + kClean + "\nanswer: []\n";
  EXPECT_EQ(readCases(Spec(), good).at(0).about, "a: b");
  try {
    readCases(Spec(), good + "\nname: two\ncolour: red");
    FAIL();
  } catch (const BadCase& error) {
    EXPECT_EQ(error.firstLine, 8);
    EXPECT_EQ(error.line, 9);
    EXPECT_EQ(error.cause, "unknown key colour");
  }
  EXPECT_EQ(errorOf([&] { readCases(Spec(), good + "\nname: two\n"); }),
            "cases.txt, the case at line 8: it has no input");
}

}  // namespace
}  // namespace kata_judge
