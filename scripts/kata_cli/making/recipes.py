"""Which inputs are drawn. Within a family, the small ones come first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from random import Random

from . import graphs, styles
from .drawing import Recipe, Taste
from .plan import Plan
from .scene import MOST_ITEMS

PLAINEST = ("random", "equal")  # of the largest

_CASES = 220  # are drawn for each family but the largest. Repeats are dropped.
_LONG_CASES = 40
_LONGEST_WIDE = 4096
_ITEMS_IF_LONG = 20_000
_GRAPHS = {
    "path": graphs.path,
    "path backwards": graphs.path_from_its_far_end,
    "star": graphs.star,
    "dense": graphs.dense,
}
_PATTERNS = (styles.near_permutation, styles.two_runs, styles.periodic, styles.multiples)
# Joined without a comma, these run into each other.
_LOOK_ALIKES = (1, 11, 111)


def _near_zero(longest: int, spread: int, random: Random) -> Recipe:
    return Recipe(
        longest,
        is_full=random.random() < 0.25,
        items=Taste(styles.anywhere, spread, random.choice([0, 0, 0, 2, 3, 5])),
        singles=Taste(styles.anywhere, spread * random.randint(1, 3), random.choice([0, 3])),
        order=random.choice([0] * 10 + [1, -1]),
        is_balanced=random.random() < 0.1,
        graph=random.choice([*_GRAPHS.values()]) if random.random() < 0.1 else None,
        is_tied=random.random() < 0.3,
    )


def tiny(random: Random) -> Iterator[Recipe]:
    """A few small numbers, which any brute force can answer."""
    for index in range(_CASES):
        yield _near_zero(min(index // 4, 6), random.choice([1, 2, 3, 5]), random)


def small(random: Random) -> Iterator[Recipe]:
    for index in range(_CASES):
        recipe = _near_zero(5 + index * 8 // _CASES, random.choice([2, 4, 7, 12, 20]), random)
        if index % 8 == 7:
            recipe = replace(recipe, items=Taste(random.choice(_PATTERNS)))
        # An input that is one number has few small values to offer.
        spread = recipe.singles.spread * (random.choice([1, 1, 5, 20]) if index > _CASES / 2 else 1)
        yield replace(recipe, singles=replace(recipe.singles, spread=spread))


def _any_taste(random: Random) -> Taste:
    style = random.choice([styles.any_size, styles.any_size, styles.bounds, styles.anywhere])
    return Taste(style, different=random.choice([0, 0, 2, 4]))


def _long(length: int, items: Taste, random: Random) -> Recipe:
    plain = _near_zero(length, 0, random)
    graph = random.choice([None, *_GRAPHS.values()])
    return replace(
        plain,
        is_full=True,
        items=items,
        singles=_any_taste(random),
        most_items=_ITEMS_IF_LONG,
        graph=graph,
    )


def wide(random: Random) -> Iterator[Recipe]:
    """Numbers of any size. It begins with the edges: short lists, and every number at a bound."""
    edges = (Taste(styles.lowest), Taste(styles.highest))
    for length, items, singles in product((0, 2, 4), edges, edges):
        yield Recipe(length, True, items, singles)
    for index in range(_CASES):
        recipe = _near_zero(random.randint(3, 6 + index // 5), 0, random)
        recipe = replace(
            recipe, is_full=False, items=_any_taste(random), singles=_any_taste(random)
        )
        if index % 10 == 9:
            few = Taste(styles.any_size, different=random.randint(2, 3))
            recipe = replace(recipe, is_full=True, items=few, favourites=_LOOK_ALIKES)
        yield recipe
    for index in range(_LONG_CASES):
        length = round(20 * (_LONGEST_WIDE / 20) ** (index / _LONG_CASES))
        few = Taste(styles.anywhere, spread=random.choice([1, 3, 20]))
        yield _long(
            length, random.choice([few, _any_taste(random), *map(Taste, _PATTERNS)]), random
        )
    for length in (_LONGEST_WIDE // 2, _LONGEST_WIDE):
        yield replace(_long(length, Taste(styles.thue_morse), random), order=0)


def short() -> Iterator[Recipe]:
    """Each is for thousands of inputs, so that rare coincidences happen."""
    for length, spread in ((2, 30), (3, 30), (3, 9), (5, 3)):
        tastes = Taste(styles.anywhere, spread), Taste(styles.anywhere, spread**2)
        yield Recipe(length, spread > 3, *tastes, MOST_ITEMS)


def around(constants: Sequence[int], random: Random) -> Iterator[Recipe]:
    """With the numbers in a solution's source, and their neighbours, as values and as lengths."""
    nearby = [each + offset for each in constants for offset in (0, 0, -1, 1)]
    for index in range(min(30 * len(constants), _CASES // 2)):
        recipe = _near_zero(1 + index % 12, 3, random)
        items, singles = (Taste(styles.anywhere, 3, random.randint(1, 4)) for _ in range(2))
        favourites = [*random.choices(nearby, k=3), random.randint(-1, 2)]
        yield replace(recipe, items=items, singles=singles, favourites=favourites, is_tied=False)
    lengths = [each for each in constants if 12 < each <= _ITEMS_IF_LONG]
    for length in sorted(random.sample(lengths, min(len(lengths), 3))):
        plain = (styles.permutation, *[styles.near_permutation] * 2, styles.lowest)
        for offset, items in product((0, 1), [*map(Taste, plain), _any_taste(random)]):
            yield _long(length + offset, items, random)


def _largest(items: styles.Style, singles: styles.Style) -> Recipe:
    return Recipe(MOST_ITEMS, True, Taste(items), Taste(singles), MOST_ITEMS)


def largest(is_design: bool, planned: Plan) -> dict[str, Recipe]:
    """By the names of their shapes."""
    anywhere = _largest(styles.anywhere, styles.anywhere)
    if is_design:  # its numbers must differ from call to call, or it would never hold much
        return {"random": anywhere}
    shapes = {
        "random": _largest(styles.anywhere, styles.middle),
        "equal": replace(_largest(styles.highest, styles.highest), is_balanced=True),
    }
    if planned.edges:
        return shapes | {name: replace(anywhere, graph=it) for name, it in _GRAPHS.items()}
    return shapes | {
        "ascending": replace(_largest(styles.anywhere, styles.highest), order=1),
        "descending": replace(_largest(styles.anywhere, styles.any_size), order=-1),
        "two runs": _largest(styles.two_runs, styles.middle),
        "periodic": _largest(styles.periodic, styles.lowest),
    }
