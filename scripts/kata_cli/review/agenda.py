"""All problems in the order in which to take them up."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import IntEnum, auto

from ..catalog import Problem, problems
from ..source import header
from .history import Event
from .schedule import standing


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
    due: date | None = None


def study_order() -> list[Problem]:
    """By the Order field of each spec.h. Problems without one follow, by their numbers."""

    def place(problem: Problem) -> float:
        spec = problem.file("problems", "spec.h")
        text = spec.read_text("utf-8-sig", "replace") if spec.exists() else ""
        order = header.fields(text).get("Order", "")
        return int(order) if order.isdecimal() else math.inf

    return sorted(problems(), key=place)


def _item(problem: Problem, events: Sequence[Event], today: date) -> Item:
    now = standing(events, problem.folder)
    if now.unfinished and problem.attempt.path.exists():
        return Item(Stage.IN_PROGRESS, problem)
    if now.due is None:
        return Item(Stage.NEW, problem)
    return Item(Stage.DUE if now.due <= today else Stage.LATER, problem, now.due)


def agenda(events: Sequence[Event], today: date) -> list[Item]:
    items = [_item(problem, events, today) for problem in study_order()]
    return sorted(items, key=lambda item: (item.stage, item.due or today))
