"""Characters that look harmless in an editor, and are not to a compiler."""

from __future__ import annotations

import re
import unicodedata

from ..system.messages import tr
from .code import UNDECODED, Code, Place
from .tokens import Sort, Token

# What a Chinese input method types for these keys. Normalisation knows the other look-alikes.
_MEANT = dict(zip("。、“”‘’【】「」《》—–−·×", ".\\\"\"''[]{}<>---.*"))
_PROSE = re.compile(r"[^\x00-\x7f]{7}")  # too long for a name
_SWALLOWS = re.compile(rf"{UNDECODED}\\\n(?![ \t]*(//|\n|\Z))")


def _description(letter: str) -> str:
    """Empty for a letter that a name may hold."""
    if re.match(UNDECODED, letter):
        return tr("a character that is not UTF-8, perhaps full-width punctuation in GBK: retype it")
    code = f"U+{ord(letter):04X}"
    plain = _MEANT.get(letter) or unicodedata.normalize("NFKC", letter)
    if plain.isspace():
        return tr("a no-break or wide space ({code}): use ordinary spaces", code=code)
    if plain.isascii():
        return tr(
            "the full-width or look-alike {letter} ({code}): type {plain} with the input method in"
            " English",
            letter=letter,
            code=code,
            plain=plain,
        )
    if f"a{letter}".isidentifier() and letter.isprintable():
        return ""
    return tr("a character that code cannot hold ({code}): delete it", code=code)


def _outside_ascii(code: Code) -> list[Token]:
    tokens = [*code.tokens, *(token for each in code.directives for token in each.tokens)]
    return [each for each in tokens if each.sort is not Sort.LITERAL and not each.text.isascii()]


def strays(code: Code) -> list[Place]:
    """The first on each line, outside comments and strings."""
    found: dict[int, str] = {}
    for token in _outside_ascii(code):
        line = code.line_at(token.start)
        if _PROSE.search(token.text):
            found[line] = tr("this is text, not code: make it a comment, with // or /* */")
        elif line not in found:
            described = (_description(letter) for letter in token.text if not letter.isascii())
            if what := next(filter(None, described), ""):
                found[line] = what
    return sorted(Place(line, what) for line, what in found.items())


def swallowing_comments(code: Code) -> list[Place]:
    """In GBK and Big5, the second byte of some characters is a backslash."""
    what = tr(
        "the file is not UTF-8, so the compiler reads this comment's last character as a backslash,"
        " and takes the next line as part of the comment. Save the file as UTF-8."
    )
    return [
        code.place(comment.start + ending.start(), what)
        for comment in code.comments
        if comment.text.startswith("//") and (ending := _SWALLOWS.search(comment.text))
    ]
