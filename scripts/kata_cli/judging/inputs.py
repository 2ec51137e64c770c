"""The one way in for a user's inputs. The referee finds and validates them."""

from __future__ import annotations

import heapq
import io
import sys
import tempfile
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from ..system import host, terminal
from ..system.errors import BAD_USAGE, SUCCESS, KataError
from ..system.terminal import counted
from . import pastes
from .pastes import Output
from .plain_text import plain_letters
from .referee import Complaint, Reading, Referee

_MOST_BYTES = 512 << 20  # a million boards as literals take 344 MB
_BLOCK_BYTES = 1 << 18
_DOUBT = 'this may belong to the label above; if it is an input, put "Input:" before it'


@dataclass
class Inputs:
    name: str
    literals: Sequence[str]
    lines: Sequence[int]
    status: int  # BAD_USAGE if some input was refused


def read_blocks(name: str) -> Iterator[str]:
    """A file, or standard input for "-". It is taken in now, and handed out in whole lines."""
    if name == "-" and sys.stdin.isatty():
        terminal.warn(f"Type or paste the input, then press {host.END_OF_INPUT}.")
    copy = tempfile.SpooledTemporaryFile(_BLOCK_BYTES)  # noqa: SIM115 (blocks() closes it)
    with sys.stdin.buffer if name == "-" else open(name, "rb") as file:
        for data in iter(lambda: file.read(_BLOCK_BYTES), b""):
            copy.write(data)
            if copy.tell() > _MOST_BYTES:
                raise KataError(f"{label(name)} is larger than the limit of {_MOST_BYTES >> 20} MB")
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
                    cause = "not UTF-8 text; save it as UTF-8"
                    raise KataError(f"{label(name)}, line {line}: {cause}") from error
                line += data.count(b"\n")

    return blocks()


def read_text(name: str) -> str:
    return "".join(read_blocks(name))


def label(name: str) -> str:
    return "standard input" if name == "-" else name


def _hand_over_answers(
    referee: Referee, reading: Reading, outputs: list[Output]
) -> Iterator[Complaint]:
    """Each output belongs to the inputs just before it. Of several, the most trusted counts."""
    refused = [(each.line, "") for each in reading.complaints if each.refused]
    starts = sorted([*zip(reading.lines, reading.literals), *refused], key=lambda each: each[0])
    lines = [line for line, _ in starts]
    since = 0
    for until, group in groupby(outputs, key=lambda each: bisect_right(lines, each.line)):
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


def _best_reading(referee: Referee, texts: Iterable[str]) -> Reading:
    """In a string, a full-width letter may be data. It is a slip only if the spec refuses it."""
    file = referee.new_file(texts)
    reading = referee.read(file)
    if reading.complaints and not all(map(str.isascii, read_blocks(str(file)))):
        plain = referee.read(referee.new_file(map(plain_letters, read_blocks(str(file)))))
        return max(reading, plain, key=lambda each: len(each.literals))
    return reading


def read(referee: Referee, name: str, text: str | Iterable[str]) -> Inputs:
    """Reports each bad input by its line, and returns the good ones. `text` may come in blocks."""
    doubts: list[Complaint] = []
    outputs: list[Output] = []
    needs_answers = referee.needs_answers()

    def inputs_only() -> Iterator[str]:
        for piece in pastes.pieces([text] if isinstance(text, str) else text):
            doubts.extend(Complaint(line, _DOUBT, True) for line in piece.doubtful)
            outputs.extend(piece.outputs * needs_answers)
            yield piece.text

    reading, status = _best_reading(referee, inputs_only()), SUCCESS
    left_out = _hand_over_answers(referee, reading, outputs) if outputs else ()
    for each in heapq.merge(reading.complaints, doubts, left_out, key=lambda each: each.line):
        kind = "error" if each.refused else "warning"
        terminal.warn(f"{label(name)}, line {each.line}: {kind}: {each.text}")
        status = BAD_USAGE if each.refused else status
    return Inputs(label(name), reading.literals, reading.lines, status)


def find(referee: Referee, name: str, text: str | Iterable[str]) -> Inputs:
    """As read(), for a command that needs at least one."""
    found = read(referee, name, text)
    if not found.literals:
        raise KataError(f"no {'usable ' if found.status else ''}input was found in {found.name}")
    return found
