"""One solution in each of the policy's builds, made when it is first needed."""

from __future__ import annotations

from collections.abc import Sequence

from ..running import runner
from ..running.outcome import Answered, DoesNotCompile, Failure
from ..running.runner import Check, Limits
from ..running.workbench import Workbench
from ..source.code import Code
from ..toolchain.build import Program
from ..toolchain.flags import CHECKED, CHECKED_AND_OPTIMISED, KEEP_LOOPS, OPTIMISED
from .policy import Build

# The flags of each build, and its time as a multiple of the limit.
_BUILDS = {
    Build.CHECKED: (CHECKED, 0.5),
    Build.OPTIMISED: (OPTIMISED, 1),
    Build.RECHECKED: (CHECKED_AND_OPTIMISED, 5),
}


class Trials:
    def __init__(
        self, bench: Workbench, code: Code, limits: Limits, check: Check, has_checks: bool
    ) -> None:
        self._bench = bench
        self._code = code
        self._check = check
        self._has_checks = has_checks
        self._programs: dict[Build, Program | DoesNotCompile] = {}
        self.limits = limits
        self.answered: dict[str, Answered] = {}  # the first for each input

    def _built(self, build: Build) -> Program:
        if not self._has_checks:
            return self._bench.build(self._code, OPTIMISED)
        if build is Build.OPTIMISED:  # the recheck nearly always follows
            self._bench.prepare(OPTIMISED, CHECKED_AND_OPTIMISED)
        flags, _ = _BUILDS[build]
        return self._bench.build(self._code, flags, extra=KEEP_LOOPS)

    def program(self, build: Build) -> Program:
        if build not in self._programs:
            try:
                self._programs[build] = self._built(build)
            except DoesNotCompile as error:
                self._programs[build] = error
        built = self._programs[build]
        if isinstance(built, DoesNotCompile):
            raise built
        return built

    def run(
        self,
        build: Build,
        inputs: Sequence[str],
        seconds: float = 0,
        symbolise: bool = False,
        check: Check | None = None,
        budget: float = 0,
    ) -> Failure | None:
        _, share = _BUILDS[build]
        outcome = runner.run(
            self._bench,
            self.program(build),
            inputs,
            Limits(seconds or share * self.limits.seconds, self.limits.megabytes),
            symbolise=symbolise,
            keep_answers=True,
            check=check or self._check,
            budget=budget,
        )
        for each in outcome.answered:
            self.answered.setdefault(each.literal, each)
        return outcome.failure
