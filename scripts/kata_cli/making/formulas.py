"""Places in an input, arithmetic on them, and comparisons of the results."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product, repeat
from operator import eq, ge, gt, ne
from typing import NamedTuple, Union

from .spans import ANY, ENDLESS, OPERATIONS, Span, applied, undone

_LETTERS = "ijklm"
# For each relation, where left - right must lie, and how it then must not compare with 0.
_RELATIONS = {
    "<": (Span(-ENDLESS, -1), ge),
    "<=": (Span(-ENDLESS, 0), gt),
    "==": (Span(0, 0), ne),
    "!=": (ANY, eq),
}


class Place(NamedTuple):
    """As in grid[i].length. A step is an index, -1 for the last, or a letter for every one."""

    variable: str
    steps: tuple[int | str, ...] = ()
    is_length: bool = False
    is_summed: bool = False

    @property
    def letters(self) -> list[str]:
        return [step for step in self.steps if isinstance(step, str) and not self.is_summed]

    @property
    def length(self) -> Place:
        return self._replace(is_length=True)

    def item(self, step: int | str | None = None) -> Place:
        """Without a step, each item."""
        if step is None:
            step = next(letter for letter in _LETTERS if letter not in self.steps)
        return Place(self.variable, (*self.steps, step))

    def __str__(self) -> str:
        steps = "".join(f"[{step}]" for step in self.steps)
        return self.variable + steps + (".length" if self.is_length else "")


@cache
def plain(place: Place) -> Place:
    """With the usual letters, so that nums[k] and nums[i] are the same."""
    steps = place.steps
    usual = (_LETTERS[steps.index(step)] if isinstance(step, str) else step for step in steps)
    return place._replace(steps=tuple(usual))


@cache
def covering(place: Place) -> list[Place]:
    """The plain places that speak of all that this one does, as a[i][j] does for a[i][0]."""
    choices = (dict.fromkeys(pair) for pair in zip(plain(place).steps, _LETTERS))
    return [place._replace(steps=steps) for steps in product(*choices)]


@dataclass(frozen=True, eq=False)
class Operation:
    """One may be a part of many others, so none is ever compared or expanded as a tree."""

    symbol: str
    left: Term
    right: Term
    height: int


Term = Union[int, Place, Operation]


@cache
def operation(symbol: str, left: Term, right: Term) -> Term:
    if isinstance(left, int) and isinstance(right, int):
        return ANY.nearest(OPERATIONS[symbol](left, right))
    heights = [each.height for each in (left, right) if isinstance(each, Operation)]
    return Operation(symbol, left, right, 1 + max(heights, default=0))


def terms_in(term: Term) -> list[Term]:
    """Each stands once, and after its parts."""
    seen, pending = {}, [term]
    for each in pending:
        if each not in seen:
            seen[each] = each.height if isinstance(each, Operation) else 0
            pending += [each.left, each.right] if isinstance(each, Operation) else []
    return sorted(seen, key=seen.__getitem__)


def places_in(term: Term) -> list[Place]:
    return [each for each in terms_in(term) if isinstance(each, Place)]


class Comparison:
    def __init__(self, left: Term, relation: str, right: Term) -> None:
        self._wanted, self._fails = _RELATIONS[relation]
        self._terms = terms_in(operation("-", left, right))
        self.places = places_in(self._terms[-1])
        self.narrowed = lru_cache(maxsize=4096)(self._narrowed)

    def _spans(self, known: Sequence[Span]) -> dict[Term, Span]:
        spans: dict[Term, Span] = dict(zip(self.places, known))
        for term in self._terms:
            if isinstance(term, int):
                spans[term] = Span(term, term)
            elif isinstance(term, Operation):
                spans[term] = applied(term.symbol, spans[term.left], spans[term.right])
        return spans

    def is_sure(self, known: Sequence[Span]) -> bool:
        """It holds wherever in those spans the places lie."""
        found = self._spans(known)[self._terms[-1]]
        return not found.has(0) if self._wanted is ANY else found & self._wanted == found

    def _narrowed(self, known: tuple[Span, ...]) -> list[Span]:
        """For each place, the part of its span in which the comparison may hold."""
        spans = self._spans(known)
        left = {**dict.fromkeys(spans, ANY), self._terms[-1]: self._wanted}
        for term in reversed(self._terms):
            if isinstance(term, Operation):
                operands = undone(term.symbol, left[term], spans[term.left], spans[term.right])
                left[term.left] &= operands[0]
                left[term.right] &= operands[1]
        return [spans[place] & left[place] for place in self.places]

    def differences(self, values: Mapping[Place, list[int]], height: int) -> list[int]:
        """Of the two sides, for many values of the places at once."""
        columns: dict[Term, list[int]] = {}
        for term in self._terms:
            if isinstance(term, Operation):
                operands = columns[term.left], columns[term.right]
                columns[term] = list(map(OPERATIONS[term.symbol], *operands))
            else:
                columns[term] = values[term] if isinstance(term, Place) else [term] * height
        return columns[self._terms[-1]]

    def fails(self, differences: list[int]) -> list[bool]:
        return list(map(self._fails, differences, repeat(0)))
