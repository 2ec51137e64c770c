"""Keeps the inputs of a pasted example, result panel or test file, and sets its outputs aside."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from . import outputs
from .labels import Role, Section, sections
from .outputs import Claim, Output
from .plain_text import STRING, plain_text

_LONG = 1 << 18  # characters of one section or line
_NAME = r"\b[A-Za-z]\w* ?=(?!=)"


@dataclass(frozen=True)
class Paste:
    text: str  # every line has the number that it had
    doubtful: list[int]  # lines that may be an input, or part of what stands above them
    skipped: dict[int, str]  # other data by its line, which is reported if it reads as an input
    outputs: list[Output]


@dataclass(frozen=True)
class _Split:
    """A section's lines from `inputs_from` on are inputs again."""

    inputs_from: int
    doubt: int | None = None


def _is_data(line: str) -> bool:
    """As against prose: it has values, and no words or comparisons but its arguments' names."""
    if len(line) > _LONG:
        return True  # no prose is so long
    rest = re.sub(r"(#|//).*", "", re.sub(rf"{STRING}|{_NAME}|\b(true|false|null)\b", "0", line))
    if re.search(r"^\s*(\[\[|\{\{)|(?<![\w/-])[\d._]{40}", rest):
        return True  # even if it is damaged
    return bool(re.search(r"[\d[]", rest) and not re.search(r"[^\W\d_]|[<>=%/]", rest))


def _depth(line: str) -> int:
    bare = re.sub(STRING, "", line)
    return bare.count("[") - bare.count("]")


def _ends_of_values(lines: list[str]) -> list[int]:
    """For a value that begins on each line. If its brackets never close, it ends with that line."""
    ends = list(range(1, len(lines) + 1))
    unclosed: list[tuple[int, int]] = []  # a line, and the depth before it
    depth = 0
    for at, line in enumerate(lines):
        unclosed.append((at, depth))
        depth += _depth(line)
        while unclosed and depth <= unclosed[-1][1]:
            ends[unclosed.pop()[0]] = at + 1
    return ends


def _after_output(lines: list[str], asked: list[str]) -> _Split:
    """Under a label that stands alone, there is one answer for each line of input."""
    ends = _ends_of_values(lines)
    if lines[0].strip():
        return _Split(ends[0])
    start = next((at for at, line in enumerate(lines) if line.strip()), len(lines))
    is_spaced_out = len(asked) > 1 and not asked[1].strip()
    doubt = (
        start if 1 < start < len(lines) and not is_spaced_out and _is_data(lines[start]) else None
    )
    end, owed = start, max(sum(map(_is_data, asked)), 1)
    while end < len(lines) and lines[end].strip():
        if re.match(rf"\s*{_NAME}", lines[end]):
            return _Split(end, doubt if end > start else None)
        owed -= _is_data(lines[end])
        if owed < 0 and doubt is None:
            doubt = end
        end = ends[end]
    return _Split(end, doubt)


def _after_prints(lines: list[str], output_follows: bool) -> _Split:
    """A program may print anything, empty lines too."""
    gap = next((at for at in range(1, len(lines)) if not lines[at].strip()), len(lines))
    later = (at for at in range(gap, len(lines)) if _is_data(lines[at]) and not output_follows)
    return _Split(len(lines), next(later, None))


def _after_prose(lines: list[str]) -> _Split:
    """Data that a colon introduces is part of the note. Data that stands apart is an input."""
    introduces = lines[0].strip()[-1:] in ("", ":")
    after_gap, paragraphs, has_text = False, 1, bool(lines[0].strip())
    for at, line in list(enumerate(lines))[1:]:
        if not line.strip():
            after_gap = True
        elif not _is_data(line):
            paragraphs += after_gap and has_text
            introduces, after_gap = line.rstrip().endswith(":"), False
        elif not introduces and (after_gap or at == 1):
            return _Split(at)
        elif not introduces or after_gap or paragraphs > 1:
            return _Split(len(lines), at)
        has_text = has_text or bool(line.strip())
    return _Split(len(lines))


def _split(part: Section, asked: str, following: Role | None) -> _Split:
    if part.role is Role.INPUT or (part.role is None and following is None):
        return _Split(0)
    lines = part.text.split("\n")
    if part.role is Role.OUTPUT:
        return _after_output(lines, asked.split("\n"))
    if part.role is Role.PRINTED:
        return _after_prints(lines, following is Role.OUTPUT)
    if part.role in (Role.NOTE, Role.MEASURE):
        return _after_prose(lines)
    # Before the first label there may be a statement or a title, or else inputs.
    return _Split(next((at for at, line in enumerate(lines) if _is_data(line)), len(lines)))


def _doubts(part: Section, split: _Split) -> list[int]:
    """The first line of each run of data, from the doubt on."""
    if split.doubt is None:
        return []
    lines = list(enumerate(part.text.split("\n")))[split.doubt : split.inputs_from]
    runs = groupby(lines, key=lambda numbered: _is_data(numbered[1]))
    return [next(run)[0] for is_data, run in runs if is_data]


def _skipped_data(part: Section, split: _Split, following: Role | None) -> dict[int, str]:
    """Outputs, a measure's own figure and the prints in the middle of a panel are no inputs."""
    if part.role is Role.OUTPUT or (part.role is Role.PRINTED and following is Role.OUTPUT):
        return {}
    end = split.inputs_from if split.doubt is None else split.doubt
    lines = [each for each in enumerate(part.text.split("\n", end)[:end]) if each[1].strip()]
    if part.role is Role.MEASURE:
        del lines[:1]
    return {at: line for at, line in lines if _is_data(line) or not line.strip("]}), ")}


def _values(lines: list[str]) -> list[str]:
    found, start, ends = [], 0, _ends_of_values(lines)
    while start < len(lines):
        found.append(" ".join(lines[start : ends[start]]).strip())
        start = ends[start]
    return list(filter(None, found))


def _whole_sections(blocks: Iterable[str]) -> Iterator[tuple[Section, Role | None]]:
    """Each with the role that follows. A long run of inputs comes in parts, to save memory."""
    held, rest_is_input, looked_at = Section(None, ""), False, _LONG
    texts: list[str] = []  # of the section that is held
    for part in sections(map(plain_text, blocks)):
        if not part.goes_on:
            if any(texts) or held.role:
                yield replace(held, text="".join(texts)), part.role
            held, texts, rest_is_input, looked_at = part, [part.text], False, _LONG
        elif rest_is_input:
            yield replace(held, text="".join(texts)), Role.INPUT
            held, texts = Section(Role.INPUT, ""), [part.text]
        else:
            texts.append(part.text)
            if sum(map(len, texts)) > looked_at:
                held = Section(held.role or Role.INPUT, "".join(texts), held.label)
                looked_at = 2 * len(held.text)
                rest_is_input = _split(held, "", Role.OUTPUT).inputs_from < held.text.count("\n")
    yield replace(held, text="".join(texts)), None


def pieces(blocks: Iterable[str]) -> Iterator[Paste]:
    """The blocks hold whole lines."""
    first_line, asked, is_mid_line = 1, "", False
    of_the_next: Claim | None = None  # what a heading has said, of the next input's output
    of_the_last: Claim | None = None
    for part, following in _whole_sections(blocks):
        split = _split(part, asked, following)
        doubtful = [first_line + at for at in _doubts(part, split)]
        skipped = _skipped_data(part, split, following)
        answers = []
        if part.role is Role.OUTPUT:
            values = _values(part.text.split("\n")[: split.inputs_from])
            answers.append(Output(first_line, values, outputs.claim(part, of_the_last)))
        inputs = "".join(part.text.split("\n", split.inputs_from)[split.inputs_from :])
        line_ends = part.text.count("\n")
        kept = "\n" * (line_ends - inputs.count("\n")) + inputs
        if is_mid_line and kept[:1].strip():
            kept = " " + kept  # where a label parted two inputs
        yield Paste(kept, doubtful, {first_line + at: it for at, it in skipped.items()}, answers)

        first_line += line_ends
        is_mid_line = not kept.endswith("\n") if kept else is_mid_line
        of_the_next = outputs.announced(part) or of_the_next
        if inputs.strip():
            asked, of_the_last, of_the_next = inputs, of_the_next, None
