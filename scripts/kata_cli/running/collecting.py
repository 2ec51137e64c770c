"""Gets as many answers from a solution as it gives in some time, whatever goes wrong between."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..judging.verdict import Answered, Failure, Kind
from ..toolchain.build import Program
from . import runner
from .runner import Check, Limits
from .workbench import Workbench


@dataclass
class Collected:
    """Both are by input."""

    answered: dict[str, Answered] = field(default_factory=dict)
    failures: dict[str, Failure] = field(default_factory=dict)

    @property
    def faults(self) -> dict[str, Failure]:
        """A limit says only that the solution is not the one to ask."""
        kinds = (Kind.WRONG_ANSWER, Kind.RUNTIME_ERROR)
        return {given: each for given, each in self.failures.items() if each.kind in kinds}

    def add(
        self,
        bench: Workbench,
        program: Program,
        inputs: Sequence[str],
        seconds: float,
        check: Check,
    ) -> None:
        """One input may take half of the time. Those that were tried before are left out."""
        until, limits = time.monotonic() + seconds, Limits(seconds / 2)
        while time.monotonic() < until:
            pending = [it for it in inputs if it not in self.answered and it not in self.failures]
            if not pending:
                return
            outcome = runner.run(
                bench, program, pending, limits, keep_answers=True, check=check, until=until
            )
            self.answered.update((each.literal, each) for each in outcome.answered)
            if outcome.failure:
                self.failures[pending[outcome.failure.index]] = outcome.failure
