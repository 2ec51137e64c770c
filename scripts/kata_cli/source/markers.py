"""Turns "// @name(arguments)" comments into calls, keeping every line's number."""

from __future__ import annotations

import re

from ..system.errors import KataError

_MARKER = re.compile(r"(.*?)//\s*@(\w+)\((.*)\)\s*")


def names_by_line(source: str) -> dict[int, str]:
    found = (_MARKER.fullmatch(line) for line in source.split("\n"))
    return {
        number: marker[2]
        for number, marker in enumerate(found, start=1)
        if marker and "//" not in marker[1]  # not in code that is commented out
    }


def with_calls(source: str) -> str:
    """Refuses a marker that would change the program or run at the wrong moment."""
    lines = source.split("\n")
    marked = names_by_line(source)
    code_before = ""
    for number, line in enumerate(lines, start=1):
        marker = _MARKER.fullmatch(line)
        if not marker or number not in marked:
            code_before = re.sub(r"//.*|^\s*#.*", "", line).strip() or code_before
            continue
        indent, name, arguments = marker.groups()
        if indent.strip():
            raise KataError(f"line {number}: the marker @{name} must stand alone on its line")
        if re.search(r"(\)|\belse|\bdo)$", code_before):
            raise KataError(f"line {number}: the marker @{name} needs braces around its branch")
        rest = f", {arguments}" if arguments.strip() else ""
        lines[number - 1] = f'::kata_judge::mark({number}, "{name}"{rest});'
    return "\n".join(lines)


def removed(source: str) -> str:
    marked = names_by_line(source)
    lines = enumerate(source.split("\n"), start=1)
    return "\n".join(
        line for number, line in lines if number not in marked or not line.lstrip().startswith("//")
    )
