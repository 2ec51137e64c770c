"""What the input consists of, and what the examples show of it."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ...source.functions import Function
from ..calling import Calling, held
from ..starter import Starter

_SPELLINGS = {"std::": "", "List": "ListNode*", "Tree": "TreeNode*"}
_SYNONYMS = {"long": "long long", "int64_t": "long long", "unsigned int": "uint32_t"}


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str  # as LeetCode writes it, without & and const
    shown: Sequence[Any] = ()  # in each example, unless it belongs to a design class

    @property
    def is_nodes(self) -> bool:
        return self.type in ("ListNode*", "TreeNode*")

    @property
    def has_letters(self) -> bool:
        return "string" in self.type or "char" in self.type

    @property
    def levels(self) -> int:
        """Of items, in which a string's letters count."""
        return self.type.count("vector") + ("string" in self.type) + ("Node" in self.type)

    @property
    def is_rectangular(self) -> bool:
        with suppress(TypeError):
            return bool(self.shown) and all(len(set(map(len, rows))) < 2 for rows in self.shown)
        return False


@dataclass(frozen=True)
class Parameters:
    declarations: list[str]  # as lines of limits.txt
    all: list[Parameter]
    methods: dict[str, Function]  # of a design class

    def named(self, place: str) -> Parameter | None:
        """The one that a place such as nums[i] lies in."""
        name = re.split(r"[\[.]", place)[0]
        return next((each for each in self.all if each.name == name), None)

    def may_be_disjoint(self, names: Sequence[str]) -> bool:
        """There are several such lists, and no example shows an item in two of them."""
        lists = [each.shown for each in self.lists if each.name in names]
        for example in zip(*lists):
            items = [repr(item) for each in example if isinstance(each, list) for item in each]
            if len(set(items)) < len(items):
                return False
        return len(lists) > 1

    @property
    def lists(self) -> list[Parameter]:
        return [each for each in self.all if each.levels]

    @property
    def nodes(self) -> list[Parameter]:
        return [each for each in self.all if each.is_nodes]


def _spelled(given: str) -> str:
    name = re.sub(r"std::|\bList\b|\bTree\b", lambda found: _SPELLINGS[found[0]], given)
    return re.sub(r"\w[\w ]*", lambda found: _SYNONYMS.get(found[0], found[0]), name)


def _listed(parameters: Sequence[Parameter]) -> str:
    return ", ".join(f"{each.type} {each.name}" for each in parameters)


def _of_a_design(starter: Starter) -> Parameters:
    interface = starter.interface
    calls = {
        interface.owner: interface.constructors[0].parameters if interface.constructors else []
    }
    methods = {each.name: each for each in interface.methods}
    calls.update((name, each.parameters) for name, each in methods.items())
    declarations, every = [], {}
    for call, taken in calls.items():
        own = [Parameter(each.name, _spelled(held.of(each.type, starter).given)) for each in taken]
        declarations.append(f"call: {call}({_listed(own)})")
        every.update({each.name: each for each in own})
    return Parameters(declarations, list(every.values()), methods)


def _shown(called: Calling, index: int) -> list[Any]:
    with suppress(ValueError, RecursionError):
        return [json.loads(literals[index]) for literals in called.inputs]
    return []


def of(starter: Starter, called: Calling) -> Parameters:
    if not called.inputs:
        return _of_a_design(starter)
    every = [
        Parameter(name, _spelled(given), _shown(called, index))
        for index, (name, given) in enumerate(zip(called.names, called.types))
    ]
    return Parameters([f"input: {_listed(every)}"], every, {})
