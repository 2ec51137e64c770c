"""Looks for the form of a failure that is easiest to understand."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from ..running.outcome import Failure, Kind
from ..running.referee import Case

BRIEF_SECONDS = 0.25  # for runs that only help to explain

_SECONDS = 4
_MOST_EARLIER_CASES = 10
_SHRUNK_KINDS = (Kind.WRONG_ANSWER, Kind.RUNTIME_ERROR)

Smaller = Callable[[str], Sequence[str]]  # inputs to try in place of one, boldest first


class Run(Protocol):
    """Runs some inputs in one process, and gives the first failure."""

    def __call__(
        self, inputs: Sequence[str], *, seconds: float = ..., symbolise: bool = ...
    ) -> Failure | None: ...


@dataclass(frozen=True)
class Simplest:
    case: Case
    literal: str  # its input, or a smaller one
    failure: Failure
    earlier: Sequence[Case] = ()  # without which it does not fail


def _repeated(literal: str, failure: Failure, run: Run) -> Failure | None:
    """Alone, and with its lines. A slow one may time out this time, which undoes no failure."""
    found = run([literal], symbolise=True)  # finding lines is too slow to do on every run
    return failure if found and found.kind is Kind.TIME_LIMIT else found


def _shrunk(
    literal: str, failure: Failure, run: Run, smaller_than: Smaller, seconds: float
) -> tuple[str, Failure]:
    """The smallest input found that fails, alone, with the same kind of verdict."""
    deadline = time.monotonic() + seconds
    candidates = smaller_than(literal)
    while candidates and time.monotonic() < deadline:
        found = run(candidates, seconds=BRIEF_SECONDS)
        if not found:
            break
        smaller, candidates = candidates[found.index], candidates[found.index + 1 :]
        if found.index and found.kind is failure.kind:
            found = run([smaller], seconds=BRIEF_SECONDS)
        if found and found.kind is failure.kind:
            literal, failure = smaller, found
            candidates = smaller_than(literal)
    return literal, failure


def _with_its_spoiler(earlier: Sequence[Case], case: Case, failure: Failure, run: Run) -> Simplest:
    """For a case that passes alone: one earlier case that is enough to fail it, or else all."""
    for other in reversed(earlier[-_MOST_EARLIER_CASES:]):
        found = run([other.input, case.input], symbolise=True)
        if found and found.kind is not Kind.TIME_LIMIT:
            return Simplest(case, case.input, found, [other])
    return Simplest(case, case.input, failure, earlier)


def simplest(
    cases: Sequence[Case], failure: Failure, run: Run, smaller: Smaller, seconds: float = _SECONDS
) -> Simplest:
    """`failure` is that of a run of those cases. `seconds` is the time for shrinking."""
    earlier, case = cases[: failure.index], cases[failure.index]
    if failure.kind is Kind.TIME_LIMIT:
        return Simplest(case, case.input, failure)
    is_settled = failure.kind is Kind.WRONG_ANSWER and not earlier
    alone = failure if is_settled else _repeated(case.input, failure, run)
    if not alone:
        return _with_its_spoiler(earlier, case, failure, run)
    if alone.kind not in _SHRUNK_KINDS:
        return Simplest(case, case.input, alone)
    literal, failure = _shrunk(case.input, alone, run, smaller, seconds)
    if literal != case.input and failure.kind is Kind.RUNTIME_ERROR:
        failure = _repeated(literal, failure, run) or failure
    return Simplest(case, literal, failure)
