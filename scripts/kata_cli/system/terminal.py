"""Colour, progress, and text that is safe to print."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Sequence
from itertools import zip_longest

WIDTH = 100
_COLOURS = {"bold": "1", "dim": "2", "red": "1;31", "green": "1;32", "yellow": "1;33", "cyan": "36"}


def paint(text: str, colour: str) -> str:
    if not colour or not sys.stdout.isatty() or os.environ.get("NO_COLOR"):
        return text
    return f"\x1b[{_COLOURS[colour]}m{text}\x1b[0m"


def harmless(text: str) -> str:
    """Replaces control characters and undecodable bytes, which could garble a terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", "\ufffd", text)


def clip(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 3] + "..."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def side_by_side(panels: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, panel), default=0) for panel in panels]
    return [
        "    ".join(cell.ljust(width) for cell, width in zip(row, widths)).rstrip()
        for row in zip_longest(*panels, fillvalue="")
    ]


def progress(text: str) -> None:
    """On a terminal, each message replaces the last, and an empty one clears the line."""
    if sys.stderr.isatty():
        sys.stderr.write(f"\r{clip(harmless(text), 79):79}\r")
    elif text:
        sys.stderr.write(harmless(text) + "\n")
    sys.stderr.flush()


def warn(text: str) -> None:
    progress("")
    print(harmless(text), file=sys.stderr)
