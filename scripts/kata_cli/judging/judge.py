"""Judges one solution: the policy decides, made cases follow, and a failure is made simple."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ..making.limits import ANSWERS_DIFFER, ONLY_REMARKS, Unusable
from ..making.maker import TINY
from ..running.outcome import DoesNotCompile, Failure, Kind
from ..running.referee import Case, Tier
from ..running.runner import Limits
from ..running.workbench import Workbench
from ..source.code import Code
from ..system.defaults import SECONDS
from ..system.process import in_parallel
from . import policy, shrinking, unset_values
from .cases import Selection
from .made import MadeCases
from .policy import Batch, Build, Decision
from .search import Search
from .second_opinion import SecondOpinion
from .shrinking import BRIEF_SECONDS, Simplest
from .trials import Trials
from .verdict import (
    Accepted,
    Doubt,
    Failed,
    Find,
    NotCompiled,
    NothingChecked,
    OnAnInput,
    Seen,
    TooSlow,
    Undecided,
    Verdict,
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
        needs_one = selection.witnesses and selection.has_use_for_a_witness(bench)
        self._opinion = SecondOpinion(bench, selection.witnesses if needs_one else ())
        check = self._opinion.after(bench.referee.check)
        self._trials = Trials(bench, code, self._limits, check, selection.has_checks)
        self._made: MadeCases | None = None
        self._made_cases: list[Case] = []
        self._obstacle = ""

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

    def _make_cases(self, made: MadeCases) -> None:
        self._made_cases = made.cases(
            [self._code, *(it.code for it in self._selection.witnesses[:1])]
        )

    def _prepare(self) -> None:
        jobs: list[Callable[[], None]] = [partial(self._build, Build.CHECKED)]
        jobs.append(self._opinion.build_the_first)
        try:
            if self._selection.makes_cases:
                self._made = made = MadeCases(self._bench, self._selection.cases)
                self._opinion.allows_others = ANSWERS_DIFFER in made.limits.settings
                jobs = [
                    partial(self._build, Build.RECHECKED),
                    *jobs,
                    partial(self._make_cases, made),
                ]
        except Unusable as error:
            self._obstacle = str(error)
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
        if in_doubt := [(case, each) for case, each in unsure if each.doubt]:
            (case, each), *alike = in_doubt
            found = Simplest(case, case.input, each.as_undecided)
            return self._on(found, seen, doubt=Doubt(allows_others=True, alike=alike))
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
        new = [case for case in self._made_cases if case.input not in answered]
        best = self._made and Search(
            self._bench.referee, self._made, self._trials, opinion
        ).best_find(new)
        ran = [answered[case.input] for case in new if case.input in answered]
        checked = sum(each.checked for each in ran)
        seen = replace(seen, passed=seen.passed + checked)
        found, doubt = best or (None, None)
        are_ruled_out = self._made and ONLY_REMARKS in self._made.limits.settings
        if found and not (doubt and doubt.is_about_the_input and are_ruled_out):
            return self._on(found, seen, found.case.family != TINY, doubt)
        has_random = any(case.family == "random" for case in selection.cases)
        return Accepted(
            self._bench.problem,
            self._code,
            seen,
            only_examples=not (selection.only_given or has_random or checked or opinion.compared),
            unchecked=unchecked,
            harsher_left_out=selection.harsher_left_out,
            obstacle=self._obstacle,
            made_cases=len(ran),
            witness=opinion.witness,
            compared=len(
                opinion.compared.intersection(it.input for it in [*selection.cases, *new])
            ),
            remarked=self._drawn(found) if found else None,
        )

    def _on(
        self, found: Simplest, seen: Seen, may_be_right: bool = False, doubt: Doubt | None = None
    ) -> Verdict:
        """`may_be_right` says that a time-out there is more likely slow code than endless code."""
        is_only_slow = found.failure.kind is Kind.TIME_LIMIT and may_be_right
        if found.failure.kind is Kind.TIME_LIMIT:
            failure = Failure(Kind.TIME_LIMIT, 0)
            found = replace(
                found, failure=failure if is_only_slow else self._where_it_spins(found) or failure
            )
        known = self._bench.problem, self._code, seen, self._drawn(found)
        witness = known[-1].witness
        if doubt or (witness and not witness.is_trusted):
            return Undecided(*known, doubt or Doubt())
        return TooSlow(*known) if is_only_slow else Failed(*known)

    def _where_it_spins(self, found: Simplest) -> Failure | None:
        caught = self._trials.run(Build.CHECKED, [found.literal], BRIEF_SECONDS, symbolise=True)
        return caught if caught and caught.kind is Kind.TIME_LIMIT else None

    def _drawn(self, found: Simplest) -> Find:
        case, literal, failure = found.case, found.literal, found.failure
        witness = self._opinion.witness_on(literal)
        is_theirs = witness or (case.tier is Tier.MADE and failure.answer is None)
        expected = self._opinion.answer_to(literal) if is_theirs else None
        if case.tier is Tier.MADE and case.family != TINY:
            expected = expected or ""  # the spec's oracle may never finish
        drawing = self._bench.referee.draw(literal, failure.answer, expected)
        if failure.answer is None:
            witness = None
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
        if not isinstance(result, OnAnInput) or result.find.failure.kind is not Kind.TIME_LIMIT:
            return result, too_slow
        slow = result.find.case
        if isinstance(result, Undecided) and slow.family != TINY:  # legal or not, it is only slow
            result = TooSlow(result.problem, code, result.seen, result.find)
        if slow.tier is Tier.MADE or not (isinstance(result, TooSlow) or slow.tier is Tier.OWN):
            return result, too_slow
        too_slow.append(slow)
        selection = replace(selection, cases=_without(slow, selection.cases))
