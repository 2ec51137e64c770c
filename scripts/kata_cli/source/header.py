"""The labelled fields of a file's opening comment."""

from __future__ import annotations

import re
from collections.abc import Sequence


def fields(text: str) -> dict[str, str]:
    """The comment's first line comes back as "Title"."""
    found: dict[str, str] = {}
    key = "Title"
    for line in text.split("\n"):
        if not line.startswith("//"):
            break
        value = line[2:].strip()
        labelled = re.fullmatch(r"// ([A-Z][a-z]+): +(.*)", line)
        if labelled and found:
            key, value = labelled.groups()
        found[key] = f"{found.get(key, '')} {value}".strip()
    return found


def without(text: str, keys: Sequence[str]) -> str:
    """Drops those fields of the opening comment, each with its further lines."""
    comment = re.match(r"(?://.*\n)*", text)
    assert comment
    field = rf"(?m)^// (?:{'|'.join(keys)}): .*\n(?://  .*\n)*"
    return re.sub(field, "", comment[0]) + text[comment.end() :]
