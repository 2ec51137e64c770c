"""Turns the characters that web pages, word processors and Chinese keyboards give into ASCII."""

from __future__ import annotations

import re
import unicodedata

# Unicode does not count these as forms of an ASCII character, but people type them as such.
_LOOKALIKES = str.maketrans("“”„‘’、。【】−↩\x85\u2028\u2029", '"""\'\',.[]-    ', "\ufe0e\ufe0f")
_STRING = re.compile(r"""("[^"\\]*(?:\\.[^"\\]*)*"|(?<!\w)'[^'\\]*(?:\\.[^'\\]*)*')""")


def plain_text(text: str) -> str:
    """Every line keeps its number. What stands in straight quotes is data, and stays as it is."""
    if text.isascii():
        return text
    return "\n".join(line if line.isascii() else _plain_line(line) for line in text.split("\n"))


def _plain_line(line: str) -> str:
    parts = _STRING.split(line)
    parts[::2] = [part if part.isascii() else part.translate(_FORMS) for part in parts[::2]]
    return "".join(parts)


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
