"""Judges one solution: the policy decides, and a failure is then shrunk and put into words."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from ..source.code import Code, Place
from ..source.signature import copied_in_place, interface_of
from ..toolchain import sanitizers
from . import policy, remarks, shrinking, unset_values, wording
from .cases import Selection
from .policy import Batch, Build, Decision
from .referee import Case, Tier
from .runner import Limits
from .trials import Trials
from .verdict import Failure, Kind, Verdict
from .workbench import DoesNotCompile, Workbench

SECONDS = 2.0
_MEGABYTES = 512
_BRIEF_SECONDS = 0.25  # for runs that only help to explain
_SAMPLE = 6  # cases on which an accepted solution is tried for values that it never set
_SHRUNK_KINDS = (Kind.WRONG_ANSWER, Kind.RUNTIME_ERROR)
_MOST_SUSPECTS = 3
_MOST_REFUSALS = 6


class Judge:
    def __init__(
        self, bench: Workbench, code: Code, selection: Selection, seconds: float = SECONDS
    ) -> None:
        self._bench = bench
        self._code = code
        self._selection = selection
        # Given inputs may be as large as those of kata run, so they get as much memory.
        self._limits = Limits(seconds) if selection.only_given else Limits(seconds, _MEGABYTES)
        self._trials = Trials(bench, code, self._limits)

    def verdict(self) -> Verdict:
        cases = self._selection.cases
        try:
            decision = policy.decide(cases, self._trials.run)
        except DoesNotCompile as error:
            return error.verdict
        answered = dict(self._trials.answered)  # shrinking will add to it
        own = [
            (case.name, answered[case.input])
            for case in cases[: decision.passed]
            if case.tier is Tier.OWN and case.input in answered
        ]
        unsure = [
            case for case in cases if case.input in answered and not answered[case.input].checked
        ]
        in_doubt = [case for case in unsure if answered[case.input].doubt]
        passed = max(decision.passed - len(unsure), 0)
        if decision.failed and decision.failed.timed_out:
            result = self._time_limit(decision.failed.unfinished[0], passed)
        elif decision.failed:
            result = self._smallest_failure(decision.failed)
        elif in_doubt:
            result = self._report(in_doubt[0], answered[in_doubt[0].input].as_undecided, [])
        elif not passed:
            result = Verdict(Kind.UNDECIDED, self._code, remarks=[wording.NOTHING_CHECKED])
        else:
            result = self._accepted(decision)
        if unknown := [name for name, each in own if not each.checked and not each.doubt]:
            result.remarks.append(wording.answers_unknown(unknown))
        if obstacle := sanitizers.obstacle():
            result.remarks.append(wording.without_sanitizer(obstacle))
        result.passed, result.own_answers = passed, own
        result.notes = self._notes(result)
        return result

    def _accepted(self, decision: Decision) -> Verdict:
        result = Verdict(Kind.ACCEPTED, self._code)
        if decision.unchecked:
            result.remarks.append(wording.unchecked(decision.unchecked))
        cases = self._selection.cases
        if not self._selection.only_given and all(case.family != "random" for case in cases):
            result.remarks += wording.only_examples(self._bench.problem, cases)
        if self._selection.harsher_left_out:
            result.remarks.append(wording.harsher_cases(self._selection.harsher_left_out))
        return result

    def _time_limit(self, case: Case, passed: int) -> Verdict:
        failure = Failure(Kind.TIME_LIMIT, 0)
        is_own = case.tier is Tier.OWN
        if 2 * passed >= len(self._selection.cases) and not is_own:
            said = wording.too_slow(self._bench.problem, passed)
            return replace(self._report(case, failure, said), too_slow=True)
        caught = self._trials.run(Build.CHECKED, [case.input], _BRIEF_SECONDS, symbolise=True)
        if caught and caught.kind is Kind.TIME_LIMIT:  # in the act, so its line is known
            failure = caught
        return self._report(case, failure, [wording.LONGER if is_own else wording.FEW_FINISHED])

    def _smallest_failure(self, batch: Batch) -> Verdict:
        assert batch.failure
        case, run = batch.unfinished[0], partial(self._trials.run, batch.build)
        located = partial(run, symbolise=True)  # finding lines is too slow to do on every run
        is_settled = batch.failure.kind is Kind.WRONG_ANSWER and not batch.passed
        failure = batch.failure if is_settled else located([case.input])
        if not failure:
            other, failure = shrinking.spoiler(batch.passed, case, located) or (None, batch.failure)
            result = self._report(case, failure, [wording.leftover_state(other, len(batch.passed))])
            result.earlier_inputs = [each.input for each in ([other] if other else batch.passed)]
            return result
        if self._selection.only_given or failure.kind not in _SHRUNK_KINDS:
            return self._report(case, failure, [])
        quickly = partial(run, seconds=_BRIEF_SECONDS)
        literal, failure = shrinking.shrink(
            case.input, failure, self._bench.referee.shrink, quickly
        )
        if literal != case.input and failure.kind is Kind.RUNTIME_ERROR:
            failure = located([literal]) or failure
        return self._report(case, failure, [], literal)

    def _report(
        self, case: Case, failure: Failure, said: list[str], shrunk: str | None = None
    ) -> Verdict:
        literal = shrunk or case.input
        result = wording.of_failure(self._bench.referee, self._code, literal, failure, self._limits)
        result.case = case.name
        result.where = wording.named(case)
        result.is_shrunk = literal != case.input
        result.about = "" if result.is_shrunk else case.about
        result.remarks += said
        return result

    def _notes(self, result: Verdict) -> list[Place]:
        code, warnings = self._code, self._trials.program(Build.CHECKED).warnings
        inputs = result.failing_inputs or [case.input for case in self._selection.cases[:_SAMPLE]]
        brief = Limits(_BRIEF_SECONDS, self._limits.megabytes)
        suspects = unset_values.find(self._bench, code, inputs, brief)
        if result.kind not in (Kind.ACCEPTED, Kind.UNDECIDED):
            for method in interface_of(self._bench.problem).methods[:1]:
                suspects += copied_in_place(method, code)
            suspects += remarks.slips(code, warnings) + remarks.short_longs(code)
        one_a_line = {place.line: place for place in reversed(suspects)}
        first = [place for place in suspects if place is one_a_line[place.line]][:_MOST_SUSPECTS]
        return first + remarks.refusals(code, warnings, self._bench.problem)[:_MOST_REFUSALS]
