"""Colour, progress, and text that is safe to print."""

from __future__ import annotations

import os
import re
import sys
import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, takewhile, zip_longest

from . import host
from .messages import tr

WIDTH = 100
HOW_TO_END_INPUT = (
    tr("Type or paste the input, then press Ctrl-D.")
    if host.CTRL_D_ENDS_INPUT
    else tr("Type or paste the input, then press Ctrl-Z and Enter.")
)
_COLOURS = {"bold": "1", "dim": "2", "red": "1;31", "green": "1;32", "yellow": "1;33", "cyan": "36"}


def paint(text: str, colour: str) -> str:
    if not colour or not sys.stdout.isatty() or os.environ.get("NO_COLOR"):
        return text
    return f"\x1b[{_COLOURS[colour]}m{text}\x1b[0m"


def harmless(text: str) -> str:
    """Replaces control characters and undecodable bytes, which could garble a terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", "\ufffd", text)


def _columns(letter: str) -> int:
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(letter) in ("W", "F") else 1


def width_of(text: str) -> int:
    """In a terminal's columns, of which a Chinese character takes two."""
    return len(text) if text.isascii() else sum(map(_columns, text))


def _head(text: str, width: int) -> str:
    """As much of the text as fits."""
    used = accumulate(map(_columns, text))
    return text[: sum(1 for _ in takewhile(lambda columns: columns <= width, used))]


def clip(text: str, width: int) -> str:
    return text if _head(text, width) == text else _head(text, width - 3) + "..."


def pad(text: str, width: int) -> str:
    return text + " " * (width - width_of(text))


def pad_left(text: str, width: int) -> str:
    return " " * (width - width_of(text)) + text


def _may_break(before: str, after: str) -> bool:
    return after == " " or (_columns(before) == 2 and unicodedata.category(after)[0] != "P")


def wrap(text: str, width: int) -> list[str]:
    """Breaks at spaces or after a Chinese character, and else only in too long a word."""
    lines = []
    rest = re.sub(r"[ \t\n]", " ", text).strip(" ").replace("。 ", "。")
    while rest:
        line = _head(rest, width) or rest[0]
        if line != rest:
            breaks = (at for at in range(len(line), 0, -1) if _may_break(rest[at - 1], rest[at]))
            line = rest[: next(breaks, len(line))]
        lines.append(line.rstrip(" "))
        rest = rest[len(line) :].lstrip(" ")
    return lines


def side_by_side(panels: Sequence[Sequence[str]], gap: int = 4) -> list[str]:
    widths = [max(map(width_of, panel), default=0) for panel in panels]
    return [
        (" " * gap).join(pad(cell, width) for cell, width in zip(row, widths)).rstrip()
        for row in zip_longest(*panels, fillvalue="")
    ]


def progress(text: str) -> None:
    """Only on a terminal. Each message replaces the last, and an empty one clears the line."""
    if sys.stderr.isatty():
        sys.stderr.write(f"\r{pad(clip(harmless(text), 79), 79)}\r")
        sys.stderr.flush()


def warn(text: str) -> None:
    progress("")
    print(harmless(text), file=sys.stderr)


warn_once = cache(warn)


def ask(prompt: str) -> str:
    """Raises EOFError at the end of standard input."""
    print(paint(prompt, "dim"), end="", flush=True)
    line = sys.stdin.buffer.readline()
    if not line:
        raise EOFError
    if not sys.stdin.isatty():
        print()
    return line.decode("utf-8-sig", "replace")
