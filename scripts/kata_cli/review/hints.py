"""A problem's hints, given one at a time."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ..catalog import Problem
from ..system import paths
from . import history
from .history import Act, Details
from .record import Attempt, attempts_at

_FOR_RIGHT_CODE = "<!-- Right code begins here. -->"


@dataclass(frozen=True)
class Hint:
    number: int
    text: str
    is_for_right_code: bool  # the first that asks for speed


def _sections(page: str) -> list[str]:
    return [each.strip() for each in re.split(r"(?m)^## .*\n", page)[1:] if each.strip()]


def hints_of(problem: Problem) -> list[Hint]:
    """Those of kata new's template are only placeholders."""
    placeholders = _sections((paths.TEMPLATE / "notes" / "hints.md").read_text(encoding="utf-8"))
    sections = [each for each in _sections(problem.note("hints.md")) if each not in placeholders]
    return [
        Hint(number, re.sub(r"(?s)<!--.*?-->", "", section).strip(), _FOR_RIGHT_CODE in section)
        for number, section in enumerate(sections, start=1)
    ]


def _is_right(attempt: Attempt) -> bool:
    verdicts = attempt.all(Act.PASS, Act.FAIL)
    return bool(verdicts) and (verdicts[-1].act is Act.PASS or verdicts[-1].details.too_slow)


def take(problem: Problem, hints: list[Hint]) -> Hint | None:
    """Records the next hint as given, and returns it. Right code skips those that lead to it."""
    attempt = attempts_at(problem)[-1]
    given = {event.details.hint or nth for nth, event in enumerate(attempt.all(Act.HINT), start=1)}
    first = next((each.number for each in hints if each.is_for_right_code), 1)
    fitting = hints[first - 1 :] if _is_right(attempt) else hints
    hint = next((each for each in fitting if each.number not in given), None)
    if hint:
        history.append(problem, Act.HINT, Details(hint=hint.number))
    return hint
