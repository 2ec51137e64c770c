"""A method with the rules that its calls must keep, and whole inputs: lists of calls."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from .formulas import Place, plain
from .reading import CALLS, is_a_count
from .rules import Choice, Compared, Rule
from .scene import Bounds, Scene
from .spans import Span
from .values import TEXT, Type, Value, as_json, from_json

# Each call has its method's name and its arguments. Only a design class has more than one, and then
# the first is that of its constructor.
Input = list[tuple[str, list[Value]]]

_LONGEST_TUPLE = 6
_ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"))


def bounds_of(rules: Sequence[Rule], known: dict[Place, Span]) -> Bounds:
    for rule in rules:
        if isinstance(rule, Choice) and isinstance(rule.options[0], int):
            known = {**known, plain(rule.places[0]): Span.around(rule.options)}
    return Bounds([rule.comparison for rule in rules if isinstance(rule, Compared)], known)


def numbers_in(place: Place, kind: Type, span_at: Callable[[Place], Span]) -> Iterator[Place]:
    """Its lengths and its innermost items. Those of a tuple, such as an edge, come one by one."""
    if not kind.item:
        yield place
        return
    yield place.length
    lengths = span_at(place.length)
    has_fields = kind is not TEXT or span_at(place.item(0)) != span_at(place.item())  # as "a1" has
    is_a_tuple = lengths.size == 1 and lengths.low <= _LONGEST_TUPLE and has_fields
    for item in map(place.item, range(lengths.low) if is_a_tuple else [None]):
        yield from numbers_in(plain(item), kind.item, span_at)


@dataclass(frozen=True, eq=False)
class Method:
    parameters: dict[str, Type]
    rules: Sequence[Rule]
    bounding: Sequence[Rule] = ()  # further ones, which are not checked

    @cached_property
    def bounds(self) -> Bounds:
        held = {}
        for name, kind in self.parameters.items():
            place = Place(name)
            for _ in range(kind.levels):
                held[place.length], place = Span(0, 2**31), place.item()
            held[place] = kind.inside(kind.levels).span
        return bounds_of([*self.rules, *self.bounding], held)

    @cached_property
    def variables(self) -> set[str]:
        """That its rules speak of."""
        return {place.variable for rule in self.rules for place in rule.places}

    @cached_property
    def _on_the_counts(self) -> list[Compared]:
        compared = [rule for rule in self.rules if isinstance(rule, Compared)]
        return [it for it in compared if all(is_a_count(place.variable) for place in it.places)]

    def may_follow(self, counts: Mapping[str, int]) -> bool:
        for rule in self._on_the_counts:
            columns = {place: [counts[place.variable]] for place in rule.places}
            if rule.comparison.fails(rule.comparison.differences(columns, 1))[0]:
                return False
        return True

    def broken_in(self, scene: Scene) -> set[int]:
        return set().union(*(rule.broken_in(scene) for rule in self.rules))


@dataclass(frozen=True, eq=False)
class Interface:
    methods: dict[str, Method]

    @property
    def is_design(self) -> bool:
        return "" not in self.methods

    @property
    def first(self) -> Method:
        return next(iter(self.methods.values()))

    def given(self, name: str, names: Sequence[str], first: list[Value]) -> dict[str, list[Value]]:
        """What the rules need of the counts and of the constructor, for each call of a method."""
        calls, values = [at for at, each in enumerate(names) if each == name], {}
        constructed = dict(zip(self.first.parameters, first))
        for variable in self.methods[name].variables.difference(self.methods[name].parameters):
            if variable in constructed:
                values[variable] = [constructed[variable]] * len(calls)
            elif variable == CALLS:
                values[variable] = calls
            else:
                earlier = [0, *accumulate(f"{each}.{CALLS}" == variable for each in names)]
                values[variable] = [earlier[at] for at in calls]
        return values

    def scenes(self, made: Input) -> Iterator[tuple[str, Scene]]:
        names = [name for name, _ in made]
        for name in dict.fromkeys(names):
            columns = map(list, zip(*(arguments for each, arguments in made if each == name)))
            values = dict(zip(self.methods[name].parameters, columns))
            values.update(self.given(name, names, made[0][1]))
            yield name, Scene(values, self.methods[name].bounds)

    def allows(self, made: Input) -> bool:
        return not any(self.methods[name].broken_in(scene) for name, scene in self.scenes(made))

    def read(self, literal: str) -> Input:
        """Raises ValueError, TypeError or KeyError if it does not fit the declarations."""
        given = json.loads(f"[{literal}]")
        made = []
        for name, arguments in zip(*given) if self.is_design else [("", given)]:
            types = self.methods[name].parameters.values()
            if len(arguments) != len(types):
                raise TypeError
            made.append((name, list(map(from_json, arguments, types))))
        return made

    def literal(self, made: Input) -> str:
        """As the referee writes it."""
        calls = [
            list(map(as_json, it, self.methods[name].parameters.values())) for name, it in made
        ]
        parts = [[name for name, _ in made], calls] if self.is_design else calls[0]
        return ", ".join(map(_ENCODER.encode, parts))
