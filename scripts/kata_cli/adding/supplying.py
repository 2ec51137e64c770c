"""Gives limits.txt to a problem that was pasted without one, from the statement that it holds."""

from __future__ import annotations

import re
from contextlib import suppress

from ..catalog import Problem, Solution
from ..source.code import Code
from ..system import paths, terminal
from ..system.destinations import create
from ..system.messages import tr
from .errors import Unreadable

_STATEMENT = re.compile(r"(?ms)^```text\n(.*)^```$")


def supply_limits(problem: Problem) -> None:
    """Does nothing unless the problem lacks them, and its README.md holds a pasted statement."""
    if problem.limits.exists():
        return
    folder = problem.file("problems")
    readme = (folder / "README.md").read_text("utf-8-sig", "replace")
    statement = _STATEMENT.search(readme)
    if not statement or "generate" in Code.of(Solution("spec", folder / "spec.h")).words:
        return
    from . import files, folders, limits  # not above: they would slow down every verdict

    starter = problem.starter.read_text("utf-8-sig", "replace")
    with suppress(Unreadable, OSError):  # it is then judged as before
        draft = files.draft(problem, f"{problem.title}\n{statement[1]}\n{starter}", False)
        text = draft.files[problem.limits.name]
        if create(problem.limits, limits.reviewed(text, folders.try_out(problem, {})).text):
            terminal.progress("")
            said = tr("Read the constraints into {file}", file=paths.shown(problem.limits))
            terminal.warn(said)
