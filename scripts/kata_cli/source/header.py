"""The labelled fields of a file's opening comment."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

_LABELLED = re.compile(r"// ([A-Z][a-z]+): +(.*)")


def _lines(text: str) -> Iterator[tuple[str, str]]:
    """The field of each line of the comment, and the line's part of its value."""
    key = "Title"
    for number, line in enumerate(text.split("\n")):
        if not line.startswith("//"):
            return
        value = line[2:]
        if number and (labelled := _LABELLED.fullmatch(line)):
            key, value = labelled.groups()
        yield key, value.strip()


def fields(text: str) -> dict[str, str]:
    """The comment's first line comes back as "Title"."""
    found: dict[str, str] = {}
    for key, value in _lines(text):
        found[key] = f"{found.get(key, '')} {value}".strip()
    return found


def without(text: str, keys: Sequence[str]) -> str:
    """Drops those fields, each with its further lines."""
    dropped = {number for number, (key, _) in enumerate(_lines(text)) if key in keys}
    return "\n".join(line for number, line in enumerate(text.split("\n")) if number not in dropped)
