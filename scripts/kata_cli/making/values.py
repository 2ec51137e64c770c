"""An argument in the one form that making and shrinking work on, and the way to and from JSON."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from .spans import ANY, Span

# A number, or a list of values. A string is the list of its letters' codes.
Value = Any


@dataclass(frozen=True)
class Type:
    name: str  # as LeetCode writes it
    item: Type | None = None
    span: Span = ANY  # of what C++ can hold in it

    @property
    def levels(self) -> int:
        return self.item.levels + 1 if self.item else 0

    def inside(self, levels: int) -> Type:
        return self.item.inside(levels - 1) if levels and self.item else self


INT = Type("int", span=Span(-(2**31), 2**31 - 1))
LONG = Type("long long")
BOOL = Type("bool", span=Span(0, 1))
LETTER = Type("char", span=Span(ord(" "), ord("~")))
TEXT = Type("string", LETTER)
TREE = Type("TreeNode*", INT)
NUMBERS = (INT, LONG, Type("uint32_t", span=Span(0, 2**32 - 1)))
PLAIN_TYPES = (*NUMBERS, BOOL, LETTER, TEXT, TREE, Type("ListNode*", INT))


class Tree(list[int]):
    """Its values from left to right. The node of least depth is the root, and so on in each half.

    So any part of the list is a tree too, and a search tree is a sorted list.
    """

    depths: list[float]

    def __init__(self, values: Value, depths: list[float]) -> None:
        super().__init__(values)
        self.depths = depths

    def levels(self) -> list[int | None]:
        """As its literal lists it: level by level, with the gaps."""
        depths = (self.depths + [0] * len(self))[: len(self)]
        children: list[list[int | None]] = [[None, None] for _ in self]
        right_edge: list[int] = []
        for node, depth in enumerate(depths):
            while right_edge and depths[right_edge[-1]] > depth:
                children[node][0] = right_edge.pop()
            if right_edge:
                children[right_edge[-1]][1] = node
            right_edge.append(node)
        order: list[int | None] = [*right_edge[:1]]
        for each in order:
            if each is not None:
                order += children[each]
        while order and order[-1] is None:
            order.pop()
        return [None if each is None else self[each] for each in order]


def _tree(levels: list[int | None]) -> Tree:
    """It does not recurse, because a tree may be one long chain."""
    right_child = list(accumulate(0 if each is None else 2 for each in levels))
    tree, above, at, depth = Tree([], []), [], 0, 0
    while True:
        if at < len(levels) and levels[at] is not None:
            above.append((at, depth))
            at = right_child[at] - 1
        elif above:
            at, depth = above.pop()
            tree.append(from_json(levels[at], INT))
            tree.depths.append(depth)
            at = right_child[at]
        else:
            return tree
        depth += 1


def from_json(given: Any, kind: Type) -> Value:
    """Raises TypeError if it is not of that type."""
    if kind is LETTER:
        return ord(given)
    if kind is TREE:
        return _tree(given)
    if kind.item:
        return [from_json(each, kind.item) for each in given]
    if not isinstance(given, int):
        raise TypeError
    return int(given)


def as_json(value: Value, kind: Type) -> Any:
    if kind is TEXT:
        return "".join(map(chr, value))
    if kind is TREE:
        return value.levels()
    if kind.inside(kind.levels) in NUMBERS and TREE.name not in kind.name:
        return value
    if kind.item:
        return [as_json(each, kind.item) for each in value]
    return chr(value) if kind is LETTER else bool(value)


def like(old: Value, new: Value) -> Value:
    """In place of a tree, a plain list gets that tree's shape."""
    return Tree(new, old.depths) if isinstance(old, Tree) and type(new) is list else new


def without(old: Value, first: int, count: int) -> Value:
    left = old[:first] + old[first + count :]
    return Tree(left, without(old.depths, first, count)) if isinstance(old, Tree) else left


def keys_of(values: list[Value]) -> list[Any]:
    """For a set or a dict, which takes no list."""
    return list(map(repr, values)) if values and isinstance(values[0], list) else values
