"""Judges one solution: the policy decides, and a failure is then shrunk and put into words."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ..source.code import Code
from ..toolchain.compiler import CHECKED, OPTIMISED
from . import policy, runner, shrinking, wording
from .policy import Batch, Build
from .referee import Case, Tier
from .runner import Limits
from .verdict import Failure, Kind, Verdict
from .workbench import DoesNotCompile, Workbench

LIMITS = Limits(seconds=2, megabytes=512)
_SHRINK_SECONDS = 0.25
_SECONDS = {Build.CHECKED: 1, Build.OPTIMISED: LIMITS.seconds}
_FLAGS = {Build.CHECKED: CHECKED, Build.OPTIMISED: OPTIMISED}
# Without this flag the optimiser may delete an endless loop, and hide the real fault.
_KEEP_LOOPS = ("-fno-finite-loops",)


class Judge:
    def __init__(self, bench: Workbench, code: Code) -> None:
        self._bench = bench
        self._code = code
        self._programs: dict[Build, Path] = {}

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
            remarks = [wording.harsher_cases(len(harsh))] if harsh and not challenge else []
            result = Verdict(Kind.ACCEPTED, self._code, remarks=remarks)
        elif decision.failed.timed_out:
            result = self._time_limit(decision.failed.unfinished[0], decision.passed, len(cases))
        else:
            result = self._smallest_failure(decision.failed)
        result.passed = decision.passed
        return result

    def _run(
        self, build: Build, inputs: Sequence[str], seconds: float = 0, symbolise: bool = False
    ) -> Failure | None:
        if build not in self._programs:
            self._programs[build] = self._bench.build(self._code, _FLAGS[build], extra=_KEEP_LOOPS)
        limits = Limits(seconds or _SECONDS[build], LIMITS.megabytes)
        program = self._programs[build]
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
        failure = run([case.input]) if batch.passed else batch.failure
        if not failure:
            found = shrinking.spoiler(batch.passed, case, partial(run, symbolise=True))
            other, failure = found or (None, batch.failure)
            return self._report(case, failure, [wording.leftover_state(other, len(batch.passed))])
        literal = case.input
        if failure.kind in (Kind.WRONG_ANSWER, Kind.RUNTIME_ERROR):
            quickly = partial(run, seconds=_SHRINK_SECONDS)
            literal, failure = shrinking.shrink(
                literal, failure, self._bench.referee.shrink, quickly
            )
        if failure.kind is not Kind.WRONG_ANSWER:  # finding lines is slow, so it is done only now
            failure = run([literal], symbolise=True) or failure
        return self._report(case, failure, [], literal)

    def _report(
        self, case: Case, failure: Failure, remarks: list[str], shrunk: str | None = None
    ) -> Verdict:
        literal = shrunk or case.input
        result = wording.of_failure(self._bench.referee, self._code, literal, failure, LIMITS)
        result.case = case.name
        result.where = f'on "{case.name}"' + ("" if literal == case.input else ", made smaller")
        result.about = case.about if literal == case.input else ""
        result.remarks += remarks
        return result
