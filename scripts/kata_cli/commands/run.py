"""kata run: answers the user's inputs."""

from __future__ import annotations

from ..catalog import find_problem
from ..display import advice
from ..display.verdict import report
from ..explaining import again, wording
from ..judging.verdict import Kind
from ..running import inputs, runner
from ..running.runner import Limits
from ..running.workbench import workbench
from ..source.code import Code
from ..system import reading, terminal
from ..system.errors import SOLUTION_FAILED
from ..system.messages import tr
from ..toolchain.flags import OPTIMISED

_MOST_PRINTED = 4000


def _print_each(answers: list[str]) -> None:
    print("\n".join(answers))


def run(problem_name: str, solution_name: str | None, file: str, seconds: float) -> int:
    problem = find_problem(problem_name)
    solution = problem.solution(solution_name) if solution_name else problem.default_solution()
    code, text, limits = Code.of(solution), reading.read_blocks(file), Limits(seconds)
    with workbench(problem, OPTIMISED) as bench:
        given = inputs.find(bench.referee, file, text)
        program = bench.build(code, OPTIMISED)
        terminal.progress("")
        outcome = runner.run(bench, program, given.literals, limits, on_answers=_print_each)
        if failure := outcome.failure:
            literal = given.literals[failure.index]
            result = wording.of_failure(bench.referee, code, literal, failure, limits)
            line = given.lines[failure.index]
            result.where = tr("line {line} of {file}", line=line, file=given.name)
            if failure.kind is Kind.TIME_LIMIT:
                result.remarks.append(wording.LONGER)
            crashed = again.advice(bench, solution, program, given.literals, outcome)
            report(result, crashed or advice.on_cut_prints(problem, result))
            return max(SOLUTION_FAILED, given.status)
        if shown := terminal.clip(outcome.printed.rstrip(), _MOST_PRINTED):
            terminal.warn(tr("The solution printed:"))
            terminal.warn(shown)
            if shown != outcome.printed.rstrip():
                typed = again.command("test", problem, solution, given.literals)
                terminal.warn(tr("To see all that it printed: {command}", command=typed))
    return given.status
