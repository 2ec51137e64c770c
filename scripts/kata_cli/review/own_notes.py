"""The notes that a learner keeps on a problem. kata creates the file, and then only reads it."""

from __future__ import annotations

import re

from ..catalog import Problem
from ..system.destinations import create
from ..system.reading import read_text

_INVITATION = "<!-- Your own notes. kata shows them after a pass, and never changes them. -->\n"


def set_up(problem: Problem) -> None:
    create(problem.own_notes, _INVITATION)


def read(problem: Problem) -> str:
    text = read_text(str(problem.own_notes)) if problem.own_notes.exists() else ""
    return re.sub(rf"{re.escape(_INVITATION.strip())}\n?", "", text).strip("\n").rstrip()
