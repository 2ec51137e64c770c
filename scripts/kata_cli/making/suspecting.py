"""Suspected promises: rules that every example keeps, and that random inputs seldom do.

The idea is that of Daikon, by Michael Ernst and others. It needs no reading of prose.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, permutations, product
from random import Random

from . import plan, styles
from .calls import Input, Method
from .drawing import DeadEnd, Drawing, Recipe, Taste
from .formulas import Place
from .limits import Limits
from .values import NUMBERS, TEXT, TREE

# By the sorts of the arguments that they name. One that implies another stands before it.
_RULES: dict[tuple[str, ...], list[str]] = {
    ("table",): [
        "{0}[i].length == {0}[0].length",
        "{0} is sorted row after row",
        "{0}[i] is sorted",
        "{0} has sorted columns",
        "{0}[i][j] is unique",
        "{0}[i] repeats no item",
        "{0} is symmetric",
        "{0}[i][i] == 0",
        "{0} lists neighbours with no cycle",
    ],
    ("edges",): [
        "{0} is connected",
        "{0} has no cycle",
        "{0} has no directed cycle",
        "{0} has no loop",
        "{0} repeats no edge",
    ],
    ("pairs",): ["{0}[i][0] < {0}[i][1]", "{0} is sorted", "{0} is unique"],
    ("list",): [
        "{0} lists the parents in a tree",
        "{0} is sorted",
        "{0} is descending",
        "{0} is unique",
        "{0}[i] is prime",
        "{0} has no leading zero",
    ],
    ("tree",): ["{0} is a search tree", "{0} is a complete tree", "{0} is unique"],
    ("words",): [
        "{0}[i].length == {0}[0].length",
        "{0} is unique",
        "{0}[i] repeats no item",
        "{0}[i] has no leading zero",
    ],
    ("table of words",): ["{0}[i] repeats no item"],
    ("text",): [
        "{0} is unique",
        "{0} is a palindrome",
        "{0} has balanced brackets",
        "{0} has single spaces between words",
        "{0} has no leading zero",
    ],
    ("text", "text"): [
        "{0} is a shuffle of {1}",
        "{0}.length == {1}.length",
        "{0} is a subsequence of {1}",
        "{0} is part of {1}",
    ],
    ("list", "list"): [
        "{0} is a shuffle of {1}",
        "{0}.length == {1}.length",
        "{0} is part of {1}",
        "{0} shares nothing with {1}",
    ],
    ("list", "number"): ["{0} has only zeros from {1}", "{0} is sorted before {1}"],
    ("list", "tree"): ["{0} is part of {1}"],
    **{(sort, sort): ["{0} shares nothing with {1}"] for sort in ("words", "pairs")},
    **dict.fromkeys(
        [("number", "list"), ("number", "tree"), ("text", "words"), ("list", "pairs")],
        ["{0} is in {1}", "{0} is not in {1}"],
    ),
}
# Small examples keep these by chance so often that they count only where a statement hints at them.
_OFTEN_BY_CHANCE = ("is prime", "is a complete tree", "is a palindrome")
_SAMPLES = 24
_MOST_ARGUMENTS = 8
_AT_RANDOM = Recipe(40, False, Taste(styles.anywhere), Taste(styles.anywhere, spread=40))


def sort_of(name: str, limits: Limits) -> str:
    method = limits.interface().first
    kind, planned = method.parameters[name], plan.of(method)
    if name in planned.pairs:
        return "edges" if name in planned.edges else "pairs"
    if kind in (TEXT, TREE) or kind.item is TEXT:
        return {TEXT: "text", TREE: "tree"}.get(kind, "words")
    return (
        "number"
        if kind in NUMBERS
        else {1: "list", 2: "table", 3: "table of words"}.get(kind.levels, "")
    )


def _must_repeat(line: str, method: Method) -> bool:
    """A list that may be longer than there are values for it cannot be meant to be unique."""
    rule = re.fullmatch(r"(\w+)(\[i\])?(?:\[j\])? (?:is unique|repeats no item)", line)
    if not rule:
        return False
    place = Place(rule[1], ("i",) if rule[2] else ())
    return method.bounds.at(place.length).high > method.bounds.at(place.item()).size


def kept_by_the_examples(limits: Limits) -> Iterator[str]:
    method = limits.interface().first
    sorts = {name: sort_of(name, limits) for name in islice(method.parameters, _MOST_ARGUMENTS)}
    for names in [*product(sorts), *permutations(sorts, 2)]:
        for rule in _RULES.get(tuple(map(sorts.__getitem__, names)), []):
            line = rule.format(*names)
            if limits.suits_the_examples(line) and not _must_repeat(line, method):
                yield line


def samples(limits: Limits, promises: list[str]) -> list[Input]:
    interface, random, drawn = limits.interface(promises), Random(0), []
    for _ in range(4 * _SAMPLES):
        with suppress(DeadEnd):
            drawn.append(Drawing(_AT_RANDOM, random).input(interface))
        if len(drawn) == _SAMPLES:
            break
    return drawn


def suspected(limits: Limits) -> list[str]:
    """They can all be kept together, and none follows from the earlier ones."""
    promises: list[str] = []
    drawn = samples(limits, promises)
    for line in kept_by_the_examples(limits):
        keeping = sum(map(limits.only(line).allows, drawn))
        is_seldom = 5 * keeping < 2 * len(drawn)
        is_telling = is_seldom and not any(words in line for words in _OFTEN_BY_CHANCE)
        if is_telling and (further := samples(limits, [*promises, line])):
            promises, drawn = [*promises, line], further
    return promises
