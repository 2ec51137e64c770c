"""The solutions that may give a second opinion on another, in the order in which they are tried."""

from __future__ import annotations

from ..catalog import Problem, Solution
from ..judging.second_opinion import Witness
from ..source.code import Code
from ..system.messages import tr
from ..system.terminal import warn_once
from .record import attempts_at


def kept(problem: Problem, code: Code) -> list[Witness]:
    """A copy of the code itself would agree with every mistake."""
    others = [Witness(Code.of(each), each.name) for each in problem.variants()]
    return [each for each in others if not each.code.is_alike(code)]


def _earlier_pass(problem: Problem, code: Code) -> list[Witness]:
    passes = [each for each in attempts_at(problem)[:-1] if each.passed and each.passing_code]
    if not passes:
        return []
    earlier = Code(Solution("earlier", problem.attempt.path), passes[-1].passing_code)
    return [] if earlier.is_alike(code) else [Witness(earlier, tr("your earlier pass"))]


def of(problem: Problem, code: Code, against: str | None) -> list[Witness]:
    if against:
        named = problem.solution(against)
        witness = Witness(Code.of(named), named.name, is_trusted=True)
        if not witness.code.is_alike(code):
            return [witness]
        warn_once(tr("{name} is not used: it is the same code.", name=named.name))
    return kept(problem, code) + _earlier_pass(problem, code)
