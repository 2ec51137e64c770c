"""kata start: a blank attempt."""

from __future__ import annotations

from ..catalog import find_problem
from ..display import statement
from ..review import attempts, editor
from ..system import terminal
from ..system.errors import SUCCESS
from ..system.paths import command, home, shown


def start(name: str) -> int:
    problem = find_problem(name)
    kept = attempts.begin(problem)
    terminal.warn(statement.render(problem.statement) + "\n")
    if kept:
        terminal.warn(f"The previous attempt is kept as {shown(kept)}")
    if editor.set_up():
        terminal.warn(
            f"In VS Code, open the folder {shown(home())}: Ctrl+Shift+B judges, F5 debugs."
        )
    terminal.warn(f"Cases of your own go in {shown(problem.own_cases)}")
    terminal.warn(f"Fill in your attempt, then run: {command('test')}")
    print(problem.attempt.path)
    return SUCCESS
