// A problem's cases: the named ones of its cases.txt, and seeded random ones.
#pragma once

#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "judge/interface.h"
#include "judge/literal_reader.h"

namespace kata_judge {

struct Case {
  std::string name, family = "other", tier = "standard", about;
  Input input;
  std::optional<Answer> answer;
  int line = 0;                   // in cases.txt
  std::vector<Answer> also = {};  // right too
};

inline std::string readFile(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw BadInput(tr("cannot open {path}", {{"path", path}}));
  std::ostringstream text;
  text << file.rdbuf();
  return std::move(text).str();
}

// Its `line` is that of the field at fault, or else the first of its case.
struct BadCase : BadInput {
  int firstLine;
  std::string cause;

  BadCase(const BadInput& error, int itsFirstLine)
      : BadInput(tr("cases.txt, the case at line {line}: {cause}",
                    {{"line", itsFirstLine}, {"cause", error.what()}}),
                 std::max(error.line, itsFirstLine)),
        firstLine(itsFirstLine),
        cause(error.what()) {}
};

struct CaseField {
  std::string value;
  int line;
};

// Reads "key: value" lines up to the next "name:" line.
inline std::map<std::string, CaseField> readFields(Cursor& text) {
  constexpr std::array kKeys = {"name", "family", "tier", "about", "input", "answer", "also"};
  std::map<std::string, CaseField> fields;
  do {
    const int line = text.line();
    const std::string key(text.takeUntil(":\r\n"));
    if (!text.skip(":")) {
      throw BadInput(tr("expected \"key: value\", but found {found}", {{"found", excerpt(key)}}),
                     line);
    }
    if (std::find(kKeys.begin(), kKeys.end(), key) == kKeys.end()) {
      throw BadInput(tr("unknown key {key}", {{"key", excerpt(key)}}), line);
    }
    if (fields.contains(key))
      throw BadInput(tr("the key {key} is given twice", {{"key", key}}), line);
    text.skipSpaces();
    const std::string_view value = text.takeUntil("\r\n");
    fields[key] = {std::string(value.substr(0, value.find_last_not_of(" \t") + 1)), line};
    text.skipBlank();
  } while (!text.atEnd() && !text.rest().starts_with("name:"));
  return fields;
}

template <class T>
T parseField(const CaseField& field) {
  try {
    return parse<T>(field.value);
  } catch (const BadInput& error) {
    throw BadInput(error.what(), field.line);
  }
}

inline Case readCase(const Spec& spec, Cursor& text) {
  Case found;
  found.line = text.line();
  const auto fields = readFields(text);
  const auto required = [&fields](const std::string& key) {
    if (!fields.contains(key)) throw BadInput(tr("it has no {key}", {{"key", key}}));
    return fields.at(key);
  };
  found.name = required("name").value;
  if (fields.contains("family")) found.family = fields.at("family").value;
  if (fields.contains("tier")) found.tier = fields.at("tier").value;
  if (fields.contains("about")) found.about = fields.at("about").value;
  if (found.tier != "standard" && found.tier != "challenge") {
    throw BadInput(tr("its tier must be standard or challenge"), fields.at("tier").line);
  }
  found.input = parseField<Input>(required("input"));
  if (fields.contains("answer") || !spec.oracle)
    found.answer = parseField<Answer>(required("answer"));
  if (fields.contains("also")) found.also = parseField<std::vector<Answer>>(fields.at("also"));
  if (spec.validate) std::apply(spec.validate, found.input);
  return found;
}

inline std::vector<Case> readCases(const Spec& spec, std::string_view source) {
  std::vector<Case> cases;
  Cursor text(source);
  text.skip("\ufeff");
  for (text.skipBlank(); !text.atEnd();) {
    const int line = text.line();
    try {
      cases.push_back(readCase(spec, text));
    } catch (const BadInput& error) {
      throw BadCase(error, line);
    }
  }
  if (cases.empty()) throw BadInput(tr("cases.txt holds no case"));
  return cases;
}

inline std::vector<std::string> literalsOf(const std::vector<Input>& inputs) {
  std::vector<std::string> literals;
  literals.reserve(inputs.size());
  for (const Input& input : inputs) literals.push_back(inputLiteral(input));
  return literals;
}

inline std::vector<Input> generatedInputs(const Spec& spec) {
  std::vector<Input> inputs;
  inputs.reserve(spec.randomCases);
  Random random(1);
  for (int i = 0; i < spec.randomCases; ++i) {
    inputs.push_back(spec.generate(random, i * 100 / spec.randomCases));
  }
  return inputs;
}

inline std::vector<Case> randomCases(const Spec& spec) {
  std::vector<Case> cases;
  if (!spec.generate || !(spec.check || spec.oracle)) return cases;
  for (Input& input : generatedInputs(spec)) {
    const std::string name = "random " + std::to_string(cases.size() + 1);
    cases.push_back({name, "random", "standard", "", std::move(input), std::nullopt});
  }
  return cases;
}

}  // namespace kata_judge
