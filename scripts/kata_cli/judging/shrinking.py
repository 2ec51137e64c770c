"""Looks for the form of a failure that is easiest to understand."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from typing import Optional

from ..running.referee import Case
from .verdict import Failure, Kind

_SECONDS = 4
_MOST_EARLIER_CASES = 10

# Runs some inputs in one process, and gives the first failure.
Run = Callable[[Sequence[str]], Optional[Failure]]


def repeated(literal: str, failure: Failure, run: Run) -> Failure | None:
    """Runs a failing input alone. A slow one may time out this time, which undoes no failure."""
    found = run([literal])
    return failure if found and found.kind is Kind.TIME_LIMIT else found


def shrink(
    literal: str,
    failure: Failure,
    smaller_than: Callable[[str], list[str]],
    run: Run,
    seconds: float = _SECONDS,
) -> tuple[str, Failure]:
    """The smallest input found that fails, alone, with the same kind of verdict."""
    deadline = time.monotonic() + seconds
    candidates = smaller_than(literal)
    while candidates and time.monotonic() < deadline:
        found = run(candidates)
        if not found:
            break
        smaller, candidates = candidates[found.index], candidates[found.index + 1 :]
        if found.index and found.kind is failure.kind:
            found = run([smaller])
        if found and found.kind is failure.kind:
            literal, failure = smaller, found
            candidates = smaller_than(literal)
    return literal, failure


def spoiler(earlier: Sequence[Case], case: Case, run: Run) -> tuple[Case, Failure] | None:
    """For a case that passes alone: one earlier case that is enough to make it fail."""
    for other in reversed(earlier[-_MOST_EARLIER_CASES:]):
        failure = run([other.input, case.input])
        if failure and failure.kind is not Kind.TIME_LIMIT:
            return other, failure
    return None
