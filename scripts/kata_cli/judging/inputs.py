"""The one way in for a user's inputs. The referee finds and validates them."""

from __future__ import annotations

import io
import sys
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from ..system import host, terminal
from ..system.errors import BAD_USAGE, SUCCESS, KataError
from ..system.terminal import counted
from .pastes import Paste, inputs_only
from .plain_text import plain_letters
from .referee import Complaint, Reading, Referee

_MOST_BYTES = 512 << 20  # a million boards as literals take 344 MB
_DOUBT = 'this may belong to the label above; if it is an input, put "Input:" before it'


@dataclass
class Inputs:
    name: str
    literals: list[str]
    lines: list[int]
    status: int  # BAD_USAGE if some input was refused


def read_text(name: str) -> str:
    """A file, or standard input for "-"."""
    if name == "-" and sys.stdin.isatty():
        terminal.warn(f"Type or paste the input, then press {host.END_OF_INPUT}.")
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


def _hand_over_answers(referee: Referee, reading: Reading, paste: Paste) -> Iterator[Complaint]:
    """Each output belongs to the inputs just before it. Of several, the most trusted counts."""
    refused = [(each.line, "") for each in reading.complaints if each.refused]
    starts = sorted([*zip(reading.lines, reading.literals), *refused], key=lambda each: each[0])
    lines = [line for line, _ in starts]
    since = 0
    for until, group in groupby(paste.outputs, key=lambda each: bisect_right(lines, each.line)):
        best = max(group, key=lambda each: each.trust)
        asked, since = [literal for _, literal in starts[since:until]], until
        try:
            if len(best.values) > len(asked) > 0:
                raise KataError(f"{len(best.values)} answers follow {counted(len(asked), 'input')}")
            for literal, answer in zip(reversed(asked), reversed(best.values)):
                if literal and best.trust:
                    referee.expect(literal, answer)
        except KataError as error:
            yield Complaint(best.line, f"this answer is left out: {error}", refused=True)


def read(referee: Referee, name: str, text: str) -> Inputs:
    """Reports each bad input by its line, and returns the good ones."""
    paste = inputs_only(text)
    reading = referee.read(paste.text)
    # In a string, a full-width letter may be data. It is taken for a slip if the spec refuses it.
    if reading.complaints and plain_letters(paste.text) != paste.text:
        readings = (reading, referee.read(plain_letters(paste.text)))
        reading = max(readings, key=lambda each: len(each.literals))
    complaints = reading.complaints + [Complaint(line, _DOUBT, True) for line in paste.doubtful]
    if reading.needs_answers:
        complaints += _hand_over_answers(referee, reading, paste)
    for each in sorted(complaints, key=lambda each: each.line):
        kind = "error" if each.refused else "warning"
        terminal.warn(f"{label(name)}, line {each.line}: {kind}: {each.text}")
    status = BAD_USAGE if any(each.refused for each in complaints) else SUCCESS
    return Inputs(label(name), reading.literals, reading.lines, status)


def find(referee: Referee, name: str, text: str) -> Inputs:
    """As read(), for a command that needs at least one."""
    found = read(referee, name, text)
    if not found.literals:
        raise KataError(f"no {'usable ' if found.status else ''}input was found in {found.name}")
    return found
