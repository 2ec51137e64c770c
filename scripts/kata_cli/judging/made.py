"""Looks for a failure among the cases that are made from a problem's limits.txt."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from ..running import runner
from ..running.outcome import Failure, Kind
from ..running.referee import Case, Referee, Tier, Understanding, Workload
from ..system.messages import tr
from . import shrinking
from .policy import Build
from .second_opinion import SecondOpinion
from .shrinking import Simplest
from .trials import Trials

# See scripts/judge/made/maker.h. They run in this order.
TINY, SMALL, WIDE, LARGEST = "tiny", "small", "wide", "largest"

_SECONDS_A_FAMILY = 0.25  # after which a slow solution is spared the rest of it
_WITNESS_SECONDS_FOR_THE_LARGEST = 0.6
_SECONDS_TO_SHRINK = 2
_SHAPES = {
    "random": tr("the largest made case, in random order"),
    "equal": tr("the largest made case, with equal values"),
    "ascending": tr("the largest made case, in ascending order"),
    "descending": tr("the largest made case, in descending order"),
}


def cases(referee: Referee) -> list[Case]:
    name = tr("made case {number}")
    return [
        Case(_SHAPES.get(shape) or name.format(number=number), family, literal, Tier.MADE)
        for number, (family, shape, literal) in enumerate(referee.made("cases"), start=1)
    ]


def workloads(referee: Referee) -> list[Workload]:
    """Growing sizes, up to the largest that the limits allow."""
    limits = referee.understanding()
    if limits.obstacle:
        return []
    is_legal = None if limits.doubts or limits.answer_may_not_fit else True
    return [
        # The name is an identifier in compare's JSON, and so is the same in every language.
        Workload(f"made, size {size}", "made", int(size), [it for _, it in lines], is_legal, True)
        for size, lines in groupby(referee.made("growing"), key=lambda fields: fields[0])
    ]


def _is_excused(family: str, failure: Failure, limits: Understanding) -> bool:
    """Right code may fail so on an input that LeetCode would not give, or under its sanitizer."""
    if family == LARGEST and "stack-overflow" in failure.printed:
        return True  # a checked call takes several times the stack of a plain one
    if not limits.answer_may_not_fit:
        return False
    if failure.kind is Kind.WRONG_ANSWER:
        return family != TINY
    return failure.kind is Kind.RUNTIME_ERROR and "cannot be represented" in failure.printed


@dataclass(frozen=True)
class Search:
    referee: Referee
    limits: Understanding
    trials: Trials
    opinion: SecondOpinion

    def first_find(self, made: Sequence[Case]) -> Simplest | None:
        for family, group in groupby(made, key=lambda case: case.family):
            if found := self._in_family(family, list(group)):
                return found
        return None

    def _run(
        self, family: str, inputs: Sequence[str], seconds: float = 0, symbolise: bool = False
    ) -> Failure | None:
        """The largest are few, and any of them may be the one that is slow, so none is spared."""
        budget = 0 if family == LARGEST else _SECONDS_A_FAMILY
        self.opinion.learn(inputs, budget or _WITNESS_SECONDS_FOR_THE_LARGEST)
        # A spec's oracle may be a brute force, and nothing limits its time.
        first = self.referee.check if family == TINY else runner.without_checking
        check = self.opinion.after(first)
        seconds = seconds or self.trials.limits.seconds
        return self.trials.run(Build.RECHECKED, inputs, seconds, symbolise, check, budget)

    def _run_unexcused(
        self, family: str, inputs: Sequence[str], seconds: float = 0, symbolise: bool = False
    ) -> Failure | None:
        failure = self._run(family, inputs, seconds, symbolise)
        return None if failure and _is_excused(family, failure, self.limits) else failure

    def _in_family(self, family: str, pending: list[Case]) -> Simplest | None:
        while pending and (failure := self._run(family, [case.input for case in pending])):
            if not _is_excused(family, failure, self.limits):
                run = partial(self._run_unexcused, family)
                found = shrinking.simplest(
                    pending, failure, run, self.referee.smaller, _SECONDS_TO_SHRINK
                )
                # LeetCode's fewer cases may never add a leak up.
                is_a_leak = failure.kind is Kind.MEMORY_LIMIT and found.earlier
                return None if is_a_leak else found
            # In the other families, the later cases are larger still.
            pending = pending[failure.index + 1 :] if family == LARGEST else []
        return None
