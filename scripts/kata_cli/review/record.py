"""A problem's history, sorted into attempts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from ..catalog import Problem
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
    def disproved_at(self) -> datetime | None:
        """When a case showed that its passing code is wrong, unless it has passed again."""
        times = [event.time for event in self.events if event.details.disproves]
        return times[-1] if times and not self.passed else None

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
    return replace(failure, starts_since=0, disproves=False)


def attempts_in(events: Iterable[Event], folder: str) -> list[Attempt]:
    """Oldest first, and never none: the last is the current one, even if it has no events."""
    found = [Attempt()]
    for event in events:
        if event.problem != folder:
            continue
        if event.act is Act.START and found[-1].events:
            found.append(Attempt())
        back = min(max(event.details.starts_since, 0), len(found) - 1)
        attempt = found[-1 - back]
        if event.details.disproves:
            attempt.events = [each for each in attempt.events if each.act is not Act.PASS]
        attempt.events.append(event)
    return found


def attempts_at(problem: Problem) -> list[Attempt]:
    return attempts_in(history.read(), problem.folder)


def mistakes(attempts: Sequence[Attempt]) -> list[Mistake]:
    """Each different failure with the number of attempts that met it, the commonest first."""
    met = Counter(failure.details for attempt in attempts for failure in attempt.failures)
    return [Mistake(details, count) for details, count in met.most_common() if details.verdict]
