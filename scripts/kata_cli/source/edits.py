"""Changes to C++ text that keep every line's number, and text to put into it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from .tokens import Token, scan


class Edit(NamedTuple):
    position: int
    inserted: str
    removed: int = 0  # characters


def edited(text: str, edits: Iterable[Edit]) -> str:
    """Insertions at one position keep their order."""
    pieces, start = [], 0
    for edit in sorted(edits, key=lambda each: each.position):
        pieces += [text[start : edit.position], edit.inserted]
        start = edit.position + edit.removed
    return "".join([*pieces, text[start:]])


def blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


def blanked(text: str, tokens: Iterable[Token]) -> str:
    return edited(text, (Edit(each.start, blank(each.text), len(each.text)) for each in tokens))


def without_comments(text: str) -> str:
    return blanked(text, scan(text).comments)


def string_literal(text: str) -> str:
    """As C++, with nothing in it that a compiler could take for anything but those bytes."""
    data = text.encode(errors="surrogateescape")
    plain = (
        chr(byte) if 32 <= byte < 127 and byte not in b'"\\?' else f"\\{byte:03o}" for byte in data
    )
    return '"' + "".join(plain) + '"'
