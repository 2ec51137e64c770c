"""The made cases of one problem. All are seeded."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from itertools import chain, cycle, islice
from random import Random
from typing import NamedTuple

from . import changing, plan, recipes, styles, suspecting
from .calls import Input, Interface
from .drawing import DeadEnd, Drawing, Recipe, Taste
from .limits import Limits
from .values import Value

# They run in this order. A variant's Slow field may name them.
TINY, SMALL, WIDE, SHORT, LARGEST = FAMILIES = ("tiny", "small", "wide", "short", "largest")

_TRIES = 10
_FEW = 12  # items
_SHORT_AT_ONCE = 5_000
_ONE_IN = 4  # of the recipes, one is spared some suspected promise
_CHANGED = 90  # examples with one small change, and as many inputs with twin arguments
# A long input gets few smaller ones at a time, since each must be copied, checked and run.
_FEWEST_TRIES, _MOST_TRIES, _LETTERS_TO_TRY = 3, 400, 500_000
_INPUTS_A_SIZE = 3  # since one may happen to be easy


class Made(NamedTuple):
    family: str
    shape: str  # of the largest
    broken: Sequence[str]  # suspected promises
    literal: str


class _Drawn(NamedTuple):
    input: Input
    literal: str
    longest: int  # of its lists

    @property
    def size(self) -> int:
        """Its calls or items, or else its greatest number."""
        arguments = self.input[0][1]
        numbers = [each for each in arguments if isinstance(each, int)]
        return len(self.input) - 1 or _items_in(arguments) - len(numbers) or max(numbers or [0])


def _items_in(value: Value) -> int:
    return sum(_items_in(each) if isinstance(each, list) else 1 for each in value)


def _without_repeats(found: Iterable[Made]) -> list[Made]:
    first: dict[str, Made] = {}
    for each in found:
        first.setdefault(each.literal, each)
    return list(first.values())


class Maker:
    def __init__(
        self,
        limits: Limits,
        accepts: Callable[[str], bool] = lambda _: True,
        legal: Sequence[str] = (),
    ) -> None:
        """Only a literal that `accepts` is used. The `legal` ones may refute a suspicion."""
        self._limits, self._accepts, self._legal = limits, accepts, legal
        self._interface = cache(limits.interface)
        self._only = cache(limits.only)

    @cached_property
    def promises(self) -> tuple[str, ...]:
        suspected = suspecting.suspected(self._limits)
        for made in filter(self._interface().allows, map(self._interface().read, self._legal)):
            suspected = [line for line in suspected if self._only(line).allows(made)]
        return tuple(suspected)

    def broken(self, literal: str) -> list[str]:
        return self._broken(self._interface().read(literal)) if self.promises else []

    def _broken(self, made: Input, kept: Sequence[str] = ()) -> list[str]:
        return [it for it in self.promises if it not in kept and not self._only(it).allows(made)]

    def _draw(self, recipe: Recipe, kept: tuple[str, ...], random: Random) -> _Drawn | None:
        """After a dead end, the recipe becomes smaller and plainer."""
        interface = self._interface(kept)
        for tried in range(_TRIES):
            drawing = Drawing(recipe, random)
            with suppress(DeadEnd):
                made = drawing.input(interface)
                if self._accepts(literal := interface.literal(made)):
                    return _Drawn(made, literal, drawing.longest)
            if drawing.longest > _FEW:
                recipe = replace(recipe, longest=min(drawing.longest, recipe.longest) // 2)
            if tried:
                items = Taste(styles.anywhere, min(2 * recipe.items.spread, Taste.spread))
                recipe = replace(recipe, items=items, order=0, graph=None, is_tied=False)
        return None

    def _kept_in_turn(self) -> Iterator[tuple[str, ...]]:
        """Most keep all. Sparing one at a time shows which of them a find rests on."""
        spared = [tuple(it for it in self.promises if it != each) for each in self.promises]
        for some in cycle([*spared, ()]):
            yield from [self.promises] * (_ONE_IN - 1) + [some]

    def _family(self, family: str, wanted: Iterable[Recipe], random: Random) -> Iterator[Made]:
        for recipe, kept in zip(wanted, self._kept_in_turn()):
            if drawn := self._draw(recipe, kept, random):
                yield Made(family, "", self._broken(drawn.input, kept), drawn.literal)

    def _changed(
        self, inputs: Iterable[Input], change: Callable[[Interface, Input, Random], Input]
    ) -> Iterator[Made]:
        interface, random = self._interface(), Random(0)
        for made in (change(interface, each, random) for each in islice(inputs, _CHANGED)):
            if interface.allows(made) and self._accepts(literal := interface.literal(made)):
                yield Made(SMALL, "", self._broken(made), literal)

    def _largest(self, random: Random) -> Iterator[Made]:
        """Each shape would be lost if it had to keep the promises, so only the plainest also do."""
        interface = self._interface()
        for shape, recipe in recipes.largest(interface.is_design, plan.of(interface.first)).items():
            if not (drawn := self._draw(recipe, (), random)):
                continue
            yield Made(LARGEST, shape, broken := self._broken(drawn.input), drawn.literal)
            if broken and shape in recipes.PLAINEST:
                keeping = self._draw(recipe, self.promises, random)
                yield from [Made(LARGEST, shape, [], keeping.literal)] if keeping else []

    def cases(self) -> list[Made]:
        random = Random(1)
        small = list(self._family(SMALL, recipes.small(random), random))
        found = chain(
            self._family(TINY, recipes.tiny(random), random),
            self._changed(cycle(self._limits.examples), changing.nearby),
            small,
            self._changed(
                (self._interface().read(it.literal) for it in small), changing.with_twins
            ),
            self._family(WIDE, recipes.wide(random), random),
            self._largest(random),
        )
        return _without_repeats(found)

    def short(self) -> list[Made]:
        """Very many, drawn as if they were the calls of one input."""
        interface, random, found = self._interface(self.promises), Random(3), []
        for recipe in () if interface.is_design else recipes.short():
            with suppress(DeadEnd):
                calls = Drawing(recipe, random).calls(interface.first, _SHORT_AT_ONCE, {})
                found += [interface.literal([("", each)]) for each in calls if each is not None]
        return [Made(SHORT, "", [], it) for it in dict.fromkeys(found) if self._accepts(it)]

    def around(self, constants: Sequence[int]) -> list[Made]:
        """Further ones, for solutions whose source holds those numbers."""
        random = Random(2)
        return _without_repeats(self._family(WIDE, recipes.around(constants, random), random))

    def growing(self) -> Iterator[tuple[int, list[str]]]:
        """Some inputs for each of a few sizes, up to the largest."""
        interface, random, before = self._interface(), Random(0), 0
        recipe = recipes.largest(interface.is_design, plan.of(interface.first))["random"]
        top = self._draw(recipe, self.promises, random)
        if top and not top.longest:
            top = self._draw(replace(recipe, singles=Taste(styles.highest)), self.promises, random)
        if not top:
            return
        most = top.longest or top.size
        factor = 4 if most >= 1_000 else 2
        for part in (most // factor**power for power in (3, 2, 1, 0)):
            sized = [replace(recipe, longest=part)] * _INPUTS_A_SIZE
            if not top.longest:
                sized = [replace(recipe, singles=Taste(styles.highest, part))]
            batch = [drawn for each in sized if (drawn := self._draw(each, self.promises, random))]
            if batch and batch[0].size > before:
                before = batch[0].size
                yield before, [each.literal for each in batch]

    def smaller(self, literal: str) -> list[str]:
        """Legal inputs that break no further suspected promise, the boldest first."""
        made = self._interface().read(literal)
        broken = self._broken(made)
        interface = self._interface(tuple(each for each in self.promises if each not in broken))
        tries = min(_FEWEST_TRIES + _LETTERS_TO_TRY // (len(literal) + 1), _MOST_TRIES)
        tried = islice(changing.smaller(interface, made), tries)
        found = dict.fromkeys(map(interface.literal, filter(interface.allows, tried)))
        return [each for each in found if each != literal and self._accepts(each)]
