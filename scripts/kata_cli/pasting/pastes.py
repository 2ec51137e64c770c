"""Sorts a pasted example, result panel or test file into inputs, outputs and doubtful lines."""

from __future__ import annotations

import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile

from .asides import LONG, Answers, Doubt, Prose, is_data
from .labels import INPUTS, OUTPUTS, Label, Section, sections
from .outputs import HEADINGS, Output, claim
from .plain_text import plain_text


@dataclass
class _Asked:
    """The latest inputs that stood together, and the heading above them."""

    heading: Label | None
    text: str = ""

    @cached_property
    def count(self) -> int:
        return max(sum(map(is_data, self.text.split("\n"))), 1)


def _aside(part: Section, line: int, asked: _Asked) -> Answers | Prose | None:
    if part.kind is None or part.kind in INPUTS:
        return None
    if part.kind not in OUTPUTS:
        return Prose(part.kind, line)
    is_spaced_out = bool(re.match(r"(?m).*\n[ \t]*$", asked.text))
    return Answers(Output(line, [], claim(part, asked.heading)), asked.count, is_spaced_out)


def _inputs(part: Section, first_line: int, aside: Answers | Prose | None) -> str:
    """The end of its text that holds them."""
    if aside:
        lines = io.StringIO(part.text)
        for number, line in enumerate(lines, start=first_line):
            if not aside.owns(number, line.strip()):
                return line + lines.read()
        return ""
    if part.kind is None and first_line == 1 and part.following:  # it may open with a statement
        return "".join(dropwhile(lambda line: not is_data(line), io.StringIO(part.text)))
    return part.text


def pieces(blocks: Iterable[str]) -> Iterator[str | Doubt | Output]:
    """The blocks hold whole lines. The texts are the inputs, each on the line that it had."""
    line, is_after_a_label = 1, True
    aside: Answers | Prose | None = None
    heading: Label | None = None  # it holds until its inputs have come
    asked = coming = _Asked(None)
    for part in sections(map(plain_text, blocks)):
        if is_after_a_label:
            aside = _aside(part, line, asked)
            if part.kind in HEADINGS:
                heading = part.kind
            coming = _Asked(heading)
        inputs = _inputs(part, line, aside)
        if aside and (inputs or part.following):
            yield from aside.findings(part.following)
            aside = None
        coming.text = (coming.text + inputs)[-LONG:]
        if inputs.strip():
            asked, heading = coming, None
        if part.following and inputs[-1:].isdigit():
            inputs += " "  # or else it would run into the next number
        line_ends = part.text.count("\n")
        yield "\n" * (line_ends - inputs.count("\n")) + inputs
        line, is_after_a_label = line + line_ends, part.following is not None
    if aside:
        yield from aside.findings(None)
