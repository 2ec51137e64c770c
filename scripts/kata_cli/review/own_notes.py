"""The notes that a learner keeps on a problem. kata creates the file, and then only reads it."""

from __future__ import annotations

import re

from ..catalog import Problem
from ..system import markdown
from ..system.destinations import create
from ..system.markdown import Part
from ..system.messages import tr
from ..system.reading import read_text

_INVITATION = tr("Your own notes. kata shows them after a pass, and never changes them.")
_OUTLINE = (tr("The problem"), tr("My approach"), tr("Accepted code"), tr("Summary"))
# These two are in any language, since the file may have been made in another.
_OPENING = re.compile(r"<!-- [^>\n]*kata[^>\n]* -->\n?")
_FOR_CODE = re.compile(
    r"(?i)\W*(?:(?:accepted|ac|my|我的|通过的?) ?)?(?:code|solution|代码)(?:实现)?\W*"
)


def set_up(problem: Problem) -> None:
    outline = "".join(f"\n## {heading}\n" for heading in _OUTLINE)
    create(problem.own_notes, f"<!-- {_INVITATION} -->\n{outline}")


def _text(problem: Problem) -> str:
    text = read_text(str(problem.own_notes)) if problem.own_notes.exists() else ""
    return _OPENING.sub("", text, count=1)


def sections(problem: Problem) -> list[Part]:
    """The outermost have level 1. One that comes before any heading has the heading ""."""
    found = markdown.sections(markdown.closed(_text(problem).strip("\n").rstrip()))
    outermost = min((each.level for each in found if each.heading), default=1)
    return [each._replace(level=max(each.level - outermost + 1, 1)) for each in found]


def is_for_code(section: Part) -> bool:
    return bool(_FOR_CODE.fullmatch(section.heading))


def read(problem: Problem) -> str:
    """Without the headings under which nothing is written."""
    return markdown.joined(markdown.without_empty(markdown.sections(_text(problem))))
