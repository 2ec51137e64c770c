// Skips the Markdown and HTML that a copied text brings along.
#pragma once

#include <cctype>
#include <string_view>

#include "judge/cursor.h"

namespace kata_judge::pasted {

inline bool isNumeral(char letter) { return letter >= '0' && letter <= '9'; }
inline bool isLatin(char letter) { return std::isalpha(static_cast<unsigned char>(letter)); }
inline bool isNonAscii(char letter) { return static_cast<unsigned char>(letter) >= 0x80; }

// An HTML tag, a Markdown picture, or a fence with the name of its language.
inline bool skipTag(Cursor& text) {
  if (!text.atOneOf("<!`&")) return false;
  Cursor ahead = text;
  if (ahead.skip("```")) {
    ahead.takeWhile("`");
    ahead.takeUntil("`[=\n");  // with one of the first three, the line holds more than a fence
    if (!ahead.atLineEnd()) return false;
  } else if (ahead.skip("![")) {
    ahead.takeUntil(")\n");
    if (!ahead.skip(")")) return false;
  } else if (ahead.skip("</") || ahead.skip("<")) {
    if (!isLatin(ahead.peek())) return false;
    ahead.takeUntil("<>\n");
    if (!ahead.skip(">")) return false;
  } else if (!ahead.skip("&nbsp;")) {
    return false;
  }
  text = ahead;
  return true;
}

// Spaces, tags, and the marks of bold text and of code.
inline void skipMarkup(Cursor& text) {
  if (isNumeral(text.peek()) || text.atLineEnd()) return;  // the usual case
  for (text.skipSpaces(); skipTag(text) || text.skip("**") || text.skip("`");) text.skipSpaces();
}

// The mark of a quotation, of a list's item, or of a result in a terminal.
inline bool skipBullet(Cursor& text) {
  if (text.skip(">")) return true;
  if (isNonAscii(text.peek())) {
    for (const std::string_view mark : {"•", "●", "✘", "✔", "✗", "✓", "×", "√"}) {
      if (text.skip(mark)) return true;
    }
  }
  Cursor ahead = text;
  const bool numbered = isNumeral(ahead.peek());
  while (isNumeral(ahead.peek())) ahead.take(1);
  if (!ahead.atOneOf(numbered ? ".)" : "-*+")) return false;
  ahead.take(1);
  if (!ahead.atOneOf(" \t[{")) return false;
  text = ahead;
  return true;
}

// A line of dashes, or the like.
inline bool isRule(Cursor text) {
  return text.atOneOf("-=*_") && text.takeWhile("-=*_ \r").size() >= 3 && text.atLineEnd();
}

}  // namespace kata_judge::pasted
