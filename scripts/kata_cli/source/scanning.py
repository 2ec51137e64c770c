"""Just enough of C++'s grammar to search its code. Positions always stay those of the text."""

from __future__ import annotations

import re
from collections.abc import Iterator

_NOT_CODE = re.compile(
    r"""(?P<number> \b\d[\w']* )  # its digit separators open no character
      | // (?:\\\n|.)*
      | /\* [\s\S]*? (?:\*/|\Z)
      | (?P<literal> R"(?P<fence>\w*)\( [\s\S]*? \)(?P=fence)"
                   | " (?:\\[\s\S]|[^"\\\n])* "
                   | ' (?:\\.|[^'\\\n])* ' )""",
    re.VERBOSE,
)
# Code under #if 0 goes with its directive.
_DIRECTIVE = re.compile(r"(?m)^[ \t]*#(?:if 0\b[\s\S]*?#(?:else|endif)|(?:\\\n|.)*)")


def blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


def without_comments(text: str) -> str:
    """Comments become spaces, and so does the inside of each string and character."""

    def replacement(found: re.Match[str]) -> str:
        if found["literal"]:
            return '"' + blank(found[0][1:-1]) + '"'
        return found["number"] or blank(found[0])

    return _NOT_CODE.sub(replacement, text)


def code_only(text: str) -> str:
    """Comments become spaces, and strings stay."""
    return _NOT_CODE.sub(lambda found: found["literal"] or found["number"] or blank(found[0]), text)


def bare(text: str) -> str:
    """The preprocessor's lines become spaces too."""
    return _DIRECTIVE.sub(lambda found: blank(found[0]), without_comments(text))


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def closers(code: str) -> dict[int, int]:
    """Where each (, [ and { of bare code is closed, if it is."""
    unclosed: dict[str, list[int]] = {"(": [], "[": [], "{": []}
    found = {}
    for bracket in re.finditer(r"[][(){}]", code):
        if bracket[0] in unclosed:
            unclosed[bracket[0]].append(bracket.start())
        elif openings := unclosed["([{"[")]}".index(bracket[0])]]:
            found[openings.pop()] = bracket.start()
    return found


def listed(code: str, start: int, end: int) -> Iterator[tuple[int, str]]:
    """The comma-separated declarations of a stretch, each with its position."""
    depth, first = 0, start
    for mark in re.finditer(r"<<|->|[][(){}<>,]", code[start:end] + ","):
        depth += (mark[0] in ("(", "[", "{", "<")) - (mark[0] in (")", "]", "}", ">"))
        if mark[0] == "," and depth <= 0:
            piece = code[first : start + mark.start()]
            if piece.strip():
                yield first + len(piece) - len(piece.lstrip()), piece.strip()
            depth, first = 0, start + mark.end()


def string_literal(text: str) -> str:
    """As C++, with nothing in it that a compiler could take for anything but those bytes."""
    data = text.encode(errors="surrogateescape")
    plain = (
        chr(byte) if 32 <= byte < 127 and byte not in b'"\\?' else f"\\{byte:03o}" for byte in data
    )
    return '"' + "".join(plain) + '"'
