"""Puts a failed run into the learner's terms."""

from __future__ import annotations

from ..catalog import Problem
from ..source.code import Code
from ..system import paths
from ..system.terminal import counted
from . import crashes
from .referee import Case, Referee
from .runner import MEGABYTE, OUTPUT_BYTES, Limits
from .verdict import Failure, Kind, Place, Verdict

FEW_FINISHED = "Few cases finished: look for an endless loop, or a lack of pruning."


def of_failure(
    referee: Referee, code: Code, literal: str, failure: Failure, limits: Limits
) -> Verdict:
    drawn = referee.draw(literal, failure.answer)
    crash = crashes.diagnose(failure)
    cause = {
        Kind.TIME_LIMIT: f"no answer within {limits.seconds:g} s",
        Kind.MEMORY_LIMIT: f"more than {limits.megabytes} MB of memory was asked for",
        Kind.OUTPUT_LIMIT: f"more than {OUTPUT_BYTES // MEGABYTE} MB was printed",
    }.get(failure.kind, crash.cause)
    places = [
        (line, ("called from" if depth else "") + (f" ({times} calls in a row)" * (times > 1)))
        for depth, (line, times) in enumerate(crash.calls[:3])
    ]
    if crash.freed_at:
        places.insert(1, (crash.freed_at, "freed here"))
    return Verdict(
        failure.kind,
        code,
        arguments=drawn.arguments,
        picture=drawn.picture,
        yours=drawn.yours,
        expected="" if failure.answer is None else drawn.expected,
        remarks=cause.splitlines(),
        places=[Place(line, what.strip()) for line, what in places],
        printed=crash.printed,
    )


def too_slow(problem: Problem, passed: int) -> list[str]:
    note = paths.shown(problem.file("notes", "README.md"))
    return [
        f"It is correct but too slow: the {passed} cases that finished are right.",
        f"The ladder in {note} shows how to search less.",
    ]


def leftover_state(spoiler: Case | None, earlier: int) -> str:
    after = f'"{spoiler.name}"' if spoiler else f"the {counted(earlier, 'case')} before it"
    return (
        f"This case passes alone and fails after {after}: state is kept between calls."
        " Look for a global or a static, or else for a variable with no initial value."
    )


def harsher_cases(count: int) -> str:
    return f"--challenge adds {counted(count, 'harsher case')}."
