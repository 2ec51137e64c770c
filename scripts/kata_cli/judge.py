"""Decides a solution's verdict, and looks for the failure that is easiest to understand."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from . import paths, runner, verdict
from .catalog import Solution
from .compiler import CHECKED, OPTIMISED, CompileError
from .runner import Failure, Limits
from .terminal import counted
from .verdict import Verdict
from .workbench import Workbench

LIMITS = Limits(seconds=2, megabytes=512)
_CHECKED_LIMITS = Limits(1, LIMITS.megabytes)  # running out here only means a retry at -O2
_SHRINK_LIMITS = Limits(0.25, LIMITS.megabytes)
_SHRINK_SECONDS = 4
_MOST_TIME_OUTS = 2


@dataclass(frozen=True)
class Case:
    name: str
    family: str
    tier: str
    about: str
    input: str


class Judge:
    def __init__(self, bench: Workbench, solution: Solution, source: str) -> None:
        self._bench = bench
        self._solution = solution
        self._source = source
        self._passed = 0

    def decide(self, challenge: bool) -> Verdict:
        cases = [Case(**each) for each in self._bench.ask("cases")["cases"]]
        standard = [case for case in cases if case.tier == "standard"]
        harsh = [case for case in cases if case.tier != "standard"]
        try:
            result = self._judge(standard + harsh if challenge else standard)
        except CompileError as error:
            return verdict.of_compile_error(self._bench.problem, self._source, str(error))
        result.passed = self._passed
        if result.name == "accepted" and harsh and not challenge:
            result.remarks.append(f"--challenge adds {counted(len(harsh), 'harsher case')}.")
        return result

    @cached_property
    def _checked(self) -> Path:
        return self._bench.builder.program(self._solution, self._source, CHECKED)

    @cached_property
    def _optimised(self) -> Path:
        # Without this flag the optimiser may delete an endless loop, and hide the real fault.
        keep_loops = ("-fno-finite-loops",)
        return self._bench.builder.program(self._solution, self._source, OPTIMISED, keep_loops)

    def _failure(
        self, program: Path, inputs: Sequence[str], symbolise: bool = False
    ) -> Failure | None:
        limits = _CHECKED_LIMITS if program == self._checked else LIMITS
        return runner.run(self._bench, program, inputs, limits, symbolise=symbolise).failure

    def _attempt(self, program: Path, cases: list[Case]) -> Failure | None:
        failure = self._failure(program, [case.input for case in cases])
        self._passed += failure.index if failure else len(cases)
        return failure

    def _judge(self, cases: list[Case]) -> Verdict:
        """A time-out does not end the judging: a wrong answer further on would teach more."""
        too_slow: list[Case] = []
        pending = cases
        while pending and len(too_slow) < _MOST_TIME_OUTS:
            failure = self._attempt(self._checked, pending)
            if not failure:
                break
            if failure.verdict != "time_limit":
                return self._explain(self._checked, pending, failure)
            pending = pending[failure.index :]
            family = [case for case in pending if case.family == pending[0].family]
            pending = [case for case in pending if case not in family]
            failure = self._attempt(self._optimised, family)
            if not failure:
                continue
            if failure.verdict != "time_limit":
                return self._explain(self._optimised, family, failure)
            too_slow.append(family[failure.index])
            given_up = {case.input for case in family[failure.index :]}
            pending = [case for case in pending if case.input not in given_up and self._passed]
        return self._time_limit(too_slow[0], len(cases)) if too_slow else Verdict("accepted")

    def _time_limit(self, case: Case, total: int) -> Verdict:
        if 2 * self._passed >= total:
            result = self._report(case, case.input, Failure("time_limit", 0))
            note = paths.shown(self._bench.problem.file("notes", "README.md"))
            result.remarks += [
                f"It is correct but too slow: the {self._passed} cases that finished are right.",
                f"The ladder in {note} shows how to search less.",
            ]
            return result
        caught = runner.run(
            self._bench, self._checked, [case.input], _SHRINK_LIMITS, symbolise=True
        )
        in_the_act = caught.failure and caught.failure.verdict == "time_limit"
        failure = caught.failure if caught.failure and in_the_act else Failure("time_limit", 0)
        result = self._report(case, case.input, failure)
        result.remarks.append("Few cases finished: look for an endless loop, or a lack of pruning.")
        return result

    def _explain(self, program: Path, cases: list[Case], failure: Failure) -> Verdict:
        case = cases[failure.index]
        alone = self._failure(program, [case.input]) if failure.index else failure
        if not alone:
            return self._leftover_state(program, cases[: failure.index], case, failure)
        text = case.input
        if alone.verdict in ("wrong_answer", "runtime_error"):
            text, alone = self._shrink(program, text, alone)
        if alone.verdict != "wrong_answer":  # finding line numbers is slow, so it is done only now
            alone = self._failure(program, [text], symbolise=True) or alone
        return self._report(case, text, alone)

    def _leftover_state(
        self, program: Path, earlier: list[Case], case: Case, failure: Failure
    ) -> Verdict:
        after = f"the {counted(len(earlier), 'case')} before it"
        for other in reversed(earlier[-10:]):
            if again := self._failure(program, [other.input, case.input], symbolise=True):
                after, failure = f'"{other.name}"', again
                break
        result = self._report(case, case.input, failure)
        result.remarks.append(
            f"This case passes alone and fails after {after}: state is kept between calls."
            " Look for a global or a static, or else for a variable with no initial value."
        )
        return result

    def _shrink(self, program: Path, text: str, failure: Failure) -> tuple[str, Failure]:
        deadline = time.monotonic() + _SHRINK_SECONDS
        candidates = self._bench.ask("shrink", text)["inputs"]
        while candidates and time.monotonic() < deadline:
            found = runner.run(self._bench, program, candidates, _SHRINK_LIMITS).failure
            if not found:
                break
            smaller, candidates = candidates[found.index], candidates[found.index + 1 :]
            if found.index and found.verdict == failure.verdict:  # it must fail alone too
                found = self._failure(program, [smaller])
            if found and found.verdict == failure.verdict:
                text, failure = smaller, found
                candidates = self._bench.ask("shrink", text)["inputs"]
        return text, failure

    def _report(self, case: Case, text: str, failure: Failure) -> Verdict:
        result = verdict.of_failure(self._bench, text, failure, LIMITS)
        result.case = case.name
        result.where = f'on "{case.name}"' + ("" if text == case.input else ", made smaller")
        if text == case.input and case.about:
            result.about = case.about
        return result
