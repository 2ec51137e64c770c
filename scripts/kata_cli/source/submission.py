"""The part of a file that would reach LeetCode."""

from __future__ import annotations

import re

from . import scanning
from .functions import Function, functions

# The marks of vscode-leetcode, leetcode.nvim, leetgo and JetBrains' LeetCode Editor.
_REGION = re.compile(
    r"(?m)^[ \t]*/[/*].*(?:@lc code=(?:start|begin)|@leet start|leetcode submit region begin).*\n"
    r"((?:.*\n)*?.*?)[ \t]*/[/*][^\n/]*(?:@lc code=end|@leet end|leetcode submit region end)"
)


def region(text: str) -> tuple[int, int] | None:
    """The start and end of what an editor's plugin submits, if the file marks that."""
    found = _REGION.search(text)
    return found.span(1) if found else None


def submitted(text: str) -> str:
    """The lines before it stay, empty, so that every line keeps its number."""
    start, end = region(text) or (0, len(text))
    return "\n" * text.count("\n", 0, start) + text[start:end]


def main_of(text: str) -> Function | None:
    code = scanning.bare(text)
    for each in functions(code):
        if each.name == "main" and code.count("{", 0, each.start) == code.count("}", 0, each.start):
            return each
    return None


def without_main(text: str) -> str:
    while main := main_of(text):
        end = main.closing + 1
        text = text[: main.start] + scanning.blank(text[main.start : end]) + text[end:]
    return text
