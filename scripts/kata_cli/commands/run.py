"""kata run: answers the user's inputs."""

from __future__ import annotations

from ..catalog import find_problem
from ..display import advice
from ..display.verdict import report
from ..explaining import again, wording
from ..judging import cases, verdict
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
            case = cases.one_of(given, failure.index)
            told = wording.briefly(verdict.of_a_run(bench, code, case, failure, limits))
            crashed = again.advice(bench, solution, program, given.literals, outcome)
            report(told, crashed or advice.on_cut_prints(told))
            return max(SOLUTION_FAILED, given.status)
        if shown := terminal.clip(outcome.printed.rstrip(), _MOST_PRINTED):
            terminal.warn(tr("The solution printed:"))
            terminal.warn(shown)
            if shown != outcome.printed.rstrip():
                typed = again.command("test", problem, solution, given.literals)
                terminal.warn(tr("To see all that it printed: {command}", command=typed))
    return given.status
