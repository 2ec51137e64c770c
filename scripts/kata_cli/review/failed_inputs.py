"""The inputs that once failed a learner, with their right answers.

The answers come from the referee and never from the history, so a case that was mended is right.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..catalog import Problem
from ..judging import cases
from ..running.referee import Referee
from ..running.workbench import workbench
from ..system import terminal
from ..system.errors import KataError, MachineFault
from ..toolchain.flags import CHECKED
from . import history

# Nobody recalls more. It is also far less than the history keeps, so no such input is cut.
_LONGEST = 160
_MOST_A_PROBLEM = 20


@dataclass(frozen=True)
class FailedInput:
    problem: Problem
    input: str
    answer: str


def in_the_history() -> dict[str, list[str]]:
    """The short ones, by their problems' folders."""
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for event in history.failures():
        if 0 < len(event.details.input) <= _LONGEST and not event.details.too_slow:
            found[event.problem][event.details.input] = None
    return {folder: list(inputs)[-_MOST_A_PROBLEM:] for folder, inputs in found.items()}


def _right_answer(referee: Referee, text: str) -> str:
    """Or "", unless the judge would accept it today."""
    reading = referee.read(referee.new_file([terminal.harmless(text)]))
    if reading.complaints or len(reading.literals) != 1:
        return ""
    literal = reading.literals[0]
    answer = referee.draw(literal, None).expected_literal
    if not answer or len(answer) > _LONGEST or referee.check([(literal, answer)]):
        return ""
    return answer


def of(problem: Problem, inputs: Mapping[str, Sequence[str]]) -> list[FailedInput]:
    """`inputs` are those in the history. A problem whose spec is broken has none."""
    if problem.folder not in inputs:
        return []
    try:
        with workbench(problem, CHECKED) as bench:
            cases.usual(bench, challenge=False)  # tells the referee of the learner's own answers
            answers = {text: _right_answer(bench.referee, text) for text in inputs[problem.folder]}
    except MachineFault:
        raise
    except KataError as error:
        terminal.warn(f"kata: {problem.folder}: {error}")
        return []
    return [FailedInput(problem, text, answer) for text, answer in answers.items() if answer]
