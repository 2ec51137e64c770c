"""Draws inputs at random, one place after the other, from what the rules leave for each.

That can still end in an input that is not legal, so the caller must be ready to try again.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, count
from math import isqrt, prod
from random import Random

from . import graphs, plan, styles
from .calls import Input, Interface, Method
from .formulas import Place
from .plan import Step
from .properties import as_a_heap
from .reading import CALLS
from .rules import NUDGES, Choice
from .scene import MOST_CALLS, Bounds, Scene, Table
from .spans import ENDLESS, Span
from .values import TREE, Tree, Value

_MOST_REFUSALS = 24
_COST_OF_A_ROW = 4  # in items


@dataclass(frozen=True)
class Taste:
    style: styles.Style
    spread: int = ENDLESS  # the farthest from 0 that is wanted, if the rules allow it
    different: int = 0  # how many numbers to make do with, or 0 for any


@dataclass(frozen=True)
class Recipe:
    longest: int  # of any list, unless the limits ask for more
    is_full: bool  # each list is as long as that
    items: Taste  # for the numbers in lists
    singles: Taste  # and for the others
    most_items: int = 2_000
    order: int = 0  # 1 to sort a list and make a tree a chain, -1 for the other way
    is_balanced: bool = False  # a tree
    graph: Callable[[int], list[graphs.Ends]] | None = None  # for a list of pairs
    favourites: Sequence[int] = ()  # for a taste with few different numbers
    is_tied: bool = False  # a single number is then an item, a sum or a length, or one off


class DeadEnd(Exception):
    pass


class Drawing:
    """It serves one input, whose lists then share their numbers."""

    def __init__(self, recipe: Recipe, random: Random) -> None:
        self._recipe, self._random = recipe, random
        self._used = random.sample(recipe.favourites, len(recipe.favourites))
        self._offered: dict[Value, None] = dict.fromkeys(self._used)  # as _used, for choices
        self._is_tall = random.random() < 0.5  # or else a table is as square as it can be
        self._share = recipe.most_items  # of the calls at hand, together
        self.longest = 0

    def input(self, interface: Interface) -> Input:
        """Raises DeadEnd."""
        constructor = next(iter(interface.methods))
        [first] = self.calls(interface.first, 1, {})
        if first is None:
            raise DeadEnd
        if not interface.is_design:
            return [(constructor, first)]
        names = [constructor, *self._methods(interface)]
        drawn: dict[str, Iterator[list[Value] | None]] = {constructor: iter([first])}
        for name, times in Counter(names[1:]).items():
            self._share = self._recipe.most_items * times // len(names)
            given = interface.given(name, names, first)
            drawn[name] = iter(self.calls(interface.methods[name], times, given))
        self.longest = max(self.longest, len(names) - 1)
        made = [(name, it) for name in names if (it := next(drawn[name])) is not None]
        if len(made) < len(names) and not interface.allows(made):  # the counts have changed
            raise DeadEnd
        return made

    def _methods(self, interface: Interface) -> Iterator[str]:
        """Some are called more often than others, and none where the counts forbid it."""
        recipe, random, names = self._recipe, self._random, list(interface.methods)[1:]
        most = min(MOST_CALLS, recipe.longest if recipe.is_full else 4 * recipe.longest)
        wanted = most if recipe.is_full else random.randint(1, max(most, 1))
        offered = [name for name in names for _ in range(random.randint(1, 3))]
        counts, refused = Counter({CALLS: 1}), 0
        while offered and counts[CALLS] <= wanted and refused < _MOST_REFUSALS:
            name, refused = random.choice(offered), refused + 1
            if interface.methods[name].may_follow(counts):
                counts[CALLS] += 1
                counts[f"{name}.{CALLS}"] += 1
                refused = 0
                yield name

    def calls(
        self, method: Method, times: int, given: dict[str, list[Value]]
    ) -> list[list[Value] | None]:
        """The arguments of each, or None where they are not legal. Raises DeadEnd."""
        values = {name: [None] * times for name in method.parameters}
        scene, planned = Scene({**values, **given}, method.bounds), plan.of(method)
        known = [place for rule in method.rules for place in rule.places if place.variable in given]
        bounds = method.bounds.knowing(scene.spans(known))
        for step in planned.with_lists:
            bounds = self._draw(step, scene, bounds, step.place in planned.sizes)
        self._shape(method, scene)
        for rule in planned.for_lists:
            rule.arrange(scene, self._random)
        for step in planned.after_lists:
            bounds = self._draw(step, scene, bounds)
        for rule in planned.for_numbers:
            rule.arrange(scene, self._random)
        broken = method.broken_in(scene)
        rows = zip(*values.values()) if values else [()] * times
        return [None if call in broken else list(row) for call, row in enumerate(rows)]

    def _draw(self, step: Step, scene: Scene, bounds: Bounds, is_a_size: bool = False) -> Bounds:
        """Fills what is still empty there, and returns the bounds that then hold."""
        place, cell = step.place, step.place._replace(is_length=False)
        table, allowed = Table(scene, [cell]), bounds.at(place)
        if not all(are_empty := [each is None for each in table.column(cell)]):
            table.keep(compress(count(), are_empty))
        wanted = len(table.calls)
        if wanted and step.total:
            each = bounds.at(step.total).high * (table.calls[-1] + 1) // wanted
            allowed &= Span(allowed.low, max(allowed.low, each))
        if wanted and not allowed.size:
            raise DeadEnd
        if wanted and step.choice:
            table.put(cell, self._chosen(step.choice, allowed, place, wanted))
        elif wanted and place.is_length:
            allowed = self._draw_lengths(table, place, bounds, allowed)
        elif wanted and place.steps:
            table.put(place, self._numbers(self._recipe.items, allowed, wanted))
        elif wanted:
            table.put(place, self._singles(scene, allowed, wanted, is_a_size))
        for rule, spelled in step.checks:
            rule.mend(scene, spelled, allowed)
            if place.is_length and len(rule.broken_in(scene)) == len(scene.values[place.variable]):
                raise DeadEnd  # before the items are drawn, which takes far longer
        return bounds.knowing(scene.spans([place, step.total] if step.total else [place]))

    def _draw_lengths(self, table: Table, place: Place, bounds: Bounds, allowed: Span) -> Span:
        """Returns those that can be afforded."""
        around = (Place(place.variable, (0,) * depth, True) for depth in range(len(place.steps)))
        lists = max(len(table.calls), prod(bounds.at(each).high for each in around))
        share, rows = self._share // lists, bounds.at(place.item().length)
        if rows.low >= 0:  # its items are lists too
            share //= rows.nearest(1 if self._is_tall else isqrt(share)) + _COST_OF_A_ROW
        most = allowed.nearest(min(self._recipe.longest, share))
        if most * lists > 2 * self._recipe.most_items:
            raise DeadEnd
        style = styles.highest if self._recipe.is_full else styles.anywhere
        lengths = style(Span(allowed.low, most), len(table.calls), self._random)
        table.put(place, lengths)
        self.longest = max(self.longest, *lengths)
        return allowed & Span(0, most + max(NUDGES))

    def _numbers(self, taste: Taste, allowed: Span, wanted: int) -> list[int]:
        span, random = styles.near_zero(allowed, taste.spread), self._random
        if not taste.different:
            return taste.style(span, wanted, random)
        fitting = list(filter(allowed.has, self._used))[: taste.different]
        fresh = taste.style(span, taste.different, random)[len(fitting) :]
        self._used += fresh
        return random.choices(fitting + fresh, k=wanted)

    def _singles(self, scene: Scene, allowed: Span, wanted: int, is_a_size: bool) -> list[int]:
        recipe, random, longest = self._recipe, self._random, self.longest
        if is_a_size and recipe.graph and longest:
            return [allowed.nearest(1 + max(end for _, end in recipe.graph(longest)))] * wanted
        if is_a_size and longest and random.random() < 0.5:
            return [
                allowed.nearest(random.choice([longest + 1, longest, longest // 2 + 1]))
            ] * wanted
        lists = [it[0] for it in scene.values.values() if isinstance(it[0], list)]
        if is_a_size or not (recipe.is_tied and lists):
            return self._numbers(recipe.singles, allowed, wanted)
        items = random.choice(lists)
        while items and isinstance(items[0], list):
            items = random.choice(items)
        first, last = sorted(random.choices(range(len(items) + 1), k=2))
        some = random.sample(items, last - first)
        sums = map(sum, (some, some[:2], items[first:last], items))
        ties = [*some[:1] * 3, *sums, len(items)]
        offsets = random.choices([0, 0, 0, 1, -1], k=wanted)
        return [allowed.nearest(random.choice(ties) + offset) for offset in offsets]

    def _chosen(self, choice: Choice, allowed: Span, place: Place, wanted: int) -> list[Value]:
        taste, random = self._recipe.items if place.steps else self._recipe.singles, self._random
        options = [it for it in choice.options if place.is_length or allowed.has(it)]
        if not options:
            raise DeadEnd
        if taste.different or taste.spread < ENDLESS:  # a few, and the same for each argument
            few = taste.different or taste.spread + 1
            self._offered.update(dict.fromkeys(random.sample(options, len(options))))
            chosen = random.choices([it for it in self._offered if it in options][:few], k=wanted)
        else:
            chosen = [options[at] for at in taste.style(Span(0, len(options) - 1), wanted, random)]
        return [list(word) for word in chosen] if place.is_length else chosen

    def _shape(self, method: Method, scene: Scene) -> None:
        recipe = self._recipe
        for name in plan.of(method).pairs:
            first_node, tables = (
                scene.bounds.at(Place(name, ("i", 0))).nearest(0),
                scene.values[name],
            )
            if graph := recipe.graph:
                tables[:] = [graphs.with_ends(it, graph(len(it)), first_node) for it in tables]
        for name, kind in method.parameters.items():
            if kind.inside(kind.levels - 1) is TREE:
                place = Place(name, tuple("ijkl"[: kind.levels - 1]))
                table = Table(scene, [place])
                table.put(place, list(map(self._tree, table.column(place))))
            elif kind.item and recipe.order:
                for each in scene.values[name]:
                    each.sort(reverse=recipe.order < 0)

    def _tree(self, values: list[int]) -> Tree:
        if order := self._recipe.order:
            return Tree(values, [order * index for index in range(len(values))])
        tree = Tree(values, [self._random.random() for _ in values])
        return as_a_heap(tree) if self._recipe.is_balanced else tree
