"""All problems in the order in which to take them up."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum, auto

from ..catalog import Problem, problems
from ..source import header
from ..system import paths
from .history import Event
from .record import Attempt, attempts_in
from .schedule import Standing, standing


class Stage(IntEnum):
    """The most pressing first."""

    IN_PROGRESS = auto()
    DUE = auto()
    NEW = auto()
    LATER = auto()


@dataclass(frozen=True)
class Item:
    stage: Stage
    problem: Problem
    attempts: Sequence[Attempt]
    standing: Standing

    @property
    def was_passed(self) -> bool:
        return any(each.passed for each in self.attempts)


def _place(problem: Problem) -> int:
    """The Order field of its spec.h. What a learner added comes before all of those."""
    if problem.root != paths.ROOT:
        return 0
    spec = problem.file("problems", "spec.h").read_text("utf-8-sig", "replace")
    order = header.fields(spec).get("Order", "")
    return int(order) if order.isdecimal() else 0


def _item(problem: Problem, events: Sequence[Event], now: datetime) -> Item:
    attempts = attempts_in(events)
    stands = standing(attempts, now)
    if stands.in_progress and problem.attempt.path.exists():
        stage = Stage.IN_PROGRESS
    elif stands.due is None:
        stage = Stage.NEW
    else:
        stage = Stage.DUE if stands.due <= now.date() else Stage.LATER
    return Item(stage, problem, attempts, stands)


def study_order() -> list[Problem]:
    return sorted(problems(), key=_place)


def in_study_order(outlines: Mapping[str, Sequence[Event]], now: datetime) -> list[Item]:
    return [_item(problem, outlines.get(problem.folder, ()), now) for problem in study_order()]


def agenda(outlines: Mapping[str, Sequence[Event]], now: datetime) -> list[Item]:
    items = in_study_order(outlines, now)
    return sorted(items, key=lambda item: (item.stage, item.standing.due or now.date()))
