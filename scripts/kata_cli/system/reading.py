"""Reads a user's text from a file or from standard input."""

from __future__ import annotations

import io
import sys
import tempfile
from collections.abc import Iterator

from . import terminal
from .errors import KataError, not_utf8
from .messages import tr

_MOST_BYTES = 512 << 20  # a million boards as literals take 344 MB
_BLOCK_BYTES = 1 << 18


def read_blocks(name: str) -> Iterator[str]:
    """A file, or standard input for "-". It is taken in now, and handed out in whole lines."""
    if name == "-" and sys.stdin.isatty():
        terminal.warn(terminal.HOW_TO_END_INPUT)
    copy = tempfile.SpooledTemporaryFile(_BLOCK_BYTES)  # noqa: SIM115 (blocks() closes it)
    with sys.stdin.buffer if name == "-" else open(name, "rb") as file:
        for data in iter(lambda: file.read(_BLOCK_BYTES), b""):
            copy.write(data)
            if copy.tell() > _MOST_BYTES:
                too_large = tr("{file} is larger than the limit of {size} MB")
                raise KataError(too_large.format(file=label(name), size=_MOST_BYTES >> 20))
            if len(data) < _BLOCK_BYTES:
                break  # or else a terminal would be asked for its end twice
    copy.seek(0)

    def blocks() -> Iterator[str]:
        line = 1
        with copy:
            while data := copy.read(_BLOCK_BYTES) + copy.readline():
                try:
                    yield io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
                except UnicodeDecodeError as error:
                    line += data.count(b"\n", 0, error.start)
                    raise KataError(not_utf8(label(name), line)) from error
                line += data.count(b"\n")

    return blocks()


def read_text(name: str) -> str:
    return "".join(read_blocks(name))


def label(name: str) -> str:
    return tr("standard input") if name == "-" else name
