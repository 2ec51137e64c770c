"""What stands under any label but an input's: answers, prose or prints.

An aside is offered one line after another. Inputs begin again at the first that it does not own.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from .labels import OUTPUTS, Label
from .outputs import Output
from .plain_text import STRING

LONG = 1 << 18  # characters; no prose has such a line
_MOST_LINES = 100_000  # of one answer, or a [ that is never closed would fill the memory
_NAME = r"\b[A-Za-z]\w* ?=(?!=)"


@dataclass(frozen=True)
class Doubt:
    """A line of data in an aside, which may be an input all the same."""

    line: int
    text: str
    is_announced: bool = False  # data is at home here, so only a new, valid input is reported


def is_data(line: str) -> bool:
    """As against prose: it has values, and no words or comparisons but its arguments' names."""
    if len(line) > LONG:
        return True
    rest = re.sub(r"(#|//).*", "", re.sub(rf"{STRING}|{_NAME}|\b(true|false|null)\b", "0", line))
    if re.search(r"^\s*(\[\[|\{\{)|(?<![\w/-])[\d._]{40}", rest):
        return True  # even if it is damaged
    return bool(re.search(r"[\d[]", rest) and not re.search(r"[^\W\d_]|[<>=%/]", rest))


class Prose:
    """Data that stands apart is an input, unless a colon announces it. Prints may be anything."""

    def __init__(self, kind: Label, label_line: int) -> None:
        self._kind, self._label_line = kind, label_line
        self._doubts: list[Doubt] = []
        self._is_announced = self._stands_apart = self._in_first_paragraph = True
        self._has_text = False

    def owns(self, number: int, line: str) -> bool:
        if not line:
            self._stands_apart, self._in_first_paragraph = True, not self._has_text
            return True
        holds_data = is_data(line)
        if holds_data and self._stands_apart and not self._is_announced:
            return False
        is_figure = self._kind is Label.MEASURE and not self._has_text
        if holds_data and not is_figure:
            is_announced = self._is_announced and self._in_first_paragraph
            self._doubts.append(Doubt(number, line, is_announced))
        elif not line.strip("]}), "):  # the end of a value that spans lines
            self._doubts.append(Doubt(number, line, is_announced=True))
        self._has_text, self._stands_apart = True, number == self._label_line
        if self._kind is not Label.PRINTED and (self._stands_apart or not holds_data):
            self._is_announced = line.endswith(":")
        return True

    def findings(self, following: Label | None) -> list[Doubt]:
        is_inside_a_panel = self._kind is Label.PRINTED and following in OUTPUTS
        return [] if is_inside_a_panel else self._doubts


class Answers:
    """One value beside the label, or else a paragraph under it, with one for each input."""

    def __init__(self, output: Output, owed: int, is_spaced_out: bool) -> None:
        self._output, self._owed, self._is_spaced_out = output, owed, is_spaced_out
        self._doubts: list[Doubt] = []
        self._value: list[Doubt] = []  # its lines, until its brackets close
        self._depth = 0
        self._is_beside_the_label = False

    def owns(self, number: int, line: str) -> bool:
        if number == self._output.line:
            self._is_beside_the_label = bool(line)
        elif re.match(_NAME, line) or len(self._value) > _MOST_LINES:
            return False
        elif not self._value:
            if self._is_beside_the_label or (self._output.values and not line):
                return False
            if not line and not self._is_spaced_out:
                self._owed = 0  # the output may have been left empty
        if line:
            self._value.append(Doubt(number, line))
            bare = re.sub(STRING, "", line)
            self._depth += bare.count("[") - bare.count("]")
            if self._depth <= 0:
                self._take(self._value)
        return True

    def _take(self, value: list[Doubt]) -> None:
        self._output.values.append(" ".join(each.text for each in value))
        self._value, self._depth = [], 0
        if is_data(value[0].text):
            self._owed -= 1
            if self._owed < 0:
                self._doubts += value

    def findings(self, _following: Label | None) -> list[Doubt | Output]:
        if never_closed := self._value:  # a panel cuts a long output short
            self._take(never_closed[:1])
            rest = [each for each in never_closed[1:] if is_data(each.text)]
            self._doubts += rest[:1] + [replace(each, is_announced=True) for each in rest[1:]]
        return [*self._doubts, self._output]
