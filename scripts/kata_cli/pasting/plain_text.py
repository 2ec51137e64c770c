"""Frees a pasted text of the characters and markup that web pages and Chinese keyboards add."""

from __future__ import annotations

import html
import re
import unicodedata

# Unicode does not count these as forms of an ASCII character, but people type them as such.
_LOOKALIKES = str.maketrans("“”„‘’、。【】−↩\x85\u2028\u2029", '"""\'\',.[]-    ', "\ufe0e\ufe0f")
STRING = r"""((?<!\\)"[^"\\\n]*(?:\\.[^"\\\n]*)*"|(?<![\w\\])'[^'\\\n]*(?:\\.[^'\\\n]*)*')"""

# A list's mark counts only before a value or a word: a row of a grid may begin in the same way.
_BULLET = r"(?:[-*+]|\d+[.)]) +(?=[\[{*`]|[^\W\d_]{2}|\w+ ?=|\d+\s*$|\S{20})"
_OPENING = re.compile(rf"(?m)^ *(?:```[\w+]*\s*?$|(?:[>•✘✔✗✓] *|{_BULLET}|#{{2,}} +)+)")
_WRAPPER = re.compile(
    rf"{STRING}|\*\*(\S.*?)\*\*|`+|(&(?:nbsp|quot|lt|gt|amp|#39);)|!\[[^][\n]*\]\([^()\n]*\)"
    r"|</?(?:b|br|code|div|em|img|li|p|pre|span|strong|ul)\b[^<>\n]*>"
)


def plain_text(text: str) -> str:
    """Every line keeps its number. What stands in straight quotes is data, and stays as it is."""
    if not text.isascii():
        text = "\n".join(line if line.isascii() else _plain_line(line) for line in text.split("\n"))
    if not text.isascii() or any(mark in text for mark in " `>"):
        text = _OPENING.sub("", text)
    return _unwrapped(text) if any(mark in text for mark in "*`&!<") else text


def _plain_line(line: str) -> str:
    parts = re.split(STRING, line)
    parts[::2] = map(plain_letters, parts[::2])
    return "".join(parts)


def _unwrapped(text: str) -> str:
    def inside(found: re.Match[str]) -> str:
        return (
            found[1] or _unwrapped(found[2] or "") or plain_letters(html.unescape(found[3] or ""))
        )

    return _WRAPPER.sub(inside, text)


def plain_letters(text: str) -> str:
    return text if text.isascii() else text.translate(_FORMS)


class _PlainForms(dict[int, str]):
    """A table for str.translate that fills itself."""

    def __missing__(self, code: int) -> str:
        letter = chr(code)
        plain = unicodedata.normalize("NFKC", letter).translate(_LOOKALIKES)
        if unicodedata.category(letter) == "Cf":
            plain = ""
        elif not letter.isdecimal() and any(map(str.isdecimal, plain)):
            plain = letter  # or 10⁴ would be read as 104
        self[code] = plain
        return plain


_FORMS = _PlainForms()
