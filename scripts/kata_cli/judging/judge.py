"""Judges one solution: the policy decides, made cases follow, and a failure is made simple."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ..running.outcome import DoesNotCompile, Failure, Kind
from ..running.referee import Case, Tier, Understanding
from ..running.runner import Limits
from ..running.workbench import Workbench
from ..source.code import Code
from ..system.defaults import SECONDS
from ..system.process import in_parallel
from . import made, policy, shrinking, unset_values
from .cases import Selection
from .policy import Batch, Build, Decision
from .second_opinion import SecondOpinion
from .shrinking import BRIEF_SECONDS, Simplest
from .trials import Trials
from .verdict import (
    Accepted,
    Find,
    NotCompiled,
    NothingChecked,
    OnAnInput,
    Seen,
    TooSlow,
    Verdict,
    on_an_input,
)

_MEGABYTES = 512
_SAMPLE = 6  # cases on which an accepted solution is tried for values that it never set


class Judge:
    def __init__(
        self, bench: Workbench, code: Code, selection: Selection, seconds: float = SECONDS
    ) -> None:
        self._bench = bench
        self._code = code
        self._selection = selection
        # Given inputs may be as large as those of kata run, so they get as much memory.
        self._limits = Limits(seconds) if selection.only_given else Limits(seconds, _MEGABYTES)
        needs_one = selection.witnesses and bench.referee.needs_answers()
        self._opinion = SecondOpinion(bench, selection.witnesses if needs_one else ())
        check = self._opinion.after(bench.referee.check)
        self._trials = Trials(bench, code, self._limits, check, selection.has_checks)
        self._understood = Understanding()
        self._made: list[Case] = []

    def verdict(self) -> Verdict:
        self._prepare()
        try:
            self._trials.program(Build.CHECKED)
            self._opinion.choose(self._selection.cases, self._limits.seconds)
            result = self._after(policy.decide(self._selection.cases, self._trials.run))
        except DoesNotCompile as error:
            return NotCompiled(error.problem, error.code, Seen(), error.output)
        return self._with_unset_values(result) if self._selection.has_checks else result

    def _build(self, build: Build) -> None:
        with suppress(DoesNotCompile):  # the first run will say so
            self._trials.program(build)

    def _make_cases(self) -> None:
        self._made = made.cases(self._bench.referee)

    def _prepare(self) -> None:
        jobs: list[Callable[[], None]] = [partial(self._build, Build.CHECKED)]
        jobs.append(self._opinion.build_the_first)
        if self._selection.makes_cases:
            self._understood = self._bench.referee.understanding()
            if not self._understood.obstacle:
                jobs = [partial(self._build, Build.RECHECKED), *jobs, self._make_cases]
        in_parallel(jobs)

    def _after(self, decision: Decision) -> Verdict:
        cases, answered = self._selection.cases, self._trials.answered
        finished = [(case, answered[case.input]) for case in cases if case.input in answered]
        unsure = [(case, each) for case, each in finished if not each.checked]
        own = [
            (case, answered[case.input])
            for case in cases[: decision.passed]
            if case.tier is Tier.OWN and case.input in answered
        ]
        warnings = self._trials.program(Build.CHECKED).warnings
        seen = Seen(max(decision.passed - len(unsure), 0), own, self._opinion.set_aside, warnings)
        if decision.failed:
            found = self._simplest(decision.failed)
            may_be_right = 2 * seen.passed >= len(cases) and found.case.tier is not Tier.OWN
            return self._on(found, seen, may_be_right)
        for case, each in unsure:
            if each.doubt:
                return self._on(Simplest(case, case.input, each.as_undecided), seen)
        if not seen.passed:
            return NothingChecked(self._bench.problem, self._code, seen)
        return self._after_the_listed_cases(seen, decision.unchecked)

    def _simplest(self, batch: Batch) -> Simplest:
        def smaller(literal: str) -> list[str]:
            return [] if self._selection.only_given else self._bench.referee.shrink(literal)

        assert batch.failure
        run = partial(self._trials.run, batch.build)
        return shrinking.simplest(batch.cases, batch.failure, run, smaller)

    def _after_the_listed_cases(self, seen: Seen, unchecked: Sequence[Case]) -> Verdict:
        selection, opinion, answered = self._selection, self._opinion, self._trials.answered
        new = [case for case in self._made if case.input not in answered]
        search = made.Search(self._bench.referee, self._understood, self._trials, opinion)
        found = search.first_find(new)
        ran = [answered[case.input] for case in new if case.input in answered]
        checked = sum(each.checked for each in ran)
        seen = replace(seen, passed=seen.passed + checked)
        if found and not self._may_be_illegal(found):
            return self._on(found, seen, may_be_right=found.case.family != made.TINY)
        has_random = any(case.family == "random" for case in selection.cases)
        return Accepted(
            self._bench.problem,
            self._code,
            seen,
            only_examples=not (selection.only_given or has_random or checked or opinion.settled),
            unchecked=unchecked,
            harsher_left_out=selection.harsher_left_out,
            limits=self._understood,
            made_cases=len(ran),
            witness=opinion.witness,
            was_compared=bool(opinion.settled),
            doubtful=self._drawn(found) if found else None,
        )

    def _may_be_illegal(self, found: Simplest) -> bool:
        if self._understood.doubts:
            return True
        if found.failure.kind is not Kind.RUNTIME_ERROR:
            return False
        self._opinion.learn([found.literal], 2 * BRIEF_SECONDS)
        return self._opinion.fails_on(found.literal)

    def _on(self, found: Simplest, seen: Seen, may_be_right: bool = False) -> Verdict:
        """`may_be_right` says that a time-out there is more likely slow code than endless code."""
        if found.failure.kind is Kind.TIME_LIMIT:
            failure = Failure(Kind.TIME_LIMIT, 0)
            if may_be_right:
                find = self._drawn(replace(found, failure=failure))
                return TooSlow(self._bench.problem, self._code, seen, find)
            caught = self._trials.run(Build.CHECKED, [found.literal], BRIEF_SECONDS, symbolise=True)
            if caught and caught.kind is Kind.TIME_LIMIT:
                failure = caught  # it has the line
            found = replace(found, failure=failure)
        return on_an_input(self._bench.problem, self._code, seen, self._drawn(found))

    def _drawn(self, found: Simplest) -> Find:
        case, literal, failure = found.case, found.literal, found.failure
        witness = self._opinion.witness if literal in self._opinion.settled else None
        expected = self._opinion.answer_to(literal) if witness else None
        if case.tier is Tier.MADE and case.family != made.TINY:
            expected = expected or ""  # the spec's oracle may never finish
        drawing = self._bench.referee.draw(literal, failure.answer, expected)
        if failure.kind is not Kind.WRONG_ANSWER:
            witness = None
        elif witness and not witness.is_trusted:
            failure = replace(failure, kind=Kind.UNDECIDED)
        is_shrunk = literal != case.input
        return Find(case, failure, drawing, self._limits, is_shrunk, found.earlier, witness)

    def _with_unset_values(self, result: Verdict) -> Verdict:
        sample = [case.input for case in self._selection.cases[:_SAMPLE]]
        inputs = result.find.inputs if isinstance(result, OnAnInput) else sample
        brief = Limits(BRIEF_SECONDS, self._limits.megabytes)
        unset = unset_values.find(self._bench, self._code, inputs, brief)
        return replace(result, seen=replace(result.seen, unset=unset))


def _without(slow: Case, cases: Sequence[Case]) -> list[Case]:
    """The later cases of its family are larger still. A learner's own come in no such order."""
    at = cases.index(slow)
    later = [it for it in cases[at + 1 :] if it.tier is Tier.OWN or it.family != slow.family]
    return [*cases[:at], *later]


def forgiving_slowness(
    bench: Workbench, code: Code, selection: Selection
) -> tuple[Verdict, list[Case]]:
    """Sets aside each case that is only too slow, so that it cannot hide a wrong answer.

    It returns those too. The verdict is TooSlow only on a made case, after which none is left.
    """
    too_slow: list[Case] = []
    while True:
        result = Judge(bench, code, selection).verdict()
        if not isinstance(result, OnAnInput) or result.kind is not Kind.TIME_LIMIT:
            return result, too_slow
        slow = result.find.case
        if slow.tier is Tier.MADE or not (isinstance(result, TooSlow) or slow.tier is Tier.OWN):
            return result, too_slow
        too_slow.append(slow)
        selection = replace(selection, cases=_without(slow, selection.cases))
