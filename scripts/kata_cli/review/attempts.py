"""A learner's attempts: which is the current one, beginning one, and what goes on its record."""

from __future__ import annotations

import codecs
from pathlib import Path

from ..catalog import Problem, Solution, find_problem, no_attempt_yet, problems
from ..judging.verdict import Kind, Verdict
from ..source.code import Code
from ..system import terminal
from ..system.destinations import create, write_whole
from ..system.messages import tr
from . import archive, history, own_notes, repository
from .history import Act, Details
from .record import attempts_at

_LONGEST_INPUT = 1000
_NO_CASES_YET = tr("Your own cases. Paste inputs below, and every kata test judges them first.")


def chosen_or_current(name: str | None) -> Problem:
    """Without a name: the problem last worked on."""
    if name:
        return find_problem(name)
    worked_on = [event.problem for event in history.recent() if event.act is not Act.PEEK]
    latest = {folder: at for at, folder in enumerate(worked_on)}
    attempted = [problem for problem in problems() if problem.attempt.path.exists()]
    if not attempted:
        raise no_attempt_yet("P")
    return max(attempted, key=lambda problem: latest.get(problem.folder, -1))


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


def is_a_try(problem: Problem, verdict: Verdict) -> bool:
    """An untouched starter, a compile error and a doubt say nothing of what the learner knows."""
    starter = Code.of(Solution("starter", problem.starter))
    is_silent = verdict.kind in (Kind.COMPILE_ERROR, Kind.UNDECIDED)
    return not is_silent and not verdict.code.is_alike(starter)


def _failure(verdict: Verdict) -> Details:
    named = ", ".join(f"{name} = {value}" for name, value in verdict.arguments)
    return Details(
        verdict=verdict.kind.value,
        input=terminal.clip(named, _LONGEST_INPUT),
        cause=terminal.clip("".join(verdict.remarks[:1]), _LONGEST_INPUT),
        too_slow=verdict.too_slow,
    )


def record_verdict(problem: Problem, verdict: Verdict, begun: int, disproves: bool) -> bool:
    """`begun` is how many attempts there were when the code was read. False if it is not stored."""
    attempts = attempts_at(problem)
    late = max(len(attempts) - begun, 0)
    if verdict.kind is Kind.ACCEPTED:
        is_new = verdict.code.saved != attempts[-1 - late].passing_code
        act, details = Act.PASS, Details(code=verdict.code.saved if is_new else "")
    else:
        act, details = Act.FAIL, _failure(verdict)._replace(disproves=disproves)
    return history.append(problem, act, details._replace(starts_since=late))
