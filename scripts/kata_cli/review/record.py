"""A problem's history, sorted into attempts."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import timedelta

from ..catalog import Problem
from ..judging.verdict import Kind
from . import history
from .history import Act, Details, Event

LONG_BREAK = timedelta(hours=1)


@dataclass
class Attempt:
    """Its events begin with a start, unless the learner made the file themselves."""

    events: list[Event] = field(default_factory=list)

    def all(self, *acts: Act) -> list[Event]:
        return [event for event in self.events if event.act in acts]

    @property
    def passed(self) -> bool:
        return bool(self.all(Act.PASS))

    @property
    def begun(self) -> bool:
        return any(event.act is not Act.HINT for event in self.events)

    @property
    def until_its_pass(self) -> Attempt:
        """Only this part counts: after it, the learner is free to read and to experiment."""
        end = next((at for at, each in enumerate(self.events) if each.act is Act.PASS), None)
        return self if end is None else Attempt(self.events[: end + 1])

    @property
    def time_to_pass(self) -> timedelta | None:
        """None without a start and a pass, or if the history shows only long breaks between."""
        times = [event.time for event in self.until_its_pass.events]
        gaps = [later - earlier for earlier, later in zip(times, times[1:])]
        worked = [gap for gap in gaps if timedelta() <= gap <= LONG_BREAK]
        is_known = self.passed and self.events[0].act is Act.START and worked
        return sum(worked, timedelta()) if is_known else None

    @property
    def failures(self) -> list[Failure]:
        """Before its pass, one for each kind."""
        by_kind: dict[str, list[Details]] = defaultdict(list)
        for event in self.until_its_pass.all(Act.FAIL):
            by_kind[event.details.verdict].append(event.details)
        return [Failure.of(alike, len(alike)) for alike in by_kind.values()]

    @property
    def passing_code(self) -> str:
        """As it last passed. The first release did not record it."""
        return next((each.details.code for each in self.events[::-1] if each.details.code), "")


@dataclass(frozen=True)
class Failure:
    smallest: Details
    count: int

    @classmethod
    def of(cls, alike: Sequence[Details], count: int) -> Failure:
        return cls(min(alike, key=lambda each: (len(each.input), each.input)), count)


def attempts_in(events: Iterable[Event], folder: str) -> list[Attempt]:
    """Oldest first, and never none: the last is the current one, even if it has no events."""
    found = [Attempt()]
    for event in events:
        if event.problem != folder:
            continue
        if event.act is Act.START and found[-1].events:
            found.append(Attempt())
        back = min(max(event.details.starts_since, 0), len(found) - 1)
        found[-1 - back].events.append(event)
    return found


def attempts_at(problem: Problem) -> list[Attempt]:
    return attempts_in(history.read(), problem.folder)


def _likeness(failure: Details) -> tuple[str, str]:
    """A wrong answer is known by its smallest input, and any other failure by its cause."""
    is_wrong = failure.verdict == Kind.WRONG_ANSWER.value
    return failure.verdict, failure.input if is_wrong else re.sub(r"-?\d+", "", failure.cause)


def mistakes(attempts: Sequence[Attempt]) -> list[Failure]:
    """Each different failure with the number of attempts that met it, the commonest first."""
    met: dict[tuple[str, str], list[tuple[int, Details]]] = defaultdict(list)
    for number, attempt in enumerate(attempts):
        for event in attempt.until_its_pass.all(Act.FAIL):
            if event.details.verdict:
                met[_likeness(event.details)].append((number, event.details))
    found = [Failure.of([each for _, each in alike], len(dict(alike))) for alike in met.values()]
    return sorted(found, key=lambda each: -each.count)
