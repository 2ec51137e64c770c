"""Judges one solution: the policy decides, and a failure is then shrunk and put into words."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from ..source import copies
from ..source.code import Code, Place
from ..source.signature import method_of
from ..toolchain.build import Program
from ..toolchain.compiler import CHECKED, CHECKED_AND_OPTIMISED, OPTIMISED
from . import policy, remarks, runner, shrinking, unset_values, wording
from .policy import Batch, Build
from .referee import Case, Tier
from .runner import Limits
from .verdict import Failure, Kind, Verdict
from .workbench import DoesNotCompile, Workbench

LIMITS = Limits(seconds=2, megabytes=512)
_SHRINK_SECONDS = 0.25
_SAMPLE = 6  # cases on which an accepted solution is tried for values that it never set
_MOST_NOTES = 3
_SECONDS = {Build.CHECKED: 1, Build.OPTIMISED: LIMITS.seconds, Build.RECHECKED: 10}
_FLAGS = {
    Build.CHECKED: CHECKED,
    Build.OPTIMISED: OPTIMISED,
    Build.RECHECKED: CHECKED_AND_OPTIMISED,
}
# Without this flag the optimiser may delete an endless loop, and hide the real fault.
_KEEP_LOOPS = ("-fno-finite-loops",)


class Judge:
    def __init__(self, bench: Workbench, code: Code) -> None:
        self._bench = bench
        self._code = code
        self._programs: dict[Build, Program] = {}

    def verdict(self, challenge: bool) -> Verdict:
        listed = self._bench.referee.cases()
        standard = [case for case in listed if case.tier is Tier.STANDARD]
        harsh = [case for case in listed if case.tier is Tier.CHALLENGE]
        cases = standard + harsh if challenge else standard
        try:
            decision = policy.decide(cases, self._run)
        except DoesNotCompile as error:
            return error.verdict
        if not decision.failed:
            result = Verdict(Kind.ACCEPTED, self._code)
            if decision.unchecked:
                result.remarks.append(wording.unchecked(decision.unchecked))
            if harsh and not challenge:
                result.remarks.append(wording.harsher_cases(len(harsh)))
        elif decision.failed.timed_out:
            result = self._time_limit(decision.failed.unfinished[0], decision.passed, len(cases))
        else:
            result = self._smallest_failure(decision.failed)
        result.passed = decision.passed
        result.notes = self._notes(result, cases)
        return result

    def _notes(self, result: Verdict, cases: Sequence[Case]) -> list[Place]:
        code, warnings = self._code, self._programs[Build.CHECKED].warnings
        inputs = [result.literal] if result.literal else [case.input for case in cases[:_SAMPLE]]
        limits = Limits(_SHRINK_SECONDS, LIMITS.megabytes)
        suspects = unset_values.find(self._bench, code, inputs, limits)
        if result.kind is not Kind.ACCEPTED:
            unchanged = result.answer in [value for _, value in result.arguments]
            suspects += copies.lost_changes(method_of(self._bench.problem), code, unchanged)
            suspects += remarks.slips(code, warnings)
        return suspects[:_MOST_NOTES] + remarks.refusals(code, warnings)[:_MOST_NOTES]

    def _run(
        self, build: Build, inputs: Sequence[str], seconds: float = 0, symbolise: bool = False
    ) -> Failure | None:
        if build not in self._programs:
            self._programs[build] = self._bench.build(self._code, _FLAGS[build], extra=_KEEP_LOOPS)
        limits = Limits(seconds or _SECONDS[build], LIMITS.megabytes)
        program = self._programs[build].path
        return runner.run(self._bench, program, inputs, limits, symbolise=symbolise).failure

    def _time_limit(self, case: Case, passed: int, total: int) -> Verdict:
        failure = Failure(Kind.TIME_LIMIT, 0)
        if 2 * passed >= total:
            return self._report(case, failure, wording.too_slow(self._bench.problem, passed))
        caught = self._run(Build.CHECKED, [case.input], _SHRINK_SECONDS, symbolise=True)
        if caught and caught.kind is Kind.TIME_LIMIT:  # in the act, so its line is known
            failure = caught
        return self._report(case, failure, [wording.FEW_FINISHED])

    def _smallest_failure(self, batch: Batch) -> Verdict:
        assert batch.failure
        case, run = batch.unfinished[0], partial(self._run, batch.build)
        located = partial(run, symbolise=True)  # finding lines is too slow to do on every run
        is_settled = batch.failure.kind is Kind.WRONG_ANSWER and not batch.passed
        failure = batch.failure if is_settled else located([case.input])
        if not failure:
            other, failure = shrinking.spoiler(batch.passed, case, located) or (None, batch.failure)
            return self._report(case, failure, [wording.leftover_state(other, len(batch.passed))])
        if failure.kind not in (Kind.WRONG_ANSWER, Kind.RUNTIME_ERROR):
            return self._report(case, failure, [])
        quickly = partial(run, seconds=_SHRINK_SECONDS)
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
        result = wording.of_failure(self._bench.referee, self._code, literal, failure, LIMITS)
        result.case = case.name
        result.where = f'on "{case.name}"' + ("" if literal == case.input else ", made smaller")
        result.about = case.about if literal == case.input else ""
        result.remarks += said
        return result
