"""The linked lists and trees of a recording, as text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..system.messages import tr

# A link is a node's number, or one of these. See scripts/judge/runner/value_writer.h.
NULL, DELETED, LEFT_OUT = 0, -1, -2
NO_NODE = {NULL: "null", DELETED: tr("(deleted)"), LEFT_OUT: "..."}


class Node(NamedTuple):
    number: int
    value: str
    links: tuple[int, ...]  # next, or left and right


@dataclass(frozen=True)
class Pointer:
    is_to_a_tree: bool
    target: int
    reached: tuple[Node, ...]

    @classmethod
    def read(cls, kind: str, items: Sequence[Any]) -> Pointer:
        nodes = (Node(number, value, tuple(links)) for number, value, *links in items[1:])
        return cls(kind == "tree", items[0], tuple(nodes))

    def _items(self) -> Iterator[str]:
        unseen = {node.number: node for node in self.reached}
        values = {node.number: node.value for node in self.reached}
        links = [self.target]
        for link in links:
            if node := unseen.pop(link, None):
                links += node.links
                yield node.value
            else:
                yield NO_NODE.get(link) or tr("({value} again)", value=values[link])

    def written(self, between: str) -> str:
        """A tree goes level by level, as LeetCode writes it."""
        items = list(self._items())
        while items and items[-1] == NO_NODE[NULL]:
            items.pop()
        return f"[{between.join(items)}]"

    @property
    def text(self) -> str:
        return NO_NODE.get(self.target) or self.written("," if self.is_to_a_tree else "->")

    @property
    def brief(self) -> str:
        return NO_NODE.get(self.target) or tr("(node {value})", value=self.reached[0].value)
