"""Puts a finished sentence into the reader's language, if the catalogue has its pattern.

That is for text which is not made here and now: a cause in the history, which may be from another
language or release, and what a problem's files, a sanitizer or the system say.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from string import Formatter
from typing import NamedTuple

from . import catalogue
from .messages import SPOKEN, tr
from .terminal import width_of

_LEAST_WORDING = 4  # columns. With less, as in "{name}: {cause}", a pattern would fit any text.

# No code says these, but they are in the catalogue to be retold.
SAID_BY_OTHERS = (
    tr("example {number}"),
    tr("From the statement."),
    tr("made"),
    tr("made, size {size}"),
    tr("signed integer overflow: {sum} cannot be represented in type {type}"),
    tr("division by zero"),
    tr("index {index} out of bounds for type {type}"),
    tr("shift exponent {count} is too large for {bits}-bit type {type}"),
    tr("shift exponent {count} is negative"),
    tr("No such file or directory"),
    tr("Permission denied"),
    tr("Is a directory"),
    tr("Not a directory"),
    tr("No space left on device"),
    tr("Read-only file system"),
    tr("argument {name}: {cause}"),
)


class _Pattern(NamedTuple):
    parts: list[tuple[str, str]]  # some words, and the field after them or ""
    singular: str  # what it becomes
    plural: str

    @property
    def wording(self) -> int:
        return width_of("".join(re.sub(r"\W", "", words) for words, _ in self.parts))

    def fields_in(self, text: str) -> dict[str, str] | None:
        found, rest = {}, text
        for at, (words, name) in enumerate(self.parts):
            if not rest.startswith(words):
                return None
            rest = rest[len(words) :]
            if name:
                following = self.parts[at + 1][0] if at + 1 < len(self.parts) else ""
                is_last = at + 2 >= len(self.parts) and not self.parts[-1][1]
                end = rest.rfind(following) if is_last or not following else rest.find(following, 1)
                if end < 1:
                    return None
                found[name], rest = rest[:end], rest[end:]
        return None if rest else found


def _parts(sentence: str) -> list[tuple[str, str]]:
    return [(words, name or "") for words, name, _, _ in Formatter().parse(sentence)]


def _each_pattern() -> Iterator[_Pattern]:
    chinese = catalogue.of("zh")
    for english, twin in chinese.twins.items():
        plural = chinese.plurals.get(english, english)
        if SPOKEN == "zh":
            yield from (_Pattern(_parts(form), twin, twin) for form in {english, plural})
        else:
            yield _Pattern(_parts(twin), english, plural)


@cache
def _patterns() -> list[_Pattern]:
    """The most particular first."""
    worded = (each for each in _each_pattern() if each.wording >= _LEAST_WORDING)
    return sorted(worded, key=lambda each: -each.wording)


@lru_cache(maxsize=1024)
def retold(text: str) -> str:
    if text.isascii() and SPOKEN != "zh":
        return text
    if twin := catalogue.of(SPOKEN).twins.get(text):
        return twin
    for pattern in _patterns():
        if (fields := pattern.fields_in(text)) is not None:
            sentence = pattern.singular if fields.get("count") == "1" else pattern.plural
            told = {name: "; ".join(map(retold, it.split("; "))) for name, it in fields.items()}
            return "".join(words + told.get(name, "") for words, name in _parts(sentence))
    return text
