"""A learner's attempts: which is the current one, beginning one, and what goes on its record."""

from __future__ import annotations

import codecs
from collections.abc import Callable
from pathlib import Path

from ..catalog import Problem, Solution, find_problem, no_attempt_yet, problems
from ..explaining.wording import Explanation
from ..judging.verdict import Accepted, Failed, OnAnInput, TooSlow, Verdict
from ..source.code import Code
from ..system import terminal
from ..system.destinations import create, write_whole
from ..system.messages import tr
from . import archive, history, own_notes, repository
from .history import Act, Details
from .record import attempts_at

_LONGEST_INPUT = 1000
_NO_CASES_YET = tr("Your own cases. Paste inputs below, and every kata test judges them first.")


def _last_saved(problem: Problem) -> float:
    files = (problem.attempt.path, problem.own_cases)
    return max(file.stat().st_mtime for file in files if file.exists())


def chosen_or_current(name: str | None, say: Callable[[str], None]) -> Problem:
    """Without a name: the one whose attempt or cases were saved last. `say` gets its title."""
    if name:
        return find_problem(name)
    attempted = [problem for problem in problems() if problem.attempt.path.exists()]
    if not attempted:
        raise no_attempt_yet("P")
    problem = max(attempted, key=_last_saved)
    say(problem.title)
    return problem


def _blank(problem: Problem) -> bytes:
    opening = "".join(f"// {line}\n" for line in (problem.title, *problem.links))
    return f"{opening}\n".encode() + problem.starter.read_bytes().removeprefix(codecs.BOM_UTF8)


def begin(problem: Problem) -> Path | None:
    """Writes a blank attempt. Returns where the previous one is kept, if there was one."""
    previous = attempts_at(problem)[-1]  # a history from a newer kata stops us here
    blank = _blank(problem)
    kept = archive.keep(problem, previous) if problem.attempt.path.exists() else None
    # In this order, a judge that sees the new start can no longer read the old code.
    write_whole(problem.attempt.path, blank)
    history.append(problem, Act.START, Details(archived=kept.name if kept else ""))
    create(problem.own_cases, f"# {_NO_CASES_YET}\n")
    own_notes.set_up(problem)
    repository.set_up()
    return kept


def record_look(problem: Problem, solution: Solution) -> None:
    """Reading another solution during an attempt costs the review step."""
    file = problem.attempt.path
    if not file.exists() or file.samefile(solution.path):
        return
    attempt = attempts_at(problem)[-1]
    if attempt.passed or [event.act for event in attempt.events[-1:]] == [Act.PEEK]:
        return
    if history.append(problem, Act.PEEK):
        terminal.warn(
            tr("Your attempt is unfinished, so this problem goes back to the first step.")
        )


def is_a_try(verdict: Verdict) -> bool:
    """An untouched starter, a compile error and a doubt say nothing of what the learner knows."""
    starter = Code.of(Solution("starter", verdict.problem.starter))
    return isinstance(verdict, (Accepted, Failed, TooSlow)) and not verdict.code.is_alike(starter)


def record_verdict(told: Explanation, begun: int, disproves: bool) -> bool:
    """`begun` is how many attempts there were when the code was read. False if it is not stored."""
    verdict = told.verdict
    attempts = attempts_at(verdict.problem)
    late = max(len(attempts) - begun, 0)
    if isinstance(verdict, OnAnInput):
        failure = Details(
            verdict=verdict.kind.value,
            input=terminal.clip(verdict.find.named_input, _LONGEST_INPUT),
            cause=terminal.clip(told.cause, _LONGEST_INPUT),
            too_slow=isinstance(verdict, TooSlow),
            disproves=disproves,
            starts_since=late,
        )
        return history.append(verdict.problem, Act.FAIL, failure)
    is_new = verdict.code.saved != attempts[-1 - late].passing_code
    details = Details(code=verdict.code.saved if is_new else "", starts_since=late)
    return history.append(verdict.problem, Act.PASS, details)
