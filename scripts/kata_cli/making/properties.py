"""What a line of limits.txt can say of a value in words: how each is brought about, and tested."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, islice
from operator import gt
from random import Random

from . import graphs
from .spans import Span
from .values import Tree, Value, keys_of

_NUMBER, _FLAT, _TABLE, _LIST, _ANY = [0], [1], [2], range(1, 6), range(6)
# Words that end so name another value, which has this many more levels.
_DEEPER = {"in": 1, "of": 0, "with": 0, "before": -1, "from": -1}
_PARENTS = "lists the parents in a tree"
_SPACE = ord(" ")
_CLOSERS = {ord(opener): ord(closer) for opener, closer in ("()", "[]", "{}")}
_BRACKETS = {*_CLOSERS, *_CLOSERS.values()}


@dataclass(frozen=True)
class Given:
    other: Value  # what the words name after them, if they do
    nodes: Callable[[], Span]  # that the limits leave for the ends of an edge
    items: Span  # that they leave for its items
    random: Random


@dataclass(frozen=True)
class Property:
    words: str
    levels: Sequence[int]  # of items, that the value may have
    arranged: Callable[[Value, Given], Value]  # it may fail, since all is checked again
    test: Callable[[Value, Given], bool] | None = None  # or else: arranging changes nothing

    @property
    def deeper(self) -> int | None:
        return _DEEPER.get(self.words.split()[-1])

    @property
    def takes_from_the_other(self) -> bool:
        return self.words == "is in" or self.words.endswith(" of")

    @property
    def needs_no_bounds(self) -> bool:
        return self.takes_from_the_other or self.words == _PARENTS

    def holds(self, it: Value, given: Given) -> bool:
        return self.test(it, given) if self.test else bool(self.arranged(it, given) == it)


def _rotated(it: Value, given: Given) -> Value:
    turn, items = given.random.randrange(len(it)), sorted(it)
    return items[turn:] + items[:turn]


def _sorted_row_after_row(rows: Value, _: Given) -> Value:
    cells = iter(sorted(chain(*rows)))
    return [list(islice(cells, len(row))) for row in rows]


def _with_sorted_columns(rows: Value, _: Given) -> Value:
    """Rows that are sorted stay so."""
    return list(map(list, zip(*map(sorted, zip(*rows)))))


def _mirrored(rows: Value, _: Given) -> Value:
    size = range(len(rows))
    return [[rows[min(row, column)][max(row, column)] for column in size] for row in size]


def _with_zeros_from(it: Value, given: Given) -> Value:
    """From beyond its end, that says nothing, and so never holds."""
    return it[: given.other] + [0] * min(abs(len(it) - given.other), len(it) + 1)


def as_a_heap(tree: Value) -> Tree:
    """From left to right, node k of a heap's level lies at (k + 1/2) / the level's width."""
    nodes = sorted(range(1, len(tree) + 1), key=lambda at: (at + 0.5) / 2 ** at.bit_length())
    return Tree(tree, [at.bit_length() for at in nodes])


def _is_complete(it: Value, _: Given) -> bool:
    return isinstance(it, Tree) and None not in it.levels()


def _without_a_first_zero(it: Value, _: Given) -> Value:
    return [it[0] + 1, *it[1:]] if it[:1] in ([0], [ord("0")]) else it


def _jumpable(jumps: Value, _: Given) -> Value:
    reaches = accumulate((at + jump for at, jump in enumerate(jumps[:-1])), max)
    return [1 if reach <= at else jumps[at] for at, reach in enumerate(reaches)] + jumps[-1:]


def _is_the_sum_of_one_pair(total: int, given: Given) -> bool:
    times = Counter[int](given.other)
    return sum(times[it] * (times[total - it] - (2 * it == total)) for it in times) == 2


def _some_of_the_other(it: Value, given: Given) -> Value:
    return given.random.sample(given.other, min(len(it), len(given.other)))


def _a_subsequence(it: Value, given: Given) -> Value:
    places = given.random.sample(range(len(given.other)), min(len(it), len(given.other)))
    return [given.other[at] for at in sorted(places)]


def _is_a_subsequence(it: Value, given: Given) -> bool:
    rest = iter(given.other)
    return all(item in rest for item in it)


def _sharing_nothing(it: Value, given: Given) -> Value:
    taken = set(keys_of(given.other))
    return [item for item, key in zip(it, keys_of(it)) if key not in taken]


def all_different(values: list[int], allowed: Span, random: Random) -> Iterator[int]:
    taken, seen = set(values), set()
    near = allowed & Span(min(values) - len(values), max(values) + len(values))
    drawn = random.sample(range(near.low, near.high + 1), min(near.size, 2 * len(values)))
    free = [each for each in drawn if each not in taken]
    for value in values:
        yield free.pop() if value in seen and free else value
        seen.add(value)


def _without_repeats(it: Value, given: Given) -> Value:
    """Numbers stay as many, since a row must keep its length."""
    if isinstance(it[0], list):
        return list(dict(zip(keys_of(it), it)).values())
    return list(all_different(it, given.items, given.random))


def _a_prime(number: int, _: Given) -> int:
    """By Fermat's test, which with these bases is never wrong below 2 * 10^6, and seldom above."""
    bases = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47)
    below = range(number, 1, -1)
    return next((n for n in below if all(pow(b, n - 1, n) == 1 for b in bases if b < n)), 2)


def _with_single_spaces(text: Value, _: Given) -> Value:
    kept = [it for it, before in zip(text, [_SPACE, *text]) if it != _SPACE or before != _SPACE]
    return kept[:-1] if kept[-1:] == [_SPACE] else kept


def _balanced(text: Value, _: Given) -> Value:
    """A bracket that does not fit is turned, and one that is left over is dropped."""
    left, changed = sum(letter in _BRACKETS for letter in text) // 2 * 2, []
    closers: list[int] = []
    for letter in text:
        if letter not in _BRACKETS:
            changed.append(letter)
        elif left:
            if not closers or (letter in _CLOSERS and len(closers) < left):
                opener = next(it for it, closer in _CLOSERS.items() if letter in (it, closer))
                closers.append(_CLOSERS[opener])
                changed.append(opener)
            else:
                changed.append(closers.pop())
            left -= 1
    return changed


def _tree_from(first: int) -> Property:
    return Property(
        f"is a tree from {first}",
        _TABLE,
        lambda it, given: graphs.joined(it, Span(first, first + len(it)), given.random),
        lambda it, _: graphs.spans_all(it, Span(first, first + len(it))),
    )


# They are arranged in this order, so that none undoes an earlier one.
PROPERTIES = (
    Property(
        "is in",
        _ANY,
        lambda it, given: given.random.choice(given.other),
        lambda it, given: it in given.other,
    ),
    Property("is not in", _ANY, lambda it, _: it, lambda it, given: it not in given.other),
    Property(
        "is the sum of one pair in",
        _NUMBER,
        lambda _, given: sum(given.random.choices(given.other, k=2)),
        _is_the_sum_of_one_pair,
    ),
    Property("is prime", _NUMBER, _a_prime),
    Property(
        "is a shuffle of",
        _LIST,
        lambda _, given: _some_of_the_other(given.other, given),
        lambda it, given: sorted(it) == sorted(given.other),
    ),
    Property("is a subsequence of", _LIST, _a_subsequence, _is_a_subsequence),
    Property(
        "is part of",
        _LIST,
        _some_of_the_other,
        lambda it, given: set(keys_of(it)) <= set(keys_of(given.other)),
    ),
    Property("shares nothing with", _LIST, _sharing_nothing),
    Property(
        "repeats no item", _LIST, _without_repeats, lambda it, _: len({*keys_of(it)}) == len(it)
    ),
    _tree_from(0),
    _tree_from(1),
    Property(
        "is connected",
        _TABLE,
        lambda it, given: graphs.joined(it, given.nodes(), given.random),
        lambda it, given: graphs.spans_all(it, given.nodes()),
    ),
    Property(
        "has no cycle",
        _TABLE,
        lambda it, given: graphs.joined(it[: given.nodes().size - 1], given.nodes(), given.random),
        lambda it, _: graphs.joins(it) == len(it),
    ),
    Property("has no loop", _TABLE, lambda it, _: [edge for edge in it if edge[0] != edge[1]]),
    Property(
        "repeats no edge",
        _TABLE,
        lambda it, given: graphs.without_repeats(it, given.nodes(), given.random),
        lambda it, _: len(set(map(graphs.pair_of, it))) == len(it),
    ),
    Property(
        "has no directed cycle",
        _TABLE,
        lambda it, given: graphs.in_an_order(it, given.random),
        lambda it, _: graphs.has_an_order(it),
    ),
    Property(
        "lists neighbours with no cycle",
        _TABLE,
        lambda it, _: [sorted({to for to in row if to > node}) for node, row in enumerate(it)],
        lambda it, _: graphs.has_an_order(graphs.arrows_of(it)),
    ),
    Property(
        _PARENTS,
        _FLAT,
        lambda it, given: graphs.as_parents(len(it), given.random),
        lambda it, _: (
            it.count(-1) == 1 and graphs.spans_all([*enumerate(it)], Span(-1, len(it) - 1))
        ),
    ),
    Property("is sorted", _LIST, lambda it, _: sorted(it)),
    Property("is a search tree", _LIST, lambda it, _: sorted(it)),
    Property("is descending", _LIST, lambda it, _: sorted(it, reverse=True)),
    Property("is rotated", _LIST, _rotated, lambda it, _: sum(map(gt, it, it[1:] + it[:1])) <= 1),
    Property("is sorted row after row", _TABLE, _sorted_row_after_row),
    Property("has sorted columns", _TABLE, _with_sorted_columns),
    Property("is sorted before", _FLAT, lambda it, at: sorted(it[: at.other]) + it[at.other :]),
    Property("has only zeros from", _FLAT, _with_zeros_from),
    Property("is symmetric", _TABLE, _mirrored),
    Property("is a complete tree", _FLAT, lambda it, _: as_a_heap(it), _is_complete),
    Property("is a palindrome", _LIST, lambda it, _: list(map(min, it, it[::-1]))),
    Property("has balanced brackets", _FLAT, _balanced),
    Property("has single spaces between words", _FLAT, _with_single_spaces),
    Property("can be jumped to its end", _FLAT, _jumpable),
    Property("does not begin with 0", _FLAT, _without_a_first_zero),
    Property(
        "has no leading zero",
        _FLAT,
        lambda it, given: _without_a_first_zero(it, given) if len(it) > 1 else it,
    ),
)
