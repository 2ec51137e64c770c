// Points out a character that is not ASCII. It may be invisible, or look like the right one.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdio>
#include <string>

#include "judge/referee/markup.h"

namespace kata_judge::pasted {

inline std::string namingForeignCharacter(const std::string& cause) {
  auto byte = std::find_if(cause.begin(), cause.end(), isNonAscii);
  if (byte == cause.end()) return cause;
  const int length = std::countl_one(static_cast<unsigned char>(*byte));
  if (length < 2 || length > 4 || cause.end() - byte < length) return cause;
  unsigned code = *byte & (0x7f >> length);
  for (int left = length - 1; left > 0; --left) {
    if (!isNonAscii(*++byte)) return cause;  // an excerpt cut it short
    code = code << 6 | (*byte & 0x3f);
  }
  char name[16];
  std::snprintf(name, sizeof name, "U+%04X", code);
  return cause + " (it holds " + name + ", which is not ASCII)";
}

}  // namespace kata_judge::pasted
