// Writes values as LeetCode literals, on one line. All but a bare # are also JSON.
#pragma once

#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

namespace kata_judge {

inline void writeQuoted(std::string& out, std::string_view text) {
  constexpr std::string_view kHex = "0123456789abcdef";
  out += '"';
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') {
      out += {'\\', letter};
    } else if (static_cast<unsigned char>(letter) < ' ') {
      out += {'\\', 'u', '0', '0', kHex[letter / 16], kHex[letter % 16]};
    } else {
      out += letter;
    }
  }
  out += '"';
}

// Of what writeQuoted() wrote.
inline std::string unquoted(const std::string& quoted) {
  std::string text;
  for (std::size_t at = 1; at + 1 < quoted.size(); ++at) {
    if (quoted[at] == '\\' && quoted[++at] == 'u') {
      text += static_cast<char>(std::strtol(quoted.substr(at + 1, 4).c_str(), nullptr, 16));
      at += 4;
    } else {
      text += quoted[at];
    }
  }
  return text;
}

// With the fewest digits that read back the same. macOS has no to_chars for it before 13.3.
template <class Real>
void writeReal(std::string& out, Real value) {
  char text[32];
  for (int digits = std::numeric_limits<Real>::digits10; digits <= 17; ++digits) {
    std::snprintf(text, sizeof text, "%.*g", digits, static_cast<double>(value));
    if (static_cast<Real>(std::strtod(text, nullptr)) == value) break;
  }
  out += std::isfinite(value) ? text : value > 0 ? "Infinity" : value < 0 ? "-Infinity" : "NaN";
}

template <class T>
void writeLiteral(std::string& out, const T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    out += value ? "true" : "false";
  } else if constexpr (std::is_same_v<T, char>) {
    if (value <= '"' || value == '\\') return writeQuoted(out, {&value, 1});
    for (const char letter : {'"', value, '"'}) out += letter;
  } else if constexpr (std::is_floating_point_v<T>) {
    writeReal(out, value);
  } else if constexpr (std::is_arithmetic_v<T>) {
    char digits[32];
    out.append(digits, std::to_chars(digits, digits + sizeof digits, value).ptr);
  } else if constexpr (std::is_convertible_v<T, std::string_view>) {
    writeQuoted(out, value);
  } else if constexpr (requires { value.json(); }) {
    out += value.json();
  } else {
    out += '[';
    for (const auto& item : value) {
      if (out.back() != '[') out += ',';
      writeLiteral<typename T::value_type>(out, item);
    }
    out += ']';
  }
}

template <class T>
std::string literal(const T& value) {
  std::string out;
  writeLiteral(out, value);
  return out;
}

template <class... Arguments>
std::vector<std::string> argumentLiterals(const std::tuple<Arguments...>& input) {
  return std::apply([](const auto&... each) { return std::vector<std::string>{literal(each)...}; },
                    input);
}

inline std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string out;
  for (std::size_t i = 0; i < parts.size(); ++i) out.append(i ? separator : "").append(parts[i]);
  return out;
}

// A whole input on one line.
template <class... Arguments>
std::string inputLiteral(const std::tuple<Arguments...>& input) {
  return joined(argumentLiterals(input), ", ");
}

class JsonObject {
 public:
  template <class T>
  JsonObject& add(std::string_view key, const T& value) {
    if (!members_.empty()) members_ += ',';
    writeQuoted(members_, key);
    members_ += ':';
    writeLiteral(members_, value);
    return *this;
  }

  std::string json() const { return "{" + members_ + "}"; }

 private:
  std::string members_;
};

}  // namespace kata_judge
