"""kata show: a solution, ready to paste."""

from __future__ import annotations

import sys

from ..catalog import Problem, Solution, find_problem
from ..review import attempts
from ..source import comments, header, markers, submission
from ..source.code import Code
from ..system.errors import SUCCESS
from ..system.messages import tr
from ..system.terminal import warn

_FIELDS_FOR_KATA = ("Slow", "Pick", "Tuned", "Example")


def _pasteable(solution: Solution) -> bytes:
    """What is left keeps its own encoding and line ends."""
    text = solution.path.read_bytes().decode("utf-8-sig", "surrogateescape")
    if region := submission.region(text):
        text = text[slice(*region)]
    if solution.is_variant and Code.of(solution).carries_our_header:
        text = markers.removed(header.without(text, _FIELDS_FOR_KATA))
    return comments.with_twins(solution, text).encode(errors="surrogateescape")


def _recommended(problem: Problem) -> Solution:
    for variant in problem.variants():
        if Code.of(variant).is_recommended:
            return variant
    solution = problem.default_solution()
    warn(
        tr(
            "No variant of {problem} is recommended. This is {name}.",
            problem=problem.number,
            name=solution.name,
        )
    )
    return solution


def show(problem_name: str, solution_name: str | None) -> int:
    problem = find_problem(problem_name)
    solution = problem.solution(solution_name) if solution_name else _recommended(problem)
    attempts.record_look(problem, solution)
    sys.stdout.buffer.write(_pasteable(solution))
    return SUCCESS
