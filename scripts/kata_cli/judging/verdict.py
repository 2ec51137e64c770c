"""A verdict's facts, and the failure of one run that they are drawn from."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum

from ..source.code import Code, Place
from ..system import errors
from ..system.messages import tr


class Kind(Enum):
    """The values are those of the JSON output."""

    ACCEPTED = "accepted"
    UNDECIDED = "undecided"
    WRONG_ANSWER = "wrong_answer"
    RUNTIME_ERROR = "runtime_error"
    TIME_LIMIT = "time_limit"
    MEMORY_LIMIT = "memory_limit"
    OUTPUT_LIMIT = "output_limit"
    COMPILE_ERROR = "compile_error"

    @property
    def words(self) -> str:
        return _NAMES[self][0]

    @property
    def heading(self) -> str:
        return _NAMES[self][1]

    @property
    def status(self) -> int:
        """With which a command ends."""
        if self is Kind.ACCEPTED:
            return errors.SUCCESS
        return errors.UNDECIDED if self is Kind.UNDECIDED else errors.SOLUTION_FAILED


_NAMES = {
    Kind.ACCEPTED: (tr("accepted"), tr("ACCEPTED")),
    Kind.UNDECIDED: (tr("undecided"), tr("UNDECIDED")),
    Kind.WRONG_ANSWER: (tr("wrong answer"), tr("WRONG ANSWER")),
    Kind.RUNTIME_ERROR: (tr("runtime error"), tr("RUNTIME ERROR")),
    Kind.TIME_LIMIT: (tr("time limit"), tr("TIME LIMIT")),
    Kind.MEMORY_LIMIT: (tr("memory limit"), tr("MEMORY LIMIT")),
    Kind.OUTPUT_LIMIT: (tr("output limit"), tr("OUTPUT LIMIT")),
    Kind.COMPILE_ERROR: (tr("compile error"), tr("COMPILE ERROR")),
}


@dataclass(frozen=True)
class Failure:
    kind: Kind
    index: int  # of the input
    answer: str | None = None
    fault: str = ""
    printed: str = ""  # during that input, with any sanitizer's report
    signal: int = 0  # 0 if the process ended of its own accord


@dataclass(frozen=True)
class Answered:
    """An input whose answer was not found wrong."""

    literal: str
    answer: str
    printed: str
    checked: bool  # False if it is not known to be right either
    doubt: str = ""  # why, if there is an answer to compare it with

    @property
    def as_undecided(self) -> Failure:
        return Failure(Kind.UNDECIDED, 0, self.answer, self.doubt, self.printed)


@dataclass
class Verdict:
    kind: Kind
    code: Code
    where: str = ""  # the case, as the heading names it
    is_shrunk: bool = False
    passed: int = 0  # cases whose answers are known to be right
    too_slow: bool = False  # a time limit after right answers, as against an endless loop
    only_examples: bool = False  # with the learner's own cases, no other answer was checked
    is_made: bool = False  # the failing case
    case: str | None = None
    about: str = ""
    arguments: list[tuple[str, str]] = field(default_factory=list)
    drawn_arguments: list[str] = field(default_factory=list)  # lists and trees, as pictures
    answer: str | None = None  # as a literal; the next three are drawn for a person
    picture: str = ""
    yours: str = ""
    expected: str = ""
    expected_literal: str = ""  # of a wrong answer
    remarks: list[str] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)  # where it went wrong
    notes: list[Place] = field(default_factory=list)  # other lines worth a look
    printed: str = ""
    earlier_inputs: list[str] = field(default_factory=list)  # without which it does not fail
    own_answers: list[tuple[str, Answered]] = field(default_factory=list)  # by their cases' names

    @property
    def failing_inputs(self) -> list[str]:
        """In one process and in this order, they fail again."""
        return [*self.earlier_inputs, self.literal] if self.arguments else []

    @property
    def literal(self) -> str:
        """The failing input on one line, or "" if there is none."""
        return ", ".join(value for _, value in self.arguments)


class DoesNotCompile(Exception):
    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict
