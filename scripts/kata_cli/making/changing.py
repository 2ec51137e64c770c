"""Inputs that are near a given one: smaller ones for shrinking, and any for finding slips."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from .calls import Input, Interface
from .formulas import Place
from .spans import Span
from .values import LETTER, Type, Value, like, without

Change = Callable[[Value], Value]

_SIMPLE_LETTERS = list(map(ord, "01ABabc"))
_MOST_SPOTS = 200


class _Spot(NamedTuple):
    call: int
    steps: tuple[int, ...]  # the first is the argument's index
    value: Value
    kind: Type


def _spots(interface: Interface, made: Input) -> Iterator[_Spot]:
    """The arguments come first, and a list before its items."""

    def inside(spots: Iterator[_Spot]) -> Iterator[_Spot]:
        for call, steps, value, kind in spots:
            for index, item in enumerate(value if kind.item else ()):
                yield _Spot(call, (*steps, index), item, kind.inside(1))

    def at(depth: int) -> Iterator[_Spot]:
        if depth:
            return inside(at(depth - 1))
        return (
            _Spot(call, (index,), arguments[index], kind)
            for call, (name, arguments) in enumerate(made)
            for index, kind in enumerate(interface.methods[name].parameters.values())
        )

    levels = [
        kind.levels for each in interface.methods.values() for kind in each.parameters.values()
    ]
    for depth in range(1 + max(levels, default=0)):
        yield from at(depth)


def _replaced(value: Value, steps: tuple[int, ...], new: Value) -> Value:
    if not steps:
        return like(value, new)
    inner = _replaced(value[steps[0]], steps[1:], new)
    return like(value, [*value[: steps[0]], inner, *value[steps[0] + 1 :]])


def _with(made: Input, spot: _Spot, new: Value) -> Input:
    name, arguments = made[spot.call]
    return [
        *made[: spot.call],
        (name, _replaced(arguments, spot.steps, new)),
        *made[spot.call + 1 :],
    ]


def _everywhere(
    interface: Interface, made: Input, belongs: Callable[[Value, Type], bool], change: Change
) -> Input:
    def changed(value: Value, kind: Type) -> Value:
        if belongs(value, kind):
            return change(value)
        return (
            like(value, [changed(each, kind.inside(1)) for each in value]) if kind.item else value
        )

    methods = interface.methods
    return [(name, list(map(changed, it, methods[name].parameters.values()))) for name, it in made]


def _refitted(interface: Interface, made: Input) -> Input:
    """A single number, such as k <= nums.length, follows a list whose length has changed."""
    (name, arguments), types = made[0], interface.first.parameters
    values = dict(zip(types, arguments))
    lengths = {Place(it).length: Span.around([len(values[it])]) for it in types if types[it].item}
    bounds = interface.first.bounds.knowing(lengths)
    for each in (each for each in types if not types[each].item):
        values[each] = bounds.at(Place(each)).nearest(values[each])
        bounds = bounds.knowing({Place(each): Span.around([values[each]])})
    return [(name, list(values.values())), *made[1:]]


def _shorter(interface: Interface, made: Input, spot: _Spot, size: int) -> Iterator[Input]:
    """That list alone, all of its type that are as long, as rows are, and all that are as long."""

    def is_as_long(value: Value, kind: Type) -> bool:
        return bool(kind.item) and len(value) == len(spot.value)

    def is_a_row(value: Value, kind: Type) -> bool:
        return kind == spot.kind and is_as_long(value, kind)

    for first in range(0, len(spot.value), size):
        drop = partial(without, first=first, count=size)
        yield _with(made, spot, drop(spot.value))
        if not any(spot.steps[1:]):
            yield _everywhere(interface, made, is_a_row, drop)
            yield _everywhere(interface, made, is_as_long, drop)


def _simpler(interface: Interface, made: Input, spot: _Spot) -> Iterator[Input]:
    """That number alone, and all that equal it."""
    now = spot.value
    parts = [abs(now) // 10, abs(now) // 2, abs(now) - abs(now) // 8, abs(now) - 1]
    numbers = [0, 1, 2, *(part if now > 0 else -part for part in parts)]

    def is_alike(value: Value, kind: Type) -> bool:
        return kind == spot.kind and bool(value == now)

    for number in dict.fromkeys(_SIMPLE_LETTERS if spot.kind is LETTER else numbers):
        if abs(number) < abs(now):
            yield _with(made, spot, number)
            yield _everywhere(interface, made, is_alike, {now: number}.get)


def smaller(interface: Interface, made: Input) -> Iterator[Input]:
    """The boldest come first. They may not be legal."""
    spots = list(islice(_spots(interface, made), _MOST_SPOTS))
    lists = [spot for spot in spots if spot.kind.item]
    longest = max([len(made) - 1, *(len(spot.value) for spot in lists)])
    for size in (2**bits for bits in reversed(range(longest.bit_length()))):
        for first in range(1, len(made) if size < len(made) else 0, size):
            yield without(made, first, size)
        for spot in (spot for spot in lists if size <= len(spot.value)):
            yield from (_refitted(interface, it) for it in _shorter(interface, made, spot, size))
    for spot in (spot for spot in spots if not spot.kind.item):
        yield from _simpler(interface, made, spot)


def nearby(interface: Interface, made: Input, random: Random) -> Input:
    """With one small change, which may not be legal."""
    spots = list(islice(_spots(interface, made), _MOST_SPOTS))
    if not spots:
        return made
    spot = random.choice(spots)
    value, other = spot.value, random.choice([it for it in spots if it.kind == spot.kind]).value
    if not spot.kind.item:
        number = random.choice([value - 1, value + 1, other, other, -value, 0])
        return _with(made, spot, spot.kind.span.nearest(number))
    at = random.randrange(len(value) + 1)
    front, back = value[:at], value[at:]
    swapped = front[:-1] + back[:1] + front[-1:] + back[1:]
    changes = [without(value, at, 1), front + back[:1] + back, back + front, swapped, value[::-1]]
    return _refitted(interface, _with(made, spot, random.choice([*changes, other])))


def with_twins(interface: Interface, made: Input, random: Random) -> Input:
    """One list is a copy of another, or a shuffle, and then something may change a little."""
    lists = [it for it in islice(_spots(interface, made), _MOST_SPOTS) if it.kind.item]
    pairs = [(a, b) for a in lists[:4] for b in lists[:4] if a is not b and a.kind == b.kind]
    if not pairs:
        return made
    source, spot = random.choice(pairs)
    shuffled = like(source.value, random.sample(source.value, len(source.value)))
    twinned = _with(made, spot, random.choice([source.value, shuffled]))
    return nearby(interface, twinned, random) if random.random() < 0.7 else twinned
