"""kata show: a solution, ready to paste."""

from __future__ import annotations

import sys

from ..catalog import find_problem
from ..review import attempts
from ..system import terminal
from ..system.errors import SUCCESS


def show(problem_name: str, solution_name: str) -> int:
    problem = find_problem(problem_name)
    solution = problem.solution(solution_name)
    if attempts.record_peek(problem, solution):
        terminal.warn("Your attempt is unfinished, so this problem goes back to the first step.")
    sys.stdout.buffer.write(solution.path.read_bytes())
    return SUCCESS
