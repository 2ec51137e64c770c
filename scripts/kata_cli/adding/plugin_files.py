"""Editor plugins write the statement into a comment above the class."""

from __future__ import annotations

import re

from ..pasting.plain_text import STRING

BLOCK_COMMENT = r"^[ \t]*/\*(?:(?!\*/|/\*)[\s\S])*\*/"
COMMENT = re.compile(rf"(?m){BLOCK_COMMENT}|^[ \t]*//.*(?:\n[ \t]*//.*)*")
_MARK = re.compile(r"(?m)^[ \t]*(?://|/\*+|\*/|\*(?= |$))|\*/\Z")


def holds_an_example(comment: str) -> bool:
    return bool(re.search(r"\bInput\b|输入", comment) and re.search(r"\bOutput\b|输出", comment))


def _is_wrapped(line: str) -> bool:
    """leetcode-editor cuts a long line anywhere, and ends every other with a space."""
    outside = re.sub(STRING, "", line)
    is_in_a_literal = outside.count("[") > outside.count("]") or '"' in outside
    return is_in_a_literal and not line.endswith(" ")


def _rejoined(text: str) -> str:
    """Empty lines follow a line that was joined, so that the later ones keep their numbers."""
    lines: list[str] = []
    parts: list[str] = []
    for line in text.split("\n"):
        parts.append(line)
        if not line or line.endswith(" ") or (len(parts) == 1 and not _is_wrapped(line)):
            lines += ["".join(parts), *[""] * (len(parts) - 1)]
            parts = []
    return "\n".join([*lines, *parts])


def uncommented(statement: str) -> str:
    def as_prose(comment: re.Match[str]) -> str:
        if not holds_an_example(comment[0]):
            return comment[0]
        prose = _MARK.sub("", comment[0])
        is_wrapped_by_a_plugin = comment[0].lstrip().startswith("//") and " \n" in prose
        return _rejoined(prose) if is_wrapped_by_a_plugin else prose

    return COMMENT.sub(as_prose, statement)
