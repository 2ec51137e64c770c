"""kata list and kata show."""

from __future__ import annotations

import sys
import textwrap

from . import practice
from .catalog import find_problem, problems
from .errors import SUCCESS
from .paths import command, shown
from .terminal import WIDTH, counted, paint

_REMARKS = {"Pick": "In an interview", "Slow": "Too slow on", "Tuned": "Tuned for speed"}


def list_(name: str | None) -> int:
    if not name:
        for problem in problems():
            print(f"{problem.title}: {problem.slug}, {counted(len(problem.variants()), 'variant')}")
        print(f"Next: {command('list', 'P')}, where P is a number or a slug")
        return SUCCESS
    problem = find_problem(name)
    print(paint(problem.title, "bold"))
    for variant in problem.variants():
        header = variant.header()
        lines = [
            header.get("Title", "").split(": ", 1)[-1],
            f"Time {header.get('Time', 'not stated')}; space {header.get('Space', 'not stated')}",
            *(f"{label}: {header[key]}" for key, label in _REMARKS.items() if key in header),
        ]
        print(f"\n{paint(variant.name, 'cyan')}")
        for line in filter(None, lines):
            print(textwrap.indent(textwrap.fill(line[0].upper() + line[1:], WIDTH - 2), "  "))
    print(f"\nStudy note: {shown(problem.file('notes', 'README.md'))}")
    return SUCCESS


def show(problem_name: str, solution_name: str) -> int:
    problem = find_problem(problem_name)
    solution = problem.solution(solution_name)
    practice.record_peek(problem, solution)
    sys.stdout.buffer.write(solution.path.read_bytes())
    return SUCCESS
