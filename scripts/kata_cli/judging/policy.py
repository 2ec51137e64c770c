"""Which cases run in which build, and what their results add up to. It runs nothing itself."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Optional

from ..running.outcome import Failure, Kind
from ..running.referee import Case

_MOST_TIME_OUTS = 2


class Build(Enum):
    CHECKED = auto()  # quick to make and slow to run, so a time-out here decides nothing
    OPTIMISED = auto()  # alone decides a time limit
    RECHECKED = auto()  # both at once, with time to spare, for the cases that needed the retry


# Runs some inputs in one process, and gives the first failure.
Trial = Callable[[Build, Sequence[str]], Optional[Failure]]


@dataclass(frozen=True)
class Batch:
    """Cases that ran in one process."""

    build: Build
    cases: Sequence[Case]
    failure: Failure | None

    @property
    def passed(self) -> Sequence[Case]:
        return self.cases[: self.failure.index] if self.failure else self.cases

    @property
    def unfinished(self) -> Sequence[Case]:
        """The case that failed, and those after it."""
        return self.cases[len(self.passed) :]

    @property
    def timed_out(self) -> bool:
        return self.failure is not None and self.failure.kind is Kind.TIME_LIMIT


@dataclass(frozen=True)
class Decision:
    passed: int
    failed: Batch | None  # None if the solution is accepted
    unchecked: Sequence[Case] = ()  # right, but too slow for any build with checks


def _run(trial: Trial, build: Build, cases: Sequence[Case]) -> Batch:
    return Batch(build, cases, trial(build, [case.input for case in cases]))


def decide(cases: Sequence[Case], trial: Trial) -> Decision:
    """A time-out does not end the judging: a wrong answer further on would teach more."""
    passed = 0
    too_slow: list[Batch] = []
    unchecked: list[Case] = []
    pending = cases
    while pending and len(too_slow) < _MOST_TIME_OUTS:
        checked = _run(trial, Build.CHECKED, pending)
        passed += len(checked.passed)
        if not checked.failure:
            break
        if not checked.timed_out:
            return Decision(passed, checked)

        family = [
            case for case in checked.unfinished if case.family == checked.unfinished[0].family
        ]
        retry = _run(trial, Build.OPTIMISED, family)
        if retry.timed_out:
            too_slow.append(retry)
        else:
            recheck = _run(trial, Build.RECHECKED, family[: len(retry.passed) + 1])
            failed = recheck if recheck.failure and not recheck.timed_out else retry
            if failed.failure:
                return Decision(passed + len(failed.passed), failed)
            unchecked += recheck.unfinished
        passed += len(retry.passed)
        if not passed:
            break  # not even the first case ends, so the others will not either

        given_up = {case.input for case in retry.unfinished}
        pending = [
            case for case in checked.unfinished if case not in family and case.input not in given_up
        ]
    return Decision(passed, too_slow[0] if too_slow else None, unchecked)
