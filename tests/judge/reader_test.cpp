// The readers of literals, of pasted text and of cases.txt.

#include <gtest/gtest.h>

#include <climits>

#include "judge/cases.h"
#include "judge/reading.h"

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

TEST(PastedText, EachFormGivesTheCleanInput) {
  for (const char* text : {
           "[['a', 'b',], ['c'],]\n7\n",
           "[\r\n  [\"a\", \"b\"],  // first\r\n  [\"c\"]\r\n]\r\n7",
           "Input: rows = [[\"a\",\"b\"],[\"c\"]], k = 7",
           "示例 1：\n输入：rows\u00a0=\u00a0[[\"a\",\"b\"],[\"c\"]], k = 7\n输出：true\n解释：略",
           "Example 1:\nInput:\nrows =\n[[\"a\",\"b\"],[\"c\"]]\nk =\n7\nOutput: [\n1]\n",
           "```json\n[[\"a\",\"b\"],[\"c\"]], 7;\n```",
           "# a comment\n\n[[\"a\",\"b\"],[\"c\"]], 7,\n\n",
       }) {
    EXPECT_EQ(inputsOf(text), Lines{kClean}) << text;
  }
}

// Each @ stands for the input, and each $ for an answer that could pass for one.
std::string filled(std::string_view form) {
  std::string text;
  for (const char letter : form) {
    text += letter == '@' ? kClean : letter == '$' ? R"([["z"]], 0)" : std::string(1, letter);
  }
  return text;
}

TEST(PastedText, OnlyTheInputOfAnExampleOrPanelIsRead) {
  for (const char* form : {
           "Input:\n@\nOutput:\n$\nExpected:\n$",
           "INPUT\n\n@\n\nOUTPUT\n\n$\n\nEXPECTED OUTPUT\n\n$",
           "input:\n@\noutput:\n",
           "Input @\nOutput $\nExpected $",
           "Input: @, Output: $",
           "Testcase 1\nrows = @\nexpected = $",
           "[Input]\n@\n__Output:__\n$",
           "Wrong Answer\n3 / 9 testcases passed\n\nEditorial\nInput\nrows =\n@\n\nUse Testcase",
           "Input\n@\nStdout\n$\ninput: $\n\n$\nOutput\nExpected\n$",
           "Accepted\nRuntime: 0 ms\nCase 1\nCase 2\nInput\n@\nOutput\n$",
           "Runtime Error\nLine 7: a crash\n0x10: fa fa\nLast Executed Input\nUse Testcase\n@",
           "解答错误\n3 / 9 个通过的测试用例\n输入\n@\n添加到测试用例",
           "输入\n@\n标准输出\n$\n输出\n$\n预期结果\n$",
           "超出时间限制\n最后执行的输入\n添加到测试用例\n@",
           "解答失败: 测试用例:@ 测试结果:$ 期望结果:$ stdout:",
           "✘ Wrong Answer\n✘ 3/9 cases passed (N/A)\n✘ Testcase: @\n✘ Answer: $\n✘ Stdout: 1\n$",
           "Your Input\n@\nOutput (4 ms)\n$\nExpected Answer\n$",
           "**Example 1:**\n\n![a picture](a.png)\n\n**Input:** `rows = @`\n**Output**: `$`",
           "### Input\n```text\n@\n```\n### Output\n```\n$\n```",
           "> *Input:* @\n> *Output:*\n> $",
           "<pre>\n<strong>Input:</strong> @\n<strong>Output:</strong> $\n</pre>",
           "7. A Title\nEasy\nSome prose.\n\nExample 1:\nInput: @\nOutput: $\nExplanation: none.",
           "Input: @\nOutput: $\nExplanation: First,\n[[\"z\"]] is tried.\nThen:\n$",
           "Input: @\nOutput: $\n\nConstraints:\n\n1 <= k <= 9\n\nFollow-up: faster?",
           "# output\n# $\n\nInput: @",
       }) {
    const std::string text = filled(form);
    EXPECT_EQ(inputsOf(text), Lines{kClean}) << text;
    EXPECT_EQ(inputsOf(joined({text, text}, "\n\n")), Lines(2, kClean)) << text;
  }
}

TEST(PastedText, AnInputMayFollowAnExampleWithoutALabel) {
  for (const char* form : {
           "Input: @\nOutput: $\n@",
           "Input:\n@\nOutput:\n$\n\n@",
           "Input:\n@\nOutput:\nrows = @",
           "Input: @\nOutput: [[1,\n@",
           "Input: @\nOutput: $\nExplanation: one line.\n@",
           "Input: @\nOutput: $\nExplanation: two\nlines.\n\n@",
           "Your input\n@\n@\nOutput\n$\n$\nExpected\n$\n$",
           "Input: @\nOutput: \"{\"\n@ # }",
           "1. @\n2) @",
           "- @\n- @",
       }) {
    EXPECT_EQ(inputsOf(filled(form)), Lines(2, kClean)) << form;
  }
}

TEST(PastedText, WhatMayBeAnInputOrNotIsReported) {
  for (const char* form : {
           "Input:\n@\nOutput:\n$\n@",
           "Input:\n@\nOutput:\n\n@",
           "Input: @\nStdout:\n1\n\n@",
           "Input: @\nOutput: $\nExplanation: two\nlines.\n@",
           "Input: @\nExplanation: one line.\n\nMy own case:\n@",
       }) {
    const Lines found = inputsOf(filled(form));
    ASSERT_EQ(found.size(), 2u) << form;
    EXPECT_TRUE(found[1].starts_with("5: this may belong to the ")) << found[1];
  }
}

TEST(PastedText, WhatFollowsAnUnknownLabelIsNotAnswered) {
  for (const char* form : {"Input: @\nIt returns:\n$", "@\nrows,k,expected\n$"}) {
    const Lines found = inputsOf(filled(form));
    ASSERT_EQ(found.size(), 3u) << form;
    EXPECT_TRUE(found[2].starts_with("3: this may belong to the ")) << found[2];
  }
}

TEST(PastedText, AnArgumentMayBeNamedLikeALabel) {
  Spec spec;
  spec.argumentNames = {"expected", "k"};
  EXPECT_EQ(readAll(spec, "expected = " + kClean), Lines{kClean});
}

TEST(PastedText, ListsMayHaveBracesOrParentheses) {
  EXPECT_EQ(inputsOf("{{\"a\",\"b\"},{\"c\"}}, 7\n[('a', 'b'), ('c',)], 7"), Lines(2, kClean));
  EXPECT_EQ(inputsOf("{{\"a\"]], 7"), Lines{"1: expected , or }, but found ]], 7"});
}

TEST(PastedText, TheStartOfAnExpressionIsNotANumber) {
  for (const std::string rest : {"ms", "**3", "<= n", "<sup>4</sup>"}) {
    EXPECT_EQ(inputsOf("[[]], 2 " + rest), Lines{"1: unexpected " + rest + " after a number"});
  }
}

TEST(PastedText, ARefusalNamesACharacterThatCannotBeSeen) {
  const std::string text = "[[\"a\u200b\"]], 7";
  EXPECT_EQ(inputsOf(text), Lines{text});
  Spec spec;
  spec.validate = [](const auto& rows, int) -> std::string { throw BadInput(rows[0][0]); };
  EXPECT_EQ(readAll(spec, text), Lines{"1: a\u200b (it holds U+200B, which is not ASCII)"});
}

TEST(PastedText, ABadInputIsReportedByLineAndHidesNoOther) {
  EXPECT_EQ(inputsOf("[[\"a\"], 7\n" + kClean + "\n[\n[a],\n[\"b\"]\n], 7\n" + kClean),
            (Lines{"1: expected [, but found 7", kClean,
                   "4: expected text in straight quotes, but found a],", kClean}));
  EXPECT_EQ(inputsOf("[[\"a\"],\n" + kClean),
            (Lines{"1: a [ that opens here is never closed", kClean}));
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

TEST(CasesFile, NamesTheCaseAndTheCause) {
  const std::string good =
      "name: one\nfamily: f\ntier: standard\nabout: a: b\ninput: " + kClean + "\nanswer: true\n";
  EXPECT_EQ(readCases(Spec(), good).at(0).about, "a: b");
  EXPECT_EQ(errorOf([&] { readCases(Spec(), good + "\nname: two\n"); }),
            "cases.txt, the case at line 8: it has no family");
  EXPECT_EQ(errorOf([&] { readCases(Spec(), good + "colour: red"); }),
            "cases.txt, the case at line 1: unknown key colour");
}

}  // namespace
}  // namespace kata_judge
