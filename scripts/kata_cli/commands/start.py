"""kata start: a blank attempt."""

from __future__ import annotations

import sys
from contextlib import suppress

from ..catalog import Problem, find_problem
from ..display import statement
from ..judging import made
from ..review import attempts, editor
from ..running.workbench import workbench
from ..system import terminal
from ..system.errors import SUCCESS, KataError
from ..system.messages import tr
from ..system.paths import command, home, shown
from ..toolchain.flags import CHECKED, CHECKED_AND_OPTIMISED, OPTIMISED


def _build_while_they_read(problem: Problem) -> None:
    """What the first verdict would wait for. If that fails, the verdict will say why."""
    with suppress(KataError, OSError), workbench(problem, CHECKED) as bench:
        bench.prepare(OPTIMISED, CHECKED_AND_OPTIMISED)  # for a case that is slow with checks
        if maker := made.of(bench):
            maker.cases()
    terminal.progress("")


def start(name: str) -> int:
    problem = find_problem(name)
    kept = attempts.begin(problem)
    terminal.warn(statement.render(problem.statement) + "\n")
    if kept:
        terminal.warn(tr("The previous attempt is kept as {file}", file=shown(kept)))
    if editor.set_up():
        terminal.warn(
            tr(
                "In VS Code, open the folder {folder}: Ctrl+Shift+B judges, F5 debugs.",
                folder=shown(home()),
            )
        )
    terminal.warn(tr("Cases of your own go in {file}", file=shown(problem.own_cases)))
    terminal.warn(tr("Fill in your attempt, then run: {command}", command=command("test")))
    print(problem.attempt.path)
    if sys.stdout.isatty():  # a program that waits for the path would gain nothing
        _build_while_they_read(problem)
    return SUCCESS
