"""The kinds of rule in limits.txt: which calls break one, and how a drawn call comes to keep it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import compress, count, product, starmap
from operator import not_, sub
from random import Random

from .formulas import Comparison, Place
from .properties import Given, Property, all_different
from .scene import Scene, Table
from .spans import Span
from .values import Value, keys_of, like

NUDGES = (-1, 1, -2, 2, -3, 3)  # for a rule such as n % 3 == 0 or a != b

_NEVER_DRAWN_FROM = Random()


class Rule:
    places: Sequence[Place]  # the first is its subject
    only_for: Sequence[str] = ()  # those methods, if it names any

    def broken_in(self, scene: Scene) -> set[int]:
        """The calls that break it."""
        raise NotImplementedError

    def arrange(self, scene: Scene, random: Random) -> None:
        """Once its places are drawn."""


@dataclass(eq=False)
class Compared(Rule):
    comparison: Comparison

    def __post_init__(self) -> None:
        self.places = self.comparison.places

    def _differences(self, table: Table, instead: dict[Place, list[int]]) -> list[int]:
        columns = {it: instead[it] if it in instead else table.column(it) for it in self.places}
        return self.comparison.differences(columns, len(table.calls))

    def _breaches(self, scene: Scene) -> Table | None:
        found = list(map(scene.found, self.places))
        if not all(found) or self.comparison.is_sure(list(map(Span.around, found))):
            return None
        table = Table(scene, self.places)
        table.keep(compress(count(), self.comparison.fails(self._differences(table, {}))))
        return table if table.calls else None

    def broken_in(self, scene: Scene) -> set[int]:
        table = self._breaches(scene)
        return set(table.calls if table else ())

    def mend(self, scene: Scene, place: Place, allowed: Span) -> None:
        """Moves each number there that breaks it across the nearest one that does not, or to it."""
        if not (table := self._breaches(scene)):
            return
        now = table.column(place)
        gaps = self._differences(table, {})
        slopes = map(sub, self._differences(table, {place: [each + 1 for each in now]}), gaps)
        ways = [-gap // slope if slope else 0 for gap, slope in zip(gaps, slopes)]
        for times, nudge in [(2, 0), (1, 0), *product((1, 0), NUDGES)]:
            tried = [allowed.nearest(it + times * way + nudge) for it, way in zip(now, ways)]
            fails = self.comparison.fails(self._differences(table, {place: tried}))
            table.put(place, tried)
            table.keep(compress(count(), fails))
            now, ways = list(compress(now, fails)), list(compress(ways, fails))
            if not now:
                return


@dataclass(eq=False)
class Choice(Rule):
    places: Sequence[Place]
    groups: Sequence[Sequence[Value]]  # 'a'-'z' is one

    def __post_init__(self) -> None:
        # Each group is as likely as another, or else the one space among 52 letters would be rare.
        longest = max(map(len, self.groups))
        self.options = [it for group in self.groups for it in [*group] * (longest // len(group))]

    def broken_in(self, scene: Scene) -> set[int]:
        offered = set(keys_of([list(it) if isinstance(it, tuple) else it for it in self.options]))
        if offered.issuperset(keys_of(scene.found(self.places[0]))):
            return set()
        table = Table(scene, self.places)
        keys = keys_of(table.column(self.places[0]))
        return {call for call, key in zip(table.calls, keys) if key not in offered}


@dataclass(eq=False)
class Unique(Rule):
    places: Sequence[Place]

    def broken_in(self, scene: Scene) -> set[int]:
        calls = range(len(scene.values[self.places[0].variable]))
        found = (keys_of(scene.calls([call]).found(self.places[0])) for call in calls)
        return {call for call, keys in enumerate(found) if len(set(keys)) < len(keys)}

    def arrange(self, scene: Scene, random: Random) -> None:
        """A list that comes again is dropped. A number gives way to a free one near the others."""
        place = self.places[0]
        for call in self.broken_in(scene):
            one = scene.calls([call])
            values = one.found(place)
            if not isinstance(values[0], list):
                allowed = one.bounds_by_its_sizes().at(place)
                Table(one, [place]).put(place, all_different(values, allowed, random))
            elif isinstance(place.steps[-1], str):
                for each in one.found(Place(place.variable, place.steps[:-1])):
                    each[:] = dict(zip(keys_of(each), each)).values()


@dataclass(eq=False)
class Promise(Rule):
    places: Sequence[Place]  # and then what its words name, if they do
    property: Property

    def _each(self, scene: Scene, table: Table, random: Random) -> Iterator[tuple[Value, Given]]:
        @cache
        def nodes() -> Span:
            bounds, edge = scene.bounds_by_its_sizes(), self.places[0].item()
            return Span.around([*bounds.at(edge.item(0)), *bounds.at(edge.item(1))])

        items = scene.bounds.at(self.places[0].item())
        for value, other in zip(table.column(self.places[0]), table.column(self.places[-1])):
            yield value, Given(other, nodes, items, random)

    def _holds(self, value: Value, given: Given) -> bool:
        with suppress(IndexError):  # a row is too short, as for an edge
            return self.property.holds(value, given)
        return False

    def _kept(self, value: Value, given: Given) -> Value:
        with suppress(IndexError):
            if not self.property.holds(value, given):
                return like(value, self.property.arranged(value, given))
        return value

    def broken_in(self, scene: Scene) -> set[int]:
        table = Table(scene, self.places)
        holds = starmap(self._holds, self._each(scene, table, _NEVER_DRAWN_FROM))
        return set(compress(table.calls, map(not_, holds)))

    def arrange(self, scene: Scene, random: Random) -> None:
        table = Table(scene, self.places)
        table.put(self.places[0], list(starmap(self._kept, self._each(scene, table, random))))
