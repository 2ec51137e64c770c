"""A learner's attempts: which is the current one, beginning one, and what goes on its record."""

from __future__ import annotations

import codecs
import os
import re
from datetime import date, datetime
from itertools import count
from pathlib import Path

from ..catalog import Problem, Solution, find_problem, problems
from ..system import paths
from ..system.destinations import create
from ..system.errors import KataError
from . import history
from .history import Act
from .schedule import Standing, standing

_NO_CASES_YET = "# Your own cases. Paste inputs below, and every kata test judges them first.\n"


def standing_of(problem: Problem) -> Standing:
    return standing(history.read(), problem.folder)


def chosen_or_current(name: str | None) -> Problem:
    """Without a name: the problem last worked on."""
    if name:
        return find_problem(name)
    latest = {
        each.problem: at for at, each in enumerate(history.read()) if each.act is not Act.PEEK
    }
    attempted = [problem for problem in problems() if problem.attempt.path.exists()]
    if not attempted:
        raise KataError(f"there is no attempt yet. Begin with: {paths.command('start', 'P')}")
    return max(attempted, key=lambda problem: latest.get(problem.folder, -1))


def _archive(problem: Problem) -> Path:
    folder = paths.home() / "archive" / problem.folder
    folder.mkdir(parents=True, exist_ok=True)
    work = problem.attempt.path.read_bytes()
    stamp = datetime.now().strftime("%Y-%m-%d-%H%M%S")
    names = (folder / f"{stamp}-{serial}.cpp" for serial in count(1))
    path = next(name for name in names if not name.exists())
    with open(path, "xb") as copy:
        copy.write(work)
        copy.flush()
        os.fsync(copy.fileno())  # the original is about to be overwritten
    return path


def _blank(problem: Problem) -> bytes:
    links = re.findall(r"\]\((https://leetcode\.[^)\s]*)\)", problem.statement)
    opening = "".join(f"// {line}\n" for line in (problem.title, *links))
    return f"{opening}\n".encode() + problem.starter.read_bytes().removeprefix(codecs.BOM_UTF8)


def begin(problem: Problem) -> Path | None:
    """Writes a blank attempt. Returns where the previous one is kept, if there was one."""
    history.read()  # a history from a newer kata stops us before anything changes
    blank = _blank(problem)
    kept = _archive(problem) if problem.attempt.path.exists() else None
    history.append(problem, Act.START)
    problem.attempt.path.write_bytes(blank)
    create(problem.own_cases, _NO_CASES_YET)
    return kept


def record_peek(problem: Problem, solution: Solution) -> bool:
    """True if looking at this solution has just cost the review step."""
    attempt = problem.attempt.path
    if not attempt.exists() or attempt.samefile(solution.path):
        return False
    now = standing_of(problem)
    if now.passed or now.peeked:
        return False
    history.append(problem, Act.PEEK)
    return True


def record_verdict(problem: Problem, accepted: bool) -> Standing:
    now = standing_of(problem)
    act = Act.PASS if accepted else Act.FAIL
    history.append(problem, act)
    now.follow(history.Event(date.today(), problem.folder, act))
    return now
