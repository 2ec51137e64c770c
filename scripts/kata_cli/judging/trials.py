"""One solution in each of the policy's builds, made when it is first needed."""

from __future__ import annotations

import math
from collections.abc import Sequence

from ..running import runner
from ..running.runner import Check, Limits
from ..running.workbench import Workbench
from ..source.code import Code
from ..toolchain.build import Program
from ..toolchain.flags import CHECKED, CHECKED_AND_OPTIMISED, KEEP_LOOPS, OPTIMISED
from .policy import Build
from .verdict import Answered, DoesNotCompile, Failure

# The flags of each build, and its time as a multiple of the limit.
_BUILDS = {
    Build.CHECKED: (CHECKED, 0.5),
    Build.OPTIMISED: (OPTIMISED, 1),
    Build.RECHECKED: (CHECKED_AND_OPTIMISED, 5),
}


class Trials:
    def __init__(self, bench: Workbench, code: Code, limits: Limits, check: Check) -> None:
        self._bench = bench
        self._code = code
        self._limits = limits
        self._check = check
        self._programs: dict[Build, Program | DoesNotCompile] = {}
        self.answered: dict[str, Answered] = {}  # the first for each input

    def program(self, build: Build) -> Program:
        if build not in self._programs:
            flags, _ = _BUILDS[build]
            if build is Build.OPTIMISED:  # the recheck nearly always follows
                self._bench.prepare(OPTIMISED, CHECKED_AND_OPTIMISED)
            try:
                self._programs[build] = self._bench.build(self._code, flags, extra=KEEP_LOOPS)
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
        until: float = math.inf,
    ) -> Failure | None:
        _, share = _BUILDS[build]
        outcome = runner.run(
            self._bench,
            self.program(build),
            inputs,
            Limits(seconds or share * self._limits.seconds, self._limits.megabytes),
            symbolise=symbolise,
            keep_answers=True,
            check=check or self._check,
            until=until,
        )
        for each in outcome.answered:
            self.answered.setdefault(each.literal, each)
        return outcome.failure
