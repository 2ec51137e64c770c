"""The one way in for a user's inputs. The referee finds and validates them."""

from __future__ import annotations

import io
import sys
from dataclasses import dataclass
from pathlib import Path

from . import terminal
from .errors import BAD_USAGE, SUCCESS, KataError
from .workbench import Workbench

_MOST_BYTES = 512 << 20  # a million boards as literals take 344 MB


@dataclass
class Inputs:
    name: str
    literals: list[str]
    lines: list[int]
    status: int  # BAD_USAGE if some input was refused


def read_text(name: str) -> str:
    """A file, or standard input for "-"."""
    if name == "-" and sys.stdin.isatty():
        terminal.warn("Type or paste the input, then press Ctrl-D.")
    with sys.stdin.buffer if name == "-" else open(name, "rb") as file:
        data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise KataError(f"{label(name)} is larger than the limit of {_MOST_BYTES >> 20} MB")
    try:
        return io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise KataError(f"{label(name)}, line {line}: not UTF-8 text; save it as UTF-8") from error


def label(name: str) -> str:
    return "standard input" if name == "-" else name


def read_literals(path: Path) -> list[str]:
    """A file that the referee wrote."""
    return path.read_text(encoding="utf-8", errors="surrogateescape").split("\n")[:-1]


def find(bench: Workbench, name: str, text: str) -> Inputs:
    """Reports each bad input by its line, and returns the good ones."""
    (bench.scratch / "pasted").write_bytes(text.encode())
    reply = bench.ask("read", "pasted", "clean")
    status = SUCCESS
    for message in reply["messages"]:
        terminal.warn(
            f"{label(name)}, line {message['line']}: {message['kind']}: {message['text']}"
        )
        if message["kind"] == "error":
            status = BAD_USAGE
    if not reply["lines"]:
        raise KataError(f"no {'usable ' if status else ''}input was found in {label(name)}")
    return Inputs(label(name), read_literals(bench.scratch / "clean"), reply["lines"], status)
