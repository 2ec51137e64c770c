"""The examples of a pasted statement. The referee reads their values; here they are only parted."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from ..pasting.labels import OUTPUTS, Label, Section, sections
from ..pasting.plain_text import STRING, plain_text
from ..system.messages import tr
from . import phrases
from .errors import NoExample, Unreadable

NO_BREAK_SPACE = "\u00a0"

_NAME = re.compile(r"[\s,;]*(?:(?:(?:and|和) )?([A-Za-z_]\w*)\s*[=:]\s*)?")
_SCALAR = re.compile(rf"(?i){STRING}|-?\d+(?:\.\d+)?(?:e[-+]?\d+)?(?![\w^])|(?:true|false|null)\b")
_BRACKET = re.compile(rf"{STRING}|[][]")


@dataclass(frozen=True)
class Values:
    line: int
    named: list[tuple[str, str]]  # a name, or "", and a literal on one line
    rest: str  # of the line on which they end

    @property
    def literals(self) -> list[str]:
        return [literal for _, literal in self.named]


@dataclass(frozen=True)
class Example:
    input: Values
    output: Values
    explanation: str = ""


def _end_of_literal(text: str, start: int) -> int | None:
    if not text.startswith("[", start):
        scalar = _SCALAR.match(text, start)
        return scalar.end() if scalar else None
    depth = 0
    for mark in _BRACKET.finditer(text, start):
        depth += {"[": 1, "]": -1}.get(mark[0], 0)
        if depth == 0:
            return mark.end()
    return None


def _on_one_line(literal: str) -> str:
    """Python's True and None turn up in some statements."""
    parts = re.split(STRING, literal)
    for at in range(0, len(parts), 2):  # the others are strings
        spaced = " ".join(parts[at].split()).replace(", ", ",")
        parts[at] = spaced.lower().replace("none", "null")
    return "".join(parts)


def _values(section: Section, line: int, may_span_lines: bool) -> Values:
    named: list[tuple[str, str]] = []
    text, position = section.text, 0
    line += text[: len(text) - len(text.lstrip())].count("\n")
    while (name := _NAME.match(text, position)) and (end := _end_of_literal(text, name.end())):
        if named and "\n" in name[0] and not may_span_lines:
            break
        if named and name[0].count("\n") > 1 and not name[1] and text[name.end()] != "[":
            break  # the root of a tree that is drawn below the input
        named.append((name[1] or "", _on_one_line(text[name.end() : end])))
        position = end
    rest = text[position:] if named else text.lstrip()
    return Values(line, named, rest.partition("\n")[0])


def _require_no_values(unanswered: Values | None) -> None:
    if unanswered and unanswered.named:
        raise Unreadable(unanswered.line, tr("this input has no Output (输出) after it"))


def with_plain_spaces(found: list[Example], statement: str) -> list[Example]:
    """A web page keeps a run of spaces from collapsing by making some of them no-break ones."""

    def plain(values: Values) -> Values:
        named = [(name, literal.replace(NO_BREAK_SPACE, " ")) for name, literal in values.named]
        return replace(values, named=named)

    if not phrases.any_in(phrases.SPACES, statement):
        return found
    return [replace(each, input=plain(each.input), output=plain(each.output)) for each in found]


def _shape(literal: str) -> str:
    """Its opening brackets, and a quote if strings lie inside them."""
    return re.split(r'[^\["]|(?<=")', literal)[0]


def other_answers(example: Example, answer: str) -> list[str]:
    """Those of the same shape that its explanation names as right too."""
    found = []
    for sentence in re.split(r"(?<!etc)[.。](?!\d)|\n", example.explanation):
        if phrases.any_in(phrases.ANOTHER_TOO, sentence) and not phrases.any_in(
            phrases.BUT, sentence
        ):
            for start in re.finditer(r'(?<![\w\],\["])[\["]', sentence):
                literal = _on_one_line(
                    sentence[start.start() : _end_of_literal(sentence, start.start())]
                )
                with suppress(ValueError, RecursionError):
                    json.loads(literal)
                    found += [literal] if _shape(literal) == _shape(answer) else []
    return [each for each in dict.fromkeys(found) if each != answer]


def with_other_items(found: Sequence[Example], answers: Sequence[str]) -> str:
    """The first other right answer that is more than another order of the example's, or ""."""
    for example, answer in zip(found, answers):
        for other in other_answers(example, answer):
            if sorted(re.findall(r"\w+", other)) != sorted(re.findall(r"\w+", answer)):
                return other
    return ""


def find(statement: str) -> list[Example]:
    """Each input that an output follows. Prose that happens to hold both labels has no values."""
    found, line, asked = [], 1, None
    for section in sections([plain_text(statement)]):
        if section.kind is Label.INPUT:
            _require_no_values(asked)
            asked = _values(section, line, may_span_lines=True)
        elif section.kind in OUTPUTS and asked:
            answered = _values(section, line, may_span_lines=False)
            if asked.named or answered.named:
                found.append(Example(asked, answered, section.text))
            asked = None
        elif found and not asked:
            found[-1] = replace(found[-1], explanation=found[-1].explanation + section.text)
        line += section.text.count("\n")
    _require_no_values(asked)
    if not found:
        raise NoExample(
            0,
            tr("no example was found. Paste the statement with its Input and Output (输入, 输出)"),
        )
    return found
