"""The numbers and characters in a solution. It may treat inputs with those specially."""

from __future__ import annotations

import re
from collections.abc import Iterator

from .code import Code
from .tokens import Sort

_NUMBER = re.compile(r"(0x[0-9a-f]{1,15}|\d{1,18})(?:e(\d\d?))?u?l{0,2}")
_MOST_LETTERS = 12  # of one string
_ALWAYS_TRIED = (0, 1, 2)


def _in(code: Code) -> Iterator[int]:
    for token in code.tokens:
        if token.sort is Sort.LITERAL:
            yield from map(ord, token.text[1:-1][:_MOST_LETTERS])
        elif found := _NUMBER.fullmatch(token.text.lower().replace("'", "")):
            yield int(found[1], 16 if "x" in found[1] else 10) * 10 ** int(found[2] or 0)


def of(code: Code) -> set[int]:
    return set(_in(code)).difference(_ALWAYS_TRIED)
