"""The notes that a learner keeps on a problem. kata creates the file, and then only reads it."""

from __future__ import annotations

import re

from ..catalog import Problem
from ..system.destinations import create
from ..system.messages import tr
from ..system.reading import read_text

_INVITATION = tr("Your own notes. kata shows them after a pass, and never changes them.")
# In any language, since the file may have been made in another.
_OPENING = re.compile(r"<!-- [^>\n]*kata[^>\n]* -->\n?")


def set_up(problem: Problem) -> None:
    create(problem.own_notes, f"<!-- {_INVITATION} -->\n")


def read(problem: Problem) -> str:
    text = read_text(str(problem.own_notes)) if problem.own_notes.exists() else ""
    return _OPENING.sub("", text, count=1).strip("\n").rstrip()
