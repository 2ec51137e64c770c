"""Where a problem stands, derived from the history alone."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from .history import Act, Event

STEP_DAYS = (1, 3, 7, 14, 30)


@dataclass
class Standing:
    step: int | None = None  # an index into STEP_DAYS; None until the first pass
    due: date | None = None
    moved_on: date | None = None
    # The current attempt:
    begun: bool = False
    hints: int = 0
    peeked: bool = False
    failed: bool = False
    passed: bool = False

    @property
    def unfinished(self) -> bool:
        return self.begun and not self.passed

    def follow(self, event: Event) -> None:
        if event.act is Act.START:
            if self.failed and not self.passed:
                self._fall_back(event.day)
            self.hints = 0
            self.peeked = self.failed = self.passed = False
        elif event.act is Act.HINT:
            self.hints += 1
        elif self.passed:
            return  # a finished attempt has had its effect
        elif event.act is Act.PEEK:
            self.peeked = True
            self._fall_back(event.day)
        elif event.act is Act.FAIL:
            self.failed = True
        elif event.act is Act.PASS:
            self.passed = True
            self._advance(event.day)
        self.begun = self.begun or event.act is not Act.HINT

    def _move(self, step: int, day: date) -> None:
        self.step, self.moved_on = step, day
        self.due = day + timedelta(STEP_DAYS[step])

    def _fall_back(self, day: date) -> None:
        if self.step is not None:
            self._move(0, day)

    def _advance(self, day: date) -> None:
        if self.step is None:
            self._move(0, day)
        elif self.hints or self.peeked or self.moved_on == day:
            self._move(self.step, day)
        else:
            self._move(min(self.step + 1, len(STEP_DAYS) - 1), day)


def standing(events: Iterable[Event], folder: str) -> Standing:
    result = Standing()
    for event in events:
        if event.problem == folder:
            result.follow(event)
    return result
