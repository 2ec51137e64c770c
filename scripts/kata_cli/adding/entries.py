"""Tells the methods that LeetCode calls from the public helpers of a pasted solution."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from ..source.functions import Function
from ..source.signature import Interface
from ..source.tokens import scan
from . import examples

_PAIRS = ({"encode", "decode"}, {"serialize", "deserialize"})


def _words(code: str) -> Counter[str]:
    return Counter(token.text for token in scan(code).code if token.is_word)


def _used_by_others(methods: Sequence[Function], code: str) -> set[str]:
    outside = _words(code)
    for method in methods:
        own = _words(code[method.start : method.closing])
        outside[method.name] -= own[method.name]
    return {method.name for method in methods if outside[method.name] > 0}


def _without_overloads(methods: Sequence[Function]) -> list[Function]:
    """A helper that shares a method's name takes more than it does."""
    plainest: dict[str, Function] = {}
    for method in methods:
        other = plainest.setdefault(method.name, method)
        if len(method.parameters) < len(other.parameters):
            plainest[method.name] = method
    return list(plainest.values())


def without_helpers(interface: Interface, code: str, statement: str, usage: str) -> Interface:
    """`code` is the class, and `usage` is LeetCode's comment on how it is called."""
    given = examples.find(statement)[0].input
    names = [name for name, _ in given.named if name != "pos"]  # of a cycle, and never passed
    used = _used_by_others(interface.methods, code)
    methods = _without_overloads(interface.methods)

    def takes_the_names(method: Function) -> bool:
        return [each.name for each in method.parameters] == names

    def likelihood(method: Function) -> tuple[bool, ...]:
        takes_as_many = len(method.parameters) == len(names)
        is_an_alternative = method.name[-1].isdigit() or "_" in method.name
        return (
            takes_as_many,
            method.name not in used,
            takes_the_names(method),
            not is_an_alternative,
        )

    if f'"{interface.owner}"'.lower() in "".join(given.literals[:1]).lower():
        shown = set(re.findall(r'\b(\w+)(?:"| ?\()', statement + usage, re.ASCII))
        mentioned = set(re.findall(r"\w+", statement, re.ASCII)) - used
        kept = [each for each in methods if each.name in shown or each.name in mentioned]
        return Interface(interface.owner, kept or methods, interface.constructors[:1])
    best = max(interface.methods, key=likelihood)
    for pair in _PAIRS:
        if best.name in pair or interface.owner != "Solution":
            both = [each for each in methods if each.name in pair]
            if len(both) == len(pair):
                return Interface(interface.owner, both, [])
    return Interface(interface.owner, [best], [])
