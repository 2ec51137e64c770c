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


def _code_of(letter: str) -> str:
    return f"U+{ord(letter):04X}"


def _plain_form(letter: str) -> str:
    """What it looks like in ASCII, or ""."""
    plain = _MEANT.get(letter) or unicodedata.normalize("NFKC", letter)
    return plain if plain.isascii() or plain.isspace() else ""


def _description(letter: str) -> str:
    """Of one that is no look-alike. Empty for a letter that a name may hold."""
    if re.match(UNDECODED, letter):
        return tr("a character that is not UTF-8, perhaps full-width punctuation in GBK: retype it")
    code = _code_of(letter)
    if _plain_form(letter):
        return tr("a no-break or wide space ({code}): use ordinary spaces", code=code)
    if f"a{letter}".isidentifier() and letter.isprintable():
        return ""
    return tr("a character that code cannot hold ({code}): delete it", code=code)


def _outside_ascii(code: Code) -> list[Token]:
    tokens = [*code.tokens, *(token for each in code.directives for token in each.tokens)]
    return [each for each in tokens if each.sort is not Sort.LITERAL and not each.text.isascii()]


def _on_one_line(tokens: list[Token]) -> str:
    if any(_PROSE.search(token.text) for token in tokens):
        return tr("this is text, not code: make it a comment, with // or /* */")
    letters = dict.fromkeys(each for token in tokens for each in token.text if not each.isascii())
    look_alikes = {each: plain for each in letters if (plain := _plain_form(each)).strip()}
    said = [_description(each) for each in letters if each not in look_alikes]
    if look_alikes:
        retype = tr(
            "the full-width or look-alike {letters}: type {plain} with the input method in English",
            letters=" ".join(f"{each} ({_code_of(each)})" for each in look_alikes),
            plain=" ".join(look_alikes.values()),
        )
        said.insert(0, retype)
    return "; ".join(dict.fromkeys(filter(None, said)))


def strays(code: Code) -> list[Place]:
    """All on each line, outside comments and strings."""
    lines: dict[int, list[Token]] = {}
    for token in _outside_ascii(code):
        lines.setdefault(code.line_at(token.start), []).append(token)
    return sorted(Place(line, said) for line, held in lines.items() if (said := _on_one_line(held)))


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
