"""Finds LeetCode's C++ starter in a paste."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..judging.plain_text import plain_letters
from ..source import scanning
from ..source.signature import Interface, interface_in
from .errors import Unreadable

_CLASS = re.compile(r"(?m)^[ \t]*class\s+\w+\s*(?::[^{;\n]*)?\{")
_COMMENT = r"^[ \t]*/\*(?:(?!\*/|/\*)[\s\S])*\*/"
_BEFORE = re.compile(rf"(?m)(?:(?:{_COMMENT}|^[ \t]*(?://|#include|using ).*)\s*)*\Z")
_AFTER = re.compile(rf"(?m)\s*;?(?:\s*{_COMMENT})?")
_LONGEST_OPENING = 3000


@dataclass(frozen=True)
class Starter:
    text: str
    line: int  # of its class, in the paste
    interface: Interface
    statement: str  # the rest of the paste, with every line where it was


def _candidates(pasted: str) -> list[Starter]:
    # Spaces for comments, where a statement's apostrophes and slashes are no C++.
    outside = re.sub(f"(?m){_COMMENT}", lambda found: scanning.blank(found[0]), pasted)
    found = []
    for opening in _CLASS.finditer(outside):
        start = opening.start()
        closing = scanning.closers(scanning.bare(pasted[start:])).get(opening.end() - 1 - start)
        line = scanning.line_at(pasted, start)
        if closing is None:
            raise Unreadable(line, "this class is never closed: copy the whole starter")
        after = _AFTER.match(pasted, start + closing + 1)
        before = _BEFORE.search(pasted, max(start - _LONGEST_OPENING, 0), start)
        assert before and after
        whole = plain_letters(pasted[before.start() : after.end()])
        own = plain_letters(pasted[start : start + closing + 1])
        if re.search(r"\bpublic\s*:", own) and (interface := interface_in(whole)):
            rest = pasted[: before.start()] + "\n" * whole.count("\n") + pasted[after.end() :]
            found.append(Starter(whole, line, interface, rest))
    return found


def find(pasted: str) -> Starter:
    """A statement may show other classes, such as a Node or an interface that is given."""
    found = _candidates(pasted)
    if not found:
        other = re.search(r"(?m)^\s*(class \w+|func |impl |var \w+ = function)", pasted)
        line = scanning.line_at(pasted, other.start(1)) if other else 0
        raise Unreadable(
            line,
            "no C++ starter was found. Choose C++ in LeetCode's editor, and paste its code too,"
            " before or after the statement",
        )
    return next((each for each in found if each.interface.owner == "Solution"), found[-1])


def emptied(starter: Starter, returns_something: bool) -> str:
    """Whatever stood in the methods is gone: a starter must not hold a solution."""
    text, interface = starter.text, starter.interface
    shapes = [each.shape for each in (*interface.methods, *interface.constructors)]
    for shape in sorted(shapes, key=lambda each: -each.opening):
        ending = "        return {};\n" * (returns_something and shape.returns not in ("", "void"))
        body = f"{{\n        // Your code here.\n{ending}    }}"
        text = text[: shape.opening] + body + text[shape.closing + 1 :]
    return re.sub(r"(?m)^\};?(?=\s*(/\*|\Z))", "};", text.strip("\n").rstrip()) + "\n"
