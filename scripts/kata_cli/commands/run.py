"""kata run: answers the user's inputs."""

from __future__ import annotations

from ..catalog import find_problem
from ..display.verdict import report
from ..judging import inputs, runner, wording
from ..judging.runner import Limits
from ..judging.verdict import Kind
from ..judging.workbench import workbench
from ..source.code import Code
from ..system import terminal
from ..system.errors import SOLUTION_FAILED
from ..system.paths import command
from ..toolchain.compiler import OPTIMISED


def run(problem_name: str, solution_name: str | None, file: str, seconds: float) -> int:
    problem = find_problem(problem_name)
    solution = problem.solution(solution_name) if solution_name else problem.top_variant()
    code, text, limits = Code.of(solution), inputs.read_text(file), Limits(seconds)
    with workbench(problem, OPTIMISED) as bench:
        given = inputs.find(bench.referee, file, text)
        program = bench.build(code, OPTIMISED).path
        terminal.progress("")
        outcome = runner.run(bench, program, given.literals, limits, on_answer=print)
        if failure := outcome.failure:
            literal = given.literals[failure.index]
            result = wording.of_failure(bench.referee, code, literal, failure, limits)
            result.where = f"on line {given.lines[failure.index]} of {given.name}"
            if failure.kind is Kind.RUNTIME_ERROR:
                check = command("test", problem.number, solution.name)
                result.remarks.append(f"A checked build may find the line: {check}")
            if failure.kind is Kind.TIME_LIMIT:
                result.remarks.append("--time-limit SECONDS allows longer.")
            report(result)
            return max(SOLUTION_FAILED, given.status)
    if outcome.printed:
        terminal.warn("The solution printed:\n" + terminal.clip(outcome.printed.rstrip(), 4000))
    return given.status
