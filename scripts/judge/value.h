// A literal of any type: an argument or a result of a design class, or an answer being compared.
#pragma once

#include <cstdlib>
#include <string>
#include <type_traits>
#include <vector>

#include "judge/literal_reader.h"
#include "judge/literal_writer.h"

namespace kata_judge {

struct Value {
  std::string text = "null";  // as a literal, or "" for a list
  std::vector<Value> items;

  bool isList() const { return text.empty(); }
  bool isString() const { return text.starts_with('"'); }
  bool isNumber() const { return !isList() && text.find_first_of("\"ntf#") != 0; }
  double number() const { return parse<double>(text); }
  bool operator==(const Value& other) const { return text == other.text && items == other.items; }

  std::string json() const { return isList() ? literal(items) : text; }

  void readFrom(LiteralReader& reader, Cursor& source) {
    if (source.atOneOf(LiteralReader::kOpeningBrackets)) {
      text.clear();
      reader.read(items);
    } else if (source.atOneOf("\"'")) {
      text = literal(reader.next<std::string>());
    } else if (source.atOneOf("tf")) {
      text = literal(reader.next<bool>());
    } else if (source.skip("#")) {
      text = "#";
    } else if (!source.skip("null") && !source.skip("_")) {
      // A whole number keeps its digits, of which a double would lose some.
      const std::string_view start = source.rest();
      const auto value = reader.next<double>();
      const std::string_view written = start.substr(0, start.size() - source.rest().size());
      const bool isWhole = written.find_first_not_of("-0123456789") == std::string_view::npos;
      text = isWhole ? std::string(written) : literal(value);
    }
  }
};

template <class T>
inline constexpr bool kIsAVector = false;
template <class T>
inline constexpr bool kIsAVector<std::vector<T>> = true;

// These two do without the reader where they can: it takes seconds to compile with a solution.
template <class T>
Value anyValue(const T& value) {
  if constexpr (std::is_same_v<T, Value>) {
    return value;
  } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
    return {literal(value), {}};
  } else if constexpr (kIsAVector<T>) {
    Value list = {"", {}};
    for (const auto& item : value) list.items.push_back(anyValue<typename T::value_type>(item));
    return list;
  } else {
    return parse<Value>(literal(value));
  }
}

// For a value that is known to fit the type.
template <class T>
T valueAs(const Value& value) {
  if constexpr (std::is_integral_v<T> && std::is_signed_v<T> && !std::is_same_v<T, char>) {
    return std::strtoll(value.text.c_str(), nullptr, 10);
  } else if constexpr (std::is_same_v<T, std::string>) {
    return unquoted(value.text);
  } else if constexpr (kIsAVector<T>) {
    T list;
    for (const Value& item : value.items) list.push_back(valueAs<typename T::value_type>(item));
    return list;
  } else {
    return parse<T>(value.isList() ? value.json() : value.text);
  }
}

}  // namespace kata_judge
