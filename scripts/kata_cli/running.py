"""kata run: answers the user's inputs."""

from __future__ import annotations

import sys

from . import inputs, runner, terminal, verdict
from .catalog import Solution, find_problem
from .compiler import OPTIMISED, CompileError
from .errors import SOLUTION_FAILED
from .paths import command
from .runner import Limits
from .verdict import Verdict
from .workbench import workbench


def report(result: Verdict, solution: Solution, source: str) -> int:
    """Standard output is for answers, so a failure goes to standard error."""
    sys.stdout.flush()
    terminal.warn(verdict.render(result, solution, source, colour=False))
    return SOLUTION_FAILED


def run(problem_name: str, solution_name: str | None, file: str, seconds: float) -> int:
    problem = find_problem(problem_name)
    solution = problem.solution(solution_name) if solution_name else problem.top_variant()
    source, text, limits = solution.source(), inputs.read_text(file), Limits(seconds)
    with workbench(problem, OPTIMISED) as bench:
        given = inputs.find(bench, file, text)
        try:
            program = bench.builder.program(solution, source, OPTIMISED)
        except CompileError as error:
            return report(verdict.of_compile_error(problem, source, str(error)), solution, source)
        terminal.progress("")
        outcome = runner.run(bench, program, given.literals, limits, on_answer=print)
        if failure := outcome.failure:
            result = verdict.of_failure(bench, given.literals[failure.index], failure, limits)
            result.where = f"on line {given.lines[failure.index]} of {given.name}"
            if failure.verdict == "runtime_error":
                check = command("test", problem.number, solution.name)
                result.remarks.append(f"A checked build may find the line: {check}")
            if failure.verdict == "time_limit":
                result.remarks.append("--time-limit SECONDS allows longer.")
            return max(report(result, solution, source), given.status)
    if outcome.printed:
        terminal.warn("The solution printed:\n" + terminal.clip(outcome.printed.rstrip(), 4000))
    return given.status
