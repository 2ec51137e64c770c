"""Another solution's answers, for the inputs whose answers are not known."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from ..running import runner
from ..running.collecting import Collected
from ..running.referee import Case, Objection
from ..running.runner import Check
from ..running.workbench import Workbench
from ..source.code import Code
from ..system.messages import tr
from ..system.retelling import retold
from ..toolchain.build import Program
from ..toolchain.flags import CHECKED_AND_OPTIMISED, KEEP_LOOPS
from .verdict import DoesNotCompile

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
        self._collected = Collected()
        self.witness: Witness | None = None
        self.settled: set[str] = set()  # the inputs on which its answer was the one to go by
        self.objections: list[str] = []  # to the witnesses that were set aside

    def answer_to(self, literal: str) -> str | None:
        known = self._collected.answered.get(literal)
        return known.answer if known else None

    def crashes_on(self, literal: str) -> bool:
        return literal in self._collected.faults

    def build_the_first(self) -> None:
        for witness in self._candidates[:1]:
            self._program(witness)

    def choose(self, cases: Sequence[Case], seconds: float) -> None:
        """A known answer outranks every solution, so the witness is the first that fails none."""
        inputs = [case.input for case in cases]
        for witness in self._candidates:
            program, got = self._program(witness), Collected()
            if not program:
                said = tr("{name} is not used: it does not compile.", name=witness.name)
                self.objections.append(said)
                continue
            got.add(self._bench, program, inputs, seconds, self._bench.referee.check)
            failed = [case.name for case in cases if case.input in got.faults]
            if not failed:
                self.witness, self._collected = witness, got
                return
            said = tr(
                "{name} is not used: it fails {case}.", name=witness.name, case=retold(failed[0])
            )
            self.objections.append(said)

    def learn(self, inputs: Sequence[str], seconds: float) -> None:
        """As many answers as it gives in about that time."""
        if self.witness and (program := self._program(self.witness)):
            self._collected.add(self._bench, program, inputs, seconds, runner.without_checking)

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
