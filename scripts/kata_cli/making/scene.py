"""The arguments of some calls of one method, and what the comparisons leave for them.

Python is slow for each item, and quick for each list. So a rule is never worked out item by item,
but for a whole column at once.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import chain, compress, count, repeat
from operator import getitem, lt

from .formulas import Comparison, Place, covering, plain
from .spans import ANY, Span, applied
from .values import Value

# In one input, whatever the limits allow. A verdict must not wait long for the largest cases.
MOST_ITEMS, MOST_CALLS = 400_000, 100_000

_MOST_ROUNDS = 5  # each carries a bound one rule further
_CALL = ""  # as a letter, it stands for each call


class Bounds:
    def __init__(self, comparisons: Sequence[Comparison], known: dict[Place, Span]) -> None:
        self._comparisons, self._spans = comparisons, dict(known)
        self._tighten()
        # What compares one place with numbers has now said all that it can.
        self._comparisons = [each for each in comparisons if len(each.places) > 1]

    def at(self, place: Place) -> Span:
        span = ANY
        for each in covering(place):
            if each in self._spans:
                span &= self._spans[each]
        if place.is_summed:
            span &= applied("*", self.at(place._replace(is_summed=False)), Span(0, MOST_ITEMS))
        return span

    def knowing(self, known: dict[Place, Span]) -> Bounds:
        other = copy(self)
        other._spans = {**self._spans, **known}
        other._tighten()
        return other

    def _tighten(self) -> None:
        for _ in range(_MOST_ROUNDS):
            is_settled = True
            for each in self._comparisons:
                spans = tuple(map(self.at, each.places))
                for place, was, now in zip(each.places, spans, each.narrowed(spans)):
                    if now != was and now.size:  # or else the rule holds only for want of items
                        self._spans[plain(place)], is_settled = now, False
            if is_settled:
                return


@dataclass
class Scene:
    values: dict[str, list[Value]]  # each variable has one for each call
    bounds: Bounds  # in any input at all

    def found(self, place: Place) -> list[Value]:
        """All the values there."""
        if place.is_summed:
            part, values = place._replace(is_summed=False), self.values[place.variable]
            return [sum(Scene({place.variable: [it]}, self.bounds).found(part)) for it in values]
        if len(set(place.letters)) < len(place.letters):
            return Table(self, [place]).column(place)
        values = self.values[place.variable]
        for step in place.steps:
            if isinstance(step, str):
                values = list(chain.from_iterable(values))
            else:
                values = [each[step] for each in values if max(step, 0) < len(each)]
        return list(map(len, values)) if place.is_length else values

    def spans(self, places: Iterable[Place]) -> dict[Place, Span]:
        """Of those places that hold anything."""
        return {plain(it): Span.around(values) for it in places if (values := self.found(it))}

    def bounds_by_its_sizes(self) -> Bounds:
        """Given only the lengths of the lists, and the single numbers that are drawn."""
        drawn = {name: it[0] for name, it in self.values.items() if it[0] is not None}
        sizes = [Place(name, is_length=isinstance(it, list)) for name, it in drawn.items()]
        return self.bounds.knowing(self.spans(sizes))

    def calls(self, kept: Sequence[int]) -> Scene:
        values = {name: [each[call] for call in kept] for name, each in self.values.items()}
        return Scene(values, self.bounds)


class Table:
    """A row for each call and each index of each letter, if all the places then exist."""

    def __init__(self, scene: Scene, places: Sequence[Place]) -> None:
        self._scene = scene
        self._indices = {_CALL: list(range(len(next(iter(scene.values.values())))))}
        for place in places:
            for depth, step in enumerate(() if place.is_summed else place.steps):
                lengths = self.column(Place(place.variable, place.steps[:depth], is_length=True))
                if isinstance(step, str) and step not in self._indices:
                    self.keep(chain.from_iterable(map(repeat, count(), lengths)))
                    self._indices[step] = list(chain.from_iterable(map(range, lengths)))
                elif not all(exists := list(map(lt, self._at(0 if step == -1 else step), lengths))):
                    self.keep(compress(count(), exists))

    @property
    def calls(self) -> list[int]:
        return self._indices[_CALL]

    def keep(self, rows: Iterable[int]) -> None:
        kept = list(rows)
        for letter, indices in self._indices.items():
            self._indices[letter] = list(map(indices.__getitem__, kept))

    def _at(self, step: int | str) -> Iterable[int]:
        return self._indices[step] if isinstance(step, str) else repeat(step)

    def _cells(self, place: Place) -> tuple[Iterable[list[Value]], Iterable[int]]:
        """For each row, the list that holds the place, and its index there."""
        holders: Iterable[Value] = repeat(self._scene.values[place.variable], len(self.calls))
        *way, last = (_CALL, *place.steps)
        for step in way:
            holders = map(getitem, holders, self._at(step))
        return holders, self._at(last)

    def column(self, place: Place) -> list[Value]:
        if place.is_summed:
            return list(map(self._scene.found(place).__getitem__, self.calls))
        values = map(getitem, *self._cells(place))
        return list(map(len, values) if place.is_length else values)

    def put(self, place: Place, values: Iterable[Value]) -> None:
        """A length makes a list whose items are still to be drawn."""
        for holder, index, value in zip(*self._cells(place), values):
            holder[index] = [None] * value if place.is_length else value
