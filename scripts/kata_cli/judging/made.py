"""Looks for a failure among the cases that are made from a problem's limits.txt."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby

from ..running import runner
from ..running.referee import Case, Referee, Tier, Understanding, Workload
from ..system.messages import tr
from . import shrinking
from .policy import Build
from .second_opinion import SecondOpinion
from .trials import Trials
from .verdict import Failure, Kind

# See scripts/judge/made/maker.h. They run in this order.
TINY, SMALL, WIDE, LARGEST = "tiny", "small", "wide", "largest"

_SECONDS_A_FAMILY = 0.25  # after which a slow solution is spared the rest of it
_SECONDS_FOR_THE_LARGEST = 0.6
_SECONDS_TO_SHRINK = 2
_SHAPES = {
    "random": tr("the largest made case, in random order"),
    "equal": tr("the largest made case, with equal values"),
    "ascending": tr("the largest made case, in ascending order"),
    "descending": tr("the largest made case, in descending order"),
}


@dataclass(frozen=True)
class MadeCases:
    cases: Sequence[Case] = ()
    limits: Understanding = field(default_factory=Understanding)


@dataclass(frozen=True)
class Finding:
    case: Case
    literal: str  # its input, or a smaller one
    failure: Failure
    earlier: Sequence[Case] = ()  # without which it does not fail


def of(referee: Referee, limits: Understanding) -> MadeCases:
    if limits.obstacle:
        return MadeCases(limits=limits)
    name = tr("made case {number}")
    cases = [
        Case(_SHAPES.get(shape) or name.format(number=number), family, literal, Tier.MADE)
        for number, (family, shape, literal) in enumerate(referee.made("cases"), start=1)
    ]
    return MadeCases(cases, limits)


def workloads(referee: Referee, limits: Understanding) -> list[Workload]:
    """Growing sizes, up to the largest that the limits allow."""
    if limits.obstacle:
        return []
    is_legal = None if limits.doubts or limits.answer_may_not_fit else True
    return [
        # The name is an identifier in compare's JSON, and so is the same in every language.
        Workload(f"made, size {size}", "made", int(size), [it for _, it in lines], is_legal, True)
        for size, lines in groupby(referee.made("growing"), key=lambda fields: fields[0])
    ]


def is_excused(family: str, failure: Failure, limits: Understanding) -> bool:
    """Right code may fail so on an input that LeetCode would not give, or under its sanitizer."""
    if family == LARGEST and "stack-overflow" in failure.printed:
        return True  # a checked call takes several times the stack of a plain one
    if not limits.answer_may_not_fit:
        return False
    if failure.kind is Kind.WRONG_ANSWER:
        return family != TINY
    return failure.kind is Kind.RUNTIME_ERROR and "cannot be represented" in failure.printed


class Search:
    def __init__(
        self, referee: Referee, made: MadeCases, trials: Trials, opinion: SecondOpinion
    ) -> None:
        self._referee = referee
        self._made = made
        self._trials = trials
        self._opinion = opinion
        self.cases = [case for case in made.cases if case.input not in trials.answered]

    def first_finding(self, seconds: float) -> Finding | None:
        """`seconds` is the limit for one case."""
        for family, cases in groupby(self.cases, key=lambda case: case.family):
            if finding := self._in_family(family, list(cases), seconds):
                return finding
        return None

    def _run(
        self, family: str, seconds: float, inputs: Sequence[str], symbolise: bool = False
    ) -> Failure | None:
        allowed = _SECONDS_FOR_THE_LARGEST if family == LARGEST else _SECONDS_A_FAMILY
        self._opinion.learn(inputs, allowed)
        # A spec's oracle may be a brute force, and nothing limits its time.
        first = self._referee.check if family == TINY else runner.without_checking
        check, until = self._opinion.after(first), time.monotonic() + allowed
        return self._trials.run(Build.RECHECKED, inputs, seconds, symbolise, check, until)

    def _in_family(self, family: str, cases: list[Case], seconds: float) -> Finding | None:
        pending, until = cases, time.monotonic() + 2 * _SECONDS_FOR_THE_LARGEST
        while pending and time.monotonic() < until:
            failure = self._run(family, seconds, [case.input for case in pending])
            if not failure:
                return None
            if not is_excused(family, failure, self._made.limits):
                return self._explained(pending[failure.index], pending[: failure.index], failure)
            if family != LARGEST:
                return None  # the later ones are larger still
            pending = pending[failure.index + 1 :]
        return None

    def _explained(self, case: Case, earlier: Sequence[Case], failure: Failure) -> Finding | None:
        run = partial(self._run, case.family, 2 * _SECONDS_A_FAMILY)
        if failure.kind is Kind.MEMORY_LIMIT and earlier and not run([case.input]):
            return None  # a leak, which LeetCode's fewer cases may never add up
        if failure.kind not in (Kind.WRONG_ANSWER, Kind.RUNTIME_ERROR):
            return Finding(case, case.input, failure)
        if earlier and not run([case.input]):
            return Finding(case, case.input, failure, earlier)

        def counted(inputs: Sequence[str]) -> Failure | None:
            found = run(inputs)
            return None if found and is_excused(case.family, found, self._made.limits) else found

        literal, failure = shrinking.shrink(
            case.input, failure, self._referee.smaller, counted, _SECONDS_TO_SHRINK
        )
        if failure.kind is Kind.RUNTIME_ERROR:
            failure = shrinking.repeated(literal, failure, partial(run, symbolise=True)) or failure
            self._opinion.learn([literal], 2 * _SECONDS_A_FAMILY)
        return Finding(case, literal, failure)
