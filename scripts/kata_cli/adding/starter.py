"""Finds LeetCode's C++ starter in a paste."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..pasting.plain_text import plain_letters
from ..source.edits import blank, without_comments
from ..source.functions import Function
from ..source.signature import Interface, interface_in
from ..source.tokens import line_at, scan
from ..system.messages import tr
from . import entries, plugin_files
from .errors import Unreadable

_CLASS = re.compile(r"(?m)^[ \t]*class\s+\w+\s*(?::[^{;\n]*)?\{")
_PREAMBLE = re.compile(rf"{plugin_files.COMMENT.pattern}|^[ \t]*(?:#include|using ).*")
_AFTER = re.compile(rf"(?m)\s*;?(?:\s*?(?:{plugin_files.BLOCK_COMMENT}|^//.*(?:\n//.*)*))?")
_MOST_CLASSES = 20
_LONGEST_CLASS = 20_000


@dataclass(frozen=True)
class Starter:
    definitions: list[str]  # LeetCode's comments above the class, which show a node's type
    usage: list[str]  # and those below it
    holds_a_solution: bool
    line: int  # of its class, in the paste
    interface: Interface  # without a solution's helpers
    statement: str  # the rest of the paste, with every line where it was


@dataclass(frozen=True)
class _Class:
    start: int
    end: int
    interface: Interface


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
        cause = tr("this class is over the limit of {limit:,} characters", limit=_LONGEST_CLASS)
        raise Unreadable(line, cause)
    raise Unreadable(line, tr("this class is never closed: copy the whole starter"))


def _spans(pasted: str) -> list[tuple[int, int]]:
    """Where each class starts and ends."""
    # Spaces for comments, where a statement's apostrophes and slashes are no C++.
    outside = plugin_files.COMMENT.sub(lambda found: blank(found[0]), pasted)
    starts = [opening.start() for opening in _CLASS.finditer(outside)]
    if len(starts) > _MOST_CLASSES:
        cause = tr("it holds more than the limit of {limit} classes", limit=_MOST_CLASSES)
        raise Unreadable(0, cause)
    return [(start, _end_of_the_class(pasted, start, line_at(pasted, start))) for start in starts]


def _the_class(pasted: str) -> _Class:
    """A statement may show other classes, such as a Node, and a solution may have its own."""
    found = [
        _Class(start, end, interface)
        for start, end in _spans(pasted)
        if (interface := interface_in(plain_letters(pasted[start:end])))
    ]
    if not found:
        other = re.search(r"(?m)^[ \t]*(class \w+|func |impl |var \w+ = function)", pasted)
        raise Unreadable(
            line_at(pasted, other.start(1)) if other else 0,
            tr(
                "no C++ starter was found. Choose C++ in LeetCode's editor, and paste its code too,"
                " before or after the statement"
            ),
        )
    called = [each for each in found if f'["{each.interface.owner}"' in pasted]
    solutions = [each for each in found if each.interface.owner == "Solution"]
    return [*called, *solutions, found[-1]][0]


def _statement(pasted: str, own: _Class) -> str:
    after = _AFTER.match(pasted, own.end)
    assert after
    first = _beginning(pasted, own.start)
    last = own.end if plugin_files.holds_an_example(after[0]) else after.end()
    rest = pasted[:first] + "\n" * pasted.count("\n", first, last) + pasted[last:]
    return plugin_files.statement(pasted, rest)


def _leetcodes_comments(pasted: str, words: str) -> list[str]:
    comments = re.findall(f"(?m){plugin_files.BLOCK_COMMENT}", pasted)
    fitting = (
        each for each in comments if words in each and not plugin_files.holds_an_example(each)
    )
    return list(dict.fromkeys(plain_letters(each).strip() for each in fitting))


def _definitions(pasted: str, interface: Interface) -> list[str]:
    """People take LeetCode's Node out of its comment, so that their file compiles alone."""
    comments = _leetcodes_comments(pasted, "Definition for")
    passed = [token.text for each in interface.methods for token in scan(each.declaration).code]
    if comments or "Node" not in passed:
        return comments
    classes = [without_comments(pasted[start:end]).strip() for start, end in _spans(pasted)]
    nodes = [each for each in classes if scan(each).code[1].text == "Node"]
    return [f"/*\n{plain_letters(each)};\n*/" for each in nodes[:1]]


def find(pasted: str) -> Starter:
    own = _the_class(pasted)
    interface, statement = own.interface, _statement(pasted, own)
    usage = _leetcodes_comments(pasted, "object will be instantiated")
    holds_a_solution = any(each.braces.inside for each in interface.methods)
    if holds_a_solution:
        code = plain_letters(pasted[own.start : own.end])
        interface = entries.without_helpers(interface, code, statement, "\n".join(usage))
    definitions = _definitions(pasted, interface)
    line = line_at(pasted, own.start)
    return Starter(definitions, usage, holds_a_solution, line, interface, statement)


def _empty(method: Function, returns_something: bool) -> str:
    lines = [f"    {method.declaration} {{", "        // Your code here."]
    if returns_something and method.returns not in ("", "void"):
        lines.append("        return {};")
    return "\n".join([*lines, "    }"])


def emptied(starter: Starter, returns_something: bool) -> str:
    """Written afresh from the declarations, so that nothing of a solution can stay."""
    interface = starter.interface
    methods = [*interface.constructors, *interface.methods]
    members = "\n\n".join(_empty(each, returns_something) for each in methods)
    written = "\n".join(
        [*starter.definitions, f"class {interface.owner} {{\npublic:", members, "};"]
    )
    return "\n\n".join([written, *starter.usage]) + "\n"
