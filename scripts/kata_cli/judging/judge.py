"""Judges one solution: the policy decides, and a failure is then shrunk and put into words."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ..explaining import made_wording, remarks, wording
from ..explaining.reporting import Reporter
from ..running.referee import Case, Tier
from ..running.runner import Limits
from ..running.workbench import Workbench
from ..source.code import Code, Place
from ..source.signature import copied_in_place, interface_of
from ..system.defaults import SECONDS
from ..system.process import in_parallel
from ..toolchain import sanitizers
from . import made, policy, shrinking, unset_values
from .cases import Selection
from .made import Finding, MadeCases
from .policy import Batch, Build, Decision
from .second_opinion import SecondOpinion
from .trials import Trials
from .verdict import DoesNotCompile, Failure, Kind, Verdict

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
        needs_one = selection.witnesses and bench.referee.needs_answers()
        self._opinion = SecondOpinion(bench, selection.witnesses if needs_one else ())
        self._trials = Trials(bench, code, self._limits, self._opinion.after(bench.referee.check))
        self._report = Reporter(bench, code, self._limits, self._opinion)
        self._made = MadeCases()

    def _build(self, build: Build) -> None:
        with suppress(DoesNotCompile):  # the first run will say so
            self._trials.program(build)

    def _make_cases(self) -> None:
        self._made = made.of(self._bench.referee, self._made.limits)

    def _prepare(self) -> None:
        jobs: list[Callable[[], None]] = [partial(self._build, Build.CHECKED)]
        jobs.append(self._opinion.build_the_first)
        if self._selection.makes_cases:
            self._made = MadeCases(limits=self._bench.referee.understanding())
            if not self._made.limits.obstacle:
                jobs = [partial(self._build, Build.RECHECKED), *jobs, self._make_cases]
        in_parallel(jobs)

    def verdict(self) -> Verdict:
        cases = self._selection.cases
        self._prepare()
        try:
            self._trials.program(Build.CHECKED)
            self._opinion.choose(cases, self._limits.seconds)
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
            result = self._report.on(in_doubt[0], answered[in_doubt[0].input].as_undecided, [])
        elif not passed:
            result = Verdict(Kind.UNDECIDED, self._code, remarks=[wording.NOTHING_CHECKED])
        else:
            result = self._after_the_listed_cases(decision, passed)
            passed = result.passed
        result.remarks += self._opinion.objections
        if unknown := [name for name, each in own if not each.checked and not each.doubt]:
            result.remarks.append(wording.answers_unknown(unknown))
        if obstacle := sanitizers.obstacle():
            result.remarks.append(wording.without_sanitizer(obstacle))
        result.passed, result.own_answers = passed, own
        result.notes = self._notes(result)
        return result

    def _after_the_listed_cases(self, decision: Decision, passed: int) -> Verdict:
        answered = self._trials.answered
        search = made.Search(self._bench.referee, self._made, self._trials, self._opinion)
        finding = search.first_finding(self._limits.seconds)
        ran = [answered[case.input] for case in search.cases if case.input in answered]
        checked = sum(each.checked for each in ran)
        result = self._made_verdict(finding) if finding else Verdict(Kind.ACCEPTED, self._code)
        result.passed = passed + checked
        if result.kind is Kind.ACCEPTED:
            self._describe_the_pass(result, decision, len(ran), checked)
        return result

    def _describe_the_pass(
        self, result: Verdict, decision: Decision, ran: int, checked: int
    ) -> None:
        """`ran` and `checked` count made cases."""
        selection = self._selection
        has_random = any(case.family == "random" for case in selection.cases)
        has_more = selection.only_given or has_random or checked or self._opinion.settled
        result.only_examples = not has_more
        said = (
            []
            if has_more
            else [made_wording.how_to_get_more(self._bench.problem, self._made, self._opinion)]
        )
        result.remarks[:0] = said + made_wording.what_ran(self._made, self._opinion, ran)
        if decision.unchecked:
            result.remarks.append(wording.unchecked(decision.unchecked))
        if selection.harsher_left_out:
            result.remarks.append(wording.harsher_cases(selection.harsher_left_out))

    def _made_verdict(self, finding: Finding) -> Verdict:
        if finding.failure.kind is Kind.TIME_LIMIT and self._selection.may_be_slow:
            said = made_wording.too_slow_for(finding.case)
            return Verdict(Kind.ACCEPTED, self._code, too_slow=True, remarks=[said])
        if finding.failure.kind is Kind.TIME_LIMIT and finding.case.family == made.TINY:
            finding = replace(finding, failure=self._in_the_act(finding.case))
        return self._report.on_a_made_case(finding, self._made)

    def _in_the_act(self, case: Case) -> Failure:
        """A time-out whose line is known, if it can be had."""
        caught = self._trials.run(Build.CHECKED, [case.input], _BRIEF_SECONDS, symbolise=True)
        return caught if caught and caught.kind is Kind.TIME_LIMIT else Failure(Kind.TIME_LIMIT, 0)

    def _time_limit(self, case: Case, passed: int) -> Verdict:
        is_own = case.tier is Tier.OWN
        if 2 * passed >= len(self._selection.cases) and not is_own:
            said = wording.too_slow(self._bench.problem, passed)
            return replace(self._report.on(case, Failure(Kind.TIME_LIMIT, 0), said), too_slow=True)
        said = [wording.LONGER if is_own else wording.FEW_FINISHED]
        return self._report.on(case, self._in_the_act(case), said)

    def _smallest_failure(self, batch: Batch) -> Verdict:
        assert batch.failure
        case, run = batch.unfinished[0], partial(self._trials.run, batch.build)
        located = partial(run, symbolise=True)  # finding lines is too slow to do on every run
        is_settled = batch.failure.kind is Kind.WRONG_ANSWER and not batch.passed
        failure = (
            batch.failure if is_settled else shrinking.repeated(case.input, batch.failure, located)
        )
        if not failure:
            other, failure = shrinking.spoiler(batch.passed, case, located) or (None, batch.failure)
            result = self._report.on(
                case, failure, [wording.leftover_state(other, len(batch.passed))]
            )
            result.earlier_inputs = [each.input for each in ([other] if other else batch.passed)]
            return result
        if self._selection.only_given or failure.kind not in _SHRUNK_KINDS:
            return self._report.on(case, failure, [])
        quickly = partial(run, seconds=_BRIEF_SECONDS)
        literal, failure = shrinking.shrink(
            case.input, failure, self._bench.referee.shrink, quickly
        )
        if literal != case.input and failure.kind is Kind.RUNTIME_ERROR:
            failure = shrinking.repeated(literal, failure, located) or failure
        return self._report.on(case, failure, [], literal)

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
