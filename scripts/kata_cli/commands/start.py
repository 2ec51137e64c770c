"""kata start: a blank attempt."""

from __future__ import annotations

from ..catalog import find_problem
from ..display import statement
from ..review import attempts, editor
from ..system import terminal
from ..system.errors import SUCCESS
from ..system.messages import tr
from ..system.paths import command, home, shown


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
    return SUCCESS
