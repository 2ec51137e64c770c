"""How building or running a solution can end."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from ..catalog import Problem
from ..source.code import Code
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


class DoesNotCompile(Exception):
    def __init__(self, problem: Problem, code: Code, output: str) -> None:
        self.problem = problem
        self.code = code
        self.output = output  # the compiler's
