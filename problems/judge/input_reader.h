// Finds the inputs in a text as people paste it. Labels part the text into sections: an output is
// never an input, and what may be either is reported. A bad input never hides the ones after it.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <tuple>

#include "judge/interface.h"
#include "judge/referee/foreign_character.h"
#include "judge/referee/labels.h"
#include "judge/referee/value_reader.h"

namespace kata_judge {

struct FoundInput {
  int line = 0;
  std::optional<Input> input;  // or else `error` says why not
  std::string error;
};

// The helpers have a namespace of their own, so that no spec's names can clash with theirs.
namespace pasted {

class InputReader {
 public:
  InputReader(const Spec& spec, std::string_view text) : spec_(spec), values_(spec), text_(text) {
    skipStatement();
  }

  // The next input, read but not yet validated; nothing at the end of the text.
  std::optional<FoundInput> next() {
    while (skipToContent()) {
      if (std::optional<FoundInput> found = readInSection()) return found;
    }
    return std::nullopt;
  }

 private:
  // The prose before a first example.
  void skipStatement() {
    for (Cursor ahead = text_; !ahead.atEnd(); ahead.takeLine()) {
      Cursor line = ahead;
      if (const std::optional<Label> label = takeLineLabel(line)) {
        if (label->section == Section::Example) text_ = ahead;
        return;
      }
      values_.skipDecoration(line, true);
      if (!line.atLineEnd() && !line.atComment() && values_.mayBeInput(line)) return;
    }
  }

  // Moves past labels, markup, comments and empty lines. False at the end.
  bool skipToContent() {
    while (!text_.atEnd()) {
      const bool atLineStart = text_.before().empty() || text_.before().back() == '\n';
      if (atLineStart && isEmptyLine(text_)) {
        afterGap_ = true;
        spacedOut_ |= section_ == Section::Inputs;
      } else if (const std::optional<Label> label = takeLabelHere(atLineStart)) {
        enter(*label);
        continue;
      }
      const std::size_t left = text_.rest().size();
      values_.skipDecoration(text_, atLineStart);
      if (text_.atLineEnd() || text_.atComment()) {
        text_.takeLine();
      } else if (!text_.skip(",") && !text_.skip(";") && text_.rest().size() == left) {
        return true;
      }
    }
    return false;
  }

  // An argument may have a label's word as its name.
  std::optional<Label> takeLabelHere(bool atLineStart) {
    if (!spec_.argumentNames.empty() && namesFirstArgument(text_)) return std::nullopt;
    return atLineStart ? takeLineLabel(text_) : takeLabel(text_);
  }

  static bool isEmptyLine(Cursor text) {
    for (text.skipSpaces(); text.skip(">");) text.skipSpaces();
    return text.atLineEnd();
  }

  static bool endsLine(Cursor text) {
    text.takeWhile(",; \t\r");
    return text.atLineEnd() || text.atComment();
  }

  void enter(Label label) {
    if (label.section == Section::Button) return;
    const bool inPanel = section_ == Section::Inputs && label.alone;
    section_ = label.section;
    labelAlone_ = announced_ = label.alone;
    afterGap_ = laterParagraph_ = false;
    taken_ = 0;
    if (section_ == Section::Inputs || section_ == Section::Example) {
      inputLines_ = 0;
      spacedOut_ = false;
    } else if (section_ == Section::Printed) {
      skipToOutput(inPanel);
    } else if (section_ == Section::Note) {
      if (!label.alone) skipProse();
      // With no example to explain, it is only a title of the plain form.
      if (spec_.readPlain && output_.empty()) section_ = Section::Verdict;
    }
  }

  // A program may print anything. In a panel, even "input: 4" is not a label.
  void skipToOutput(bool inPanel) {
    Cursor ahead = text_;
    for (ahead.takeLine(); !ahead.atEnd(); ahead.takeLine()) {
      inPanel = inPanel && !isEmptyLine(ahead);
      Cursor line = ahead;
      const std::optional<Label> label = takeLineLabel(line);
      if (!label || label->section == Section::Button || (inPanel && !label->alone)) continue;
      if (label->section != Section::Outputs) break;
      text_ = ahead;
      return;
    }
    text_.takeLine();
  }

  std::optional<FoundInput> readInSection() {
    switch (section_) {
      case Section::Outputs:
        return readInOutput();
      case Section::Printed:
        return readInPrinted();
      case Section::Note:
        return readInNote();
      case Section::Verdict:
        return readInVerdict();
      default:
        return readInput();
    }
  }

  std::optional<FoundInput> readInput() {
    const Cursor start = text_;
    FoundInput found{start.line(), std::nullopt, ""};
    try {
      found.input = values_.read(text_);
      if (!found.input) return std::nullopt;
      // Only a refusal would show that a string holds a character that its reader cannot see.
      const std::string_view source = since(start);
      if (spec_.validate && std::any_of(source.begin(), source.end(), isNonAscii)) {
        std::apply(spec_.validate, *found.input);
      }
    } catch (const BadInput& error) {
      const int line = error.line != 0 ? error.line : found.line;
      found = {line, std::nullopt, namingForeignCharacter(error.what())};
      if (mayHeadOutputs(since(start))) {
        section_ = Section::Printed;
        afterGap_ = true;
      }
    }
    if (section_ == Section::Inputs && start.line() != lastInputLine_) ++inputLines_;
    lastInputLine_ = start.line();
    return found;
  }

  // An unknown label after an input, or a table's header that ends in a column of outputs.
  bool mayHeadOutputs(std::string_view refused) const {
    refused = refused.substr(0, refused.find_last_not_of(" \t\r\n") + 1);
    if (section_ == Section::Inputs && inputLines_ > 0 && refused.ends_with(':')) return true;
    Cursor column(refused.substr(refused.find_last_of(",;\t") + 1));
    column.skipSpaces();
    return takePhrase(column) == Section::Outputs && column.atEnd();
  }

  // Several inputs under one label have as many outputs under one label.
  std::optional<FoundInput> readInOutput() {
    const bool owed = taken_ < inputLines_;
    const bool due = taken_ == 0 || (owed && labelAlone_ && !afterGap_);
    const bool ended = !due && (afterGap_ || !(labelAlone_ || owed));
    if (ended || ((labelAlone_ || taken_ > 0) && namesFirstArgument(text_))) {
      section_ = Section::Example;
      inputLines_ = 0;
      return readInput();
    }
    const bool mayBeEmpty = afterGap_ && !spacedOut_;
    if ((!due || mayBeEmpty) && values_.mayBeInput(text_)) return readDoubtful();
    const Cursor start = text_;
    if (!values_.skipAnswer(text_)) return std::nullopt;
    output_ = since(start);
    afterGap_ = false;
    ++taken_;
    return std::nullopt;
  }

  std::optional<FoundInput> readInPrinted() {
    if (afterGap_ && values_.mayBeInput(text_)) return readDoubtful();
    text_.takeLine();
    return std::nullopt;
  }

  std::optional<FoundInput> readInVerdict() {
    if (!values_.mayBeInput(text_)) {
      text_.takeLine();
      return std::nullopt;
    }
    if (!spec_.readPlain && isNumeral(text_.peek())) return readDoubtful();  // a statistic, perhaps
    section_ = Section::Example;
    return readInput();
  }

  std::optional<FoundInput> readInNote() {
    if (!values_.mayBeInput(text_)) {
      skipProse();
      return std::nullopt;
    }
    const Cursor start = text_;
    std::optional<FoundInput> found = readInput();
    const bool apart = afterGap_ && !announced_;
    const bool shown = announced_ && !afterGap_ && !laterParagraph_;
    if (shown || (!apart && repeatsOutput(since(start)))) {
      ++taken_;
      return std::nullopt;
    }
    // Most notes are one line long, so a single input after such a note is not part of it.
    const bool single = text_.before().ends_with('\n') || endsLine(text_);
    const bool otherName = isLatin(start.peek()) && !spec_.readPlain && !namesFirstArgument(start);
    if (otherName || !(apart || (taken_ == 1 && single))) {
      text_ = start;
      return readDoubtful();
    }
    section_ = Section::Example;
    return found;
  }

  void skipProse() {
    std::string_view line = text_.takeLine();
    line = line.substr(0, line.find_last_not_of(" \t\r*") + 1);
    announced_ = line.ends_with(':') || line.ends_with("：");
    laterParagraph_ |= afterGap_ && taken_ > 0;
    afterGap_ = false;
    ++taken_;
  }

  FoundInput readDoubtful() {
    const int line = text_.line();
    readInput();
    if (!text_.before().ends_with('\n')) text_.takeLine();
    return {line, std::nullopt,
            "this may belong to the label above; if it is an input, put \"Input:\" before it"};
  }

  bool namesFirstArgument(Cursor text) const {
    const std::string_view name = ValueReader::takeName(text);
    return !name.empty() && (spec_.argumentNames.empty() || name == spec_.argumentNames.front());
  }

  // In any layout, as when an explanation draws the answer.
  bool repeatsOutput(std::string_view source) const {
    const auto essence = [](std::string_view text) {
      std::string kept(text);
      std::erase_if(kept, [](char letter) { return !isLatin(letter) && !isNumeral(letter); });
      return kept;
    };
    return !output_.empty() && essence(source) == essence(output_);
  }

  std::string_view since(const Cursor& start) const {
    return text_.before().substr(start.before().size());
  }

  const Spec& spec_;
  ValueReader values_;
  Cursor text_;

  Section section_ = Section::Example;  // which is also the section of inputs without a label
  bool labelAlone_ = false;
  int taken_ = 0;                // values or lines, in this section
  bool afterGap_ = false;        // an empty line has come since the last of those
  bool announced_ = false;       // the last line of this note ends in a colon
  bool laterParagraph_ = false;  // which may be the user's own words, and no part of the note

  int inputLines_ = 0;  // under the last input label
  int lastInputLine_ = 0;
  bool spacedOut_ = false;  // that section had empty lines, so its output's may have too
  std::string_view output_;
};

}  // namespace pasted

using InputReader = pasted::InputReader;

}  // namespace kata_judge
