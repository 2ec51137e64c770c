"""One solution in each of the policy's builds, made when it is first needed."""

from __future__ import annotations

from collections.abc import Sequence

from ..source.code import Code
from ..toolchain.build import Program
from ..toolchain.flags import CHECKED, CHECKED_AND_OPTIMISED, KEEP_LOOPS, OPTIMISED
from . import runner
from .policy import Build
from .runner import Limits
from .verdict import Answered, Failure
from .workbench import Workbench

# The flags of each build, and its time as a multiple of the limit.
_BUILDS = {
    Build.CHECKED: (CHECKED, 0.5),
    Build.OPTIMISED: (OPTIMISED, 1),
    Build.RECHECKED: (CHECKED_AND_OPTIMISED, 5),
}


class Trials:
    def __init__(self, bench: Workbench, code: Code, limits: Limits) -> None:
        self._bench = bench
        self._code = code
        self._limits = limits
        self._programs: dict[Build, Program] = {}
        self.answered: dict[str, Answered] = {}  # the first for each input

    def program(self, build: Build) -> Program:
        if build not in self._programs:
            flags, _ = _BUILDS[build]
            self._programs[build] = self._bench.build(self._code, flags, extra=KEEP_LOOPS)
        return self._programs[build]

    def run(
        self, build: Build, inputs: Sequence[str], seconds: float = 0, symbolise: bool = False
    ) -> Failure | None:
        _, share = _BUILDS[build]
        limits = Limits(seconds or share * self._limits.seconds, self._limits.megabytes)
        outcome = runner.run(
            self._bench, self.program(build), inputs, limits, symbolise=symbolise, keep_answers=True
        )
        for each in outcome.answered:
            self.answered.setdefault(each.literal, each)
        return outcome.failure
