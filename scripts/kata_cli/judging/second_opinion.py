"""Another solution's answers, for the inputs whose answers are not known."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from ..source.code import Code
from ..system.messages import tr
from ..toolchain.build import Program
from ..toolchain.flags import CHECKED_AND_OPTIMISED, KEEP_LOOPS
from . import runner
from .referee import Case, Objection
from .runner import Check, Limits
from .verdict import Failure, Kind
from .workbench import DoesNotCompile, Workbench

_UNKNOWN = Objection(False, "")


@dataclass(frozen=True)
class Witness:
    code: Code
    name: str  # for a sentence
    is_trusted: bool = True  # or else an answer that differs is only undecided


class SecondOpinion:
    def __init__(self, bench: Workbench, witnesses: Sequence[Witness]) -> None:
        self._bench = bench
        self._candidates = witnesses
        self._programs: dict[Witness, Program | None] = {}
        self._tried: set[str] = set()
        self.witness: Witness | None = None
        self.answers: dict[str, str] = {}
        self.crashes: set[str] = set()  # the inputs on which it crashed
        self.settled: set[str] = set()  # the inputs on which its answer was the one to go by
        self.objections: list[str] = []  # to the witnesses that were set aside

    def build_the_first(self) -> None:
        for witness in self._candidates[:1]:
            self._program(witness)

    def choose(self, cases: Sequence[Case], seconds: float) -> None:
        """A known answer outranks every solution, so the witness is the first that fails none."""
        for witness in self._candidates:
            self.witness, self.answers, self.crashes, self._tried = witness, {}, set(), set()
            if not self._program(witness):
                self.objections.append(
                    tr("{name} is not used: it does not compile.", name=witness.name)
                )
                continue
            failed = self._ask([case.input for case in cases], seconds, self._bench.referee.check)
            if not failed:
                return
            name = next(case.name for case in cases if case.input == failed[0])
            said = tr("{name} is not used: it fails {case}.", name=witness.name, case=name)
            self.objections.append(said)
        self.witness, self.answers, self.crashes = None, {}, set()

    def learn(self, inputs: Sequence[str], seconds: float) -> None:
        """As many answers as it gives in about that time."""
        if self.witness:
            self.crashes.update(self._ask(inputs, seconds, runner.without_checking))

    def after(self, first: Check) -> Check:
        """A check that turns to the witness wherever `first` has no answer to go by."""

        def check(answers: Sequence[tuple[str, str]]) -> Mapping[int, Objection]:
            found = dict(first(answers))
            for at in [at for at, objection in found.items() if objection == _UNKNOWN]:
                if objection := self._objection(*answers[at]):
                    found[at] = objection
                else:
                    del found[at]
                if objection and objection.is_wrong:
                    break
            return dict(sorted(found.items()))

        return check

    def _objection(self, literal: str, answer: str) -> Objection | None:
        theirs = self.answers.get(literal)
        if theirs is None:
            return _UNKNOWN
        objection = (
            None if answer == theirs else self._bench.referee.differ(literal, answer, theirs)
        )
        if objection != _UNKNOWN:
            self.settled.add(literal)
        return objection

    def _program(self, witness: Witness) -> Program | None:
        """With the sanitizers, so that its own overflow is a crash and never an answer."""
        if witness not in self._programs:
            self._programs[witness] = None
            with suppress(DoesNotCompile):
                built = self._bench.build(witness.code, CHECKED_AND_OPTIMISED, extra=KEEP_LOOPS)
                self._programs[witness] = built
        return self._programs[witness]

    def _ask(self, inputs: Sequence[str], seconds: float, check: Check) -> list[str]:
        """Returns the inputs that it failed. One that only takes too long is passed over."""
        program = self.witness and self._program(self.witness)
        assert program
        until, failed = time.monotonic() + seconds, []
        pending = [each for each in inputs if each not in self._tried]
        while pending and time.monotonic() < until:
            outcome = runner.run(
                self._bench,
                program,
                pending,
                Limits(seconds / 2),
                keep_answers=True,
                check=check,
                until=until,
            )
            self.answers.update((each.literal, each.answer) for each in outcome.answered)
            failure: Failure | None = outcome.failure
            done = failure.index + 1 if failure else len(outcome.answered)
            if failure and failure.kind in (Kind.WRONG_ANSWER, Kind.RUNTIME_ERROR):
                failed.append(pending[failure.index])
            self._tried.update(pending[:done])
            pending = pending[done:]
        return failed
