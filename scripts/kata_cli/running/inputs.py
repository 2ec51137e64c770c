"""The one way in for a user's inputs. The referee finds and validates them."""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter

from ..pasting import pastes
from ..pasting.asides import Doubt
from ..pasting.outputs import Output
from ..pasting.plain_text import plain_letters
from ..system import terminal
from ..system.errors import BAD_USAGE, SUCCESS, KataError
from ..system.messages import tr
from ..system.reading import label, read_blocks
from .pasted_answers import hand_over
from .referee import Complaint, Reading, Referee


@dataclass
class Inputs:
    name: str
    literals: Sequence[str]
    lines: Sequence[int]
    status: int  # BAD_USAGE if some input was refused
    is_whole: bool  # no input and no answer was left out


def _to_report(referee: Referee, doubts: list[Doubt], taken: Reading) -> list[Complaint]:
    """Only the spec can tell where a value begins, and a case from a number in a note."""
    if not doubts:
        return []
    found = referee.read(referee.new_file(each.text + "\n" for each in doubts))
    new = set(found.literals).difference(taken.literals)
    new_cases = {line for line, literal in zip(found.lines, found.literals) if literal in new}
    values = {*found.lines, *(each.line for each in found.complaints)}
    advice = tr(
        'this may belong to the label above; put "Input:" before it if it is an input, or else #'
    )
    return [
        Complaint(each.line, advice, refused=True)
        for at, each in enumerate(doubts, start=1)
        if at in (new_cases if each.is_announced else values)
    ]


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
    doubts: list[Doubt] = []
    outputs: list[Output] = []
    needs_answers = referee.needs_answers()

    def inputs_only() -> Iterator[str]:
        for piece in pastes.pieces([text] if isinstance(text, str) else text):
            if isinstance(piece, str):
                yield piece
            elif isinstance(piece, Doubt):
                doubts.append(piece)
            elif needs_answers:
                outputs.append(piece)

    reading, status = _best_reading(referee, inputs_only()), SUCCESS
    left_out = _to_report(referee, doubts, reading)
    if outputs:
        left_out += hand_over(referee, reading, outputs)
    by_line = attrgetter("line")
    for each in heapq.merge(reading.complaints, sorted(left_out, key=by_line), key=by_line):
        if each.refused:
            sentence, status = tr("{file}, line {line}: error: {cause}"), BAD_USAGE
        else:
            sentence = tr("{file}, line {line}: warning: {cause}")
        terminal.warn(sentence.format(file=label(name), line=each.line, cause=each.text))
    is_whole = status == SUCCESS and not left_out
    return Inputs(label(name), reading.literals, reading.lines, status, is_whole)


def find(referee: Referee, name: str, text: str | Iterable[str]) -> Inputs:
    """As read(), for a command that needs at least one."""
    found = read(referee, name, text)
    if found.literals:
        return found
    if found.status == SUCCESS:
        raise KataError(tr("no input was found in {file}", file=found.name))
    raise KataError(tr("no usable input was found in {file}", file=found.name))
