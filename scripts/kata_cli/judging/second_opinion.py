"""Another solution's answers, for the inputs whose answers are not known."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from ..running import runner
from ..running.outcome import DoesNotCompile, Kind
from ..running.referee import Case, Objection
from ..running.runner import Check, Limits
from ..running.workbench import Workbench
from ..source.code import Code
from ..toolchain.build import Program
from ..toolchain.flags import CHECKED_AND_OPTIMISED, KEEP_LOOPS

_UNKNOWN = Objection(False, "")


@dataclass(frozen=True)
class Witness:
    code: Code
    name: str  # for a sentence
    is_trusted: bool = False  # an answer that differs is then wrong, and not only undecided


@dataclass(frozen=True)
class SetAside:
    witness: Witness
    failed: Case | None  # None if it does not compile


class SecondOpinion:
    def __init__(self, bench: Workbench, witnesses: Sequence[Witness]) -> None:
        self._bench = bench
        self._candidates = witnesses
        self._programs: dict[Witness, Program | None] = {}
        self._answers: dict[str, str] = {}  # by input
        self._failures: dict[str, Kind] = {}
        self.witness: Witness | None = None
        self.compared: set[str] = set()  # the inputs on which its answer was the one to go by
        self.allows_others = False  # where several may be right, a difference then says nothing
        self.set_aside: list[SetAside] = []

    def answer_to(self, literal: str) -> str | None:
        return self._answers.get(literal)

    def witness_on(self, literal: str) -> Witness | None:
        return self.witness if literal in self.compared else None

    def fails_on(self, literal: str) -> bool:
        """A limit says only that it is not the one to ask."""
        return self._failures.get(literal) in (Kind.WRONG_ANSWER, Kind.RUNTIME_ERROR)

    def build_the_first(self) -> None:
        for witness in self._candidates[:1]:
            self._program(witness)

    def choose(self, cases: Sequence[Case], seconds: float) -> None:
        """A known answer outranks every solution, so the witness is the first that fails none."""
        for witness in self._candidates:
            self.witness = witness
            self.learn([case.input for case in cases], seconds, self._bench.referee.check)
            failed = next((case for case in cases if self.fails_on(case.input)), None)
            if self._program(witness) and not failed:
                return
            self.set_aside.append(SetAside(witness, failed))
            self.witness, self._answers, self._failures = None, {}, {}

    def learn(
        self, inputs: Sequence[str], seconds: float, check: Check = runner.without_checking
    ) -> None:
        """As many new answers as it gives in about that time, whatever goes wrong between."""
        program = self._program(self.witness) if self.witness else None
        pending = [it for it in inputs if it not in self._answers and it not in self._failures]
        limits, until = Limits(seconds / 2), time.monotonic() + seconds
        while program and pending and (left := until - time.monotonic()) > 0:
            outcome = runner.run(
                self._bench, program, pending, limits, keep_answers=True, check=check, budget=left
            )
            self._answers.update((each.literal, each.answer) for each in outcome.answered)
            if not outcome.failure:
                return
            self._failures[pending[outcome.failure.index]] = outcome.failure.kind
            pending = pending[outcome.failure.index + 1 :]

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
        theirs = self.answer_to(literal)
        if theirs is None:
            return _UNKNOWN
        objection = (
            None if answer == theirs else self._bench.referee.differ(literal, answer, theirs)
        )
        if objection and not objection.is_wrong and self.allows_others:
            return _UNKNOWN
        if not (objection and self._bench.referee.outline().has_a_check):
            self.compared.add(literal)
        return objection

    def _program(self, witness: Witness) -> Program | None:
        """With the sanitizers, so that its own overflow is a crash and never an answer."""
        if witness not in self._programs:
            self._programs[witness] = None
            with suppress(DoesNotCompile):
                built = self._bench.build(witness.code, CHECKED_AND_OPTIMISED, extra=KEEP_LOOPS)
                self._programs[witness] = built
        return self._programs[witness]
