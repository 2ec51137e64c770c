"""A teaching variant's comments in the learner's language. Their twins stand in the catalogue."""

from __future__ import annotations

import re

from ..catalog import Solution
from ..system.messages import tr, translated
from ..system.terminal import width_of
from . import header
from .edits import Edit, edited
from .tokens import scan

_LABELS = {
    "Idea": tr("Idea: "),
    "Time": tr("Time: "),
    "Space": tr("Space: "),
    "Pick": tr("Pick: "),
    "Slow": tr("Slow: "),
    "Example": tr("Example: "),
}
# A marker begins with @, and is not prose.
_PROSE = re.compile(rf"// +(?:(?P<label>{'|'.join(_LABELS)}): +)?(?P<words>[^@\s][^\r\n]*)")
_LINE_END = re.compile(r"\r?\n *")


def passages(text: str) -> list[list[re.Match[str]]]:
    """The lines of each comment, and of each field of the header."""
    found: list[list[re.Match[str]]] = []
    for line in filter(None, (_PROSE.match(text, each.start) for each in scan(text).comments)):
        goes_on = found and _LINE_END.fullmatch(text, found[-1][-1].end(), line.start())
        if goes_on and not line["label"]:
            found[-1].append(line)
        else:
            found.append([line])
    return found


def with_twins(solution: Solution, text: str) -> str:
    """Every line keeps its number. A file whose Idea has no twin is not one that we teach from."""
    idea = header.fields(text).get("Idea", "")
    if not solution.is_variant or solution.is_kept or translated(idea) == idea:
        return text
    edits = []
    for lines in passages(text):
        twin = translated(" ".join(line["words"] for line in lines))
        margin = _LABELS.get(lines[0]["label"], "")
        for line, words in zip(lines, twin.split("\n")):
            edits.append(Edit(line.start(), f"// {margin}{words}", len(line[0])))
            margin = " " * width_of(margin)
    return edited(text, edits)
