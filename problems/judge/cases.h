// A problem's cases: the named ones of its cases.txt, and seeded random ones.
#pragma once

#include <algorithm>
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
  std::string name, family, tier, about;
  Input input;
  std::optional<Answer> answer;
};

inline std::string readFile(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw BadInput("cannot open " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return std::move(text).str();
}

// Reads "key: value" lines up to the next "name:" line.
inline std::map<std::string, std::string> readFields(Cursor& text) {
  std::map<std::string, std::string> fields;
  do {
    const std::string key(text.takeUntil(":\n"));
    if (!text.skip(":")) throw BadInput("expected \"key: value\", but found " + excerpt(key));
    text.skipSpaces();
    if (!fields.emplace(key, text.takeUntil("\r\n")).second) throw BadInput("two of " + key);
    text.skipBlank();
  } while (!text.atEnd() && !text.rest().starts_with("name:"));
  return fields;
}

inline Case readCase(const Spec& spec, Cursor& text) {
  auto fields = readFields(text);
  const auto take = [&fields](const std::string& key) {
    auto field = fields.extract(key);
    if (!field) throw BadInput("it has no " + key);
    return field.mapped();
  };
  Case found{take("name"), take("family"), take("tier"), take("about"), parse<Input>(take("input")),
             std::nullopt};
  if (fields.contains("answer") || !spec.oracle) found.answer = parse<Answer>(take("answer"));
  if (!fields.empty()) throw BadInput("unknown key " + excerpt(fields.begin()->first));
  if (found.tier != "standard" && found.tier != "challenge") {
    throw BadInput("its tier must be standard or challenge");
  }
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
      throw BadInput("cases.txt, the case at line " + std::to_string(line) + ": " + error.what());
    }
  }
  if (cases.empty()) throw BadInput("cases.txt holds no case");
  return cases;
}

inline std::vector<Case> randomCases(const Spec& spec) {
  std::vector<Case> cases;
  if (!spec.generate || !(spec.check || spec.oracle)) return cases;
  Random random(1);
  for (int i = 0; i < spec.randomCases; ++i) {
    cases.push_back({"random " + std::to_string(i + 1), "random", "standard", "",
                     spec.generate(random, i * 100 / spec.randomCases), std::nullopt});
  }
  return cases;
}

}  // namespace kata_judge
