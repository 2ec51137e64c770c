// The labels that LeetCode's two sites, leetgo and editor plugins put around an input.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/literal_reader.h"
#include "judge/referee/markup.h"

namespace kata_judge::pasted {

// What follows a label.
enum class Section { Example, Inputs, Outputs, Note, Verdict, Printed, Button };

struct Label {
  Section section;
  bool alone;  // nothing follows it on its line
};

using Phrase = std::pair<std::string_view, Section>;

// In lower case, and the longest first, so that "expected answer" is not taken for "expected".
inline std::vector<Phrase> labelPhrases() {
  std::vector<Phrase> phrases;
  const auto add = [&phrases](Section section, std::string_view list) {
    for (Cursor text(list); !text.atEnd(); text.take(1)) {
      phrases.emplace_back(text.takeUntil("|"), section);
    }
  };
  add(Section::Example, "example|examples|case|testcase|test case|示例|样例|例子|用例|测试用例");
  add(Section::Inputs,
      "input|inputs|your input|sample input|last executed input|testcases|"
      "输入|我的输入|最后执行的输入");
  add(Section::Outputs,
      "output|outputs|your output|my output|sample output|actual|actual output|got|result|"
      "answer|your answer|correct answer|solution|expected|expected output|expected "
      "answer|expected result|"
      "输出|实际输出|答案|我的答案|结果|测试结果|预期|预期结果|预期输出|预期答案|期望|期望结果|"
      "期望输出");
  add(Section::Note,
      "explanation|constraints|note|follow up|runtime|memory|memory usage|beats|"
      "target case|passed cases|runtime error message|"
      "解释|说明|提示|注意|进阶|限制|约束|执行用时|执行用时分布|内存消耗|消耗内存分布|击败|"
      "通过测试用例|执行出错信息");
  add(Section::Verdict,
      "accepted|passed|finished|wrong answer|runtime error|compile error|time limit exceeded|"
      "memory limit exceeded|output limit exceeded|testcases passed|test cases passed|cases passed|"
      "test result|submission result|status|code|editorial|contribute a testcase|"
      "通过|已完成|运行成功|解答错误|解答失败|执行出错|编译出错|超出时间限制|超出内存限制|"
      "超出输出限制|"
      "个通过的测试用例|个通过测试用例|执行结果|状态|代码|官方题解|贡献测试用例");
  add(Section::Printed, "stdout|std out|your stdout|stderr|标准输出");
  add(Section::Button,
      "use testcase|open testcase|view all|view more|view less|diff|copy|"
      "添加到测试用例|查看全部|查看更多|显示详情|差别|复制");
  std::sort(phrases.begin(), phrases.end(),
            [](const Phrase& a, const Phrase& b) { return a.first.size() > b.first.size(); });
  return phrases;
}

inline std::optional<Section> takePhrase(Cursor& text) {
  static const std::vector<Phrase> phrases = labelPhrases();
  if (!isLatin(text.peek()) && !isNonAscii(text.peek())) return std::nullopt;
  if (text.rest().size() < 3 || text.rest()[1] == ' ') return std::nullopt;  // the usual "n = 4"
  const auto same = [](char wanted, char letter) {
    if (wanted == ' ') return letter == ' ' || letter == '_' || letter == '-';
    return wanted == (letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
  };
  for (const auto& [phrase, section] : phrases) {
    const std::string_view ahead = text.rest().substr(0, phrase.size());
    if (!std::equal(phrase.begin(), phrase.end(), ahead.begin(), ahead.end(), same)) continue;
    text.take(phrase.size());
    return section;
  }
  return std::nullopt;
}

// The "3 / 9" of a verdict.
inline bool skipScore(Cursor& text) {
  Cursor ahead = text;
  if (!isNumeral(ahead.peek())) return false;
  while (isNumeral(ahead.peek())) ahead.take(1);
  if (!ahead.skip("/") && !ahead.skip(" /")) return false;
  ahead.takeWhile(" 0123456789");
  text = ahead;
  return true;
}

// The colon, and before it a number or a remark, as in "Input 2:" and "Output (4 ms):". A remark
// that ends the line is skipped even without a colon.
inline bool skipColon(Cursor& text) {
  Cursor ahead = text;
  ahead.takeWhile(" #0123456789");
  if (ahead.skip("(")) {
    ahead.takeUntil(")\n");
    if (!ahead.skip(")")) return false;
    ahead.skipSpaces();
    if (ahead.atLineEnd()) text = ahead;
  }
  skipMarkup(ahead);
  if (!ahead.skip(":") && !ahead.skip("：")) return false;
  text = ahead;
  return true;
}

inline bool skipEquals(Cursor& text) { return text.skip("=") || text.skip(" ="); }

// Without a colon, a label's word may as well open a sentence, or name an argument or a column.
inline bool endsLabel(Cursor text, Section section) {
  if (text.atLineEnd()) return true;
  if (section == Section::Inputs || section == Section::Outputs) {
    skipArgumentName(text);
    return isNumeral(text.peek()) || text.atOneOf("[{\"'-");
  }
  return section != Section::Note && (skipScore(text) || takePhrase(text));
}

// Takes the label that stands next, if one does.
inline std::optional<Label> takeLabel(Cursor& text) {
  Cursor ahead = text;
  const bool scored = skipScore(ahead);
  const bool wrapped = ahead.skip("*") || ahead.skip("__") || ahead.skip("_") || ahead.skip("[");
  const std::optional<Section> section = takePhrase(ahead);
  if (!section || (scored && section != Section::Verdict)) return std::nullopt;
  if (scored) ahead.takeUntil("\n");
  if (wrapped) ahead.takeWhile("*_]");
  const bool colon = skipColon(ahead) || (section == Section::Outputs && skipEquals(ahead));
  if (!colon && section == Section::Example) ahead.takeWhile(" #0123456789");
  if (wrapped) ahead.takeWhile("*_]");
  skipMarkup(ahead);
  if (!colon && !endsLabel(ahead, *section)) return std::nullopt;
  text = ahead;
  return Label{*section, ahead.atLineEnd() || ahead.atComment()};
}

// A label that is a Markdown heading. One # more often opens a comment, so it needs more evidence.
inline std::optional<Label> takeHeading(Cursor& text) {
  Cursor ahead = text;
  const bool deep = ahead.takeWhile("#").size() > 1;
  skipMarkup(ahead);
  const std::optional<Label> label = takeLabel(ahead);
  if (!label || !label->alone) return std::nullopt;
  const bool ofValue = label->section == Section::Inputs || label->section == Section::Outputs;
  if (!deep && (!ofValue || text.restOfLine().find(':') != std::string_view::npos)) {
    return std::nullopt;
  }
  text = ahead;
  return label;
}

// Takes the label that opens a line, with the markup and bullets before it.
inline std::optional<Label> takeLineLabel(Cursor& text) {
  Cursor ahead = text;
  for (skipMarkup(ahead); skipBullet(ahead);) skipMarkup(ahead);
  const std::optional<Label> label = ahead.peek() == '#' ? takeHeading(ahead) : takeLabel(ahead);
  if (label) text = ahead;
  return label;
}

inline bool opensLabel(Cursor text) { return takeLineLabel(text).has_value(); }

}  // namespace kata_judge::pasted
