"""Turns "// @name(arguments)" comments into calls, keeping every line's number."""

from __future__ import annotations

import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import lru_cache

from ..system.errors import KataError
from ..system.messages import tr
from .brackets import paired, spelled, text_at
from .edits import Edit, edited
from .tokens import Token, line_at, scan

_OPENING = re.compile(r"//\s*@(\w+)(\(.*)")


@dataclass(frozen=True)
class _Marker:
    comment: Token
    name: str
    arguments: str
    is_alone: bool  # on its line
    after: str  # the last token of code before it
    statement_line: int


@lru_cache(maxsize=4)
def _by_line(source: str) -> dict[int, _Marker]:
    """Any text may follow a marker's closing bracket."""
    code, comments, _ = scan(source)
    starts = [each.start for each in code]
    found = {}
    for comment in comments:
        opening = _OPENING.fullmatch(comment.text)
        brackets = paired(scan(opening[2]).code)[0] if opening else None
        if not opening or not brackets or not brackets.closer:
            continue
        line, following = line_at(source, comment.start), bisect_left(starts, comment.start)
        is_last = text_at(code, following) in ("", "}")
        found[line] = _Marker(
            comment,
            opening[1],
            spelled(brackets.inside),
            is_alone=not following or line_at(source, code[following - 1].end) < line,
            after=text_at(code, following - 1),
            statement_line=line if is_last else line_at(source, starts[following]),
        )
    return found


def names_by_line(source: str) -> dict[int, str]:
    return {line: marker.name for line, marker in _by_line(source).items()}


def statement_line(source: str, line: int) -> int:
    """The line that a marker speaks of: the next one with code, unless that only closes a block."""
    return _by_line(source)[line].statement_line


def with_calls(source: str, function: str = "mark") -> str:
    """Refuses a marker that would change the program or run at the wrong moment."""
    edits = []
    for line, marker in _by_line(source).items():
        if not marker.is_alone:
            refusal = tr("line {line}: the marker @{name} must stand alone on its line")
        elif marker.after in (")", "else", "do"):
            refusal = tr("line {line}: the marker @{name} needs braces around its branch")
        else:
            arguments = ", ".join(filter(None, [str(line), f'"{marker.name}"', marker.arguments]))
            call = f"::kata_judge::{function}({arguments});"
            edits.append(Edit(marker.comment.start, call, len(marker.comment.text)))
            continue
        raise KataError(refusal.format(line=line, name=marker.name))
    return edited(source, edits)


def removed(source: str) -> str:
    marked = {line for line, marker in _by_line(source).items() if marker.is_alone}
    lines = enumerate(source.split("\n"), start=1)
    return "\n".join(line for number, line in lines if number not in marked)
