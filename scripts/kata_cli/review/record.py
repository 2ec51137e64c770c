"""A problem's history, sorted into attempts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from ..catalog import Problem
from . import history
from .history import Act, Details, Event

LONG_BREAK = timedelta(hours=1)


@dataclass
class Attempt:
    """Its events begin with a start, unless the learner made the file themselves."""

    events: list[Event] = field(default_factory=list)
    passed: bool = False

    def all(self, *acts: Act) -> list[Event]:
        return [event for event in self.events if event.act in acts]

    def add(self, event: Event) -> None:
        if event.details.disproves:
            self.events = [each for each in self.events if each.act is not Act.PASS]
            self.passed = False
        self.events.append(event)
        if event.act is Act.PASS:
            self.passed = True

    @property
    def disproved_at(self) -> datetime | None:
        """When a case showed that its passing code is wrong, unless it has passed again."""
        times = [event.time for event in self.events if event.details.disproves]
        return times[-1] if times and not self.passed else None

    @property
    def begun(self) -> bool:
        return any(event.act is not Act.HINT for event in self.events)

    def on(self, day: date) -> Attempt:
        """Only what happened on that day, up to its pass."""
        events = [each for each in self.until_its_pass.events if each.time.date() == day]
        return Attempt(events, any(each.act is Act.PASS for each in events))

    def is_of(self, day: date) -> bool:
        return any(each.time.date() == day for each in self.all(Act.START, Act.FAIL, Act.PASS))

    @property
    def until_its_pass(self) -> Attempt:
        """Only this part counts: after it, the learner is free to read and to experiment."""
        if not self.passed:
            return self
        end = [event.act for event in self.events].index(Act.PASS)
        return Attempt(self.events[: end + 1], passed=True)

    @property
    def time_to_pass(self) -> timedelta | None:
        """None without a start and a pass, or if the history shows only long breaks between."""
        if not self.passed or self.events[0].act is not Act.START:
            return None
        times = [event.time for event in self.until_its_pass.events]
        gaps = [later - earlier for earlier, later in zip(times, times[1:])]
        worked = [gap for gap in gaps if timedelta() <= gap <= LONG_BREAK]
        return sum(worked, timedelta()) if worked else None

    @property
    def failures(self) -> list[Mistake]:
        """Before its pass. Only those with the same verdict, input and cause count as one."""
        met = Counter(_essence(event.details) for event in self.until_its_pass.all(Act.FAIL))
        return [Mistake(*each) for each in met.items()]

    @property
    def passing_code(self) -> str:
        """As it last passed. The first release did not record it."""
        return next((each.details.code for each in self.events[::-1] if each.details.code), "")


@dataclass(frozen=True)
class Mistake:
    details: Details
    count: int


def _essence(failure: Details) -> Details:
    return failure._replace(starts_since=0, disproves=False)


def attempts_in(events: Iterable[Event]) -> list[Attempt]:
    """Oldest first, and never none: the last is the current one, even if it has no events."""
    found = [Attempt()]
    for event in events:
        if event.act is Act.START and found[-1].events:
            found.append(Attempt())
        if (late := event.details.starts_since) > 0:
            found[max(len(found) - 1 - late, 0)].add(event)
        else:
            found[-1].add(event)
    return found


def attempts_at(problem: Problem) -> list[Attempt]:
    return attempts_in(history.of(problem))


def mistakes(attempts: Sequence[Attempt]) -> list[Mistake]:
    """Each different failure with the number of attempts that met it, the commonest first."""
    met = Counter(failure.details for attempt in attempts for failure in attempt.failures)
    return [Mistake(details, count) for details, count in met.most_common() if details.verdict]
