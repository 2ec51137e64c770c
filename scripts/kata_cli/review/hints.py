"""A problem's hints, given one at a time."""

from __future__ import annotations

import re

from ..catalog import Problem
from . import history
from .attempts import standing_of
from .history import Act


def hints_of(problem: Problem) -> list[str]:
    file = problem.file("notes", "hints.md")
    text = file.read_text(encoding="utf-8") if file.exists() else ""
    return [section.strip() for section in re.split(r"(?m)^## .*\n", text)[1:]]


def take(problem: Problem, available: int) -> int | None:
    """Records the next hint as given and returns its index, or None if all have been given."""
    given = standing_of(problem).hints
    if given >= available:
        return None
    history.append(problem, Act.HINT)
    return given
