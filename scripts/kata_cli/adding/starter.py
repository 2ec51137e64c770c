"""Finds LeetCode's C++ starter in a paste."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..pasting.plain_text import plain_letters
from ..source.edits import blank
from ..source.signature import Interface, interface_in
from ..source.tokens import line_at, scan
from . import plugin_files
from .errors import Unreadable

_CLASS = re.compile(r"(?m)^[ \t]*class\s+\w+\s*(?::[^{;\n]*)?\{")
_PREAMBLE = re.compile(rf"{plugin_files.COMMENT.pattern}|^[ \t]*(?:#include|using ).*")
_AFTER = re.compile(rf"(?m)\s*;?(?:\s*?{plugin_files.BLOCK_COMMENT})?")
_MOST_CLASSES = 20
_LONGEST_CLASS = 20_000


@dataclass(frozen=True)
class Starter:
    text: str
    line: int  # of its class, in the paste
    interface: Interface
    statement: str  # the rest of the paste, with every line where it was


def _beginning(pasted: str, start: int) -> int:
    """Comments and includes just above a class go with it, unless they hold the statement."""
    for above in reversed(list(_PREAMBLE.finditer(pasted, 0, start))):
        if pasted[above.end() : start].strip() or plugin_files.holds_an_example(above[0]):
            break
        start = above.start()
    return start


def _end_of_the_class(pasted: str, start: int, line: int) -> int:
    """Prose may follow it, so the reader is given no more than the class."""
    depth = 0
    for token in scan(pasted[start : start + _LONGEST_CLASS]).code:
        depth += {"{": 1, "}": -1}.get(token.text, 0)
        if token.text == "}" and not depth:
            return start + token.end
    if len(pasted) - start > _LONGEST_CLASS:
        raise Unreadable(line, f"this class is over the limit of {_LONGEST_CLASS:,} characters")
    raise Unreadable(line, "this class is never closed: copy the whole starter")


def _candidates(pasted: str) -> list[Starter]:
    # Spaces for comments, where a statement's apostrophes and slashes are no C++.
    outside = plugin_files.COMMENT.sub(lambda found: blank(found[0]), pasted)
    openings = list(_CLASS.finditer(outside))
    if len(openings) > _MOST_CLASSES:
        raise Unreadable(0, f"it holds more than the limit of {_MOST_CLASSES} classes")
    found = []
    for opening in openings:
        start = opening.start()
        line = line_at(pasted, start)
        end = _end_of_the_class(pasted, start, line)
        after = _AFTER.match(pasted, end)
        assert after
        first = _beginning(pasted, start)
        last = end if plugin_files.holds_an_example(after[0]) else after.end()
        whole = plain_letters(pasted[first:last])
        own = plain_letters(pasted[start:end])
        if re.search(r"\bpublic\s*:", own) and (interface := interface_in(whole)):
            rest = pasted[:first] + "\n" * whole.count("\n") + pasted[last:]
            found.append(Starter(whole, line, interface, plugin_files.uncommented(rest)))
    return found


def find(pasted: str) -> Starter:
    """A statement may show other classes, such as a Node or an interface that is given."""
    found = _candidates(pasted)
    if not found:
        other = re.search(r"(?m)^[ \t]*(class \w+|func |impl |var \w+ = function)", pasted)
        line = line_at(pasted, other.start(1)) if other else 0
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
