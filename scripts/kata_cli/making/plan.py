"""In which order the places of a call are drawn."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from .calls import Method, numbers_in
from .formulas import Place, covering, plain
from .properties import PROPERTIES
from .rules import Choice, Compared, Promise, Rule


@dataclass(frozen=True)
class Step:
    place: Place
    choice: Choice | None  # for what stands there
    total: Place | None  # its sum, if a rule speaks of that
    checks: Sequence[tuple[Compared, Place]]  # that it completes, each with its spelling there


@dataclass(frozen=True)
class Plan:
    """Lengths come first, so that a small case stays small, and then what bounds the items."""

    sizes: Sequence[Place]  # the single numbers that do
    with_lists: Sequence[Step]
    for_lists: Sequence[Rule]  # to arrange them
    after_lists: Sequence[Step]
    for_numbers: Sequence[Rule]
    pairs: Sequence[str]  # the lists of tuples
    edges: Sequence[str]  # those of them whose first two items are below some n


def _drawn_as(place: Place) -> Place:
    return plain(place._replace(is_summed=False))


def _turn(rule: Rule) -> tuple[bool, int]:
    """A list that takes from another is arranged after it."""
    if not isinstance(rule, Promise):
        return False, -1
    return rule.property.takes_from_the_other, PROPERTIES.index(rule.property)


def _inner_places(method: Method) -> list[Place]:
    """One that a rule names, such as a[i][0], comes before those that cover it."""
    found = {
        _drawn_as(it) for rule in method.rules if isinstance(rule, Compared) for it in rule.places
    }
    for name, kind in method.parameters.items():
        for place in numbers_in(Place(name), kind, method.bounds.at):
            found.update(covering(place))
    inner = [place for place in found if place.variable in method.parameters and place.steps]
    return sorted(
        inner, key=lambda it: (not it.is_length, len(it.steps), len({*it.letters}), str(it))
    )


def _steps(method: Method, places: Sequence[Place]) -> list[Step]:
    comparisons = [rule for rule in method.rules if isinstance(rule, Compared)]
    choices = {plain(rule.places[0]): rule for rule in method.rules if isinstance(rule, Choice)}
    sums = {_drawn_as(it): it for rule in comparisons for it in rule.places if it.is_summed}
    turns = {place: turn for turn, place in enumerate(places)}
    checks: dict[Place, list[tuple[Compared, Place]]] = {}
    for rule in comparisons:
        last = max(rule.places, key=lambda it: turns.get(_drawn_as(it), -1))
        checks.setdefault(plain(last), []).append((rule, last))
    steps = []
    for place in places:
        offered = (choices.get(each) for each in covering(place._replace(is_length=False)))
        choice = next(filter(None, offered), None)
        steps.append(Step(place, choice, sums.get(place), checks.get(place, [])))
    return steps


def _has_ends(name: str, method: Method) -> bool:
    second = covering(Place(name, ("i", 1)))
    return any(
        any(plain(it) in second for it in rule.places) and any(not it.steps for it in rule.places)
        for rule in method.rules
    )


@cache
def of(method: Method) -> Plan:
    types, inner = method.parameters, _inner_places(method)
    lengths = [Place(it, (0,) * depth, True) for it in types for depth in range(types[it].levels)]
    singles = [Place(name) for name in types if not types[name].item]
    bounding: set[Place] = set()
    for rule in method.rules:
        if isinstance(rule, Promise):
            bounding.update(rule.places[1:])
        elif any(place.letters for place in rule.places):
            bounding.update(rule.places)
    sizes = [place for place in singles if place in bounding]
    places = list(dict.fromkeys([*lengths, *sizes, *inner, *singles]))
    steps, late = _steps(method, places), len(places) - len(singles) + len(sizes)
    rules = [rule for rule in sorted(method.rules, key=_turn) if rule.places[0].variable in types]
    tables = [name for name in types if types[name].name == "vector<vector<int>>"]
    pairs = [name for name in tables if Place(name, ("i", 1)) in inner]
    return Plan(
        sizes,
        steps[:late],
        [rule for rule in rules if rule.places[0] not in singles],
        steps[late:],
        [rule for rule in rules if rule.places[0] in singles],
        pairs,
        [name for name in pairs if _has_ends(name, method)],
    )
