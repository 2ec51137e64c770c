"""Puts a failed run into the learner's terms."""

from __future__ import annotations

from collections.abc import Sequence

from ..catalog import Problem
from ..judging.verdict import Failure, Kind, Verdict
from ..running.referee import Case, Referee, Tier
from ..running.runner import MEGABYTE, OUTPUT_BYTES, Limits
from ..source.code import Code, Place
from ..system import paths
from ..system.messages import tr, tr_n
from ..system.retelling import retold
from ..toolchain.sanitizers import Obstacle
from . import crashes

FEW_FINISHED = tr("Few cases finished: look for an endless loop, or a lack of pruning.")
NOTHING_CHECKED = tr("Nothing failed, but no answer could be checked.")
LONGER = tr("--time-limit SECONDS allows longer.")

_MOST_CALLS = 3
_OBSTACLES = {
    Obstacle.MINGW: tr("MinGW has none"),
    Obstacle.NO_LIBRARY: tr("its library is missing; install libasan and libubsan, or libclang-rt"),
    Obstacle.HANGS: tr("it hangs before main on this machine"),
    Obstacle.MEMORY_LIMIT: tr("the limit on memory (ulimit -v) stops it"),
    Obstacle.DOES_NOT_START: tr("it does not start on this machine"),
}


def named(case: Case) -> str:
    return (
        case.name if case.tier in (Tier.OWN, Tier.MADE) else tr('"{case}"', case=retold(case.name))
    )


def _causes(kind: Kind, crash: crashes.Crash, limits: Limits) -> list[str]:
    if kind is Kind.TIME_LIMIT:
        return [tr("no answer within {seconds:g} s", seconds=limits.seconds)]
    if kind is Kind.MEMORY_LIMIT:
        return [
            tr("more than {megabytes} MB of memory was asked for", megabytes=limits.megabytes),
            tr("Look for a huge array, or a container that never stops growing."),
        ]
    if kind is Kind.OUTPUT_LIMIT:
        return [tr("more than {megabytes} MB was printed", megabytes=OUTPUT_BYTES // MEGABYTE)]
    return crash.cause.splitlines()


def _places(crash: crashes.Crash) -> list[Place]:
    places: list[Place] = []
    for line, times in crash.calls[:_MOST_CALLS]:
        if times == 1:
            what = tr("called from") if places else ""
        elif places:
            what = tr("called from ({times} calls in a row)", times=times)
        else:
            what = tr("({times} calls in a row)", times=times)
        places.append(Place(line, what))
    if crash.freed_at:
        places.insert(1, Place(crash.freed_at, tr("freed here")))
    return places


def of_failure(
    referee: Referee,
    code: Code,
    literal: str,
    failure: Failure,
    limits: Limits,
    expected: str | None = None,
) -> Verdict:
    """`expected` is as for Referee.draw()."""
    drawn = referee.draw(literal, failure.answer, expected)
    crash = crashes.diagnose(failure)
    return Verdict(
        failure.kind,
        code,
        arguments=drawn.arguments,
        drawn_arguments=drawn.drawn_arguments,
        answer=failure.answer,
        picture=drawn.picture,
        yours=drawn.yours,
        expected="" if failure.answer is None else drawn.expected,
        expected_literal=drawn.expected_literal if failure.kind is Kind.WRONG_ANSWER else "",
        remarks=_causes(failure.kind, crash, limits),
        places=_places(crash),
        printed=crash.printed,
    )


def too_slow(problem: Problem, passed: int) -> list[str]:
    said = tr_n(
        "It is correct but too slow: the {count} case that finished is right.",
        "It is correct but too slow: the {count} cases that finished are right.",
        passed,
    )
    if not problem.note("README.md"):
        return [said]
    note = paths.shown(problem.page("notes"))
    return [said, tr("The ladder in {note} shows how to search less.", note=note)]


def leftover_state(spoiler: Case | None, earlier: int) -> str:
    if spoiler:
        found = tr(
            "This case passes alone and fails after {case}: state is kept between calls.",
            case=named(spoiler),
        )
    else:
        found = tr_n(
            "This case passes alone and fails after the {count:,} case before it: state is kept"
            " between calls.",
            "This case passes alone and fails after the {count:,} cases before it: state is kept"
            " between calls.",
            earlier,
        )
    advice = tr("Look for a global or a static, or else for a variable with no initial value.")
    return f"{found} {advice}"


def unchecked(cases: Sequence[Case]) -> str:
    if len(cases) == 1:
        found = tr(
            "The answers are right, but {case} ran too slowly to be checked for memory errors.",
            case=named(cases[0]),
        )
    else:
        found = tr_n(
            "The answers are right, but {case} and {count:,} other case ran too slowly to be"
            " checked for memory errors.",
            "The answers are right, but {case} and {count:,} other cases ran too slowly to be"
            " checked for memory errors.",
            len(cases) - 1,
            case=named(cases[0]),
        )
    warning = tr("LeetCode runs such checks too, and may time it out.")
    return f"{found} {warning}"


def without_sanitizer(obstacle: Obstacle) -> str:
    return tr(
        "Judged without AddressSanitizer ({cause}), so a use after free or a bad pointer may go"
        " unnoticed. LeetCode would catch it.",
        cause=_OBSTACLES[obstacle],
    )


def answers_unknown(names: Sequence[str]) -> str:
    if len(names) == 1:
        return tr('The answer to {case} was not checked: put "Expected:" after it.', case=names[0])
    return tr_n(
        'The answer to {case} and {count:,} other was not checked: put "Expected:" after it.',
        'The answer to {case} and {count:,} others was not checked: put "Expected:" after it.',
        len(names) - 1,
        case=names[0],
    )


def harsher_cases(count: int) -> str:
    return tr_n(
        "--challenge adds {count:,} harsher case.",
        "--challenge adds {count:,} harsher cases.",
        count,
    )
