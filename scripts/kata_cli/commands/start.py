"""kata start: a blank attempt."""

from __future__ import annotations

from ..catalog import find_problem
from ..review import attempts
from ..system import terminal
from ..system.errors import SUCCESS
from ..system.paths import command, shown


def start(name: str) -> int:
    problem = find_problem(name)
    if kept := attempts.begin(problem):
        terminal.warn(f"The previous attempt is kept as {shown(kept)}")
    print(problem.attempt.path, flush=True)
    statement = shown(problem.file("problems", "README.md"))
    terminal.warn(f"Read {statement}, fill in the file above, then run: {command('test')}")
    return SUCCESS
