"""The one way in for a user's inputs. The referee finds and validates them."""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter

from ..pasting import pastes
from ..pasting.outputs import Output
from ..pasting.plain_text import plain_letters
from ..system import terminal
from ..system.errors import BAD_USAGE, SUCCESS, KataError
from ..system.reading import label, read_blocks
from .pasted_answers import hand_over
from .referee import Complaint, Reading, Referee

_DOUBT = 'this may belong to the label above; put "Input:" before it if it is an input, or else #'


@dataclass
class Inputs:
    name: str
    literals: Sequence[str]
    lines: Sequence[int]
    status: int  # BAD_USAGE if some input was refused
    is_whole: bool  # no input and no answer was left out


def _inputs_among(referee: Referee, skipped: dict[int, str], taken: Reading) -> list[Complaint]:
    """Only the spec can tell a case under a note from a number in its prose."""
    if not skipped:
        return []
    numbers = list(skipped)
    found = referee.read(referee.new_file(line + "\n" for line in skipped.values()))
    lost = set(found.literals).difference(taken.literals)
    lines = {numbers[at - 1] for at, literal in zip(found.lines, found.literals) if literal in lost}
    return [Complaint(line, _DOUBT, refused=True) for line in lines]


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
    skipped: dict[int, str] = {}
    outputs: list[Output] = []
    needs_answers = referee.needs_answers()

    def inputs_only() -> Iterator[str]:
        for piece in pastes.pieces([text] if isinstance(text, str) else text):
            doubts.extend(Complaint(line, _DOUBT, refused=True) for line in piece.doubtful)
            skipped.update(piece.skipped)
            if needs_answers:
                outputs.extend(piece.outputs)
            yield piece.text

    reading, status = _best_reading(referee, inputs_only()), SUCCESS
    doubts += _inputs_among(referee, skipped, reading)
    doubts += hand_over(referee, reading, outputs) if outputs else []
    by_line = attrgetter("line")
    for each in heapq.merge(reading.complaints, sorted(doubts, key=by_line), key=by_line):
        kind = "error" if each.refused else "warning"
        terminal.warn(f"{label(name)}, line {each.line}: {kind}: {each.text}")
        status = BAD_USAGE if each.refused else status
    is_whole = status == SUCCESS and not doubts
    return Inputs(label(name), reading.literals, reading.lines, status, is_whole)


def find(referee: Referee, name: str, text: str | Iterable[str]) -> Inputs:
    """As read(), for a command that needs at least one."""
    found = read(referee, name, text)
    if not found.literals:
        raise KataError(f"no {'usable ' if found.status else ''}input was found in {found.name}")
    return found
