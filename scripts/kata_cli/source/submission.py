"""The part of a file that would reach LeetCode."""

from __future__ import annotations

from collections.abc import Sequence

from .brackets import flat
from .edits import blanked
from .functions import Function, functions
from .tokens import Token, scan
from .tree import parse

# The marks of vscode-leetcode, leetgo, leetcode.nvim and JetBrains' LeetCode Editor.
_BEGINS = ("@lc code=start", "@lc code=begin", "@leet start", "leetcode submit region begin")
_ENDS = ("@lc code=end", "@leet end", "leetcode submit region end")


def _comment_with(marks: Sequence[str], text: str, after: int) -> Token | None:
    comments = (each for each in scan(text).comments if each.start >= after)
    return next((each for each in comments if any(mark in each.text for mark in marks)), None)


def region(text: str) -> tuple[int, int] | None:
    """The start and end of what an editor's plugin submits, if the file marks that."""
    opening = _comment_with(_BEGINS, text, 0)
    start = text.find("\n", opening.end) + 1 if opening else 0
    closing = _comment_with(_ENDS, text, start) if start else None
    return (start, len(text[: closing.start].rstrip(" \t"))) if closing else None


def submitted(text: str) -> str:
    """The lines before it stay, empty, so that every line keeps its number."""
    start, end = region(text) or (0, len(text))
    return "\n" * text.count("\n", 0, start) + text[start:end]


def mains(text: str) -> list[Function]:
    if "main" not in text:
        return []
    file = parse(scan(text).code)
    return [it for it in functions(file) if it.name == "main" and it.statement.parent is file]


def without_main(text: str) -> str:
    parts = [token for each in mains(text) for token in (*each.statement.head, each.braces)]
    return blanked(text, flat(parts))
