"""Looks for a find among the made cases, and decides how much it proves."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from ..making.limits import ANSWER_FITS, ANSWERS_DIFFER
from ..making.maker import LARGEST, TINY, WIDE
from ..running import runner
from ..running.outcome import Failure, Kind
from ..running.referee import Case, Objection, Referee
from ..system import host
from . import shrinking
from .made import MadeCases
from .policy import Build
from .second_opinion import SecondOpinion
from .shrinking import BRIEF_SECONDS, Simplest
from .trials import Trials
from .verdict import Doubt

_SECONDS_A_FAMILY = 0.25  # after which a slow solution is spared the rest of it
_WITNESS_SECONDS_FOR_THE_LARGEST = 1
_SECONDS_TO_SHRINK = 2
_MOST_FINDS_A_FAMILY = 8  # each costs a new process
_A_DEEP_CALL = " #30 "  # in the report of a crash


def _is_an_overflow(failure: Failure) -> bool:
    return failure.kind is Kind.RUNTIME_ERROR and "cannot be represented" in failure.printed


class Search:
    def __init__(
        self, referee: Referee, made: MadeCases, trials: Trials, opinion: SecondOpinion
    ) -> None:
        self._referee, self._made, self._trials, self._opinion = referee, made, trials, opinion
        self._is_comparing = True
        self._several_may_be_right: set[str] = set()  # by input
        self._blamed: list[str] = []  # promises
        self._has_met_the_limit = False  # of the answer's type. One such find is enough.
        self._is_said_to_fit = ANSWER_FITS in made.limits.settings

    def best_find(self, cases: Sequence[Case]) -> tuple[Simplest, Doubt | None] | None:
        """The first that is sure. Or else the first in doubt, with all that the others blame."""
        first: Simplest | None = None
        doubts: list[Doubt] = []
        for found in self._finds(cases):
            doubt = self._doubt(found)
            if not doubt:
                return found, None
            first, doubts = first or found, [*doubts, doubt]
            self._blamed += [each for each in doubt.promises if each not in self._blamed]
            if doubt.unclear:
                break  # every input is in doubt, so no other find can outrank it
            if not doubt.promises:
                self._is_comparing = False
        if not first:
            return None
        others = [each for each in self._blamed if each not in doubts[0].promises]
        return first, replace(doubts[0], unclear=doubts[-1].unclear, further_promises=others)

    def _doubt(self, found: Simplest) -> Doubt | None:
        promises, unclear = self._made.broken(found.literal), self._made.limits.unclear
        if self._may_not_fit(found.literal, found.failure) or self._may_have_given_up(found):
            promises.append(ANSWER_FITS)
        doubt = Doubt(
            promises,
            unclear=unclear[0] if unclear and not promises else None,
            allows_others=found.failure.kind is Kind.UNDECIDED,
        )
        witness = self._opinion.witness_on(found.literal)
        is_disputed = found.failure.kind is Kind.WRONG_ANSWER and witness and not witness.is_trusted
        return doubt if is_disputed or doubt != Doubt([]) else None

    def _may_not_fit(self, literal: str, failure: Failure) -> bool:
        """LeetCode asks for no answer beyond its type. Do the answers here come near that?"""
        bits, theirs = self._made.spec.answer_bits, self._opinion.answer_to(literal)
        if bits and _is_an_overflow(failure):
            is_near = self._come_near_the_limit(it.answer for it in self._trials.answered.values())
            return is_near and (self._is_said_to_fit or not self._seems_to_fit(literal))
        if self._is_said_to_fit and bits and failure.answer and theirs:
            return self._come_near_the_limit([failure.answer, theirs])
        return self._is_said_to_fit and _is_an_overflow(failure)

    def _may_have_given_up(self, found: Simplest) -> bool:
        """Code that skips what would overflow may crash in any way where no answer fits."""
        may_be_too_large = self._is_said_to_fit and not self._seems_to_fit(found.literal)
        is_a_crash = found.failure.kind is Kind.RUNTIME_ERROR
        answers = (each.answer for each in self._trials.answered.values())
        return may_be_too_large and is_a_crash and self._come_near_the_limit(answers)

    def _come_near_the_limit(self, answers: Iterable[str]) -> bool:
        """Unless the statement warns of it, an answer modulo 10^9 + 7 is not near enough."""
        bits = self._made.spec.answer_bits
        near = bits * 2 // 3 if self._is_said_to_fit else bits - 1
        return bool(bits) and any(abs(int(each)) >> near for each in answers)

    def _seems_to_fit(self, literal: str) -> bool:
        """On the smallest input whose answer does not fit, one that wraps around is negative."""
        theirs = self._opinion.answer_to(literal)
        return bool(self._made.spec.answer_bits and theirs and int(theirs) > 0)

    def _finds(self, cases: Sequence[Case]) -> Iterator[Simplest]:
        for (_, family), group in groupby(cases, key=lambda it: (bool(it.broken), it.family)):
            pending, run = list(group), partial(self._run, family)
            for _ in range(_MOST_FINDS_A_FAMILY):
                pending = [case for case in pending if set(self._blamed).isdisjoint(case.broken)]
                useful = set(self._useful(family, [case.input for case in pending]))
                pending = [case for case in pending if case.input in useful]
                if not (failure := run([case.input for case in pending]) if pending else None):
                    break
                if found := self._examined(pending, failure):
                    yield found
                pending = pending[failure.index + 1 :]

    def _useful(self, family: str, inputs: Sequence[str]) -> list[str]:
        """One on which the other solution crashes can prove nothing."""
        seconds = _WITNESS_SECONDS_FOR_THE_LARGEST if family == LARGEST else _SECONDS_A_FAMILY
        self._opinion.learn(inputs, seconds)
        return [each for each in inputs if not self._opinion.fails_on(each)]

    def _only_needs_stack(self, case: Case, failure: Failure) -> bool:
        """A checked call takes several times the stack of a plain one, and LeetCode has more."""
        if "stack-overflow" not in failure.printed or case.family not in (WIDE, LARGEST):
            return False
        if case.family == LARGEST or _A_DEEP_CALL not in failure.printed:  # a large local array
            return True
        with host.more_stack():
            failed = self._trials.run(Build.OPTIMISED, [case.input], check=runner.without_checking)
        return not failed

    def _is_shared(self, literal: str, failure: Failure) -> bool:
        """The other solution crashes there too."""
        if failure.kind is Kind.RUNTIME_ERROR:
            self._opinion.learn([literal], 2 * BRIEF_SECONDS)
        return self._opinion.fails_on(literal)

    def _examined(self, cases: Sequence[Case], failure: Failure) -> Simplest | None:
        """Made as simple as it can be, unless it turns out to be no find."""
        literal, family = cases[failure.index].input, cases[failure.index].family
        if self._only_needs_stack(cases[failure.index], failure) or self._is_shared(
            literal, failure
        ):
            return None
        if self._has_met_the_limit and self._may_not_fit(literal, failure):
            return None

        def smaller(literal: str) -> list[str]:
            return self._useful(family, self._made.smaller(literal))

        run = partial(self._run, family)
        found = shrinking.simplest(cases, failure, run, smaller, _SECONDS_TO_SHRINK)
        if failure.kind is Kind.MEMORY_LIMIT and found.earlier:
            return None  # LeetCode's fewer cases may never add a leak up
        if self._is_shared(found.literal, found.failure):
            return None
        if self._may_not_fit(found.literal, found.failure):
            self._has_met_the_limit = True
            if self._is_said_to_fit and not self._seems_to_fit(found.literal):
                return None
        if found.failure.answer and found.literal in self._several_may_be_right:
            return replace(found, failure=replace(found.failure, kind=Kind.UNDECIDED))
        return found

    def _check(self, family: str, answers: Sequence[tuple[str, str]]) -> Mapping[int, Objection]:
        """An answer in doubt stops the run as a wrong one does, so that it can be made smaller."""
        # A spec's oracle may be a brute force, and nothing limits its time.
        first = self._referee.check if family == TINY else runner.without_checking
        found = dict((self._opinion.after(first) if self._is_comparing else first)(answers))
        is_asked = self._is_comparing and ANSWERS_DIFFER not in self._made.limits.settings
        for at, objection in found.items() if is_asked else ():
            if objection.why and not objection.is_wrong:
                self._several_may_be_right.add(answers[at][0])
                found[at] = Objection(True, objection.why)
        return found

    def _run(
        self, family: str, inputs: Sequence[str], seconds: float = 0, symbolise: bool = False
    ) -> Failure | None:
        """The largest are few, and any of them may be the one that is slow, so none is spared."""
        budget = 0 if family == LARGEST else _SECONDS_A_FAMILY
        seconds, check = seconds or self._trials.limits.seconds, partial(self._check, family)
        return self._trials.run(Build.RECHECKED, inputs, seconds, symbolise, check, budget)
