"""A learner's write-up of one problem, in Markdown."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..catalog import Problem
from ..review import archive, own_notes, record
from ..review.record import Attempt, Failure
from ..source.submission import submitted
from ..system.terminal import counted, harmless
from .log import kind_of, outcome


def _fence(text: str, shortest: int) -> str:
    """Longer than any run of backticks in the text, so that the text stays text."""
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall(r"`+", text))])


def _inline(text: str) -> str:
    fence, space = _fence(text, 1), " " * ("`" in text)
    return f"{fence}{space}{' '.join(text.split())}{space}{fence}"


def _mistake(mistake: Failure) -> str:
    failure = mistake.smallest
    where = f" on {_inline(failure.input)}" * bool(failure.input)
    cause = f": {_inline(failure.cause)}" * bool(failure.cause)
    times = f" (in {mistake.count} attempts)" * (mistake.count > 1)
    return f"- {kind_of(failure).capitalize()}{where}{cause}{times}"


def render(problem: Problem, attempts: Sequence[Attempt]) -> str:
    passes = archive.passing_codes(problem, attempts)
    code = submitted(passes[-1][1]).strip("\n").rstrip() if passes else ""
    begun = [each for each in attempts if each.begun]
    sections = {
        "Notes": own_notes.read(problem),
        "Mistakes that I made": "\n".join(map(_mistake, record.mistakes(attempts))),
        "My solution": code and f"{_fence(code, 3)}cpp\n{code}\n{_fence(code, 3)}",
        counted(len(begun), "attempt"): "\n".join(
            f"- {each.events[0].time.date()}: {outcome(each)}" for each in begun
        ),
    }
    links = " · ".join(f"<{link}>" for link in problem.links)
    parts = [f"## {heading}\n\n{body}" for heading, body in sections.items() if body]
    return harmless("\n\n".join(filter(None, [f"# {problem.title}", links, *parts])))
