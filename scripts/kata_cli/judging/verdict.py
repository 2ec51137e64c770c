"""What the judge found. Each verdict is a type with only its own facts, and holds no words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..catalog import Problem
from ..making.limits import Unclear
from ..running.outcome import Answered, Failure, Kind
from ..running.referee import Case, Drawing
from ..running.runner import Limits
from ..running.workbench import Workbench
from ..source.code import Code
from ..source.unset import Unset
from .second_opinion import SetAside, Witness


@dataclass(frozen=True)
class Find:
    """An input, and what went wrong on it."""

    case: Case
    failure: Failure
    drawing: Drawing  # of the case's input, or of a smaller one
    limits: Limits
    is_shrunk: bool = False
    earlier: Sequence[Case] = ()  # without which it does not fail
    witness: Witness | None = None  # whose answer is the expected one

    @property
    def literal(self) -> str:
        return ", ".join(value for _, value in self.drawing.arguments)

    @property
    def named_input(self) -> str:
        return ", ".join(f"{name} = {value}" for name, value in self.drawing.arguments)

    @property
    def inputs(self) -> list[str]:
        """In one process and in this order, they fail again."""
        return [*(case.input for case in self.earlier), self.literal]

    @property
    def right_answer(self) -> str:
        """As a literal, or "" unless the answer is known to be wrong."""
        return self.drawing.expected_literal if self.failure.kind is Kind.WRONG_ANSWER else ""


@dataclass(frozen=True)
class Doubt:
    """Why a find is no failure. With none of these, it is that the other solution may be wrong."""

    promises: Sequence[str] = ()  # suspected ones that its input breaks
    further_promises: Sequence[str] = ()  # that the inputs of other finds break
    unclear: Unclear | None = None  # a line of limits.txt, which any input may break
    allows_others: bool = False  # the problem may have several right answers
    alike: Sequence[tuple[Case, Answered]] = ()  # further listed cases with the same doubt

    @property
    def is_about_the_input(self) -> bool:
        return bool(self.promises or self.unclear)


@dataclass(frozen=True)
class Seen:
    """What the judge met on its way, whatever the verdict."""

    passed: int = 0  # cases whose answers are known to be right
    own_answers: Sequence[tuple[Case, Answered]] = ()
    set_aside: Sequence[SetAside] = ()
    warnings: str = ""  # the compiler's
    unset: Sequence[Unset] = ()  # variables on whose first value the result depends


@dataclass(frozen=True)
class Verdict:
    problem: Problem
    code: Code
    seen: Seen

    @property
    def kind(self) -> Kind:
        raise NotImplementedError


@dataclass(frozen=True)
class NotCompiled(Verdict):
    kind = Kind.COMPILE_ERROR
    output: str


@dataclass(frozen=True)
class NothingChecked(Verdict):
    """Nothing failed, but no answer is known to be right."""

    kind = Kind.UNDECIDED


@dataclass(frozen=True)
class Accepted(Verdict):
    kind = Kind.ACCEPTED
    only_examples: bool = False  # with the learner's own cases, no other answer was checked
    unchecked: Sequence[Case] = ()  # right, but too slow for any build with checks
    harsher_left_out: int = 0
    obstacle: str = ""  # why no case can be made
    made_cases: int = 0  # that it answered
    witness: Witness | None = None
    compared: int = 0  # answers, with those of the witness
    remarked: Find | None = None  # on an input in doubt, where the learner has ruled those out


@dataclass(frozen=True)
class OnAnInput(Verdict):
    find: Find

    @property
    def kind(self) -> Kind:
        return self.find.failure.kind


class Failed(OnAnInput):
    """A wrong answer, a crash, or a limit that right code would not meet."""


@dataclass(frozen=True)
class Undecided(OnAnInput):
    """Either the find proves nothing, or the solution is wrong. Only the learner can tell."""

    doubt: Doubt

    @property
    def kind(self) -> Kind:
        return Kind.UNDECIDED


class TooSlow(OnAnInput):
    """Right wherever it finished, as a brute force is. That is no pass, but it may be kept."""


def of_a_run(bench: Workbench, code: Code, case: Case, failure: Failure, limits: Limits) -> Verdict:
    """For a failure outside the judge, which is shown as it is."""
    find = Find(case, failure, bench.referee.draw(case.input, failure.answer), limits)
    if failure.kind is Kind.UNDECIDED:
        return Undecided(bench.problem, code, Seen(), find, Doubt(allows_others=True))
    return Failed(bench.problem, code, Seen(), find)
