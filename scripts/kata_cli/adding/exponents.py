"""Gives a statement back its exponents: copied from a page, 10⁵ has become 105.

A plain number that is changed misleads more than an exponent that is missed.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from . import phrases
from .examples import Example
from .page import Page

_SUPERSCRIPT = re.compile(r"(?<=[\w)])(?<![⁰¹²³⁴-⁹ⁿ])⁻?[⁰¹²³⁴-⁹]+(?![⁰¹²³⁴-⁻ⁿ])")
_LOWERED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
_KEPT_EXPONENT = re.compile(r"\b(?:10|2)\^\d", re.ASCII)
_NUMBER = re.compile(r"(?<![\w.^'\"])(?<!\d,)\d{3,4}(?![\w^'\"%]|[.,]\d{3}|\.\d)", re.ASCII)
_LOWER_BOUND = re.compile(r"\W*?(\d{1,9}) *<")
_TOLERANCE = re.compile(r"(?<![\w.-])10-([2-9])\b", re.ASCII)
_COMPLEXITY = re.compile(r"\bO\(([mn])([23])\)", re.ASCII)
_NEAR = 30  # characters

# As copied. Bounds such as 100, 102, 216 and 255 are too often what they seem.
_POWERS = {
    **{f"10{exponent}": (10, exponent) for exponent in range(3, 19)},
    **{f"2{exponent}": (2, exponent) for exponent in (30, 31, 32, 63)},
}
# These are powers only in "253 - 1".
_BEFORE_MINUS_ONE = {f"2{exponent}": (2, exponent) for exponent in range(10, 65)}

_Shown = dict[str, set[int]]  # the sizes of the numbers in the examples, by argument


def _shown(examples: Sequence[Example]) -> _Shown:
    shown: _Shown = {}
    for example in examples:
        for name, literal in example.input.named:
            shown.setdefault(name, set()).update(map(int, re.findall(r"\d{1,20}", literal)))
    return shown


def _evidence(line: str, shown: _Shown) -> set[int]:
    """The least and the most that the examples give to what this line bounds."""
    if phrases.any_in(phrases.SIZES, line):
        return set()
    named = [shown[name] for name in set(re.findall(r"[A-Za-z_]\w*", line)) if shown.get(name)]
    return {min(map(min, named)), max(map(max, named))} if named else set()


def _mended_line(line: str, shown: _Shown, is_a_constraint: bool) -> str:
    if phrases.any_in(phrases.TOLERANCES, line):
        line = _TOLERANCE.sub(r"10^-\1", line)
    evidence = _evidence(line, shown)
    lower = _LOWER_BOUND.match(line)
    states_a_bound = is_a_constraint and phrases.any_in(phrases.BOUNDS + phrases.RANGES, line)

    def mended(number: re.Match[str]) -> str:
        before = line[max(0, number.start() - _NEAR) : number.start()]
        after = "".join(line[number.end() : number.end() + _NEAR].split()).replace("−", "-")
        is_less_one = re.match(r"-1(?!\d)", after)
        power = _POWERS.get(number[0]) or (is_less_one and _BEFORE_MINUS_ONE.get(number[0]))
        if not power:
            return number[0]
        plain, (base, exponent) = int(number[0]), power
        is_in_a_range = "[" in before and phrases.any_in(phrases.RANGES, before + after)
        is_a_bound = states_a_bound or is_in_a_range or phrases.any_in(phrases.BOUNDS, before)
        if not (is_a_bound or is_less_one or after.startswith(("+7", "<"))):
            return number[0]
        if lower and lower.start(1) == number.start() and "-" not in before:
            is_a_power = bool(evidence) and min(evidence) >= base**exponent
        elif evidence and max(evidence) >= plain:
            is_a_power = max(evidence) > plain  # examples often sit right on a bound
        else:  # as in 97 <= letter <= 105
            is_a_power = not (lower and "-" not in lower[0] and plain / 2 <= int(lower[1]) < plain)
        return f"{base}^{exponent}" if is_a_power else number[0]

    return _COMPLEXITY.sub(r"O(\1^\2)", _NUMBER.sub(mended, line))


def _with_carets(text: str) -> str:
    return _SUPERSCRIPT.sub(lambda raised: "^" + raised[0].translate(_LOWERED), text)


def mended(page: Page, examples: Sequence[Example]) -> Page:
    """Every exponent is then written as in 10^5. The examples stay as they are."""
    task, constraints = _with_carets(page.task), _with_carets(page.constraints)
    if not _KEPT_EXPONENT.search(constraints):  # a copy that kept one has kept them all
        shown = _shown(examples)
        task = "\n".join(_mended_line(line, shown, False) for line in task.split("\n"))
        constraints = "\n".join(_mended_line(line, shown, True) for line in constraints.split("\n"))
    return replace(page, task=task, constraints=constraints)
