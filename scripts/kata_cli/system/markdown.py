"""Markdown: keeps a user's text as text, and parts a page at its headings."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

ESCAPE = r"\\([!-/:-@[-`{-~])"  # a backslash before punctuation
_FENCE = re.compile(r" {0,3}(`{3,}(?=[^`]*$)|~{3,})(.*)")
_HEADING = re.compile(r" {0,3}(#{1,6})[ \t\u3000](.*\S)")
_DEEPEST = 6


def escaped(text: str) -> str:
    return re.sub(r"[][\\`*_<>&#~$]", r"\\\g<0>", text)


def unescaped(text: str) -> str:
    return re.sub(ESCAPE, r"\1", text)


def _fence(text: str, shortest: int) -> str:
    """Longer than any run of backticks in the text."""
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall(r"`+", text))])


def inline_code(text: str) -> str:
    words = " ".join(text.split())
    fence = _fence(text, 1)
    return f"{fence} {words} {fence}" if "`" in text else f"{fence}{words}{fence}"


def code_block(code: str, language: str) -> str:
    fence = _fence(code, 3)
    return f"{fence}{language}\n{code}\n{fence}"


def _open_blocks(text: str) -> Iterator[tuple[str, str]]:
    """Each line, with what would end the code block or the comment that is open after it."""
    ending = ""
    for line in text.split("\n"):
        fence = _FENCE.match(line)
        if ending == "-->":
            ending = "" if ending in line else ending
        elif ending:
            if fence and fence[1].startswith(ending.strip()) and not fence[2].strip():
                ending = ""
        elif fence:
            ending = line[: fence.end(1)]  # with its indent, since it may stand in a list
        elif re.match(" {0,3}<!--", line) and "-->" not in line:
            ending = "-->"
        yield line, ending


def closed(text: str) -> str:
    """Ends a code block or a comment that was left open, and would swallow whatever follows."""
    *_, (_, ending) = _open_blocks(text)
    return f"{text}\n{ending}" if ending else text


def has_code(text: str) -> bool:
    return any(map(_FENCE.match, text.split("\n")))


class Part(NamedTuple):
    level: int
    heading: str
    body: str


def sections(text: str) -> list[Part]:
    """Text before the first heading has the heading "". An #include in a block is no heading."""
    parts: list[tuple[int, str, list[str]]] = [(0, "", [])]
    for line, ending in _open_blocks(text):
        if not ending and (heading := _HEADING.match(line)):
            parts.append((len(heading[1]), heading[2].strip(), []))
        else:
            parts[-1][2].append(line)
    found = [Part(level, name, "\n".join(body).strip("\n").rstrip()) for level, name, body in parts]
    return [each for each in found if each.heading or each.body]


def _is_inside(outer: Part, later: Part) -> bool:
    return later.level > outer.level


def without_empty(listed: Sequence[Part]) -> list[Part]:
    """A section counts as written if one inside it is."""
    kept = []
    for at, each in enumerate(listed):
        inside = takewhile(partial(_is_inside, each), listed[at + 1 :])
        if each.body or any(inner.body for inner in inside):
            kept.append(each)
    return kept


def joined(listed: Sequence[Part]) -> str:
    parts = []
    for level, heading, body in listed:
        parts += [f"{'#' * min(level, _DEEPEST)} {heading}" if heading else "", body]
    return "\n\n".join(filter(None, parts))
