"""kata test: judges an attempt or a named solution, once or on every save."""

from __future__ import annotations

import json
import sys

from ..catalog import Problem, Solution
from ..display import verdict
from ..display.dates import when
from ..judging.judge import Judge
from ..judging.verdict import Kind
from ..judging.workbench import workbench
from ..review import attempts, history
from ..source.code import Code
from ..system import terminal
from ..system.errors import SOLUTION_FAILED, SUCCESS, KataError
from ..system.paths import command, shown
from ..system.watching import version, wait_for_save
from ..toolchain.compiler import CHECKED


def _judge_once(
    problem: Problem, solution: Solution, is_attempt: bool, challenge: bool, as_json: bool
) -> int:
    code = Code.of(solution)
    with workbench(problem, CHECKED) as bench:
        result = Judge(bench, code).verdict(challenge)
    terminal.progress("")
    accepted = result.kind is Kind.ACCEPTED
    due = attempts.record_verdict(problem, accepted).due if is_attempt else None
    if as_json:
        print(
            json.dumps(
                {"problem": problem.number, "solution": solution.name, **verdict.as_json(result)}
            )
        )
    else:
        print(verdict.render(result))
        if accepted:
            if due:
                print(f"Your review is {when(due)}.")
            named = (
                []
                if is_attempt or solution.is_variant
                else [solution.name, problem.top_variant().name]
            )
            print(f"Next: {command('compare', problem.number, *named)}")
            print(f"Then: read {shown(problem.file('notes', 'README.md'))}")
        elif is_attempt and result.kind is not Kind.COMPILE_ERROR:
            print(f"Stuck? {command('hint')}")
    sys.stdout.flush()
    return SUCCESS if accepted else SOLUTION_FAILED


def test(
    problem_name: str | None, solution_name: str | None, watch: bool, challenge: bool, as_json: bool
) -> int:
    problem = attempts.chosen_or_current(problem_name)
    if solution_name:
        solution = problem.solution(solution_name)
    elif problem.attempt.path.exists():
        history.read()  # refuse a newer history now, not after the wait
        solution = problem.attempt
    else:
        raise KataError(f"there is no attempt yet. Begin with: {command('start', problem.number)}")
    while True:
        judged = version(solution.path)
        status = _judge_once(problem, solution, not solution_name, challenge, as_json)
        if not watch:
            return status
        terminal.warn(f"Watching {shown(solution.path)}; Ctrl-C stops.\n")
        wait_for_save(solution.path, judged)
