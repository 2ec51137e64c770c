// What the judge says: each message is one whole sentence, with its arguments by name.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>

#include "judge/literal_writer.h"

namespace kata_judge {

// Set by a program that speaks to kata, which then chooses the words. A message is then its kind
// and its arguments, as JSON between two marks. It is still a string, because a spec's own
// sentences are strings, and they pass through the same hands.
inline bool sendsMessagesAsData = false;
inline constexpr char kMessageBegins = '\x1e', kMessageEnds = '\x1f';

// A text stands as it is, and may be another message. Any other value stands as its literal.
struct Named {
  std::string_view name;
  std::string text;

  template <class T>
  Named(std::string_view itsName, const T& value) : name(itsName) {
    if constexpr (std::is_convertible_v<T, std::string_view>) {
      text = value;
    } else {
      text = literal(value);
    }
  }
};

using NamedValues = std::initializer_list<Named>;

// The one field that no argument names is a plural's {count}.
inline std::string filledIn(std::string_view sentence, NamedValues arguments, long long count = 0) {
  std::string words;
  for (std::size_t open = 0; (open = sentence.find('{')) != sentence.npos;) {
    const std::size_t close = sentence.find('}', open);
    const std::string_view field = sentence.substr(open + 1, close - open - 1);
    words += sentence.substr(0, open);
    const Named* each = arguments.begin();
    while (each != arguments.end() && each->name != field) ++each;
    words += each == arguments.end() ? literal(count) : each->text;
    sentence.remove_prefix(close + 1);
  }
  return words.append(sentence);
}

inline std::string asData(JsonObject message, NamedValues arguments) {
  JsonObject named;
  for (const Named& each : arguments) named.add(each.name, each.text);
  return kMessageBegins + message.add("arguments", named).json() + kMessageEnds;
}

// tr("board {board} repeats board {earlier}", {{"board", 3}, {"earlier", 1}})
// The English sentence is the message's kind. It holds no braces but those of its fields.
inline std::string tr(const char* sentence, NamedValues arguments = {}) {
  if (!sendsMessagesAsData) return filledIn(sentence, arguments);
  return asData(JsonObject().add("kind", sentence), arguments);
}

// `count` chooses the form, and is an argument too.
inline std::string trN(const char* singular, const char* plural, long long count,
                       NamedValues arguments = {}) {
  if (!sendsMessagesAsData) return filledIn(count == 1 ? singular : plural, arguments, count);
  return asData(JsonObject().add("kind", singular).add("plural", plural).add("count", count),
                arguments);
}

}  // namespace kata_judge
