"""kata test: judges an attempt or a named solution, once or on every save."""

from __future__ import annotations

import json
import sys
import time
from pathlib import Path

from . import history, practice, terminal, verdict
from .catalog import Problem, Solution
from .compiler import CHECKED
from .errors import SOLUTION_FAILED, SUCCESS, KataError
from .judge import Judge
from .paths import command, shown
from .workbench import workbench


def _judge_once(
    problem: Problem, solution: Solution, is_attempt: bool, challenge: bool, as_json: bool
) -> int:
    source = solution.source()
    with workbench(problem, CHECKED) as bench:
        result = Judge(bench, solution, source).decide(challenge)
    terminal.progress("")
    accepted = result.name == "accepted"
    due = practice.record_verdict(problem, accepted).due if is_attempt else None
    if as_json:
        print(
            json.dumps({"problem": problem.number, "solution": solution.name, **result.as_json()})
        )
    else:
        print(verdict.render(result, solution, source))
        if accepted:
            if due:
                print(f"Your review is {practice.when(due)}.")
            named = (
                []
                if is_attempt or solution.is_variant
                else [solution.name, problem.top_variant().name]
            )
            print(f"Next: {command('compare', problem.number, *named)}")
            print(f"Then: read {shown(problem.file('notes', 'README.md'))}")
        elif is_attempt and result.name != "compile_error":
            print(f"Stuck? {command('hint')}")
    sys.stdout.flush()
    return SUCCESS if accepted else SOLUTION_FAILED


def _version(path: Path) -> tuple[int, int, int] | None:
    """Looks by name, since some editors save by renaming a new file over the old one."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def _wait_for_save(path: Path, judged: object) -> None:
    """Returns once the file has changed and then held still."""
    last = judged
    while True:
        time.sleep(0.05)
        now = _version(path)
        if now is not None and now != judged and now == last:
            return
        last = now


def test(
    problem_name: str | None, solution_name: str | None, watch: bool, challenge: bool, as_json: bool
) -> int:
    problem = practice.chosen_or_current(problem_name)
    if solution_name:
        solution = problem.solution(solution_name)
    elif problem.attempt.exists():
        history.read()  # refuse a newer history now, not after the wait
        solution = Solution("attempt", problem.attempt)
    else:
        raise KataError(f"there is no attempt yet. Begin with: {command('start', problem.number)}")
    while True:
        judged = _version(solution.path)
        status = _judge_once(problem, solution, not solution_name, challenge, as_json)
        if not watch:
            return status
        terminal.warn(f"Watching {shown(solution.path)}; Ctrl-C stops.\n")
        _wait_for_save(solution.path, judged)
